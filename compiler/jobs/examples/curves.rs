//! Measures `suggest --campaign` on generated campaigns of 8 fights: `curves PROJECT [CAMPAIGNS [SEED]]`.

#[path = "../../../tests/lab/fights.rs"]
#[expect(dead_code, reason = "the other benchmarks play single fights")]
mod fights;

use halfgrid_compiler::{Key, Packages, Workspace};
use halfgrid_jobs::pacing::{self, Pace, Slope};
use halfgrid_lab::{Policy, Sampling};
use halfgrid_schemas::Table;
use serde_json::json;

use self::fights::BOSS;

const CLEAR_RATES: [f64; 4] = [0.4, 0.6, 0.25, 0.5];

/// The project with a campaign `generated` of so many such fights, and some of its offers and some rests between them.
fn campaign(project: &Workspace, generator: &mut fights::Fights, fights: usize) -> Workspace {
    let (mut units, mut encounters, mut stages) = (json!({}), json!({}), Vec::new());
    for number in 1..=fights {
        let (made, id, boss) = (generator.next().unwrap(), format!("generated_{number}"), format!("{BOSS}_{number}"));
        let value = |table, id| made.definition(table, id).unwrap().value();
        let mut fight = value(Table::Encounters, "generated");
        for it in fight["placements"].as_array_mut().unwrap() {
            it["slot"] = (it["side"] == "ally").into();
            it["unit"] = if it["unit"] == BOSS { json!(boss) } else { it["unit"].take() };
        }
        (units[&boss], encounters[&id]) = (value(Table::Units, BOSS), fight);
        stages.push(json!({ "fight": id }));
        match (generator.below(4), generator.some_of(Table::Offers, 1).pop()) {
            (0 | 1, Some(offer)) => stages.push(json!({ "offer": offer })),
            (2, _) => stages.push(json!({ "rest": { "revive": true } })),
            _ => {}
        }
    }
    let campaigns = json!({ "generated": { "stages": stages } });
    project.with_scratch(json!({ "units": units, "encounters": encounters, "campaigns": campaigns }).to_string())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Vec::from_iter(std::env::args().skip(1));
    let workspace = Workspace::open(&Packages::new(args.first().ok_or("give a project")?))?;
    let count = args.get(1).map_or(Ok(10), |text| text.parse())?;
    let mut generator = fights::Fights::new(&workspace, args.get(2).map_or(Ok(3), |text| text.parse())?);
    let mut held = 0;
    for (slope, clear) in Slope::ALL.into_iter().cycle().zip(CLEAR_RATES.into_iter().cycle()).take(count) {
        let (project, campaign) = (campaign(&workspace, &mut generator, 8), Key::new(Table::Campaigns, "generated"));
        let mut pace = Pace { campaign, policy: Policy::Regular, targets: Default::default(), clear: Some(clear) };
        let start = std::time::Instant::now();
        pace.targets = slope.targets(clear, &pace.totals(&project, Sampling::default())?);
        let paced = pace.search(&project, Sampling::new(1, pacing::BATTLES))?;
        // Its last figures are of seeds that the search never met.
        let misses =
            pace.targets.iter().map(|(&stage, target)| (paced.after.stages[stage].won().rate() - target).abs());
        held += usize::from(paced.missed.is_empty());
        println!(
            "{slope:?} to {clear:.2}, from {:.2}: {:.2} with {} changes ({} fights mended), at worst {:.1} points off, in {:.0?}",
            paced.before.clear_rate(),
            paced.after.clear_rate(),
            paced.changes.count(),
            paced.changes.mendings.len(),
            100.0 * misses.fold(0.0, f64::max),
            start.elapsed(),
        );
    }
    println!("Every stage is within 7 points in {held} of {count} campaigns.");
    Ok(())
}
