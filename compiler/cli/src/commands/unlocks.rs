//! `halfgrid unlocks`.

use std::path::PathBuf;

use halfgrid_compiler::{nearest, read_json};
use halfgrid_game::{GoalStatus, Progress, Table, UnlockStatus};

use crate::output::{self, Format};
use crate::{Done, project};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// A player's progress [default: a new player's]
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

fn describe(goal: &GoalStatus, depth: usize) -> String {
    let line = format!(
        "{}[{}] {}: {} of {}\n",
        "  ".repeat(depth),
        if goal.is_met() { 'x' } else { ' ' },
        goal.text,
        goal.have,
        goal.need
    );
    goal.parts.iter().fold(line, |text, part| text + &describe(part, depth + 1))
}

/// Progress outlives content, so an id that is gone is no error. It counts for nothing, and that is said.
fn warn_of_unknown<'a>(noun: &str, ids: impl IntoIterator<Item = &'a String>, known: &[&str]) {
    for id in ids.into_iter().filter(|id| !known.contains(&id.as_str())) {
        let hint = nearest(id, known.iter().copied()).map_or(String::new(), |near| format!("; did you mean `{near}`?"));
        output::note(&format!("warning: there is no {noun} `{id}`, so it counts for nothing{hint}"));
    }
}

pub fn run(args: Args) -> Done {
    let pack = args.project.pack(None, &[])?;
    let progress = args.progress.map_or(Ok(Progress::default()), |path| project::read(&path, read_json))?;
    let units = [pack.ids(Table::Units)?, pack.ids(Table::Characters)?].concat();
    warn_of_unknown("unit", progress.kills.keys().chain(progress.captures.keys()), &units);
    warn_of_unknown("item", &progress.purchases, &pack.ids(Table::Items)?);
    warn_of_unknown("curse", &progress.curses, &pack.ids(Table::Curses)?);
    let roster = progress.roster(&pack);
    let unlocks = progress.unlocks(&pack);
    if args.format == Format::Json {
        return output::json(&serde_json::json!({ "roster": roster, "unlocks": unlocks }));
    }
    let state = |it: &UnlockStatus| {
        if it.unlocked {
            "unlocked".into()
        } else {
            format!("locked, {}% there", (it.goal.share * 100.0 + 1e-9).floor())
        }
    };
    let lines: String =
        unlocks.iter().map(|it| format!("{}: {}\n{}", it.character, state(it), describe(&it.goal, 1))).collect();
    output::say(&format!("Playable: {}\n\n{lines}", roster.join(", ")))
}
