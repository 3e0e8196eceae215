//! `halfgrid suggest`.

use halfgrid_jobs::lookup;
use halfgrid_jobs::report::escape::one_line;
use halfgrid_jobs::report::findings;
use halfgrid_jobs::report::mends::Adviser;
use halfgrid_jobs::suggest::{self, Wish};
use halfgrid_lab::suggest::Advice;
use halfgrid_lab::{Policy, Sampling};
use halfgrid_schemas::Table;
use serde_json::json;

use super::battles::{Dice, policies, with_progress};
use super::party::PartyArgs;
use crate::failure::{Done, Failure};
use crate::output::{self, Format};
use crate::project;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The encounter to change
    #[arg(long, value_name = "ID")]
    encounter: String,
    /// The win rate wanted, in percent
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    target: f64,
    /// Whose win rate that is
    #[arg(long, value_name = "NAME", default_value = "regular", value_parser = policies())]
    policy: Policy,
    #[command(flatten)]
    party: PartyArgs,
    /// Write the first suggestion into the encounter's file
    #[arg(long)]
    apply: bool,
    #[command(flatten)]
    dice: Dice,
    /// The language of names
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: String,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().trim_end_matches('%').parse().ok();
    number.filter(|it| (0.0..=100.0).contains(it)).ok_or("it is a percentage, from 0 to 100")
}

fn as_text(adviser: Adviser, advice: &Advice, wish: &Wish, written: &[String]) -> String {
    if let Some(why) = adviser.why_none(advice, wish.target) {
        return one_line(&why);
    }
    let (player, target) = (findings::player(wish.policy), halfgrid_lab::percent(wish.target));
    let mut text = format!("Now {player} wins {}. These come near {target}%, on fresh seeds:\n", advice.now);
    for (number, it) in (1..).zip(&advice.suggestions) {
        text += &format!("{number:>3}. {}: {}\n", it.rate, one_line(&adviser.mends(&it.mends)));
    }
    match written {
        [] => text + "--apply writes the first.",
        files => text + &format!("Wrote the first into {}.", files.join(", ")),
    }
}

pub fn run(args: Args) -> Done {
    let sampling = Sampling::new(args.dice.start()?, Sampling::USUAL_BATTLES);
    let workspace = args.project.checked()?;
    let key = lookup::definition(&workspace, Table::Encounters, &args.encounter)?;
    let wish =
        Wish { encounter: key.clone(), party: args.party.party(), policy: args.policy, target: args.target / 100.0 };
    let advice = with_progress(sampling, |sampling| suggest::advice(&workspace, &wish, sampling))?;
    let adviser =
        Adviser { workspace: &workspace, encounter: suggest::encounter(&workspace, &key)?, language: &args.language };
    let mut written = Vec::new();
    if let Some(first) = advice.suggestions.first().filter(|_| args.apply) {
        let not_written =
            |error| Failure::from(error).after(&format!("“{}” wins {}, but", adviser.mends(&first.mends), first.rate));
        let files = suggest::change(&workspace, &key, &first.mends)?.write().map_err(not_written)?;
        written.extend(files.iter().map(|it| it.strip_prefix(workspace.root()).unwrap_or(it).display().to_string()));
    }
    match args.format {
        Format::Human => output::say(&as_text(adviser, &advice, &wish, &written))?,
        Format::Json => {
            let mut value = json!(advice);
            for (index, it) in advice.suggestions.iter().enumerate() {
                value["suggestions"][index]["message"] = adviser.mends(&it.mends).into();
            }
            value["written"] = json!(written);
            output::json(&value)?;
        }
    }
    if advice.is_on_target || !advice.suggestions.is_empty() { Ok(()) } else { Err(Failure::TOLD) }
}
