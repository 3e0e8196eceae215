//! Edits of names, descriptions and spoken lines. None loses another language's words, and each notes what a
//! translation was made from, so that `check` can tell when that has changed.

use halfgrid_schemas::Table;
use serde_json::{Value, json};

use super::change::Change;
use super::error::Changed;
use crate::catalog::entry::Entry;
use crate::catalog::texts::{KEYS, RECORD, source_words, spread};

/// The key whose translations an edit at `path` bears on.
pub fn translated_key(table: Table, path: &[String]) -> Option<&str> {
    match path.first().map(|it| &**it)? {
        "line" | "text" if table == Table::Translations => Some("text"),
        key => KEYS.contains(&key).then_some(key),
    }
}

impl<'a> Change<'a> {
    pub(super) fn set_words(&mut self, entry: &'a Entry, key: &str, path: &[String], value: Option<&Value>) -> Changed {
        let source = self.checked.catalog.source_language(entry.home.source.package).unwrap_or("en");
        let before =
            self.worded.entry(entry.definition.key.clone()).or_insert_with(|| entry.definition.value()).clone();
        let mut after = if before.is_object() { before.clone() } else { json!({}) };
        let top = &path[0];
        after[top] = match path.get(1) {
            Some(language) if before[top].is_object() || language != source || before[top].is_null() => {
                let mut texts = spread(&before[top], source);
                match value {
                    Some(words) => _ = texts.insert(language.clone(), words.clone()),
                    None => _ = texts.shift_remove(language),
                }
                if texts.is_empty() { Value::Null } else { texts.into() }
            }
            _ => value.cloned().unwrap_or_default(),
        };
        // A patch says only its own languages, so that the base may go on changing the others.
        let own_layer = entry.layers().rfind(|it| self.checked.owns(&it.source));
        let is_patch = own_layer.is_none_or(|it| it.written.is_patch && !it.written.value()[top].is_string());
        if is_patch && path.len() > 1 {
            self.set_plainly(entry, path, value)?;
        } else {
            self.set_plainly(entry, &path[..1], Some(&after[top]).filter(|it| !it.is_null()))?;
        }

        let [was, now] = [&before, &after].map(|it| source_words(it, key, source).map(Value::from));
        let mut records = before[RECORD][key].as_object().cloned().unwrap_or_default();
        records.retain(|language, _| after[key][language].is_string());
        for (language, words) in
            after[key].as_object().into_iter().flatten().filter(|(language, _)| *language != source)
        {
            if *words != before[key][language] {
                records.extend(now.clone().map(|now| (language.clone(), now)));
            } else if was != now && !records.contains_key(language) {
                records.extend(was.clone().map(|was| (language.clone(), was)));
            }
        }
        let records = Some(Value::from(records)).filter(|it| *it != json!({}));
        if records.as_ref() != before[RECORD].get(key) {
            json_patch::merge(&mut after, &json!({ RECORD: { key: null } }));
            json_patch::merge(&mut after, &json!({ RECORD: { key: records } }));
            let path = [RECORD, key].map(String::from);
            self.set_plainly(entry, &path[..if after[RECORD] == json!({}) { 1 } else { 2 }], records.as_ref())?;
        }
        self.worded.insert(entry.definition.key.clone(), after);
        Ok(())
    }
}
