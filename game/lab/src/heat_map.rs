//! The win rate with one unit on each cell of its grid, refined a few battles at a time by any number of threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use halfgrid_game::{Cell, Halt, Outcome, Scenario};

use crate::{Estimate, Policy, play_out};

/// So few that every cell soon has a first figure.
const BATCH: u64 = 4;

#[derive(Clone, Copy, Default)]
struct Tally {
    done: Estimate,
    /// The seeds up to this one are played, or some thread is playing them.
    handed_out: u64,
}

struct Work {
    tallies: Vec<Tally>,
    pointed: Option<Cell>,
}

/// Every cell plays the seeds from 1 on, so that cells differ by their merit and not by their luck.
pub struct HeatMap {
    policy: Policy,
    battles: u64,
    cells: Vec<(Cell, Scenario)>,
    work: Mutex<Work>,
}

impl HeatMap {
    /// Plays nothing yet. Each cell of a `grid` where the placement has room will get so many `battles`.
    pub fn new(scenario: &Scenario, grid: u8, placement: usize, policy: Policy, battles: u64) -> Self {
        let cells = Vec::from_iter(Cell::all(grid).filter_map(|cell| Some((cell, scenario.moved(placement, cell)?))));
        let work = Mutex::new(Work { tallies: vec![Tally::default(); cells.len()], pointed: None });
        Self { policy, battles, cells, work }
    }

    fn work(&self) -> MutexGuard<'_, Work> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// This cell comes first, and stays ahead of the rest.
    pub fn point_at(&self, cell: Option<Cell>) {
        self.work().pointed = cell;
    }

    /// The cells that have a figure so far.
    pub fn estimates(&self) -> Vec<(Cell, Estimate)> {
        let work = self.work();
        let all = self.cells.iter().zip(&work.tallies).map(|((cell, _), tally)| (*cell, tally.done));
        all.filter(|(_, estimate)| estimate.battles > 0).collect()
    }

    /// The cell that is least known, and the seeds that it is to play next.
    fn hand_out(&self) -> Option<(usize, std::ops::RangeInclusive<u64>)> {
        let mut work = self.work();
        let urgency = |index: usize| {
            let tally = work.tallies[index];
            let doubt = if tally.handed_out == 0 { 10.0 } else { tally.done.margin() };
            if work.pointed == Some(self.cells[index].0) { 2.0 * doubt } else { doubt }
        };
        let unfinished = (0..self.cells.len()).filter(|&index| work.tallies[index].handed_out < self.battles);
        let (_, index) = unfinished.map(|index| (urgency(index), index)).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let tally = &mut work.tallies[index];
        let first = tally.handed_out + 1;
        tally.handed_out = self.battles.min(tally.handed_out + BATCH);
        Some((index, first..=tally.handed_out))
    }

    /// Plays a few battles, and says whether any were left to play.
    pub fn refine(&self) -> Result<bool, Halt> {
        let Some((index, seeds)) = self.hand_out() else { return Ok(false) };
        for seed in seeds {
            let is_won = play_out(&self.cells[index].1, self.policy, seed)?.outcome() == Some(Outcome::Victory);
            let done = &mut self.work().tallies[index].done;
            done.wins += u64::from(is_won);
            done.battles += 1;
        }
        Ok(true)
    }
}
