//! What each character does to a fight, found by swapping them into the party, and to all fights together.

use std::collections::BTreeMap;

use halfgrid_game::{Error, Party, Scenario, Table};
use serde::{Deserialize, Serialize};

use super::finding::{Finding, Found};
use super::watch::Fight;
use crate::{Paired, Policy, Sampling, Stopped};

/// A fight is trivial from this rate on, and hopeless as far from the other end.
const TRIVIAL: f64 = 0.9;
/// The character must make this much of the difference.
const DECISIVE: f64 = 0.2;
/// A character is out of line who clearly adds more than this to the mean fight, or takes more away.
const IN_LINE: f64 = 0.1;

/// `regular`'s win rates in one fight with a character and without. One who is not in the party takes each member's
/// place in turn. One who is gives theirs to each of the others in turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    pub character: String,
    pub is_member: bool,
    #[serde(flatten)]
    pub rates: Paired,
}

/// The party with one member replaced.
struct Trial {
    leaves: String,
    joins: String,
    party: Party,
    scenario: Scenario,
}

/// In the order in which a party fills their slots.
pub(super) fn stand_ins(scenario: &Scenario) -> Vec<String> {
    let start = scenario.start(1, &mut ());
    let mut slots = Vec::from_iter(start.units().filter(|it| it.is_slot()));
    slots.sort_by_key(|it| it.wave());
    slots.iter().map(|it| it.about().id().into()).collect()
}

/// The party that is given, or else the stand-ins if they are all characters.
fn usual_party(fight: Fight, characters: &[&str]) -> Option<Party> {
    let stand_ins = stand_ins(fight.scenario);
    let are_characters = !stand_ins.is_empty() && stand_ins.iter().all(|id| characters.contains(&&**id));
    fight.party.cloned().or(are_characters.then(|| Party::of(stand_ins)))
}

fn trials(fight: Fight) -> Result<Vec<Trial>, Stopped> {
    let pack = fight.scenario.pack();
    let characters = pack.ids(Table::Characters).map_err(Error::from)?;
    let Some(usual) = usual_party(fight, &characters) else { return Ok(Vec::new()) };
    let others = characters.iter().filter(|&&id| usual.members.iter().all(|member| *member.character != *id));
    let mut trials = Vec::new();
    for (&joins, (seat, member)) in others.flat_map(|id| usual.members.iter().enumerate().map(move |it| (id, it))) {
        let mut party = usual.clone();
        party.members.splice(seat..=seat, Party::of([joins]).members);
        let scenario = match Scenario::new(pack, fight.id, Some(&party)) {
            // The slot is not of their size.
            Err(Error::Party { .. }) => continue,
            laid_out => laid_out?,
        };
        trials.push(Trial { leaves: member.character.to_string(), joins: joins.into(), party, scenario });
    }
    Ok(trials)
}

/// A battle of the character's that ends as most do.
fn shown(
    fight: Fight,
    swap: &Swap,
    trials: &[Trial],
    found: Found,
    sampling: Sampling,
) -> Result<Option<Finding>, Stopped> {
    const TRIES: u64 = 20;
    let joined = trials.iter().filter(|it| it.joins == swap.character);
    let fights = joined.map(|it| Fight { party: Some(&it.party), scenario: &it.scenario, ..fight });
    for fight in fights.chain(swap.is_member.then_some(fight)) {
        let battles = sampling.with_battles(TRIES).each(|seed| fight.watch(Policy::Regular, seed))?;
        if let Some(battle) = battles.iter().find(|it| it.is_won() == (swap.rates.gain() > 0.0)) {
            return Ok(Some(fight.finding(found, battle)));
        }
    }
    Ok(None)
}

/// Nothing, for a fight with no slots. `usual` is whether `regular` wins each seed with the usual party. Each character's
/// trials share out those same seeds.
pub fn swaps(fight: Fight, usual: &[bool], sampling: Sampling) -> Result<(Vec<Swap>, Vec<Finding>), Stopped> {
    let trials = trials(fight)?;
    let mut by_character = BTreeMap::<(&str, bool), Vec<&Trial>>::new();
    for trial in &trials {
        for whose in [(&*trial.joins, false), (&*trial.leaves, true)] {
            by_character.entry(whose).or_default().push(trial);
        }
    }
    let mut swaps = Vec::new();
    for ((character, is_member), trials) in by_character {
        let (mut changed, start) = (Vec::new(), |at: u64| at * sampling.battles / trials.len() as u64);
        for (at, trial) in (0..).zip(&trials) {
            changed.extend(sampling.only(start(at)..start(at + 1)).wins(&trial.scenario, Policy::Regular)?);
        }
        let rates = if is_member { Paired::of(usual, &changed) } else { Paired::of(&changed, usual) };
        swaps.push(Swap { character: character.into(), is_member, rates });
    }
    swaps.sort_by(|a, b| b.rates.gain().total_cmp(&a.rates.gain()));
    let mut findings = Vec::new();
    for swap in swaps.iter().filter(|it| it.rates.is_clear() && it.rates.gain().abs() >= DECISIVE) {
        let (character, Paired { with, without, .. }) = (swap.character.clone(), swap.rates);
        let found = match with.rate() {
            rate if rate >= TRIVIAL => Found::TrivialWith { character, with, without },
            rate if rate <= 1.0 - TRIVIAL => Found::HopelessWith { character, with, without },
            _ => continue,
        };
        findings.extend(shown(fight, swap, &trials, found, sampling)?);
    }
    Ok((swaps, findings))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    TooStrong,
    InLine,
    TooWeak,
}

/// One character, across many fights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub character: String,
    pub fights: usize,
    /// The mean of [`Paired::gain`], and half the width of its 95% interval.
    pub gain: f64,
    pub margin: f64,
    /// In how many fights they clearly help, and clearly hinder.
    pub helps: usize,
    pub hinders: usize,
    pub strength: Strength,
}

/// The strongest first.
pub fn standings<'a>(swaps: impl IntoIterator<Item = &'a Swap>) -> Vec<Standing> {
    let mut by_character = BTreeMap::<&str, Vec<Paired>>::new();
    swaps.into_iter().for_each(|swap| by_character.entry(&swap.character).or_default().push(swap.rates));
    let standing = |(character, swaps): (&str, Vec<Paired>)| {
        let fights = swaps.len();
        let gain = swaps.iter().map(|it| it.gain()).sum::<f64>() / fights as f64;
        let squares = swaps.iter().map(|it| it.margin().powi(2));
        let margin = squares.sum::<f64>().sqrt() / fights as f64;
        let [helps, hinders] =
            [true, false].map(|helps| swaps.iter().filter(|it| it.is_clear() && (it.gain() > 0.0) == helps).count());
        let strength = match gain {
            _ if gain.abs() - margin <= IN_LINE => Strength::InLine,
            0.0.. => Strength::TooStrong,
            _ => Strength::TooWeak,
        };
        Standing { character: character.into(), fights, gain, margin, helps, hinders, strength }
    };
    let mut standings = Vec::from_iter(by_character.into_iter().map(standing));
    standings.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    standings
}
