//! New encounters that are in their density band, made from the project's own units.

use halfgrid_compiler::Workspace;
use halfgrid_schemas::{Cell, Footprint, Side, Size, Table};
use serde_json::{Value, json};

use super::room::{Room, placement};

const CARDS_IN_HAND: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Template {
    pub name: &'static str,
    pub grid: u8,
    leader_size: Option<&'static str>,
}

/// The ids of a table that may be placed at `size`, those made for it first.
fn able(workspace: &Workspace, table: Table, size: Size) -> Vec<&str> {
    let sized = workspace.definitions(table).filter_map(|it| Some((&*it.key.id, &it.body.as_ref()?.fighter()?.sizes)));
    let mut able: Vec<_> =
        sized.filter(|(_, sizes)| sizes.as_ref().is_none_or(|sizes| sizes.contains(&size))).collect();
    able.sort_by_key(|(_, sizes)| sizes.is_none());
    able.into_iter().map(|(id, _)| id).collect()
}

impl Template {
    pub const ALL: [Self; 4] = [
        Self { name: "Ordinary", grid: 3, leader_size: None },
        Self { name: "Elite", grid: 4, leader_size: Some("2x1") },
        Self { name: "Boss", grid: 4, leader_size: Some("2x2") },
        Self { name: "Special", grid: 5, leader_size: Some("3x2") },
    ];

    pub fn encounter(self, workspace: &Workspace) -> Value {
        let grid = self.grid;
        let rules = workspace.rules();
        let total = *rules.unit_counts(grid).start();
        let single = Size::default();
        let small = able(workspace, Table::Units, single);
        let heroes = [able(workspace, Table::Characters, single), small.clone()].concat();

        let large = self.leader_size.and_then(Size::parse);
        let boss = large.and_then(|size| Some((*able(workspace, Table::Units, size).first()?, Side::Enemy, size)));
        let ally_count = (rules.max_allies as usize).min(total / 2);
        let allies = heroes.iter().cycle().take(ally_count).map(|&id| (id, Side::Ally, single));
        let enemies = small.iter().cycle().map(|&id| (id, Side::Enemy, single));

        let mut room = Room::new(grid);
        let mut placements = Vec::new();
        for ((unit, side, size), count) in boss.into_iter().chain(allies).chain(enemies).take(total).zip(1..) {
            let front = Cell::new(side.column_at(0, grid), count % i16::from(grid) + 1);
            placements.extend(room.take_nearest(side, Footprint::new(front, size)).map(|at| placement(unit, side, at)));
        }
        if let Some(first) = placements.first_mut().filter(|_| boss.is_some()) {
            first["leader"] = true.into();
        }
        let cards: Vec<_> = workspace.definitions(Table::Cards).take(CARDS_IN_HAND).map(|it| &*it.key.id).collect();
        json!({ "grid": grid, "placements": placements, "cards": cards })
    }
}
