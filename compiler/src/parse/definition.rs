//! One definition, checked against its schema.

use std::sync::Arc;

use halfgrid_schemas::Body;
use halfgrid_schemas::content::Common;
use serde::Deserialize;
use serde_json::Value;

use super::own::schema::{Found, OwnSchema};
use super::validate::salvage::{Salvaged, salvage};
use crate::diagnostic::finding::Finding;
use crate::diagnostic::key::Key;

/// What a project's own schema makes of a definition.
#[derive(Debug)]
pub(crate) struct Own {
    pub schema: Arc<OwnSchema>,
    pub found: Found,
}

/// A definition after `extends` and patches.
#[derive(Debug)]
pub struct Definition {
    pub key: Key,
    pub common: Common,
    /// `None` if it is too broken to read. Where only a value is broken, a stand-in takes its place.
    pub body: Option<Body>,
    pub(crate) json: Arc<str>,
    pub(crate) findings: Vec<Finding>,
    /// The pointers of the stand-ins.
    tainted: Vec<String>,
    pub(crate) own: Option<Box<Own>>,
}

impl Definition {
    /// Whether both have the same keys and values.
    pub fn is_like(&self, other: &Self) -> bool {
        self.json == other.json
    }

    /// `json` is the canonical form of `value`. A row of an own table is not looked at until its schema is known.
    pub(crate) fn read(key: Key, json: Arc<str>, value: Value) -> Self {
        match key.table.is_own() {
            true => Self { body: Some(Body::Row), tainted: Vec::new(), ..Self::unreadable(key, json) },
            false => Self::salvaged(key, json, value),
        }
    }

    fn salvaged(key: Key, json: Arc<str>, mut value: Value) -> Self {
        let Salvaged { findings, mut tainted } = salvage(key.table.type_name(), &mut value);
        tainted.sort();
        let body = key.table.read(&value).ok().filter(|_| tainted.first().is_none_or(|first| !first.is_empty()));
        Self { common: Common::deserialize(&value).unwrap_or_default(), body, key, json, findings, tainted, own: None }
    }

    /// The same definition, held to its table's own schema too.
    pub(crate) fn held_to(&self, schema: &Arc<OwnSchema>) -> Self {
        let [ours, own] = schema.split(self.value());
        let mut held = Self::salvaged(self.key.clone(), self.json.clone(), ours);
        let mut found = schema.check(&own, &mut held.findings);
        if self.key.table.is_own() {
            let Common { name, description, .. } = &mut held.common;
            for (key, text) in [("name", name), ("description", description)] {
                found.texts.extend(text.clone().map(|text| (format!("/{key}"), text)));
                // A column of that name is still what the row is called.
                *text = text.take().or_else(|| Deserialize::deserialize(own.get(key)?).ok());
            }
        }
        Self { own: Some(Box::new(Own { schema: schema.clone(), found })), ..held }
    }

    /// A definition whose problem has been reported elsewhere.
    pub(crate) fn unreadable(key: Key, json: Arc<str>) -> Self {
        let tainted = vec![String::new()];
        Self { key, common: Common::default(), body: None, json, findings: Vec::new(), tainted, own: None }
    }

    /// Its keys and those that it inherits, without defaults.
    pub fn value(&self) -> Value {
        serde_json::from_str(&self.json).unwrap_or_default()
    }

    /// Its name in `language`, or else its id.
    pub fn name(&self, language: &str) -> &str {
        let name = self.common.name.as_ref().map(|name| name.get(language));
        name.filter(|name| !name.trim().is_empty()).unwrap_or(&self.key.id)
    }

    /// Whether it passed its schema.
    pub fn is_sound(&self) -> bool {
        self.tainted.is_empty()
    }

    /// Whether the value at `pointer` is a stand-in or part of one.
    pub(crate) fn is_tainted(&self, pointer: &str) -> bool {
        let mut prefixes = pointer.match_indices('/').map(|(end, _)| &pointer[..end]).chain([pointer]);
        prefixes.any(|prefix| self.tainted.binary_search_by(|tainted| tainted.as_str().cmp(prefix)).is_ok())
    }
}
