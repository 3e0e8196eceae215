//! Reads and writes single files on disk: within limits, and whole or not at all.

use std::path::Path;
use std::{fs, io};

use super::encoding::Encoding;
use super::folder::Disk;
use super::interface::NewFile;
use super::staged::Staged;
use crate::files::interface::Files;

pub use super::interface::MAX_FILE_BYTES;
pub use super::staged::where_supported;

/// Reads a regular file of at most `limit` bytes. A pipe or device is refused before it can block.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    Disk.read(path, limit)
}

/// Reads a text file in UTF-8, or in what its byte-order mark says.
pub fn read_text(path: &Path) -> io::Result<String> {
    Encoding::text(&read(path, MAX_FILE_BYTES)?)
}

/// Replaces a file that the user named. Whatever goes wrong, it is wholly old or wholly new.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Staged::new(path, bytes, None)?.commit()
}

/// Like [`write`], for a file whose name or folder comes from content: it must really be inside `folder`.
pub fn write_inside(folder: &Path, name: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let folder = Disk.real_path(folder)?;
    let new = NewFile { path: folder.join(name), bytes: Some(bytes.into()), replaces: None };
    Disk.replace(&folder, &[new]).map_err(|failed| failed.error)
}
