//! Playable characters, with their weapons and soul skills.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Dict, Range, SoulId, StatId, Step, Unit, UnitId, WeaponId};

record! {
    /// A unit with a weapon, a soul skill, passives and a yin-yang gauge.
    Character requires ["hp", "weapon"] {
        /// Its first intent.
        weapon: WeaponId,
        /// A skill that charges on its own beside the weapon.
        soul: Option<SoulId>,
        /// Built-in passives and attributes: a number for each, or a list of those that are on at 1.
        passives: Passives,
        /// Where its gauge starts.
        yin_yang: YinYang,
        /// The unit that the passive `summon_count` brings.
        summon: Option<UnitId>,
        #[serde(flatten)]
        unit: Unit,
    }
}

/// A value for each passive, or a list of those that are on at 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Passives {
    Values(Dict<StatId, PassiveValue>),
    List(Vec<StatId>),
}

/// A number, or `true` for 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum PassiveValue {
    Number(f64),
    Switch(bool),
}

impl Default for Passives {
    fn default() -> Self {
        Self::Values(Dict::default())
    }
}

impl Passives {
    /// Each passive with its value, in the order of the list or of the keys.
    pub fn values(&self) -> Vec<(&StatId, f64)> {
        let number = |value: PassiveValue| match value {
            PassiveValue::Number(number) => number,
            PassiveValue::Switch(on) => f64::from(u8::from(on)),
        };
        match self {
            Self::Values(values) => values.iter().map(|(id, value)| (id, number(*value))).collect(),
            Self::List(ids) => ids.iter().map(|id| (id, 1.0)).collect(),
        }
    }
}

record! {
    /// Marks on the yin-yang gauge, from 0 (yin) to 100 (yang).
    YinYang {
        /// Where the gauge starts in a battle.
        #[schemars(range(max = 100))]
        start: u8 = 50,
        /// Where the design expects it to settle with a yang weapon added.
        #[schemars(range(max = 100))]
        with_yang: Option<u8>,
        /// Where the design expects it to settle with a yin weapon added.
        #[schemars(range(max = 100))]
        with_yin: Option<u8>,
    }
}

record! {
    /// A character's first intent.
    Weapon requires ["damage"] {
        /// How it strikes. All but `melee` deal ranged damage.
        kind: WeaponKind,
        /// Added to the character's `atk` for each shot.
        #[schemars(range(min = 0))]
        damage: f64 = 10.0,
        /// Turns between shots.
        #[schemars(range(min = 1))]
        period: u32 = 1,
        /// How far each shot moves the gauge. Yang is positive.
        #[schemars(range(min = -100, max = 100))]
        yin_yang: i32,
        /// How it finds its targets.
        range: Range,
        /// Steps that follow the damage of each shot.
        after: Vec<Step>,
        /// The steps that the character runs when it finds no target.
        idle: Vec<Step>,
    }
}

words! {
    /// How a weapon strikes.
    WeaponKind {
        /// Hand to hand.
        Melee = "melee",
        /// Thrown or shot.
        Projectile = "projectile",
        /// Over an area.
        Area = "area",
        /// Through several enemies.
        Piercing = "piercing",
    }
}

record! {
    /// A skill that charges on its own.
    Soul requires ["damage"] {
        /// Skill damage, untouched by `atk`.
        #[schemars(range(min = 0))]
        damage: f64 = 100.0,
        /// Turns between casts. Fractions carry over.
        #[schemars(range(min = 0.1))]
        period: f64 = 1.0,
        /// How it finds its targets.
        range: Range,
        /// Steps that follow the damage of each cast.
        after: Vec<Step>,
    }
}
