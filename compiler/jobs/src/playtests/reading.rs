//! Tells each file's kind, verifies it, and counts each person once.

use std::collections::BTreeMap;

use halfgrid_game::{LoggedBattle, Pack, PlayLog, Replay, Session};
use halfgrid_lab::review::people::{Tester, Verifier};
use halfgrid_lab::{Sampling, playtest};
use serde::Deserialize;

use super::files::Logs;
use crate::error::JobError;

/// What a replay that stands alone is counted under, if it is set aside.
const NO_VERSION: &str = "a replay with no version";

enum File {
    Tester(Tester),
    Drills(playtest::Log),
    Damaged(String),
}

pub struct Reading<'a> {
    pub(super) logs: &'a dyn Logs,
    pub(super) pack: &'a Pack,
    /// Each with the index of its file.
    pub(super) testers: Vec<(usize, Tester)>,
    /// Files that repeat another, or are an earlier part of one.
    pub(super) copies: usize,
    /// Each name with the cause.
    pub damaged: Vec<(String, String)>,
    pub drills: Vec<(String, playtest::Log)>,
}

/// A replay that stands alone is a log of one battle, which is known by its plays.
fn of_replay(replay: Replay, text: &str, pack: &Pack) -> PlayLog {
    let outcome = Session::resume(pack, &replay, &mut ()).ok().and_then(|it| it.battle().outcome());
    let mut log = PlayLog::new(u32::from_str_radix(&halfgrid_schemas::pack::digest(text)[..8], 16).unwrap_or_default());
    log.battles.push(LoggedBattle {
        version: NO_VERSION.into(),
        replay,
        outcome,
        run: None,
        began: 0,
        times: Vec::new(),
        ended: 0,
    });
    log
}

pub(super) fn parse(text: &str, pack: &Pack) -> Result<PlayLog, String> {
    serde_json::from_str(text).or_else(|error| {
        match serde_json::from_str::<serde_json::Value>(text).map(Replay::deserialize) {
            Ok(Ok(replay)) => Ok(of_replay(replay, text, pack)),
            Err(error) if error.is_eof() => Err("it is cut short".into()),
            _ => Err(format!("it is no log of play: {error}")),
        }
    })
}

impl<'a> Reading<'a> {
    pub fn new(logs: &'a dyn Logs, pack: &'a Pack, sampling: Sampling) -> Result<Self, JobError> {
        let verifier = Verifier::new(pack)?;
        let read = |index: usize| {
            let text = logs.text(index)?;
            match parse(&text, pack) {
                Ok(log) => verifier.tester(log).map(File::Tester),
                Err(why) => match playtest::read(&text) {
                    Ok(log) if !log.records.is_empty() => Ok(File::Drills(log)),
                    Err(error) if logs.name(index).ends_with(".jsonl") => Err(error.to_string()),
                    _ => Err(why),
                },
            }
        };
        let each = |index: u64| Ok::<_, halfgrid_game::Error>(read(index as usize).unwrap_or_else(File::Damaged));
        let files = sampling.starting_at(0).with_battles(logs.count() as u64).each(each)?;
        let mut reading = Self { logs, pack, testers: Vec::new(), copies: 0, damaged: Vec::new(), drills: Vec::new() };
        let mut longest = BTreeMap::<_, usize>::new();
        for (index, file) in files.into_iter().enumerate() {
            match file {
                File::Damaged(why) => reading.damaged.push((logs.name(index).into(), why)),
                File::Drills(log) if reading.drills.iter().any(|it| it.1 == log) => reading.copies += 1,
                File::Drills(log) => reading.drills.push((logs.name(index).into(), log)),
                // Nothing was played, so it may be the start of any other.
                File::Tester(tester) if tester.identity.1.is_none() => {}
                File::Tester(tester) => {
                    let at = *longest.entry(tester.identity.clone()).or_insert(reading.testers.len());
                    reading.copies += usize::from(at < reading.testers.len());
                    match reading.testers.get_mut(at) {
                        Some(known) if known.1.length < tester.length => *known = (index, tester),
                        Some(_) => {}
                        None => reading.testers.push((index, tester)),
                    }
                }
            }
        }
        // No figure then depends on what the files are called.
        reading.testers.sort_by(|a, b| a.1.identity.cmp(&b.1.identity));
        Ok(reading)
    }

    /// The replays of some battles, each by its file's index and its position there.
    pub(super) fn replays(
        &self,
        wanted: impl Iterator<Item = (usize, usize)>,
    ) -> Result<BTreeMap<(usize, usize), Replay>, JobError> {
        let mut replays = BTreeMap::new();
        let wanted = Vec::from_iter(std::collections::BTreeSet::from_iter(wanted));
        for of_file in wanted.chunk_by(|a, b| a.0 == b.0) {
            let changed = |why: String| {
                JobError::Content(format!("{} changed while it was read: {why}", self.logs.name(of_file[0].0)))
            };
            let log = self.logs.text(of_file[0].0).and_then(|it| parse(&it, self.pack)).map_err(changed)?;
            for &(file, number) in of_file {
                let battle = log.battles.get(number).ok_or_else(|| changed("a battle is gone".into()))?;
                replays.insert((file, number), battle.replay.clone());
            }
        }
        Ok(replays)
    }
}
