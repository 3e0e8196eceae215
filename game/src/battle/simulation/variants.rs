//! A scenario with one thing changed.

use halfgrid_schemas::{Cell, Footprint};

use crate::battle::scenario::{Scenario, footprint};
use crate::battle::state::{Layout, UnitIndex};

impl Scenario {
    /// The same encounter with one placement's core cell on each cell where its footprint is free.
    pub fn with_each_cell_for(&self, placement: UnitIndex) -> Vec<(Cell, Self)> {
        let Layout { pack, encounter, seats, absent, .. } = &*self.layout;
        let mut others = encounter.placements.clone();
        let Some(moved) = (placement.position() < others.len()).then(|| others.remove(placement.position())) else {
            return Vec::new();
        };
        others.retain(|it| (it.side, it.wave) == (moved.side, moved.wave));
        let is_free = |at: Footprint| at.fits(encounter.grid) && others.iter().all(|it| !footprint(it).overlaps(at));
        let laid_out = |to: Cell| {
            let mut encounter = encounter.clone();
            let moved = &mut encounter.placements[placement.position()];
            (moved.col, moved.row) = (to.col as u8, to.row as u8);
            (to, Self::lay_out(pack, encounter, seats.clone(), absent.clone()).shared_among(self.parties.clone()))
        };
        Cell::all(encounter.grid).filter(|&to| is_free(Footprint::new(to, moved.size.into()))).map(laid_out).collect()
    }

    /// The same encounter with one placement left out. The others keep their ids.
    pub fn without(&self, placement: UnitIndex) -> Self {
        let Layout { pack, encounter, seats, absent, .. } = &*self.layout;
        Self::lay_out(pack, encounter.clone(), seats.clone(), [&absent[..], &[placement]].concat())
            .shared_among(self.parties.clone())
    }
}
