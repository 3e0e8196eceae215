//! A half-grid battle: the value that callers hold, and the short-lived [`Run`] that changes it.

mod block_view;
mod buffs;
mod cards;
mod character;
mod forecast;
mod health;
mod movement;
mod ops;
mod outlook;
mod phases;
mod plain;
mod plays;
mod report;
mod scenario;
mod scope;
mod script;
pub(crate) mod seating;
mod setup;
mod shift;
mod speech;
mod state;
mod stats;
mod strike;
mod targeting;
mod triggers;
mod turn;
mod unit_view;
mod view;
mod waves;

use std::sync::Arc;

use halfgrid_schemas::content::Outcome;
use halfgrid_schemas::pack::{self, Written};

pub use block_view::BlockView;
pub use cards::{CardPlay, CardView};
pub use forecast::{Forecast, Spread};
pub use outlook::Blow;
pub use scenario::Scenario;
pub use shift::Shift;
pub use state::{Presence, Tally};
pub use turn::Idling;
pub use unit_view::{BuffView, IntentView, LookView, UnitView};
pub use view::{TimerView, ZoneView};
pub use waves::WaveView;

use crate::event::Translations;
use crate::pack::Opened;
use crate::{Event, EventKind, Halt, Origin, Sink, dice::Dice};
use scenario::Stage;
use state::{Fighter, Ix, State};

/// A battle in progress. It is cheap to clone, and a pack, an encounter, a seed and the plays decide all of it.
#[derive(Debug)]
pub struct Battle {
    stage: Arc<Stage>,
    state: State,
}

impl Clone for Battle {
    fn clone(&self) -> Self {
        Self { stage: self.stage.clone(), state: self.state.clone() }
    }

    /// It keeps the memory that it has, for callers that try very many plays.
    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.stage, &source.stage) {
            self.stage = source.stage.clone();
        }
        self.state.copy_from(&source.state);
    }
}

impl Battle {
    /// Plays the next turn, unless the battle is over.
    pub fn step(&mut self, sink: &mut dyn Sink) -> Result<(), Halt> {
        if !self.is_over() {
            Run::new(&self.stage, &mut self.state, sink).turn();
        }
        self.halt().map_or(Ok(()), |halt| Err(halt.clone()))
    }

    /// The last turn played; 0 before the first.
    pub fn turn(&self) -> u32 {
        self.state.turn
    }

    /// How it ended, or `None` while it is open or if it was halted.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// Why a script stopped the battle, if one did.
    pub fn halt(&self) -> Option<&Halt> {
        self.state.halt.as_deref()
    }

    /// Whether it has ended or been halted.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.state.is_over()
    }

    /// Replaces the dice, so that a player that looks ahead on a clone can't see the real ones.
    pub fn reseed(&mut self, seed: u64) {
        self.state.dice = Dice::new(seed);
    }

    /// Whether anything has been left to chance since the start or the last [`Battle::reseed`].
    pub fn has_rolled(&self) -> bool {
        self.state.dice.rolled
    }

    fn field(&self) -> Field<'_> {
        Field { stage: &self.stage, pack: self.stage.pack.opened(), state: &self.state }
    }
}

/// A battle, for reading.
#[derive(Clone, Copy)]
struct Field<'a> {
    stage: &'a Stage,
    pack: &'a Opened,
    state: &'a State,
}

impl<'a> Field<'a> {
    #[inline]
    fn unit(self, unit: Ix) -> &'a Fighter {
        &self.state.units[usize::from(unit)]
    }

    #[inline(always)]
    fn definition(self, unit: Ix) -> &'a pack::Unit {
        &self.pack.tables.units[self.unit(unit).definition as usize]
    }

    fn has_tag(self, unit: Ix, tag: u32) -> bool {
        self.definition(unit).tags.binary_search(&tag).is_ok()
    }
}

/// The instruction that is being carried out.
#[derive(Clone, Copy)]
struct Running {
    routine: u32,
    written: Written,
}

#[derive(Clone, Copy)]
struct Link {
    routine: u32,
    by_trigger: bool,
}

/// A battle, while a turn or a play changes it.
struct Run<'a> {
    stage: &'a Stage,
    opened: &'a Opened,
    tables: &'a pack::Pack,
    rules: &'a pack::Rules,
    state: &'a mut State,
    sink: Option<&'a mut dyn Sink>,
    /// Script steps so far.
    steps: usize,
    /// The nested routines that are running, outermost first.
    chain: smallvec::SmallVec<[Link; 4]>,
    running: Running,
    query_depth: u8,
}

impl<'a> Run<'a> {
    #[inline]
    fn new(stage: &'a Stage, state: &'a mut State, sink: &'a mut dyn Sink) -> Self {
        let opened = stage.pack.opened();
        let tables = &opened.tables;
        let sink = sink.listens().then_some(sink);
        Self {
            stage,
            opened,
            tables,
            rules: &tables.rules,
            state,
            sink,
            steps: 0,
            chain: Default::default(),
            running: Running { routine: 0, written: Written::Step },
            query_depth: 0,
        }
    }

    #[inline]
    fn field(&self) -> Field<'_> {
        Field { stage: self.stage, pack: self.opened, state: self.state }
    }

    #[inline]
    fn unit(&self, unit: Ix) -> &Fighter {
        &self.state.units[usize::from(unit)]
    }

    #[inline]
    fn unit_mut(&mut self, unit: Ix) -> &mut Fighter {
        &mut self.state.units[usize::from(unit)]
    }

    #[inline]
    fn definition(&self, unit: Ix) -> &'a pack::Unit {
        &self.tables.units[self.unit(unit).definition as usize]
    }

    /// Builds and sends an event, if anyone listens.
    #[inline]
    fn emit(&mut self, kind: impl FnOnce(Field) -> EventKind) {
        if self.sink.is_some() {
            self.build_and_send(kind);
        }
    }

    #[cold]
    #[inline(never)]
    fn build_and_send(&mut self, kind: impl FnOnce(Field) -> EventKind) {
        self.send(kind(self.field()), Translations::new());
    }

    #[cold]
    fn send(&mut self, kind: EventKind, translations: Translations) {
        let origin = match self.running.written {
            Written::Step => None,
            Written::Line(line) => Some(Origin {
                source: self.tables.routines[self.running.routine as usize].source.clone(),
                line: line.get(),
            }),
        };
        if let Some(sink) = &mut self.sink {
            sink.emit(Event { turn: self.state.turn, kind, origin, translations });
        }
    }
}
