//! Renames a definition on disk, beside others who may be writing too.

use std::path::PathBuf;

use halfgrid_compiler::storage::{Disk, Files};
use halfgrid_compiler::{Blocked, ChangeError, Key, MANIFEST, Packages, Workspace};

use crate::error::JobError;

/// How often a rename starts again because someone else wrote first.
const MOST_TRIES: usize = 20;

/// Opens packages at a moment when no other halfgrid process is half way through writing the project.
pub fn open_between_writes(packages: &Packages) -> Result<Workspace, JobError> {
    let folder = Some(&packages.project).filter(|path| path.join(MANIFEST).is_file());
    let _lock = folder.map(|folder| Disk.lock(folder).map_err(JobError::io("write", folder))).transpose()?;
    Ok(Workspace::open(packages)?)
}

/// Gives the files that changed. `workspace` was opened from `packages`, which are read again if they have changed since.
pub fn rename(packages: &Packages, mut workspace: Workspace, key: &Key, id: &str) -> Result<Vec<PathBuf>, JobError> {
    let mut tries = 1;
    loop {
        let mut change = workspace.change();
        change.rename(key, id)?;
        match change.write() {
            Err(ChangeError::Stale(_)) if tries < MOST_TRIES => workspace = open_between_writes(packages)?,
            written => return Ok(written?),
        }
        if workspace.has_errors() {
            return Err(Blocked::Errors.into());
        }
        tries += 1;
    }
}
