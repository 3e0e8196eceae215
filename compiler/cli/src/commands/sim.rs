//! `halfgrid sim`.

use std::path::PathBuf;

use clap::builder::TypedValueParser;
use halfgrid_compiler::json::pretty;
use halfgrid_game::Scenario;
use halfgrid_lab::{Plan, Policy, record, simulate};
use halfgrid_schemas::Table;

use super::sim_report::{Format, Report, Simulated};
use crate::{Done, Failure, output, project};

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
    shard: Option<(u64, u64)>,
    /// Write the plays of each notable battle into DIR, for `play --plays`
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

#[derive(clap::Args)]
pub struct Battles {
    /// How many battles of each encounter [default: 1000, or with --error 1000000 at most]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1 << 40))]
    battles: Option<u64>,
    /// How cards are chosen
    #[arg(long, value_name = "NAME", default_value = "greedy", value_parser = policies())]
    policy: Policy,
    /// The seed of the first battle; each next one's is 1 higher
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Battles {
    /// Call it before anything else that uses threads.
    pub fn plan(&self, default_battles: u64) -> Result<Plan, Failure> {
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .build_global()
            .map_err(Failure::call)?;
        Ok(Plan::new(self.policy, self.seed, self.battles.unwrap_or(default_battles)))
    }
}

fn policies() -> impl TypedValueParser<Value = Policy> {
    let words = Policy::ALL.iter().map(|policy| clap::builder::PossibleValue::new(policy.word()).help(policy.about()));
    clap::builder::PossibleValuesParser::new(words).map(|word| Policy::from_word(&word).unwrap_or_default())
}

fn shard(text: &str) -> Result<(u64, u64), &'static str> {
    let numbers = text.split_once('/').and_then(|(part, parts)| Some((part.parse().ok()?, parts.parse().ok()?)));
    numbers
        .filter(|(part, parts)| (1..=*parts).contains(part))
        .ok_or("write it as 2/8: the part, from 1, and the number of parts")
}

pub fn run(args: Args) -> Done {
    let mut plan = args.battles.plan(if args.error.is_some() { 1_000_000 } else { 1000 })?;
    plan.error = args.error.map(|points| points / 100.0);
    plan.shard = args.shard.map_or((0, 1), |(part, parts)| (part - 1, parts));
    let pack = args.project.pack(args.encounter.as_deref().map(|id| (Table::Encounters, id)), &[])?;
    let ids = args.encounter.as_deref().map_or_else(|| pack.ids(Table::Encounters), |id| Ok(vec![id]))?;
    let bar = indicatif::ProgressBar::new((plan.battles / plan.shard.1).saturating_mul(ids.len() as u64));
    let mut encounters = Vec::new();
    for id in ids {
        let scenario = Scenario::new(&pack, id)?;
        let totals = simulate(&scenario, plan, &|done| bar.inc(done))
            .map_err(|halt| Failure::content(format!("in `{id}`, {halt}")))?;
        if let Some(folder) = &args.replays {
            for notable in [totals.fastest_win, totals.fastest_loss, totals.longest].into_iter().flatten() {
                let plays = pretty(&record(&scenario, plan.policy, notable.seed)?);
                output::save_inside(folder, &format!("{id}-{}.json", notable.seed), plays.as_bytes())?;
            }
        }
        encounters.push(Simulated::new(id.into(), totals));
    }
    bar.finish_and_clear();
    Report { policy: plan.policy, seed: plan.seed, battles: plan.battles, shard: args.shard, encounters }
        .print(args.format)
}
