//! `halfgrid solve`.

use std::path::PathBuf;

use halfgrid_game::Scenario;
use halfgrid_lab::{Solution, solve};
use halfgrid_schemas::Table;

use super::party::PartyArgs;
use crate::failure::{Done, Failure};
use crate::output;
use crate::project::{self, Playable};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The encounter to win
    #[arg(long, value_name = "ID")]
    encounter: String,
    #[command(flatten)]
    party: PartyArgs,
    /// The seed of the dice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// About how many positions to look at
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    budget: u64,
    /// The replay to write [default: only the plays, to standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Done {
    let Playable { pack, mut guard } = args.project.playable(Some((Table::Encounters, &args.encounter)), &[])?;
    args.output.iter().try_for_each(|path| guard.allow(path))?;
    match solve(&Scenario::new(&pack, &args.encounter, args.party.party().as_ref())?, args.seed, args.budget, &|| true)
    {
        Solution::Won(plays) => {
            output::note(&format!("Seed {} is won with {}.", args.seed, halfgrid_compiler::count(plays.len(), "play")));
            let Some(path) = args.output else { return output::print(&halfgrid_compiler::json::pretty(&plays)) };
            let text =
                halfgrid_jobs::replays::text(&pack, &args.encounter, args.party.party().as_ref(), args.seed, plays)?;
            output::save(&mut guard, &path, text.as_bytes())
        }
        Solution::Halted(halt) => {
            Err(Failure::content(format!("a script is at fault, so nothing can be said of this fight: {halt}")))
        }
        Solution::Impossible => Err(Failure::content(format!(
            "no winning line exists for seed {}: every deployment and sequence of cards was tried",
            args.seed
        ))),
        _ => Err(Failure::content(format!(
            "no winning line was found within the budget of {}; one may exist, so try a larger --budget",
            args.budget
        ))),
    }
}
