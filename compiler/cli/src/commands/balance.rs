//! `halfgrid balance`.

use halfgrid_compiler::{Workspace, balance};
use halfgrid_game::Scenario;
use halfgrid_lab::{Plan, Policy, simulate};
use halfgrid_schemas::Table;
use serde_json::{Value, json};

use crate::{Done, output, project, rows::Rows};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The language of names
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: String,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Human,
    Json,
    Csv,
    Markdown,
}

/// A character's DPS over 120 turns against a target that does nothing, as the mean of 20 battles.
fn simulated(workspace: &Workspace, character: &str) -> Option<f64> {
    const ID: &str = "halfgrid.practice";
    let size = workspace
        .definition(Table::Units, character)?
        .body
        .as_ref()?
        .fighter()?
        .sizes
        .as_ref()
        .and_then(|sizes| sizes.first().copied())
        .unwrap_or_default();
    let placements = json!([{ "unit": character, "side": "ally", "col": 1, "row": 1, "size": size }, { "unit": ID, "side": "enemy", "col": 1, "row": 1 }]);
    let grid = workspace.rules().size(size).grids.first()?;
    let scratch = json!({ "units": { ID: { "hp": 1_000_000_000 } }, "encounters": { ID: { "grid": grid, "turn_limit": 120, "placements": placements } } });
    let pack =
        project::compile(&workspace.with_scratch(scratch.to_string()), Some((Table::Encounters, ID)), &[]).ok()?;
    let totals = simulate(&Scenario::new(&pack, ID).ok()?, Plan::new(Policy::Passive, 1, 20), &|_| ()).ok()?;
    Some(totals.mean(totals.units[0].damage) / totals.mean_turns().max(1.0) / workspace.rules().turn_seconds)
}

pub fn run(args: Args) -> Done {
    let workspace = args.project.checked()?;
    let mut rows =
        Rows::new(&["character", "name", "HP", "zone", "weapon", "with zone", "soul", "total", "band", "simulated"]);
    let mut lines = Vec::<Value>::new();
    for line in balance::sheet(&workspace) {
        let name = workspace.definition(Table::Characters, &line.character).map_or("", |it| it.name(&args.language));
        let real = simulated(&workspace, &line.character);
        let figures = [line.weapon, line.with_zone, line.soul, line.total].map(|dps| format!("{dps:.1}"));
        let rest =
            [if line.in_band { "in" } else { "out" }.into(), real.map_or("missing".into(), |dps| format!("{dps:.1}"))];
        rows.0.push(
            [&[line.character.clone(), name.into(), line.hp.to_string(), line.zone.into()], &figures[..], &rest]
                .concat(),
        );
        let mut line = json!(line);
        line["name"] = name.into();
        line["simulated"] = real.into();
        lines.push(line);
    }
    let [low, high] = workspace.rules().balance.dps_band;
    match args.format {
        Format::Human => output::say(&format!(
            "{}\nDamage a second. The band is {low}–{high}. Simulated: 120 turns against a still target.",
            rows.text()
        )),
        Format::Json => output::json(&json!({ "band": [low, high], "characters": lines })),
        Format::Csv => output::print(&rows.csv()),
        Format::Markdown => output::print(&rows.markdown()),
    }
}
