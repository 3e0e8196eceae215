//! Measures the playtest tools with simulated testers.
//!
//! `testers PROJECT fit [SEED]`: 20 of each kind play 8 generated fights, and the fitted player predicts 12 others.
//! `testers PROJECT files FOLDER BATTLES`: writes their files, for timing `halfgrid playtest`.

#[path = "../../../tests/lab/fights.rs"]
#[expect(dead_code, reason = "the other benchmarks play single fights")]
mod fights;
#[path = "../../../tests/lab/testers.rs"]
mod testers;

use halfgrid_compiler::{Packages, Workspace};
use halfgrid_game::{Outcome, Pack, Scenario, Table};
use halfgrid_jobs::packs;
use halfgrid_jobs::playtests::Reading;
use halfgrid_lab::{Policy, Sampling};
use halfgrid_schemas::content::Player;
use rayon::prelude::*;
use serde_json::json;

use self::testers::SimulatedTester;

const TESTERS: u32 = 20;
/// How often each tester plays a fight that is predicted, so that their true rate is known.
const TRUTH: u32 = 15;

/// Each gives the policy and the slips of the tester with some number.
type Kind = (&'static str, fn(u32) -> (Policy, u32));

fn planner(glances: u32, options: u32, horizon: u32, slips: u32) -> Policy {
    Policy::own("hidden", Player { glances, options, horizon, slips, patience: 3, weighs_units: true })
}

const KINDS: [Kind; 6] = [
    ("a hasty planner", |_| (planner(6, 1, 2, 28), 0)),
    ("a careful planner", |_| (planner(40, 3, 6, 4), 0)),
    ("planners of all sorts", |number| (planner(3 + 2 * number, 1 + number % 3, 1 + number % 4, number * 37 % 70), 0)),
    ("greedy, with 15% slips", |_| (Policy::Greedy, 15)),
    ("greedy, with 50% slips", |_| (Policy::Greedy, 50)),
    ("random, greedy, novice and regular", |number| {
        ([Policy::Random, Policy::Greedy, Policy::Novice, Policy::Regular][number as usize % 4], 10)
    }),
];

/// Twenty fights that neither every player wins nor every player loses, since any model would predict those.
fn generated(project: &Workspace, seed: u64) -> Result<Pack, Box<dyn std::error::Error>> {
    let (mut units, mut encounters) = (json!({}), json!({}));
    let is_open = |it: &Workspace| {
        let rate = |policy| Sampling::new(1, 40).win_rate(&fights::scenario(it), policy).map_or(0.0, |it| it.rate());
        rate(Policy::Random) < 0.8 && rate(Policy::Regular) > 0.2
    };
    for (number, made) in fights::Fights::new(project, seed).filter(is_open).take(20).enumerate() {
        let (value, boss) = (|table, id| made.definition(table, id).unwrap().value(), format!("boss_{number}"));
        encounters[format!("generated_{number}")] =
            serde_json::from_str(&value(Table::Encounters, "generated").to_string().replace(fights::BOSS, &boss))?;
        units[boss] = value(Table::Units, fights::BOSS);
    }
    Ok(packs::pack(&project.with_scratch(json!({ "units": units, "encounters": encounters }).to_string()), None, &[])?)
}

fn measure_fit(project: &Workspace, seed: u64) -> Result<(), Box<dyn std::error::Error>> {
    let (pack, fights) = (generated(project, seed)?, Vec::from_iter((0..20).map(|it| format!("generated_{it}"))));
    println!("mean miss in points: fitted, novice, regular, expert");
    let models = Vec::from_iter(fights[8..].iter().map(|id| Scenario::new(&pack, id, None).unwrap()));
    let rates = |policy| {
        Vec::from_iter(
            models.iter().map(|it| Sampling::new(1 << 40, 400).suited_to(policy).win_rate(it, policy).unwrap().rate()),
        )
    };
    let stock = Policy::MODELS.map(rates);
    for (name, kind) in KINDS {
        let play = |number: u32| {
            let mut tester = SimulatedTester::new(kind(number).0, kind(number).1, seed as u32 * TESTERS + number);
            fights[..8].iter().for_each(|it| _ = tester.fight(&pack, it, u32::MAX));
            let file = (number.to_string(), Ok(tester.file()));
            let wins = |id: &String| {
                (0..TRUTH)
                    .filter(|_| tester.fight(&pack, id, u32::MAX).battle().outcome() == Some(Outcome::Victory))
                    .count()
            };
            (file, Vec::from_iter(fights[8..].iter().map(wins)))
        };
        let (files, wins): (Vec<_>, Vec<_>) = (0..TESTERS).into_par_iter().map(play).unzip();
        let start = std::time::Instant::now();
        let fit =
            Reading::new(&files, &pack, Sampling::default())?.fit(Sampling::default())?.ok_or("too little play")?;
        let (time, truth) = (start.elapsed(), |at: usize| {
            wins.iter().map(|it| it[at]).sum::<usize>() as f64 / f64::from(TESTERS * TRUTH)
        });
        let miss = |rates: &Vec<f64>| {
            100.0 * rates.iter().enumerate().map(|(at, it)| (it - truth(at)).abs()).sum::<f64>() / rates.len() as f64
        };
        let fitted = miss(&rates(Policy::own("fitted", fit.settings)));
        println!("{name}: {fitted:.1}, {:.1?} in {time:.0?}, as {}", stock.each_ref().map(miss), json!(fit.settings));
    }
    Ok(())
}

fn write_files(project: &Workspace, folder: &str, battles: u32) -> Result<(), Box<dyn std::error::Error>> {
    const EACH: u32 = 20;
    let pack = packs::pack(project, None, &[])?;
    let (fights, campaigns) = (pack.ids(Table::Encounters)?, pack.ids(Table::Campaigns)?);
    std::fs::create_dir_all(folder)?;
    Ok((0..battles / EACH).into_par_iter().try_for_each(|number| {
        let mut tester = SimulatedTester::new([Policy::Novice, Policy::Greedy][number as usize % 2], 0, number);
        campaigns.iter().take(1).for_each(|it| tester.run(&pack, it, usize::MAX));
        for fight in fights.iter().cycle().skip(number as usize).take(EACH as usize - tester.log.battles.len()) {
            tester.fight(&pack, fight, u32::MAX);
        }
        std::fs::write(format!("{folder}/simulated-{number}.json"), tester.file())
    })?)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [project, "fit", seed @ ..] => {
            measure_fit(&Workspace::open(&Packages::new(project))?, seed.first().map_or(Ok(1), |it| it.parse())?)
        }
        [project, "files", folder, battles] => {
            write_files(&Workspace::open(&Packages::new(project))?, folder, battles.parse()?)
        }
        _ => Err("testers PROJECT fit [SEED], or testers PROJECT files FOLDER BATTLES".into()),
    }
}
