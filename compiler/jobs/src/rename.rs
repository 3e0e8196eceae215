//! Renames a definition on disk, beside others who may be writing too.

use std::path::PathBuf;

use halfgrid_compiler::storage::{Disk, Files};
use halfgrid_compiler::{Blocked, Change, ChangeError, Key, MANIFEST, Packages, Workspace};
use halfgrid_schemas::Table;

use crate::error::JobError;
use crate::parties;

/// How often a rename starts again because someone else wrote first.
const MOST_TRIES: usize = 20;

/// Opens packages at a moment when no other halfgrid process is half way through writing the project.
pub fn open_between_writes(packages: &Packages) -> Result<Workspace, JobError> {
    let folder = Some(&packages.project).filter(|path| path.join(MANIFEST).is_file());
    let _lock = folder.map(|folder| Disk.lock(folder).map_err(JobError::io("write", folder))).transpose()?;
    Ok(Workspace::open(packages)?)
}

/// The change that gives a definition another id. A campaign whose party would change with the order of the characters'
/// ids is given the party that it has now.
pub fn change<'a>(workspace: &'a Workspace, key: &Key, id: &str) -> Result<Change<'a>, JobError> {
    let mut change = workspace.change();
    change.rename(key, id)?;
    if let Some(character) = workspace.definition(key.table, &key.id).filter(|it| it.key.table == Table::Characters) {
        let mut after = workspace.clone();
        after.set_texts(change.clone().into_texts());
        for (campaign, mut party) in parties::unnamed(workspace)? {
            party.iter_mut().filter(|it| **it == *character.key.id).for_each(|it| *it = id.into());
            if party != parties::offered(&after, campaign)? {
                change.set(campaign, &["party"], Some(&party.into()))?;
            }
        }
    }
    Ok(change)
}

/// Gives the files that changed. `workspace` was opened from `packages`, which are read again if they have changed since.
pub fn rename(packages: &Packages, mut workspace: Workspace, key: &Key, id: &str) -> Result<Vec<PathBuf>, JobError> {
    let mut tries = 1;
    loop {
        match change(&workspace, key, id)?.write() {
            Err(ChangeError::Stale(_)) if tries < MOST_TRIES => workspace = open_between_writes(packages)?,
            written => return Ok(written?),
        }
        if workspace.has_errors() {
            return Err(Blocked::Errors.into());
        }
        tries += 1;
    }
}
