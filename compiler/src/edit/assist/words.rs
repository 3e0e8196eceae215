//! The words that completion offers.

use halfgrid_schemas::{Stat, Table};
use std::ops::Range;

use crate::check::checked::Checked;

/// Words, each with a note on it.
pub type Words = Vec<(String, String)>;

/// What could finish the word that is being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completions {
    /// The bytes that one of `words` replaces.
    pub span: Range<usize>,
    /// Whether it must be put between double quotes.
    pub needs_quotes: bool,
    /// Each with a note on it, which may be empty.
    pub words: Vec<(String, String)>,
}

impl Completions {
    pub(crate) fn new(span: Range<usize>, needs_quotes: bool, words: Words) -> Self {
        Self { span, needs_quotes, words }
    }
}

/// What a reference to `table` may be.
pub fn ids(checked: &Checked, table: Table) -> Words {
    let definitions = checked.catalog.namespace(table).iter().map(|entry| &entry.definition);
    let fitting = definitions.filter(|it| table == Table::Units || it.key.table == table);
    fitting.map(|it| (it.key.id.to_string(), it.name("en").into())).collect()
}

pub fn stats(checked: &Checked) -> Words {
    let built_in = Stat::ALL.iter().map(|stat| (stat.to_string(), stat.about().into()));
    built_in.chain(ids(checked, Table::Attributes)).collect()
}
