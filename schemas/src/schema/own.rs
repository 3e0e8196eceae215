//! The shapes of what a project declares. A form can't show all that JSON Schema can say, so the rest is left as any JSON.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use serde_json::{Map, Value, json};

use super::forms::{KEYWORD, LATE};
use super::shape::{OPEN, REFERENCE, Shape};
use super::{DEFINITIONS, elements, members, reference, referred_name};
use crate::Table;

pub use super::shape::REFERENCE as REFERENCE_KEYWORD;

pub const TEXT_KEYWORD: &str = "x-text";
/// A string with this pattern is a colour.
pub const COLOR_PATTERN: &str = "^#[0-9a-fA-F]{6}$";
/// Past so many values of one row, the rest are any JSON. References could otherwise unfold without end.
const MOST_SHAPES: usize = 2000;
/// The largest whole number that every reader of JSON takes exactly.
const LARGEST: i64 = 1 << 53;
/// The place of the first own column in a form, which is after the name.
const FIRST: u64 = 1 << 10;

struct Simplifier<'a> {
    parts: &'a Value,
    /// The parts that are being unfolded.
    inside: Vec<&'a str>,
    room: usize,
}

impl<'a> Simplifier<'a> {
    fn shape(&mut self, schema: &'a Value) -> Value {
        self.room = self.room.saturating_sub(1);
        let mut shape = match referred_name(schema).filter(|name| !self.inside.contains(name)) {
            _ if self.room == 0 => json!({}),
            _ if schema[TEXT_KEYWORD] == true => reference("Text"),
            _ if schema[REFERENCE].is_string() => json!({ "type": "string", REFERENCE: schema[REFERENCE] }),
            Some(name) if schema.get("properties").is_none() => {
                self.inside.push(name);
                let shape = self.shape(&self.parts[name]);
                self.inside.pop();
                shape
            }
            _ => self.by_type(schema),
        };
        for note in ["description", "default"].into_iter().filter(|note| !schema[note].is_null()) {
            shape[note] = schema[note].clone();
        }
        if let Some(title) = schema.get("title") {
            shape[KEYWORD]["label"] = title.clone();
        }
        shape
    }

    fn by_type(&mut self, schema: &'a Value) -> Value {
        let words = elements(&schema["enum"]);
        if !words.is_empty() && words.iter().all(Value::is_string) {
            let labels = words.iter().filter_map(Value::as_str).map(|word| (word, json!({ "label": word })));
            return json!({ "enum": words, KEYWORD: { "words": Value::from_iter(labels) } });
        }
        let types = Vec::from_iter(elements(&schema["type"]).iter().filter(|it| *it != "null"));
        let has_columns = schema["properties"].is_object();
        match if let [only] = types[..] { only } else { &schema["type"] }.as_str().or(has_columns.then_some("object")) {
            Some("string") if schema["pattern"] == COLOR_PATTERN => reference("Color"),
            Some(plain @ ("string" | "boolean")) => json!({ "type": plain }),
            Some(number @ ("integer" | "number")) => {
                let bound = |key: &str, widest: i64| schema[key].as_f64().unwrap_or(widest as f64);
                let least = bound("minimum", -LARGEST);
                json!({ "type": number, "minimum": least, "maximum": bound("maximum", LARGEST).max(least) })
            }
            Some("array") if schema["items"].is_object() && schema.get("prefixItems").is_none() => {
                let fewest = schema["minItems"].as_u64().unwrap_or(0).min(1);
                json!({ "type": "array", "items": self.shape(&schema["items"]), "minItems": fewest, "default": [] })
            }
            Some("object") if has_columns => self.record(schema),
            Some("object") if schema["additionalProperties"].is_object() => {
                let names = &schema["propertyNames"];
                let keys = if names[REFERENCE].is_string() { self.shape(names) } else { reference("Id") };
                let values = self.shape(&schema["additionalProperties"]);
                json!({ "type": "object", "propertyNames": keys, "additionalProperties": values, "default": {} })
            }
            _ => json!({}),
        }
    }

    fn record(&mut self, schema: &'a Value) -> Value {
        let mut columns = Map::new();
        for (order, (key, column)) in (FIRST..).zip(members(&schema["properties"])) {
            let mut shape = self.shape(column);
            let form = &mut shape[KEYWORD];
            if form["label"].is_null() {
                let first = key.chars().take(1).flat_map(char::to_uppercase);
                form["label"] = String::from_iter(first.chain(key.chars().skip(1))).replace('_', " ").into();
            }
            (form["order"], form["absent"]) = (order.into(), "none".into());
            // A form explains only a key that has an id.
            form["id"] = column.get("description").map(|_| "own").into();
            columns.insert(key.clone(), shape);
        }
        let is_open = schema["additionalProperties"] != false;
        json!({ "type": "object", "properties": columns, "required": schema["required"], OPEN: is_open, "default": {} })
    }
}

/// A shape is a reference that never ends, so each different one is kept for as long as the program runs.
fn kept(shape: Value) -> Shape {
    static KEPT: Mutex<BTreeMap<String, Shape>> = Mutex::new(BTreeMap::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    *kept.entry(shape.to_string()).or_insert_with(|| Shape(Box::leak(Box::new(shape))))
}

/// The shape of a table's definitions with the columns of `schema`, whose references all lead into its own `$defs`.
pub fn shape(table: Table, schema: &Value) -> Shape {
    let mut own = Simplifier { parts: &schema["$defs"], inside: Vec::new(), room: MOST_SHAPES }.shape(schema);
    let mut whole = DEFINITIONS[table.type_name()].clone();
    if table.is_own() {
        let (name, rest): (Vec<_>, _) = members(&whole["properties"]).partition(|(key, _)| *key == "name");
        let rest = rest.into_iter().filter(|(key, _)| own["properties"].get(key).is_none());
        let keys = name.into_iter().chain(members(&own["properties"])).chain(rest);
        whole["properties"] = keys.map(|(key, shape)| (key.clone(), shape.clone())).collect();
        (whole["required"], whole["description"]) = (own["required"].take(), own["description"].take());
    } else {
        let ours = &whole["properties"]["extra"][KEYWORD];
        own[KEYWORD] = json!({ "id": ours["id"], "label": ours["label"], "order": LATE - 1 });
        whole["properties"]["extra"] = own;
    }
    kept(whole)
}
