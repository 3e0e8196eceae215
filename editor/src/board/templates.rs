//! New encounters that are in their density band, made from the project's own units.

use halfgrid_compiler::Workspace;
use halfgrid_schemas::{Cell, Footprint, Side, Size, Table};
use serde_json::{Value, json};

use super::edits::{free_spot, placement};

/// Each template's name, its grid, and the size of its leader if it has one.
pub const TEMPLATES: [(&str, u8, Option<&str>); 4] =
    [("Ordinary", 3, None), ("Elite", 4, Some("2x1")), ("Boss", 4, Some("2x2")), ("Special", 5, Some("3x2"))];

/// The ids of a table that may be placed at `size`, those made for it first.
fn able(workspace: &Workspace, table: Table, size: Size) -> Vec<&str> {
    let sized = workspace.definitions(table).filter_map(|it| Some((&*it.key.id, &it.body.as_ref()?.fighter()?.sizes)));
    let mut able: Vec<_> =
        sized.filter(|(_, sizes)| sizes.as_ref().is_none_or(|sizes| sizes.contains(&size))).collect();
    able.sort_by_key(|(_, sizes)| sizes.is_none());
    able.into_iter().map(|(id, _)| id).collect()
}

pub fn from_template(workspace: &Workspace, template: usize) -> Value {
    let (_, grid, leader) = TEMPLATES[template];
    let rules = workspace.rules();
    let total = *rules.unit_counts(grid).start();
    let single = Size::default();
    let small = able(workspace, Table::Units, single);
    let heroes = [able(workspace, Table::Characters, single), small.clone()].concat();

    let large = leader.and_then(Size::parse);
    let boss = large.and_then(|size| Some((*able(workspace, Table::Units, size).first()?, Side::Enemy, size)));
    let allies =
        heroes.iter().cycle().take((rules.max_allies as usize).min(total / 2)).map(|&id| (id, Side::Ally, single));
    let enemies = small.iter().cycle().map(|&id| (id, Side::Enemy, single));

    let mut taken = Vec::new();
    let mut placements = Vec::new();
    for ((unit, side, size), count) in boss.into_iter().chain(allies).chain(enemies).take(total).zip(1..) {
        let front = Cell::new(side.column_at(0, grid), count % i16::from(grid) + 1);
        if let Some(at) = free_spot(&taken, side, Footprint::new(front, size), grid) {
            taken.push((side, at));
            placements.push(placement(unit, side, at));
        }
    }
    if let Some(first) = placements.first_mut().filter(|_| boss.is_some()) {
        first["leader"] = true.into();
    }
    let cards: Vec<_> = workspace.definitions(Table::Cards).take(4).map(|it| &*it.key.id).collect();
    json!({ "grid": grid, "placements": placements, "cards": cards })
}
