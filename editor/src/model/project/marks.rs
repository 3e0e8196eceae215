//! Which definitions have a problem, and which have unsaved edits.

use std::collections::{HashMap, HashSet};

use halfgrid_compiler::{Key, json};
use halfgrid_schemas::Table;
use serde_json::Value;

use crate::model::document::Document;

#[derive(Default)]
pub struct Marks {
    /// Whether any of its problems is an error.
    pub troubled: HashMap<Key, bool>,
    pub troubled_tables: HashMap<Table, bool>,
    pub unsaved: HashSet<Key>,
    pub errors: usize,
}

/// The definitions that `now` writes otherwise than `saved`.
fn changed(saved: &Value, now: &Value, keys: &mut HashSet<Key>) {
    for table in now.as_object().into_iter().flatten().filter_map(|(key, _)| Table::named(key)) {
        let written = now[table.key()].as_object().into_iter().flatten();
        keys.extend(written.filter(|(id, value)| saved[table.key()][id] != **value).map(|(id, _)| Key::new(table, id)));
    }
}

impl Marks {
    pub fn of(document: &Document) -> Self {
        let mut marks = Self::default();
        for problem in document.workspace().diagnostics() {
            marks.errors += usize::from(problem.is_error());
            if let Some((key, _)) = &problem.subject {
                *marks.troubled.entry(key.clone()).or_default() |= problem.is_error();
                *marks.troubled_tables.entry(key.table).or_default() |= problem.is_error();
            }
        }
        for (path, saved) in document.saved_texts() {
            let Some(source) = document.workspace().source(&path) else { continue };
            if source.is_script() {
                marks.unsaved.insert(Key::new(Table::Scripts, &path.file_stem().unwrap_or_default().to_string_lossy()));
            } else if let Some(now) = json::value(source.text()) {
                let saved = saved.as_deref().and_then(json::value).unwrap_or_default();
                changed(&saved, &now, &mut marks.unsaved);
                changed(&saved["patch"], &now["patch"], &mut marks.unsaved);
            }
        }
        marks
    }
}
