//! Finds the file that a sprite's path names, as each system would.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use halfgrid_schemas::content::nfc;
use rustc_hash::FxHashMap;

use crate::files::interface::{Child, Files, Kind};

/// The names in each folder that has been listed, by their lower case. Many sprites share a folder.
#[derive(Default)]
pub struct Folders(FxHashMap<PathBuf, FxHashMap<String, Vec<Child>>>);

#[derive(Debug, thiserror::Error)]
pub enum NotFound {
    #[error("lies outside its package")]
    Outside,
    #[error("does not exist")]
    Missing,
    #[error("does not exist, and some names in its folder are in a legacy code page")]
    Garbled,
    /// With the path as it is on disk.
    #[error("differs in letter case from the file, so it is not found on Linux")]
    Case(String),
}

fn composed(name: &OsStr) -> String {
    nfc(&name.to_string_lossy()).into_owned()
}

impl Folders {
    /// What in `folder` is called `wanted`, or else differs from that only in letter case.
    fn find(&mut self, files: &dyn Files, folder: &Path, wanted: &str) -> Result<Child, NotFound> {
        let names = self.0.entry(folder.into()).or_insert_with(|| {
            let mut names = FxHashMap::<_, Vec<_>>::default();
            for child in files.list(folder).into_iter().flatten() {
                names.entry(composed(&child.name).to_lowercase()).or_default().push(child);
            }
            names
        });
        let alike = names.get(&wanted.to_lowercase()).into_iter().flatten();
        let may_be_garbled =
            || !wanted.is_ascii() && names.keys().any(|name| name.contains(char::REPLACEMENT_CHARACTER));
        let best = alike.max_by_key(|child| (composed(&child.name) == wanted, &child.name));
        best.cloned().ok_or_else(|| if may_be_garbled() { NotFound::Garbled } else { NotFound::Missing })
    }

    /// No link is followed out of `folder`.
    pub fn resolve(&mut self, files: &dyn Files, folder: &Path, sprite: &str) -> Result<PathBuf, NotFound> {
        let mut path = folder.to_owned();
        let mut spelt = Vec::<String>::new();
        let mut differs = false;
        for part in Path::new(sprite).components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir if spelt.pop().is_some() => _ = path.pop(),
                Component::Normal(wanted) if !sprite.contains(':') => {
                    let wanted = composed(wanted);
                    let Child { name, kind } = self.find(files, &path, &wanted)?;
                    differs |= composed(&name) != wanted;
                    spelt.push(composed(&name));
                    path.push(name);
                    if kind == Kind::Link && !files.real_path(&path).is_ok_and(|real| real.starts_with(folder)) {
                        return Err(NotFound::Outside);
                    }
                }
                _ => return Err(NotFound::Outside),
            }
        }
        if differs { Err(NotFound::Case(spelt.join("/"))) } else { Ok(path) }
    }
}
