//! Applies a formation to an encounter's allies, and saves them as one.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::content::{Id, Placement};
use halfgrid_schemas::{Cell, Footprint, Side, Table};
use halfgrid_words::say;
use serde_json::{Value, json};

use super::edits::Scene;
use super::room::Room;
use crate::model::document::proposal::Proposal;
use crate::model::editing::new_definition::{Maker, Order, Start};
use crate::model::notices::{Outcome, refuse};

fn tags<'a>(workspace: &'a Workspace, placement: &Placement) -> &'a [Id] {
    workspace.definition(Table::Units, &placement.unit).map_or(&[], |unit| &unit.common.tags)
}

fn allies(scene: Scene<'_>) -> impl Iterator<Item = (usize, &Placement)> {
    scene.encounter.placements.iter().enumerate().filter(|(_, it)| it.side == Side::Ally)
}

/// Each cell takes an ally with its role; the other allies take what is left.
pub fn apply(scene: Scene, key: &Key) -> Outcome<Proposal> {
    let definition = scene.workspace.definition(key.table, &key.id);
    let Some(formation) = definition.and_then(|it| it.body.as_ref()?.formation()) else {
        return refuse(say!("formation-id-has-error", id = key.id));
    };
    let growth = i16::from(scene.encounter.grid) - i16::from(formation.grid);
    let mut posts = formation.cells.clone();
    let mut posted = Vec::new();
    let mut others = Vec::new();
    for (index, ally) in allies(scene) {
        match posts.iter().position(|post| tags(scene.workspace, ally).contains(&post.role)) {
            Some(fitting) => posted.push((index, ally, Some(posts.remove(fitting)))),
            None => others.push((index, ally)),
        }
    }
    let mut left = posts.into_iter();
    posted.extend(others.into_iter().map(|(index, ally)| (index, ally, left.next())));

    let mut room = Room::new(scene.encounter.grid);
    let mut change = scene.workspace.change();
    for (index, ally, post) in posted {
        let core = post.map_or(ally.footprint().core, |post| Cell::new(post.col + growth, post.row));
        if let Some(at) = room.take_nearest(Side::Ally, Footprint::new(core, ally.size)) {
            scene.set_core(&mut change, index, at.core)?;
        }
    }
    Ok(scene.propose(say!("apply-formation"), change, scene.place.selection.clone()))
}

pub fn save(scene: Scene, name: &str) -> Outcome<Proposal> {
    let role = |ally| tags(scene.workspace, ally).first().map_or("any", |tag| tag);
    let cells: Value = allies(scene).map(|(_, it)| json!({ "col": it.col, "row": it.row, "role": role(it) })).collect();
    let start = Start::Value(json!({ "grid": scene.encounter.grid, "cells": cells }));
    let mut maker = Maker::new(scene.workspace);
    maker.make(&Order { start, ..Order::named(scene.workspace, Table::Formations, name) })?;
    let remark = Some(say!("made-formation-name", name));
    Ok(Proposal { remark, ..Proposal::of_texts(say!("save-formation"), maker.texts, scene.place) })
}
