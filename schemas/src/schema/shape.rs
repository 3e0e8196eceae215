//! Reads the schemas back, for forms, completion and messages.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::forms::{Annotation, KEYWORD};
use super::{DEFINITIONS, elements, members, referred_name};
use crate::{Size, Table, content};

/// In a project's own schema, it names the table of which a string is an id.
pub const REFERENCE: &str = "x-reference";
/// It marks a record that may have other keys too.
pub(super) const OPEN: &str = "x-open";

/// What the schema says of one value.
#[derive(Clone, Copy, Debug)]
pub struct Shape(pub(super) &'static Value);

/// What kind of value a [`Shape`] is.
#[derive(Clone, Debug)]
pub enum Kind {
    Record(Vec<Field>),
    Dict {
        key: Shape,
        value: Shape,
    },
    List(Shape),
    /// One of several shapes, each with a label.
    Choice(Vec<(&'static str, Shape)>),
    Words(Vec<&'static str>),
    Number {
        whole: bool,
        min: f64,
        max: f64,
    },
    Reference(Table),
    Text,
    Switch,
    /// Any JSON.
    Anything,
}

/// A key of a record.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub key: &'static str,
    pub shape: Shape,
    pub required: bool,
}

impl Shape {
    /// The shape of a type by its name in `$defs`.
    pub fn named(name: &str) -> Option<Self> {
        DEFINITIONS.get(name).map(Self)
    }

    /// The shape of a table's definitions, without the columns that a project declares.
    pub fn of(table: Table) -> Self {
        Self(&DEFINITIONS[table.type_name()])
    }

    /// The name of its type, such as `Color` or `Formula`, if it has one.
    pub fn type_name(self) -> Option<&'static str> {
        referred_name(self.0)
    }

    fn target(self) -> &'static Value {
        self.type_name().map_or(self.0, |name| &DEFINITIONS[name])
    }

    /// What the key is for, and for a set of words what each means.
    pub fn description(self) -> String {
        let own = self.0["description"].as_str();
        let shared = self.target()["description"].as_str().unwrap_or("");
        match (own, shared.split_once("\n`")) {
            (Some(own), Some((_, words))) if self.type_name().is_some() => format!("{own}\n`{words}"),
            _ => own.unwrap_or(shared).to_owned(),
        }
    }

    /// How a form shows it.
    pub fn annotation(self) -> Annotation {
        Annotation::of(self.0)
    }

    fn of_word(self, word: &str, what: &str) -> Option<&'static str> {
        let in_variants =
            || elements(&self.target()["allOf"]).iter().find_map(|it| Self(&it["then"]).of_word(word, what));
        self.target()[KEYWORD]["words"][word][what].as_str().or_else(in_variants)
    }

    /// What a form calls one of its words.
    pub fn word_label(self, word: &str) -> Option<&'static str> {
        self.of_word(word, "label")
    }

    /// What translations know one of its words by, such as `Status-stun`.
    pub fn word_id(self, word: &str) -> Option<&'static str> {
        self.of_word(word, "id")
    }

    /// The value that an absent key has.
    pub fn default(self) -> Option<&'static Value> {
        self.0.get("default")
    }

    /// Whether it is a number of percent, so that 15 means 15%.
    pub fn is_percent(self) -> bool {
        self.0["x-unit"] == "percent"
    }

    /// The number of items, for a list that must have exactly so many.
    pub fn fixed_length(self) -> Option<u64> {
        self.target()["minItems"].as_u64().filter(|&fewest| self.target()["maxItems"] == fewest)
    }

    pub fn kind(self) -> Kind {
        let schema = self.target();
        let own = || schema[REFERENCE].as_str().and_then(Table::named);
        if let Some(table) = self.type_name().map_or_else(own, content::table_referred_to_by) {
            return Kind::Reference(table);
        }
        if let Some(branches) = schema.get("allOf") {
            return Kind::Choice(
                elements(branches).iter().map(|branch| (label(branch), Self(&branch["then"]))).collect(),
            );
        }
        if let Some(words) = schema.get("enum").map(elements).or(schema.get("const").map(std::slice::from_ref)) {
            let usual = if self.type_name() == Some("Size") { Size::ALL.len() } else { words.len() };
            return Kind::Words(words[..usual].iter().filter_map(Value::as_str).collect());
        }
        let bound = |key: &str| schema[key].as_f64().unwrap_or(0.0);
        match schema["type"].as_str() {
            Some("object") if schema.get("properties").is_some() => {
                let required = |key: &str| elements(&schema["required"]).iter().any(|required| required == key);
                let field =
                    |(key, shape): (&'static String, _)| Field { key, shape: Self(shape), required: required(key) };
                Kind::Record(members(&schema["properties"]).map(field).collect())
            }
            Some("object") => {
                Kind::Dict { key: Self(&schema["propertyNames"]), value: Self(&schema["additionalProperties"]) }
            }
            Some("array") => Kind::List(Self(&schema["items"])),
            Some(kind @ ("integer" | "number")) => {
                Kind::Number { whole: kind == "integer", min: bound("minimum"), max: bound("maximum") }
            }
            Some("string") => Kind::Text,
            Some("boolean") => Kind::Switch,
            _ => Kind::Anything,
        }
    }

    /// For a choice, the position of the variant that `value` is.
    pub fn variant_of(self, value: &Value) -> Option<usize> {
        elements(&self.target()["allOf"]).iter().position(|branch| {
            let guard = &branch["if"];
            let is_type = match guard["type"].as_str() {
                Some("object") => value.is_object(),
                Some("array") => value.is_array(),
                Some("string") => value.is_string(),
                Some("boolean") => value.is_boolean(),
                _ => value.is_number(),
            };
            is_type
                && guard["required"][0].as_str().is_none_or(|key| value.get(key).is_some())
                && guard.pointer("/properties/do/const").is_none_or(|tag| value["do"] == *tag)
        })
    }

    /// The variant that `value` is, or the shape itself if it is no choice or `value` is none of them.
    pub fn narrowed(self, value: &Value) -> Self {
        self.variant_of(value).map_or(self, |index| Self(&self.target()["allOf"][index]["then"]))
    }

    /// The keys that an object of this shape can have; for an undecided choice, those of every variant.
    pub fn fields(self) -> Vec<Field> {
        match self.kind() {
            Kind::Record(fields) => fields,
            Kind::Choice(variants) => {
                let mut seen = BTreeSet::new();
                let all = variants.iter().flat_map(|(_, variant)| variant.fields());
                all.filter(|field| seen.insert(field.key)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The shape of a member or element of `value`.
    pub fn child(self, value: &Value, key: &str) -> Option<Self> {
        let shape = self.narrowed(value);
        match shape.kind() {
            Kind::Dict { value, .. } => Some(value),
            Kind::List(item) => Some(item),
            Kind::Choice(_) if key == "do" => shape.target().pointer("/properties/do").map(Self),
            _ => {
                let field = shape.fields().iter().find(|field| field.key == key).map(|field| field.shape);
                field.or((shape.0[OPEN] == true).then_some(Self(&Value::Null)))
            }
        }
    }

    /// The shape at the end of a path of keys and indices into `value`.
    pub fn at<S: AsRef<str>>(self, value: &Value, path: &[S]) -> Option<Self> {
        let Some((first, rest)) = path.split_first() else { return Some(self) };
        let key = first.as_ref();
        let inner = value.get(key).or_else(|| value.get(key.parse::<usize>().ok()?)).unwrap_or(&Value::Null);
        self.child(value, key)?.at(inner, rest)
    }

    /// The keys of a record of which it has exactly one.
    pub fn alternatives(self) -> Vec<&'static str> {
        self.target()["oneOf"].as_array().into_iter().flatten().filter_map(|it| it["required"][0].as_str()).collect()
    }

    /// The least value of this shape. `pick` supplies the id for a reference.
    pub fn skeleton(self, pick: &dyn Fn(Table) -> String) -> Value {
        let schema = self.target();
        if let Some(start) = self
            .0
            .pointer("/examples/0")
            .or(self.default().filter(|value| !value.is_object() && schema["minItems"] != 1))
        {
            return start.clone();
        }
        match self.kind() {
            Kind::Record(fields) => {
                let wanted = |field: &&Field| field.required || self.alternatives().first() == Some(&field.key);
                fields.iter().filter(wanted).map(|field| (field.key, field.shape.skeleton(pick))).collect()
            }
            Kind::List(item) => (0..schema["minItems"].as_u64().unwrap_or(0)).map(|_| item.skeleton(pick)).collect(),
            Kind::Choice(variants) => variants[0].1.skeleton(pick),
            Kind::Words(words) => words[0].into(),
            Kind::Number { min, max, .. } => (1_f64.clamp(min, max) as i64).into(),
            Kind::Reference(table) => pick(table).into(),
            Kind::Text => match self.type_name() {
                Some("Color") => "#8899AA",
                Some("Formula") => "[%atk%]",
                Some("DamageExpression") => "dmg:[%atk%]",
                Some("ScriptCondition") => "[%turn%][>]1",
                Some("Id" | "ParentId" | "StatId" | "Language") => "new",
                _ => "",
            }
            .into(),
            Kind::Switch => true.into(),
            Kind::Dict { .. } | Kind::Anything => json!({}),
        }
    }
}

fn label(branch: &'static Value) -> &'static str {
    let guard = &branch["if"];
    let named = guard.pointer("/properties/do/const").or(guard.pointer("/required/0")).and_then(Value::as_str);
    named.unwrap_or_else(|| match (guard["type"].as_str(), Shape(&branch["then"]).kind()) {
        (_, Kind::Words(_)) => "word",
        _ if referred_name(&branch["then"]) == Some("Formula") => "formula",
        (Some("string"), _) => "text",
        (Some("array"), _) => "list",
        (Some("object"), _) => "by key",
        (Some("boolean"), _) => "on or off",
        _ => "number",
    })
}
