//! One definition, checked against its schema.

use std::sync::{Arc, LazyLock};

use halfgrid_schemas::Body;
use halfgrid_schemas::content::Common;
use serde::Deserialize;
use serde_json::Value;

use super::own::schema::{Found, LABELS, OwnCheck, OwnSchema};
use super::validate::salvage::{Salvaged, salvage};
use crate::diagnostic::finding::Finding;
use crate::diagnostic::key::Key;

/// Most rows of a large table have none of these keys.
static NO_COMMON_KEYS: LazyLock<Arc<Common>> = LazyLock::new(Arc::default);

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
    pub common: Arc<Common>,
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

    /// `json` is the canonical form of `value`.
    pub(crate) fn read(key: Key, json: Arc<str>, value: Value) -> Self {
        if key.table.is_own() { Self::row(key, json) } else { Self::salvaged(key, json, value) }
    }

    /// A row of an own table is not looked at until its schema is known.
    pub(crate) fn row(key: Key, json: Arc<str>) -> Self {
        let (common, findings, tainted) = (NO_COMMON_KEYS.clone(), Vec::new(), Vec::new());
        Self { key, common, body: Some(Body::Row), json, findings, tainted, own: None }
    }

    fn salvaged(key: Key, json: Arc<str>, mut value: Value) -> Self {
        let Salvaged { findings, mut tainted } = salvage(key.table.type_name(), &mut value);
        tainted.sort();
        let body = key.table.read(&value).ok().filter(|_| tainted.first().is_none_or(|first| !first.is_empty()));
        let common = Common::deserialize(&value).unwrap_or_default().into();
        Self { common, body, key, json, findings, tainted, own: None }
    }

    /// The same definition, held to its table's own schema too.
    pub(crate) fn held_to(&self, schema: &Arc<OwnSchema>) -> Self {
        let (key, json) = (self.key.clone(), self.json.clone());
        let OwnCheck { ours, mut found, findings, labels } = schema.check(&json);
        let mut held = match ours {
            Some(ours) => Self::salvaged(key, json, ours),
            None => Self::row(key, json),
        };
        held.findings.extend(findings);
        if self.key.table.is_own()
            && (held.common.name.is_some() || held.common.description.is_some() || labels != [None, None])
        {
            let Common { name, description, .. } = Arc::make_mut(&mut held.common);
            for ((key, text), column) in LABELS.into_iter().zip([name, description]).zip(labels) {
                found.texts.extend(text.clone().map(|text| (format!("/{key}"), text)));
                *text = text.take().or(column);
            }
        }
        Self { own: Some(Box::new(Own { schema: schema.clone(), found })), ..held }
    }

    /// A definition whose problem has been reported elsewhere.
    pub(crate) fn unreadable(key: Key, json: Arc<str>) -> Self {
        let tainted = vec![String::new()];
        Self { key, common: NO_COMMON_KEYS.clone(), body: None, json, findings: Vec::new(), tainted, own: None }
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
