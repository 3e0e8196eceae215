//! The tables of a content file, and the type of each one's definitions.

use schemars::{JsonSchema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::content;
use crate::own_name::OwnName;

/// What stands beside the tables in a file, and the sheet that holds all texts.
const RESERVED: [&str; 6] = ["patch", "format", "package", "rules", "lints", "names"];

macro_rules! tables {
    ($($table:ident = $key:literal, $noun:literal, $ty:ident, $accessor:ident;)*) => {
        /// A table of definitions.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Table {
            $($table,)*
            /// One that a project declares. See [`Table::named`].
            Own(OwnName),
        }


        /// A definition of any table, without the keys that [`content::Common`] holds.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Body {
            $($ty(Box<content::$ty>),)*
            /// Of an own table, whose keys no rule reads.
            Row,
        }

        impl Table {
            /// Those that are built in.
            pub const ALL: &'static [Self] = &[$(Self::$table),*];

            /// Its position in [`Table::ALL`].
            #[inline]
            pub fn position(self) -> Option<usize> {
                enum Position { $($table,)* }
                match self { $(Self::$table => Some(Position::$table as usize),)* Self::Own(_) => None }
            }

            /// Its key in a content file.
            pub fn key(self) -> &'static str {
                match self { $(Self::$table => $key,)* Self::Own(name) => name.words().0 }
            }

            /// What one of its definitions is called.
            pub fn noun(self) -> &'static str {
                match self { $(Self::$table => $noun,)* Self::Own(name) => name.words().1 }
            }

            /// The name of its definitions' schema in `$defs`.
            pub fn type_name(self) -> &'static str {
                match self { $(Self::$table => stringify!($ty),)* Self::Own(_) => "Row" }
            }

            /// Reads a definition that has passed this table's schema.
            pub fn read(self, value: &Value) -> serde_json::Result<Body> {
                match self { $(Self::$table => Deserialize::deserialize(value).map(Body::$ty),)* Self::Own(_) => Ok(Body::Row) }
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
    Tables = "tables", "table", TableSchema, table_schema;
    Players = "players", "player", Player, player;
}

impl Table {
    /// A built-in table.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|table| table.key() == key)
    }

    /// A built-in table, or else the own one that a project may declare under that key. `None` if none may.
    pub fn named(key: &str) -> Option<Self> {
        let own = || (content::is_id(key) && !RESERVED.contains(&key)).then(|| Self::Own(OwnName::new(key)));
        Self::from_key(key).or_else(own)
    }

    pub fn is_own(self) -> bool {
        matches!(self, Self::Own(_))
    }

    /// The table whose ids it shares: units and characters have one set.
    pub fn namespace(self) -> Self {
        if self == Self::Characters { Self::Units } else { self }
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        Self::named(&key).ok_or_else(|| serde::de::Error::custom(format!("`{key}` can't be a table")))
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
