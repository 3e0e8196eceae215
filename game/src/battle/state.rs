//! All that changes in a battle. It holds indices and plain numbers, so a clone is a few copies of memory.

use std::collections::BTreeMap;
use std::mem::take;

use halfgrid_schemas::content::{BattleOption, Outcome, Status, Trigger, ZoneKind};
use halfgrid_schemas::{Cell, Footprint, Num, Side, Stat};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Halt, dice::Dice, pack::Traits};

/// A position in [`State::units`].
pub type Ix = u8;
/// Units of one side.
pub type Group = tinyvec::ArrayVec<[Ix; 25]>;
/// Units of both sides.
pub type Order = tinyvec::ArrayVec<[Ix; 64]>;

pub const NOBODY: Ix = Ix::MAX;
/// The expiry of what lasts the whole battle.
pub const FOREVER: u32 = u32::MAX;

/// Whether a unit is still in the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Presence {
    Standing,
    Fallen,
    Captured,
    Retreated,
    /// A caster that was never on the board.
    OffBoard,
    /// Its wave has not come, or has found no room for it.
    Waiting,
}

/// What a unit has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// Damage dealt to others, including what shields took and what was more than enough.
    pub damage: u64,
    /// HP restored, to itself and others.
    pub healing: u64,
    pub actions: u32,
    pub idles: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    Placement(u8),
    /// Its position among its side's units, as in `e5`.
    Spawned(u16),
    Emitter(u8),
    Master,
}

#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    pub definition: u32,
    pub identity: Identity,
    pub side: Side,
    pub presence: Presence,
    pub at: Footprint,
    /// Kept from `at`: its depth, and a bit for each of its rows from the lowest.
    pub depth: u8,
    pub rows: u8,
    pub compressed: bool,
    pub leader: bool,
    /// Whether it has a script or phases of its own.
    pub scripted: bool,
    /// Its speed in millionths, which is as finely as speeds are compared.
    pub pace: i64,
    pub hp: i64,
    pub max_hp: i64,
    pub shield: i64,
    pub mp: i64,
    pub skill: Option<u32>,
    /// Turns until it acts.
    pub count: u32,
    pub idles_in_a_row: u32,
    pub attacks: u8,
    /// One bit for each [`Status`].
    pub statuses: u8,
    /// The stats that may differ from its definition's, and the triggers that it may have.
    pub traits: Traits,
    /// The stats that may be other than 0.
    pub nonzero: u32,
    /// Whether its `on_dead` attributes are running.
    pub falling: bool,
    /// The yin-yang gauge of a character.
    pub gauge: Option<u8>,
    pub soul_charge: Num,
    pub resonance: Num,
    pub resonates_until: u32,
    pub last_hit: u32,
    /// The last turn in which its ethereal shield is still spent.
    pub ward_spent_until: u32,
    pub tally: Tally,
}

impl Fighter {
    #[inline]
    pub fn stands(&self) -> bool {
        self.presence == Presence::Standing
    }

    #[inline]
    pub fn is(&self, status: Status) -> bool {
        self.statuses & 1 << status as u8 != 0
    }

    /// It leaves the board as it is.
    #[inline]
    pub fn set_core(&mut self, core: Cell, grid: u8) {
        self.at.core = core;
        self.depth = self.at.depth(self.side, grid) as u8;
        self.rows = ((1 << self.at.size.rows()) - 1) << (core.row - 1);
    }
}

/// A buff on a unit, or a status that a rule gave it.
#[derive(Clone, Copy, Debug)]
pub struct Held {
    pub holder: Ix,
    pub source: Ix,
    pub buff: Option<u32>,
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
    pub caster: Ix,
    pub target: Option<Ix>,
    /// The firing attribute's value.
    pub value: Num,
    pub damage: i64,
    pub stacks: u32,
}

impl Frame {
    #[inline]
    pub fn new(caster: Ix, target: Option<Ix>) -> Self {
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
        routine: u32,
        next: usize,
    },
    /// One delayed skill line.
    Line {
        routine: u32,
        index: usize,
    },
    Timer {
        name: u32,
        script: u32,
    },
    UnitTimer {
        name: u32,
        unit: Ix,
    },
}

/// What only scripts and rarer rules need. Most battles never make one.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub variables: BTreeMap<u32, i64>,
    pub tasks: Vec<Task>,
    /// The `hp_pct` blocks and phases that have fired, by unit and routine.
    pub fired: Vec<(Ix, u32)>,
    /// The `polymorph` and `name_prefix` attributes that are on.
    pub looks: Vec<(Ix, u32)>,
    pub answers: Vec<(String, Num)>,
    pub curses: Vec<u32>,
    /// This turn's attackers and targets, for cross fire.
    pub hits: Vec<(Ix, Ix)>,
    /// HP that allies have lost in each row.
    pub row_damage: [i64; 5],
}

#[derive(Clone, Debug)]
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
    pub shaken: bool,
    pub paused: bool,
    pub deploying: bool,
    pub mid_turn: bool,
    /// One bit for each card of the hand that has been played this turn.
    pub played: u64,
    /// One bit for each row.
    pub collapsed: u8,
    pub fortified: u8,
    /// One bit for each wave that has come, by its number.
    pub waves: u16,
    pub dice: Dice,
    pub units: Vec<Fighter>,
    /// Who stands on each cell, by side, row and depth.
    pub board: [[[Ix; 5]; 5]; 2],
    /// How many units stand in each row, by side.
    pub row_counts: [[u8; 5]; 2],
    /// The order of actions, while nothing has happened that could change it.
    pub order: Option<Order>,
    /// Every trigger that any unit has had, and whether any character has stood.
    pub triggers: u32,
    pub has_characters: bool,
    pub held: Vec<Held>,
    pub zones: Vec<Zone>,
    pub notes: Option<Box<Notes>>,
}

impl State {
    /// Becomes a copy of `other`, in the memory that it has.
    pub fn copy_from(&mut self, other: &Self) {
        self.units.clone_from(&other.units);
        self.held.clone_from(&other.held);
        self.zones.clone_from(&other.zones);
        self.notes.clone_from(&other.notes);
        *self = Self {
            halt: other.halt.clone(),
            dice: other.dice.clone(),
            units: take(&mut self.units),
            held: take(&mut self.held),
            zones: take(&mut self.zones),
            notes: take(&mut self.notes),
            ..*other
        };
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.outcome.is_some() || self.halt.is_some()
    }

    pub fn notes_mut(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }

    /// One of the lists in [`Notes`].
    #[inline]
    pub fn noted<T>(&self, list: impl FnOnce(&Notes) -> &Vec<T>) -> &[T] {
        self.notes.as_deref().map_or(&[], |notes| list(notes))
    }

    #[inline]
    pub fn standing(&self) -> impl Iterator<Item = (Ix, &Fighter)> + Clone {
        (0..).zip(&self.units).filter(|(_, unit)| unit.stands())
    }

    #[inline]
    pub fn side(&self, side: Side) -> impl Iterator<Item = (Ix, &Fighter)> + Clone {
        self.standing().filter(move |(_, unit)| unit.side == side)
    }

    /// Who stands on a cell of the grid.
    #[inline]
    pub fn occupant(&self, side: Side, cell: Cell, grid: u8) -> Option<Ix> {
        let depth = Footprint::new(cell, Default::default()).depth(side, grid);
        let unit =
            *self.board[side as usize].get(usize::try_from(cell.row - 1).ok()?)?.get(usize::try_from(depth).ok()?)?;
        (unit != NOBODY).then_some(unit)
    }

    /// Puts a unit's footprint on the board.
    pub fn put(&mut self, unit: Ix, core: Cell, grid: u8) {
        self.units[usize::from(unit)].set_core(core, grid);
        self.mark(unit, unit);
    }

    /// Takes a unit's footprint off the board.
    pub fn lift(&mut self, unit: Ix) {
        self.mark(unit, NOBODY);
    }

    #[inline(always)]
    fn mark(&mut self, unit: Ix, with: Ix) {
        let Fighter { side, at, depth, rows, .. } = self.units[usize::from(unit)];
        for row in rows_of(rows) {
            let cells = &mut self.board[side as usize][row][usize::from(depth)..];
            cells[0] = with;
            if at.size.cols() > 1 {
                cells[..at.size.cols() as usize].fill(with);
            }
            let count = &mut self.row_counts[side as usize][row];
            *count = if with == NOBODY { *count - 1 } else { *count + 1 };
        }
        // One that leaves is just skipped, so only an arrival changes the order.
        if with != NOBODY {
            self.order = None;
        }
    }

    /// One bit for each row in which a unit of `side` stands.
    #[inline]
    pub fn held_rows(&self, side: Side) -> u8 {
        self.row_counts[side as usize].iter().rev().fold(0, |rows, &count| rows << 1 | u8::from(count > 0))
    }
}

/// The rows of a mask, from 0.
#[inline]
pub fn rows_of(mut mask: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let row = mask.trailing_zeros() as usize;
        mask &= mask.wrapping_sub(1);
        (row < 5).then_some(row)
    })
}

// Each of these is kept as one bit for each word.
const _: () = assert!(Stat::ALL.len() <= u32::BITS as usize, "widen `Traits::stats` and `Fighter::nonzero`");
const _: () = assert!(Trigger::ALL.len() <= u32::BITS as usize, "widen `Traits::triggers` and `State::triggers`");
const _: () = assert!(Status::ALL.len() <= u8::BITS as usize, "widen `Fighter::statuses`");
const _: () = assert!(BattleOption::ALL.len() <= u8::BITS as usize, "widen `Stage::options`");
