//! Brings one fight to a win rate, for the parties that come to it.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_lab::{Estimate, Policy, Sampling};

use super::changes::{Changes, Lever, Mending, Scaling};
use crate::error::JobError;
use crate::lineup::{Lineup, Parties};
use crate::packs;
use crate::suggest::{self, Wish};

/// A stage or a fight that is so near its target is left as it is.
pub const NEAR: f64 = 0.025;
/// Where no figure comes so near, the board and the cards are changed too.
const OUT_OF_REACH: f64 = 0.035;
/// A figure is scaled to between these, in percent.
const REACH: (f64, f64) = (2.0, 2000.0);
/// It is a cliff if a twentieth more or less of a figure moves the win rate by this much.
const STEEP: f64 = 0.2;

pub struct Fight<'a> {
    pub stage: usize,
    pub key: Key,
    pub workspace: &'a Workspace,
    pub arrivals: Parties,
    pub policy: Policy,
    pub sampling: Sampling<'a>,
}

/// Some scalings, and how they play.
#[derive(Clone)]
struct Tried {
    scalings: Vec<Scaling>,
    rate: f64,
    steepness: f64,
}

/// A search among the figures of one version of a fight.
struct Scaler<'a> {
    fight: &'a Fight<'a>,
    /// Without the other fights.
    workspace: Workspace,
    target: f64,
}

impl Scaler<'_> {
    fn miss(&self, rate: f64) -> f64 {
        (rate - self.target).abs()
    }

    /// A point off the target counts as much as four of steepness, or a fifth more of a figure, or half of another change.
    fn fault(&self, tried: &Tried) -> f64 {
        let size = tried.scalings.iter().map(|it| 0.02 + 0.05 * (it.percent / 100.0).ln().abs()).sum::<f64>();
        let miss = self.miss(tried.rate);
        // No change is so large that a stage is better missed.
        (miss - NEAR / 2.0).max(0.0)
            + 10.0 * (miss - OUT_OF_REACH).max(0.0)
            + (tried.steepness - STEEP).max(0.0) / 4.0
            + size
    }

    /// On a quarter of the usual battles, and on up to `most` while the target is within the rate's range.
    fn rate(&self, scalings: &[Scaling], most: u64) -> Result<f64, JobError> {
        let Fight { key, arrivals, policy, sampling, .. } = self.fight;
        let scaled = Changes { scalings: scalings.into(), ..Changes::default() }.applied(&self.workspace)?;
        let scenario = packs::scenario(&scaled, key, None)?.shared_among(arrivals.clone());
        let is_clear = |it: &Estimate| self.miss(it.rate()) > it.margin() + NEAR;
        let first = sampling.with_battles(sampling.battles.div_ceil(4));
        Ok(first.until(most, |more| more.win_rate(&scenario, *policy), is_clear)?.rate())
    }

    fn exact_rate(&self, scalings: &[Scaling]) -> Result<f64, JobError> {
        self.rate(scalings, 2 * self.fight.sampling.battles)
    }

    /// The best that one lever does on top of `first`. It strides out until it has passed the target, and then halves the gap.
    fn pull(&self, first: &Tried, lever: Lever) -> Result<Tried, JobError> {
        let with = |percent: f64| {
            let last = Scaling { stage: self.fight.stage, encounter: self.fight.key.id.to_string(), lever, percent };
            Vec::from_iter(first.scalings.iter().cloned().chain((percent != 100.0).then_some(last)))
        };
        let is_too_easy = first.rate > self.target;
        let (mut short, mut past, mut best) = (100.0_f64, None, (100.0, first.rate));
        let mut stride: f64 = if is_too_easy { 1.4 } else { 0.7 };
        while self.miss(best.1) > NEAR / 2.0 {
            let next = past.map_or(short * stride, |past: f64| (short * past).sqrt()).round().clamp(REACH.0, REACH.1);
            if next == short || Some(next) == past {
                break;
            }
            let rate = self.exact_rate(&with(next))?;
            best = if self.miss(rate) < self.miss(best.1) { (next, rate) } else { best };
            (short, past) = if (rate > self.target) == is_too_easy { (next, past) } else { (short, Some(next)) };
            stride = stride.powf(1.5);
        }
        let (percent, rate) = best;
        let [below, above] = [0.95, 1.05].map(|near| self.rate(&with(percent * near), self.fight.sampling.battles / 2));
        Ok(Tried { scalings: with(percent), rate, steepness: (below? - rate).abs().max((above? - rate).abs()) })
    }

    /// Strength, attack, HP, and then HP with attack, until one of them is near and on a plateau.
    fn search(&self) -> Result<Tried, JobError> {
        let unchanged = Tried { scalings: Vec::new(), rate: self.exact_rate(&[])?, steepness: 0.0 };
        let (mut best, mut first) = (unchanged.clone(), unchanged);
        for lever in [Lever::Strength, Lever::Attack, Lever::Hp, Lever::Attack] {
            if self.miss(best.rate) <= NEAR && best.steepness <= STEEP {
                break;
            }
            let tried = self.pull(&first, lever)?;
            if lever == Lever::Hp {
                first = tried.clone();
            }
            if self.fault(&tried) < self.fault(&best) {
                best = tried;
            }
        }
        Ok(best)
    }
}

impl Fight<'_> {
    fn scaled(&self, mendings: Vec<Mending>, target: f64) -> Result<(Changes, f64), JobError> {
        let mended = Changes { mendings, ..Changes::default() };
        let workspace = mended.applied(&self.workspace.narrowed_to(&self.key))?;
        let Tried { scalings, rate, .. } = Scaler { fight: self, workspace, target }.search()?;
        Ok((Changes { scalings, ..mended }, rate))
    }

    /// Figures can't help a party that has no way to reach an enemy. What does help shows best where the figures have done
    /// all that they can, so it is looked for there, and then the mended fight is scaled anew.
    pub fn search(&self, target: f64) -> Result<Changes, JobError> {
        let (scaled, rate) = self.scaled(Vec::new(), target)?;
        if (rate - target).abs() <= OUT_OF_REACH {
            return Ok(scaled);
        }
        // Past the target, so that the figures need not stay at the end of their reach.
        let beyond = (target + 0.05_f64.copysign(target - rate)).clamp(0.0, 1.0);
        let wish = Wish { encounter: self.key.clone(), lineup: Lineup::Arrivals, policy: self.policy, target: beyond };
        let advice = suggest::advice_among(&scaled.applied(self.workspace)?, &wish, &self.arrivals, self.sampling)?;
        let mut best = ((rate - target).abs() - NEAR / 2.0, scaled);
        for it in advice.suggestions.into_iter().chain(advice.nearest) {
            let mending = Mending { stage: self.stage, encounter: self.key.id.to_string(), mends: it.mends };
            let (changes, rate) = self.scaled(vec![mending], target)?;
            if (rate - target).abs() < best.0 {
                best = ((rate - target).abs(), changes);
            }
            if best.0 <= NEAR {
                break;
            }
        }
        Ok(best.1)
    }
}
