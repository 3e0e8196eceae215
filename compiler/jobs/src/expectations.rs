//! Runs all of a workspace's expectations.

use halfgrid_compiler::Workspace;
use halfgrid_lab::check_expectation;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{Action, Expectation, Play};
use rayon::prelude::*;
use serde::Serialize;

use crate::error::JobError;
use crate::packs;

/// What came of one expectation.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Verdict {
    pub id: String,
    /// Empty if it holds.
    pub failures: Vec<String>,
}

/// They share one pack, so the content must have no errors.
pub fn run(workspace: &Workspace) -> Result<Vec<Verdict>, JobError> {
    let definitions = workspace.definitions(Table::Expectations);
    let all = Vec::from_iter(definitions.filter_map(|it| Some((&it.key.id, it.body.as_ref()?.expectation()?))));
    let plays = Vec::from_iter(all.iter().flat_map(|(_, expected)| &expected.plays).cloned());
    let faults = workspace.console_faults(&plays);
    let fault =
        |play: &Play| if let Action::Console { console } = &play.action { faults.get(&**console) } else { None };
    let sound_plays = Vec::from_iter(plays.iter().filter(|play| fault(play).is_none()).cloned());
    let pack = packs::pack(workspace, None, &sound_plays)?;

    let failures = |expected: &Expectation| match expected.plays.iter().find_map(fault) {
        Some(fault) => vec![fault.clone()],
        None => check_expectation(&pack, expected),
    };
    Ok(all.par_iter().map(|(id, expected)| Verdict { id: id.to_string(), failures: failures(expected) }).collect())
}
