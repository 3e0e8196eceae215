//! `halfgrid review`.

use std::path::{Path, PathBuf};

use halfgrid_compiler::count;
use halfgrid_compiler::json::pretty;
use halfgrid_jobs::destination::Guard;
use halfgrid_jobs::lineup::Lineup;
use halfgrid_jobs::report::findings::{Content, Narrator};
use halfgrid_jobs::report::{review_page, review_tables};
use halfgrid_jobs::reviews::Reviews;
use halfgrid_lab::Sampling;
use halfgrid_lab::campaign::CampaignSetup;
use halfgrid_lab::review::{Review, review_campaign};
use halfgrid_schemas::Table;
use halfgrid_words::say;
use serde_json::{Value, json};

use super::battles::{Dice, fitting, with_progress};
use super::party::LineupArgs;
use super::runs;
use crate::failure::{Done, Failure};
use crate::output;
use crate::project::{self, Playable};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The encounter [default: all of them, and each character across them]
    #[arg(long, value_name = "ID")]
    encounter: Option<String>,
    /// Review a campaign: how often each player clears it, the stage that is out of line, and what each option does
    #[arg(long, value_name = "ID", conflicts_with_all = ["encounter", "replays"])]
    campaign: Option<String>,
    #[command(flatten)]
    lineup: LineupArgs,
    /// How many battles, or runs of a campaign, a rate rests on. The expert plays a quarter of them
    #[arg(long, visible_alias = "runs", value_name = "N", default_value_t = Sampling::USUAL_BATTLES)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=100_000))]
    battles: u64,
    #[command(flatten)]
    dice: Dice,
    /// Write a replay of each finding into DIR, as ENCOUNTER-NUMBER.json, for `play --replay` and the editor
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// The language of names
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: String,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Human,
    Json,
    Html,
}

fn of_campaign(args: &Args, campaign: &str, sampling: Sampling) -> Done {
    if args.format == Format::Html {
        return Err(Failure::call("--campaign is reported as human or json"));
    }
    let pack = args.project.playable(Some((Table::Campaigns, campaign)), &[])?.pack;
    let party = args.lineup.party.party();
    let setup = CampaignSetup { pack: &pack, campaign, party: party.as_ref(), curses: &[] };
    let review = with_progress(sampling, |sampling| review_campaign(setup, sampling)).map_err(Failure::content)?;
    if args.format == Format::Json {
        return output::json(&review);
    }
    let narrator = Narrator { content: Content::Pack(&pack), language: &args.language };
    let (name, players) = (narrator.name(Table::Campaigns, campaign), review_tables::players(review.players()));
    let (outlier, effects) = (narrator.outlier(&review), runs::effects(narrator, &review.effects));
    output::say(format!("{name} ({campaign})\nCleared by {players}\n{outlier}\n\n{effects}").trim_end())
}

fn write_replays(guard: &mut Guard, reviews: &Reviews, folder: &Path) -> Done {
    let mut files = 0;
    for review in &reviews.encounters {
        for (number, finding) in (1..).zip(&review.findings) {
            let name = format!("{}-{number}.json", review.encounter);
            guard.write_inside(folder, &name, pretty(&finding.replay).as_bytes())?;
            files += 1;
        }
    }
    output::note(&format!("Wrote {} into {}", count(files, "replay"), folder.display()));
    Ok(())
}

/// Each finding also has its sentence.
fn as_json(narrator: Narrator, review: &Review) -> Value {
    let mut value = json!(review);
    for (index, finding) in review.findings.iter().enumerate() {
        value["findings"][index]["message"] = narrator.finding(&finding.found, &review.rates).into();
    }
    value
}

fn as_text(narrator: Narrator, reviews: &Reviews, has_replays: bool) -> String {
    let is_alone = reviews.encounters.len() == 1;
    let mut parts = Vec::from_iter(reviews.encounters.iter().map(|it| review_tables::text(narrator, it, is_alone)));
    if !is_alone && !reviews.characters.is_empty() {
        let standings = review_tables::standings(narrator, &reviews.characters).text();
        parts.push(format!("{}:\n{standings}", review_tables::STANDINGS));
    }
    let hint = if has_replays { "" } else { " --replays DIR writes a battle that shows each finding." };
    parts.push(format!("{}{hint}", say!("players-are-models")));
    parts.join("\n")
}

pub fn run(args: Args) -> Done {
    let sampling = Sampling::new(args.dice.start()?, args.battles);
    if let Some(campaign) = &args.campaign {
        return of_campaign(&args, campaign, sampling);
    }
    let (lineup, only) = (args.lineup.lineup(), args.encounter.as_deref());
    let party = lineup.party().cloned();
    // A campaign's other fights are played too, so a pack of one encounter will not do for arrivals.
    let narrowed = only.filter(|_| lineup != Lineup::Arrivals).map(|id| (Table::Encounters, id));
    let Playable { pack, mut guard } = args.project.playable(narrowed, &[])?;
    let ids = only.map_or_else(|| fitting(&pack, party.as_ref()), |id| Ok(vec![id]))?;
    let reviews = with_progress(sampling, |sampling| Reviews::of(&pack, &ids, &lineup, sampling))?;
    if let Some(folder) = &args.replays {
        write_replays(&mut guard, &reviews, folder)?;
    }
    let narrator = Narrator { content: Content::Pack(&pack), language: &args.language };
    match args.format {
        Format::Human if ids.is_empty() => output::say("There is no encounter to review."),
        Format::Human => output::say(&as_text(narrator, &reviews, args.replays.is_some())),
        Format::Html => output::print(&review_page::page(&pack, &reviews, party.as_ref(), &args.language)?),
        Format::Json => {
            let encounters = Value::from_iter(reviews.encounters.iter().map(|it| as_json(narrator, it)));
            output::json(&json!({ "encounters": encounters, "characters": reviews.characters }))
        }
    }
}
