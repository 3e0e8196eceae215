//! The results of many battles of many encounters, and the joining of shards.

use std::collections::BTreeSet;

use halfgrid_game::{Pack, Party, Scenario};
use halfgrid_lab::{Notable, Plan, Policy, Totals, simulate};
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

#[derive(Serialize, Deserialize)]
#[non_exhaustive]
pub struct Simulation {
    pub policy: Policy,
    pub seed: u64,
    pub battles: u64,
    /// `None` for the stand-ins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub party: Option<Party>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    /// For a shard: the fingerprint of what was played. Shards of the first release have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content: Option<String>,
    pub encounters: Vec<Simulated>,
}

#[derive(Serialize, Deserialize)]
#[non_exhaustive]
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
    /// `progress` is told of each batch of battles done.
    pub fn run(
        pack: &Pack,
        encounters: &[&str],
        party: Option<&Party>,
        mut plan: Plan,
        shard: Option<Shard>,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Self, JobError> {
        plan.shard = shard.map_or((0, 1), |it| (it.part - 1, it.parts));
        let play = |&id: &&str| {
            let totals = simulate(&Scenario::with_party(pack, id, party)?, plan, progress);
            Ok(Simulated::new(id.into(), totals.map_err(|halt| JobError::Content(format!("in `{id}`, {halt}")))?))
        };
        Ok(Self {
            policy: plan.policy,
            seed: plan.seed,
            battles: plan.battles,
            party: party.cloned(),
            shard,
            content: shard.map(|_| pack.fingerprint(encounters)).transpose()?,
            encounters: encounters.iter().map(play).collect::<Result<_, JobError>>()?,
        })
    }

    fn is_run_like(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| it.encounters.iter().map(|one| &one.encounter));
        (self.policy, self.seed, self.battles) == (other.policy, other.seed, other.battles)
            && self.party == other.party
            && own.eq(others)
    }

    /// Joins all the shards of one run, in any order.
    pub fn merge(mut shards: Vec<Self>) -> Result<Self, JobError> {
        let refuse = |why: &str| Err(JobError::Content(why.into()));
        shards.sort_by_key(|it| it.shard);
        let parts = shards.len() as u64;
        if parts == 0 || !shards.iter().map(|it| it.shard).eq((1..=parts).map(|part| Some(Shard { part, parts }))) {
            return refuse("these are not the shards 1 to N of one run, each once");
        }
        let fingerprints = BTreeSet::from_iter(shards.iter().filter_map(|it| it.content.clone()));
        let mut whole = Self { shard: None, content: None, ..shards.remove(0) };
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
