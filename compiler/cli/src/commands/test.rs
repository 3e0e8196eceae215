//! `halfgrid test`.

use halfgrid_lab::check_expectation;
use halfgrid_schemas::Table;
use serde_json::{Value, json};

use crate::{Done, Failure, escape::html, output, project};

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
    let workspace = args.project.checked()?;
    let mut results = Vec::new();
    for definition in workspace.definitions(Table::Expectations) {
        let Some(expected) = definition.body.as_ref().and_then(|body| body.expectation()) else { continue };
        let pack = project::compile(&workspace, Some((Table::Encounters, &expected.encounter)), &expected.plays);
        results.push((
            &*definition.key.id,
            match pack {
                Ok(pack) => check_expectation(&pack, expected),
                Err(Failure::Content(message) | Failure::Call(message)) => vec![message],
            },
        ));
    }
    let failed = results.iter().filter(|(_, faults)| !faults.is_empty()).count();
    match args.format {
        Format::Human => {
            let line = |(id, faults): &(&str, Vec<String>)| {
                if faults.is_empty() { format!("ok    {id}\n") } else { format!("FAIL  {id}: {}\n", faults.join("; ")) }
            };
            output::say(&format!(
                "{}{} passed, {failed} failed",
                results.iter().map(line).collect::<String>(),
                results.len() - failed
            ))
        }
        Format::Json => output::json(
            &json!({ "expectations": results.iter().map(|(id, faults)| json!({ "id": id, "failures": faults })).collect::<Value>() }),
        ),
        Format::Junit => {
            let case = |(id, faults): &(&str, Vec<String>)| {
                let failure = if faults.is_empty() {
                    String::new()
                } else {
                    format!("<failure message=\"{}\"/>", html(&faults.join("; ")))
                };
                format!("  <testcase classname=\"expectations\" name=\"{}\">{failure}</testcase>\n", html(id))
            };
            let head = format!("<testsuite name=\"halfgrid\" tests=\"{}\" failures=\"{failed}\">", results.len());
            output::print(&format!(
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{head}\n{}</testsuite>\n",
                results.iter().map(case).collect::<String>()
            ))
        }
    }?;
    if failed > 0 { Err(Failure::TOLD) } else { Ok(()) }
}
