//! What a review can find.

use halfgrid_game::{BlockView, Replay, UnitView};
use serde::{Deserialize, Serialize};

use crate::{Estimate, Policy};

/// One unit of a battle.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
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
    #[non_exhaustive]
    Verdict { policy: Policy },
    /// `losses` counts those that were lost this way, out of all that were lost.
    #[non_exhaustive]
    LostToTurnLimit { policy: Policy, losses: Estimate, turn_limit: u32, enemy_hp_left: f64 },
    /// `turn` is the median.
    #[non_exhaustive]
    LostToDeaths { policy: Policy, losses: Estimate, turn: u32 },
    /// A script ended it, with allies standing and time left.
    #[non_exhaustive]
    LostToScript { policy: Policy, losses: Estimate, turn: u32 },
    /// `to` is absent if no one enemy stands out.
    #[non_exhaustive]
    FallsFirst { policy: Policy, losses: Estimate, ally: Named, to: Option<Named>, turn: u32 },
    /// Without it, `regular` wins as often, and both sides end with as much HP.
    #[non_exhaustive]
    NeedlessEnemy { enemy: Named, with: Estimate, without: Estimate },
    /// `played` counts the expert's battles in which it was played.
    #[non_exhaustive]
    UnplayedCard { card: String, played: Estimate },
    #[non_exhaustive]
    UnfiredBlock { block: BlockView, battles: u64 },
    /// Allies keep to rows with no enemy for so many `turns`, or with none to the end, and then play as `regular` does.
    #[non_exhaustive]
    CheapWin { turns: Option<u32>, waiting: Estimate, regular: Estimate },
    /// `regular`'s rates with the character in the party, and with another in their place.
    #[non_exhaustive]
    TrivialWith { character: String, with: Estimate, without: Estimate },
    #[non_exhaustive]
    HopelessWith { character: String, with: Estimate, without: Estimate },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    #[serde(flatten)]
    pub found: Found,
    /// A battle that shows it.
    pub replay: Replay,
}
