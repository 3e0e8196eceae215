//! The battle that callers hold, and the short-lived handles by which rules read and change it.

use std::sync::Arc;

use halfgrid_schemas::Side;
use halfgrid_schemas::content::Outcome;
use halfgrid_schemas::pack::{self, NameIndex, RoutineIndex, Written};

use super::changing::State;
use super::fighter::{Fighter, Identity, Presence, UnitIndex};
use super::layout::Layout;
use crate::event::Translations;
use crate::pack::Opened;
use crate::{Event, EventKind, Halt, Origin, Sink};

/// A battle in progress. It is cheap to clone, and a pack, an encounter, a seed and the plays decide all of it.
#[derive(Debug)]
pub struct Battle {
    pub(in crate::battle) layout: Arc<Layout>,
    pub(in crate::battle) state: State,
}

impl Clone for Battle {
    fn clone(&self) -> Self {
        Self { layout: self.layout.clone(), state: self.state.clone() }
    }

    /// It keeps the memory that it has, for callers that try very many plays.
    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.layout, &source.layout) {
            self.layout = source.layout.clone();
        }
        self.state.copy_from(&source.state);
    }
}

impl Battle {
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

    pub(in crate::battle) fn on_copy<T>(&self, sink: &mut dyn Sink, work: impl FnOnce(&mut BattleMut) -> T) -> T {
        work(&mut BattleMut::new(&self.layout, &mut self.state.clone(), sink))
    }

    #[inline]
    pub(in crate::battle) fn read(&self) -> BattleRef<'_> {
        BattleRef { layout: &self.layout, pack: self.layout.pack.opened(), state: &self.state }
    }
}

/// A battle, for reading.
#[derive(Clone, Copy)]
pub struct BattleRef<'a> {
    pub layout: &'a Layout,
    pub pack: &'a Opened,
    pub state: &'a State,
}

impl<'a> BattleRef<'a> {
    #[inline]
    pub fn unit(self, unit: UnitIndex) -> &'a Fighter {
        &self.state.units[unit.position()]
    }

    #[inline(always)]
    pub fn definition(self, unit: UnitIndex) -> &'a pack::Unit {
        &self.pack.tables[self.unit(unit).definition]
    }

    pub fn placement(self, unit: UnitIndex) -> Option<&'a pack::Placement> {
        self.layout.encounter.placements.get(unit.position())
    }

    /// What events and plays call a unit.
    pub fn id(self, unit: UnitIndex) -> String {
        let Fighter { identity, side, .. } = *self.unit(unit);
        match identity {
            Identity::Placement => self.layout.ids[unit.position()].clone(),
            Identity::Spawned(position) => side.default_id(position.into()),
            Identity::Emitter(index) => format!("EMITTER={}", self.layout.encounter.emitters[usize::from(index)].id),
            Identity::Master => if side == Side::Ally { "GM_A" } else { "GM_B" }.into(),
        }
    }

    pub fn find(self, id: &str) -> Option<UnitIndex> {
        UnitIndex::first(self.state.units.len()).find(|&unit| match self.unit(unit).identity {
            // A slot that the party left empty is off the board.
            Identity::Placement => {
                self.layout.ids[unit.position()] == id && self.unit(unit).presence != Presence::OffBoard
            }
            Identity::Spawned(_) => self.id(unit) == id,
            Identity::Emitter(_) | Identity::Master => false,
        })
    }

    pub fn has_tag(self, unit: UnitIndex, tag: NameIndex) -> bool {
        self.definition(unit).tags.binary_search(&tag).is_ok()
    }
}

/// The instruction that is being carried out.
#[derive(Clone, Copy)]
pub struct Running {
    pub routine: RoutineIndex,
    pub written: Written,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub routine: RoutineIndex,
    pub by_trigger: bool,
}

/// A battle, while a turn or a play changes it.
pub struct BattleMut<'a> {
    pub layout: &'a Layout,
    pub opened: &'a Opened,
    pub tables: &'a pack::Pack,
    pub rules: &'a pack::Rules,
    pub state: &'a mut State,
    pub sink: Option<&'a mut dyn Sink>,
    /// Script steps so far.
    pub steps: usize,
    /// The nested routines that are running, outermost first.
    pub chain: smallvec::SmallVec<[Link; 4]>,
    pub running: Running,
    pub query_depth: u8,
}

impl<'a> BattleMut<'a> {
    #[inline]
    pub fn new(layout: &'a Layout, state: &'a mut State, sink: &'a mut dyn Sink) -> Self {
        let opened = layout.pack.opened();
        let tables = &opened.tables;
        let sink = sink.listens().then_some(sink);
        Self {
            layout,
            opened,
            tables,
            rules: &tables.rules,
            state,
            sink,
            steps: 0,
            chain: Default::default(),
            running: Running { routine: RoutineIndex::default(), written: Written::Step },
            query_depth: 0,
        }
    }

    #[inline]
    pub fn read(&self) -> BattleRef<'_> {
        BattleRef { layout: self.layout, pack: self.opened, state: self.state }
    }

    #[inline]
    pub fn unit(&self, unit: UnitIndex) -> &Fighter {
        &self.state.units[unit.position()]
    }

    #[inline]
    pub fn unit_mut(&mut self, unit: UnitIndex) -> &mut Fighter {
        &mut self.state.units[unit.position()]
    }

    #[inline]
    pub fn definition(&self, unit: UnitIndex) -> &'a pack::Unit {
        &self.tables[self.unit(unit).definition]
    }

    /// Builds and sends an event, if anyone listens.
    #[inline]
    pub fn emit(&mut self, kind: impl FnOnce(BattleRef) -> EventKind) {
        if self.sink.is_some() {
            self.build_and_send(kind);
        }
    }

    #[cold]
    #[inline(never)]
    fn build_and_send(&mut self, kind: impl FnOnce(BattleRef) -> EventKind) {
        self.send(kind(self.read()), Translations::new());
    }

    #[cold]
    pub fn send(&mut self, kind: EventKind, translations: Translations) {
        let origin = match self.running.written {
            Written::Step => None,
            Written::Line(line) => {
                Some(Origin { source: self.tables[self.running.routine].source.clone(), line: line.get() })
            }
        };
        if let Some(sink) = &mut self.sink {
            sink.emit(Event { turn: self.state.turn, kind, origin, translations });
        }
    }
}
