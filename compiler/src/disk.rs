//! Reads files within limits, and writes them whole or not at all.

use std::io::{self, Read, Write};
use std::{fs, path::Path};

/// The largest content file that is read.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// Reads a regular file of at most `limit` bytes. A pipe or device is refused before it can block.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not a regular file"));
    }
    if metadata.len() > limit as u64 {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than {} MiB", limit >> 20)));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    fs::File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// New contents that are safely on disk beside a file, and have not yet replaced it.
pub struct Staged {
    temporary: tempfile::NamedTempFile,
    target: std::path::PathBuf,
}

impl Staged {
    /// Keeps the file's permissions, follows a link to it, and refuses a read-only file.
    pub fn new(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| old.permissions().readonly() || !old.is_file()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only, or not a regular file"));
        }
        fs::create_dir_all(folder)?;
        // The name is hidden, so one that a kill leaves behind is not taken for content.
        let create = |path: &Path| fs::File::create_new(path);
        let mut temporary = tempfile::Builder::new().prefix(".halfgrid-").make_in(folder, create)?;
        temporary.as_file_mut().write_all(bytes)?;
        old.map_or(Ok(()), |old| temporary.as_file().set_permissions(old.permissions()))?;
        temporary.as_file().sync_all()?;
        Ok(Self { temporary, target })
    }

    pub fn commit(self) -> io::Result<()> {
        self.temporary.persist(self.target).map(drop).map_err(|error| error.error)
    }
}

/// Replaces a file. Whatever goes wrong, it is wholly old or wholly new.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Staged::new(path, bytes)?.commit()
}

/// How a text file is stored, so that it can be written back the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding(Option<&'static encoding_rs::Encoding>);

impl Encoding {
    /// Reads UTF-8, or what a byte-order mark says. The last value tells whether every byte was valid.
    pub fn decode(bytes: &[u8]) -> (String, Self, bool) {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        (text.into_owned(), Self(encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding)), !malformed)
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self.0 {
            None => text.into(),
            Some(encoding) if encoding == encoding_rs::UTF_16LE => units().flat_map(u16::to_le_bytes).collect(),
            Some(encoding) if encoding == encoding_rs::UTF_16BE => units().flat_map(u16::to_be_bytes).collect(),
            Some(_) => format!("\u{feff}{text}").into(),
        }
    }
}
