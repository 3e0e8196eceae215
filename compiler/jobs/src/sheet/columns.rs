//! Which key of a definition each column stands for.

use std::collections::BTreeMap;

use halfgrid_compiler::{is_slip, json, nearest};
use halfgrid_schemas::content::nfc;
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Stat, Table};
use serde_json::{Map, Value, json};

/// The value of each column of one row.
pub type Flat = BTreeMap<String, Value>;

/// A list, an empty object, `null` and all of `extra` are JSON text.
pub fn flatten(shape: Shape, definition: &Value) -> Flat {
    fn walk(column: String, value: &Value, shape: Option<Shape>, flat: &mut Flat) {
        // A sheet of names has the texts of a list by their positions.
        let is_by_position = value.as_object().is_some_and(|it| it.keys().all(|key| key.parse::<usize>().is_ok()));
        let is_whole = shape.is_some_and(|it| {
            matches!(it.kind(), Kind::Anything) || matches!(it.kind(), Kind::List(_)) && !is_by_position
        });
        match value {
            Value::Object(keys) if !is_whole && (!keys.is_empty() || column.is_empty()) => {
                for (key, inner) in keys {
                    let column = if column.is_empty() { key.clone() } else { format!("{column}.{key}") };
                    walk(column, inner, shape.and_then(|it| it.child(value, key)), flat);
                }
            }
            Value::String(_) | Value::Number(_) | Value::Bool(_) if !is_whole => _ = flat.insert(column, value.clone()),
            _ => _ = flat.insert(column, value.to_string().into()),
        }
    }
    let mut flat = Flat::new();
    walk(String::new(), definition, Some(shape), &mut flat);
    flat
}

/// The key that a column stands for.
#[derive(Clone)]
pub struct Column {
    pub path: Vec<String>,
    pub shape: Shape,
    /// Whether 15% means 15 in it.
    pub is_percent: bool,
    /// Whether the last of `path` is a key of the user's own choosing, such as an attribute or a language.
    is_free: bool,
    /// How many steps of `path` lead to a text, if it is one or a language of one.
    pub text_depth: Option<usize>,
}

/// Why a title is no key.
pub enum NoKey {
    Misspelt {
        meant: String,
    },
    /// It is inside a key that has no such part.
    NoPart {
        of: String,
        parts: Vec<&'static str>,
    },
    /// It is nothing like a key, so it is somebody's notes.
    Notes,
}

/// Words that can only be meant for a key, by the key's name.
const LONG_FORMS: [(&str, &str); 6] =
    [("attack", "atk"), ("defence", "def"), ("defense", "def"), ("health", "hp"), ("mana", "mp"), ("critical", "crit")];

pub fn is_some_key(title: &str) -> bool {
    Table::ALL.iter().any(|&table| Column::new(Shape::of(table), title).is_ok())
}

fn no_key(path: &[String], shape: Shape, word: &str, rest: Option<&str>) -> NoKey {
    let keys = Vec::from_iter(shape.fields().iter().map(|field| field.key));
    // At the top a studio has columns of its own, and most short words are near some key.
    let is_meant = |key: &&str| {
        !path.is_empty()
            || is_slip(word, key)
            || word.len() > 4
                && word.len() == key.len()
                && word.bytes().zip(key.bytes()).filter(|(a, b)| a != b).count() == 1
    };
    let long_form = LONG_FORMS.iter().find(|(long, key)| *long == word && keys.contains(key)).map(|it| it.1);
    let meant = nearest(word, keys.iter().copied().filter(is_meant)).or(long_form);
    match meant {
        Some(key) => {
            NoKey::Misspelt { meant: Vec::from_iter(path.iter().map(|it| &**it).chain([key]).chain(rest)).join(".") }
        }
        None if path.is_empty() => NoKey::Notes,
        None => NoKey::NoPart { of: path.join("."), parts: keys },
    }
}

impl Column {
    /// A title may be in any letter case, and have spaces for `_`. A key that is declared in `extra` needs no `extra.` before it.
    pub fn new(shape: Shape, title: &str) -> Result<Self, NoKey> {
        let is_declared = |it: &Self| !it.is_inside_data();
        Self::inside(shape, title)
            .or_else(|why| Self::inside(shape, &format!("extra.{title}")).ok().filter(is_declared).ok_or(why))
    }

    fn inside(shape: Shape, title: &str) -> Result<Self, NoKey> {
        let mut column = Self { path: Vec::new(), shape, is_percent: false, is_free: false, text_depth: None };
        let mut rest = Some(title.trim());
        while let Some(text) = rest {
            let (first, after) = text.split_once('.').map_or((text, None), |(first, after)| (first, Some(after)));
            let word = first.trim().replace(' ', "_").to_lowercase();
            let field = column
                .shape
                .fields()
                .into_iter()
                .find(|field| field.key.replace(' ', "_").to_lowercase() == nfc(&word));
            let other = column.shape.child(&Value::Null, &word);
            if let Some(field) = field {
                column.path.push(field.key.into());
                column.shape = field.shape;
                column.is_percent = field.shape.is_percent();
                rest = after;
            } else if let (Kind::List(item), Ok(_), Some(_)) = (column.shape.kind(), word.parse::<usize>(), after) {
                column.path.push(word);
                (column.shape, rest) = (item, after);
            } else if let (Kind::Record(_), Some(anything)) = (column.shape.kind(), other) {
                column.shape = anything;
            } else if matches!(column.shape.kind(), Kind::Anything) {
                column.path.extend(text.split('.').map(|part| nfc(part.trim()).into_owned()));
                return Ok(Self { is_free: true, ..column });
            } else if let Kind::Dict { key, value } = column.shape.narrowed(&json!({})).kind() {
                // The keys of a dictionary may have dots in them.
                let stat = Stat::from_word(&text.to_lowercase()).filter(|_| key.type_name() == Some("StatId"));
                column.is_percent |= stat.is_some_and(Stat::is_percent);
                column.path.push(nfc(text).into());
                return Ok(Self { shape: value, is_free: true, ..column });
            } else {
                return Err(no_key(&column.path, column.shape, &word, after));
            }
            column.text_depth = (column.shape.type_name() == Some("Text")).then_some(column.path.len());
        }
        Ok(column)
    }

    /// Whether it is one value inside `extra`.
    pub fn is_inside_data(&self) -> bool {
        self.is_free && matches!(self.shape.kind(), Kind::Anything)
    }

    /// The path in one definition, which may spell a key of the user's own in another letter case.
    pub fn path_in(&self, definition: &Value) -> Vec<String> {
        let Some((title, holder)) = self.path.split_last().filter(|_| self.is_free) else { return self.path.clone() };
        let keys =
            definition.pointer(&json::join_pointer(holder)).and_then(Value::as_object).into_iter().flat_map(Map::keys);
        let written = keys.filter(|key| key.eq_ignore_ascii_case(title)).max_by_key(|key| *key == title).cloned();
        let is_shouted = !title.chars().any(char::is_lowercase);
        let key = written.unwrap_or_else(|| if is_shouted { title.to_lowercase() } else { title.clone() });
        [holder, &[key]].concat()
    }
}
