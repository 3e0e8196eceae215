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

    /// The better a text that it finds matches, the lower this is.
    pub fn rank(&self, text: &str) -> u8 {
        match text.to_lowercase() {
            _ if self.is_empty() => 0,
            text if text == self.0 => 0,
            text if text.starts_with(&self.0) => 1,
            _ => 2,
        }
    }

    pub fn is(&self, text: &str) -> bool {
        text.to_lowercase() == self.0
    }

    /// By its id, or by its name in any of the project's languages.
    pub fn finds_definition(&self, workspace: &Workspace, definition: &Definition) -> bool {
        let mut languages = workspace.package().languages.iter().map(|language| &**language).chain(["en"]);
        self.finds(&definition.key.id) || languages.any(|language| self.finds(definition.name(language)))
    }

    pub fn definitions<'a>(&'a self, workspace: &'a Workspace, table: Table) -> impl Iterator<Item = &'a Definition> {
        workspace.definitions(table).filter(|it| self.finds_definition(workspace, it))
    }
}
