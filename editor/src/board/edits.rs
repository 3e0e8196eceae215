//! What gestures on the board do to an encounter's text.

use halfgrid_compiler::{Change, ChangeError, Diagnostic, Key, Workspace};
use halfgrid_schemas::content::{Encounter, Placement, ZoneKind};
use halfgrid_schemas::{Cell, Code, Footprint, Side, Size, Table};
use serde_json::{Value, json};

use crate::document::Document;

type Edited = Result<(), ChangeError>;

/// Each template's name, its grid, and the size of its leader if it has one.
pub const TEMPLATES: [(&str, u8, Option<&str>); 4] =
    [("Ordinary", 3, None), ("Elite", 4, Some("2x1")), ("Boss", 4, Some("2x2")), ("Special", 5, Some("3x2"))];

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
            "{moved} unit(s) no longer fitted. Each went to the nearest free cell or, with none free, stays and is marked."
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

fn tags(workspace: &Workspace, it: &Placement) -> Vec<String> {
    workspace
        .definition(Table::Units, &it.unit)
        .map_or(Vec::new(), |unit| unit.common.tags.iter().map(ToString::to_string).collect())
}

/// Each cell takes an ally with its role; the other allies take what is left.
pub fn apply_formation(document: &mut Document, key: &Key, encounter: &Encounter, formation: &Key) {
    let Some(formation) = document
        .workspace
        .definition(formation.table, &formation.id)
        .and_then(|it| it.body.as_ref()?.formation())
        .cloned()
    else {
        return;
    };
    let (mut posts, mut taken, mut spots) = (formation.cells.clone(), Vec::new(), Vec::new());
    let mut allies: Vec<_> = encounter.placements.iter().enumerate().filter(|(_, it)| it.side == Side::Ally).collect();
    for by_role in [true, false] {
        allies.retain(|&(index, it)| {
            let post = posts
                .iter()
                .position(|post| !by_role || tags(&document.workspace, it).contains(&post.role.to_string()))
                .map(|at| posts.remove(at));
            let wanted = post
                .map(|post| Cell::new(post.col + i16::from(encounter.grid) - i16::from(formation.grid), post.row))
                .or((!by_role).then(|| it.footprint().core));
            let spot =
                wanted.and_then(|core| free_spot(&taken, Side::Ally, Footprint::new(core, it.size), encounter.grid));
            taken.extend(spot.map(|at| (Side::Ally, at)));
            spots.extend(spot.map(|at| (index, Cell::new(at.core.col - it.col, at.core.row - it.row))));
            wanted.is_none()
        });
    }
    document.edit("Apply a formation", None, |change| {
        spots.into_iter().try_for_each(|(index, by)| shift(change, key, encounter, &[index], by, false))
    });
}

pub fn save_formation(document: &mut Document, encounter: &Encounter, id: &str) {
    let role = |it| tags(&document.workspace, it).into_iter().next().unwrap_or("any".into());
    let cells: Value = encounter
        .placements
        .iter()
        .filter(|it| it.side == Side::Ally)
        .map(|it| json!({ "col": it.col, "row": it.row, "role": role(it) }))
        .collect();
    document.edit("Save a formation", None, |change| {
        change.create(&Key::new(Table::Formations, id), Some(json!({ "grid": encounter.grid, "cells": cells })))
    });
}

/// A new encounter that is in its density band, from the project's own units.
pub fn from_template(workspace: &Workspace, template: usize) -> Value {
    let ((_, grid, leader), rules) = (TEMPLATES[template], workspace.rules());
    let able = |table, size: Size| {
        let sized =
            workspace.definitions(table).filter_map(|it| Some((&*it.key.id, &it.body.as_ref()?.fighter()?.sizes)));
        let mut able: Vec<_> =
            sized.filter(|(_, sizes)| sizes.as_ref().is_none_or(|sizes| sizes.contains(&size))).collect();
        able.sort_by_key(|(_, sizes)| sizes.is_none());
        Vec::from_iter(able.into_iter().map(|(id, _)| id))
    };
    let (small, total) = (able(Table::Units, Size::default()), *rules.unit_counts(grid).start());
    let (heroes, allies, large) = (
        [able(Table::Characters, Size::default()), small.clone()].concat(),
        (rules.max_allies as usize).min(total / 2),
        leader.and_then(Size::parse),
    );
    let boss = large.and_then(|size| Some((*able(Table::Units, size).first()?, Side::Enemy, size)));
    let others = heroes
        .iter()
        .cycle()
        .take(allies)
        .map(|id| (*id, Side::Ally))
        .chain(small.iter().cycle().map(|id| (*id, Side::Enemy)))
        .map(|(id, side)| (id, side, Size::default()));
    let (mut taken, mut placements) = (Vec::new(), Vec::new());
    for (index, (unit, side, size)) in boss.into_iter().chain(others).take(total).enumerate() {
        let Some(at) = free_spot(
            &taken,
            side,
            Footprint::new(Cell::new(side.column_at(0, grid), (index as i16 + 1) % i16::from(grid) + 1), size),
            grid,
        ) else {
            continue;
        };
        taken.push((side, at));
        placements.push(placement(unit, side, at));
    }
    placements.first_mut().filter(|_| boss.is_some()).into_iter().for_each(|boss| boss["leader"] = true.into());
    json!({ "grid": grid, "placements": placements, "cards": workspace.definitions(Table::Cards).take(4).map(|it| &*it.key.id).collect::<Vec<_>>() })
}
