//! Compiles what a preview needs, and opens it in the runtime.

use halfgrid_compiler::{Build, Key, Workspace};
use halfgrid_game::{Pack, Play, Scenario};

/// The pack that a preview of `key` plays, or why there is none.
pub fn pack(workspace: &Workspace, key: Option<&Key>, plays: &[Play]) -> Result<Pack, String> {
    let bytes = workspace.build(Build::for_play(key, plays)).map_err(|error| error.to_string())?;
    Pack::open(bytes).map_err(|error| error.to_string())
}

pub fn scenario(workspace: &Workspace, encounter: &Key) -> Result<Scenario, String> {
    Scenario::new(&pack(workspace, Some(encounter), &[])?, &encounter.id).map_err(|error| error.to_string())
}
