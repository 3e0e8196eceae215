//! One unit of a battle.

use enumset::EnumSet;
use halfgrid_schemas::content::Status;
use halfgrid_schemas::pack::{SkillIndex, UnitDefinitionIndex};
use halfgrid_schemas::{Cell, Footprint, Num, Side, Stat};
use schemars::JsonSchema;
use serde::Serialize;

use crate::pack::Traits;

/// One of a battle's units. Placements come first, in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitIndex(pub(in crate::battle) u8);

impl UnitIndex {
    /// What the board has on an empty cell.
    pub(in crate::battle) const NOBODY: Self = Self(u8::MAX);

    /// The unit of the placement at this position of its encounter's list.
    #[inline]
    pub fn of_placement(position: usize) -> Self {
        u8::try_from(position).map_or(Self::NOBODY, Self)
    }

    #[inline]
    pub fn position(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(in crate::battle) fn first(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..count as u8).map(Self)
    }
}

/// Units of one side.
pub type Group = tinyvec::ArrayVec<[UnitIndex; 25]>;
/// Units of both sides.
pub type Order = tinyvec::ArrayVec<[UnitIndex; 64]>;

/// Whether a unit is still in the battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Standing,
    Fallen,
    Captured,
    Retreated,
    /// A caster that was never on the board.
    #[default]
    OffBoard,
    /// Its wave has not come, or has found no room for it.
    Waiting,
}

/// What a unit has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// Damage dealt to others, including what shields took and what was more than enough.
    pub damage: u64,
    /// HP restored, to itself and others.
    pub healing: u64,
    pub actions: u32,
    pub idles: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Identity {
    /// The one at its own position.
    Placement,
    /// Its position among its side's units, as in `e5`.
    Spawned(u16),
    Emitter(u8),
    #[default]
    Master,
}

/// The things that a unit does, each in its own time, in the order in which it does them in a turn.
#[derive(Clone, Copy, Debug)]
pub enum SlotKind {
    /// A character's weapon or a unit's first intent, until a step switches it for an intent.
    Main,
    SecondWeapon,
    Soul,
}

impl SlotKind {
    pub const ALL: [Self; 3] = [Self::Main, Self::SecondWeapon, Self::Soul];
}

#[derive(Clone, Copy, Debug, Default)]
pub enum ActionSlot {
    #[default]
    Empty,
    /// It acts or idles when `turns` runs out.
    Counting { skill: SkillIndex, turns: u32 },
    /// It gains a turn of charge in each turn, and once it is full it waits for a target.
    Charging { skill: SkillIndex, charge: Num },
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Fighter {
    pub definition: UnitDefinitionIndex,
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
    /// In millionths, which is as finely as speeds are compared.
    pub speed: i64,
    pub hp: i64,
    pub max_hp: i64,
    /// The HP that it has lost, less what `hp` lacks of `max_hp`: a lower maximum cuts wounds off, and heals none.
    pub hidden_wounds: i64,
    pub shield: i64,
    pub mp: i64,
    /// By [`SlotKind`].
    pub slots: [ActionSlot; SlotKind::ALL.len()],
    /// Whether its order of intents is to give it another once it has acted or idled.
    pub moves_on: bool,
    /// Where its active intent stands among its weapon and intents.
    pub intent_position: u16,
    pub has_intent_order: bool,
    pub idles_in_a_row: u32,
    pub attacks: u8,
    pub statuses: EnumSet<Status>,
    /// The stats that may differ from its definition's, and the triggers that it may have.
    pub traits: Traits,
    /// The stats that may be other than 0.
    pub nonzero: EnumSet<Stat>,
    /// Whether its `on_dead` attributes are running.
    pub falling: bool,
    /// The yin-yang gauge of a character.
    pub gauge: Option<u8>,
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
        self.statuses.contains(status)
    }

    /// What its main slot holds, and the turns until that acts.
    #[inline]
    pub fn main_action(&self) -> Option<(SkillIndex, u32)> {
        self.action(SlotKind::Main)
    }

    #[inline]
    pub fn action(&self, kind: SlotKind) -> Option<(SkillIndex, u32)> {
        match self.slots[kind as usize] {
            ActionSlot::Counting { skill, turns } => Some((skill, turns)),
            ActionSlot::Empty | ActionSlot::Charging { .. } => None,
        }
    }

    /// It leaves the board as it is.
    #[inline]
    pub fn set_core(&mut self, core: Cell, grid: u8) {
        self.at.core = core;
        self.depth = self.at.depth(self.side, grid) as u8;
        self.rows = ((1 << self.at.size.rows()) - 1) << (core.row - 1);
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
