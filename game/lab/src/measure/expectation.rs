//! Runs a designer's expectations.

use std::fmt;

use halfgrid_game::{Pack, Replay, Scenario, Session};
use halfgrid_schemas::content::{Expectation, Outcome};

use super::campaign::CampaignSetup;
use super::estimate::Estimate;
use super::run_totals::{MOST_RUNS, median};
use super::sampling::{Sampling, Stopped};
use super::totals::Totals;
use crate::Policy;

/// Enough to catch a rate that is 5 points outside its band, 49 times in 50.
const MOST_BATTLES: u64 = 4000;
/// The players who are followed from run to run: at first, and at most.
const PLAYERS: [u64; 2] = [20, 80];

/// One thing that turned out otherwise than expected. A `band` is the lowest and highest value that would have done.
#[derive(Clone, Debug, PartialEq)]
pub enum Miss {
    WinRate {
        policy: Policy,
        rate: Estimate,
        band: [f64; 2],
    },
    ClearRate {
        policy: Policy,
        rate: Estimate,
        band: [f64; 2],
    },
    /// `median` is `None` if most players did not earn it.
    Runs {
        median: Option<u32>,
        band: [f64; 2],
    },
    MeanTurns {
        turns: f64,
        band: [f64; 2],
    },
    Turns {
        turns: f64,
        band: [f64; 2],
    },
    Outcome {
        outcome: Option<Outcome>,
        wanted: Outcome,
    },
    Hp {
        id: String,
        hp: i64,
        wanted: u32,
    },
    NoUnit {
        id: String,
    },
}

impl fmt::Display for Miss {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (what, value, [low, high]) = match self {
            Self::WinRate { policy, rate, band } => (format!("the win rate under `{policy}`"), rate.to_string(), band),
            Self::ClearRate { policy, rate, band } => {
                (format!("the clear rate under `{policy}`"), rate.to_string(), band)
            }
            Self::Runs { median, band } => {
                let runs = median.map_or(format!("over {MOST_RUNS}"), |runs| runs.to_string());
                ("the median number of runs to the unlock".into(), runs, band)
            }
            Self::MeanTurns { turns, band } => ("the mean number of turns".into(), format!("{turns:.2}"), band),
            Self::Turns { turns, band } => ("the number of turns".into(), turns.to_string(), band),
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
        write!(out, "{what} is {value}, and should be from {low} to {high}")
    }
}

/// Nothing if the expectation holds. It has seeds of its own, so `sampling` only watches. `policy` is the one that it names.
pub fn misses(
    pack: &Pack,
    expected: &Expectation,
    policy: Option<Policy>,
    mut sampling: Sampling,
) -> Result<Vec<Miss>, Stopped> {
    let usual = Sampling::default().suited_to(policy.unwrap_or(Policy::Passive)).battles;
    (sampling.seed, sampling.battles) = (expected.seed, expected.battles.map_or(usual, u64::from));
    let (party, encounter) = (expected.party.as_ref(), expected.encounter.as_deref().unwrap_or_default());
    match (policy, &expected.campaign) {
        (Some(policy), Some(campaign)) => {
            of_runs(CampaignSetup { pack, campaign, party, curses: &[] }, expected, policy, sampling)
        }
        (Some(policy), None) => of_many_battles(&Scenario::new(pack, encounter, party)?, expected, policy, sampling),
        (None, _) => of_one_battle(pack, encounter, expected),
    }
}

/// One that is clearly missed settles it, and so does that all are clearly met.
fn is_settled(kept: [Option<bool>; 2]) -> bool {
    kept.contains(&Some(false)) || !kept.contains(&None)
}

/// As [`Estimate::keeps_to`], for the mean number of turns.
fn turns_keep_to(totals: &Totals, [low, high]: [f64; 2]) -> Option<bool> {
    /// Fewer say too little of the spread.
    const FEWEST_BATTLES: u64 = 100;
    let (mean, error) = (totals.mean_turns(), totals.error_of_turns());
    let outside = (low - mean).max(mean - high);
    match outside > 1e-9 {
        true => (totals.battles >= FEWEST_BATTLES && outside > 4.0 * error).then_some(false),
        false => (outside + 3.0 * error < 0.25).then_some(true),
    }
}

fn of_runs(
    setup: CampaignSetup,
    expected: &Expectation,
    policy: Policy,
    sampling: Sampling,
) -> Result<Vec<Miss>, Stopped> {
    let (mut found, runner) = (Vec::new(), setup.runner()?);
    if let Some(band) = expected.clear_rate {
        let play = |sampling: Sampling| {
            runner.losses(policy, sampling).map(|all| Estimate::from_iter(all.iter().map(Option::is_none)))
        };
        let rate = sampling.until(MOST_BATTLES, play, |rate| rate.keeps_to(band).is_some())?;
        found.extend((rate.keeps_to(band) == Some(false)).then_some(Miss::ClearRate { policy, rate, band }));
    }
    if let Some((unlock, band @ [low, high])) = expected.unlock.as_ref().zip(expected.runs) {
        // The median is outside if clearly more than half of the players are on one side.
        let kept = |runs: &Vec<Option<u32>>| {
            let sooner = Estimate::from_iter(runs.iter().map(|it| it.is_some_and(|runs| f64::from(runs) < low)));
            let later = Estimate::from_iter(runs.iter().map(|it| it.is_none_or(|runs| f64::from(runs) > high)));
            [sooner, later].map(|share| share.keeps_to([0.0, 50.0]))
        };
        let play = |sampling: Sampling| runner.runs_to_earn(unlock, policy, sampling);
        let runs = sampling.with_battles(PLAYERS[0]).until(PLAYERS[1], play, |runs| is_settled(kept(runs)))?;
        found.extend(kept(&runs).contains(&Some(false)).then(|| Miss::Runs { median: median(runs), band }));
    }
    Ok(found)
}

fn of_many_battles(
    scenario: &Scenario,
    expected: &Expectation,
    policy: Policy,
    sampling: Sampling,
) -> Result<Vec<Miss>, Stopped> {
    let kept = |totals: &Totals| {
        [
            expected.win_rate.map_or(Some(true), |band| totals.won().keeps_to(band)),
            expected.turns.map_or(Some(true), |band| turns_keep_to(totals, band)),
        ]
    };
    let play = |sampling: Sampling| Totals::play(scenario, policy, sampling, None);
    let totals = sampling.until(MOST_BATTLES, play, |totals| is_settled(kept(totals)))?;
    let [misses_rate, misses_turns] = kept(&totals).map(|it| it == Some(false));
    let (rate, turns) = (totals.won(), totals.mean_turns());
    let mut found = Vec::new();
    found.extend(expected.win_rate.filter(|_| misses_rate).map(|band| Miss::WinRate { policy, rate, band }));
    found.extend(expected.turns.filter(|_| misses_turns).map(|band| Miss::MeanTurns { turns, band }));
    Ok(found)
}

fn of_one_battle(pack: &Pack, encounter: &str, expected: &Expectation) -> Result<Vec<Miss>, Stopped> {
    let last_turn = expected.after_turn.unwrap_or(u32::MAX);
    let replay = Replay::new(encounter, expected.seed, last_turn, expected.plays.clone());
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
    let missed = expected.turns.filter(|&[low, high]| turns < low || turns > high);
    found.extend(missed.map(|band| Miss::Turns { turns, band }));
    Ok(found)
}
