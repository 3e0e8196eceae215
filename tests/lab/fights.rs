//! Legal fights, made at random from a project's units and cards, and not chosen by how they come out. The tests and
//! the benchmarks share them.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{BattleOption, ZoneKind};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

/// The encounter that each fight is.
pub fn key() -> Key {
    Key::new(Table::Encounters, "generated")
}

/// An endless list of copies of the project, each with one more encounter.
pub struct Fights<'a> {
    workspace: &'a Workspace,
    dice: Pcg32,
}

impl<'a> Fights<'a> {
    pub fn new(workspace: &'a Workspace, seed: u64) -> Self {
        Self { workspace, dice: Pcg32::seed_from_u64(seed) }
    }

    fn below(&mut self, end: usize) -> usize {
        self.dice.next_u32() as usize % end
    }

    fn some_of(&mut self, table: Table, count: usize) -> Vec<String> {
        let mut ids = Vec::from_iter(self.workspace.definitions(table).map(|it| it.key.id.to_string()));
        (0..count.min(ids.len())).map(|_| ids.swap_remove(self.below(ids.len()))).collect()
    }

    fn placement(&mut self, unit: &str, side: &str, grid: usize) -> Value {
        let fighter = self.workspace.definition(Table::Units, unit).and_then(|it| it.body.as_ref()?.fighter());
        let size = fighter.and_then(|it| it.sizes.as_ref()?.first().copied()).unwrap_or_default();
        json!({ "unit": unit, "side": side, "col": 1 + self.below(grid), "row": 1 + self.below(grid), "size": size })
    }

    fn draft(&mut self, grid: usize) -> Value {
        let rules = self.workspace.rules();
        let (fewest, most) = rules.unit_counts(grid as u8).into_inner();
        let heroes = self.some_of(Table::Characters, rules.max_allies as usize);
        let mut placements = Vec::from_iter(heroes.iter().map(|hero| self.placement(hero, "ally", grid)));
        for _ in heroes.len()..fewest + self.below(most - fewest + 1) {
            let enemy = self.some_of(Table::Units, 1).concat();
            placements.push(self.placement(&enemy, "enemy", grid));
        }
        let hand = 4 + self.below(4);
        let options = Vec::from_iter(BattleOption::ALL.iter().filter(|_| self.below(4) == 0));
        let mut fight = json!({ "grid": grid, "placements": placements, "cards": self.some_of(Table::Cards, hand), "options": options });
        if self.below(3) == 0 {
            fight["deploy_cols"] = (1..=grid).collect();
        }
        if self.below(3) == 0 {
            let kind = [ZoneKind::Fire, ZoneKind::Heal][self.below(2)];
            fight["zones"] = json!([{ "kind": kind, "side": "ally", "col": 1 + self.below(grid), "row": 1 + self.below(grid), "amount": 8 }]);
        }
        fight
    }
}

impl Iterator for Fights<'_> {
    type Item = Workspace;

    fn next(&mut self) -> Option<Workspace> {
        let grid = [3, 3, 4, 4, 5][self.below(5)];
        let workspace = self.workspace;
        let drafts = std::iter::repeat_with(|| json!({ "encounters": { &*key().id: self.draft(grid) } }));
        drafts.map(|draft| workspace.with_scratch(draft.to_string())).find(|trial| !trial.has_errors())
    }
}
