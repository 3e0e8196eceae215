//! The results of many runs of one campaign.

use halfgrid_game::Party;
use halfgrid_game::campaign::Outline;
use halfgrid_lab::campaign::{RunTotals, Runner, UnlockPace};
use halfgrid_lab::effects::{Effects, effects};
use halfgrid_lab::{Policy, Sampling, Sum};
use serde::{Deserialize, Serialize};

use crate::error::JobError;
use crate::simulation::{Shard, in_order};

/// For each so many runs, one more player is followed from run to run.
const RUNS_A_PLAYER: u64 = 25;
/// Each may play a hundred runs, so that more of them would take far longer than the runs that were asked for.
const MOST_PLAYERS: u64 = 16;

/// Those who are followed from run to run, beside so many single runs.
pub fn players(runs: Sampling) -> Sampling {
    runs.with_battles(runs.battles.div_ceil(RUNS_A_PLAYER).min(MOST_PLAYERS))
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effects: Option<Effects>,
    /// For a shard: which it is, and the number of runs and the content of the whole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<String>,
}

impl Runs {
    pub fn play(runner: &Runner, policy: Policy, shard: Option<Shard>, sampling: Sampling) -> Result<Self, JobError> {
        let setup = runner.setup;
        let totals = runner.totals(policy, Shard::of(shard, sampling.part(0.0, 0.7)))?;
        let content = shard.map(|_| Outline::new(setup.pack, setup.campaign)?.fingerprint(usize::MAX)).transpose()?;
        Ok(Self {
            campaign: setup.campaign.into(),
            policy,
            seed: sampling.seed,
            party: setup.party()?,
            curses: setup.curses.iter().map(|curse| curse.to_string()).collect(),
            clear_rate: totals.clear_rate(),
            interval: totals.interval(),
            totals,
            unlocks: runner.unlock_paces(policy, Shard::of(shard, players(sampling.part(0.7, 1.0))))?,
            effects: None,
            shard,
            fingerprint: content.map(|content| format!("{content}-{}", sampling.battles)),
        })
    }

    /// With what each option does for a run.
    pub fn with_effects(runner: &Runner, policy: Policy, sampling: Sampling) -> Result<Self, JobError> {
        let runs = Self::play(runner, policy, None, sampling.part(0.0, 0.15))?;
        Ok(Self { effects: Some(effects(runner, policy, sampling.part(0.15, 1.0))?), ..runs })
    }

    /// Joins all the shards of one simulation, in any order.
    pub fn merge(shards: Vec<Self>) -> Result<Self, JobError> {
        let (mut whole, rest) = in_order(shards, |it| it.shard)?;
        for it in rest {
            let asked = |it: &Self| (it.policy, it.seed, it.party.clone(), it.curses.clone(), it.fingerprint.clone());
            if asked(&it) != asked(&whole) {
                let why = "the shards differ in content, campaign, policy, seed, runs, party or curses";
                return Err(JobError::Content(why.into()));
            }
            whole.totals = whole.totals.merge(it.totals);
            whole.unlocks.iter_mut().zip(it.unlocks).for_each(|(own, more)| own.add(more));
        }
        let (clear_rate, interval) = (whole.totals.clear_rate(), whole.totals.interval());
        Ok(Self { clear_rate, interval, shard: None, fingerprint: None, ..whole })
    }
}
