//! What a host game, an editor or a policy can see of a battle.

use std::collections::BTreeMap;

use halfgrid_schemas::content::ZoneKind;
use halfgrid_schemas::pack::Placement;
use halfgrid_schemas::{Cell, Num, Side, Stat};
use schemars::JsonSchema;
use serde::Serialize;

use super::state::{Ix, Presence, Work};
use super::{Battle, UnitView};
use crate::placed::Placed;
use crate::{Pack, Spoils};

/// A zone on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ZoneView {
    pub kind: ZoneKind,
    pub side: Side,
    pub cell: Cell,
    pub amount: Num,
}

/// A timer or a wait that is running.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TimerView {
    pub name: String,
    /// The turn at whose end it is over.
    pub due: u32,
}

fn has_row(rows: u8, row: i16) -> bool {
    (1..=5).contains(&row) && rows & 1 << (row - 1) != 0
}

impl Battle {
    pub fn pack(&self) -> &Pack {
        &self.stage.pack
    }

    /// The number of rows and columns of each grid.
    pub fn grid(&self) -> u8 {
        self.stage.encounter.grid
    }

    /// A battle that is still open after this turn is lost.
    pub fn turn_limit(&self) -> u32 {
        self.stage.encounter.turn_limit
    }

    pub(crate) fn placements(&self) -> Vec<Placed> {
        let units = &self.stage.pack.tables().units;
        let placed = |(id, it): (&String, &Placement)| Placed {
            id: id.clone(),
            unit: units[it.unit as usize].id.clone(),
            side: it.side.into(),
            cell: Cell::new(it.col.into(), it.row.into()),
        };
        self.stage.ids.iter().zip(&self.stage.encounter.placements).map(placed).collect()
    }

    /// Every unit that has been on the board, fallen ones too, and those of waves that have yet to come.
    #[inline]
    pub fn units(&self) -> impl Iterator<Item = UnitView<'_>> + Clone {
        let field = self.field();
        (0..self.state.units.len() as Ix)
            .map(move |index| UnitView { field, index })
            .filter(|unit| unit.presence() != Presence::OffBoard)
    }

    pub fn unit(&self, id: &str) -> Option<UnitView<'_>> {
        self.field().find(id).map(|index| UnitView { field: self.field(), index })
    }

    /// The unit with an index, as [`UnitView::index`] gives it.
    #[inline]
    pub fn unit_at(&self, index: u8) -> Option<UnitView<'_>> {
        let on_board = self.state.units.get(usize::from(index))?.presence != Presence::OffBoard;
        on_board.then(|| UnitView { field: self.field(), index })
    }

    /// What to call the unit with an id in a sentence: its name and that id.
    pub fn label(&self, id: &str, language: &str) -> String {
        self.unit(id).map_or_else(|| id.into(), |unit| format!("{} ({id})", unit.name(language)))
    }

    pub fn zones(&self) -> impl Iterator<Item = ZoneView> {
        self.state.zones.iter().map(|zone| ZoneView {
            kind: zone.kind,
            side: zone.side,
            cell: zone.cell,
            amount: zone.amount,
        })
    }

    /// Whether a row has collapsed for allies, under `row_collapse`.
    pub fn is_collapsed(&self, row: i16) -> bool {
        has_row(self.state.collapsed, row)
    }

    /// Whether a row is fortified for allies, under `row_fortify`.
    pub fn is_fortified(&self, row: i16) -> bool {
        has_row(self.state.fortified, row)
    }

    pub fn is_paused(&self) -> bool {
        self.state.paused
    }

    /// The script variables that have been set.
    pub fn variables(&self) -> BTreeMap<&str, i64> {
        let names = &self.stage.pack.tables().variables;
        let set = self.state.notes.iter().flat_map(|notes| &notes.variables);
        set.map(|(&index, &value)| (names[index as usize].as_str(), value)).collect()
    }

    pub fn timers(&self) -> Vec<TimerView> {
        let tables = self.stage.pack.tables();
        let name = |work: Work| match work {
            Work::Timer { name, .. } => tables.names[name as usize].clone(),
            Work::UnitTimer { name, unit } => format!("{} of {}", tables.names[name as usize], self.field().id(unit)),
            Work::Resume { routine, .. } | Work::Line { routine, .. } => {
                format!("a wait in {}", tables.routines[routine as usize].source)
            }
        };
        self.state
            .noted(|notes| &notes.tasks)
            .iter()
            .map(|task| TimerView { name: name(task.work), due: task.due })
            .collect()
    }

    /// The kills, captures and coins so far.
    pub fn spoils(&self) -> Spoils {
        let mut spoils = Spoils::default();
        let mut coins = 0;
        for enemy in self.units().filter(|unit| unit.side() == Side::Enemy) {
            let counts = match enemy.presence() {
                Presence::Fallen => &mut spoils.kills,
                Presence::Captured => &mut spoils.captures,
                _ => continue,
            };
            let definition = self.field().definition(enemy.index());
            *counts.entry(definition.id.clone()).or_default() += 1;
            coins += i64::from(self.field().figures(enemy.index()).and_then(|it| it.coins).unwrap_or(definition.coins));
        }
        let allies = self.units().filter(|unit| unit.side() == Side::Ally && unit.presence() != Presence::Waiting);
        let bonus = allies.map(|ally| ally.stat(Stat::CoinBonus)).max();
        spoils.coins = Num::from(coins).raised_by(bonus.unwrap_or_default()).round() as u64;
        spoils
    }
}
