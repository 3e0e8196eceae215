//! Help while typing: completion and hover, for the language server and the consoles.

mod json;
mod script;

use std::ops::Range;
use std::path::Path;

use halfgrid_schemas::content::CommandKind;
use halfgrid_schemas::{Stat, Table};

use crate::Workspace;
use crate::json::{path_at, pretty};
use crate::script::signatures;

/// Words, each with a note on it.
type Words = Vec<(String, String)>;

/// What could finish the word that is being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completions {
    /// The bytes that one of `words` replaces.
    pub span: Range<usize>,
    /// Whether it must be put between double quotes.
    pub needs_quotes: bool,
    /// Each with a note on it, which may be empty.
    pub words: Vec<(String, String)>,
}

impl Completions {
    fn new(span: Range<usize>, needs_quotes: bool, words: Words) -> Self {
        Self { span, needs_quotes, words }
    }
}

/// How a built-in command, op or query is written, and what it does.
pub fn describe_built_in(word: &str) -> Option<String> {
    CommandKind::ALL.iter().find_map(|&kind| {
        let signature = signatures(kind).iter().find(|it| it.name == word)?;
        Some(format!("{}\n{}", signature.usage(kind), signature.about))
    })
}

/// What a reference to `table` may be.
fn ids(workspace: &Workspace, table: Table) -> Words {
    let definitions = workspace.catalog.namespace(table).iter().map(|entry| &entry.definition);
    let fitting = definitions.filter(|it| table == Table::Units || it.key.table == table);
    fitting.map(|it| (it.key.id.to_string(), it.name("en").into())).collect()
}

fn stats(workspace: &Workspace) -> Words {
    let built_in = Stat::ALL.iter().map(|stat| (stat.to_string(), stat.about().into()));
    built_in.chain(ids(workspace, Table::Attributes)).collect()
}

impl Workspace {
    /// Completes a script line or console command, of which `typed` is the part before the cursor.
    pub fn complete_line(&self, typed: &str) -> Completions {
        self.complete_script(typed, 0..typed.len())
    }

    fn complete_script(&self, text: &str, typed: Range<usize>) -> Completions {
        let (start, words) = script::words(self, &text[typed.clone()]);
        Completions::new(typed.start + start..typed.end, false, words)
    }

    /// Completes at a byte of a file, even while the file does not parse.
    pub fn complete(&self, path: &Path, offset: usize) -> Option<Completions> {
        let source = self.source(path)?;
        let text = source.text();
        let line_start = text.get(..offset)?.rfind('\n').map_or(0, |end| end + 1);
        Some(if source.is_script() {
            self.complete_script(text, line_start..offset)
        } else {
            json::complete(self, text, offset)
        })
    }

    /// Plain text about the id, command or key at a byte of a file.
    pub fn hover(&self, path: &Path, offset: usize) -> Option<String> {
        let source = self.source(path)?;
        let text = source.text();
        let (before, after) = text.split_at_checked(offset)?;
        if let Some(definition) =
            self.definition_at(path, offset).and_then(|(key, _)| self.definition(key.table, &key.id))
        {
            let key = &definition.key;
            return Some(format!("{} {}\n{}", key.table.noun(), key.id, pretty(&definition.value())));
        }
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let word = &text[before.trim_end_matches(is_word).len()..text.len() - after.trim_start_matches(is_word).len()];
        let members = if source.is_script() { Vec::new() } else { path_at(text, offset) };
        let in_value = members.last().is_none_or(|member| member.value.contains(&offset));
        describe_built_in(word).filter(|_| in_value).or_else(|| Some(json::shape_at(text, &members)?.description()))
    }
}
