//! What gestures on the board do to an encounter's text.

use halfgrid_compiler::{Change, ChangeError, Diagnostic, Key, Workspace, count};
use halfgrid_schemas::content::{Encounter, Placement, ZoneKind};
use halfgrid_schemas::{Cell, Code, Footprint, Side, Size, Table};
use serde_json::{Value, json};

use crate::document::Document;

type Edited = Result<(), ChangeError>;

pub fn usual_size(workspace: &Workspace, unit: &str) -> Size {
    workspace
        .definition(Table::Units, unit)
        .and_then(|it| it.body.as_ref()?.fighter()?.sizes.as_ref()?.first().copied())
        .unwrap_or_default()
}

pub fn placement(unit: &str, side: Side, at: Footprint) -> Value {
    let mut value = json!({ "unit": unit, "side": side, "col": at.core.col, "row": at.core.row });
    if at.size != Size::default() {
        value["size"] = json!(at.size);
    }
    value
}

fn set(change: &mut Change, key: &Key, list: &str, index: usize, field: &str, value: Value) -> Edited {
    change.set(key, &[list, &index.to_string(), field], Some(&value))
}

pub fn append(change: &mut Change, key: &Key, encounter: &Encounter, new: &[Value]) -> Result<Vec<usize>, ChangeError> {
    (encounter.placements.len()..)
        .zip(new)
        .map(|(index, value)| change.set(key, &["placements", &index.to_string()], Some(value)).map(|()| index))
        .collect()
}

pub fn set_size(change: &mut Change, key: &Key, index: usize, size: Size) -> Edited {
    change.set(key, &["placements", &index.to_string(), "size"], (size != Size::default()).then_some(&json!(size)))
}

pub fn shift(
    change: &mut Change,
    key: &Key,
    encounter: &Encounter,
    indices: &[usize],
    by: Cell,
    across: bool,
) -> Edited {
    for (index, it) in indices.iter().filter_map(|&index| Some((index, encounter.placements.get(index)?))) {
        set(change, key, "placements", index, "side", json!(if across { it.side.other() } else { it.side }))?;
        set(change, key, "placements", index, "col", (it.col + by.col).max(1).into())?;
        set(change, key, "placements", index, "row", (it.row + by.row).max(1).into())?;
    }
    Ok(())
}

/// The error that a change to these placements leaves on them or brings about, overlaps and bounds first.
pub fn fault<'a>(before: &Workspace, after: &'a Workspace, key: &Key, touched: &[usize]) -> Option<&'a Diagnostic> {
    let pointer = |it: &Diagnostic| {
        it.subject.clone().filter(|(subject, _)| subject == key && it.is_error()).map(|(_, pointer)| pointer)
    };
    let is_old =
        |it: &Diagnostic| before.diagnostics().iter().any(|old| old.code == it.code && old.subject == it.subject);
    let concerns = |it: &&Diagnostic| {
        pointer(it).is_some_and(|pointer| {
            crate::problems::placement(&pointer).is_some_and(|index| touched.contains(&index))
                || !is_old(it) && it.code != Code::Density
        })
    };
    after.diagnostics().iter().filter(concerns).min_by_key(|it| it.code)
}

/// The free cell nearest to `wanted`.
pub fn free_spot(taken: &[(Side, Footprint)], side: Side, wanted: Footprint, grid: u8) -> Option<Footprint> {
    let free = Cell::all(grid)
        .map(|core| Footprint::new(core, wanted.size))
        .filter(|at| at.fits(grid) && !taken.iter().any(|it| it.0 == side && it.1.overlaps(*at)));
    free.min_by_key(|at| (at.core.col - wanted.core.col).abs() + (at.core.row - wanted.core.row).abs())
}

/// Adds copies of placements on the free cells nearest to their own. They lose their ids, which must be unique.
pub fn paste(document: &mut Document, key: &Key, encounter: &Encounter, copied: &[Placement]) -> Vec<usize> {
    let (mut taken, mut new, mut added): (Vec<_>, _, _) =
        (encounter.placements.iter().map(|it| (it.side, it.footprint())).collect(), Vec::new(), Vec::new());
    for it in copied {
        let Some(at) = free_spot(&taken, it.side, it.footprint(), encounter.grid) else {
            document.notice = format!("Nothing was added: there is no room for `{}`", it.unit);
            return added;
        };
        let mut value = placement(&it.unit, it.side, at);
        for field in ["compressed", "leader", "attached_script", "weapon"]
            .into_iter()
            .filter(|field| !matches!(json!(it)[field], Value::Null | Value::Bool(false)))
        {
            value[field] = json!(it)[field].take();
        }
        taken.push((it.side, at));
        new.push(value);
    }
    document.edit("Add copies", None, |change| append(change, key, encounter, &new).map(|indices| added = indices));
    added
}

/// Allies keep their distance from the front. What no longer fits goes to the nearest free cell, and is never dropped.
pub fn resize_grid(document: &mut Document, key: &Key, encounter: &Encounter, grid: u8) {
    let across = |side: Side| if side == Side::Ally { i16::from(grid) - i16::from(encounter.grid) } else { 0 };
    let wanted: Vec<_> = encounter
        .placements
        .iter()
        .map(|it| (it.side, Footprint::new(it.footprint().core.shifted(across(it.side), 0), it.size)))
        .collect();
    let (mut taken, mut moved): (Vec<_>, _) = (wanted.iter().copied().filter(|it| it.1.fits(grid)).collect(), 0);
    document.edit("Change the grid", None, |change| {
        for (index, &(side, mut at)) in wanted.iter().enumerate() {
            if !at.fits(grid) {
                at = free_spot(&taken, side, at, grid).unwrap_or(encounter.placements[index].footprint());
                taken.push((side, at));
                moved += 1;
            }
            set(change, key, "placements", index, "col", at.core.col.into())?;
            set(change, key, "placements", index, "row", at.core.row.into())?;
        }
        encounter.zones.iter().enumerate().try_for_each(|(index, zone)| {
            set(change, key, "zones", index, "col", (zone.col + across(zone.side)).max(1).into())
        })?;
        change.set(key, &["grid"], Some(&grid.into()))
    });
    if moved > 0 {
        document.notice = format!(
            "{} no longer fitted. Each went to the nearest free cell or, with none free, stays and is marked.",
            count(moved, "unit")
        );
    }
}

pub fn toggle_zone(document: &mut Document, key: &Key, encounter: &Encounter, kind: ZoneKind, side: Side, cell: Cell) {
    let mut zone = json!({ "kind": kind, "side": side, "col": cell.col, "row": cell.row });
    if kind != ZoneKind::Slow {
        zone["amount"] = 2.into();
    }
    document.edit("Paint a zone", None, |change| {
        match encounter.zones.iter().position(|it| (it.kind, it.side, Cell::new(it.col, it.row)) == (kind, side, cell))
        {
            Some(index) => change.set(key, &["zones", &index.to_string()], None),
            None if encounter.zones.is_empty() => change.set(key, &["zones"], Some(&json!([zone]))),
            None => change.set(key, &["zones", &encounter.zones.len().to_string()], Some(&zone)),
        }
    });
}
