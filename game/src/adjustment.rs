//! What had to give when a save met content that has changed.

use schemars::JsonSchema;
use serde::Serialize;

/// One difference that resuming has found. The English is for logs: a game words each kind itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Adjustment {
    /// Something that the run holds has a new id.
    #[error("`{former}` is now called `{id}`")]
    Renamed { former: String, id: String },
    #[error("the card `{card}` is gone, so the party no longer has it")]
    CardDropped { card: String },
    #[error("the curse `{curse}` is gone, so the run no longer has it")]
    CurseDropped { curse: String },
    #[error("the character `{character}` is gone, and leaves the party")]
    MemberDropped { character: String },
    #[error("`{character}` can no longer have the weapon `{weapon}`")]
    WeaponDropped { character: String, weapon: String },
    #[error("the soul `{soul}` is gone, and `{character}` goes back to its own")]
    SoulDropped { character: String, soul: String },
    #[error("the relic `{relic}` is gone, or can no longer be carried so")]
    RelicDropped { relic: String },
    /// `id` is the character, or the weapon or soul that it has.
    #[error("`{id}` now has no level above {level}")]
    LevelLowered { character: String, id: String, level: usize },
    #[error("`{character}` now has at most {hp} HP")]
    HpLowered { character: String, hp: i64 },
    /// Stages count from 0. One that is not `ahead` is not played in this run.
    #[error("stage {} is new, and lies {} the player", stage + 1, if *ahead { "ahead of" } else { "behind" })]
    StageAdded { stage: usize, ahead: bool },
    /// A stage that was still to come. It is counted as the save did, and a rest has no encounters.
    #[error("what was stage {} is gone", stage + 1)]
    StageRemoved { stage: usize, encounters: Vec<String> },
    /// The stage that the run is at has another number.
    #[error("the run's stage {} is now stage {}", from + 1, to + 1)]
    StageMoved { from: usize, to: usize },
    #[error("`{encounter}` has changed, so its battle starts again")]
    BattleRestarted { encounter: String },
    #[error("the run no longer leads through `{encounter}`, so its battle is left")]
    BattleDropped { encounter: String },
    /// The battle shows no units, and only waits to be concluded.
    #[error("`{encounter}` has changed since its battle ended, and that result stands")]
    ResultKept { encounter: String },
    #[error("the offer `{offer}` is gone, so the run goes on without it")]
    OfferDropped { offer: String },
    /// No other is drawn in its place.
    #[error("the offer `{offer}` no longer has the option `{option}`")]
    OptionDropped { offer: String, option: String },
    #[error("nobody is left to fight, so the run is lost")]
    PartyGone,
    /// Of a battle that is no part of a run. Its plays are made again.
    #[error("`{encounter}` has changed since this was recorded, so the battle may go differently")]
    ContentChanged { encounter: String },
    #[error("the play before turn {turn} was not made, since the battle had ended")]
    PlayNotMade { turn: u32 },
}

impl Adjustment {
    /// Whether the player has less than they had.
    pub fn is_loss(&self) -> bool {
        use Adjustment::*;
        matches!(
            self,
            CardDropped { .. }
                | CurseDropped { .. }
                | MemberDropped { .. }
                | WeaponDropped { .. }
                | SoulDropped { .. }
                | RelicDropped { .. }
                | LevelLowered { .. }
                | PartyGone
        )
    }
}
