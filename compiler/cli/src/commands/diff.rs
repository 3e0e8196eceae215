//! `halfgrid diff`.

use std::path::PathBuf;

use halfgrid_jobs::diff::{self, Changed, Shift};
use halfgrid_jobs::report::escape::markdown;
use halfgrid_jobs::report::rows::Rows;
use serde_json::{Value, json};

use super::battles::{Battles, USUAL_BATTLES};
use crate::failure::Done;
use crate::{output, project};

#[derive(clap::Args)]
pub struct Args {
    /// The older project or pack
    before: PathBuf,
    /// The newer one
    after: PathBuf,
    #[command(flatten)]
    others: project::Others,
    /// Also tell how the win rate of each affected encounter moved
    #[arg(long)]
    sim: bool,
    #[command(flatten)]
    battles: Battles,
    #[arg(long, value_enum, default_value = "markdown")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Markdown,
    Human,
    Json,
}

fn table(shifts: &[Shift]) -> Rows {
    let mut rows = Rows::new(&["encounter", "before", "after", "change"]);
    for shift in shifts {
        let [before, after] = [&shift.before, &shift.after].map(|totals| totals.win_rate() * 100.0);
        let caveat = if shift.is_within_chance() { " (within chance)" } else { "" };
        rows.push([
            shift.encounter.clone(),
            format!("{before:.1}%"),
            format!("{after:.1}%"),
            format!("{:+.1}{caveat}", after - before),
        ]);
    }
    rows
}

pub fn run(args: Args) -> Done {
    let plan = args.battles.plan(USUAL_BATTLES)?;
    let open = |path: &PathBuf| project::Args { path: Some(path.clone()), others: args.others.clone() }.checked();
    let (old, new) = (open(&args.before)?, open(&args.after)?);
    let changes = diff::changes(&old, &new);
    let shifts = if args.sim { diff::shifts(&old, &new, &changes, plan)? } else { Vec::new() };
    let tell = |line: fn(&Changed) -> String, render: fn(&Rows) -> String| {
        let mut text: String = changes.iter().map(line).collect();
        if !shifts.is_empty() {
            text += &format!("\nWin rates under the {} policy, {} battles each:\n\n", plan.policy, plan.battles);
            text += &render(&table(&shifts));
        }
        output::say(&text)
    };
    match args.format {
        Format::Json => {
            let rates = |it: &Shift| {
                let [before, after] = [&it.before, &it.after].map(|totals| totals.win_rate());
                json!({ "encounter": it.encounter, "before": before, "after": after })
            };
            output::json(&json!({ "changes": changes, "win_rates": shifts.iter().map(rates).collect::<Value>() }))
        }
        _ if changes.is_empty() => output::say("Nothing changed."),
        Format::Human => tell(|it| format!("{}: {}\n", it.what, it.changes.join("; ")), Rows::text),
        Format::Markdown => {
            tell(|it| format!("- **{}**: {}\n", markdown(&it.what), markdown(&it.changes.join("; "))), Rows::markdown)
        }
    }
}
