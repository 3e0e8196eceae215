//! `halfgrid tune`.

use halfgrid_jobs::lookup;
use halfgrid_jobs::report::findings;
use halfgrid_jobs::suggest::Wish;
use halfgrid_jobs::tune::Knob;
use halfgrid_schemas::{Num, Table};
use serde_json::json;

use super::battles::{Battles, with_progress};
use super::party::{LineupArgs, note_arrivals};
use crate::failure::{Done, Failure};
use crate::output::{self, Format};
use crate::project;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The encounter whose win rate counts
    #[arg(long, value_name = "ID")]
    encounter: String,
    /// The number to change, such as /units/wisp/hp
    #[arg(long, value_name = "POINTER")]
    pointer: String,
    /// The win rate wanted, in percent
    #[arg(long, value_name = "PERCENT")]
    target: f64,
    /// How many points off the target is near enough
    #[arg(long, value_name = "POINTS", default_value_t = 5.0)]
    tolerance: f64,
    /// The lowest value to try [default: a quarter of the present one]
    #[arg(long, allow_negative_numbers = true)]
    min: Option<f64>,
    /// The highest value to try [default: four times the present one, and at least 20]
    #[arg(long, allow_negative_numbers = true)]
    max: Option<f64>,
    /// Write the value into its file, if it is clearly nearer to the target than the present one
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    lineup: LineupArgs,
    #[command(flatten)]
    battles: Battles,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

pub fn run(args: Args) -> Done {
    if !(0.0..=100.0).contains(&args.target) || args.tolerance.is_nan() {
        return Err(Failure::call("--target is a percentage, and --tolerance a number of points"));
    }
    let sampling = args.battles.sampling(None)?;
    let workspace = args.project.checked()?;
    let knob = Knob::new(&workspace, &args.pointer, args.min, args.max)?;
    let encounter = lookup::definition(&workspace, Table::Encounters, &args.encounter)?;
    let wish = Wish {
        encounter,
        lineup: args.lineup.lineup(),
        policy: args.battles.player.of(&workspace)?,
        target: args.target / 100.0,
    };
    note_arrivals(&workspace, &wish, sampling)?;
    let found = with_progress(sampling, |sampling| knob.search(&workspace, &wish, sampling))?;
    let value = found.value;
    let [rate, least, most] = [found.win_rate, found.range.0, found.range.1].map(|share| share * 100.0);
    let cliff = found.curve.cliff();
    let warning = cliff.map(|cliff| {
        let flags = format!("--encounter {} --target {} --policy {}", wish.encounter.id, args.target, wish.policy);
        format!("{} `halfgrid suggest {flags}` looks for other ways there.", findings::cliff(cliff))
    });
    if (rate - args.target).abs() > args.tolerance {
        warning.iter().for_each(|warning| output::note(&format!("note: {warning}")));
        let seen =
            format!("the win rate went from {least:.1}% to {most:.1}%, and {value} came nearest with {rate:.1}%");
        return Err(Failure::content(format!(
            "no value from {} to {} gives {}%: {seen}",
            knob.low, knob.high, args.target
        )));
    }
    let (fresh, is_written) = (found.fresh, args.write && found.is_better);
    if is_written {
        let not_written =
            |error| Failure::from(error).after(&format!("{} = {value} wins {rate:.1}%, but", args.pointer));
        knob.set(&workspace, value)?.write().map_err(not_written)?;
    }
    match args.format {
        Format::Json => output::json(&json!({
            "value": Num::from_f64(value),
            "win_rate": found.win_rate,
            "fresh_win_rate": fresh.with.rate(),
            "present_win_rate": fresh.without.rate(),
            "is_better": found.is_better,
            "written": is_written,
            "samples": found.curve.samples(),
            "cliff": cliff,
        })),
        Format::Human => {
            let next = match (found.is_better, args.write) {
                (true, true) => "It is written.".into(),
                (true, false) => "--write puts it in the file.".into(),
                (false, _) if value == knob.now => "No other value is nearer, so it stays.".into(),
                (false, _) => {
                    format!("{} wins {}, which is not clearly farther off, so it stays.", knob.now, fresh.without)
                }
            };
            let rates = format!("wins {rate:.1}%, and {} on fresh seeds", fresh.with);
            let result = format!("{} = {value} (now {}) {rates}. {next}", args.pointer, knob.now);
            output::say(&format!("{result}\n{}", warning.unwrap_or_default()))
        }
    }
}
