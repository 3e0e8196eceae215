//! Applies a formation to an encounter's allies, and saves them as one.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::content::{Encounter, Placement};
use halfgrid_schemas::{Cell, Footprint, Side, Table};
use serde_json::{Value, json};

use super::edits::{free_spot, shift};
use crate::document::Document;

fn tags(workspace: &Workspace, it: &Placement) -> Vec<String> {
    workspace
        .definition(Table::Units, &it.unit)
        .map_or(Vec::new(), |unit| unit.common.tags.iter().map(ToString::to_string).collect())
}

/// Each cell takes an ally with its role; the other allies take what is left.
pub fn apply(document: &mut Document, key: &Key, encounter: &Encounter, formation: &Key) {
    let Some(formation) = document
        .workspace
        .definition(formation.table, &formation.id)
        .and_then(|it| it.body.as_ref()?.formation())
        .cloned()
    else {
        return;
    };
    let mut posts = formation.cells.clone();
    let mut taken = Vec::new();
    let mut spots = Vec::new();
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

pub fn save(document: &mut Document, encounter: &Encounter, id: &str) {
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
