//! The sums of many battles. They are integers, so no order of adding can change them.

use std::collections::BTreeMap;

use halfgrid_game::{Battle, Outcome, Presence, Scenario};
use serde::{Deserialize, Serialize};

use super::estimate::{Estimate, interval};
use super::sampling::{Sampling, Stopped, Sum};
use crate::Policy;

/// One placement's sums over all battles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnitTotals {
    pub id: String,
    pub unit: String,
    pub damage: u64,
    pub healing: u64,
    pub actions: u64,
    pub idles: u64,
    /// The battles at whose end it had not fallen or been captured.
    pub survived: u64,
}

/// A battle worth watching. Its plays follow from its seed and the policy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notable {
    pub seed: u64,
    pub turns: u32,
}

/// The sums of many battles of one encounter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub battles: u64,
    pub wins: u64,
    pub draws: u64,
    /// How many battles lasted each number of turns.
    pub turns: BTreeMap<u32, u64>,
    pub units: Vec<UnitTotals>,
    pub fastest_win: Option<Notable>,
    pub fastest_loss: Option<Notable>,
    pub longest: Option<Notable>,
}

impl Sum for Totals {
    fn merge(self, later: Self) -> Self {
        self.merge(later)
    }
}

impl Totals {
    /// With an `error`, it stops early once the win rate's interval reaches no farther than that either way.
    pub fn play(scenario: &Scenario, policy: Policy, sampling: Sampling, error: Option<f64>) -> Result<Self, Stopped> {
        /// The error is looked at after fixed numbers of battles, so the thread count can't change where it stops.
        const ROUND: u64 = 512;
        let Some(error) = error else { return sampling.ends(scenario, policy, Self::add) };
        let mut totals = Self::default();
        while totals.battles < sampling.battles {
            let round = sampling.quiet().only(totals.battles..sampling.battles.min(totals.battles + ROUND));
            totals = totals.merge(round.ends(scenario, policy, Self::add)?);
            let (low, high) = totals.interval();
            if (high - low) / 2.0 <= error {
                break;
            }
            sampling.report((2.0 * error / (high - low)).powi(2));
        }
        Ok(totals)
    }

    fn add(&mut self, battle: &Battle, seed: u64) {
        let won = battle.outcome() == Some(Outcome::Victory);
        self.battles += 1;
        self.wins += u64::from(won);
        self.draws += u64::from(battle.outcome() == Some(Outcome::Draw));
        *self.turns.entry(battle.turn()).or_default() += 1;
        if self.units.is_empty() {
            let placed = battle.units().filter(|unit| unit.is_placed());
            self.units = placed
                .map(|unit| UnitTotals { id: unit.id(), unit: unit.about().id().into(), ..UnitTotals::default() })
                .collect();
        }
        for (totals, unit) in self.units.iter_mut().zip(battle.units()) {
            let tally = unit.tally();
            let survived = matches!(unit.presence(), Presence::Standing | Presence::Retreated | Presence::Waiting);
            totals.add([tally.damage, tally.healing, tally.actions.into(), tally.idles.into(), survived.into()]);
        }
        let this = Some(Notable { seed, turns: battle.turn() });
        let lost = battle.outcome() == Some(Outcome::Defeat);
        self.note(this.filter(|_| won), this.filter(|_| lost), this);
    }

    fn note(&mut self, win: Option<Notable>, loss: Option<Notable>, long: Option<Notable>) {
        for (kept, new, sign) in
            [(&mut self.fastest_win, win, 1), (&mut self.fastest_loss, loss, 1), (&mut self.longest, long, -1)]
        {
            let key = |it: Notable| (sign * i64::from(it.turns), it.seed);
            if new.is_some_and(|new| kept.is_none_or(|kept| key(new) < key(kept))) {
                *kept = new;
            }
        }
    }

    /// The totals of both sets of battles.
    pub fn merge(mut self, other: Self) -> Self {
        if self.units.is_empty() {
            self.units = other.units;
        } else {
            for (mine, it) in self.units.iter_mut().zip(other.units) {
                mine.add([it.damage, it.healing, it.actions, it.idles, it.survived]);
            }
        }
        for (sum, more) in
            [(&mut self.battles, other.battles), (&mut self.wins, other.wins), (&mut self.draws, other.draws)]
        {
            *sum = sum.saturating_add(more);
        }
        for (turns, count) in other.turns {
            let sum = self.turns.entry(turns).or_default();
            *sum = sum.saturating_add(count);
        }
        self.note(other.fastest_win, other.fastest_loss, other.longest);
        self
    }

    /// A sum as a mean over the battles.
    pub fn mean(&self, sum: u64) -> f64 {
        sum as f64 / self.battles.max(1) as f64
    }

    /// From 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.mean(self.wins)
    }

    pub fn won(&self) -> Estimate {
        Estimate { wins: self.wins, battles: self.battles }
    }

    /// The 95% interval for the win rate.
    pub fn interval(&self) -> (f64, f64) {
        interval(self.wins, self.battles)
    }

    pub fn mean_turns(&self) -> f64 {
        self.turns.iter().map(|(&turns, &count)| f64::from(turns) * self.mean(count)).sum()
    }

    /// The standard error of [`Totals::mean_turns`]. One battle that is a turn off is added, so that it is never 0.
    pub(super) fn error_of_turns(&self) -> f64 {
        let mean = self.mean_turns();
        let squares = self.turns.iter().map(|(&turns, &count)| (f64::from(turns) - mean).powi(2) * count as f64);
        (squares.sum::<f64>() + 1.0).sqrt() / self.battles as f64
    }
}

impl UnitTotals {
    #[inline]
    fn add(&mut self, more: [u64; 5]) {
        for (sum, more) in [&mut self.damage, &mut self.healing, &mut self.actions, &mut self.idles, &mut self.survived]
            .into_iter()
            .zip(more)
        {
            *sum = sum.saturating_add(more);
        }
    }

    /// The share of its chances to act in which it idled.
    pub fn idle_share(&self) -> f64 {
        self.idles as f64 / self.idles.saturating_add(self.actions).max(1) as f64
    }
}
