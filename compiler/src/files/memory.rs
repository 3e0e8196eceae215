//! Files in memory.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::interface::{Child, Files, Kind, Lock, NewFile, NotWritten, Opened};

type Tree = BTreeMap<PathBuf, Arc<[u8]>>;

/// Files that are kept in memory, as those of a zip are. A folder is there while it has a file.
///
/// ```
/// use std::sync::Arc;
/// use halfgrid_compiler::{Packages, Workspace, storage::Memory};
///
/// let files = Memory::default();
/// files.insert("/game/halfgrid.json", br#"{ "units": { "imp": { "hp": 0 } } }"#);
/// let workspace = Workspace::open_in(Arc::new(files), &Packages::new("/game")).unwrap();
/// assert_eq!(workspace.diagnostics()[0].message, "`hp` must be at least 1, not 0");
/// ```
#[derive(Debug, Default)]
pub struct Memory(Mutex<Tree>);

impl Memory {
    fn tree(&self) -> MutexGuard<'_, Tree> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn insert(&self, path: impl Into<PathBuf>, bytes: &[u8]) {
        self.tree().insert(path.into(), bytes.into());
    }

    /// The files at or below `path`.
    pub fn all_below(&self, path: &Path) -> Vec<(PathBuf, Arc<[u8]>)> {
        let tree = self.tree();
        let found = tree.range(path.to_owned()..).take_while(|(file, _)| file.starts_with(path));
        found.map(|(file, bytes)| (file.clone(), bytes.clone())).collect()
    }

    /// Drops its own files, and takes those of `other`.
    pub(crate) fn become_like(&self, other: &Self) {
        *self.tree() = other.tree().clone();
    }
}

/// The paths of the files at or below `path`, from there.
fn below<'a>(tree: &'a Tree, path: &'a Path) -> impl Iterator<Item = &'a Path> {
    tree.range(path.to_owned()..).map_while(move |(file, _)| file.strip_prefix(path).ok())
}

impl Files for Memory {
    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        let mut real = PathBuf::new();
        for part in path.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir => _ = real.pop(),
                part => real.push(part),
            }
        }
        self.kind(&real).map(|_| real)
    }

    fn kind(&self, path: &Path) -> io::Result<Kind> {
        match below(&self.tree(), path).next() {
            Some(rest) if rest.as_os_str().is_empty() => Ok(Kind::File),
            Some(_) => Ok(Kind::Folder),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Child>> {
        let child = |rest: &Path| {
            let mut parts = rest.iter();
            let name = parts.next()?.into();
            Some(Child { name, kind: if parts.next().is_some() { Kind::Folder } else { Kind::File } })
        };
        let mut children = Vec::from_iter(below(&self.tree(), folder).filter_map(child));
        children.dedup_by(|a, b| a.name == b.name);
        Ok(children)
    }

    fn open(&self, path: &Path) -> io::Result<Opened> {
        let bytes = self.tree().get(path).cloned().ok_or(io::ErrorKind::NotFound)?;
        Ok(Opened { size: bytes.len() as u64, contents: Box::new(Cursor::new(bytes)) })
    }

    /// No other process can reach these files.
    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn replace(&self, folder: &Path, files: &[NewFile]) -> Result<(), NotWritten> {
        let climbs = |path: &Path| path.components().any(|part| part == Component::ParentDir);
        if let Some(outside) = files.iter().find(|new| !new.path.starts_with(folder) || climbs(&new.path)) {
            let error = io::Error::other(format!("it leads outside {}", folder.display()));
            return Err(NotWritten { path: outside.path.clone(), error });
        }
        let mut tree = self.tree();
        for NewFile { path, bytes, .. } in files {
            match bytes {
                Some(bytes) => tree.insert(path.clone(), bytes[..].into()),
                None => tree.remove(path),
            };
        }
        Ok(())
    }
}
