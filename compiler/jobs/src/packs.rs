//! Compiles content, and opens it in the runtime.

use halfgrid_compiler::{Build, Key, Workspace};
use halfgrid_game::{Pack, Party, Scenario};
use halfgrid_schemas::content::Play;

use crate::error::JobError;

/// A pack to play at once, with the console commands of `plays` in it. `only` narrows it to one encounter or drill, and
/// errors elsewhere then don't stand in the way.
pub fn pack(workspace: &Workspace, only: Option<&Key>, plays: &[Play]) -> Result<Pack, JobError> {
    Ok(Pack::open(workspace.build(Build::for_play(only, plays))?)?)
}

/// One pack for all of `fights`, or `None` if there are none.
pub fn of_fights(workspace: &Workspace, fights: &[Key]) -> Result<Option<Pack>, JobError> {
    let build =
        |first| Ok(Pack::open(workspace.build(Build { beside: fights, ..Build::for_play(Some(first), &[]) })?)?);
    fights.first().map(build).transpose()
}

pub fn scenario(workspace: &Workspace, encounter: &Key, party: Option<&Party>) -> Result<Scenario, JobError> {
    Ok(Scenario::new(&pack(workspace, Some(encounter), &[])?, &encounter.id, party)?)
}
