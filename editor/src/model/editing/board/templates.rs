//! New encounters that are in their density band, made from the project's own units.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::{Cell, Footprint, Side, Size, Table};
use halfgrid_words::say;
use serde_json::{Value, json};

use super::room::{Room, placement};
use crate::model::editing::cast::Cast;

const CARDS_IN_HAND: usize = 4;
const KINDS_OF_ENEMY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Template {
    pub grid: u8,
    leader_size: Option<&'static str>,
}

/// Those of `units` that may be placed at `size`, the ones made for it first.
pub fn able<'a>(workspace: &Workspace, units: &'a [Key], size: Size) -> Vec<&'a Key> {
    let sized = units
        .iter()
        .filter_map(|it| Some((it, &workspace.definition(it.table, &it.id)?.body.as_ref()?.fighter()?.sizes)));
    let mut able = Vec::from_iter(sized.filter(|(_, sizes)| sizes.as_ref().is_none_or(|sizes| sizes.contains(&size))));
    able.sort_by_key(|(_, sizes)| sizes.is_none());
    able.into_iter().map(|(key, _)| key).collect()
}

impl Template {
    pub const ALL: [Self; 4] = [
        Self { grid: 3, leader_size: None },
        Self { grid: 4, leader_size: Some("2x1") },
        Self { grid: 4, leader_size: Some("2x2") },
        Self { grid: 5, leader_size: Some("3x2") },
    ];

    pub fn name(self) -> &'static str {
        match self.leader_size {
            None => say!("ordinary"),
            Some("2x1") => say!("elite"),
            Some("2x2") => say!("boss"),
            Some(_) => say!("special"),
        }
    }

    /// The size of its boss, if it has one.
    pub fn leader_size(self) -> Option<Size> {
        self.leader_size.and_then(Size::parse)
    }

    /// Heroes stand on the left, the characters among them in slots. The boss and ordinary enemies stand on the right.
    pub fn encounter(self, workspace: &Workspace, cast: &Cast, boss: Option<&str>) -> Value {
        let (grid, rules, single) = (self.grid, workspace.rules(), Size::default());
        let total = *rules.unit_counts(grid).start();
        let heroes = able(workspace, &cast.heroes, single);
        let mut small = able(workspace, &cast.enemies, single);
        // The weakest few, and a leader only if there is nobody else.
        let leads = |it: &Key| Some(&*it.id) == boss || cast.leaders.contains(it);
        let hp = |it: &Key| Some(workspace.definition(it.table, &it.id)?.body.as_ref()?.fighter()?.hp);
        small.sort_by_key(|it| (leads(it), hp(it)));
        small.truncate(small.iter().filter(|it| !leads(it)).count().clamp(1, KINDS_OF_ENEMY));
        let ally_count = (rules.max_allies as usize).min(total / 2);
        let leader = boss.zip(self.leader_size()).map(|(id, size)| (id, Side::Enemy, size));
        // A character stands twice only if there is nobody else.
        let helpers = heroes.iter().filter(|it| it.table == Table::Units);
        let allies = heroes
            .iter()
            .chain(helpers.cycle())
            .chain(heroes.iter().cycle())
            .take(ally_count)
            .map(|it| (&*it.id, Side::Ally, single));
        let enemies = small.iter().cycle().map(|it| (&*it.id, Side::Enemy, single));

        let mut room = Room::new(grid);
        let mut placements = Vec::new();
        for ((unit, side, size), count) in leader.into_iter().chain(allies).chain(enemies).take(total).zip(0..) {
            let is_leader = leader.is_some() && count == 0;
            let wanted = if is_leader {
                Cell::new(2, 2)
            } else {
                Cell::new(side.column_at(count % 2 * i16::from(side == Side::Ally), grid), count % i16::from(grid) + 1)
            };
            let Some(at) = room.take_nearest(side, Footprint::new(wanted, size)) else { continue };
            let mut placed = placement(unit, side, at);
            if is_leader {
                placed["leader"] = true.into();
            } else if side == Side::Ally
                && workspace.definition(Table::Units, unit).is_some_and(|it| it.key.table == Table::Characters)
            {
                placed["slot"] = true.into();
            }
            placements.push(placed);
        }
        let cards: Vec<_> = workspace.definitions(Table::Cards).take(CARDS_IN_HAND).map(|it| &*it.key.id).collect();
        json!({ "grid": grid, "placements": placements, "cards": cards })
    }
}
