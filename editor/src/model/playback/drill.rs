//! Trying a charge drill: inputs placed on its timeline or played live, and the figures of logged runs.

use std::sync::Arc;

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::drill::{Drill, DrillEvent, FRAME_RATE, Input, SweepRow, TimedInput};
use halfgrid_lab::playtest;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::ChargeStyle;

use crate::model::document::Document;
use crate::model::memo::Memo;
use crate::model::wording::reasons;
use halfgrid_jobs::packs;
use halfgrid_words::say;

const SLOW_MOTION: f64 = 0.25;
/// After a stall, a live run does not race to catch up with more seconds than this.
const LONGEST_STALL: f64 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub enum DrillCommand {
    ScrubTo(u32),
    ShowAttack(usize),
    /// Places an input, or takes away the one on its frame.
    Toggle(TimedInput),
    PlayOrStop,
    SetSlow(bool),
    /// A key went down or up during a live run.
    Key {
        input: Input,
        is_down: bool,
    },
    /// So many seconds of a live run have passed.
    Advance(f64),
}

/// A drill before its first frame, and its charge style, which the timeline edits.
pub struct Setup {
    pub start: Drill,
    pub style_key: Key,
    pub style: ChargeStyle,
    /// The ids of the units that the hero and the enemies are.
    pub hero: String,
    pub foes: Vec<String>,
}

/// A drill at some frame, and what has happened up to it.
pub struct Played {
    pub drill: Drill,
    pub events: Vec<DrillEvent>,
}

struct Live {
    drill: Drill,
    /// Frames that are due and not yet played.
    owed: f64,
    waiting: Vec<Input>,
}

#[derive(Default)]
pub struct DrillPreview {
    pub key: Option<Key>,
    pub inputs: Vec<TimedInput>,
    pub frame: u32,
    /// The attack that the timeline is about.
    pub attack: usize,
    pub is_slow: bool,
    /// The records of the runs that are charted.
    pub records: Vec<playtest::Record>,
    live: Option<Live>,
    setup: Memo<u64, Result<Setup, String>>,
    played: Memo<(u64, u32, Vec<TimedInput>), Played>,
    sweep: Memo<(u64, usize), Vec<SweepRow>>,
}

impl Setup {
    fn new(workspace: &Workspace, key: &Key) -> Result<Self, String> {
        let pack = packs::pack(workspace, Some(key), &[]).map_err(reasons::of_job)?;
        let start = Drill::start(&pack, &key.id, 1).map_err(|error| error.to_string())?;
        let drill = workspace
            .definition(key.table, &key.id)
            .and_then(|it| it.body.as_ref()?.drill())
            .ok_or(say!("it-cant-be-read"))?;
        let style = workspace.definition(Table::ChargeStyles, &drill.style);
        let numbers = style.and_then(|it| it.body.as_ref()?.charge_style());
        let (style, numbers) = style.zip(numbers).ok_or(say!("its-style-cant-be-read"))?;
        let foes = drill.enemies.iter().map(|foe| foe.unit.to_string()).collect();
        Ok(Self {
            start,
            style_key: style.key.clone(),
            style: numbers.clone(),
            hero: drill.hero.unit.to_string(),
            foes,
        })
    }

    pub fn play(&self, inputs: &[TimedInput], until: u32) -> Played {
        let mut played = Played { drill: self.start.clone(), events: Vec::new() };
        played.drill.run(inputs, until, &mut played.events);
        played
    }
}

impl Live {
    fn key(&mut self, input: Input, is_down: bool) {
        let is_moving_so = self.drill.arena().hero.moving == Some(input) || self.waiting.contains(&input);
        self.waiting.extend(match input {
            _ if is_down => Some(input),
            Input::Press => Some(Input::Release),
            _ => is_moving_so.then_some(Input::Stop),
        });
    }

    fn advance(&mut self, seconds: f64, recorded: &mut Vec<TimedInput>) {
        self.owed += seconds * f64::from(FRAME_RATE);
        while self.owed >= 1.0 && !self.drill.is_over() {
            self.owed -= 1.0;
            let frame = self.drill.arena().frame;
            if self.drill.tick(&self.waiting, &mut Vec::new()) {
                recorded.extend(self.waiting.drain(..).map(|input| TimedInput::new(frame, input)));
            }
        }
    }
}

impl DrillPreview {
    /// Follows the drill that is on screen. A live run ends when it is not.
    pub fn follow(&mut self, shown: Option<&Key>) {
        match shown {
            None => self.live = None,
            Some(key) if self.key.as_ref() != Some(key) => {
                *self = Self { key: Some(key.clone()), records: std::mem::take(&mut self.records), ..Self::default() };
            }
            Some(_) => {}
        }
    }

    pub fn live(&self) -> Option<&Drill> {
        self.live.as_ref().map(|live| &live.drill)
    }

    pub fn setup(&self, document: &Document) -> Arc<Result<Setup, String>> {
        let set_up = || Setup::new(document.workspace(), self.key.as_ref().ok_or(say!("no-drill-is-open"))?);
        self.setup.get(document.revision(), set_up)
    }

    /// The drill at the frame that is shown.
    pub fn now(&self, document: &Document, setup: &Setup) -> Arc<Played> {
        self.played.get((document.revision(), self.frame, self.inputs.clone()), || setup.play(&self.inputs, self.frame))
    }

    pub fn sweep(&self, document: &Document, setup: &Setup) -> Arc<Vec<SweepRow>> {
        self.sweep.get((document.revision(), self.attack), || setup.start.sweep(self.attack))
    }

    pub fn run(&mut self, command: DrillCommand, setup: &Setup) {
        match command {
            DrillCommand::ScrubTo(frame) => self.frame = frame,
            DrillCommand::ShowAttack(attack) => self.attack = attack,
            DrillCommand::Toggle(input) => {
                match self.inputs.iter().position(|it| it.frame == input.frame) {
                    Some(index) => _ = self.inputs.remove(index),
                    None => self.inputs.push(input),
                }
                let impact = setup.start.attacks().get(self.attack).map_or(0, |attack| attack.frame);
                self.frame = self.frame.max(impact + 1);
            }
            DrillCommand::PlayOrStop if self.live.is_some() => self.live = None,
            DrillCommand::PlayOrStop => {
                self.live = Some(Live { drill: setup.start.clone(), owed: 0.0, waiting: Vec::new() });
                self.inputs.clear();
            }
            DrillCommand::SetSlow(is_slow) => self.is_slow = is_slow,
            DrillCommand::Key { input, is_down } => self.live.iter_mut().for_each(|live| live.key(input, is_down)),
            DrillCommand::Advance(seconds) => {
                let Some(live) = &mut self.live else { return };
                let speed = if self.is_slow { SLOW_MOTION } else { 1.0 };
                live.advance(seconds.min(LONGEST_STALL) * speed, &mut self.inputs);
                self.frame = live.drill.arena().frame;
                self.live.take_if(|live| live.drill.is_over());
            }
        }
    }
}
