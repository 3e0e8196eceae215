//! Finds the simulated player that is named.

use halfgrid_compiler::Workspace;
use halfgrid_lab::Policy;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{self, Expectation};

use crate::error::JobError;

/// The built-in ones, and then the project's own.
pub fn all(workspace: &Workspace) -> impl Iterator<Item = Policy> {
    let own = workspace
        .definitions(Table::Players)
        .filter_map(|it| Some(Policy::own(&it.key.id, *it.body.as_ref()?.player()?)));
    Policy::ALL.iter().copied().chain(own)
}

pub fn named(workspace: &Workspace, name: &str) -> Result<Policy, JobError> {
    let id = workspace.definition(Table::Players, name).map_or(name, |it| &it.key.id);
    let found =
        content::Policy::from_word(name).map(Policy::from).or_else(|| all(workspace).find(|it| it.word() == id));
    let listed = || Vec::from_iter(all(workspace).map(Policy::word)).join(", ");
    found.ok_or_else(|| JobError::Request(format!("there is no player `{name}`; the players are {}", listed())))
}

pub fn of_expectation(workspace: &Workspace, expected: &Expectation) -> Option<Policy> {
    expected.policy.map(Policy::from).or_else(|| named(workspace, expected.player.as_ref()?).ok())
}
