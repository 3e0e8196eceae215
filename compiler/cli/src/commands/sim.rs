//! `halfgrid sim`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use halfgrid_compiler::count;
use halfgrid_game::Scenario;
use halfgrid_jobs::report::findings::{Content, Narrator};
use halfgrid_jobs::report::review_tables::Summary;
use halfgrid_jobs::report::sim_page;
use halfgrid_jobs::runs::Runs;
use halfgrid_jobs::simulation::{Plan, Shard, Simulation};
use halfgrid_lab::campaign::CampaignSetup;
use halfgrid_lab::{Sampling, record};
use halfgrid_schemas::Table;

use super::battles::{Battles, SimFormat, fitting, print_simulation, with_progress};
use super::party::PartyArgs;
use super::runs;
use crate::failure::{Done, Failure};
use crate::output;
use crate::project::{self, Playable};

/// With --error, which usually stops far sooner.
const MOST_BATTLES: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The encounter [default: all of them]
    #[arg(long, value_name = "ID")]
    encounter: Option<String>,
    /// Play whole runs of a campaign, and report its clear rate, where runs end, and how many each unlock takes
    #[arg(long, value_name = "ID", conflicts_with_all = ["encounter", "error", "replays"])]
    campaign: Option<String>,
    /// Measure what each option of the campaign does for its clear rate, which takes about twenty times as long
    #[arg(long, requires = "campaign", conflicts_with = "shard")]
    effects: bool,
    /// The curses that each run of the campaign takes
    #[arg(long, value_name = "IDS", value_delimiter = ',', requires = "campaign")]
    curses: Vec<String>,
    #[command(flatten)]
    party: PartyArgs,
    #[command(flatten)]
    battles: Battles,
    /// Stop once the 95% interval reaches no farther than this many points either way
    #[arg(long, value_name = "POINTS", conflicts_with = "shard")]
    error: Option<f64>,
    /// Play only the I-th of N equal parts, from 1. `halfgrid merge` joins their JSON
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    /// Write a replay of each notable battle into DIR
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Leave the three players' rates and the verdicts out of the HTML page, which is then much faster to make
    #[arg(long)]
    no_verdicts: bool,
    #[arg(long, value_enum, default_value = "human")]
    format: SimFormat,
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    let shard = text
        .split_once('/')
        .and_then(|(part, parts)| Some(Shard { part: part.parse().ok()?, parts: parts.parse().ok()? }));
    shard
        .filter(|it| (1..=it.parts).contains(&it.part))
        .ok_or("write it as 2/8: the part, from 1, and the number of parts")
}

fn write_replays(Playable { pack, guard }: &mut Playable, simulation: &Simulation, folder: &Path) -> Done {
    let mut files = 0;
    for it in &simulation.encounters {
        let scenario = Scenario::new(pack, &it.encounter, simulation.party.as_ref())?;
        for seed in BTreeSet::from_iter(it.notable().map(|(_, battle)| battle.seed)) {
            let plays = record(&scenario, simulation.policy, seed)?;
            let replay = halfgrid_jobs::replays::text(pack, &it.encounter, simulation.party.as_ref(), seed, plays)?;
            guard.write_inside(folder, &format!("{}-{seed}.json", it.encounter), replay.as_bytes())?;
            files += 1;
        }
    }
    output::note(&format!("Wrote {} into {}", count(files, "file"), folder.display()));
    Ok(())
}

fn run_campaign(args: &Args, campaign: &str, sampling: Sampling) -> Done {
    runs::refuse_html(args.format)?;
    let pack = args.project.playable(Some((Table::Campaigns, campaign)), &[])?.pack;
    let (party, policy) = (args.party.party(), args.battles.player.in_project(&args.project)?);
    let curses = Vec::from_iter(args.curses.iter().map(|curse| curse.trim()));
    let setup = CampaignSetup { pack: &pack, campaign, party: party.as_ref(), curses: &curses };
    let played = with_progress(sampling, |sampling| match args.effects {
        true => Runs::with_effects(&setup.runner()?, policy, sampling),
        false => Runs::play(&setup.runner()?, policy, args.shard, sampling),
    })?;
    runs::print(&played, Some(Narrator { content: Content::Pack(&pack), language: "en" }), args.format)
}

pub fn run(args: Args) -> Done {
    let sampling = args.battles.sampling(args.error.map(|_| MOST_BATTLES))?;
    if let Some(campaign) = &args.campaign {
        return run_campaign(&args, campaign, sampling);
    }
    if args.no_verdicts && !matches!(args.format, SimFormat::Html) {
        return Err(Failure::call("--no-verdicts goes with --format html"));
    }
    let party = args.party.party();
    let error = args.error.map(|points| points / 100.0);
    let plan = Plan {
        party: party.as_ref(),
        policy: args.battles.player.in_project(&args.project)?,
        shard: args.shard,
        error,
    };
    let mut playable = args.project.playable(args.encounter.as_deref().map(|id| (Table::Encounters, id)), &[])?;
    let pack = &playable.pack;
    let ids = args.encounter.as_deref().map_or_else(|| fitting(pack, party.as_ref()), |id| Ok(vec![id]))?;
    let simulation = with_progress(sampling, |sampling| Simulation::run(pack, &ids, plan, sampling))?;
    if let Some(folder) = &args.replays {
        write_replays(&mut playable, &simulation, folder)?;
    }
    if !matches!(args.format, SimFormat::Html) {
        return print_simulation(&simulation, args.format);
    }
    let sampling = (!args.no_verdicts).then(|| args.battles.beside(sampling));
    let summary = |id: &str| Summary::of(id, &Scenario::new(&playable.pack, id, party.as_ref())?, sampling);
    let summaries = simulation.encounters.iter().map(|it| summary(&it.encounter)).collect::<Result<Vec<_>, _>>()?;
    output::print(&sim_page::page(&simulation, &summaries)?)
}
