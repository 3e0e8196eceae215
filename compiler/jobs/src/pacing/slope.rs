//! A target for each stage, from a shape and a clear rate.

use std::collections::BTreeMap;

use halfgrid_lab::campaign::RunTotals;
use serde::{Deserialize, Serialize};

/// How the difficulty goes from the first fight to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slope {
    Flat,
    Rising,
    /// Half of the danger is in the last fight.
    Finale,
}

impl Slope {
    pub const ALL: [Self; 3] = [Self::Flat, Self::Rising, Self::Finale];

    /// A target for each stage with a fight, so that `clear` of the runs get through. `now` tells how many runs go round each.
    pub fn targets(self, clear: f64, now: &RunTotals) -> BTreeMap<usize, f64> {
        let stages = Vec::from_iter(now.stages.iter().enumerate().filter(|(_, it)| !it.fights.is_empty()));
        let danger = |at: usize| match self {
            Self::Flat => 1.0,
            Self::Rising => at as f64 + 0.5,
            Self::Finale if at + 1 == stages.len() => at.max(1) as f64,
            Self::Finale => 1.0,
        };
        let with = |scale: f64| stages.iter().enumerate().map(move |(at, it)| (it.0, (-scale * danger(at)).exp()));
        let cleared = |scale| with(scale).map(|(stage, target)| passing(now, stage, target)).product::<f64>();
        let halve = |(low, high): (f64, f64), _| match low.midpoint(high) {
            middle if cleared(middle) > clear => (middle, high),
            middle => (low, middle),
        };
        with((0..40).fold((0.0, 8.0), halve).0)
            .map(|(stage, target)| (stage, (target * 100.0).round() / 100.0))
            .collect()
    }
}

/// The share of those at a stage who pass it, if its fights are won at `rate` and as many go round them as in `totals`.
pub fn passing(totals: &RunTotals, stage: usize, rate: f64) -> f64 {
    let round =
        totals.stages.get(stage).map_or(0.0, |it| it.offers.values().sum::<u64>() as f64 / it.reached.max(1) as f64);
    round + (1.0 - round) * rate
}
