//! The paths that a workspace is opened from.

use std::path::{Path, PathBuf};

use crate::files::folder::Disk;
use crate::files::interface::{Files, Kind};
use crate::parse::origin::{is_zip, role_of};
use crate::parse::project_folder::MANIFEST;

/// What a workspace is made of. Each path is a project's folder, a zip of one, or a pack.
#[derive(Clone, Debug, Default)]
pub struct Packages {
    /// The project itself. It may also be one content file, which is then read alone.
    pub project: PathBuf,
    /// What it depends on.
    pub bases: Vec<PathBuf>,
    /// What is loaded on top of it.
    pub mods: Vec<PathBuf>,
}

impl Packages {
    pub fn new(project: impl Into<PathBuf>) -> Self {
        Self { project: project.into(), ..Self::default() }
    }

    /// Like [`Packages::new`], but a content file or a folder inside a project stands for that project.
    pub fn around(path: &Path) -> Self {
        Self::new(project_root(path).filter(|_| !is_pack(&Disk, path) && !is_zip(path)).unwrap_or_else(|| path.into()))
    }
}

/// Whether `path` is read as a pack: it is a file, and not named as content or a zip is.
pub fn is_pack(files: &dyn Files, path: &Path) -> bool {
    files.target_kind(path) == Some(Kind::File) && role_of(path).is_none() && !is_zip(path)
}

/// The folder of the project that holds `path`.
pub fn project_root(path: &Path) -> Option<PathBuf> {
    let is_project = |folder: &&Path| Disk.target_kind(&folder.join(MANIFEST)) == Some(Kind::File);
    Disk.real_path(path).ok()?.ancestors().find(is_project).map(Into::into)
}
