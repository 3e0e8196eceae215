//! The win rate with one unit on each cell of its grid, refined a few battles at a time.

use halfgrid_game::{Cell, Scenario, UnitIndex};
use rayon::prelude::*;

use super::estimate::Estimate;
use super::sampling::{Sampling, Stopped};
use crate::Policy;

/// So few that every cell soon has a first figure.
const FIRST_BATCH: u64 = 4;
/// A cell's later batches are as large as all that it has played, up to this.
const LARGEST_BATCH: u64 = 24;
const BATCHES_A_THREAD: usize = 4;

/// Every cell plays the same seeds, so that cells differ by their merit and not by their luck. The least certain plays
/// next, and the one that is `pointed` at stays ahead of the rest. `so_far` is shown the map as it fills.
pub fn heat_map(
    (scenario, placement): (&Scenario, UnitIndex),
    policy: Policy,
    sampling: Sampling,
    pointed: impl Fn() -> Option<Cell>,
    mut so_far: impl FnMut(Vec<(Cell, Estimate)>),
) -> Result<Vec<(Cell, Estimate)>, Stopped> {
    let cells = scenario.with_each_cell_for(placement);
    let mut rates = vec![Estimate::default(); cells.len()];
    loop {
        let (pointed, mut planned) = (pointed(), Vec::from_iter(rates.iter().map(|it| it.battles)));
        let mut next_batch = || {
            let doubt = |at: usize| {
                let rate = rates[at];
                // A margin shrinks with the root of the battles, which those of this round will add to.
                let margin = rate.margin() * (rate.battles.max(1) as f64 / planned[at].max(1) as f64).sqrt();
                margin
                    * if planned[at] == 0 { 100.0 } else { 1.0 }
                    * if pointed == Some(cells[at].0) { 2.0 } else { 1.0 }
            };
            let unfinished = (0..cells.len()).filter(|&at| planned[at] < sampling.battles);
            let at = unfinished.max_by(|&a, &b| doubt(a).total_cmp(&doubt(b)))?;
            let first = planned[at];
            planned[at] = sampling.battles.min(first + first.clamp(FIRST_BATCH, LARGEST_BATCH));
            Some((at, first..planned[at]))
        };
        let round = Vec::from_iter((0..BATCHES_A_THREAD * rayon::current_num_threads()).map_while(|_| next_batch()));
        let play = |(at, numbers): (usize, _)| Ok((at, sampling.quiet().only(numbers).win_rate(&cells[at].1, policy)?));
        let played = round.into_par_iter().map(play).collect::<Result<Vec<(usize, Estimate)>, Stopped>>()?;
        played.iter().for_each(|&(at, more)| rates[at] = rates[at] + more);
        let known =
            cells.iter().zip(&rates).filter(|(_, rate)| rate.battles > 0).map(|((cell, _), rate)| (*cell, *rate));
        if played.is_empty() {
            return Ok(known.collect());
        }
        so_far(known.collect());
    }
}
