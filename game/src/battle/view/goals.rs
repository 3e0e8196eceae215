//! What the player must do to win, beyond beating every enemy.

use halfgrid_schemas::Side;
use halfgrid_schemas::content::Outcome;
use halfgrid_schemas::pack::TimeGoal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::unit::UnitView;
use crate::battle::state::{Battle, Presence};

/// What a goal asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GoalKind {
    Survive,
    WinBy,
    Protect,
    Defeat,
    Capture,
}

/// How a goal stands. One that the battle's end has left undecided stays `open`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GoalState {
    Open,
    Met,
    Missed,
}

/// One goal of a battle.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct GoalView {
    pub kind: GoalKind,
    /// Who is to be protected, defeated or captured, by its id in the battle.
    pub unit: Option<String>,
    /// The turn to survive, or to win by.
    pub turn: Option<u32>,
    pub state: GoalState,
}

impl UnitView<'_> {
    /// What the player must do about it, if anything.
    #[inline]
    pub fn goal(self) -> Option<GoalKind> {
        self.is_leader().then(|| match self.side() {
            Side::Ally => GoalKind::Protect,
            Side::Enemy if self.field.placement(self.index).is_some_and(|it| it.must_be_captured) => GoalKind::Capture,
            Side::Enemy => GoalKind::Defeat,
        })
    }
}

impl Battle {
    /// Whether it is won by lasting to its turn limit.
    #[inline]
    pub fn is_survival(&self) -> bool {
        self.layout.encounter.time_goal == TimeGoal::Survive
    }

    /// There are none in a fight that asks only to beat every enemy.
    pub fn goals(&self) -> Vec<GoalView> {
        let is_won = self.outcome() == Some(Outcome::Victory);
        let state = |is_met, is_missed| match (is_met, is_missed) {
            (_, true) => GoalState::Missed,
            (true, _) => GoalState::Met,
            _ => GoalState::Open,
        };
        let is_late = self.turn() >= self.turn_limit() && !self.state.mid_turn;
        let timed = match self.layout.encounter.time_goal {
            TimeGoal::Usual => None,
            TimeGoal::WinBy => Some((GoalKind::WinBy, state(is_won, is_late && !is_won))),
            TimeGoal::Survive => Some((GoalKind::Survive, state(is_won, self.outcome().is_some() && !is_won))),
        };
        let of_unit = |unit: UnitView| {
            let (kind, presence) = (unit.goal()?, unit.presence());
            let is_down = matches!(presence, Presence::Fallen | Presence::Captured);
            let state = match kind {
                GoalKind::Protect => state(is_won, is_down),
                GoalKind::Capture => state(is_down, presence == Presence::Fallen),
                _ => state(is_down, false),
            };
            Some(GoalView { kind, unit: Some(unit.id()), turn: None, state })
        };
        let timed = timed.map(|(kind, state)| GoalView { kind, unit: None, turn: Some(self.turn_limit()), state });
        timed.into_iter().chain(self.units().filter_map(of_unit)).collect()
    }
}
