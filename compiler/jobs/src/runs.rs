//! The results of many runs of one campaign.

use halfgrid_game::Party;
use halfgrid_lab::campaign::{CampaignSetup, RunTotals, UnlockPace};
use halfgrid_lab::{Policy, Sampling};
use serde::{Deserialize, Serialize};

use crate::error::JobError;

/// For each so many runs, one more player is followed from run to run.
const RUNS_A_PLAYER: u64 = 25;

/// Those who are followed from run to run, beside so many single runs.
pub fn players(runs: Sampling) -> Sampling {
    runs.with_battles(runs.battles.div_ceil(RUNS_A_PLAYER))
}

#[derive(Serialize, Deserialize)]
pub struct Runs {
    pub campaign: String,
    pub policy: Policy,
    pub seed: u64,
    pub party: Party,
    pub curses: Vec<String>,
    pub clear_rate: f64,
    pub interval: (f64, f64),
    pub totals: RunTotals,
    pub unlocks: Vec<UnlockPace>,
}

impl Runs {
    pub fn play(setup: CampaignSetup, policy: Policy, sampling: Sampling) -> Result<Self, JobError> {
        let totals = setup.totals(policy, sampling.part(0.0, 0.3))?;
        Ok(Self {
            campaign: setup.campaign.into(),
            policy,
            seed: sampling.seed,
            party: setup.party()?,
            curses: setup.curses.iter().map(|curse| curse.to_string()).collect(),
            clear_rate: totals.clear_rate(),
            interval: totals.interval(),
            totals,
            unlocks: setup.unlock_paces(policy, players(sampling.part(0.3, 1.0)))?,
        })
    }
}
