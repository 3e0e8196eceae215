//! What can be seen of a battle as a whole.

use std::collections::BTreeMap;

use halfgrid_schemas::content::ZoneKind;
use halfgrid_schemas::{Cell, Num, Side, Stat};
use schemars::JsonSchema;
use serde::Serialize;

use super::unit::UnitView;
use crate::battle::state::{Battle, Presence, UnitIndex, Work, bits};
use crate::{Pack, Spoils};

/// A zone on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct ZoneView {
    pub kind: ZoneKind,
    pub side: Side,
    pub cell: Cell,
    pub amount: Num,
}

/// The cards that are not in the hand, by their ids. Both lists are sorted, so they tell nothing of the next draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct DeckView<'a> {
    pub pile: Vec<&'a str>,
    pub discards: Vec<&'a str>,
}

/// A timer or a wait that is running.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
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
        &self.layout.pack
    }

    /// The number of rows and columns of each grid.
    pub fn grid(&self) -> u8 {
        self.layout.encounter.grid
    }

    /// `None` if the hand is fixed.
    pub fn deck(&self) -> Option<DeckView<'_>> {
        let (field, state) = (self.read(), &self.state);
        let [pile, discards] = [state.away & !state.discarded, state.discarded].map(|cards| {
            let mut ids = Vec::from_iter(bits(cards).map(|slot| &*field.card_in(slot).id));
            ids.sort_unstable();
            ids
        });
        self.layout.encounter.deck.map(|_| DeckView { pile, discards })
    }

    /// A battle that is still open after this turn is lost, or won if its goal is to survive.
    pub fn turn_limit(&self) -> u32 {
        self.layout.encounter.turn_limit
    }

    /// All the HP that a unit has lost and not regained, before this battle too.
    pub(crate) fn wounds(&self, unit: UnitIndex) -> i64 {
        let fighter = self.read().unit(unit);
        (fighter.max_hp - fighter.hp).saturating_add(fighter.hidden_wounds)
    }

    /// Every unit that has been on the board, fallen ones too, and those of waves that have yet to come.
    #[inline]
    pub fn units(&self) -> impl Iterator<Item = UnitView<'_>> + Clone {
        let field = self.read();
        UnitIndex::first(self.state.units.len())
            .map(move |index| UnitView { field, index })
            .filter(|unit| unit.presence() != Presence::OffBoard)
    }

    pub fn unit(&self, id: &str) -> Option<UnitView<'_>> {
        self.read().find(id).map(|index| UnitView { field: self.read(), index })
    }

    /// The unit with an index, as [`UnitView::index`] gives it.
    #[inline]
    pub fn unit_at(&self, index: UnitIndex) -> Option<UnitView<'_>> {
        let on_board = self.state.units.get(index.position())?.presence != Presence::OffBoard;
        on_board.then(|| UnitView { field: self.read(), index })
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
        let set = self.state.extras.iter().flat_map(|extras| &extras.variables);
        set.map(|(&index, &value)| (self.layout.pack.tables()[index].as_str(), value)).collect()
    }

    pub fn timers(&self) -> Vec<TimerView> {
        let tables = self.layout.pack.tables();
        let name = |work: Work| match work {
            Work::Timer { name, .. } => tables[name].clone(),
            Work::UnitTimer { name, unit } => format!("{} of {}", tables[name], self.read().id(unit)),
            Work::Resume { routine, .. } | Work::Line { routine, .. } => {
                format!("a wait in {}", tables[routine].source)
            }
        };
        self.state
            .extra_list(|extras| &extras.tasks)
            .iter()
            .map(|task| TimerView { name: name(task.work), due: task.due })
            .collect()
    }

    /// The kills, captures and coins so far.
    pub fn spoils(&self) -> Spoils {
        let mut spoils = Spoils { pack: Some(self.layout.pack.clone()), ..Spoils::default() };
        let mut coins = 0;
        for enemy in self.units().filter(|unit| unit.side() == Side::Enemy) {
            let counts = match enemy.presence() {
                Presence::Fallen => &mut spoils.kills,
                Presence::Captured => &mut spoils.captures,
                _ => continue,
            };
            let definition = self.read().definition(enemy.index());
            *counts.entry(definition.id.clone()).or_default() += 1;
            coins += i64::from(self.read().figures(enemy.index()).and_then(|it| it.coins).unwrap_or(definition.coins));
        }
        let allies = self.units().filter(|unit| unit.side() == Side::Ally && unit.presence() != Presence::Waiting);
        let bonus = allies.map(|ally| ally.stat(Stat::CoinBonus)).max();
        spoils.coins = Num::from(coins).raised_by(bonus.unwrap_or_default()).round() as u64;
        spoils
    }
}
