//! All that changes in a battle. It holds indices and plain numbers, so a clone is a few copies of memory.

use std::collections::BTreeMap;
use std::mem::take;

use enumset::EnumSet;
use halfgrid_schemas::content::{Outcome, Status, Trigger, ZoneKind};
use halfgrid_schemas::pack::{
    AttributeIndex, BuffIndex, CurseIndex, NameIndex, RoutineIndex, ScriptIndex, VariableIndex,
};
use halfgrid_schemas::{Cell, Footprint, Num, Side};

use super::fighter::{Fighter, Order, UnitIndex, rows_of};
use crate::{Halt, dice::Dice};

/// The expiry of what lasts the whole battle.
pub const FOREVER: u32 = u32::MAX;

/// A buff on a unit, or a status that a rule gave it.
#[derive(Clone, Copy, Debug)]
pub struct HeldBuff {
    pub holder: UnitIndex,
    pub source: UnitIndex,
    pub buff: Option<BuffIndex>,
    pub status: Option<Status>,
    pub stacks: u32,
    /// The turn at whose end it expires.
    pub until: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Zone {
    pub kind: ZoneKind,
    pub side: Side,
    pub cell: Cell,
    pub amount: Num,
    pub until: u32,
}

/// Whom script lines are about. It outlives a wait.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub caster: UnitIndex,
    pub target: Option<UnitIndex>,
    /// The firing attribute's value.
    pub value: Num,
    pub damage: i64,
    pub stacks: u32,
}

impl Frame {
    #[inline]
    pub fn new(caster: UnitIndex, target: Option<UnitIndex>) -> Self {
        Self { caster, target, value: Num::ZERO, damage: 0, stacks: 0 }
    }
}

/// Something that waits for a turn's end.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    pub due: u32,
    pub work: Work,
    pub frame: Frame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// The rest of a routine, after `DELAY`.
    Resume {
        routine: RoutineIndex,
        next: usize,
    },
    /// One delayed skill line.
    Line {
        routine: RoutineIndex,
        index: usize,
    },
    Timer {
        name: NameIndex,
        script: ScriptIndex,
    },
    UnitTimer {
        name: NameIndex,
        unit: UnitIndex,
    },
}

/// What only scripts and rarer rules need. Most battles never make one.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    pub variables: BTreeMap<VariableIndex, i64>,
    pub tasks: Vec<Task>,
    /// The `hp_pct` blocks and phases that have fired, by unit and routine.
    pub fired: Vec<(UnitIndex, RoutineIndex)>,
    /// The `polymorph` and `name_prefix` attributes that are on.
    pub looks: Vec<(UnitIndex, AttributeIndex)>,
    pub answers: Vec<(String, Num)>,
    pub curses: Vec<CurseIndex>,
    /// This turn's attackers and targets, for cross fire.
    pub hits: Vec<(UnitIndex, UnitIndex)>,
    /// HP that allies have lost in each row.
    pub row_damage: [i64; 5],
}

#[derive(Clone, Debug, Default)]
pub struct State {
    pub turn: u32,
    pub cost: u32,
    /// Script steps in all turns so far.
    pub steps: usize,
    pub outcome: Option<Outcome>,
    pub halt: Option<Box<Halt>>,
    /// What `BATTLE_OVER` has said, until the action is over.
    pub verdict: Option<Outcome>,
    /// Whether a side may have been beaten since that was last looked at.
    pub may_have_ended: bool,
    pub paused: bool,
    pub deploying: bool,
    pub mid_turn: bool,
    /// One bit for each of the encounter's cards that has been played this turn.
    pub played: u64,
    /// With a deck, one bit for each card that is not in the hand, and for those of them that are discarded. The pile
    /// has no order: each card is picked as it is drawn.
    pub away: u64,
    pub discarded: u64,
    /// What the next draw comes from, so that no draw changes the other dice.
    pub draw_seed: u64,
    /// One bit for each row.
    pub collapsed: u8,
    pub fortified: u8,
    /// One bit for each wave that has come, by its number.
    pub waves: u16,
    pub dice: Dice,
    pub units: Vec<Fighter>,
    /// Who stands on each cell, by side, row and depth.
    pub board: [[[UnitIndex; 5]; 5]; 2],
    /// How many units stand in each row, by side.
    pub row_counts: [[u8; 5]; 2],
    /// The order of actions, while nothing has happened that could change it.
    pub order: Option<Order>,
    /// Every trigger that any unit has had, and whether any character has stood.
    pub triggers: EnumSet<Trigger>,
    pub has_characters: bool,
    pub held: Vec<HeldBuff>,
    pub zones: Vec<Zone>,
    pub extras: Option<Box<Extras>>,
}

impl State {
    /// Becomes a copy of `other`, in the memory that it has.
    pub fn copy_from(&mut self, other: &Self) {
        self.units.clone_from(&other.units);
        self.held.clone_from(&other.held);
        self.zones.clone_from(&other.zones);
        self.extras.clone_from(&other.extras);
        *self = Self {
            halt: other.halt.clone(),
            dice: other.dice.clone(),
            units: take(&mut self.units),
            held: take(&mut self.held),
            zones: take(&mut self.zones),
            extras: take(&mut self.extras),
            ..*other
        };
    }

    #[inline]
    pub fn seed_dice(&mut self, seed: u64) {
        (self.dice, self.draw_seed) = (Dice::new(seed), seed ^ u64::from_be_bytes(*b"the pile"));
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.outcome.is_some() || self.halt.is_some()
    }

    pub fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    /// One of the lists in [`Extras`].
    #[inline]
    pub fn extra_list<T>(&self, list: impl FnOnce(&Extras) -> &Vec<T>) -> &[T] {
        self.extras.as_deref().map_or(&[], |extras| list(extras))
    }

    #[inline]
    pub fn standing(&self) -> impl Iterator<Item = (UnitIndex, &Fighter)> + Clone {
        UnitIndex::first(self.units.len()).zip(&self.units).filter(|(_, unit)| unit.stands())
    }

    #[inline]
    pub fn side(&self, side: Side) -> impl Iterator<Item = (UnitIndex, &Fighter)> + Clone {
        self.standing().filter(move |(_, unit)| unit.side == side)
    }

    /// Who stands on a cell of the grid.
    #[inline]
    pub fn occupant(&self, side: Side, cell: Cell, grid: u8) -> Option<UnitIndex> {
        let depth = Footprint::new(cell, Default::default()).depth(side, grid);
        let unit =
            *self.board[side as usize].get(usize::try_from(cell.row - 1).ok()?)?.get(usize::try_from(depth).ok()?)?;
        (unit != UnitIndex::NOBODY).then_some(unit)
    }

    /// Puts a unit's footprint on the board.
    pub fn put(&mut self, unit: UnitIndex, core: Cell, grid: u8) {
        self.units[unit.position()].set_core(core, grid);
        self.mark(unit, unit);
    }

    /// Puts units on new cells at once, so that two can change places.
    #[inline]
    pub fn shift(&mut self, moves: &[(UnitIndex, Cell)], grid: u8) {
        moves.iter().for_each(|&(unit, _)| self.lift(unit));
        moves.iter().for_each(|&(unit, to)| self.put(unit, to, grid));
    }

    /// Takes a unit's footprint off the board.
    pub fn lift(&mut self, unit: UnitIndex) {
        self.mark(unit, UnitIndex::NOBODY);
    }

    #[inline(always)]
    fn mark(&mut self, unit: UnitIndex, with: UnitIndex) {
        let Fighter { side, at, depth, rows, .. } = self.units[unit.position()];
        for row in rows_of(rows) {
            let cells = &mut self.board[side as usize][row][usize::from(depth)..];
            cells[0] = with;
            if at.size.cols() > 1 {
                cells[..at.size.cols() as usize].fill(with);
            }
            let count = &mut self.row_counts[side as usize][row];
            *count = if with == UnitIndex::NOBODY { *count - 1 } else { *count + 1 };
        }
        // One that leaves is just skipped, so only an arrival changes the order.
        if with != UnitIndex::NOBODY {
            self.order = None;
        }
    }

    /// One bit for each row in which a unit of `side` stands.
    #[inline]
    pub fn held_rows(&self, side: Side) -> u8 {
        self.row_counts[side as usize].iter().rev().fold(0, |rows, &count| rows << 1 | u8::from(count > 0))
    }
}
