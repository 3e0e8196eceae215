//! The preview: the runtime plays the encounter from a pack, and every turn is kept for scrubbing.

use std::sync::Arc;

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::{Action, Battle, Event, Play};
use halfgrid_jobs::playback::Playback;
use halfgrid_jobs::{JobError, packs};

use super::document::Document;
use super::memo::Memo;
use super::notices::{Outcome, Trouble};

#[derive(Clone, Debug, PartialEq)]
pub enum PreviewCommand {
    PlayOrPause,
    /// Goes on by a turn, which is animated.
    Step,
    StepBack,
    ScrubTo(usize),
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
}

#[derive(Default)]
pub struct Timeline {
    pub moments: Vec<Moment>,
    /// Why there is no battle, or why it is not as the plays have it.
    pub troubles: Vec<String>,
}

/// All that decides a battle.
#[derive(Clone, PartialEq)]
struct Script {
    encounter: Option<Key>,
    seed: u64,
    plays: Vec<Play>,
}

pub struct Preview {
    script: Script,
    turn: usize,
    pub is_playing: bool,
    pub speed: f32,
    /// Rises with each command that shows another moment.
    pub showing: u64,
    /// Whether the last of those was a step.
    pub was_stepped: bool,
    timeline: Memo<(u64, Script), Timeline>,
}

impl Default for Preview {
    fn default() -> Self {
        Self {
            script: Script { encounter: None, seed: 1, plays: Vec::new() },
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
    /// Plays the whole battle. A play that is no longer possible is left out, and told of.
    fn play(&mut self, workspace: &Workspace, script: &Script) -> Result<(), JobError> {
        let encounter = script.encounter.as_ref().ok_or(JobError::Request("no encounter is open".into()))?;
        let pack = packs::pack(workspace, Some(encounter), &script.plays)?;
        let mut playback = Playback::start(&pack, &encounter.id, None, script.seed, &script.plays)?;
        loop {
            playback.make_plays(|refusal| {
                self.troubles.push(refusal.to_string());
                Ok(())
            })?;
            self.moments.push(Moment { battle: playback.battle().clone(), events: playback.take_events() });
            if playback.battle().is_over() {
                return Ok(());
            }
            self.troubles.extend(playback.step().err().map(|halt| halt.to_string()));
        }
    }

    pub fn last_turn(&self) -> usize {
        self.moments.len().saturating_sub(1)
    }
}

impl Preview {
    pub fn encounter(&self) -> Option<&Key> {
        self.script.encounter.as_ref()
    }

    pub fn seed(&self) -> u64 {
        self.script.seed
    }

    pub fn plays(&self) -> &[Play] {
        &self.script.plays
    }

    /// The turn that is shown. An edit may have made the battle end before the one that was asked for.
    pub fn turn(&self, timeline: &Timeline) -> usize {
        self.turn.min(timeline.last_turn())
    }

    pub fn timeline(&self, document: &Document) -> Arc<Timeline> {
        self.timeline.get((document.revision(), self.script.clone()), || {
            let mut timeline = Timeline::default();
            if let Err(reason) = timeline.play(document.workspace(), &self.script) {
                timeline.troubles.push(format!("No preview: {reason}."));
            }
            timeline
        })
    }

    pub fn load(&mut self, encounter: &Key, plays: Vec<Play>) {
        self.script = Script { encounter: Some(encounter.clone()), seed: self.script.seed, plays };
        self.is_playing = false;
        self.show(0);
    }

    fn show(&mut self, turn: usize) {
        self.turn = turn;
        self.showing += 1;
        self.was_stepped = false;
    }

    pub fn run(&mut self, command: PreviewCommand, document: &Document) -> Outcome {
        let timeline = self.timeline(document);
        let (turn, last) = (self.turn(&timeline), timeline.last_turn());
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
                self.script.seed = seed;
                self.show(self.turn);
            }
            PreviewCommand::SetSpeed(speed) => self.speed = speed,
            PreviewCommand::Act(action) => {
                let play = Play { turn: turn as u32 + 1, action };
                // A console command that does not compile would leave no preview at all.
                packs::pack(document.workspace(), self.encounter(), std::slice::from_ref(&play))
                    .map_err(|reason| Trouble::Refused(format!("Not played: {reason}.")))?;
                self.script.plays.retain(|earlier| earlier.turn <= play.turn);
                self.script.plays.push(play);
                self.is_playing = false;
                self.show(turn);
            }
            PreviewCommand::ClearPlays => {
                self.script.plays.clear();
                self.show(self.turn);
            }
        }
        Ok(())
    }
}
