//! Units, and the buffs that change them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Color, Dict, IntentId, Range, Reaction, ScriptId, StatId, Step};
use crate::{Size, Stat};

record! {
    /// Something that stands on a grid.
    Unit requires ["hp"] {
        /// Hit points at size 1x1.
        #[schemars(range(min = 1))]
        hp: u32 = 20,
        /// Attack, which formulas read as `[%atk%]`.
        atk: f64,
        /// Taken off physical damage.
        def: f64,
        /// The higher acts first.
        speed: f64 = 100.0,
        /// The mana that it starts with.
        mp: u32,
        /// Taken off magic damage.
        magic_def: f64,
        /// Percent chance to dodge a hit.
        #[schemars(extend("x-unit" = "percent"))]
        dodge: f64,
        /// Percent chance to block a hit.
        #[schemars(extend("x-unit" = "percent"))]
        block: f64,
        /// Percent chance to crit.
        #[schemars(extend("x-unit" = "percent"))]
        crit: f64,
        /// What it does. The first is active; a unit with none is an obstacle.
        intents: Vec<IntentId>,
        /// Which intent comes after it has acted or idled.
        intent_order: IntentOrder,
        /// The sizes that it may be placed at. Absent means any.
        #[schemars(length(min = 1))]
        sizes: Option<Vec<Size>>,
        /// Its key colour.
        color: Option<Color>,
        /// A PNG, JPEG or WebP image, as a path from the package's folder.
        sprite: Option<String>,
        /// The value of each attribute that it has. At 0 an attribute is off.
        attributes: Dict<StatId, f64>,
        /// A script whose blocks fire for this unit.
        attached_script: Option<ScriptId>,
        /// The coins that it drops when it falls or is captured as an enemy.
        coins: u32,
        /// What it does as its HP runs down.
        #[schemars(length(max = 16))]
        phases: Vec<Phase>,
    }
}

/// Which of a unit's intents comes next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum IntentOrder {
    /// The same one, until a step changes it.
    #[default]
    Same,
    /// The next in its list, and after the last the first.
    Cycle,
    /// One that is drawn. An intent with a weight of 2 is twice as likely as one with 1, which is the default.
    Weights(Dict<IntentId, u32>),
}

record! {
    /// Steps that a unit runs once, when a loss of HP leaves it standing at a share of its HP or below.
    Phase requires ["hp_percent"] {
        /// The share of its HP.
        #[schemars(range(min = 1, max = 100))]
        #[schemars(extend("x-unit" = "percent"))]
        hp_percent: u32 = 50,
        /// The steps that it runs.
        steps: Vec<Step>,
        /// How steps aimed at `targets` find them.
        range: Range,
    }
}

impl Unit {
    /// The value that the unit gives a stat by a key of its own.
    pub fn stat(&self, stat: Stat) -> Option<f64> {
        let keys = [
            (Stat::Hp, self.hp.into()),
            (Stat::Mp, self.mp.into()),
            (Stat::Atk, self.atk),
            (Stat::Def, self.def),
            (Stat::MagicDef, self.magic_def),
            (Stat::Speed, self.speed),
            (Stat::Dodge, self.dodge),
            (Stat::Block, self.block),
            (Stat::Crit, self.crit),
        ];
        keys.into_iter().find(|(key, _)| *key == stat).map(|(_, value)| value)
    }
}

record! {
    /// A change to a unit that lasts for a time.
    Buff {
        /// How long it lasts. Absent means the whole battle.
        turns: Option<u32>,
        /// How many stacks a unit can hold.
        #[schemars(range(min = 1))]
        max_stacks: u32 = 1,
        /// Added to each stat or attribute, per stack.
        add: Dict<StatId, f64>,
        /// Percent added to each stat or attribute, per stack.
        #[schemars(extend("x-unit" = "percent"))]
        percent: Dict<StatId, f64>,
        /// A status that its holder has.
        status: Option<Status>,
        /// Steps that its holder runs at each turn's end.
        each_turn: Vec<Step>,
        /// What its holder does when something happens.
        #[schemars(length(max = 16))]
        reactions: Vec<Reaction>,
    }
}

words! {
    /// A state that changes what a unit can do. Scripts number them from 1.
    Status in pack {
        /// It does not count down, act or move.
        Stun = "stun",
        /// It can't move.
        Root = "root",
        /// It attacks only the unit that taunted it.
        Taunt = "taunt",
        /// It casts no soul and deals no skill damage.
        Silence = "silence",
        /// It idles.
        Calm = "calm",
        /// It idles and steps back.
        Fear = "fear",
        /// It is not chosen as a target.
        Stealth = "stealth",
        /// Its range aims at its own side.
        Confusion = "confusion",
    }
}
