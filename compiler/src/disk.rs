//! Reads files within limits, and writes them whole or not at all.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use rayon::prelude::*;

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

/// Reads a text file in UTF-8, or in what its byte-order mark says.
pub fn read_text(path: &Path) -> io::Result<String> {
    Ok(Encoding::decode(&read(path, MAX_FILE_BYTES)?).0)
}

/// New contents that are safely on disk beside a file, and have not yet replaced it. It holds no file open.
struct Staged {
    temporary: tempfile::TempPath,
    target: PathBuf,
}

impl Staged {
    /// Keeps the file's permissions, follows a link to it, and refuses a read-only file.
    fn new(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| old.permissions().readonly() || !old.is_file()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only, or not a regular file"));
        }
        fs::create_dir_all(folder)?;
        // The name is hidden, so one that a kill leaves behind is not taken for content.
        let create = |path: &Path| fs::File::create_new(path);
        let (mut file, temporary) = tempfile::Builder::new().prefix(".halfgrid-").make_in(folder, create)?.into_parts();
        file.write_all(bytes)?;
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        file.sync_all()?;
        Ok(Self { temporary, target })
    }

    fn commit(self) -> io::Result<()> {
        self.temporary.persist(self.target).map_err(|error| error.error)
    }
}

/// Replaces a file that the user named. Whatever goes wrong, it is wholly old or wholly new.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Staged::new(path, bytes)?.commit()
}

/// Like [`write`], for a file whose name or folder comes from content: it must really be inside `folder`.
pub fn write_inside(folder: &Path, name: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let folder = fs::canonicalize(folder)?;
    let path = folder.join(name);
    confine(&folder, &path)?;
    write(&path, bytes)
}

/// Refuses a path that `..` or a link leads out of `folder`, which is canonical.
fn confine(folder: &Path, path: &Path) -> io::Result<()> {
    let climbs = path.components().any(|part| part == Component::ParentDir);
    match path.ancestors().find_map(|part| fs::canonicalize(part).ok()) {
        Some(real) if !climbs && real.starts_with(folder) => Ok(()),
        _ => Err(io::Error::new(io::ErrorKind::PermissionDenied, format!("it leads outside {}", folder.display()))),
    }
}

/// Replaces files inside `folder`, and then removes those that have no bytes. All are staged first, so a full disk
/// changes none.
pub(crate) fn write_all(folder: &Path, files: &[(&Path, Option<Vec<u8>>)]) -> Result<(), (PathBuf, io::Error)> {
    let stage = |path: &Path, bytes: Option<&[u8]>| {
        confine(folder, path)?;
        bytes.map(|bytes| Staged::new(path, bytes)).transpose()
    };
    let mut staged = files
        .par_iter()
        .map(|&(path, ref bytes)| Ok((path, stage(path, bytes.as_deref()).map_err(|error| (path.into(), error))?)))
        .collect::<Result<Vec<_>, (PathBuf, io::Error)>>()?;
    staged.sort_by_key(|(_, file)| file.is_none());
    for (path, file) in staged {
        file.map_or_else(|| fs::remove_file(path), Staged::commit).map_err(|error| (path.into(), error))?;
    }
    Ok(())
}

/// How a text file is stored, so that it can be written back the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Encoding(Option<&'static encoding_rs::Encoding>);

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
