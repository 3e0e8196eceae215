//! Reading a cell, and writing to many at once.

use std::collections::BTreeMap;

use halfgrid_compiler::json::join_pointer;
use halfgrid_compiler::{Definition, Key, texts};
use halfgrid_schemas::Table;
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_words::hangul::folded;
use halfgrid_words::say;
use serde_json::{Value, json};

use super::layout::{Column, Row, Sheet};
use crate::model::editing::edit::{Assignment, Edit};
use crate::model::editing::new_definition::{Order, Start};
use crate::model::editing::number::{self, Limits};
use crate::model::editing::translated;
use crate::model::wording::{Teller, labels};

/// What a cell shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shown {
    pub text: String,
    /// For sorting.
    pub number: Option<f64>,
    pub is_default: bool,
    /// Whether it is a translation that nobody has written.
    pub is_missing: bool,
    /// Whether it is a translation of words that have changed since.
    pub is_stale: bool,
}

/// Text for a cell, as it was typed or pasted.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub row: usize,
    pub column: usize,
    pub text: String,
}

fn path_of(row: &Row, column: &Column) -> Vec<String> {
    [&row.path[..], &column.path[..]].concat()
}

fn whole(teller: Teller, key: &Key) -> Value {
    teller.workspace.definition(key.table, &key.id).map(Definition::value).unwrap_or_default()
}

/// The id of the definition that has this id or name.
fn find(teller: Teller, tables: &[Table], text: &str) -> Result<Value, String> {
    let workspace = teller.workspace;
    let all = || tables.iter().flat_map(|&table| workspace.definitions(table));
    let languages = || workspace.languages().chain([teller.language]);
    let named =
        Vec::from_iter(all().filter(|it| languages().any(|language| folded(it.name(language)) == folded(text))));
    let noun = tables.first().map_or("", |&table| labels::noun(table));
    match (all().find(|it| *it.key.id == *text), &named[..]) {
        (Some(it), _) | (None, &[it]) => Ok((*it.key.id).into()),
        (None, []) => Err(say!("no-noun-is-called-text", noun, text)),
        (None, _) => Err(say!("more-than-one-noun", noun, text)),
    }
}

fn read(teller: Teller, table: Table, shape: Shape, text: &str, now: Option<&Value>) -> Result<Value, String> {
    let tables = labels::referred_tables(shape, Some(table));
    match shape.kind() {
        _ if !tables.is_empty() => find(teller, &tables, text),
        Kind::Number { whole, min, max } => {
            let text =
                if shape.is_percent() && !text.starts_with(['+', '-']) { text.trim_end_matches('%') } else { text };
            let limits = Limits { is_whole: whole, least: min, most: max };
            limits.read_from(text, now.and_then(Value::as_f64)).map(number::to_value)
        }
        Kind::Switch => {
            let is_one_of = |words: [&str; 5]| words.contains(&&*text.to_lowercase());
            let is_on = is_one_of([say!("yes"), "yes", "true", "1", "on"]);
            let is_off = is_one_of([say!("no"), "no", "false", "0", "off"]);
            if is_on || is_off { Ok(is_on.into()) } else { Err(say!("text-is-neither-yes-nor", text)) }
        }
        Kind::Words(words) => {
            let is_it = |word: &&&str| {
                word.eq_ignore_ascii_case(text) || labels::word(shape, word).to_lowercase() == text.to_lowercase()
            };
            let offered = || Vec::from_iter(words.iter().map(|word| labels::word(shape, word))).join("; ");
            words
                .iter()
                .find(is_it)
                .map(|word| (*word).into())
                .ok_or_else(|| say!("text-is-none-of-words", text, words = offered()))
        }
        Kind::List(item) => text.split(',').map(|part| read(teller, table, item, part.trim(), None)).collect(),
        _ => Ok(text.into()),
    }
}

fn shown(teller: Teller, whole: &Value, row: &Row, column: &Column) -> Shown {
    let written = whole.pointer(&join_pointer(&path_of(row, column)));
    let Some(language) = &column.language else {
        let value = written.or(column.shape.default()).unwrap_or(&Value::Null);
        let text = match value {
            // A size's label has a comma in it, which would part it in a list.
            Value::Array(items) if column.path == ["sizes"] => {
                Vec::from_iter(items.iter().filter_map(Value::as_str)).join(", ")
            }
            _ => teller.value(column.shape, value),
        };
        return Shown { text, number: value.as_f64(), is_default: written.is_none(), ..Shown::default() };
    };
    let first = translated::first_language(teller.workspace);
    let text = match &row.line {
        Some((line, _)) if language == first => Some(line.as_str()),
        _ => written.and_then(|it| translated::get(it, language, first)),
    };
    let is_missing = text.is_none() && (written.is_some() || row.line.is_some());
    let path = path_of(row, column);
    let made_from = whole[texts::RECORD][path.join(".")][language].as_str();
    let is_stale = text.is_some()
        && made_from.is_some_and(|it| Some(it) != texts::source_words(row.key.table, whole, &path, first));
    Shown { text: text.unwrap_or_default().into(), is_missing, is_stale, ..Shown::default() }
}

impl Sheet {
    /// One for each column.
    pub fn cells(&self, teller: Teller, row: usize) -> Vec<Shown> {
        let Some(row) = self.rows.get(row) else { return Vec::new() };
        let whole = whole(teller, &row.key);
        self.columns.iter().map(|column| shown(teller, &whole, row, column)).collect()
    }

    /// The one edit that puts all of `entries` in, or why one of them can't go in. `name` is what Undo calls it.
    pub fn write(&self, teller: Teller, name: &str, entries: &[Entry]) -> Result<Edit, String> {
        let first = translated::first_language(teller.workspace);
        let mut values = BTreeMap::<(Key, Vec<String>), Option<Value>>::new();
        let mut orders = BTreeMap::new();
        for entry in entries {
            let Some((row, column)) = self.rows.get(entry.row).zip(self.columns.get(entry.column)) else { continue };
            let (whole, path, text) = (whole(teller, &row.key), path_of(row, column), entry.text.trim());
            // What is pasted over itself changes nothing, and so a default stays a default.
            if shown(teller, &whole, row, column).text == text {
                continue;
            }
            let refusal = |why: String| {
                say!("nothing-was-changed-row-column", row = row.title(teller), column = column.label, why)
            };
            let place = (row.key.clone(), path.clone());
            let now = values.get(&place).map_or(whole.pointer(&join_pointer(&path)), Option::as_ref);
            let new = match (&column.language, &row.line) {
                (Some(language), Some(_)) if language == first => {
                    return Err(refusal(say!("line-is-changed-where").into()));
                }
                (Some(language), Some(_)) => translated::with(now.or(Some(&json!({}))), language, first, text),
                (Some(language), None) => translated::with(now, language, first, text),
                (None, _) if text.is_empty() => None,
                (None, _) => Some(
                    read(teller, row.key.table, column.shape, text, now.or(column.shape.default())).map_err(refusal)?,
                ),
            };
            if let Some((line, _)) = row.line.as_ref().filter(|_| whole.is_null()) {
                orders.insert(
                    &row.key,
                    Order { key: row.key.clone(), names: Vec::new(), start: Start::Value(json!({ "line": line })) },
                );
            }
            values.insert(place, new);
        }
        let assignments = values.into_iter().map(|((key, path), value)| Assignment { key, path, value }).collect();
        let edit = Edit::SetMany(name.into(), assignments);
        Ok(if orders.is_empty() { edit } else { Edit::With(orders.into_values().collect(), Box::new(edit)) })
    }
}
