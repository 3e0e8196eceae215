//! Finds definitions and files by part of a name.

use halfgrid_compiler::{Definition, Workspace};
use halfgrid_schemas::Table;

/// What was typed into a search box.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search(String);

impl Search {
    pub fn new(typed: &str) -> Self {
        Self(typed.trim().to_lowercase())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finds(&self, text: &str) -> bool {
        self.is_empty() || text.to_lowercase().contains(&self.0)
    }

    pub fn is(&self, text: &str) -> bool {
        text.to_lowercase() == self.0
    }

    /// The definitions of a table that it finds by id, or by their name in any of the project's languages.
    pub fn definitions<'a>(&'a self, workspace: &'a Workspace, table: Table) -> impl Iterator<Item = &'a Definition> {
        let languages = workspace.package().languages.iter().map(|language| &**language).chain(["en"]);
        let is_found = move |it: &&Definition| {
            self.finds(&it.key.id) || languages.clone().any(|language| self.finds(it.name(language)))
        };
        workspace.definitions(table).filter(is_found)
    }
}
