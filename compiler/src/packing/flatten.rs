//! All of a workspace's content as one JSON text, for packs to carry and for `inspect`.

use std::borrow::Cow;

use halfgrid_schemas::FORMAT;
use serde_json::{Value, json};

use crate::catalog::entry::Entry;
use crate::catalog::texts;
use crate::check::checked::Checked;
use crate::parse::json;

impl Checked {
    fn content_json(&self, head: Value, text_of: impl Fn(&Entry) -> Cow<str>) -> String {
        let mut text = head.to_string();
        text.pop();
        for &table in &self.catalog.all {
            for (index, entry) in self.catalog.entries(table).enumerate() {
                let opening = if index == 0 { format!(",\"{table}\":{{") } else { ",".into() };
                text.extend([&*opening, &Value::from(&*entry.definition.key.id).to_string(), ":", &text_of(entry)]);
            }
            text.extend(self.catalog.entries(table).next().map(|_| '}'));
        }
        text + "}"
    }

    /// The manifest's keys, with only the rules that differ from the defaults.
    fn head(&self) -> Value {
        fn changed(now: &Value, default: &Value) -> Option<Value> {
            let Some(keys) = now.as_object().filter(|_| now != default) else {
                return (now != default).then(|| now.clone());
            };
            Some(keys.iter().filter_map(|(key, value)| Some((key, changed(value, &default[key])?))).collect())
        }
        let (id, version) = self.catalog.versions.last().cloned().unwrap_or_default();
        let halfgrid_schemas::content::Package { languages, source_language, .. } =
            &self.catalog.packages[self.own].package;
        let mut head = json!({ "format": FORMAT, "package": { "id": id, "version": version, "languages": languages } });
        let rules = changed(&json!(self.catalog.rules), &json!(halfgrid_schemas::Rules::default()));
        json_patch::merge(
            &mut head,
            &json!({ "package": { "source_language": source_language }, "rules": rules, "lints": (!self.catalog.lints.is_empty()).then_some(&self.catalog.lints) }),
        );
        json::value(&head.to_string()).unwrap_or(head)
    }

    /// What a pack carries. A definition keeps its `extends`, so that a patch to its parent still reaches it.
    pub(crate) fn carried_json(&self) -> String {
        let mut head = self.head();
        head["packages"] = json!(self.catalog.versions);
        self.content_json(head, |entry| match entry.definition.common.extends {
            Some(_) => {
                // A patch may have added a language to an inherited text, which is then its own as a whole.
                let mut own = entry.own_value();
                let table = entry.definition.key.table;
                for path in texts::paths(table, self.catalog.shape(table), &own) {
                    if !entry.patches.is_empty() && texts::at(&own, &path).is_object() {
                        *texts::place(&mut own, &path) = texts::at(&entry.definition.value(), &path).clone();
                    }
                }
                json::canonical_in(table, &own).into()
            }
            None => (*entry.definition.json).into(),
        })
    }

    pub fn flattened(&self) -> String {
        self.content_json(self.head(), |entry| match entry.definition.common.extends {
            Some(_) => {
                let mut value = entry.definition.value();
                json_patch::merge(&mut value, &json!({ "extends": null }));
                json::canonical_in(entry.definition.key.table, &value).into()
            }
            None => (*entry.definition.json).into(),
        })
    }
}
