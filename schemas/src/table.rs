//! The tables of a content file, and the type of each one's definitions.

use schemars::{JsonSchema, SchemaGenerator};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::content;

macro_rules! tables {
    ($($table:ident = $key:literal, $noun:literal, $ty:ident, $accessor:ident;)*) => {
        /// A table of definitions.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Table { $(#[serde(rename = $key)] $table,)* }


        /// A definition of any table, without the keys that [`content::Common`] holds.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Body { $($ty(Box<content::$ty>),)* }

        impl Table {
            pub const ALL: &'static [Self] = &[$(Self::$table),*];

            /// Its key in a content file.
            pub fn key(self) -> &'static str {
                match self { $(Self::$table => $key,)* }
            }

            /// What one of its definitions is called.
            pub fn noun(self) -> &'static str {
                match self { $(Self::$table => $noun,)* }
            }

            /// The name of its definitions' schema in `$defs`.
            pub fn type_name(self) -> &'static str {
                match self { $(Self::$table => stringify!($ty),)* }
            }

            /// Reads a definition that has passed this table's schema.
            pub fn read(self, value: &Value) -> serde_json::Result<Body> {
                match self { $(Self::$table => Deserialize::deserialize(value).map(Body::$ty),)* }
            }

            pub(crate) fn register(generator: &mut SchemaGenerator) {
                $(debug_assert_eq!(content::$ty::schema_name(), stringify!($ty)); generator.subschema_for::<content::$ty>();)*
            }
        }

        impl Body {
            $(
                #[doc = concat!("The definition, if it is of `", $key, "`.")]
                pub fn $accessor(&self) -> Option<&content::$ty> {
                    if let Self::$ty(body) = self { Some(body) } else { None }
                }
            )*
        }
    };
}

tables! {
    Characters = "characters", "character", Character, character;
    Unlocks = "unlocks", "unlock", Unlock, unlock;
    Encounters = "encounters", "encounter", Encounter, encounter;
    Units = "units", "unit", Unit, unit;
    Intents = "intents", "intent", Intent, intent;
    Buffs = "buffs", "buff", Buff, buff;
    Cards = "cards", "card", Card, card;
    Formations = "formations", "formation", Formation, formation;
    Weapons = "weapons", "weapon", Weapon, weapon;
    Souls = "souls", "soul", Soul, soul;
    Items = "items", "item", Item, item;
    Curses = "curses", "curse", Curse, curse;
    Scripts = "scripts", "script", Script, script;
    Attributes = "attributes", "attribute", Attribute, attribute;
    Commands = "commands", "command", Command, command;
    ChargeStyles = "charge_styles", "charge style", ChargeStyle, charge_style;
    Drills = "drills", "drill", Drill, drill;
    Expectations = "expectations", "expectation", Expectation, expectation;
    Campaigns = "campaigns", "campaign", Campaign, campaign;
    Translations = "translations", "translation", Translation, translation;
    Offers = "offers", "offer", Offer, offer;
    Currencies = "currencies", "currency", Currency, currency;
}

impl Table {
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|table| table.key() == key)
    }

    /// The table whose ids it shares: units and characters have one set.
    pub fn namespace(self) -> Self {
        if self == Self::Characters { Self::Units } else { self }
    }
}

impl std::fmt::Display for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(self.key())
    }
}

impl Body {
    /// The unit, or what a character has in common with one.
    pub fn fighter(&self) -> Option<&content::Unit> {
        self.unit().or_else(|| Some(&self.character()?.unit))
    }
}
