//! Why there is no workspace.

use std::io;
use std::path::PathBuf;

use halfgrid_schemas::PackError;

use crate::files::archive::ZipError;

/// Why a workspace can't be opened at all.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("can't read {}: {error}", path.display())]
    Io { path: PathBuf, error: io::Error },
    #[error("{} is not a project: it has no halfgrid.json. `halfgrid new DIR` makes one", .0.display())]
    NoProject(PathBuf),
    #[error("{}: {error}", path.display())]
    Pack { path: PathBuf, error: PackError },
    #[error("{} was built with --strip, so it does not hold its definitions", .0.display())]
    Stripped(PathBuf),
    #[error("{} is not a project, though it has {found}: {advice}", path.display())]
    MisplacedManifest { path: PathBuf, found: String, advice: String },
    #[error("can't read {}: {error}", path.display())]
    Zip { path: PathBuf, error: ZipError },
    #[error(
        "{} is a pack that holds `{package}` again, as a mod's pack does: use the mod's folder, or the zip that `halfgrid package` makes",
        path.display()
    )]
    WholeGame { path: PathBuf, package: String },
}
