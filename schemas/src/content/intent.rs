//! Intents and cards: when something happens, and to whom.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Id, ScriptCondition, Step};
use crate::{Side, pack};

record! {
    /// What a unit does when its count runs out.
    Intent {
        /// Turns between actions.
        #[schemars(range(min = 1))]
        period: u32 = 1,
        /// What must hold for it to act.
        when: Condition,
        /// How it finds its targets.
        range: Range,
        /// The steps that it runs when it acts.
        action: Vec<Step>,
        /// The steps that it runs when the condition fails or it finds no target.
        idle: Vec<Step>,
    }
}

record! {
    /// Something that the player pays for and plays before a turn.
    Card requires ["cost"] {
        /// What it costs to play.
        cost: u32 = 1,
        /// What it is played on.
        aim: Aim,
        /// For a card that is played on an ally: how steps aimed at `targets` find them.
        range: Range,
        /// Its steps. An ally that it is played on runs them. Otherwise they happen to what it is aimed at.
        effect: Vec<Step>,
    }
}

words! {
    /// What a card is played on.
    Aim in pack {
        /// An ally, who runs its steps.
        Ally = "ally",
        /// Any enemy that is not hidden.
        Enemy = "enemy",
        /// A cell of the allies' grid, and whoever stands there.
        AllyCell = "ally_cell",
        /// A cell of the enemies' grid, and whoever stands there.
        EnemyCell = "enemy_cell",
    }
}

impl Aim {
    /// The grid that it is played on.
    pub fn side(self) -> Side {
        if matches!(self, Self::Ally | Self::AllyCell) { Side::Ally } else { Side::Enemy }
    }

    pub fn is_cell(self) -> bool {
        matches!(self, Self::AllyCell | Self::EnemyCell)
    }
}

record! {
    /// How the hand is drawn from the player's cards. A card that is played is discarded, and an empty pile is refilled
    /// with the discards.
    Deck {
        /// The cards that the player starts with, and the most that they hold.
        #[schemars(range(min = 1, max = 64))]
        hand_size: u8 = 4,
        /// The most cards that are drawn at a turn's end.
        #[schemars(range(max = 64))]
        draws: u8 = 2,
        /// Whether the cards that are left are discarded before that.
        discard_hand: bool,
    }
}

impl From<&Deck> for pack::Deck {
    fn from(deck: &Deck) -> Self {
        Self { hand_size: deck.hand_size, draws: deck.draws, discards_hand: deck.discard_hand }
    }
}

impl From<pack::Deck> for Deck {
    fn from(deck: pack::Deck) -> Self {
        Self { hand_size: deck.hand_size, draws: deck.draws, discard_hand: deck.discards_hand }
    }
}

/// What must hold for a unit to act.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// No condition.
    #[default]
    Always,
    /// An enemy stands in one of its rows.
    EnemyInRow,
    /// No enemy stands in any of its rows.
    EmptyRow,
    /// An enemy stands in the row just above or below its rows.
    EnemyInAdjacentRow,
    /// Another ally stands in one of its rows.
    AllyInRow,
    /// An ally, in any row, is nearer the front.
    AllyInFront,
    /// An ally, in any row, is farther from the front.
    AllyBehind,
    /// The number of enemies in its rows is within bounds.
    EnemiesInRow(Bounds),
    /// A script condition holds.
    Script(ScriptCondition),
}

record! {
    /// Bounds on a count, ends included.
    Bounds {
        /// The fewest.
        min: u32,
        /// The most. Absent means any number.
        max: Option<u32>,
    }
}

record! {
    /// How targets are found.
    Range {
        /// The rows in reach.
        rows: Rows,
        /// How many enemies each row offers, from the front. It counts units, not cells.
        #[schemars(range(min = 1))]
        depth: u32 = 1,
        /// Which target comes first among those equally near.
        priority: Priority,
        /// Whether `priority` counts for more than depth.
        ignore_cover: bool,
        /// Keeps only the first so many targets.
        #[schemars(range(min = 1))]
        max_targets: Option<u32>,
    }
}

words! {
    /// The rows that a range reaches.
    Rows in pack {
        /// Its own row. A unit that covers several attacks just one.
        Same = "same",
        /// Its own rows, one above and one below.
        Adjacent = "adjacent",
        /// Every row.
        All = "all",
        /// The front enemy of its row, and those above, below and behind it.
        Cross = "cross",
    }
}

/// Which target comes first among those equally near.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Priority {
    /// None before another.
    #[default]
    Frontmost,
    /// The one with the least HP left.
    LowestHp,
    /// One that has this tag.
    Tag(Id),
}
