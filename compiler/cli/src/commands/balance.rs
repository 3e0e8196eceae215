//! `halfgrid balance`.

use halfgrid_jobs::builds::{self, USUAL_BUDGET};
use halfgrid_jobs::dps::{self, Dps, TURNS};
use halfgrid_jobs::report::findings::{self, Content, Narrator};
use halfgrid_jobs::report::rows::Rows;
use halfgrid_lab::review::{Builds, Piece};
use serde_json::json;

use super::battles::{Battles, with_progress};

use crate::failure::Done;
use crate::{output, project};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The language of names
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: String,
    /// Work out only the damage a second, and compare no builds
    #[arg(long, conflicts_with_all = ["battles", "policy", "seed"])]
    dps_only: bool,
    #[command(flatten)]
    battles: Battles,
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

/// With a further column for each of `builds`' souls and weapons.
fn table(sheet: &[Dps], builds: &Builds) -> Rows {
    let titles = ["character", "name", "HP", "zone", "weapon", "with zone", "soul", "total", "band", "simulated"];
    let pieces = std::collections::BTreeSet::from_iter(builds.pairings.iter().map(|it| &it.piece));
    let more = pieces.iter().map(|it| format!("{} {}", it.table.noun(), it.id));
    let mut rows = Rows::new(&Vec::from_iter(titles.map(String::from).into_iter().chain(more)));
    for Dps { worked_out: line, name, simulated, .. } in sheet {
        let who = [line.character.clone(), name.clone(), line.hp.to_string(), line.zone.into()];
        let figures = [line.weapon, line.with_zone, line.soul, line.total].map(|dps| format!("{dps:.1}"));
        let band = if line.in_band { "in" } else { "out" };
        let simulated = simulated.map_or("missing".into(), |dps| format!("{dps:.1}"));
        let pairing =
            |piece: &&Piece| builds.pairings.iter().find(|it| it.character == line.character && it.piece == **piece);
        let gains = pieces
            .iter()
            .map(pairing)
            .map(|it| it.map_or(String::new(), |it| format!("{:.1}", it.rates.gain() * 100.0)));
        rows.push(who.into_iter().chain(figures).chain([band.into(), simulated]).chain(gains));
    }
    rows
}

pub fn run(args: Args) -> Done {
    let (sampling, policy) = (args.battles.sampling(None)?, args.battles.player.in_project(&args.project)?);
    let workspace = args.project.checked()?;
    let sheet = dps::sheet(&workspace, &args.language)?;
    let budget = if args.battles.is_given() { u64::MAX } else { USUAL_BUDGET };
    let compare = || with_progress(sampling, |sampling| builds::compare(&workspace, policy, (sampling, budget), &drop));
    let builds = if args.dps_only { Builds::default() } else { compare()? };
    let narrator = Narrator { content: Content::Workspace(&workspace), language: &args.language };
    let about_builds = |laid_out: fn(&Rows) -> String| {
        let tables = narrator.build_tables(&builds);
        let key = format!(
            "\nThe points that each adds to the wins of {}, over {} battles in {} fights. What stands in brackets is within chance.\n",
            findings::player(policy),
            builds.battles,
            builds.fights
        );
        let key = (!tables.is_empty()).then_some(key);
        let tables = tables.iter().map(|(title, rows)| format!("\n{title}\n\n{}", laid_out(rows)));
        String::from_iter(tables.chain(key).chain(narrator.builds(&builds).into_iter().map(|it| format!("\n{it}\n"))))
    };
    let ([low, high], dps) = (workspace.rules().balance.dps_band, table(&sheet, &Builds::default()));
    match args.format {
        Format::Human => {
            let key =
                format!("Damage a second. The band is {low}–{high}. Simulated: {TURNS} turns against a still target.");
            output::say(&format!("{}\n{key}\n{}", dps.text(), about_builds(Rows::text)))
        }
        Format::Json => output::json(&json!({ "band": [low, high], "characters": sheet, "builds": builds })),
        Format::Csv => output::print(&table(&sheet, &builds).csv()),
        Format::Markdown => output::print(&(dps.markdown() + &about_builds(Rows::markdown))),
    }
}
