//! Measures the simulated players on generated fights: `players PROJECT [FIGHTS [BATTLES [POLICY…]]]`.
//!
//! The fights are legal, made at random from the project's units and cards, and not chosen by how they come out.

use halfgrid_compiler::{Key, Packages, Workspace};
use halfgrid_game::Scenario;
use halfgrid_jobs::packs;
use halfgrid_lab::{Plan, Policy, Totals, simulate};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{BattleOption, ZoneKind};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

/// The second of each pair should never do worse than the first.
const ORDER: [(Policy, Policy); 4] = [
    (Policy::Novice, Policy::Regular),
    (Policy::Regular, Policy::Expert),
    (Policy::Greedy, Policy::Expert),
    (Policy::Search, Policy::Expert),
];

struct Generator<'a> {
    workspace: &'a Workspace,
    dice: Pcg32,
}

impl Generator<'_> {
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

    fn fight(&mut self) -> Result<Scenario, halfgrid_jobs::JobError> {
        let grid = [3, 3, 4, 4, 5][self.below(5)];
        loop {
            let trial =
                self.workspace.with_scratch(json!({ "encounters": { "generated": self.draft(grid) } }).to_string());
            if !trial.has_errors() {
                return packs::scenario(&trial, &Key::new(Table::Encounters, "generated"));
            }
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Vec::from_iter(std::env::args().skip(1));
    let workspace = Workspace::open(&Packages::new(args.first().ok_or("give a project")?))?;
    let number = |at: usize, usual: u64| args.get(at).map_or(Ok(usual), |text| text.parse());
    let (fights, battles) = (number(1, 300)?, number(2, 40)?);
    let named = args.iter().skip(3).map(|word| Policy::from_word(word).ok_or(format!("`{word}` is no policy")));
    let policies = if args.len() > 3 { named.collect::<Result<_, _>>()? } else { Policy::ALL.to_vec() };

    let mut generator = Generator { workspace: &workspace, dice: Pcg32::seed_from_u64(1) };
    let scenarios = (0..fights).map(|_| generator.fight()).collect::<Result<Vec<_>, _>>()?;
    let mut results = Vec::<(Policy, Vec<Totals>)>::new();
    for policy in policies {
        let start = std::time::Instant::now();
        let totals = scenarios
            .iter()
            .map(|it| simulate(it, Plan::new(policy, 1, battles), &|_| ()))
            .collect::<Result<Vec<_>, _>>()?;
        let mean = totals.iter().map(Totals::win_rate).sum::<f64>() / fights as f64;
        println!("{policy}: wins {:.1}%, in {:.1?}", 100.0 * mean, start.elapsed());
        results.push((policy, totals));
    }
    let of = |wanted: Policy| results.iter().find(|(policy, _)| *policy == wanted).map(|(_, totals)| totals);
    for (weaker, better) in ORDER {
        let Some((weak, strong)) = of(weaker).zip(of(better)) else { continue };
        let upsets =
            weak.iter().zip(strong).enumerate().filter(|(_, (weak, strong))| strong.interval().1 < weak.interval().0);
        let upsets = Vec::from_iter(
            upsets.map(|(fight, (weak, strong))| format!("no. {fight} ({} wins against {})", strong.wins, weak.wins)),
        );
        println!(
            "{better} is below {weaker}, with 95% intervals apart, in {} of {fights} fights. {}",
            upsets.len(),
            upsets.join(", ")
        );
    }
    Ok(())
}
