//! `halfgrid diff`.

use std::path::PathBuf;

use halfgrid_jobs::diff::{self, Changed};
use halfgrid_jobs::report::diff_tables::{self, Layout};
use halfgrid_jobs::report::escape::markdown;
use halfgrid_jobs::report::review_tables::Summary;
use halfgrid_jobs::shifts::{Shift, Shifts};
use serde_json::{Value, json};

use super::battles::{Battles, with_progress};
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
    /// Also tell how the win rates and the verdict of each affected encounter moved, draw its board, and play the affected campaigns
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

fn sentences(changed: &Changed) -> String {
    Vec::from_iter(changed.changes.iter().map(ToString::to_string)).join("; ")
}

pub fn run(args: Args) -> Done {
    let sampling = args.battles.sampling(None)?;
    let open = |path: &PathBuf| project::Args { path: Some(path.clone()), others: args.others.clone() }.checked();
    let (old, new) = (open(&args.before)?, open(&args.after)?);
    let (changes, policy) = (diff::changes(&old, &new), args.battles.player.of(&new)?);
    let played = if args.sim { &changes[..] } else { &[] };
    let shifts = with_progress(sampling, |it| Shifts::play([&old, &new], played, policy, it))?;
    let summaries = with_progress(args.battles.beside(sampling), |it| {
        diff_tables::summaries([&old, &new], &shifts.encounters, (!args.no_verdicts).then_some(it))
    })?;
    let tell = |line: fn(&Changed) -> String, layout: Layout| {
        let mut text: String = changes.iter().map(line).collect();
        if !shifts.campaigns.is_empty() {
            text += &format!("\nClear rates under the {policy} policy, {} runs each:\n\n", sampling.battles);
            text += &layout.table(&diff_tables::shifts("campaign", &shifts.campaigns));
        }
        if !shifts.unlocks.is_empty() {
            text += "\nThe median number of runs that an unlock takes, with the fewest and the most:\n\n";
            text += &layout.table(&diff_tables::unlocks(&shifts.unlocks));
        }
        if !shifts.encounters.is_empty() {
            text += &format!(
                "\nWin rates of each fight alone under the {policy} policy, {} battles each:\n\n",
                sampling.battles
            );
            text += &layout.table(&diff_tables::shifts("encounter", &shifts.encounters));
            let verdicts = diff_tables::verdicts(&summaries);
            text.extend(verdicts.map(|rows| format!("\nThe three simulated players:\n\n{}", layout.table(&rows))));
            text.extend(summaries.iter().map(|it| diff_tables::boards(it, layout)));
        }
        output::say(&text)
    };
    match args.format {
        Format::Json => {
            let rates = |noun: &str, Shift { key, rates, .. }: &Shift| json!({ noun: *key.id, "before": rates.without.rate(), "after": rates.with.rate(), "margin": rates.margin() });
            let verdict = |[old, new]: &[Summary; 2]| {
                Some(json!({ "encounter": new.encounter, "before": old.rates?, "after": new.rates? }))
            };
            output::json(&json!({
                "changes": changes,
                "win_rates": Value::from_iter(shifts.encounters.iter().map(|it| rates("encounter", it))),
                "clear_rates": Value::from_iter(shifts.campaigns.iter().map(|it| rates("campaign", it))),
                "unlocks": shifts.unlocks,
                "verdicts": Value::from_iter(summaries.iter().filter_map(verdict)),
            }))
        }
        _ if changes.is_empty() => output::say("Nothing changed."),
        Format::Human => tell(|it| format!("{}: {}\n", it.what, sentences(it)), Layout::PLAIN),
        Format::Markdown => {
            tell(|it| format!("- **{}**: {}\n", markdown(&it.what), markdown(&sentences(it))), Layout::MARKDOWN)
        }
    }
}
