//! How characters are earned.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BuffId, COINS, CharacterId, CurrencyId, ItemId, Relic, UnitId};

record! {
    /// A way to earn a character. A character that no unlock names is there from the start.
    Unlock requires ["character", "when"] {
        /// The character that it gives.
        character: CharacterId,
        /// What the player must do.
        when: Goal = Goal::ClearWithCurses { clear_with_curses: 1 },
    }
}

/// What a player must do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Goal {
    /// Kill so many of a unit.
    Kill {
        /// The unit.
        kill: UnitId,
        /// How many.
        #[serde(default = "once")]
        #[schemars(range(min = 1))]
        count: u32,
    },
    /// Capture so many of a unit.
    Capture {
        /// The unit.
        capture: UnitId,
        /// How many.
        #[serde(default = "once")]
        #[schemars(range(min = 1))]
        count: u32,
    },
    /// Buy an item.
    Purchase {
        /// The item.
        purchase: ItemId,
    },
    /// Unlock curses.
    CursesUnlocked {
        /// How many, or `all`.
        curses_unlocked: CurseCount,
    },
    /// Clear a run with so many curses at once.
    ClearWithCurses {
        /// How many.
        #[schemars(range(min = 1))]
        clear_with_curses: u32,
    },
    /// Have another character.
    Unlocked {
        /// The character.
        unlocked: CharacterId,
    },
    /// Meet every one of several goals.
    All {
        /// The goals.
        #[schemars(length(min = 1))]
        all: Vec<Goal>,
    },
    /// Meet one of several goals.
    Any {
        /// The goals.
        #[schemars(length(min = 1))]
        any: Vec<Goal>,
    },
}

impl Goal {
    /// The goals that `all` and `any` join, however deeply, or else the goal itself.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::All { all: parts } | Self::Any { any: parts } => parts.iter().flat_map(Self::leaves).collect(),
            leaf => vec![leaf],
        }
    }
}

pub(super) fn once() -> u32 {
    1
}

/// A number of curses, or `all`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum CurseCount {
    Every(Every),
    Count(#[schemars(range(min = 1))] u32),
}

words! {
    /// Stands for a count.
    Every {
        /// As many as there are.
        All = "all",
    }
}

record! {
    /// Something that a player can buy or be given.
    Item {
        /// What it costs.
        price: u32,
        /// What it is paid for with.
        currency: CurrencyId = COINS.into(),
        /// What it does in battle. An item with this is a relic.
        relic: Option<Relic>,
    }
}

record! {
    /// A handicap that a player can take on before a battle.
    Curse {
        /// A buff that every ally starts with.
        ally_buff: Option<BuffId>,
        /// A buff that every enemy starts with.
        enemy_buff: Option<BuffId>,
    }
}
