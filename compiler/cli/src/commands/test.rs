//! `halfgrid test`.

use halfgrid_jobs::expectations::{self, Verdict};
use halfgrid_jobs::report::junit;
use serde_json::json;

use crate::failure::{Done, Failure};
use crate::{output, project};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Human,
    Json,
    Junit,
}

pub fn run(args: Args) -> Done {
    let workspace = args.project.open()?;
    if matches!(args.format, Format::Junit) && workspace.has_errors() {
        output::print(&junit::of_errors(&project::errors(&workspace)))?;
    }
    project::refuse_errors(&workspace)?;
    let verdicts = expectations::run(&workspace)?;
    let failed = verdicts.iter().filter(|it| !it.failures.is_empty()).count();
    let line = |Verdict { id, failures, .. }: &Verdict| {
        if failures.is_empty() { format!("ok    {id}\n") } else { format!("FAIL  {id}: {}\n", failures.join("; ")) }
    };
    match args.format {
        Format::Human => {
            let lines: String = verdicts.iter().map(line).collect();
            output::say(&format!("{lines}{} passed, {failed} failed", verdicts.len() - failed))
        }
        Format::Json => output::json(&json!({ "expectations": verdicts })),
        Format::Junit => output::print(&junit::of_verdicts(&verdicts)),
    }?;
    if failed > 0 { Err(Failure::TOLD) } else { Ok(()) }
}
