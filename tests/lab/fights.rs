//! Legal fights, made at random from a project's units and cards, and not chosen by how they come out. Each has a party
//! of its own, and some have a boss with phases, or waves. The tests and the benchmarks share them.

use halfgrid_compiler::{Build, Key, Workspace};
use halfgrid_game::{Pack, Scenario, Side};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{BattleOption, ZoneKind};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

pub const BOSS: &str = "generated_boss";

/// The encounter that each fight is.
pub fn key() -> Key {
    Key::new(Table::Encounters, "generated")
}

pub fn scenario(project: &Workspace) -> Scenario {
    let pack = Pack::open(project.build(Build::for_play(Some(&key()), &[])).unwrap()).unwrap();
    Scenario::new(&pack, &key().id, None).unwrap()
}

/// The project with a fifth less HP and a third less attack for the unit of the fight's first enemy.
pub fn weakened(project: &Workspace) -> Workspace {
    let body = |table, id| project.definition(table, id).and_then(|it| Some((&it.key, it.body.as_ref()?))).unwrap();
    let fight = key();
    let placements = &body(fight.table, &fight.id).1.encounter().unwrap().placements;
    let (unit, body) = body(Table::Units, &placements.iter().find(|it| it.side == Side::Enemy).unwrap().unit);
    let (fighter, mut change, mut weakened) = (body.fighter().unwrap(), project.change(), project.clone());
    change.set(unit, &["hp"], Some(&json!((fighter.hp * 4).div_ceil(5)))).unwrap();
    change.set(unit, &["atk"], Some(&json!((fighter.atk * 2.0 / 3.0).round()))).unwrap();
    weakened.set_texts(change.into_texts());
    weakened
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

    pub fn below(&mut self, end: usize) -> usize {
        self.dice.next_u32() as usize % end
    }

    pub fn some_of(&mut self, table: Table, count: usize) -> Vec<String> {
        let mut ids = Vec::from_iter(self.workspace.definitions(table).map(|it| it.key.id.to_string()));
        (0..count.min(ids.len())).map(|_| ids.swap_remove(self.below(ids.len()))).collect()
    }

    fn placement(&mut self, unit: &str, side: &str, grid: usize) -> Value {
        let fighter = self.workspace.definition(Table::Units, unit).and_then(|it| it.body.as_ref()?.fighter());
        let size = fighter.and_then(|it| it.sizes.as_ref()?.first().copied()).unwrap_or_default();
        json!({ "unit": unit, "side": side, "col": 1 + self.below(grid), "row": 1 + self.below(grid), "size": size })
    }

    fn boss(&mut self) -> Value {
        let [intent, unit] = [Table::Intents, Table::Units].map(|table| self.some_of(table, 2));
        let phases = json!([
            { "hp_percent": 60, "steps": [{ "do": "switch_intent", "intent": intent[1] }] },
            { "hp_percent": 30, "steps": [{ "do": "summon", "unit": unit[0] }] },
        ]);
        json!({ "hp": 300 + self.below(500), "atk": 15 + self.below(25), "intents": [intent[0]], "phases": phases })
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
        let (first_enemy, mut waves) = (heroes.len().min(placements.len() - 1), Vec::new());
        if self.below(3) == 0 {
            placements[first_enemy] = self.placement(BOSS, "enemy", grid);
            placements[first_enemy]["leader"] = true.into();
        }
        while waves.len() < 2 && self.below(3) == 0 {
            waves.push(json!({ "turn": 4 * waves.len() + 3 + self.below(4) }));
            for enemy in self.some_of(Table::Units, 2) {
                placements.push(self.placement(&enemy, "enemy", grid));
                placements.last_mut().unwrap()["wave"] = waves.len().into();
            }
        }
        let hand = 4 + self.below(4);
        let options = Vec::from_iter(BattleOption::ALL.iter().filter(|_| self.below(4) == 0));
        let mut fight = json!({ "grid": grid, "placements": placements, "cards": self.some_of(Table::Cards, hand), "options": options, "waves": waves });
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
        let drafts = std::iter::repeat_with(
            || json!({ "units": { BOSS: self.boss() }, "encounters": { &*key().id: self.draft(grid) } }),
        );
        drafts.map(|draft| workspace.with_scratch(draft.to_string())).find(|trial| !trial.has_errors())
    }
}
