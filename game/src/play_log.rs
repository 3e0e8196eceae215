//! All that one person has played, for `halfgrid playtest`. It holds plays and their times, and nothing about the person.

use halfgrid_schemas::RUNTIME_FORMAT;
use serde::{Deserialize, Serialize};

use crate::campaign::{Next, Run, Visit};
use crate::{Error, Outcome, Pack, Party, Replay, Session};

/// Store it as JSON. Note each battle or run as often as you like: what has been noted before is brought up to date.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayLog {
    pub format: u32,
    /// Tells it from other people's logs, and tells that two copies are one.
    pub log: u32,
    /// How long has been played, in milliseconds. Every other time is counted on this clock.
    pub time: u64,
    pub battles: Vec<LoggedBattle>,
    pub runs: Vec<LoggedRun>,
    /// The game's own clock at the last note.
    #[serde(skip)]
    last_note: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedBattle {
    /// Each package's id and version.
    pub version: String,
    pub replay: Replay,
    /// `None` if it was not played to its end.
    pub outcome: Option<Outcome>,
    /// Its run's position among the runs.
    pub run: Option<usize>,
    /// When it was first noted, when each play was, and when it last changed.
    pub began: u64,
    pub times: Vec<u64>,
    pub ended: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedRun {
    pub version: String,
    pub campaign: String,
    /// The fingerprint of the campaign, with its fights and offers.
    pub content: String,
    pub seed: u64,
    /// As it was first noted.
    pub party: Party,
    pub curses: Vec<String>,
    /// The stage that is next or under way, from 0. In a lost run, the one at which it was lost.
    pub stage: usize,
    pub visits: Vec<Visit>,
    /// `None` if it is not over.
    pub is_cleared: Option<bool>,
    pub began: u64,
    pub ended: u64,
}

fn version(pack: &Pack) -> String {
    Vec::from_iter(pack.tables().packages.iter().map(|it| format!("{} {}", it.id, it.version))).join(" + ")
}

impl LoggedBattle {
    fn leads_to(&self, later: &Replay) -> bool {
        let own = &self.replay;
        let is_alike = (&own.encounter, own.seed, &own.party) == (&later.encounter, later.seed, &later.party);
        let goes_on = if self.outcome.is_some() {
            own == later
        } else {
            own.turn <= later.turn && later.plays.starts_with(&own.plays)
        };
        is_alike && goes_on
    }
}

impl PlayLog {
    /// `number` is any random one.
    pub fn new(number: u32) -> Self {
        Self { format: RUNTIME_FORMAT, log: number, time: 0, battles: Vec::new(), runs: Vec::new(), last_note: None }
    }

    /// Refuses one that a newer runtime has written.
    pub fn check_format(&self) -> Result<(), Error> {
        if self.format > RUNTIME_FORMAT { Err(Error::NewerSave(self.format)) } else { Ok(()) }
    }

    /// Only the time between two notes is kept, so no date or time of day can be read from a log.
    fn advance(&mut self, now: u64) {
        let passed = self.last_note.replace(now).map_or(0, |last| now.saturating_sub(last));
        self.time = self.time.saturating_add(passed);
    }

    /// `now` is in milliseconds, on any clock that only goes forward. A play gets the time of the first note that has it.
    pub fn note_battle(&mut self, session: &Session, now: u64) {
        self.advance(now);
        let (replay, time) = (session.replay(), self.time);
        if !self.battles.last().is_some_and(|it| it.leads_to(replay)) {
            let (version, replay) = (version(session.battle().pack()), replay.clone());
            self.battles.push(LoggedBattle {
                version,
                replay,
                outcome: None,
                run: None,
                began: time,
                times: Vec::new(),
                ended: time,
            });
        }
        if let Some(battle) = self.battles.last_mut().filter(|it| it.outcome.is_none()) {
            battle.times.resize(replay.plays.len(), time);
            battle.ended = if battle.replay == *replay { battle.ended } else { time };
            (battle.replay, battle.outcome) = (replay.clone(), session.battle().outcome());
        }
    }

    /// Notes its battle too. Note a run when it starts, before each `conclude`, and when it ends or is left.
    pub fn note_run(&mut self, run: &Run, now: u64) -> Result<(), Error> {
        self.advance(now);
        let (save, time) = (run.save(), self.time);
        let is_cleared =
            [(Next::Cleared, true), (Next::Lost, false)].into_iter().find(|it| it.0 == run.next()).map(|it| it.1);
        let is_it = |it: &LoggedRun| {
            let goes_on = it.stage <= run.stage() && it.is_cleared.is_none_or(|was| Some(was) == is_cleared);
            it.campaign == save.campaign && it.seed == save.seed && goes_on
        };
        if !self.runs.last().is_some_and(is_it) {
            self.runs.push(LoggedRun {
                version: version(run.pack()),
                content: run.outline().lasting_fingerprint()?,
                campaign: save.campaign,
                seed: save.seed,
                party: Party { members: save.party.into_iter().map(|it| it.member).collect(), ..Party::default() },
                curses: save.curses,
                stage: 0,
                visits: Vec::new(),
                is_cleared: None,
                began: time,
                ended: time,
            });
        }
        let number = self.runs.len() - 1;
        let logged = &mut self.runs[number];
        logged.ended = if logged.is_cleared.is_none() { time } else { logged.ended };
        (logged.stage, logged.visits, logged.is_cleared) = (run.stage(), save.visits, is_cleared);
        if let Some(session) = run.session() {
            self.note_battle(session, now);
            self.battles.last_mut().into_iter().for_each(|it| it.run = Some(number));
        }
        Ok(())
    }
}
