//! What a column can hold, and the schema that says so.

use halfgrid_compiler::{Workspace, json};
use halfgrid_schemas::Table;
use halfgrid_schemas::schema::own::{COLOR_PATTERN, REFERENCE_KEYWORD, TEXT_KEYWORD};
use serde_json::{Value, json};

/// What a schema says of a column beside its kind.
pub(super) const NOTES: [&str; 2] = ["title", "description"];
/// What belongs to a group's own columns.
pub(super) const OF_GROUP: [&str; 3] = ["properties", "required", "additionalProperties"];

#[derive(Clone, Debug, Default, PartialEq)]
pub enum ColumnKind {
    #[default]
    Text,
    Translated,
    Number {
        is_whole: bool,
        least: Option<f64>,
        most: Option<f64>,
    },
    Switch,
    Choice(Vec<String>),
    Color,
    Reference(Table),
    List(Box<Self>),
    Group,
}

/// That of a group, or of a table's rows, with no columns yet.
pub fn empty_schema() -> Value {
    json!({ "type": "object", "properties": {}, "additionalProperties": false })
}

fn number(number: f64) -> Value {
    json::value(&Value::from(number).to_string()).unwrap_or_default()
}

pub fn is_color(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|it| it.len() == 6 && it.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

impl ColumnKind {
    pub fn schema(&self) -> Value {
        match self {
            Self::Text => json!({ "type": "string" }),
            Self::Translated => json!({ "type": "string", TEXT_KEYWORD: true }),
            Self::Number { is_whole, least, most } => {
                let bounds = [("minimum", least), ("maximum", most)]
                    .into_iter()
                    .filter_map(|(key, it)| Some((key, number((*it)?))));
                [("type", if *is_whole { "integer" } else { "number" }.into())].into_iter().chain(bounds).collect()
            }
            Self::Switch => json!({ "type": "boolean" }),
            Self::Choice(words) => json!({ "type": "string", "enum": words }),
            Self::Color => json!({ "type": "string", "pattern": COLOR_PATTERN }),
            Self::Reference(table) => json!({ "type": "string", REFERENCE_KEYWORD: table }),
            Self::List(item) => json!({ "type": "array", "items": item.schema() }),
            Self::Group => empty_schema(),
        }
    }

    /// `None` if the schema says anything that no kind does, which choosing a kind would lose.
    pub fn of(schema: &Value) -> Option<Self> {
        let (least, most) = (schema["minimum"].as_f64(), schema["maximum"].as_f64());
        let kind = match schema["type"].as_str() {
            Some("string") | None if schema["enum"].is_array() => {
                Self::Choice(serde_json::from_value(schema["enum"].clone()).ok()?)
            }
            Some("string") if schema[TEXT_KEYWORD] == true => Self::Translated,
            Some("string") if schema["pattern"] == COLOR_PATTERN => Self::Color,
            Some("string") => {
                schema[REFERENCE_KEYWORD].as_str().and_then(Table::named).map_or(Self::Text, Self::Reference)
            }
            Some(word @ ("integer" | "number")) => Self::Number { is_whole: word == "integer", least, most },
            Some("boolean") => Self::Switch,
            Some("array") => Self::List(Box::new(Self::of(&schema["items"])?)),
            Some("object") if schema["properties"].is_object() => Self::Group,
            _ => return None,
        };
        let written = kind.schema();
        let is_said = |(key, value): (&String, &Value)| match kind {
            _ if NOTES.contains(&&**key) => true,
            Self::List(_) if key == "items" => true,
            Self::Group if OF_GROUP.contains(&&**key) => true,
            _ => written[key] == *value,
        };
        schema.as_object()?.iter().all(is_said).then_some(kind)
    }

    /// Whether it has columns of its own.
    pub fn has_group(&self) -> bool {
        matches!(self, Self::Group) || matches!(self, Self::List(item) if item.has_group())
    }

    /// The value that means the same in a column of this kind, if one does.
    pub(super) fn convert(&self, workspace: &Workspace, value: &Value) -> Option<Value> {
        let only = |items: Vec<&Value>| if let [only] = items[..] { self.convert(workspace, only) } else { None };
        let text = value.as_str().map_or_else(|| value.to_string(), |it| it.trim().into());
        match (self, value) {
            (Self::List(item), Value::Array(items)) => items.iter().map(|it| item.convert(workspace, it)).collect(),
            (Self::List(item), Value::String(text)) => {
                text.split(',').map(|it| item.convert(workspace, &it.trim().into())).collect()
            }
            (Self::List(item), _) => Some(json!([item.convert(workspace, value)?])),
            (Self::Text | Self::Translated, Value::Array(items)) if items.iter().all(Value::is_string) => {
                Some(Vec::from_iter(items.iter().filter_map(Value::as_str)).join(", ").into())
            }
            (_, Value::Array(items)) => only(items.iter().collect()),
            (Self::Group | Self::Translated, Value::Object(_)) | (Self::Text | Self::Translated, Value::String(_)) => {
                Some(value.clone())
            }
            (_, Value::Object(texts)) => only(texts.values().collect()),
            (Self::Group, _) | (_, Value::Null) => None,
            (Self::Text | Self::Translated, _) => Some(text.into()),
            (Self::Number { is_whole, least, most }, _) => {
                let fits = |it: &f64| {
                    (!is_whole || it.fract() == 0.0)
                        && least.is_none_or(|least| *it >= least)
                        && most.is_none_or(|most| *it <= most)
                };
                text.parse().ok().filter(|it: &f64| it.is_finite()).filter(fits).map(number)
            }
            (Self::Switch, _) => match &*text.to_lowercase() {
                "true" | "yes" | "1" => Some(true.into()),
                "false" | "no" | "0" => Some(false.into()),
                _ => None,
            },
            (Self::Choice(words), _) => words
                .iter()
                .find(|it| **it == text)
                .or(words.iter().find(|it| it.eq_ignore_ascii_case(&text)))
                .map(|it| (**it).into()),
            (Self::Color, _) => is_color(&text).then(|| text.into()),
            (Self::Reference(table), _) => workspace.definition(*table, &text).map(|it| (*it.key.id).into()),
        }
    }
}

impl std::fmt::Display for ColumnKind {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Text => write!(f, "text"),
            Self::Translated => write!(f, "translated text"),
            Self::Number { is_whole, .. } => write!(f, "{}numbers", if *is_whole { "whole " } else { "" }),
            Self::Switch => write!(f, "true or false"),
            Self::Choice(words) => write!(f, "one of {}", words.join(", ")),
            Self::Color => write!(f, "colours"),
            Self::Reference(table) => write!(f, "ids of {table}"),
            Self::List(item) => write!(f, "a list of {item}"),
            Self::Group => write!(f, "groups"),
        }
    }
}
