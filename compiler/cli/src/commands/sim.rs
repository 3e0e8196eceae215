//! `halfgrid sim`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use halfgrid_compiler::count;
use halfgrid_compiler::json::pretty;
use halfgrid_game::Scenario;
use halfgrid_jobs::simulation::{Shard, Simulation};
use halfgrid_lab::record;
use halfgrid_schemas::Table;

use super::battles::{Battles, SimFormat, USUAL_BATTLES, print_simulation};
use crate::failure::Done;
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
    #[command(flatten)]
    battles: Battles,
    /// Stop once the 95% interval reaches no farther than this many points either way
    #[arg(long, value_name = "POINTS", conflicts_with = "shard")]
    error: Option<f64>,
    /// Play only the I-th of N equal parts, from 1. `halfgrid merge` joins their JSON
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    /// Write the plays of each notable battle into DIR, for `play --plays`
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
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
        let scenario = Scenario::new(pack, &it.encounter)?;
        for seed in BTreeSet::from_iter(it.notable().map(|(_, battle)| battle.seed)) {
            let plays = pretty(&record(&scenario, simulation.policy, seed)?);
            guard.write_inside(folder, &format!("{}-{seed}.json", it.encounter), plays.as_bytes())?;
            files += 1;
        }
    }
    output::note(&format!("Wrote {} into {}", count(files, "file"), folder.display()));
    Ok(())
}

pub fn run(args: Args) -> Done {
    let mut plan = args.battles.plan(if args.error.is_some() { MOST_BATTLES } else { USUAL_BATTLES })?;
    plan.error = args.error.map(|points| points / 100.0);
    let mut playable = args.project.playable(args.encounter.as_deref().map(|id| (Table::Encounters, id)), &[])?;
    let pack = &playable.pack;
    let ids = args.encounter.as_deref().map_or_else(|| pack.ids(Table::Encounters), |id| Ok(vec![id]))?;
    let battles_each = plan.battles / args.shard.map_or(1, |it| it.parts);
    let bar = indicatif::ProgressBar::new(battles_each.saturating_mul(ids.len() as u64));
    let simulation = Simulation::run(pack, &ids, plan, args.shard, &|done| bar.inc(done));
    bar.finish_and_clear();
    let simulation = simulation?;
    if let Some(folder) = &args.replays {
        write_replays(&mut playable, &simulation, folder)?;
    }
    print_simulation(&simulation, args.format)
}
