//! One table's schema, ready to hold rows to.

use halfgrid_schemas::content::Text;
use halfgrid_schemas::schema::{Shape, own};
use halfgrid_schemas::{Code, Table};
use jsonschema::Validator;
use jsonschema::json::{JsonText, JsonTextNode, Node, Object};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::graph::{DEEPEST, Finder, Graph, Mark};
use super::keywords::{self, in_text};
use crate::diagnostic::finding::{Finding, Place};
use crate::parse::validate::describe::describe_own;
use crate::parse::validate::salvage::{MOST_SALVAGED, count_values};

/// A schema that can't check this many levels is refused, and not each of its rows.
const FEWEST_LEVELS: usize = 5;
const COMMON_KEYS: [&str; 8] =
    ["name", "description", "tags", "extends", "former_ids", "translated_from", "allow", "extra"];

/// A column with one of these keys is still what its row is called.
pub const LABELS: [&str; 2] = ["name", "description"];

pub struct OwnSchema {
    pub table: Table,
    /// It stands alone.
    pub bundle: Value,
    pub shape: Shape,
    pub graph: Graph,
    validator: Validator<JsonText>,
    most_levels: usize,
    /// The keys of every definition that it does not declare itself.
    common_keys: Vec<&'static str>,
    /// Those of the [`LABELS`] that it does declare.
    labels: [Option<String>; 2],
}

impl std::fmt::Debug for OwnSchema {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.bundle.fmt(f)
    }
}

/// What a schema finds in one definition.
#[derive(Debug, Default)]
pub struct Found {
    /// In the order of [`OwnSchema::places_of_references`].
    pub references: Vec<(Table, Box<str>)>,
    /// Each with its pointer.
    pub texts: Vec<(String, Text)>,
}

#[derive(Default)]
pub struct OwnCheck {
    /// The part that is ours to check, if there is any.
    pub ours: Option<Value>,
    pub found: Found,
    pub findings: Vec<Finding>,
    /// Its columns among the [`LABELS`].
    pub labels: [Option<Text>; 2],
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
        let labels = LABELS.map(|key| (!is_common(&key)).then(|| key.into()));
        Ok(Self {
            table,
            shape: own::shape(table, &bundle),
            bundle,
            graph,
            validator,
            most_levels,
            common_keys,
            labels,
        })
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

    /// Shows `look` the two parts of [`OwnSchema::split`]. A row that has no key of ours is read as the text that it is.
    fn with_parts<T>(&self, json: &str, mut look: impl FnMut(Option<Value>, JsonTextNode) -> T) -> Option<T> {
        in_text(json, |whole| {
            let has_ours =
                whole.as_object().is_none_or(|row| row.members().any(|(key, _)| self.common_keys.contains(&&*key)));
            if self.table.is_own() && !has_ours {
                return Some(look(None, whole));
            }
            let whole = whole.to_value().into_owned();
            let [ours, own] = self.split(whole);
            in_text(&own.to_string(), |own| look(Some(ours), own))
        })?
    }

    /// `own` is the second half of [`OwnSchema::split`].
    pub fn marks(&self, own: &Value, found: &mut Finder) {
        in_text(&own.to_string(), |own| self.graph.marks(own, found));
    }

    pub fn places_of_references(&self, json: &str) -> Vec<Place> {
        let mut places = Vec::new();
        let mut note =
            |place: &dyn Fn() -> Place, mark: Mark| places.extend(matches!(mark, Mark::Reference(..)).then(place));
        self.with_parts(json, |_, own| self.graph.marks(own, &mut note));
        places
    }

    fn too_deep(&self) -> Finding {
        let message = format!("its schema can check values that are nested {} deep, and no more", self.most_levels);
        Finding::new(Code::TooLarge, Place::key(""), message)
    }

    fn faults(&self, own: JsonTextNode) -> Vec<Finding> {
        let value = own.to_value();
        let errors = match count_values(&value) > MOST_SALVAGED {
            true => Vec::from_iter(self.validator.validate(own).err()),
            false => self.validator.iter_errors(own).collect(),
        };
        describe_own(&errors, self.shape, &value)
    }

    /// `json` is a definition in canonical form.
    pub fn check(&self, json: &str) -> OwnCheck {
        let text = |node: JsonTextNode| Text::deserialize(&*node.to_value()).ok();
        let checked = self.with_parts(json, |ours, own| {
            if self.most_levels < DEEPEST && levels(&own.to_value()) > self.most_levels {
                return OwnCheck { ours, findings: vec![self.too_deep()], ..OwnCheck::default() };
            }
            let mut found = Found::default();
            self.graph.marks(own, &mut |place, mark| match mark {
                Mark::Reference(table, id) => found.references.push((table, id.into())),
                Mark::Text(node) => found.texts.extend(text(node).map(|it| (place().pointer, it))),
                Mark::Default(_) => {}
            });
            let labels = self.labels.each_ref().map(|key| text(own.as_object()?.get(key.as_ref()?)?));
            OwnCheck {
                ours,
                found,
                findings: if self.validator.is_valid(own) { Vec::new() } else { self.faults(own) },
                labels,
            }
        });
        checked.unwrap_or_else(|| OwnCheck { findings: vec![self.too_deep()], ..OwnCheck::default() })
    }
}
