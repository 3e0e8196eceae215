//! What an update does to the people who have the version before it.

mod ids;
mod mods;
mod report;
mod saves;

use std::path::PathBuf;
use std::sync::Arc;

use halfgrid_compiler::storage::Files;
use halfgrid_compiler::{Diagnostic, Packages, Workspace};
use halfgrid_game::Pack;

use crate::error::JobError;
use crate::packs;
use report::Report;

/// What is out in the world.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shipped {
    pub pack: PathBuf,
    pub mods: Vec<PathBuf>,
    /// Saved games, runs, progress and replays.
    pub saves: Vec<PathBuf>,
}

/// The errors come first. `next` is the version that is about to be shipped.
pub fn check(files: &Arc<dyn Files>, shipped: &Shipped, next: &Workspace) -> Result<Vec<Diagnostic>, JobError> {
    let bytes = files.read(&shipped.pack, Pack::MAX_BYTES).map_err(JobError::io("read", &shipped.pack))?;
    let old = Pack::open(bytes).map_err(|error| JobError::Content(format!("{}: {error}", shipped.pack.display())))?;
    let mut report = Report::new(next);
    ids::check(&old, next, &mut report)?;
    saves::check(&**files, &shipped.saves, &old, &packs::pack(next, None, &[])?, &mut report)?;
    if !shipped.mods.is_empty() {
        let before = Workspace::open_in(files.clone(), &Packages::new(&shipped.pack))?;
        mods::check(files, &shipped.mods, &before, next, &mut report)?;
    }
    Ok(report.finish())
}
