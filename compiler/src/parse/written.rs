//! One entry of a table, as one file has it.

use std::sync::{Arc, OnceLock};

use halfgrid_schemas::Table;
use halfgrid_schemas::content::MAX_ID_CHARS;
use serde_json::{Value, json};

use super::definition::Definition;
use super::json;
use crate::diagnostic::key::Key;

/// A definition or a patch, as it is written.
#[derive(Debug)]
pub struct Written {
    pub key: Key,
    /// In canonical form.
    pub json: Arc<str>,
    pub is_patch: bool,
    /// A script that is written as just its lines.
    pub bare: bool,
    pub former_ids: Vec<String>,
    /// The definition, if this is all of it.
    pub whole: Option<Arc<Definition>>,
    value: OnceLock<Box<Value>>,
}

impl Written {
    /// Reads one entry of a table.
    pub fn new(table: Table, id: &str, value: Value, is_patch: bool) -> Self {
        let bare = table == Table::Scripts && (value.is_string() || value.is_array());
        let value = if bare { json!({ "lines": value }) } else { value };
        let key = Key { table, id: id.into() };
        let json = Arc::<str>::from(json::canonical_in(table, &value));
        let former_ids = super::former_ids::read(&value);
        let whole = if id.len() > 4 * MAX_ID_CHARS {
            // Each further problem would repeat the id.
            Some(Definition::unreadable(key.clone(), json.clone()))
        } else if is_patch || value["extends"].is_string() {
            None
        } else {
            Some(Definition::read(key.clone(), json.clone(), value))
        };
        Self { key, json, is_patch, bare, former_ids, whole: whole.map(Arc::new), value: OnceLock::new() }
    }

    /// The same for a row of an own table, from its canonical form. Only two keys matter before its schema is known.
    pub fn of_row(key: Key, json: Arc<str>) -> Self {
        if json.contains("\"extends\"") || json.contains("\"former_ids\"") || key.id.len() > MAX_ID_CHARS {
            return Self::new(key.table, &key.id, serde_json::from_str(&json).unwrap_or_default(), false);
        }
        let whole = Some(Arc::new(Definition::row(key.clone(), json.clone())));
        Self { key, json, is_patch: false, bare: false, former_ids: Vec::new(), whole, value: OnceLock::new() }
    }

    /// It is kept once it is parsed, since finding the places of many problems asks for it many times.
    pub fn value(&self) -> &Value {
        self.value.get_or_init(|| Box::new(json::value(&self.json).unwrap_or_default()))
    }
}
