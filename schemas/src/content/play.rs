//! What a player does to a battle.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CardId, CurseId, Id, ScriptId};
use crate::Cell;

/// Something that the player does before a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Play {
    /// The turn that it is done before.
    #[schemars(range(min = 1))]
    pub turn: u32,
    #[serde(flatten)]
    pub action: Action,
}

/// What a play does. Units are named by their placement ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Action {
    /// Plays a card.
    Card {
        /// The card.
        card: CardId,
        /// The ally or enemy that it is played on. A card that is aimed at a cell has none.
        #[serde(skip_serializing_if = "Option::is_none")]
        unit: Option<Id>,
        /// The cell that it is aimed at, or where the ally's core cell goes for a move that needs one.
        #[serde(skip_serializing_if = "Option::is_none")]
        cell: Option<Cell>,
        /// The ally to change places with, for a swap.
        #[serde(skip_serializing_if = "Option::is_none")]
        with: Option<Id>,
    },
    /// Moves an ally for free, before turn 1 and before any card.
    Deploy {
        /// The ally.
        deploy: Id,
        /// Where its core cell goes. An ally of the same size that stands there takes its place.
        cell: Cell,
    },
    /// Fires a unit's `interactive` blocks.
    Interact {
        /// The unit.
        interact: Id,
    },
    /// Takes on a curse, before turn 1.
    Curse {
        /// The curse.
        curse: CurseId,
    },
    /// Runs a script.
    Script {
        /// The script.
        script: ScriptId,
    },
    /// Runs a command as typed at the console.
    Console {
        /// `bs@` and one command.
        console: String,
    },
    /// Gives the host game's value of a query from now on.
    Answer {
        /// The query's name, and after a colon its arguments if it has any.
        query: String,
        /// Its value.
        value: f64,
    },
}

words! {
    /// How a battle ended, for the allies.
    Outcome {
        /// The enemies are beaten.
        Victory = "victory",
        /// The allies are beaten, or time ran out.
        Defeat = "defeat",
        /// Both sides were beaten at once.
        Draw = "draw",
    }
}
