//! `halfgrid unlocks`.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use halfgrid_compiler::{nearest, read_json};
use halfgrid_game::{GoalStatus, Progress, Table, UnlockStatus};

use crate::failure::Done;
use crate::output::{self, Format};
use crate::project;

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
    let known = HashSet::<&str>::from_iter(known.iter().copied());
    for id in ids.into_iter().filter(|id| !known.contains(id.as_str())) {
        let hint = nearest(id, known.iter().copied()).map_or(String::new(), |near| format!("; did you mean `{near}`?"));
        output::note(&format!("warning: there is no {noun} `{id}`, so it counts for nothing{hint}"));
    }
}

pub fn run(args: Args) -> Done {
    let pack = args.project.playable(None, &[])?.pack;
    let mut progress = args.progress.map_or(Ok(Progress::default()), |path| project::read(&path, read_json))?;
    progress.update(&pack);
    let units = [pack.ids(Table::Units)?, pack.ids(Table::Characters)?].concat();
    warn_of_unknown("unit", progress.kills.keys().chain(progress.captures.keys()), &units);
    warn_of_unknown("item", &progress.purchases, &pack.ids(Table::Items)?);
    warn_of_unknown("curse", &progress.curses, &pack.ids(Table::Curses)?);
    let roster = progress.roster(&pack);
    let unlocks = progress.unlocks(&pack);
    if args.format == Format::Json {
        return output::json(&serde_json::json!({ "roster": roster, "unlocks": unlocks }));
    }
    let mut ways = BTreeMap::<&str, Vec<&UnlockStatus>>::new();
    for unlock in &unlocks {
        ways.entry(&unlock.character).or_default().push(unlock);
    }
    let lines: String = ways.iter().map(|(character, ways)| format!("{character}: {}", standing(ways))).collect();
    output::say(&format!("Playable: {}\n\n{lines}", roster.join(", ")))
}

/// Any one of a character's unlocks earns it.
fn standing(ways: &[&UnlockStatus]) -> String {
    let nearest = ways.iter().map(|it| it.goal.share).fold(0.0, f64::max);
    let state = if ways.iter().any(|it| it.unlocked) {
        "unlocked".into()
    } else {
        format!("locked, {}% there", (nearest * 100.0 + 1e-9).floor())
    };
    let goals = Vec::from_iter(ways.iter().map(|it| describe(&it.goal, 1)));
    format!("{state}\n{}", goals.join("  or\n"))
}
