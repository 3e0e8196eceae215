//! How people did in one campaign.

use std::collections::{BTreeMap, BTreeSet};

use halfgrid_game::LoggedRun;
use halfgrid_game::campaign::Outline;
use serde::{Deserialize, Serialize};

use super::fights::{Taken, gap, rate, taken};
use crate::Estimate;
use crate::measure::effects::OptionLabel;

/// Each figure counts people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StagePlay {
    /// In their first run.
    pub reached: u64,
    pub lost: u64,
    /// Their last run ends here, and they have never cleared one.
    pub quit: u64,
}

/// At each person's first meeting with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OptionPlay {
    pub offer: String,
    pub option: String,
    #[serde(flatten)]
    pub label: OptionLabel,
    pub shown: u64,
    pub taken: u64,
    pub then_cleared: Option<Estimate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CampaignPlay {
    pub campaign: String,
    pub people: u64,
    pub runs: u64,
    pub first_try: Option<Estimate>,
    pub at_all: Option<Estimate>,
    pub stages: Vec<StagePlay>,
    /// With whom people first set out.
    pub characters: Vec<Taken>,
    pub options: Vec<OptionPlay>,
    /// The novice, the regular player and the expert, with the parties and curses of the first runs.
    pub models: Option<[Estimate; 3]>,
}

/// A run, whether it is the person's first, and whether it is their last.
type Played = (LoggedRun, bool, bool);

fn result((run, _, is_last): &Played) -> Option<bool> {
    run.is_cleared.or((!is_last).then_some(false))
}

fn options(outline: Outline, people: &[Vec<&Played>]) -> Vec<OptionPlay> {
    let mut all = BTreeMap::<_, (u64, Vec<_>)>::new();
    for own in people {
        let mut met = BTreeSet::new();
        let visits =
            own.iter().flat_map(|played| played.0.visits.iter().filter(|it| !it.is_open).map(move |it| (played, it)));
        for (played, visit) in visits {
            for option in visit.shown.iter().filter(|it| met.insert((&visit.offer, *it))) {
                let (shown, results) = all.entry((&visit.offer, option)).or_default();
                *shown += 1;
                results.extend(visit.taken.contains(option).then(|| result(played)));
            }
        }
    }
    let play = |((offer, option), (shown, results)): ((&String, &String), (u64, Vec<_>))| OptionPlay {
        offer: offer.clone(),
        option: option.clone(),
        label: OptionLabel::of(outline, offer, option),
        shown,
        taken: results.len() as u64,
        then_cleared: rate(results),
    };
    all.into_iter().map(play).collect()
}

impl CampaignPlay {
    /// `people` has each person's runs of it.
    pub fn of(campaign: &str, outline: Outline, people: &[Vec<&Played>]) -> Self {
        let firsts = Vec::from_iter(people.iter().flatten().copied().filter(|it| it.1));
        let beaten = people.iter().filter(|own| own.iter().all(|it| it.0.is_cleared != Some(true)));
        let stage = |stage: usize| StagePlay {
            reached: firsts.iter().filter(|it| it.0.stage >= stage).count() as u64,
            lost: firsts.iter().filter(|it| it.0.stage == stage && it.0.is_cleared == Some(false)).count() as u64,
            quit: beaten.clone().flatten().filter(|it| it.2 && it.0.stage == stage).count() as u64,
        };
        Self {
            campaign: campaign.into(),
            people: people.len() as u64,
            runs: people.iter().flatten().count() as u64,
            first_try: rate(firsts.iter().map(|it| result(it))),
            at_all: rate(people.iter().map(|own| own.iter().filter_map(|it| result(it)).max())),
            stages: (0..outline.stages().len()).map(stage).collect(),
            characters: taken(
                firsts.iter().flat_map(|it| it.0.party.members.iter().map(|member| (&*member.character, result(it)))),
            ),
            options: options(outline, people),
            models: None,
        }
    }

    pub fn gap(&self) -> Option<f64> {
        gap(self.first_try, self.models)
    }
}
