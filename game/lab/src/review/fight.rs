//! The review of one encounter.

use halfgrid_game::{Pack, Party, Scenario};
use serde::{Deserialize, Serialize};

use super::characters::{self, Swap};
use super::finding::{Finding, Found};
use super::losses::{self, FEWEST_LOSSES, HpByTurn};
use super::rates::{Rates, Verdict};
use super::watch::{Fight, Watched, length, typical};
use super::{unneeded, waiting};
use crate::{Bench, Policy, Stopped};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    pub encounter: String,
    pub rates: Rates,
    /// The verdict comes first.
    pub findings: Vec<Finding>,
    pub hp_by_turn: HpByTurn,
    /// The most helpful first.
    pub characters: Vec<Swap>,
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
pub fn review(pack: &Pack, encounter: &str, party: Option<&Party>, bench: Bench) -> Result<Review, Stopped> {
    let scenario = Scenario::with_party(pack, encounter, party)?;
    let fight = Fight { id: encounter, party, scenario: &scenario };
    let mut watched = [const { Vec::new() }; 4];
    for ((battles, policy), done) in watched.iter_mut().zip(Rates::POLICIES).zip([0.02, 0.05, 0.1, 0.55]) {
        *battles = bench.each(bench.battles_of(policy), |seed| fight.watch(policy, seed))?;
        (bench.progress)(done);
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
    findings.extend(unneeded::enemies(fight, regular, bench)?);
    (bench.progress)(0.75);
    findings.extend(unneeded::cards(fight, expert, regular));
    findings.extend(unneeded::blocks(fight, watched.iter().flatten()));
    findings.extend(waiting::finding(fight, rates.regular, bench)?);
    (bench.progress)(0.8);
    let (characters, decisive) = characters::swaps(fight, rates.regular, bench)?;
    findings.extend(decisive);
    (bench.progress)(1.0);
    Ok(Review { encounter: encounter.into(), rates, findings, hp_by_turn, characters })
}
