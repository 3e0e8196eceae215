//! `halfgrid balance`.

use halfgrid_jobs::dps::{self, Dps, TURNS};
use halfgrid_jobs::report::rows::Rows;
use serde_json::json;

use crate::failure::Done;
use crate::{output, project};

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

fn table(sheet: &[Dps]) -> Rows {
    let mut rows =
        Rows::new(&["character", "name", "HP", "zone", "weapon", "with zone", "soul", "total", "band", "simulated"]);
    for Dps { worked_out: line, name, simulated, .. } in sheet {
        let who = [line.character.clone(), name.clone(), line.hp.to_string(), line.zone.into()];
        let figures = [line.weapon, line.with_zone, line.soul, line.total].map(|dps| format!("{dps:.1}"));
        let band = if line.in_band { "in" } else { "out" };
        let simulated = simulated.map_or("missing".into(), |dps| format!("{dps:.1}"));
        rows.push(who.into_iter().chain(figures).chain([band.into(), simulated]));
    }
    rows
}

pub fn run(args: Args) -> Done {
    let workspace = args.project.checked()?;
    let sheet = dps::sheet(&workspace, &args.language)?;
    let [low, high] = workspace.rules().balance.dps_band;
    match args.format {
        Format::Human => {
            let key =
                format!("Damage a second. The band is {low}–{high}. Simulated: {TURNS} turns against a still target.");
            output::say(&format!("{}\n{key}", table(&sheet).text()))
        }
        Format::Json => output::json(&json!({ "band": [low, high], "characters": sheet })),
        Format::Csv => output::print(&table(&sheet).csv()),
        Format::Markdown => output::print(&table(&sheet).markdown()),
    }
}
