//! Finds definitions and files by part of a name.

use halfgrid_compiler::{Definition, Workspace};
use halfgrid_schemas::Table;
use halfgrid_words::hangul::{self, folded};

/// An id that was made from a name has `_` for its spaces, and lacks its apostrophes.
fn plain(text: &str) -> String {
    folded(&text.replace('_', " ").replace(['\'', '’'], ""))
}

/// What was typed into a search box.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search(String);

impl Search {
    pub fn new(typed: &str) -> Self {
        Self(plain(typed.trim()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finds(&self, text: &str) -> bool {
        self.is_empty() || hangul::find(&plain(text), &self.0).is_some()
    }

    /// The better a text that it finds matches, the lower this is.
    pub fn rank(&self, text: &str) -> u8 {
        match plain(text) {
            text if self.is_empty() || text == self.0 => 0,
            text if hangul::find(&text, &self.0) == Some(0) => 1,
            _ => 2,
        }
    }

    pub fn is(&self, text: &str) -> bool {
        plain(text) == self.0
    }

    /// By its id, or by its name in any language of the project or its base.
    pub fn finds_definition(&self, workspace: &Workspace, definition: &Definition) -> bool {
        let mut languages = workspace.languages().chain(["en"]);
        self.finds(&definition.key.id) || languages.any(|language| self.finds(definition.name(language)))
    }

    pub fn definitions<'a>(&'a self, workspace: &'a Workspace, table: Table) -> impl Iterator<Item = &'a Definition> {
        workspace.definitions(table).filter(|it| self.finds_definition(workspace, it))
    }
}
