//! `halfgrid diff`.

use std::path::PathBuf;

use halfgrid_jobs::diff::{self, Changed, Shift};
use halfgrid_jobs::report::diff_tables::{self, Layout};
use halfgrid_jobs::report::escape::markdown;
use halfgrid_jobs::report::review_tables::Portrait;
use serde_json::{Value, json};

use super::battles::{Battles, USUAL_BATTLES, bench_beside};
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
    /// Also tell how the win rates and the verdict of each affected encounter moved, and draw its board
    #[arg(long)]
    sim: bool,
    /// Leave out the three players' rates and the verdicts, which take most of the time
    #[arg(long, requires = "sim")]
    no_verdicts: bool,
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

pub fn run(args: Args) -> Done {
    let plan = args.battles.plan(USUAL_BATTLES)?;
    let open = |path: &PathBuf| project::Args { path: Some(path.clone()), others: args.others.clone() }.checked();
    let (old, new) = (open(&args.before)?, open(&args.after)?);
    let changes = diff::changes(&old, &new);
    let shifts = if args.sim { diff::shifts(&old, &new, &changes, plan)? } else { Vec::new() };
    let portraits = diff_tables::portraits([&old, &new], &shifts, (!args.no_verdicts).then(|| bench_beside(plan)))?;
    let tell = |line: fn(&Changed) -> String, layout: Layout| {
        let mut text: String = changes.iter().map(line).collect();
        if !shifts.is_empty() {
            text += &format!("\nWin rates under the {} policy, {} battles each:\n\n", plan.policy, plan.battles);
            text += &layout.table(&diff_tables::shifts(&shifts));
            let verdicts = diff_tables::verdicts(&portraits);
            text.extend(verdicts.map(|rows| format!("\nThe three simulated players:\n\n{}", layout.table(&rows))));
            text.extend(portraits.iter().map(|it| diff_tables::boards(it, layout)));
        }
        output::say(&text)
    };
    match args.format {
        Format::Json => {
            let rates = |it: &Shift| {
                let [before, after] = [&it.before, &it.after].map(|totals| totals.win_rate());
                json!({ "encounter": it.encounter, "before": before, "after": after })
            };
            let verdict = |[old, new]: &[Portrait; 2]| {
                Some(json!({ "encounter": new.encounter, "before": old.rates?, "after": new.rates? }))
            };
            output::json(&json!({
                "changes": changes,
                "win_rates": Value::from_iter(shifts.iter().map(rates)),
                "verdicts": Value::from_iter(portraits.iter().filter_map(verdict)),
            }))
        }
        _ if changes.is_empty() => output::say("Nothing changed."),
        Format::Human => tell(|it| format!("{}: {}\n", it.what, it.changes.join("; ")), Layout::PLAIN),
        Format::Markdown => {
            tell(|it| format!("- **{}**: {}\n", markdown(&it.what), markdown(&it.changes.join("; "))), Layout::MARKDOWN)
        }
    }
}
