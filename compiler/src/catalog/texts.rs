//! Names and descriptions, which are written as one string or as one for each language.

use serde_json::{Map, Value};

pub const KEYS: [&str; 2] = ["name", "description"];
/// The key that says which words each translation was made from.
pub const RECORD: &str = "translated_from";

/// A text by its languages. A plain string is in `source`.
pub fn spread(text: &Value, source: &str) -> Map<String, Value> {
    match text {
        Value::Object(texts) => texts.clone(),
        Value::String(_) => Map::from_iter([(source.to_owned(), text.clone())]),
        _ => Map::new(),
    }
}

/// The words that a definition's `name`, `description` or `text` is translated from.
pub fn source_words<'a>(definition: &'a Value, key: &str, source: &str) -> Option<&'a str> {
    let text = &definition[if key == "text" { "line" } else { key }];
    text.as_str().or(text[source].as_str())
}

/// A text with a patch on it. Languages that are added to a plain string leave that as the source language's.
pub fn patched(text: &Value, patch: &Value, source: &str) -> Value {
    let mut text = if patch.is_object() { spread(text, source).into() } else { Value::Null };
    json_patch::merge(&mut text, patch);
    text
}
