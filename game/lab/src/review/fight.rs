//! The review of one encounter.

use std::sync::Arc;

use halfgrid_game::{Pack, Party, Scenario};
use serde::{Deserialize, Serialize};

use super::characters::{self, Swap};
use super::finding::{Finding, Found};
use super::losses::{self, FEWEST_LOSSES, HpByTurn};
use super::rates::{Rates, Verdict};
use super::watch::{Fight, Watched, length, typical};
use super::{unneeded, waiting};
use crate::{Estimate, Policy, Sampling, Stopped};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub encounter: String,
    pub rates: Rates,
    /// The verdict comes first.
    pub findings: Vec<Finding>,
    pub hp_by_turn: HpByTurn,
    /// The most helpful first.
    pub characters: Vec<Swap>,
    /// `regular`'s rate with the stand-ins, if all the rest is of the parties that arrive in a campaign.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stand_ins: Option<Estimate>,
}

fn verdict(fight: Fight, verdict: Verdict, [passive, novice, regular, expert]: &[Vec<Watched>; 4]) -> Option<Finding> {
    let (policy, battles, is_won) = match verdict {
        Verdict::WonWithoutPlaying => (Policy::Passive, passive, true),
        Verdict::Easy => (Policy::Novice, novice, true),
        Verdict::TestOfSkill if expert.iter().any(Watched::is_won) => (Policy::Expert, expert, true),
        Verdict::TestOfSkill => (Policy::Regular, regular, true),
        Verdict::MostlyLuck | Verdict::OutOfReach => (Policy::Expert, expert, false),
    };
    let shown = typical(battles.iter().filter(|it| it.is_won() == is_won), length).or(battles.first())?;
    Some(fight.finding(Found::Verdict { policy }, shown))
}

fn lost(battles: &[Watched]) -> Option<Vec<&Watched>> {
    Some(Vec::from_iter(battles.iter().filter(|it| !it.is_won()))).filter(|lost| lost.len() >= FEWEST_LOSSES)
}

/// `party`, if there is one, fills the slots.
pub fn review(pack: &Pack, encounter: &str, party: Option<&Party>, sampling: Sampling) -> Result<Review, Stopped> {
    review_among(pack, encounter, party, Arc::default(), sampling)
}

/// If there are `arrivals`, the seeds take turns among them. Characters are still compared among the stand-ins.
pub fn review_among(
    pack: &Pack,
    encounter: &str,
    party: Option<&Party>,
    arrivals: Arc<[Option<Party>]>,
    sampling: Sampling,
) -> Result<Review, Stopped> {
    let (plain, is_shared) = (Scenario::new(pack, encounter, party)?, !arrivals.is_empty());
    let scenario = plain.clone().shared_among(arrivals);
    let fight = Fight { id: encounter, party, scenario: &scenario };
    let mut watched = [const { Vec::new() }; 4];
    for ((battles, policy), done) in
        watched.iter_mut().zip(Rates::POLICIES).zip([0.0, 0.02, 0.05, 0.1, 0.55].windows(2))
    {
        *battles = sampling.part(done[0], done[1]).suited_to(policy).each(|seed| fight.watch(policy, seed))?;
    }
    let rates = Rates::new(watched.each_ref().map(|battles| battles.iter().map(Watched::is_won).collect()));
    let [_, novice, regular, expert] = &watched;
    let mut findings = Vec::from_iter(verdict(fight, rates.verdict, &watched));

    let loser = [(Policy::Regular, regular), (Policy::Novice, novice)];
    let hp_by_turn = match loser.into_iter().find_map(|(policy, battles)| Some((policy, lost(battles)?))) {
        Some((policy, lost)) => {
            findings.extend(losses::findings(fight, policy, &lost));
            HpByTurn::of(&lost, policy, true)
        }
        None => HpByTurn::of(&Vec::from_iter(regular), Policy::Regular, false),
    };
    findings.extend(unneeded::enemies(fight, regular, sampling.quiet())?);
    sampling.report(0.75);
    findings.extend(unneeded::cards(fight, expert, regular));
    findings.extend(unneeded::blocks(fight, watched.iter().flatten()));
    findings.extend(waiting::finding(fight, rates.regular, sampling.quiet())?);
    sampling.report(0.8);
    let usual = match is_shared {
        true => sampling.quiet().wins(&plain, Policy::Regular)?,
        false => regular.iter().map(Watched::is_won).collect(),
    };
    let stand_ins = is_shared.then(|| usual.iter().copied().collect());
    let (characters, decisive) = characters::swaps(Fight { scenario: &plain, ..fight }, &usual, sampling.quiet())?;
    findings.extend(decisive);
    sampling.report(1.0);
    Ok(Review { encounter: encounter.into(), rates, findings, hp_by_turn, characters, stand_ins })
}
