//! Files on disk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use rayon::prelude::*;

use super::interface::{Child, Files, Kind, Lock, NewFile, NotWritten, Opened};
use super::lock::LockFile;
use super::names::in_lower_case;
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
    // On Windows only the system's own spelling is the same for short paths and long ones.
    let real_folder = fs::canonicalize(folder)?;
    match path.ancestors().find_map(|part| fs::canonicalize(part).ok()) {
        Some(real) if !climbs && real.starts_with(real_folder) => Ok(()),
        _ => Err(io::Error::new(io::ErrorKind::PermissionDenied, format!("it leads outside {}", folder.display()))),
    }
}

/// Removes a file. On Windows and macOS it is the very file that was just written under a name that differs only in
/// letter case, and then it takes that name.
fn retire(old: &Path, namesake: Option<&Path>) -> io::Result<()> {
    match namesake {
        Some(new) if same_file::is_same_file(old, new)? => {
            // Some systems see nothing to do in a direct move.
            let aside = new.with_added_extension("moving");
            fs::rename(old, &aside).and_then(|()| fs::rename(&aside, new))
        }
        _ => fs::remove_file(old),
    }
}

impl Files for Disk {
    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        dunce::canonicalize(path)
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

        let mut removed = BTreeSet::from_iter(files.iter().filter(|it| it.bytes.is_none()).map(|it| &it.path));
        for (new, staged) in files.iter().zip(staged) {
            staged.map_or(Ok(()), Staged::commit).map_err(|error| failed(new, error))?;
            // At once, since a kill between the two would leave a moved file in both places.
            if let Some(old) = new.replaces.as_ref().filter(|old| removed.remove(old)) {
                retire(old, Some(&new.path)).map_err(|error| NotWritten { path: old.clone(), error })?;
            }
        }
        let written = files.iter().filter(|it| it.bytes.is_some());
        let written = BTreeMap::from_iter(written.map(|it| (in_lower_case(&it.path), it.path.as_path())));
        for old in removed {
            let namesake = written.get(&in_lower_case(old)).copied();
            retire(old, namesake).map_err(|error| NotWritten { path: old.clone(), error })?;
        }
        Ok(())
    }
}
