//! What never changes in a battle.

use enumset::EnumSet;
use halfgrid_schemas::content::BattleOption;
use halfgrid_schemas::pack;

use super::fighter::UnitIndex;
use crate::Pack;

#[derive(Clone, Debug)]
pub struct Layout {
    pub pack: Pack,
    pub encounter: pack::Encounter,
    pub ids: Vec<String>,
    /// For each member of the party. With none, the slots keep their stand-ins.
    pub seats: Vec<Seat>,
    /// The placements that stay away, for finding out what they are good for.
    pub absent: Vec<UnitIndex>,
    pub options: EnumSet<BattleOption>,
    /// Whether a placement has a script, an attribute or a gauge, or the encounter a script.
    pub scripted: bool,
    /// By placement.
    pub known_hits: Vec<KnownHit>,
}

/// The slot of one member.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub placement: UnitIndex,
    /// The HP that it has now and when it is unhurt, if it is hurt.
    pub hp: Option<(i64, i64)>,
}

/// What a placement's usual hit does to each other placement, for as long as nothing is on either of them.
#[derive(Clone, Debug, Default)]
pub struct KnownHit {
    /// Where the pack has that hit in memory, which tells it from every other.
    pub address: usize,
    pub damage: Vec<Option<i64>>,
}

impl Layout {
    #[inline]
    pub fn has(&self, option: BattleOption) -> bool {
        self.options.contains(option)
    }
}
