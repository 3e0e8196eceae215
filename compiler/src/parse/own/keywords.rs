//! Where a JSON Schema holds others, and how one is compiled.

use halfgrid_schemas::schema::own::TEXT_KEYWORD;
use jsonschema::json::{JsonText, JsonTextNode};
use jsonschema::{Draft, PatternOptions, ValidationError, Validator};
use serde_json::{Value, json};

use crate::diagnostic::pointer::join_pointer;

pub const WITH_ONE: &str =
    "additionalProperties items contains propertyNames not if then else unevaluatedItems unevaluatedProperties";
pub const WITH_MANY: &str =
    "allOf anyOf oneOf prefixItems properties patternProperties dependentSchemas $defs definitions";
const MOST_PATTERN_BYTES: usize = 1 << 20;

/// A schema inside another.
pub struct Inner<'a> {
    pub keyword: &'a str,
    /// Its key or position, under a keyword that has many.
    pub name: Option<String>,
    pub schema: &'a Value,
}

impl Inner<'_> {
    pub fn pointer(&self) -> String {
        join_pointer(&Vec::from_iter([self.keyword].into_iter().chain(self.name.as_deref())))
    }
}

pub fn inner(schema: &Value) -> Vec<Inner<'_>> {
    let mut found = Vec::new();
    for (keyword, value) in schema.as_object().into_iter().flatten() {
        if WITH_ONE.split(' ').any(|it| it == keyword) {
            found.push(Inner { keyword, name: None, schema: value });
        } else if WITH_MANY.split(' ').any(|it| it == keyword) {
            let listed = value.as_array().into_iter().flatten().enumerate().map(|(at, it)| (at.to_string(), it));
            let named = value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
            found.extend(listed.chain(named).map(|(name, schema)| Inner { keyword, name: Some(name), schema }));
        }
    }
    found
}

/// A schema and all that it holds, each with its pointer.
pub fn all(schema: &Value) -> Vec<(String, &Value)> {
    let (mut found, mut next) = (vec![(String::new(), schema)], 0);
    while let Some((pointer, schema)) = found.get(next).cloned() {
        found.extend(inner(schema).into_iter().map(|it| (pointer.clone() + &it.pointer(), it.schema)));
        next += 1;
    }
    found
}

/// Changes a schema and all that it holds, from the innermost out.
pub fn rewrite(schema: &mut Value, mut change: impl FnMut(&mut Value)) {
    let pointers = Vec::from_iter(all(schema).into_iter().filter(|(_, it)| it.is_object()).map(|(pointer, _)| pointer));
    pointers.iter().rev().for_each(|pointer| schema.pointer_mut(pointer).into_iter().for_each(&mut change));
}

/// Lets a text be one string for each language, each of which is held to what the schema says of the string.
pub fn allow_translations(schema: &mut Value) {
    if schema[TEXT_KEYWORD] == true {
        let mut string = schema.take();
        string["type"] = string.get("type").cloned().unwrap_or("string".into());
        let by_language = json!({ "type": "object", "propertyNames": { "pattern": "^[A-Za-z0-9_-]+$" }, "additionalProperties": string });
        *schema = json!({ "if": { "type": "object" }, "then": by_language, "else": string });
    }
}

/// Shows `look` JSON that halfgrid has written, without making values of it. `None` if it is nested too deep for that.
pub fn in_text<T>(json: &str, look: impl FnOnce(JsonTextNode) -> T) -> Option<T> {
    JsonText::parse(json.as_bytes()).ok().map(|document| look(document.root()))
}

/// Patterns are matched without backtracking, in time that grows only with the text.
pub fn compile(mut schema: Value) -> Result<Validator<JsonText>, ValidationError<'static>> {
    rewrite(&mut schema, allow_translations);
    let patterns = PatternOptions::regex().size_limit(MOST_PATTERN_BYTES);
    jsonschema::options_for::<JsonText>()
        .with_draft(Draft::Draft202012)
        .offline()
        .with_pattern_options(patterns)
        .build(&schema)
}
