//! The results of many battles of many encounters, and the joining of shards.

use std::collections::BTreeSet;

use halfgrid_game::{Pack, Party, Scenario};
use halfgrid_lab::{Notable, Policy, Sampling, Totals};
use halfgrid_schemas::pack::digest;
use serde::{Deserialize, Serialize};

use crate::error::JobError;

/// Which of how many equal parts of a run, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[u64; 2]", into = "[u64; 2]")]
pub struct Shard {
    pub part: u64,
    pub parts: u64,
}

impl From<[u64; 2]> for Shard {
    fn from([part, parts]: [u64; 2]) -> Self {
        Self { part, parts }
    }
}

impl From<Shard> for [u64; 2] {
    fn from(shard: Shard) -> Self {
        [shard.part, shard.parts]
    }
}

impl Shard {
    /// Its part of the seeds, or all of them.
    pub(crate) fn of(shard: Option<Self>, sampling: Sampling) -> Sampling {
        shard.map_or(sampling, |it| sampling.shard(it.part - 1, it.parts))
    }
}

/// The first shard and the rest, if none is missing.
pub(crate) fn in_order<T>(mut shards: Vec<T>, which: fn(&T) -> Option<Shard>) -> Result<(T, Vec<T>), JobError> {
    shards.sort_by_key(which);
    let parts = shards.len() as u64;
    if parts == 0 || !shards.iter().map(which).eq((1..=parts).map(|part| Some(Shard { part, parts }))) {
        return Err(JobError::Content("these are not the shards 1 to N of one run, each once".into()));
    }
    Ok((shards.remove(0), shards))
}

/// What to play in each encounter.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub party: Option<&'a Party>,
    pub policy: Policy,
    pub shard: Option<Shard>,
    /// As in [`Totals::play`].
    pub error: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub struct Simulation {
    pub policy: Policy,
    pub seed: u64,
    pub battles: u64,
    /// `None` for the stand-ins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub party: Option<Party>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    /// For a shard: what was played. Stored shards may lack it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<String>,
    pub encounters: Vec<Simulated>,
}

#[derive(Serialize, Deserialize)]
pub struct Simulated {
    pub encounter: String,
    pub win_rate: f64,
    pub interval: (f64, f64),
    pub mean_turns: f64,
    pub totals: Totals,
}

impl Simulated {
    fn new(encounter: String, totals: Totals) -> Self {
        Self {
            encounter,
            win_rate: totals.win_rate(),
            interval: totals.interval(),
            mean_turns: totals.mean_turns(),
            totals,
        }
    }

    /// The battles worth watching, each with why.
    pub fn notable(&self) -> impl Iterator<Item = (&'static str, Notable)> {
        let Totals { fastest_win, fastest_loss, longest, .. } = self.totals;
        let named = [("fastest win", fastest_win), ("fastest loss", fastest_loss), ("longest", longest)];
        named.into_iter().filter_map(|(name, battle)| Some((name, battle?)))
    }

    /// A shard that played no battle lists no units.
    fn has_units_of(&self, other: &Self) -> bool {
        let [own, others] =
            [self, other].map(|it| Vec::from_iter(it.totals.units.iter().map(|unit| (&unit.id, &unit.unit))));
        own == others || own.is_empty() || others.is_empty()
    }
}

impl Simulation {
    pub fn run(pack: &Pack, encounters: &[&str], plan: Plan, sampling: Sampling) -> Result<Self, JobError> {
        let Plan { party, policy, shard, error } = plan;
        let own = Shard::of(shard, sampling);
        let (mut played, mut fingerprints) = (Vec::new(), String::new());
        for (earlier, &id) in encounters.iter().enumerate() {
            let scenario = Scenario::new(pack, id, party)?;
            let totals = Totals::play(&scenario, policy, own.nth_part(earlier, encounters.len()), error);
            played.push(Simulated::new(id.into(), totals.map_err(JobError::in_encounter(id))?));
            fingerprints.extend(shard.map(|_| scenario.fingerprint()));
        }
        let (Sampling { seed, battles, .. }, fingerprint) = (sampling, shard.map(|_| digest(fingerprints)));
        Ok(Self { policy, seed, battles, party: party.cloned(), shard, fingerprint, encounters: played })
    }

    fn is_run_like(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| it.encounters.iter().map(|one| &one.encounter));
        (self.policy, self.seed, self.battles) == (other.policy, other.seed, other.battles)
            && self.party == other.party
            && own.eq(others)
    }

    /// Joins all the shards of one run, in any order.
    pub fn merge(shards: Vec<Self>) -> Result<Self, JobError> {
        let refuse = |why: &str| Err(JobError::Content(why.into()));
        let fingerprints = BTreeSet::from_iter(shards.iter().filter_map(|it| it.fingerprint.clone()));
        let (first, shards) = in_order(shards, |it| it.shard)?;
        let mut whole = Self { shard: None, fingerprint: None, ..first };
        for shard in shards {
            if !shard.is_run_like(&whole) {
                return refuse("the shards differ in policy, seed, battles, party or encounters");
            }
            let has_same_units = whole.encounters.iter().zip(&shard.encounters).all(|(a, b)| a.has_units_of(b));
            if fingerprints.len() > 1 || !has_same_units {
                return refuse("the shards were played on different content: play them all again");
            }
            let join = |(a, b): (Simulated, Simulated)| Simulated::new(a.encounter, a.totals.merge(b.totals));
            whole.encounters = whole.encounters.into_iter().zip(shard.encounters).map(join).collect();
        }
        Ok(whole)
    }
}
