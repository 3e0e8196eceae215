//! Finds what a user named, or says what they may have meant.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::Table;

use crate::error::JobError;

/// A table by the name that a user typed.
pub fn table(workspace: &Workspace, name: &str) -> Result<Table, JobError> {
    let name = halfgrid_schemas::content::nfc(name.trim());
    let found = workspace.table(&name).or_else(|| workspace.table(&name.to_lowercase().replace(' ', "_")));
    let all = || Vec::from_iter(workspace.tables().map(Table::key)).join(", ");
    found.ok_or_else(|| JobError::Request(format!("there is no table `{name}`; the tables are {}", all())))
}

pub fn definition(workspace: &Workspace, table: Table, id: &str) -> Result<Key, JobError> {
    const MOST_NAMED: usize = 12;
    if let Some(found) = workspace.definition(table, id) {
        return Ok(found.key.clone());
    }
    let some = Vec::from_iter(workspace.definitions(table).take(MOST_NAMED).map(|it| &*it.key.id));
    let hint = match workspace.nearest(table, id) {
        _ if some.is_empty() => "there are none".into(),
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("those that there are begin: {}", some.join(", ")),
    };
    Err(JobError::Content(format!("there is no {} `{id}`; {hint}", table.noun())))
}
