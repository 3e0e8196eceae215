//! `halfgrid suggest`.

use halfgrid_compiler::{Change, Workspace};
use halfgrid_jobs::lookup;
use halfgrid_jobs::report::escape::one_line;
use halfgrid_jobs::report::findings;
use halfgrid_jobs::report::mends::{self, Adviser};
use halfgrid_jobs::suggest::{self, Wish};
use halfgrid_lab::Sampling;
use halfgrid_lab::suggest::Advice;
use halfgrid_schemas::Table;
use serde_json::json;

use super::battles::{Dice, Player, with_progress};
use super::pacing::{self, percentage};
use super::party::{LineupArgs, note_arrivals};
use crate::failure::{Done, Failure};
use crate::output::{self, Format};
use crate::project;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The encounter to change
    #[arg(long, value_name = "ID", required_unless_present = "campaign")]
    encounter: Option<String>,
    /// The win rate wanted, in percent
    #[arg(long, value_name = "PERCENT", value_parser = percentage, required_unless_present = "stages")]
    target: Option<f64>,
    #[command(flatten)]
    pacing: pacing::Args,
    #[command(flatten)]
    player: Player,
    #[command(flatten)]
    lineup: LineupArgs,
    /// Write the first suggestion into the encounter's file, or all of a campaign's changes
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

/// Gives the files that it has changed.
fn write(workspace: &Workspace, change: Change) -> Result<Vec<String>, Failure> {
    let files = change.write()?;
    Ok(files.iter().map(|it| it.strip_prefix(workspace.root()).unwrap_or(it).display().to_string()).collect())
}

fn of_campaign(args: &Args, workspace: &Workspace, campaign: &str, sampling: Sampling) -> Done {
    let pace = args.pacing.pace(
        workspace,
        campaign,
        args.target.map(|it| it / 100.0),
        args.player.of(workspace)?,
        sampling,
    )?;
    let paced = with_progress(sampling.with_battles(halfgrid_jobs::pacing::BATTLES), |it| pace.search(workspace, it))?;
    let changes = mends::of_campaign(workspace, &paced, &args.language)?;
    let written = if args.apply { write(workspace, paced.changes.change(workspace)?)? } else { Vec::new() };
    match args.format {
        Format::Human => output::say(&pacing::text(&changes, &pace, &paced, &written))?,
        Format::Json => {
            let mut value = json!(paced);
            (value["targets"], value["written"]) = (json!(pace.targets), json!(written));
            output::json(&value)?;
        }
    }
    if paced.missed.is_empty() { Ok(()) } else { Err(Failure::TOLD) }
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
    if let Some(campaign) = &args.pacing.campaign {
        return of_campaign(&args, &workspace, campaign, sampling);
    }
    let key = lookup::definition(&workspace, Table::Encounters, args.encounter.as_deref().unwrap_or_default())?;
    let (lineup, target) = (args.lineup.lineup(), args.target.unwrap_or_default() / 100.0);
    let wish = Wish { encounter: key.clone(), lineup, policy: args.player.of(&workspace)?, target };
    note_arrivals(&workspace, &wish, sampling)?;
    let advice = with_progress(sampling, |sampling| suggest::advice(&workspace, &wish, sampling))?;
    let adviser =
        Adviser { workspace: &workspace, encounter: suggest::encounter(&workspace, &key)?, language: &args.language };
    let mut written = Vec::new();
    if let Some(first) = advice.suggestions.first().filter(|_| args.apply) {
        let not_written =
            |why: Failure| why.after(&format!("“{}” wins {}, but", adviser.mends(&first.mends), first.rate));
        written = write(&workspace, suggest::change(&workspace, &key, &first.mends)?).map_err(not_written)?;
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
