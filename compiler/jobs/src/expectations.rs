//! Runs all of a workspace's expectations.

use std::fmt;

use halfgrid_compiler::{Build, Key, Workspace};
use halfgrid_game::{Error, Pack, Scenario};
use halfgrid_lab::{Estimate, Miss, Policy, Sampling, Stopped, misses};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{Action, Expectation, Play};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::error::JobError;
use crate::remembered::Remembered;

/// By the fight's fingerprint and the expectation.
static MISSES: Remembered<Vec<Miss>> = Remembered::new();

pub enum Failure {
    Missed(Miss),
    Unplayable(Error),
    /// What is wrong with a console command among its plays.
    Console(String),
}

impl Failure {
    /// The key of the expectation that is missed, and the value that would be met.
    pub fn new_value(&self) -> Option<(Vec<String>, Value)> {
        let around = |middle: f64, [low, high]: [f64; 2], [least, most]: [f64; 2]| {
            let half = (high - low) / 2.0;
            json!([(middle - half).floor().max(least) as u64, (middle + half).ceil().min(most) as u64])
        };
        // A band that is narrower than the rate is known might be missed again once more battles are played.
        let around_rate = |rate: Estimate, [low, high]: [f64; 2]| {
            around(rate.rate() * 100.0, [0.0, (high - low).max(200.0 * rate.margin())], [0.0, 100.0])
        };
        let Self::Missed(miss) = self else { return None };
        let (key, value) = match *miss {
            Miss::WinRate { rate, band, .. } => ("win_rate", around_rate(rate, band)),
            Miss::ClearRate { rate, band, .. } => ("clear_rate", around_rate(rate, band)),
            Miss::Runs { median, band } => ("runs", around(median?.into(), band, [1.0, 100.0])),
            Miss::MeanTurns { turns, band } | Miss::Turns { turns, band } => {
                ("turns", around(turns, band, [0.0, f64::MAX]))
            }
            Miss::Outcome { outcome, .. } => ("outcome", json!(outcome?)),
            Miss::Hp { ref id, hp, .. } => return Some((vec!["hp".into(), id.clone()], hp.max(0).into())),
            Miss::NoUnit { .. } => return None,
        };
        Some((vec![key.into()], value))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missed(miss) => miss.fmt(out),
            Self::Unplayable(error) => error.fmt(out),
            Self::Console(fault) => fault.fmt(out),
        }
    }
}

/// What came of one expectation.
pub struct Tested {
    pub expectation: Key,
    /// The encounter or campaign.
    pub subject: Key,
    /// Empty if it holds.
    pub failures: Vec<Failure>,
}

impl Tested {
    /// Its failures, in English.
    pub fn sentences(&self) -> Vec<String> {
        self.failures.iter().map(Failure::to_string).collect()
    }
}

fn remembered_misses(
    pack: &Pack,
    expected: &Expectation,
    policy: Option<Policy>,
    sampling: Sampling,
) -> Result<Vec<Miss>, Stopped> {
    let Some(encounter) = policy.and(expected.encounter.as_ref()) else {
        return misses(pack, expected, policy, sampling);
    };
    let fight = Scenario::new(pack, encounter, expected.party.as_ref())?.fingerprint();
    MISSES.get(json!([fight, expected, policy]), || misses(pack, expected, policy, sampling))
}

/// The encounter or campaign that it is about.
pub fn subject(expected: &Expectation) -> Key {
    let encounter = || Key::new(Table::Encounters, expected.encounter.as_deref().unwrap_or_default());
    expected.campaign.as_ref().map_or_else(encounter, |id| Key::new(Table::Campaigns, id))
}

/// One whose fight an error keeps from being played is left out, since that error is among the problems already.
pub fn run(workspace: &Workspace, sampling: Sampling) -> Result<Vec<Tested>, JobError> {
    let is_playable = workspace.playable();
    let sound = workspace.definitions(Table::Expectations).filter(|it| is_playable(&it.key));
    let all = Vec::from_iter(sound.filter_map(|it| Some((&it.key, it.body.as_ref()?.expectation()?))));
    let fights = Vec::from_iter(all.iter().map(|(_, expected)| subject(expected)));
    let Some(first) = fights.first() else { return Ok(Vec::new()) };

    let plays = Vec::from_iter(all.iter().flat_map(|(_, expected)| &expected.plays).cloned());
    let faults = workspace.console_faults(&plays);
    let fault =
        |play: &Play| if let Action::Console { console } = &play.action { faults.get(&**console) } else { None };
    let sound_plays = Vec::from_iter(plays.iter().filter(|play| fault(play).is_none()).cloned());
    let pack = Pack::open(workspace.build(Build { beside: &fights, ..Build::for_play(Some(first), &sound_plays) })?)?;

    let done = std::sync::atomic::AtomicUsize::new(1);
    let test = |(&(key, expected), subject): (&(&Key, &Expectation), &Key)| {
        let failures = match expected.plays.iter().find_map(fault) {
            Some(fault) => vec![Failure::Console(fault.clone())],
            None => match remembered_misses(
                &pack,
                expected,
                crate::players::of_expectation(workspace, expected),
                sampling.quiet(),
            ) {
                Ok(misses) => misses.into_iter().map(Failure::Missed).collect(),
                Err(Stopped::Play(error)) => vec![Failure::Unplayable(error)],
                Err(called_off @ Stopped::CalledOff) => return Err(called_off.into()),
            },
        };
        sampling.report(done.fetch_add(1, std::sync::atomic::Ordering::Relaxed) as f64 / all.len() as f64);
        Ok(Tested { expectation: key.clone(), subject: subject.clone(), failures })
    };
    all.par_iter().zip(&fights).map(test).collect()
}
