//! Names, descriptions and own columns of text, which are written as one string or as one for each language.

use halfgrid_schemas::Table;
use halfgrid_schemas::schema::Shape;
use serde_json::{Map, Value, json};

use crate::diagnostic::pointer::join_pointer;

/// Those that every definition may have.
pub const KEYS: [&str; 2] = ["name", "description"];
/// The key that says which words each translation was made from. It names a text by its path, with dots between the steps.
pub const RECORD: &str = "translated_from";

fn may_hold_text(table: Table, key: &str) -> bool {
    table.is_own() || key == "extra" || KEYS.contains(&key)
}

/// The path of each text that a definition or a patch writes. `shape` is that of its table.
pub fn paths(table: Table, shape: Shape, value: &Value) -> Vec<Vec<String>> {
    fn walk(shape: Option<Shape>, value: &Value, path: Vec<String>, found: &mut Vec<Vec<String>>) {
        let Some(shape) = shape else { return };
        if shape.type_name() == Some("Text") {
            return found.push(path);
        }
        let items = value.as_array().into_iter().flatten().enumerate().map(|(at, it)| (at.to_string(), it));
        for (step, inner) in items.chain(value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it))) {
            walk(shape.child(value, &step), inner, [&path[..], &[step]].concat(), found);
        }
    }
    let mut found = Vec::new();
    for (key, inner) in value.as_object().into_iter().flatten().filter(|(key, _)| may_hold_text(table, key)) {
        walk(shape.child(value, key), inner, vec![key.clone()], &mut found);
    }
    found
}

/// How many steps of a path lead to a text, if it is that of a text or of one of its languages.
pub fn depth(table: Table, shape: Shape, path: &[String]) -> Option<usize> {
    let is_text = |&depth: &usize| shape.at(&Value::Null, &path[..depth]).and_then(Shape::type_name) == Some("Text");
    path.first().filter(|key| may_hold_text(table, key))?;
    [path.len(), path.len() - 1].into_iter().find(is_text)
}

/// `null` if there is nothing.
pub fn at<'a>(value: &'a Value, path: &[impl AsRef<str>]) -> &'a Value {
    value.pointer(&join_pointer(path)).unwrap_or(&Value::Null)
}

/// The place for a value, with the objects on the way to it made.
pub fn place<'a>(value: &'a mut Value, path: &[String]) -> &'a mut Value {
    path.iter().fold(value, |holder, step| match step.parse::<usize>().ok().filter(|at| holder.get(at).is_some()) {
        Some(at) => &mut holder[at],
        None => {
            if !holder.is_object() {
                *holder = json!({});
            }
            &mut holder[step]
        }
    })
}

/// A text by its languages. A plain string is in `source`.
pub fn spread(text: &Value, source: &str) -> Map<String, Value> {
    match text {
        Value::Object(texts) => texts.clone(),
        Value::String(_) => Map::from_iter([(source.to_owned(), text.clone())]),
        _ => Map::new(),
    }
}

/// The words that the text at `path` is translated from. For a spoken line they are its `line`.
pub fn source_words<'a>(
    table: Table,
    definition: &'a Value,
    path: &[impl AsRef<str>],
    source: &str,
) -> Option<&'a str> {
    let is_spoken = table == Table::Translations && path.first().is_some_and(|it| it.as_ref() == "text");
    let text = if is_spoken { &definition["line"] } else { at(definition, path) };
    text.as_str().or(text[source].as_str())
}

/// A text with a patch on it. Languages that are added to a plain string leave that as the source language's.
pub fn patched(text: &Value, patch: &Value, source: &str) -> Value {
    let mut text = if patch.is_object() { spread(text, source).into() } else { Value::Null };
    json_patch::merge(&mut text, patch);
    text
}
