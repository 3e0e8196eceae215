//! All that the compiler asks of the place where files are kept.

use std::ffi::OsString;
use std::fmt;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

/// The largest content file that is read.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// What is at a path. Links are not followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    Link,
}

/// Something in a folder.
#[derive(Clone, Debug)]
pub struct Child {
    pub name: OsString,
    pub kind: Kind,
}

/// The bytes of an open file.
pub trait Contents: Read + Seek {}

impl<T: Read + Seek> Contents for T {}

/// A file that is open for reading.
pub struct Opened {
    pub size: u64,
    pub contents: Box<dyn Contents>,
}

/// What is to be at a path.
#[derive(Clone, Debug)]
pub struct NewFile {
    pub path: PathBuf,
    /// `None` removes the file.
    pub bytes: Option<Vec<u8>>,
    /// For a file that is moved: where it was, so that it keeps its permissions.
    pub replaces: Option<PathBuf>,
}

/// The file that could not be written, and why.
#[derive(Debug)]
pub struct NotWritten {
    pub path: PathBuf,
    pub error: io::Error,
}

/// Keeps other writers waiting until it is dropped.
pub type Lock = Box<dyn std::any::Any>;

/// A place where files are kept.
pub trait Files: fmt::Debug + Send + Sync {
    /// The one path of something that exists, with no link or `..` in it.
    fn real_path(&self, path: &Path) -> io::Result<PathBuf>;

    fn kind(&self, path: &Path) -> io::Result<Kind>;

    fn list(&self, folder: &Path) -> io::Result<Vec<Child>>;

    /// Opens a regular file. Anything else is refused before it can block.
    fn open(&self, path: &Path) -> io::Result<Opened>;

    /// Waits until no other writer has locked `folder`.
    fn lock(&self, folder: &Path) -> io::Result<Lock>;

    /// Writes and removes files inside `folder`. No file is replaced unless all can be.
    fn replace(&self, folder: &Path, files: &[NewFile]) -> Result<(), NotWritten>;

    /// Reads a file of at most `limit` bytes.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let Opened { size, contents } = self.open(path)?;
        if size > limit as u64 {
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than {} MiB", limit >> 20)));
        }
        let mut bytes = Vec::with_capacity(size as usize + 1);
        contents.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// What a path leads to, through any links.
    fn target_kind(&self, path: &Path) -> Option<Kind> {
        self.real_path(path).and_then(|real| self.kind(&real)).ok()
    }
}
