//! Reads packages, and reads again what has changed in them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::checked::Checked;
use super::ledger::Stored;
use crate::parse::open_error::OpenError;
use crate::parse::origin::{Form, Origin, Standing};
use crate::parse::project_folder::MANIFEST;
use crate::parse::source::{Role, Source};

/// A file as it is stored now, or `None` if it is gone.
pub type Reread = (PathBuf, Option<Source>);

/// The ids of the packages that a manifest or a pack stands for, in load order.
fn package_ids(source: &Source) -> Vec<&str> {
    match source.manifest.get("packages").and_then(Value::as_array) {
        Some(packed) => packed.iter().filter_map(|package| package[0].as_str()).collect(),
        None => vec![source.manifest.get("package").and_then(|package| package["id"].as_str()).unwrap_or("game")],
    }
}

/// A mod's pack holds all that it was built on. Beside that base, every id would be defined twice.
fn refuse_whole_games(sources: &[Source]) -> Result<(), OpenError> {
    let manifests = Vec::from_iter(sources.iter().filter(|it| matches!(it.role, Role::Manifest | Role::Packed)));
    for pack in manifests.iter().rev().filter(|it| it.role == Role::Packed) {
        let others =
            Vec::from_iter(manifests.iter().filter(|it| it.package != pack.package).flat_map(|it| package_ids(it)));
        if let Some(base) = package_ids(pack).into_iter().rev().skip(1).find(|base| others.contains(base)) {
            return Err(OpenError::WholeGame { path: pack.name.clone().into(), package: base.into() });
        }
    }
    Ok(())
}

impl Checked {
    pub fn read(origins: Vec<Origin>, own: usize) -> Result<Self, OpenError> {
        let mut sources = Vec::new();
        for (package, origin) in origins.iter().enumerate() {
            sources.extend(origin.load(package)?);
        }
        refuse_whole_games(&sources)?;
        Ok(Self::new(origins, own, sources))
    }

    pub fn under(&self, origin: Origin) -> Result<Self, OpenError> {
        let own = self.origins.len();
        let sources = self.sources.iter().map(|it| Source::clone(it)).chain(origin.load(own)?).collect::<Vec<_>>();
        refuse_whole_games(&sources)?;
        let mut origins = self.origins.clone();
        origins.iter_mut().for_each(|it| it.standing = Standing::Base);
        origins.push(origin);
        Ok(Self::new(origins, own, sources))
    }

    /// The paths of a package's sources at or below `start`.
    fn paths_below<'a>(&'a self, package: usize, start: &'a Path) -> impl Iterator<Item = &'a Path> {
        let from = self.find(start).unwrap_or_else(|at| at);
        let prefix = start.as_os_str().as_encoded_bytes();
        let near =
            self.sources[from..].iter().take_while(|it| it.path.as_os_str().as_encoded_bytes().starts_with(prefix));
        near.filter(move |it| it.package == package && it.path.starts_with(start)).map(|it| it.path())
    }

    pub fn reread(&self, paths: &[PathBuf]) -> Result<Vec<Reread>, OpenError> {
        let mut found = BTreeMap::new();
        for (package, origin) in self.origins.iter().enumerate() {
            let excluded = self.exclusions(package);
            for path in paths.iter().filter(|path| path.starts_with(&origin.path)) {
                // A manifest decides which files are content, and one further down takes its folder away.
                let is_manifest = path.ends_with(MANIFEST) && origin.form == Form::Folder;
                let start = path.parent().filter(|_| is_manifest).unwrap_or(path);
                found.extend(self.paths_below(package, start).map(|path| (path.to_owned(), None)));
                let read = if start == origin.path {
                    origin.reload(package)?
                } else {
                    origin.content_files(&excluded, start)?.iter().map(|file| origin.read(package, file)).collect()
                };
                found.extend(read.into_iter().map(|source| (source.path.clone(), Some(source))));
            }
        }
        Ok(found.into_iter().collect())
    }

    /// A file as it was last read or written.
    pub fn last_stored(&self, path: &Path) -> Stored {
        self.ledger.get(path).unwrap_or_else(|| self.find(path).ok().map(|at| self.sources[at].clone()))
    }
}
