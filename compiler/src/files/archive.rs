//! Zips: read into memory within limits, and written so that the same files give the same bytes.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, Write};
use std::path::PathBuf;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::stand_ins::{LFS_HELP, is_lfs_pointer};
use crate::diagnostic::wording::excerpt;

pub const MOST_ENTRIES: usize = 50_000;
pub const MOST_UNPACKED_BYTES: usize = 256 << 20;
const LONGEST_NAME: usize = 1024;

/// Why a zip can't be read.
#[derive(Debug, thiserror::Error)]
pub enum ZipError {
    #[error("it is not a zip, or it is damaged, cut short or locked with a password: {0}")]
    Unreadable(String),
    #[error("it is a Git LFS pointer, not the zip itself: {LFS_HELP}")]
    LfsPointer,
    #[error("it has more than 50,000 entries")]
    TooMany,
    #[error("it is larger than 256 MiB when it is unpacked")]
    TooLarge,
    #[error("its JSON files have more than 2,000,000 values in all")]
    TooManyValues,
    #[error("its entry `{}` leads outside it", excerpt(.0))]
    Outside(String),
    #[error("its entry `{}` has a name of more than 1,024 bytes", excerpt(.0))]
    LongName(String),
    #[error("it has `{}` twice", excerpt(.0))]
    Twice(String),
}

fn unreadable(error: impl fmt::Display) -> ZipError {
    ZipError::Unreadable(error.to_string())
}

/// Windows may store names in its own code page. Each byte that is not UTF-8 is marked, so that names stay distinct.
fn name_of(raw: &[u8]) -> String {
    let mut name = String::new();
    for chunk in raw.utf8_chunks() {
        name += chunk.valid();
        name.extend(chunk.invalid().iter().map(|byte| format!("{}{byte:02X}", char::REPLACEMENT_CHARACTER)));
    }
    name.replace('\\', "/")
}

/// The path of an entry, or `None` for a folder and for what the Finder adds.
fn path_of(name: &str) -> Result<Option<PathBuf>, ZipError> {
    if name.len() > LONGEST_NAME {
        return Err(ZipError::LongName(name.into()));
    }
    let parts = Vec::from_iter(name.split('/').filter(|part| !["", "."].contains(part)));
    if name.starts_with('/') || parts.iter().any(|part| *part == ".." || part.get(1..2) == Some(":")) {
        return Err(ZipError::Outside(name.into()));
    }
    let is_file = !name.ends_with('/') && !parts.is_empty() && !parts.contains(&"__MACOSX");
    Ok(is_file.then(|| parts.iter().collect()))
}

/// The files of a zip, by their paths in it.
pub fn unpack(zip: impl Read + Seek) -> Result<BTreeMap<PathBuf, Vec<u8>>, ZipError> {
    let mut zip = BufReader::new(zip);
    if is_lfs_pointer(zip.fill_buf().map_err(unreadable)?) {
        return Err(ZipError::LfsPointer);
    }
    let mut archive = ZipArchive::new(zip).map_err(unreadable)?;
    if archive.len() > MOST_ENTRIES {
        return Err(ZipError::TooMany);
    }
    if archive.decompressed_size().is_some_and(|size| size > MOST_UNPACKED_BYTES as u128) {
        return Err(ZipError::TooLarge);
    }
    let mut files = BTreeMap::new();
    let mut room = MOST_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(unreadable)?;
        let name = name_of(entry.name_raw());
        let Some(path) = path_of(&name)? else { continue };
        // What is hidden is no content, so a link there does no harm.
        if entry.is_symlink() && is_hidden(&path) {
            continue;
        } else if entry.is_symlink() {
            return Err(ZipError::Outside(name));
        }
        // The sizes that a zip states may be false.
        let mut bytes = Vec::new();
        entry.take(room as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        room = room.checked_sub(bytes.len()).ok_or(ZipError::TooLarge)?;
        if files.insert(path, bytes).is_some() {
            return Err(ZipError::Twice(name));
        }
    }
    if archive.has_duplicate_names() {
        let start = archive.central_directory_start();
        if let Some(name) = repeated_name(archive.into_inner(), start).map_err(unreadable)? {
            return Err(ZipError::Twice(name));
        }
    }
    Ok(files)
}

fn is_hidden(path: &std::path::Path) -> bool {
    path.iter().any(|part| part.as_encoded_bytes().starts_with(b"."))
}

/// The library keeps one entry of each name, so the name is looked for in the zip's directory, which begins at `start`.
fn repeated_name(mut zip: impl Read + Seek, start: u64) -> io::Result<Option<String>> {
    let mut directory = Vec::new();
    zip.seek(io::SeekFrom::Start(start))?;
    zip.take(MOST_UNPACKED_BYTES as u64).read_to_end(&mut directory)?;
    let (mut seen, mut rest) = (std::collections::BTreeSet::new(), &directory[..]);
    while let Some((header, after)) = rest.split_at_checked(46).filter(|it| it.0.starts_with(b"PK\x01\x02")) {
        let [name, extra, comment] =
            [28, 30, 32].map(|at| usize::from(u16::from_le_bytes([header[at], header[at + 1]])));
        rest = after.get(name + extra + comment..).unwrap_or_default();
        let name = name_of(after.get(..name).unwrap_or_default());
        if path_of(&name).is_ok_and(|path| path.is_some_and(|it| !is_hidden(&it))) && !seen.insert(name.clone()) {
            return Ok(Some(name));
        }
    }
    Ok(None)
}

/// A zip of files by their names. It holds no time, owner or mode of the machine that made it.
pub fn pack(files: &BTreeMap<String, Vec<u8>>) -> io::Result<Vec<u8>> {
    if files.len() > MOST_ENTRIES {
        return Err(io::Error::other(ZipError::TooMany));
    }
    if files.values().map(Vec::len).sum::<usize>() > MOST_UNPACKED_BYTES {
        return Err(io::Error::other(ZipError::TooLarge));
    }
    let options = SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::default())
        .system(zip::System::Unix)
        .unix_permissions(0o644);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, options)?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}
