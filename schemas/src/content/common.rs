//! The keys that every definition may have, and the small types that many share.

use std::{borrow::Cow, collections::BTreeMap, convert::identity};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::Id;
use crate::Code;

record! {
    /// What every definition may have.
    Common {
        /// The name that players see: a string, or one for each language.
        name: Option<Text>,
        /// A description for players: a string, or one for each language.
        description: Option<Text>,
        /// Free words that ranges, formations, scripts and the host game can ask for.
        tags: Vec<Id>,
        /// Another id of this table. This definition's keys are merged over that one's, and `null` removes a key.
        extends: Option<ParentId>,
        /// The ids that it had before, which saves, sheets and mods may still say. `rename` adds to them.
        #[schemars(length(max = 1000))]
        former_ids: Vec<Id>,
        /// For `name`, `description` or `text`: the words that each language was translated from. The tools write it.
        translated_from: Dict<Id, Dict<Language, String>>,
        /// Design rules and warnings that are waived for this definition, each with the reason.
        allow: Waivers,
        /// Any JSON. It is carried into the pack untouched, for the host game.
        extra: Option<serde_json::Value>,
    }
}

record! {
    /// A table of the project's own. With the id of a built-in table, the keys that its definitions have in `extra`.
    TableSchema requires ["schema"] {
        /// A JSON Schema 2020-12 of one row. `x-reference` makes a string an id of a table, and `x-text` a text to translate.
        schema: serde_json::Value,
    }
}

string_type! {
    /// Another id of the same table.
    ParentId, |text: String| super::nfc(&text).into_owned(), { "minLength": 1 }
}

string_type! {
    /// A colour as `#RRGGBB`.
    Color, identity, { "pattern": "^#[0-9a-fA-F]{6}$" }
}

impl Color {
    /// The red, green and blue bytes.
    pub fn rgb(&self) -> [u8; 3] {
        let [_, red, green, blue] = u32::from_str_radix(self.trim_start_matches('#'), 16).unwrap_or(0).to_be_bytes();
        [red, green, blue]
    }
}

string_type! {
    /// A formula, such as `[%atk%]*1.5`.
    Formula, identity, {}
}

string_type! {
    /// A comparison of formulas, such as `[%this_hp_pct%][<]50`.
    ScriptCondition, identity, {}
}

string_type! {
    /// A damage expression, such as `type:2;dmg:[%atk%]*2;hit:1000`.
    DamageExpression, identity, {}
}

/// A number or a formula.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Amount {
    Number(f64),
    Formula(Formula),
}

/// Text for players: a string, or one for each language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Text {
    Plain(String),
    Translated(Dict<Language, String>),
}

string_type! {
    /// A language code, such as `en` or `ko`.
    Language, identity, { "pattern": "^[A-Za-z0-9_-]+$" }
}

/// A language's code and then each wider one: `ko-KR`, `ko`.
pub fn wider_languages(language: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(language), |code| Some(code.rsplit_once(['-', '_'])?.0))
}

impl Text {
    /// The text in `language` or a wider one, else in English, else in the first language.
    pub fn get(&self, language: &str) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::Translated(texts) => {
                let find = |language: &str| texts.get(&language.into());
                wider_languages(language)
                    .chain(["en"])
                    .find_map(find)
                    .or(texts.values().next())
                    .map_or("", String::as_str)
            }
        }
    }
}

/// Script text: a string or a list of lines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Lines {
    Text(String),
    List(Vec<String>),
}

impl Default for Lines {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

/// An object whose keys are of a known kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dict<K: Ord, V>(pub BTreeMap<K, V>);

impl<K: Ord, V> Default for Dict<K, V> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Ord, V> std::ops::Deref for Dict<K, V> {
    type Target = BTreeMap<K, V>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<K: Ord + JsonSchema, V: JsonSchema> JsonSchema for Dict<K, V> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Dict_{}_{}", K::schema_name(), V::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let key = generator.subschema_for::<K>();
        let value = generator.subschema_for::<V>();
        json_schema!({ "type": "object", "propertyNames": key, "additionalProperties": value })
    }
}

/// The reason for each waived code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Waivers(pub BTreeMap<Code, String>);

impl JsonSchema for Waivers {
    fn schema_name() -> Cow<'static, str> {
        "Waivers".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let codes: Vec<_> = Code::ALL.iter().filter(|code| code.can_be_lowered()).collect();
        json_schema!({
            "description": "The reason for each waived code. Only design rules and warnings can be waived.",
            "type": "object",
            "propertyNames": { "enum": codes },
            "additionalProperties": { "type": "string", "pattern": r"\S" },
        })
    }
}
