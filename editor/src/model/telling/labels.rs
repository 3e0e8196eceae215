//! What keys, words and tables are called on screen. The names come from the schema's annotations.

use halfgrid_schemas::Table;
use halfgrid_schemas::schema::{Kind, Shape};
use serde_json::Value;

use super::teller::{Teller, capitalised};

/// For a key or word that the schema has no label for.
fn humanised(word: &str) -> String {
    capitalised(&word.replace('_', " "))
}

pub fn key(key: &str, shape: Shape) -> String {
    shape.annotation().label.map_or_else(|| humanised(key), String::from)
}

pub fn word(shape: Shape, word: &str) -> String {
    shape.word_label(word).map_or_else(|| humanised(word), String::from)
}

/// A word of the type of this name, such as `Status`.
pub fn word_of(type_name: &str, of: impl ToString) -> String {
    let of = of.to_string();
    Shape::named(type_name).map_or_else(|| humanised(&of), |shape| word(shape, &of))
}

/// One definition of a table, in lower case.
pub fn noun(table: Table) -> &'static str {
    match table {
        Table::Encounters => "fight",
        Table::Souls => "soul skill",
        Table::Commands => "game command",
        _ => table.noun(),
    }
}

pub fn table(table: Table) -> String {
    capitalised(&format!("{}s", noun(table)))
}

/// What a table is for, in its schema's first sentence.
pub fn purpose(table: Table) -> String {
    Shape::of(table).description().replace('`', "")
}

/// The tables that a value names a definition of. `own` is the table of the definition that it is in.
pub fn referred_tables(shape: Shape, own: Option<Table>) -> Vec<Table> {
    match (shape.type_name(), shape.kind()) {
        (Some("ParentId"), _) => Vec::from_iter(own),
        (Some("StatId"), _) => vec![Table::Attributes],
        (_, Kind::Reference(Table::Units)) => vec![Table::Units, Table::Characters],
        (_, Kind::Reference(table)) => vec![table],
        _ => Vec::new(),
    }
}

impl Teller<'_> {
    /// A value on one line, with names in place of ids.
    pub fn value(self, shape: Shape, value: &Value) -> String {
        let narrowed = shape.narrowed(value);
        let part =
            |step: &str, inner: &Value| shape.child(value, step).map_or(inner.to_string(), |it| self.value(it, inner));
        match value {
            Value::Null => String::new(),
            Value::Bool(is_on) => if *is_on { "yes" } else { "no" }.into(),
            Value::Number(number) => number.to_string(),
            Value::String(text) => match (shape.word_label(text), referred_tables(narrowed, None).first()) {
                (Some(label), _) => label.into(),
                (None, Some(&table)) => self.name(table, text).into(),
                (None, None) => text.clone(),
            },
            Value::Array(items) => Vec::from_iter(items.iter().map(|item| part("0", item))).join(", "),
            Value::Object(keys) => {
                let member = |(step, inner): (&String, &Value)| match step.as_str() {
                    "do" => narrowed.annotation().label.unwrap_or_default().to_owned(),
                    _ => format!("{} {}", self.step_label(shape, value, step), part(step, inner)),
                };
                Vec::from_iter(keys.iter().map(member)).join(", ")
            }
        }
    }

    /// What one key or item of `value` is called.
    pub fn step_label(self, shape: Shape, value: &Value, step: &str) -> String {
        match (shape.narrowed(value).kind(), step.parse::<usize>()) {
            (Kind::Dict { key, .. }, _) => self.value(key, &step.into()),
            (Kind::List(_), Ok(index)) => match value[index]["unit"].as_str() {
                Some(unit) => self.name(Table::Units, unit).into(),
                None => format!("no. {}", index + 1),
            },
            _ => shape.child(value, step).map_or_else(|| humanised(step), |child| key(step, child)),
        }
    }

    /// What each step of a path into `value` is called.
    pub fn path(self, mut shape: Shape, mut value: &Value, path: &[String]) -> Vec<String> {
        let mut labels = Vec::new();
        for step in path {
            labels.push(self.step_label(shape, value, step));
            let Some(child) = shape.child(value, step) else { break };
            value = step.parse::<usize>().ok().and_then(|index| value.get(index)).unwrap_or(&value[step]);
            shape = child;
        }
        labels
    }
}
