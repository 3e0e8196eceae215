//! What every long study of a fight works with: its seeds, its size, and someone who may call it off.

use std::ops::Range;

use halfgrid_game::{Battle, Error, Halt, Outcome, Presence, Scenario, Side};
use rayon::prelude::*;

use crate::{Estimate, Policy, play_out};

/// Why a study has no result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    #[error("it was called off")]
    CalledOff,
    #[error(transparent)]
    Play(#[from] Error),
}

impl From<Halt> for Stopped {
    fn from(halt: Halt) -> Self {
        Self::Play(halt.into())
    }
}

/// A study plays on every thread of the current rayon pool, and its result does not depend on how many there are.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Bench<'a> {
    /// The seed of the first battle.
    pub seed: u64,
    /// How many battles a rate rests on. A player who thinks to the battle's end plays a quarter of them.
    pub battles: u64,
    /// Asked before each battle.
    pub is_wanted: &'a (dyn Fn() -> bool + Sync),
    /// Told now and then what share of the work is done.
    pub progress: &'a (dyn Fn(f64) + Sync),
}

impl Default for Bench<'_> {
    fn default() -> Self {
        Self { seed: 1, battles: Self::USUAL_BATTLES, is_wanted: &|| true, progress: &|_| () }
    }
}

impl Bench<'_> {
    /// Enough for ±5 points at any rate.
    pub const USUAL_BATTLES: u64 = 400;

    pub fn new(seed: u64, battles: u64) -> Self {
        Self { seed, battles, ..Self::default() }
    }

    pub fn watched<'a>(
        self,
        is_wanted: &'a (dyn Fn() -> bool + Sync),
        progress: &'a (dyn Fn(f64) + Sync),
    ) -> Bench<'a> {
        Bench { seed: self.seed, battles: self.battles, is_wanted, progress }
    }

    /// So many `battles`, or the share of them that a slow player plays.
    pub(crate) fn share_of(battles: u64, policy: Policy) -> u64 {
        if matches!(policy, Policy::Expert | Policy::Search) { battles.div_ceil(4) } else { battles }
    }

    pub(crate) fn battles_of(self, policy: Policy) -> Range<u64> {
        0..Self::share_of(self.battles, policy)
    }

    /// Gives `play` the seed of each battle with one of these numbers, from 0.
    pub(crate) fn each<T: Send, E: Into<Stopped>>(
        self,
        numbers: Range<u64>,
        play: impl Fn(u64) -> Result<T, E> + Sync,
    ) -> Result<Vec<T>, Stopped> {
        let one = |number| match (self.is_wanted)() {
            true => play(self.seed.wrapping_add(number)).map_err(Into::into),
            false => Err(Stopped::CalledOff),
        };
        numbers.into_par_iter().map(one).collect()
    }

    /// A player's win rate.
    pub fn estimate(self, scenario: &Scenario, policy: Policy) -> Result<Estimate, Stopped> {
        self.rate(scenario, policy, self.battles_of(policy))
    }

    pub(crate) fn rate(self, scenario: &Scenario, policy: Policy, numbers: Range<u64>) -> Result<Estimate, Stopped> {
        Ok(self.each(numbers, |seed| play_out(scenario, policy, seed).map(|end| is_won(&end)))?.into_iter().collect())
    }
}

pub(crate) fn is_won(battle: &Battle) -> bool {
    battle.outcome() == Some(Outcome::Victory)
}

/// The share of their HP that some units have left. Those of a wave that has not come are unhurt.
pub(crate) fn hp_share<'a>(units: impl Iterator<Item = halfgrid_game::UnitView<'a>>) -> f64 {
    let (mut left, mut full) = (0.0, 0.0);
    for unit in units {
        full += unit.max_hp() as f64;
        if matches!(unit.presence(), Presence::Standing | Presence::Waiting | Presence::Retreated) {
            left += unit.hp() as f64;
        }
    }
    left / f64::max(full, 1.0)
}

pub(crate) fn side_share(battle: &Battle, side: Side) -> f64 {
    hp_share(battle.units().filter(|unit| unit.side() == side))
}
