//! Edits of texts and spoken lines. None loses another language's words, and each notes what a translation was made from,
//! so that `check` can tell when that has changed.

use halfgrid_schemas::Table;
use halfgrid_schemas::content::is_id;
use serde_json::{Value, json};

use super::change::Change;
use super::error::Changed;
use crate::catalog::entry::Entry;
use crate::catalog::texts::{RECORD, at, place, source_words, spread};

impl<'a> Change<'a> {
    /// The first `depth` steps of `path` lead to the text, and any further one is a language.
    pub(super) fn set_words(
        &mut self,
        entry: &'a Entry,
        depth: usize,
        path: &[String],
        value: Option<&Value>,
    ) -> Changed {
        let source = self.checked.catalog.source_language(entry.home.source.package).unwrap_or("en");
        let before =
            self.worded.entry(entry.definition.key.clone()).or_insert_with(|| entry.definition.value()).clone();
        let (top, table, mut after) = (&path[..depth], entry.definition.key.table, before.clone());
        let old = at(&before, top);
        *place(&mut after, top) = match path.get(depth) {
            Some(language) if old.is_object() || language != source || old.is_null() => {
                let mut texts = spread(old, source);
                match value {
                    Some(words) => _ = texts.insert(language.clone(), words.clone()),
                    None => _ = texts.shift_remove(language),
                }
                if texts.is_empty() { Value::Null } else { texts.into() }
            }
            _ => value.cloned().unwrap_or_default(),
        };
        // A patch says only its own languages, so that the base may go on changing the others. A list is written whole.
        let own_layer = entry.layers().rfind(|it| self.checked.owns(&it.source));
        let is_patch = own_layer.is_none_or(|it| it.written.is_patch && !at(it.written.value(), top).is_string());
        if is_patch && path.len() > depth && !(1..depth).any(|depth| at(&before, &path[..depth]).is_array()) {
            self.set_plainly(entry, path, value)?;
        } else {
            self.set_plainly(entry, top, Some(at(&after, top)).filter(|it| !it.is_null()))?;
        }
        let text = if table == Table::Translations && top == ["line"] { &["text".into()] } else { top };
        let key = &*text.join(".");
        let [was, now] = [&before, &after].map(|it| source_words(table, it, text, source).map(Value::from));
        let mut records = before[RECORD][key].as_object().cloned().unwrap_or_default();
        records.retain(|language, _| at(&after, text)[language].is_string());
        for (language, words) in
            at(&after, text).as_object().into_iter().flatten().filter(|(language, _)| *language != source)
        {
            if *words != at(&before, text)[language] {
                records.extend(now.clone().map(|now| (language.clone(), now)));
            } else if was != now && !records.contains_key(language) {
                records.extend(was.clone().map(|was| (language.clone(), was)));
            }
        }
        let records = Some(Value::from(records)).filter(|it| *it != json!({}) && is_id(key));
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
