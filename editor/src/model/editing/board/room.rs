//! Finds room for units that are placed without a drag.

use halfgrid_compiler::Workspace;
use halfgrid_schemas::content::Placement;
use halfgrid_schemas::{Cell, Footprint, Side, Size, Table};
use serde_json::{Value, json};

/// The cells that are taken, on both grids.
pub struct Room {
    grid: u8,
    taken: Vec<(Side, Footprint)>,
}

impl Room {
    pub fn new(grid: u8) -> Self {
        Self { grid, taken: Vec::new() }
    }

    pub fn around<'a>(placements: impl Iterator<Item = &'a Placement>, grid: u8) -> Self {
        Self { grid, taken: placements.map(|it| (it.side, it.footprint())).collect() }
    }

    pub fn take(&mut self, side: Side, at: Footprint) {
        self.taken.push((side, at));
    }

    /// Takes the free cells that are nearest to `wanted`.
    pub fn take_nearest(&mut self, side: Side, wanted: Footprint) -> Option<Footprint> {
        let is_taken = |at: Footprint| self.taken.iter().any(|&(its_side, it)| its_side == side && it.overlaps(at));
        let distance = |at: &Footprint| {
            let columns = at.core.col.abs_diff(wanted.core.col);
            columns.saturating_add(at.core.row.abs_diff(wanted.core.row))
        };
        let candidates = Cell::all(self.grid).map(|core| Footprint::new(core, wanted.size));
        let nearest = candidates.filter(|&at| at.fits(self.grid) && !is_taken(at)).min_by_key(distance)?;
        self.take(side, nearest);
        Some(nearest)
    }
}

/// Another placement like this one, with only what it says itself. It has no id, which must be unique, and no wave.
pub fn copy_of(original: &Placement, at: Footprint) -> Value {
    let (mut copy, defaults) = (placement(&original.unit, original.side, at), json!(Placement::default()));
    for (field, mut own) in json!(original).as_object().cloned().into_iter().flatten() {
        if field != "id" && field != "wave" && copy.get(&field).is_none() && own != defaults[&field] {
            own.as_object_mut().into_iter().for_each(|figures| figures.retain(|_, it| !it.is_null()));
            copy[field] = own;
        }
    }
    copy
}

/// The size at which a unit comes out of the palette.
pub fn usual_size(workspace: &Workspace, unit: &str) -> Size {
    let unit = workspace.definition(Table::Units, unit).and_then(|it| it.body.as_ref()?.fighter());
    unit.and_then(|unit| unit.sizes.as_ref()?.first().copied()).unwrap_or_default()
}

/// A placement as it is written.
pub fn placement(unit: &str, side: Side, at: Footprint) -> Value {
    let mut value = json!({ "unit": unit, "side": side, "col": at.core.col, "row": at.core.row });
    if at.size != Size::default() {
        value["size"] = json!(at.size);
    }
    value
}
