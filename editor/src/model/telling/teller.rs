//! What all sentences are made with.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::{Body, Table};

use super::amounts::Amounts;

#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub workspace: &'a Workspace,
    /// The language of the content's names.
    pub language: &'a str,
    pub amounts: &'a Amounts,
}

impl<'a> Teller<'a> {
    /// A definition's name, or its id if it has none or is gone.
    pub fn name<'n>(self, table: Table, id: &'n str) -> &'n str
    where
        'a: 'n,
    {
        self.workspace.definition(table, id).map_or(id, |it| it.name(self.language))
    }

    pub fn names(self, table: Table, ids: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
        ids.into_iter().map(|id| self.name(table, &id.to_string()).to_owned()).collect()
    }

    pub fn body(self, key: &Key) -> Option<&'a Body> {
        self.workspace.definition(key.table, &key.id)?.body.as_ref()
    }
}

/// "a, b and c", where `joint` is "and".
pub fn listed(items: &[String], joint: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {joint} {last}", most.join(", ")),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
