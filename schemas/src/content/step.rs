//! The steps that intents, cards and buffs are made of.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Amount, BuffId, DamageExpression, IntentId, Lines, Speech, UnitId, ZoneKind};
use crate::{Size, pack::WhoKind};

/// One thing that happens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Step {
    #[serde(flatten)]
    pub effect: Effect,
    /// Whom it happens to. The default is `targets` for `damage`, `push` and `capture`, and `self` otherwise.
    pub to: Option<Recipients>,
}

impl Step {
    /// Whom it happens to, with the default applied.
    pub fn recipients(&self) -> Recipients {
        let aimed = matches!(self.effect, Effect::Damage { .. } | Effect::Push {} | Effect::Capture { .. });
        self.to.unwrap_or(if aimed { Recipients::Targets } else { Recipients::Itself })
    }
}

/// What a step does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Effect {
    /// Deals damage, given as `amount` or as `expr`.
    #[schemars(extend("oneOf" = [{ "required": ["amount"] }, { "required": ["expr"] }]))]
    Damage {
        /// Physical melee damage, before defence.
        amount: Option<Amount>,
        /// A whole damage expression, in place of `amount`.
        expr: Option<DamageExpression>,
    },
    /// Restores HP, up to the maximum.
    Heal {
        /// The HP restored.
        amount: Amount,
    },
    /// Adds a shield, which takes damage first and lasts until it is used.
    Shield {
        /// The shield added.
        amount: Amount,
    },
    /// Adds stacks of a buff, and keeps the later expiry.
    Buff {
        /// The buff.
        buff: BuffId,
        /// How long it lasts. The default is the buff's own `turns`.
        turns: Option<u32>,
        /// How many stacks to add.
        #[serde(default = "one")]
        #[schemars(range(min = 1))]
        stacks: u32,
    },
    /// Moves the unit on its own grid.
    Move {
        /// Which way.
        dir: Direction,
        /// The most single moves that it makes.
        #[serde(default = "one")]
        #[schemars(range(min = 1, max = 25))]
        distance: u32,
    },
    /// Changes places with the ally that the play names in `with`.
    Swap {},
    /// Moves the unit one cell back, if that is free.
    Push {},
    /// Gives the player cost. It works only when an ally runs it.
    GainCost {
        /// The cost gained.
        amount: Amount,
    },
    /// Makes another intent active, and starts its count.
    SwitchIntent {
        /// The intent. The default is the next in the unit's list.
        intent: Option<IntentId>,
    },
    /// Brings new units to the nearest free cells of the unit's grid.
    Summon {
        /// The unit to bring.
        unit: UnitId,
        /// How many.
        #[serde(default = "one")]
        #[schemars(range(min = 1, max = 25))]
        count: u32,
        /// Their size.
        #[serde(default)]
        size: Size,
    },
    /// Removes a weakened unit from the battle as captured.
    Capture {
        /// The percent of its HP that the unit may have left, at most.
        #[serde(default = "weakened")]
        #[schemars(range(min = 1, max = 100))]
        hp_percent: u32,
    },
    /// Lays a zone on the unit's core cell, in place of one of the same kind.
    Zone {
        /// The kind of zone.
        kind: ZoneKind,
        /// The damage of a fire zone or the healing of a heal zone. The default is 1.
        amount: Option<Amount>,
        /// How long it lasts. Absent means the whole battle.
        turns: Option<u32>,
    },
    /// Runs skill lines, once for each unit in `to`, with that unit as `target`.
    Script {
        /// The skill lines.
        lines: Lines,
    },
    /// Says a line, in a speech bubble.
    Say {
        /// What is said. The table `translations` has it in other languages.
        text: Speech,
    },
}

fn one() -> u32 {
    1
}

fn weakened() -> u32 {
    30
}

words! {
    /// Whom a step happens to. Allies are those of the unit that runs it.
    Recipients {
        /// What the range finds.
        Targets = "targets",
        /// The unit that runs the step.
        Itself = "self",
        /// Every ally, itself included.
        Allies = "allies",
        /// Allies farther from the front, in any row.
        AlliesBehind = "allies_behind",
        /// Allies nearer the front, in any row.
        AlliesInFront = "allies_in_front",
        /// Other allies in its rows.
        AlliesInRow = "allies_in_row",
        /// The ally with the lowest share of its HP, itself included.
        WeakestAlly = "weakest_ally",
    }
}

words! {
    /// Which way a unit moves.
    Direction in pack {
        /// Toward the other side.
        Forward = "forward",
        /// Away from the other side.
        Back = "back",
        /// One row toward the row with the most enemies.
        Chase = "chase",
        /// Up or down, to the cell that the play names.
        Sideways = "sideways",
        /// Diagonally, to the cell that the play names.
        Diagonal = "diagonal",
        /// Orthogonally, to the cell that the play names; diagonally too under `diagonal_move`.
        Any = "any",
    }
}

impl From<Recipients> for WhoKind {
    fn from(recipients: Recipients) -> Self {
        match recipients {
            Recipients::Targets => Self::Targets,
            Recipients::Itself => Self::Itself,
            Recipients::Allies => Self::Allies,
            Recipients::AlliesBehind => Self::AlliesBehind,
            Recipients::AlliesInFront => Self::AlliesInFront,
            Recipients::AlliesInRow => Self::AlliesInRow,
            Recipients::WeakestAlly => Self::WeakestAlly,
        }
    }
}

impl Direction {
    /// Whether a play must name the cell.
    pub fn needs_cell(self) -> bool {
        match self {
            Self::Forward | Self::Back | Self::Chase => false,
            Self::Sideways | Self::Diagonal | Self::Any => true,
        }
    }
}
