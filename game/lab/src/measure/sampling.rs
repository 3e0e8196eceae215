//! The one loop that plays many seeds. It uses every thread of the current rayon pool, and no result depends on how
//! many there are.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use halfgrid_game::{Battle, Error, Halt, Outcome, Presence, Scenario, Side, UnitView};
use rayon::prelude::*;

use super::estimate::Estimate;
use crate::Policy;
use crate::players::play_out;

/// How often progress is told, at most.
const PROGRESS_STEPS: u64 = 200;

/// Why a question has no answer.
#[derive(Debug, thiserror::Error)]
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

/// What is gathered from many seeds. `later` is of higher seeds than `self`.
pub trait Sum: Default + Send {
    fn merge(self, later: Self) -> Self;
}

impl<T: Send> Sum for Vec<T> {
    fn merge(mut self, later: Self) -> Self {
        self.extend(later);
        self
    }
}

impl Sum for Estimate {
    fn merge(self, later: Self) -> Self {
        self + later
    }
}

/// Which seeds to play, and who watches.
#[derive(Clone, Copy)]
pub struct Sampling<'a> {
    /// That of battle number 0.
    pub seed: u64,
    /// How many battles, or runs of a campaign, an answer rests on.
    pub battles: u64,
    /// From one battle's seed to the next's.
    stride: u64,
    is_wanted: &'a (dyn Fn() -> bool + Sync),
    progress: &'a (dyn Fn(f64) + Sync),
    /// The shares of the whole work that are done before this part and after it.
    span: (f64, f64),
}

impl Default for Sampling<'_> {
    fn default() -> Self {
        Self::new(1, Self::USUAL_BATTLES)
    }
}

impl<'a> Sampling<'a> {
    /// Enough for ±5 points at any rate.
    pub const USUAL_BATTLES: u64 = 400;

    pub fn new(seed: u64, battles: u64) -> Self {
        Self { seed, battles, stride: 1, is_wanted: &|| true, progress: &|_| (), span: (0.0, 1.0) }
    }

    /// `is_wanted` is asked before each battle, and `progress` is told now and then what share of the work is done.
    pub fn watched(self, is_wanted: &'a (dyn Fn() -> bool + Sync), progress: &'a (dyn Fn(f64) + Sync)) -> Self {
        Self { is_wanted, progress, ..self }
    }

    pub fn is_wanted(self) -> bool {
        (self.is_wanted)()
    }

    pub fn report(self, done: f64) {
        (self.progress)(self.span.0 + done * (self.span.1 - self.span.0));
    }

    /// For the work from one share of this to another.
    pub fn part(self, from: f64, to: f64) -> Self {
        let at = |share: f64| self.span.0 + share * (self.span.1 - self.span.0);
        Self { span: (at(from), at(to)), ..self }
    }

    /// For one of `count` equal parts of the work, from 0.
    pub fn nth_part(self, position: usize, count: usize) -> Self {
        self.part(position as f64 / count as f64, (position + 1) as f64 / count as f64)
    }

    /// For work whose size is not known beforehand, so that its caller reports instead.
    pub fn quiet(self) -> Self {
        Self { progress: &|_| (), ..self }
    }

    pub fn with_battles(self, battles: u64) -> Self {
        Self { battles, ..self }
    }

    pub fn starting_at(self, seed: u64) -> Self {
        Self { seed, stride: 1, ..self }
    }

    /// The battles with these numbers.
    pub fn only(self, numbers: Range<u64>) -> Self {
        let battles = numbers.end.saturating_sub(numbers.start);
        Self { seed: self.seed.wrapping_add(numbers.start.wrapping_mul(self.stride)), battles, ..self }
    }

    /// Every `parts`-th battle, from the one with the number `part`.
    pub fn shard(self, part: u64, parts: u64) -> Self {
        let rest = self.only(part..self.battles);
        Self { battles: rest.battles.div_ceil(parts), stride: self.stride.wrapping_mul(parts), ..rest }
    }

    /// A player who thinks to the battle's end plays a quarter of the battles.
    pub fn suited_to(self, policy: Policy) -> Self {
        self.with_battles(if policy.is_slow() { self.battles.div_ceil(4) } else { self.battles })
    }

    /// Has `add` play each seed. Each thread gets a clone of `subject`, so that they share no memory.
    pub fn sum<S: Clone + Send + Sync, T: Sum, E: Into<Stopped>>(
        self,
        subject: &S,
        add: impl Fn(&S, &mut T, u64) -> Result<(), E> + Sync,
    ) -> Result<T, Stopped> {
        let (step, done) = (self.battles.div_ceil(PROGRESS_STEPS), AtomicU64::new(0));
        let play = |mut own: Box<(S, T)>, number: u64| {
            if !self.is_wanted() {
                return Err(Stopped::CalledOff);
            }
            add(&own.0, &mut own.1, self.seed.wrapping_add(number.wrapping_mul(self.stride))).map_err(Into::into)?;
            if number.is_multiple_of(step) {
                self.report(((done.fetch_add(step, Ordering::Relaxed) + step) as f64 / self.battles as f64).min(1.0));
            }
            Ok(own)
        };
        let parts = (0..self.battles).into_par_iter().try_fold(|| Box::new((subject.clone(), T::default())), play);
        // Of several errors, this gives that of the lowest seed.
        parts.map(|part| Ok(part?.1)).reduce(|| Ok(T::default()), |earlier, later| Ok(earlier?.merge(later?)))
    }

    /// What `play` makes of each seed, in their order.
    pub fn each<T: Send, E: Into<Stopped>>(self, play: impl Fn(u64) -> Result<T, E> + Sync) -> Result<Vec<T>, Stopped> {
        self.sum(&(), |(), all: &mut Vec<T>, seed| play(seed).map(|it| all.push(it)))
    }

    /// Has a player play each seed, and gives `add` the battle's end and the seed.
    pub fn ends<T: Sum>(
        self,
        scenario: &Scenario,
        policy: Policy,
        add: impl Fn(&mut T, &Battle, u64) + Sync,
    ) -> Result<T, Stopped> {
        self.sum(scenario, |scenario, sum, seed| play_out(scenario, policy, seed).map(|end| add(sum, &end, seed)))
    }

    /// Whether each seed is won, in their order.
    pub fn wins(self, scenario: &Scenario, policy: Policy) -> Result<Vec<bool>, Stopped> {
        self.ends(scenario, policy, |won: &mut Vec<bool>, end, _| won.push(is_won(end)))
    }

    /// Plays its battles, and then doubles them until `is_settled`, up to `limit`.
    pub fn until<T: Sum>(
        self,
        limit: u64,
        play: impl Fn(Self) -> Result<T, Stopped>,
        is_settled: impl Fn(&T) -> bool,
    ) -> Result<T, Stopped> {
        let (mut sum, mut done) = (play(self)?, self.battles.max(1));
        while done < limit && !is_settled(&sum) {
            let next = limit.min(2 * done);
            (sum, done) = (sum.merge(play(self.only(done..next))?), next);
        }
        Ok(sum)
    }

    pub fn win_rate(self, scenario: &Scenario, policy: Policy) -> Result<Estimate, Stopped> {
        self.ends(scenario, policy, |rate: &mut Estimate, end, _| *rate = *rate + Estimate::of_one(is_won(end)))
    }
}

pub fn is_won(battle: &Battle) -> bool {
    battle.outcome() == Some(Outcome::Victory)
}

/// The share of their HP that some units have left. Those of a wave that has not come are unhurt.
pub fn hp_share<'a>(units: impl Iterator<Item = UnitView<'a>>) -> f64 {
    let (mut left, mut full) = (0.0, 0.0);
    for unit in units {
        full += unit.max_hp() as f64;
        if matches!(unit.presence(), Presence::Standing | Presence::Waiting | Presence::Retreated) {
            left += unit.hp() as f64;
        }
    }
    left / f64::max(full, 1.0)
}

pub fn side_share(battle: &Battle, side: Side) -> f64 {
    hp_share(battle.units().filter(|unit| unit.side() == side))
}
