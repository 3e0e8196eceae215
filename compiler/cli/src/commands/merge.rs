//! `halfgrid merge`.

use std::path::PathBuf;

use halfgrid_compiler::read_json;
use halfgrid_jobs::runs::Runs;
use halfgrid_jobs::simulation::Simulation;

use super::battles::{SimFormat, print_simulation};
use super::runs;
use crate::failure::Done;
use crate::{output, project};

#[derive(clap::Args)]
pub struct Args {
    /// The output of `sim --shard I/N --format json`, once for each I
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[arg(long, value_enum, default_value = "human")]
    format: SimFormat,
}

/// A shard of a campaign has this key.
#[derive(serde::Deserialize)]
struct Subject {
    campaign: Option<String>,
}

pub fn run(args: Args) -> Done {
    if project::read(&args.files[0], read_json::<Subject>)?.campaign.is_some() {
        let shards = args.files.iter().map(|path| project::read(path, read_json)).collect::<Result<_, _>>()?;
        return runs::print(&Runs::merge(shards)?, None, args.format);
    }
    let shards =
        args.files.iter().map(|path| project::read(path, read_json)).collect::<Result<Vec<Simulation>, _>>()?;
    let unmarked = args.files.iter().zip(&shards).find(|(_, shard)| shard.fingerprint.is_none()).map(|(path, _)| path);
    let whole = Simulation::merge(shards)?;
    if let Some(path) = unmarked {
        output::note(&format!(
            "warning: {} does not say what content it was played on, so that is not compared",
            path.display()
        ));
    }
    print_simulation(&whole, args.format)
}
