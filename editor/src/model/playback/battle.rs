//! The preview: the runtime plays the encounter from a pack, and every turn is kept for scrubbing.

use std::sync::{Arc, OnceLock};

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::{Action, Battle, Event, Play, Replay, Session};
use halfgrid_jobs::{JobError, packs};
use halfgrid_lab::{Policy, play_on};

use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::renames::Renames;
use crate::model::document::Document;
use crate::model::forecast::Forecasts;
use crate::model::memo::Memo;
use crate::model::notices::{Outcome, Trouble, refuse};
use crate::model::wording::reasons;

#[derive(Clone, Debug, PartialEq)]
pub enum PreviewCommand {
    PlayOrPause,
    /// Goes on by a turn, which is animated.
    Step,
    StepBack,
    ScrubTo(usize),
    /// A simulated player makes all the plays from here on.
    HandOver(Policy),
    SetSeed(u64),
    SetSpeed(f32),
    /// Does something before the next turn. What had been played later is dropped, since this changes it.
    Act(Action),
    ClearPlays,
}

/// The battle after a turn and the plays that follow it, with the events of both.
pub struct Moment {
    pub battle: Battle,
    pub events: Vec<Event>,
    reading: OnceLock<Forecasts>,
}

impl Moment {
    pub fn reading(&self) -> &Forecasts {
        self.reading.get_or_init(|| Forecasts::of(&self.battle))
    }
}

#[derive(Default)]
pub struct Timeline {
    pub moments: Vec<Moment>,
    /// The plays that the battle took. An edit may have made others impossible.
    pub made: Vec<Play>,
    /// Why there is no battle, or why it is not as the plays have it.
    pub troubles: Vec<String>,
}

/// All that decides a battle.
#[derive(Clone, PartialEq)]
struct Script {
    /// The encounter, or the campaign that it is fought in.
    scope: Key,
    replay: Replay,
    /// How many of the plays it began with, which are not the designer's to take back.
    given: usize,
}

impl Script {
    fn is_of(&self, scope: &Key, other: &Replay) -> bool {
        self.scope == *scope && self.replay.encounter == other.encounter && self.replay.party == other.party
    }
}

pub struct Preview {
    script: Option<Script>,
    /// The battles that were left for another, with their plays.
    left: Vec<Script>,
    /// The seed that the designer chose last.
    seed: u64,
    turn: usize,
    pub is_playing: bool,
    pub speed: f32,
    /// Rises with each command that shows another moment.
    pub showing: u64,
    /// Whether the last of those was a step.
    pub was_stepped: bool,
    timeline: Memo<(u64, Option<Script>), Timeline>,
}

impl Default for Preview {
    fn default() -> Self {
        Self {
            script: None,
            left: Vec::new(),
            seed: 1,
            turn: 0,
            is_playing: false,
            speed: 1.0,
            showing: 0,
            was_stepped: false,
            timeline: Memo::default(),
        }
    }
}

impl Timeline {
    /// `scope` is the encounter, or the campaign that it is fought in.
    pub fn of(workspace: &Workspace, scope: &Key, replay: &Replay) -> Result<Self, JobError> {
        let mut timeline = Self::default();
        timeline
            .play(workspace, Some(&Script { scope: scope.clone(), replay: replay.clone(), given: 0 }))
            .map(|()| timeline)
    }

    /// Plays the whole battle. A play that is no longer possible is left out, and told of.
    fn play(&mut self, workspace: &Workspace, script: Option<&Script>) -> Result<(), JobError> {
        let Script { scope, replay, .. } = script.ok_or(JobError::Request("no fight is open".into()))?;
        let pack = packs::pack(workspace, Some(scope), &replay.plays)?;
        let mut events = Vec::new();
        let mut session =
            Session::start_with(&pack, &replay.encounter, replay.party.as_ref(), replay.seed, &mut events)?;
        loop {
            session.play_due(&replay.plays, &mut events, |refusal| {
                self.troubles.push(reasons::of_play(&refusal));
                Ok(())
            })?;
            let (battle, reading) = (session.battle().clone(), OnceLock::new());
            self.moments.push(Moment { battle, events: std::mem::take(&mut events), reading });
            if session.battle().is_over() {
                self.made.clone_from(&session.replay().plays);
                session.note_unmade(&replay.plays);
                let count = session.adjustments().len();
                self.troubles.extend((count > 0).then(|| say!("plays-after-the-end", count)));
                return Ok(());
            }
            self.troubles.extend(session.step(&mut events).err().map(|halt| halt.to_string()));
        }
    }

    pub fn last_turn(&self) -> usize {
        self.moments.len().saturating_sub(1)
    }
}

impl Preview {
    pub fn scope(&self) -> Option<&Key> {
        self.script.as_ref().map(|script| &script.scope)
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.script.as_ref().map(|script| &script.replay)
    }

    pub fn seed(&self) -> u64 {
        self.replay().map_or(self.seed, |replay| replay.seed)
    }

    pub fn plays(&self) -> &[Play] {
        self.replay().map_or(&[], |replay| &replay.plays)
    }

    /// Whether it shows this fight, with this party.
    pub fn is_of(&self, scope: &Key, other: &Replay) -> bool {
        self.script.as_ref().is_some_and(|it| it.is_of(scope, other))
    }

    pub fn follow(&mut self, renames: Renames) {
        for Script { scope, replay, .. } in self.script.iter_mut().chain(&mut self.left) {
            renames.key(scope);
            renames.id(Table::Encounters, &mut replay.encounter);
            renames.party(&mut replay.party);
            renames.plays(&mut replay.plays);
        }
    }

    /// The turn that is shown. An edit may have made the battle end before the one that was asked for.
    pub fn turn(&self, timeline: &Timeline) -> usize {
        self.turn.min(timeline.last_turn())
    }

    pub fn timeline(&self, document: &Document) -> Arc<Timeline> {
        self.timeline.get((document.revision(), self.script.clone()), || {
            let mut timeline = Timeline::default();
            if let Err(reason) = timeline.play(document.workspace(), self.script.as_ref()) {
                timeline.troubles.push(say!("no-preview-why", why = reasons::of_job(reason)));
            }
            timeline
        })
    }

    pub fn load(&mut self, scope: &Key, replay: Replay) {
        let given = if scope.table == Table::Campaigns { replay.plays.len() } else { 0 };
        self.open(Script { scope: scope.clone(), replay, given });
    }

    /// Loads a battle, with the plays that were made in it before it was left. A campaign chooses the seed itself.
    pub fn resume(&mut self, scope: &Key, replay: Replay) {
        let is_it = |it: &&Script| {
            it.is_of(scope, &replay) && (scope.table != Table::Campaigns || it.replay.seed == replay.seed)
        };
        match self.left.iter().find(is_it) {
            Some(script) => self.open(script.clone()),
            None => self.load(scope, replay),
        }
    }

    fn open(&mut self, script: Script) {
        self.put_aside();
        self.left.retain(|it| !it.is_of(&script.scope, &script.replay));
        self.script = Some(script);
        self.show(0);
    }

    fn put_aside(&mut self) {
        self.left.extend(self.script.take().filter(|it| it.replay.plays.len() > it.given));
        self.is_playing = false;
    }

    /// For a campaign that is between its fights.
    pub fn unload(&mut self, campaign: &Key) {
        self.put_aside();
        self.left.retain(|it| it.scope != *campaign);
    }

    fn show(&mut self, turn: usize) {
        self.turn = turn;
        self.showing += 1;
        self.was_stepped = false;
    }

    pub fn run(&mut self, command: PreviewCommand, document: &Document) -> Outcome {
        let timeline = self.timeline(document);
        let (turn, last) = (self.turn(&timeline), timeline.last_turn());
        let Some(Script { scope, replay, given }) = &mut self.script else {
            return refuse(say!("no-battle-is-in-preview"));
        };
        match command {
            PreviewCommand::PlayOrPause => {
                self.is_playing = !self.is_playing;
                if self.is_playing && turn == last {
                    self.show(0);
                }
            }
            PreviewCommand::Step if turn == last => self.is_playing = false,
            PreviewCommand::Step => {
                self.show(turn + 1);
                self.was_stepped = true;
            }
            PreviewCommand::StepBack => self.show(turn.saturating_sub(1)),
            PreviewCommand::ScrubTo(turn) => self.show(turn.min(last)),
            PreviewCommand::SetSeed(seed) => {
                (replay.seed, self.seed) = (seed, seed);
                self.show(self.turn);
            }
            PreviewCommand::SetSpeed(speed) => self.speed = speed,
            PreviewCommand::Act(action) => {
                let play = Play { turn: turn as u32 + 1, action };
                // A console command that does not compile would leave no preview at all.
                packs::pack(document.workspace(), Some(scope), std::slice::from_ref(&play))
                    .map_err(|reason| Trouble::Refused(say!("not-played-why", why = reason)))?;
                replay.plays.retain(|earlier| earlier.turn <= play.turn);
                replay.plays.push(play);
                self.is_playing = false;
                self.show(turn);
            }
            PreviewCommand::HandOver(policy) => {
                let Some(now) = timeline.moments.get(turn) else { return refuse(say!("there-is-no-battle")) };
                let plays = play_on(&now.battle, policy, replay.seed)
                    .or_else(|halt| refuse(say!("not-played-why", why = halt)))?;
                replay.plays.retain(|earlier| earlier.turn <= turn as u32 + 1);
                replay.plays.extend(plays);
                self.is_playing = true;
                self.show(turn);
            }
            PreviewCommand::ClearPlays => {
                replay.plays.truncate(*given);
                self.show(self.turn);
            }
        }
        Ok(())
    }
}
