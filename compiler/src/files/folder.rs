//! Files on disk.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use rayon::prelude::*;

use super::interface::{Child, Files, Kind, Lock, NewFile, NotWritten, Opened};
use super::lock::LockFile;
use super::staged::Staged;

/// The machine's own files.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

fn kind_of(file_type: fs::FileType) -> Kind {
    if file_type.is_dir() {
        Kind::Folder
    } else if file_type.is_symlink() {
        Kind::Link
    } else {
        Kind::File
    }
}

/// Refuses a path that `..` or a link leads out of `folder`, which is canonical.
fn confine(folder: &Path, path: &Path) -> io::Result<()> {
    let climbs = path.components().any(|part| part == Component::ParentDir);
    match path.ancestors().find_map(|part| fs::canonicalize(part).ok()) {
        Some(real) if !climbs && real.starts_with(folder) => Ok(()),
        _ => Err(io::Error::new(io::ErrorKind::PermissionDenied, format!("it leads outside {}", folder.display()))),
    }
}

impl Files for Disk {
    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn kind(&self, path: &Path) -> io::Result<Kind> {
        Ok(kind_of(fs::symlink_metadata(path)?.file_type()))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Child>> {
        let child = |entry: fs::DirEntry| Ok(Child { name: entry.file_name(), kind: kind_of(entry.file_type()?) });
        fs::read_dir(folder)?.map(|entry| child(entry?)).collect()
    }

    fn open(&self, path: &Path) -> io::Result<Opened> {
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not a regular file"));
        }
        Ok(Opened { size: metadata.len(), contents: Box::new(fs::File::open(path)?) })
    }

    fn lock(&self, folder: &Path) -> io::Result<Lock> {
        Ok(Box::new(LockFile::take(folder)?))
    }

    fn replace(&self, folder: &Path, files: &[NewFile]) -> Result<(), NotWritten> {
        let stage = |new: &NewFile| {
            confine(folder, &new.path)?;
            new.bytes.as_ref().map(|bytes| Staged::new(&new.path, bytes, new.replaces.as_deref())).transpose()
        };
        let failed = |new: &NewFile, error| NotWritten { path: new.path.clone(), error };
        let staged = files.par_iter().map(|new| stage(new).map_err(|error| failed(new, error)));
        let staged = staged.collect::<Result<Vec<_>, _>>()?;

        for (new, staged) in files.iter().zip(staged) {
            // On Windows and macOS, a file that is moved to another letter case is still the same file.
            let moved = new.replaces.as_ref().filter(|old| old.exists() && new.path.exists());
            let make_room = moved.map_or(Ok(()), fs::remove_file);
            make_room.and_then(|()| staged.map_or(Ok(()), Staged::commit)).map_err(|error| failed(new, error))?;
        }
        let was_moved_in_place = |old: &Path| {
            files.iter().any(|new| {
                new.replaces.as_deref() == Some(old) && fs::canonicalize(old).is_ok_and(|real| real == new.path)
            })
        };
        for old in files.iter().filter(|it| it.bytes.is_none() && !was_moved_in_place(&it.path)) {
            fs::remove_file(&old.path).map_err(|error| failed(old, error))?;
        }
        Ok(())
    }
}
