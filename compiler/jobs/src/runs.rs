//! The results of many runs of one campaign.

use halfgrid_game::Party;
use halfgrid_lab::campaign::{Earning, Expedition, RunTotals};
use halfgrid_lab::{Plan, Policy};
use serde::Serialize;

use crate::error::JobError;

/// For each so many runs, one more player is followed from run to run.
const RUNS_A_PLAYER: u64 = 100;

#[derive(Serialize)]
#[non_exhaustive]
pub struct Runs {
    pub campaign: String,
    pub policy: Policy,
    pub seed: u64,
    pub party: Party,
    pub curses: Vec<String>,
    pub clear_rate: f64,
    pub interval: (f64, f64),
    pub totals: RunTotals,
    pub unlocks: Vec<Earning>,
}

impl Runs {
    /// `plan.battles` is the number of runs, and `progress` is told of each.
    pub fn play(expedition: Expedition, plan: Plan, progress: &(dyn Fn(u64) + Sync)) -> Result<Self, JobError> {
        let totals = expedition.simulate(plan, progress)?;
        let players = plan.battles.div_ceil(RUNS_A_PLAYER) as usize;
        Ok(Self {
            campaign: expedition.campaign.into(),
            policy: plan.policy,
            seed: plan.seed,
            party: expedition.party.clone(),
            curses: expedition.curses.iter().map(|curse| curse.to_string()).collect(),
            clear_rate: totals.clear_rate(),
            interval: totals.interval(),
            totals,
            unlocks: expedition.earnings(plan.policy, plan.seed, players, &|| true)?.unwrap_or_default(),
        })
    }
}
