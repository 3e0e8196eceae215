//! The projects that were opened last.

use std::io;
use std::path::{Path, PathBuf};

use halfgrid_compiler::Packages;

use crate::model::host::Host;

const FILE: &str = "recent.json";
const MOST: usize = 8;

/// A project's folder and its bases. It is stored as a list of the two.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(from = "(PathBuf, Vec<PathBuf>)", into = "(PathBuf, Vec<PathBuf>)")]
pub struct Recent {
    pub root: PathBuf,
    pub bases: Vec<PathBuf>,
}

impl From<(PathBuf, Vec<PathBuf>)> for Recent {
    fn from((root, bases): (PathBuf, Vec<PathBuf>)) -> Self {
        Self { root, bases }
    }
}

impl From<Recent> for (PathBuf, Vec<PathBuf>) {
    fn from(recent: Recent) -> Self {
        (recent.root, recent.bases)
    }
}

impl Recent {
    pub fn packages(&self) -> Packages {
        let mut packages = Packages::new(&self.root);
        packages.bases.clone_from(&self.bases);
        packages
    }
}

/// The newest first.
pub fn load(host: &dyn Host) -> io::Result<Vec<Recent>> {
    host.load_json(FILE).map(Option::unwrap_or_default)
}

pub fn add(host: &dyn Host, list: &mut Vec<Recent>, newest: Recent) -> io::Result<()> {
    list.retain(|it| it.root != newest.root);
    list.insert(0, newest);
    // The list is the only way to a project that the host holds.
    if !host.holds_projects() {
        list.truncate(MOST);
    }
    host.store_json(FILE, list)
}

pub fn remove(host: &dyn Host, list: &mut Vec<Recent>, root: &Path) -> io::Result<()> {
    list.retain(|it| it.root != root);
    host.store_json(FILE, list)
}
