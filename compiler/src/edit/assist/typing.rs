//! Completion and hover at a byte of a file or a line.

use std::ops::Range;
use std::path::Path;

use halfgrid_schemas::content::CommandKind;

use super::words::Completions;
use super::{in_json, in_script};
use crate::check::checked::Checked;
use crate::parse::json::{path_at, pretty};
use crate::resolve::script::signature::signatures;

/// How a built-in command, op or query is written, and what it does.
pub fn describe_built_in(word: &str) -> Option<String> {
    CommandKind::ALL.iter().find_map(|&kind| {
        let signature = signatures(kind).iter().find(|it| it.name == word)?;
        Some(format!("{}\n{}", signature.usage(kind), signature.about))
    })
}

impl Checked {
    pub fn complete_line(&self, typed: &str) -> Completions {
        self.complete_script(typed, 0..typed.len())
    }

    pub fn complete_script(&self, text: &str, typed: Range<usize>) -> Completions {
        let (start, words) = in_script::words(self, &text[typed.clone()]);
        Completions::new(typed.start + start..typed.end, false, words)
    }

    pub fn complete(&self, path: &Path, offset: usize) -> Option<Completions> {
        let source = self.source(path)?;
        let text = source.text();
        let line_start = text.get(..offset)?.rfind('\n').map_or(0, |end| end + 1);
        Some(if source.is_script() {
            self.complete_script(text, line_start..offset)
        } else {
            in_json::complete(self, text, offset)
        })
    }

    pub fn hover(&self, path: &Path, offset: usize) -> Option<String> {
        let source = self.source(path)?;
        let text = source.text();
        let (before, after) = text.split_at_checked(offset)?;
        if let Some(definition) = self
            .definition_at(path, offset)
            .and_then(|(key, _)| self.catalog.get(key.table, &key.id))
            .map(|entry| &entry.definition)
        {
            let key = &definition.key;
            return Some(format!("{} {}\n{}", key.table.noun(), key.id, pretty(&definition.value())));
        }
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let word = &text[before.trim_end_matches(is_word).len()..text.len() - after.trim_start_matches(is_word).len()];
        let members = if source.is_script() { Vec::new() } else { path_at(text, offset) };
        let in_value = members.last().is_none_or(|member| member.value.contains(&offset));
        describe_built_in(word)
            .filter(|_| in_value)
            .or_else(|| Some(in_json::shape_at(self, text, &members)?.description()))
    }
}
