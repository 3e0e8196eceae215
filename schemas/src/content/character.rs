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
        /// What each level adds to those before it, from level 2.
        #[schemars(length(max = 98))]
        levels: Vec<CharacterLevel>,
        #[serde(flatten)]
        unit: Unit,
    }
}

record! {
    /// What one level adds to a character.
    CharacterLevel {
        /// Added to each stat or passive.
        add: Dict<StatId, f64>,
        /// Percent added to each stat or passive.
        #[schemars(extend("x-unit" = "percent"))]
        percent: Dict<StatId, f64>,
    }
}

record! {
    /// What one level adds to a weapon or a soul.
    SkillLevel {
        /// Added to its damage.
        more_damage: f64,
        /// Taken off its period.
        #[schemars(range(min = 0))]
        sooner: f64,
        /// Added to the depth of its range.
        #[schemars(range(max = 4))]
        deeper: u32,
        /// Further steps that follow its damage.
        after: Vec<Step>,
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
        /// Where it starts with a second weapon of yang.
        #[schemars(range(max = 100))]
        with_yang: Option<u8>,
        /// Where it starts with a second weapon of yin.
        #[schemars(range(max = 100))]
        with_yin: Option<u8>,
    }
}

record! {
    /// What a character strikes with: its own, or one that a build gives it.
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
        /// What each level adds to those before it, from level 2.
        #[schemars(length(max = 98))]
        levels: Vec<SkillLevel>,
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
        /// What each level adds to those before it, from level 2.
        #[schemars(length(max = 98))]
        levels: Vec<SkillLevel>,
    }
}
