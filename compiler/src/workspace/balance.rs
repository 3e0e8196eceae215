//! The balance sheet: each character's damage a second, worked out from its numbers.

pub use crate::catalog::balance::Line;

use halfgrid_schemas::Table;

use super::entry::Workspace;
use crate::catalog::balance::line;

/// A line for each character that can be read.
pub fn sheet(workspace: &Workspace) -> Vec<Line> {
    let catalog = &workspace.checked.catalog;
    catalog.definitions(Table::Characters).filter_map(|character| line(catalog, character)).collect()
}
