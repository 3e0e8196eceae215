//! `halfgrid merge`.

use std::path::PathBuf;

use halfgrid_compiler::read_json;

use super::sim_report::{Format, Report, Simulated};
use crate::{Done, Failure, project};

#[derive(clap::Args)]
pub struct Args {
    /// The output of `sim --shard I/N --format json`, once for each I
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

pub fn run(args: Args) -> Done {
    let mut reports =
        args.files.iter().map(|path| project::read(path, read_json)).collect::<Result<Vec<Report>, _>>()?;
    reports.sort_by_key(|report| report.shard);
    let parts = reports.len() as u64;
    if !reports.iter().map(|report| report.shard).eq((1..=parts).map(|part| Some((part, parts)))) {
        return Err(Failure::content("these are not the shards 1 to N of one run, each once"));
    }
    let run = |report: &Report| {
        (
            report.policy,
            report.seed,
            report.battles,
            report.encounters.iter().map(|it| it.encounter.clone()).collect::<Vec<_>>(),
        )
    };
    let mut whole = Report { shard: None, ..reports.remove(0) };
    for report in reports {
        if run(&report) != run(&whole) {
            return Err(Failure::content("the shards differ in policy, seed, battles or encounters"));
        }
        whole.encounters = whole
            .encounters
            .into_iter()
            .zip(report.encounters)
            .map(|(a, b)| Simulated::new(a.encounter, a.totals.merge(b.totals)))
            .collect();
    }
    whole.print(args.format)
}
