//! `halfgrid test`.

use halfgrid_jobs::expectations::{self, Tested};
use halfgrid_jobs::report::junit;
use halfgrid_lab::Sampling;
use serde_json::{Value, json};

use super::battles::with_progress;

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
        output::print(&junit::of_errors(&project::errors(&workspace))?)?;
    }
    project::refuse_errors(&workspace)?;
    let tested = with_progress(Sampling::default(), |sampling| expectations::run(&workspace, sampling))?;
    let failed = tested.iter().filter(|it| !it.failures.is_empty()).count();
    let line = |it: &Tested| match &it.expectation.id {
        id if it.failures.is_empty() => format!("ok    {id}\n"),
        id => format!("FAIL  {id}: {}\n", it.sentences().join("; ")),
    };
    let as_json = |it: &Tested| json!({ "id": &*it.expectation.id, "failures": it.sentences() });
    match args.format {
        Format::Human => {
            let lines: String = tested.iter().map(line).collect();
            output::say(&format!("{lines}{} passed, {failed} failed", tested.len() - failed))
        }
        Format::Json => output::json(&json!({ "expectations": Value::from_iter(tested.iter().map(as_json)) })),
        Format::Junit => output::print(&junit::of_expectations(&tested)?),
    }?;
    if failed > 0 { Err(Failure::TOLD) } else { Ok(()) }
}
