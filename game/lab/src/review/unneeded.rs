//! What does not matter: an enemy, a card or a script block.

use std::collections::BTreeSet;

use halfgrid_game::{Battle, Scenario, Side, UnitIndex};

use super::finding::{Finding, Found, Named};
use super::watch::{Fight, Watched, length, typical};
use crate::measure::{hp_share, is_won, side_share};
use crate::{Estimate, Policy, Sampling, Stopped, interval};

/// How far the win rate, the allies' HP and the other enemies' HP may move, and still count as the same.
const SAME: [f64; 3] = [0.06, 0.03, 0.03];
/// To show that two things are the same takes many more battles than to show that they differ.
const MOST_DOUBLINGS: u32 = 4;
/// The shares of battles in which the expert, and the regular player, may play a card that is not worth it.
const SELDOM: [f64; 2] = [0.12, 0.3];
/// A block that fires in one battle of twenty is seldom missed in so many.
const FEWEST_BATTLES: u64 = 60;

/// A mean, and the square of its standard error.
fn mean_and_variance(values: impl ExactSizeIterator<Item = f64> + Clone) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.clone().sum::<f64>() / count;
    // One more battle is imagined that goes quite the other way, so that a few alike don't pass for certainty.
    (mean, (values.map(|value| (value - mean).powi(2)).sum::<f64>() + 0.25) / (count * count))
}

/// `None` while the sample can't tell.
fn are_same(these: &[[f64; 3]], those: &[[f64; 3]]) -> Option<bool> {
    let mut is_shown = true;
    for (measure, allowed) in SAME.into_iter().enumerate() {
        let [this, that] = [these, those].map(|sample| mean_and_variance(sample.iter().map(move |it| it[measure])));
        let (gap, doubt) = ((this.0 - that.0).abs(), 1.96 * (this.1 + that.1).sqrt());
        if gap - doubt > allowed / 2.0 {
            return Some(false);
        }
        is_shown &= gap + doubt <= allowed;
    }
    is_shown.then_some(true)
}

/// `regular`'s rates with a placement and without it, if it changes nothing.
fn if_needless(
    scenario: &Scenario,
    placement: UnitIndex,
    sampling: Sampling,
) -> Result<Option<[Estimate; 2]>, Stopped> {
    let measures = |sample: &mut Vec<[f64; 3]>, end: &Battle, _| {
        let others = end.units().filter(|it| it.side() == Side::Enemy && it.index() != placement);
        sample.push([u8::from(is_won(end)).into(), side_share(end, Side::Ally), hp_share(others)]);
    };
    let without = scenario.without(placement);
    let mut samples = [Vec::new(), Vec::new()];
    for doublings in 0..=MOST_DOUBLINGS {
        for (sample, scenario) in samples.iter_mut().zip([scenario, &without]) {
            let numbers = sample.len() as u64..sampling.battles.div_ceil(2) << doublings;
            sample.extend(sampling.only(numbers).ends(scenario, Policy::Regular, measures)?);
        }
        if let Some(are_same) = are_same(&samples[0], &samples[1]) {
            return Ok(are_same.then(|| samples.map(|sample| sample.iter().map(|[won, ..]| *won > 0.0).collect())));
        }
    }
    Ok(None)
}

/// A leader is never needless, nor is the only enemy: each is what the fight is about.
pub fn enemies(fight: Fight, regular: &[Watched], sampling: Sampling) -> Result<Vec<Finding>, Stopped> {
    let Some(shown) = typical(regular, length) else { return Ok(Vec::new()) };
    let enemies = shown.end.units().filter(|it| it.side() == Side::Enemy && it.is_placed());
    let mut findings = Vec::new();
    for enemy in enemies.clone().filter(|it| !it.is_leader() && enemies.clone().count() > 1) {
        if let Some([with, without]) = if_needless(fight.scenario, enemy.index(), sampling)? {
            findings.push(fight.finding(Found::NeedlessEnemy { enemy: Named::of(enemy), with, without }, shown));
        }
    }
    Ok(findings)
}

pub fn cards(fight: Fight, expert: &[Watched], regular: &[Watched]) -> Vec<Finding> {
    let hand = BTreeSet::from_iter(expert.iter().take(1).flat_map(|it| it.end.cards()).map(|card| card.about.id()));
    let if_unplayed = |card: &str| {
        let played = [expert, regular].map(|battles| Estimate::from_iter(battles.iter().map(|it| it.has_played(card))));
        let is_seldom = played.iter().zip(SELDOM).all(|(it, most)| interval(it.wins, it.battles).1 <= most);
        let shown = typical(expert.iter().filter(|it| is_seldom && !it.has_played(card)), length)?;
        Some(fight.finding(Found::UnplayedCard { card: card.into(), played: played[0] }, shown))
    };
    hand.into_iter().filter_map(if_unplayed).collect()
}

/// The replay is the longest battle, which gave the block the best chance.
pub fn blocks<'a>(fight: Fight, all: impl Iterator<Item = &'a Watched> + Clone) -> Vec<Finding> {
    let battles = all.clone().count() as u64;
    let Some(shown) = all.clone().max_by_key(|it| length(it)).filter(|_| battles >= FEWEST_BATTLES) else {
        return Vec::new();
    };
    let attached = BTreeSet::from_iter(all.clone().flat_map(|it| it.end.units()).flat_map(|unit| unit.blocks()));
    let unfired = attached.into_iter().filter(|block| all.clone().all(|it| !it.fired.contains(block)));
    unfired.map(|block| fight.finding(Found::UnfiredBlock { block, battles }, shown)).collect()
}
