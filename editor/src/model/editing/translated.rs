//! A text for players, which is written as one string or as one for each language.

use halfgrid_compiler::Workspace;
use serde_json::{Map, Value};

/// The language of a text that is one string.
pub fn first_language(workspace: &Workspace) -> &str {
    workspace.source_language(None).unwrap_or("en")
}

pub fn get<'a>(text: &'a Value, language: &str, first: &str) -> Option<&'a str> {
    text.as_str().filter(|_| language == first).or(text[language].as_str())
}

/// The text with new words in one language. It stays one string while it can, and is `None` once it is empty.
pub fn with(text: Option<&Value>, language: &str, first: &str, words: &str) -> Option<Value> {
    let mut texts = match text {
        Some(Value::Object(texts)) => texts.clone(),
        Some(plain @ Value::String(_)) => Map::from_iter([(first.to_owned(), plain.clone())]),
        _ => Map::new(),
    };
    if words.is_empty() {
        texts.shift_remove(language);
    } else {
        texts.insert(language.into(), words.into());
    }
    match texts.get(first) {
        Some(only) if texts.len() == 1 && !text.is_some_and(Value::is_object) => Some(only.clone()),
        _ => (!texts.is_empty()).then(|| texts.into()),
    }
}
