//! Tells which stage of one version of a campaign is which of the next.
//!
//! A stage is known by its fights. Stages with the same fights, such as rests, are told apart by their rewards, and
//! failing that by the stages around them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::outline::{Outline, Reward};

/// No encounter's id can start so.
pub const OFFER: &str = "offers/";

/// A stage, as a run has known it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KnownStage {
    /// With [`OFFER`] and the id of each offer that it can be. A rest has none.
    pub fights: BTreeSet<String>,
    #[serde(skip_serializing_if = "is_nothing")]
    pub reward: Reward,
    /// The run has passed it, or it was put in behind the run.
    pub behind: bool,
    /// Its dice come from this, wherever it is moved to.
    pub number: u64,
}

fn is_nothing(reward: &Reward) -> bool {
    *reward == Reward::default()
}

/// A campaign's stages before a run has begun.
pub fn of(outline: Outline) -> Vec<KnownStage> {
    let known = |(at, fights): (usize, Vec<&str>)| KnownStage {
        fights: fights
            .into_iter()
            .map(Into::into)
            .chain(outline.offers(at).iter().map(|id| format!("{OFFER}{id}")))
            .collect(),
        reward: outline.reward(at, None),
        behind: false,
        number: at as u64,
    };
    outline.stages().into_iter().enumerate().map(known).collect()
}

impl KnownStage {
    /// 0 for stages that can't be the same one. Any shared fight counts for more than a rest.
    pub fn likeness(&self, other: &Self) -> usize {
        let same_reward = usize::from(self.reward == other.reward);
        match self.fights.intersection(&other.fights).count() {
            0 if self.fights.is_empty() && other.fights.is_empty() => 2 + same_reward,
            0 => 0,
            shared => 10 + 20 * shared / (self.fights.len() + other.fights.len()) + same_reward,
        }
    }
}

/// The one new stage that an old one surely is, wherever that stands.
fn sure_match(old: &[KnownStage], it: &KnownStage, new: &[KnownStage]) -> Option<usize> {
    fn rewards<'a>(stages: &'a [KnownStage], like: &KnownStage) -> Vec<(usize, &'a Reward)> {
        stages.iter().enumerate().filter(|(_, it)| it.fights == like.fights).map(|(at, it)| (at, &it.reward)).collect()
    }
    let (before, now) = (rewards(old, it), rewards(new, it));
    if let ([_], [(at, _)], false) = (&before[..], &now[..], it.fights.is_empty()) {
        return Some(*at);
    }
    // If rewards were retuned, one stage's old reward may be another's new one.
    let holds =
        |all: &[(usize, &Reward)], some: &[(usize, &Reward)]| some.iter().all(|it| all.iter().any(|at| at.1 == it.1));
    let tells_apart = !is_nothing(&it.reward) && (holds(&before, &now) || holds(&now, &before));
    let with_it = |all: &[(usize, &Reward)]| Vec::from_iter(all.iter().filter(|at| *at.1 == it.reward).map(|at| at.0));
    if let ([_], [at], true) = (&with_it(&before)[..], &with_it(&now)[..], tells_apart) { Some(*at) } else { None }
}

/// For each old stage, its position among the new ones.
pub fn find_each(old: &[KnownStage], new: &[KnownStage]) -> Vec<Option<usize>> {
    let mut found = Vec::from_iter(old.iter().map(|it| sure_match(old, it, new)));
    let sure = found.clone();
    let likeness = |was: usize, is: usize| match sure[was] {
        Some(at) if at != is => 0,
        None if sure.contains(&Some(is)) => 0,
        _ => old[was].likeness(&new[is]),
    };

    // The most likeness that the stages from `was` and from `is` on can have, if they keep their order.
    let mut best = vec![vec![0; new.len() + 1]; old.len() + 1];
    for was in (0..old.len()).rev() {
        for is in (0..new.len()).rev() {
            best[was][is] = (likeness(was, is) + best[was + 1][is + 1]).max(best[was + 1][is]).max(best[was][is + 1]);
        }
    }
    let (mut was, mut is) = (0, 0);
    while was < old.len() && is < new.len() {
        let paired = likeness(was, is);
        if paired > 0 && best[was][is] == paired + best[was + 1][is + 1] {
            found[was] = Some(is);
            (was, is) = (was + 1, is + 1);
        } else if best[was][is] == best[was][is + 1] {
            is += 1;
        } else {
            was += 1;
        }
    }

    // What is left on both sides has been moved.
    for was in 0..old.len() {
        let free = (0..new.len()).filter(|&is| !found.contains(&Some(is)) && likeness(was, is) > 0);
        found[was] = found[was].or(free.rev().max_by_key(|&is| likeness(was, is)));
    }
    found
}
