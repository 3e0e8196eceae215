//! The mends that an encounter could take.

use halfgrid_game::{Cell, Footprint, Side, Size, ZoneKind};
use halfgrid_schemas::content::{Encounter, Placement};

use super::mend::Mend;

/// What may be brought into an encounter.
#[derive(Clone, Debug, Default)]
pub struct Stock {
    /// Each unit, with a size that it may have.
    pub enemies: Vec<(String, Size)>,
    pub cards: Vec<String>,
    /// What a new fire or heal zone may do.
    pub zone_amounts: Vec<u32>,
}

/// Whether an enemy could stand at `at` in a wave, with the placement `moved` out of the way.
fn is_free(encounter: &Encounter, at: Footprint, wave: Option<u8>, moved: Option<&Placement>) -> bool {
    let others =
        encounter.standing_at(wave.unwrap_or(0)).filter(|it| moved.is_none_or(|moved| !std::ptr::eq(*it, moved)));
    at.fits(encounter.grid) && others.filter(|it| it.side == Side::Enemy).all(|it| !it.footprint().overlaps(at))
}

impl Stock {
    fn for_enemies(&self, encounter: &Encounter) -> [Vec<Mend>; 5] {
        let [mut moves, mut swaps, mut replacements, mut additions, mut removals] = Default::default();
        let enemies = encounter.placements.iter().enumerate().filter(|(_, it)| it.side == Side::Enemy);
        for (placement, it) in enemies.clone() {
            let is_open = |&to: &Cell| is_free(encounter, Footprint::new(to, it.size), it.wave, Some(it));
            let cells = Cell::all(encounter.grid).filter(|&to| to != it.footprint().core).filter(is_open);
            Vec::extend(&mut moves, cells.map(|to| Mend::MoveEnemy { placement, to }));
            let partners = enemies.clone().filter(|(with, other)| {
                *with > placement && (other.size, other.wave) == (it.size, it.wave) && other.unit != it.unit
            });
            Vec::extend(&mut swaps, partners.map(|(with, _)| Mend::SwapEnemies { placement, with }));
            // These are what the fight is about, and scripts may name them.
            if it.leader || it.compressed || it.id.is_some() || it.attached_script.is_some() {
                continue;
            }
            let others = self.enemies.iter().filter(|(unit, size)| *size == it.size && **unit != *it.unit);
            Vec::extend(
                &mut replacements,
                others.map(|(unit, _)| Mend::ReplaceEnemy { placement, unit: unit.clone() }),
            );
            Vec::push(&mut removals, Mend::RemoveEnemy { placement });
        }
        for &(ref unit, size) in &self.enemies {
            let cells =
                Cell::all(encounter.grid).filter(|&at| is_free(encounter, Footprint::new(at, size), None, None));
            Vec::extend(&mut additions, cells.map(|at| Mend::AddEnemy { unit: unit.clone(), size, at }));
        }
        [moves, swaps, replacements, additions, removals]
    }

    /// A new zone goes under a unit, where it is sure to matter.
    fn for_zones(&self, encounter: &Encounter) -> [Vec<Mend>; 3] {
        let is_bare =
            |side, cell| encounter.zones.iter().all(|it| (it.side, Cell::new(it.col, it.row)) != (side, cell));
        let moves = encounter.zones.iter().enumerate().flat_map(|(zone, it)| {
            Cell::all(encounter.grid).filter(move |&to| is_bare(it.side, to)).map(move |to| Mend::MoveZone { zone, to })
        });
        let under = encounter.standing_at(0).map(|it| (it.side, it.footprint().core));
        let additions = under.filter(|&(side, at)| is_bare(side, at)).flat_map(|(side, at)| {
            let of = move |&amount| {
                [ZoneKind::Fire, ZoneKind::Heal].map(|zone_kind| Mend::AddZone { zone_kind, side, at, amount })
            };
            self.zone_amounts.iter().flat_map(of)
        });
        [
            moves.collect(),
            additions.collect(),
            (0..encounter.zones.len()).map(|zone| Mend::RemoveZone { zone }).collect(),
        ]
    }

    fn for_cards(&self, encounter: &Encounter) -> [Vec<Mend>; 3] {
        let new = self.cards.iter().filter(|&id| encounter.cards.iter().all(|held| **held != **id));
        let hand = 0..encounter.cards.len();
        let replacements =
            hand.clone().flat_map(|card| new.clone().map(move |by| Mend::ReplaceCard { card, by: by.clone() }));
        [
            replacements.collect(),
            new.clone().map(|id| Mend::AddCard { id: id.clone() }).collect(),
            hand.map(|card| Mend::RemoveCard { card }).collect(),
        ]
    }

    /// A list for each kind of mend.
    pub(super) fn mends(&self, encounter: &Encounter) -> Vec<Vec<Mend>> {
        let kinds = self.for_enemies(encounter).into_iter().chain(self.for_zones(encounter));
        kinds.chain(self.for_cards(encounter)).collect()
    }
}
