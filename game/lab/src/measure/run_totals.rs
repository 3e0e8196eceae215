//! What many runs of a campaign come to: how often it is cleared, where runs end, and how many runs each unlock takes.

use std::collections::BTreeMap;

use halfgrid_game::Outcome;
use halfgrid_game::campaign::{Next, Run};
use serde::{Deserialize, Serialize};

use super::estimate::{Estimate, interval};
use super::sampling::Sum;

/// A simulated player who has not earned an unlock after so many runs gives up.
pub const MOST_RUNS: u32 = 100;

/// The sums of many runs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunTotals {
    pub runs: u64,
    pub cleared: u64,
    pub stages: Vec<StageTotals>,
    /// By offer and option.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub options: BTreeMap<String, BTreeMap<String, Picks>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picks {
    pub shown: u64,
    pub taken: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageTotals {
    /// The runs that came this far, and those that ended here.
    pub reached: u64,
    pub ended: u64,
    /// By encounter. A rest has none.
    pub fights: BTreeMap<String, FightTotals>,
    /// The runs that went to each offer that it can be.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub offers: BTreeMap<String, u64>,
}

impl FightTotals {
    pub fn won(self) -> Estimate {
        Estimate { wins: self.fought - self.lost, battles: self.fought }
    }
}

impl StageTotals {
    /// By the runs that fight here.
    pub fn won(&self) -> Estimate {
        self.fights.values().fold(Estimate::default(), |sum, it| sum + it.won())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightTotals {
    pub fought: u64,
    pub lost: u64,
}

/// How long one unlock takes players who start with nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnlockPace {
    pub unlock: String,
    pub character: String,
    pub players: usize,
    /// The runs that it took each player who earned it within [`MOST_RUNS`], sorted.
    pub runs: Vec<u32>,
    /// `None` if half of the players did not earn it.
    pub median_runs: Option<u32>,
    /// The stage, from 0, in which it was most often earned.
    pub stage: Option<usize>,
    /// How many earned it in each stage.
    #[serde(default)]
    pub by_stage: Vec<usize>,
}

impl UnlockPace {
    /// Takes in other players.
    pub fn add(&mut self, more: Self) {
        self.players += more.players;
        self.runs.extend(more.runs);
        self.runs.sort_unstable();
        self.by_stage.resize(self.by_stage.len().max(more.by_stage.len()), 0);
        self.by_stage.iter_mut().zip(more.by_stage).for_each(|(own, more)| *own += more);
        self.median_runs =
            median(self.runs.iter().copied().map(Some).chain(std::iter::repeat(None)).take(self.players).collect());
        self.stage = (0..self.by_stage.len()).max_by_key(|&stage| self.by_stage[stage]);
    }
}

impl RunTotals {
    /// From 0 to 1.
    pub fn clear_rate(&self) -> f64 {
        self.cleared as f64 / self.runs.max(1) as f64
    }

    /// The 95% interval for the clear rate.
    pub fn interval(&self) -> (f64, f64) {
        interval(self.cleared, self.runs)
    }

    pub(super) fn of(run: &Run) -> Self {
        let is_cleared = run.next() == Next::Cleared;
        let has_been = |stage, id: &str| {
            let is_fought = run.fought().iter().any(|it| it.stage == stage);
            !is_fought && run.visits().iter().find(|it| it.stage == stage).is_some_and(|it| it.offer == id)
        };
        let stage = |(position, encounters): (usize, Vec<&str>)| StageTotals {
            offers: run
                .outline()
                .offers(position)
                .into_iter()
                .map(|id| (id.into(), has_been(position, id).into()))
                .collect(),
            reached: (position <= run.stage()).into(),
            ended: (position == run.stage() && run.next() == Next::Lost).into(),
            fights: encounters.into_iter().map(|id| (id.into(), FightTotals::default())).collect(),
        };
        let mut stages = Vec::from_iter(run.outline().stages().into_iter().enumerate().map(stage));
        for fight in run.fought() {
            let totals = FightTotals { fought: 1, lost: (fight.outcome != Outcome::Victory).into() };
            stages[fight.stage].fights.insert(fight.encounter.clone(), totals);
        }
        let mut totals = Self { runs: 1, cleared: is_cleared.into(), stages, options: BTreeMap::new() };
        for visit in run.visits() {
            for option in &visit.shown {
                totals.count(
                    &visit.offer,
                    option.clone(),
                    Picks { shown: 1, taken: visit.taken.contains(option).into() },
                );
            }
        }
        totals
    }

    fn count(&mut self, offer: &str, option: String, more: Picks) {
        let picks = self.options.entry(offer.into()).or_default().entry(option).or_default();
        *picks = Picks { shown: picks.shown + more.shown, taken: picks.taken + more.taken };
    }
}

impl Sum for RunTotals {
    fn merge(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.cleared += other.cleared;
        for (offer, options) in other.options {
            options.into_iter().for_each(|(option, more)| self.count(&offer, option, more));
        }
        self.stages.resize(self.stages.len().max(other.stages.len()), StageTotals::default());
        for (own, other) in self.stages.iter_mut().zip(other.stages) {
            own.reached += other.reached;
            own.ended += other.ended;
            other.offers.into_iter().for_each(|(offer, more)| *own.offers.entry(offer).or_default() += more);
            for (encounter, more) in other.fights {
                let fight = own.fights.entry(encounter).or_default();
                fight.fought += more.fought;
                fight.lost += more.lost;
            }
        }
        self
    }
}

/// `None` is more than any number.
pub(super) fn median(mut runs: Vec<Option<u32>>) -> Option<u32> {
    runs.sort_by_key(|it| it.unwrap_or(u32::MAX));
    *runs.get(runs.len().saturating_sub(1) / 2)?
}
