//! One table's schema, ready to hold rows to.

use halfgrid_schemas::content::Text;
use halfgrid_schemas::schema::{Shape, own};
use halfgrid_schemas::{Code, Table};
use jsonschema::Validator;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::graph::{DEEPEST, Graph, Mark};
use super::keywords;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::{Finding, Place};
use crate::parse::validate::describe::describe_own;
use crate::parse::validate::salvage::{MOST_SALVAGED, count_values};

/// A schema that can't check this many levels is refused, and not each of its rows.
const FEWEST_LEVELS: usize = 5;
const COMMON_KEYS: [&str; 8] =
    ["name", "description", "tags", "extends", "former_ids", "translated_from", "allow", "extra"];

pub struct OwnSchema {
    pub table: Table,
    /// It stands alone.
    pub bundle: Value,
    pub shape: Shape,
    pub graph: Graph,
    validator: Validator,
    most_levels: usize,
    /// The keys of every definition that it does not declare itself.
    common_keys: Vec<&'static str>,
}

impl std::fmt::Debug for OwnSchema {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.bundle.fmt(f)
    }
}

/// What a schema finds in one definition.
#[derive(Debug, Default)]
pub struct Found {
    pub references: Vec<(Table, String, Place)>,
    /// Each with its pointer.
    pub texts: Vec<(String, Text)>,
}

fn levels(value: &Value) -> usize {
    let inner = value.as_array().into_iter().flatten().chain(value.as_object().into_iter().flat_map(Map::values));
    1 + inner.map(levels).max().unwrap_or(0)
}

impl OwnSchema {
    pub fn new(table: Table, bundle: Value) -> Result<Self, Box<Finding>> {
        let refusal = |code, message: String| Box::new(Finding::new(code, Place::key("/schema"), message));
        let mut checked = bundle.clone();
        if !table.is_own() {
            checked = json!({ "$defs": checked["$defs"].take(), "properties": { "extra": checked } });
            checked["properties"]["extra"]["$defs"] = json!({});
        }
        let graph = Graph::of(&checked);
        let most_levels = graph.most_levels();
        if most_levels < FEWEST_LEVELS {
            let message = "this schema refers to itself without end, or holds one value to more than 1,000 subschemas";
            return Err(refusal(Code::TooLarge, message.into()));
        }
        let validator = keywords::compile(checked).map_err(|error| refusal(Code::Schema, error.to_string()))?;
        let parts = [Some(&bundle), bundle["$ref"].as_str().and_then(|target| bundle.pointer(&target[1..]))];
        let is_common = |key: &&str| parts.iter().flatten().all(|it| it["properties"].get(key).is_none());
        let common_keys = COMMON_KEYS.into_iter().filter(is_common).collect();
        Ok(Self { table, shape: own::shape(table, &bundle), bundle, graph, validator, most_levels, common_keys })
    }

    pub fn common_keys(&self) -> &[&'static str] {
        &self.common_keys
    }

    /// Parts a definition into what is ours to check and what is this schema's.
    pub fn split(&self, mut value: Value) -> [Value; 2] {
        if !self.table.is_own() {
            let own = json!({ "extra": value.get("extra").unwrap_or(&json!({})) });
            return [value, own];
        }
        let Some(keys) = value.as_object_mut() else { return [value, json!({})] };
        let common = self.common_keys.iter().filter_map(|key| keys.shift_remove_entry(*key)).collect::<Map<_, _>>();
        [common.into(), value]
    }

    /// `own` is the second half of [`OwnSchema::split`].
    pub fn check(&self, own: &Value, findings: &mut Vec<Finding>) -> Found {
        let mut found = Found::default();
        if self.most_levels < DEEPEST && levels(own) > self.most_levels {
            let message = format!("its schema can check values that are nested {} deep, and no more", self.most_levels);
            findings.push(Finding::new(Code::TooLarge, Place::key(""), message));
            return found;
        }
        if !self.validator.is_valid(own) {
            let errors = match count_values(own) > MOST_SALVAGED {
                true => Vec::from_iter(self.validator.validate(own).err()),
                false => self.validator.iter_errors(own).collect(),
            };
            findings.extend(describe_own(&errors, self.shape, own));
        }
        self.graph.marks(own, At::Root, &mut |place, mark| match mark {
            Mark::Reference(table, id) => found.references.push((table, id.into(), place)),
            Mark::Text(text) => found.texts.extend(Text::deserialize(text).ok().map(|it| (place.pointer, it))),
            Mark::Default(_) => {}
        });
        found
    }
}
