//! What a review can find.

use halfgrid_game::{BlockView, GoalKind, Replay, UnitView};
use serde::{Deserialize, Serialize};

use crate::{Estimate, Policy};

/// One unit of a battle.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Named {
    /// Its id in the battle, such as `e3`.
    pub id: String,
    /// Its definition.
    pub unit: String,
}

impl Named {
    pub(super) fn of(unit: UnitView) -> Self {
        Self { id: unit.id(), unit: unit.about().id().into() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Found {
    /// What [`super::Rates`] has. The replay is of the player who best shows it.
    Verdict {
        policy: Policy,
    },
    /// `losses` counts those that were lost this way, out of all that were lost.
    LostToTurnLimit {
        policy: Policy,
        losses: Estimate,
        turn_limit: u32,
        enemy_hp_left: f64,
    },
    /// `turn` is the median.
    LostToDeaths {
        policy: Policy,
        losses: Estimate,
        turn: u32,
    },
    /// Allies still stood, and a goal was missed. `unit` is whom it was about, and `turn` the median.
    MissedGoal {
        policy: Policy,
        losses: Estimate,
        goal: GoalKind,
        unit: Option<Named>,
        turn: u32,
    },
    /// A script ended it, with allies standing and time left.
    LostToScript {
        policy: Policy,
        losses: Estimate,
        turn: u32,
    },
    /// `to` is absent if no one enemy stands out.
    FallsFirst {
        policy: Policy,
        losses: Estimate,
        ally: Named,
        to: Option<Named>,
        turn: u32,
    },
    /// Without it, `regular` wins as often, and both sides end with as much HP.
    NeedlessEnemy {
        enemy: Named,
        with: Estimate,
        without: Estimate,
    },
    /// `played` counts the expert's battles in which it was played.
    UnplayedCard {
        card: String,
        played: Estimate,
    },
    UnfiredBlock {
        block: BlockView,
        battles: u64,
    },
    /// Allies keep to rows with no enemy for so many `turns`, or with none to the end, and then play as `regular` does.
    CheapWin {
        turns: Option<u32>,
        waiting: Estimate,
        regular: Estimate,
    },
    /// `regular`'s rates with the character in the party, and with another in their place.
    TrivialWith {
        character: String,
        with: Estimate,
        without: Estimate,
    },
    HopelessWith {
        character: String,
        with: Estimate,
        without: Estimate,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    #[serde(flatten)]
    pub found: Found,
    /// A battle that shows it.
    pub replay: Replay,
}
