//! Plays many battles and adds them up.

use halfgrid_game::{Halt, Scenario};
use rayon::prelude::*;

use crate::{Policy, Totals, play_out};

/// Which battles to play. Battle `i` has the seed `seed + i`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Plan {
    pub policy: Policy,
    pub seed: u64,
    pub battles: u64,
    /// Plays only the battles whose number leaves the first as remainder when divided by the second.
    pub shard: (u64, u64),
    /// Stops early once the win rate's interval reaches no farther than this either way, as a fraction.
    pub error: Option<f64>,
}

impl Plan {
    pub fn new(policy: Policy, seed: u64, battles: u64) -> Self {
        Self { policy, seed, battles, shard: (0, 1), error: None }
    }
}

/// Plays a plan on every thread of the current rayon pool. `progress` is told of each batch of battles done.
pub fn simulate(scenario: &Scenario, plan: Plan, progress: &(dyn Fn(u64) + Sync)) -> Result<Totals, Halt> {
    let batch = if plan.policy == Policy::Passive { 256 } else { 8 };
    // The error is looked at after fixed numbers of battles, so the thread count can't change where it stops.
    let round = if plan.error.is_some() { 512 } else { 1 << 18 };
    let mut totals = Totals::default();
    for first in (0..plan.battles).step_by(round as usize) {
        let end = plan.battles.min(first.saturating_add(round));
        let play_batch = |scenario: &mut Scenario, start: u64| {
            let mut totals = Totals::default();
            for seed in (start..end.min(start + batch))
                .filter(|index| index % plan.shard.1.max(1) == plan.shard.0)
                .map(|index| plan.seed.wrapping_add(index))
            {
                totals.add(&play_out(scenario, plan.policy, seed)?, seed);
            }
            progress(totals.battles);
            Ok(totals)
        };
        let starts = (0..(end - first).div_ceil(batch)).into_par_iter().map(|index| first + index * batch);
        let played = starts
            .map_init(|| scenario.clone(), play_batch)
            .reduce(|| Ok(Totals::default()), |a: Result<_, Halt>, b| Ok(a?.merge(b?)));
        totals = totals.merge(played?);
        let (low, high) = totals.interval();
        if plan.error.is_some_and(|error| (high - low) / 2.0 <= error) {
            break;
        }
    }
    Ok(totals)
}
