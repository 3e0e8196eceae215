//! Runs a designer's expectations.

use std::fmt;

use halfgrid_game::{Error, Pack, Replay, Scenario, Session};
use halfgrid_schemas::content::{Expectation, Outcome, Policy};

use crate::{Plan, simulate};

/// One thing that turned out otherwise than expected. A `band` is the lowest and highest value that would have done.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Miss {
    WinRate { policy: Policy, percent: f64, band: [f64; 2] },
    MeanTurns { turns: f64, band: [f64; 2] },
    Turns { turns: f64, band: [f64; 2] },
    Outcome { outcome: Option<Outcome>, wanted: Outcome },
    Hp { id: String, hp: i64, wanted: u32 },
    NoUnit { id: String },
}

impl fmt::Display for Miss {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (what, value, [low, high]) = match self {
            Self::WinRate { policy, percent, band } => {
                (format!("the win rate in percent under `{policy}`"), percent, band)
            }
            Self::MeanTurns { turns, band } => ("the mean number of turns".into(), turns, band),
            Self::Turns { turns, band } => ("the number of turns".into(), turns, band),
            Self::Outcome { outcome, wanted } => {
                return write!(
                    out,
                    "the outcome is {}, and should be {wanted}",
                    outcome.map_or("open", |it| it.word())
                );
            }
            Self::Hp { id, hp, wanted } => return write!(out, "`{id}` has {hp} HP, and should have {wanted}"),
            Self::NoUnit { id } => return write!(out, "no unit is called `{id}`"),
        };
        write!(out, "{what} is {value:.1}, and should be from {low} to {high}")
    }
}

/// What turned out otherwise than expected, in English; nothing if the expectation holds.
pub fn check_expectation(pack: &Pack, expected: &Expectation) -> Vec<String> {
    match misses(pack, expected) {
        Ok(misses) => misses.iter().map(Miss::to_string).collect(),
        Err(error) => vec![error.to_string()],
    }
}

/// Nothing if the expectation holds, and an error if its battle can't be played.
pub fn misses(pack: &Pack, expected: &Expectation) -> Result<Vec<Miss>, Error> {
    match expected.policy {
        Some(policy) => of_many_battles(pack, expected, policy),
        None => of_one_battle(pack, expected),
    }
}

/// The band, if there is one and the value lies outside it.
fn missed(band: Option<[f64; 2]>, value: f64) -> Option<[f64; 2]> {
    band.filter(|[low, high]| value < low - 1e-9 || value > high + 1e-9)
}

fn of_many_battles(pack: &Pack, expected: &Expectation, policy: Policy) -> Result<Vec<Miss>, Error> {
    let totals = simulate(
        &Scenario::with_party(pack, &expected.encounter, expected.party.as_ref())?,
        Plan::new(policy, expected.seed.into(), expected.battles.unwrap_or(200).into()),
        &|_| (),
    )?;
    let (percent, turns) = (totals.win_rate() * 100.0, totals.mean_turns());
    let mut found = Vec::new();
    found.extend(missed(expected.win_rate, percent).map(|band| Miss::WinRate { policy, percent, band }));
    found.extend(missed(expected.turns, turns).map(|band| Miss::MeanTurns { turns, band }));
    Ok(found)
}

fn of_one_battle(pack: &Pack, expected: &Expectation) -> Result<Vec<Miss>, Error> {
    let last_turn = expected.after_turn.unwrap_or(u32::MAX);
    let replay = Replay::new(&expected.encounter, expected.seed.into(), last_turn, expected.plays.clone());
    let session = Session::resume(pack, &replay.with_party(expected.party.clone()), &mut ())?;
    let battle = session.battle();
    let (outcome, turns) = (battle.outcome(), battle.turn().into());
    let mut found = Vec::new();
    found.extend(expected.outcome.filter(|&it| outcome != Some(it)).map(|wanted| Miss::Outcome { outcome, wanted }));
    found.extend(expected.hp.iter().filter_map(|(id, &wanted)| match battle.unit(id) {
        Some(unit) if unit.hp() == i64::from(wanted) => None,
        Some(unit) => Some(Miss::Hp { id: id.to_string(), hp: unit.hp(), wanted }),
        None => Some(Miss::NoUnit { id: id.to_string() }),
    }));
    found.extend(missed(expected.turns, turns).map(|band| Miss::Turns { turns, band }));
    Ok(found)
}
