//! `halfgrid playtest`.

use std::path::PathBuf;

use halfgrid_compiler::disk;
use halfgrid_jobs::lookup;
use halfgrid_jobs::report::rows::Rows;
use halfgrid_lab::playtest;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Thresholds;

use crate::failure::{Done, Failure};
use crate::output::{self, Format};
use crate::project;

#[derive(clap::Args)]
pub struct Args {
    /// Logs, as JSON Lines, in the order in which they were played
    #[arg(required = true, value_name = "LOG")]
    logs: Vec<PathBuf>,
    /// The charge style whose thresholds judge the figures [default: the built-in thresholds]
    #[arg(long, value_name = "ID")]
    style: Option<String>,
    /// The project or pack that has the style [default: the project that holds the current folder]
    #[arg(long, value_name = "PATH", requires = "style")]
    project: Option<PathBuf>,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

fn thresholds(project: Option<PathBuf>, style: &str) -> Result<Thresholds, Failure> {
    let workspace = project::Args { path: project, ..Default::default() }.checked()?;
    let key = lookup::definition(&workspace, Table::ChargeStyles, style)?;
    let style = workspace.definition(key.table, &key.id).and_then(|it| it.body.as_ref()?.charge_style());
    Ok(style.ok_or(Failure::TOLD)?.playtest.clone())
}

pub fn run(args: Args) -> Done {
    let mut records = Vec::new();
    for path in &args.logs {
        let text = disk::read_text(path).map_err(|error| match error.kind() {
            std::io::ErrorKind::InvalidData => Failure::content(format!("{}: {error}", path.display())),
            _ => Failure::io("read", path)(error),
        })?;
        let at = |line: usize| format!("{}:{line}", path.display());
        let log =
            playtest::read(&text).map_err(|error| Failure::content(format!("{}: {}", at(error.line), error.reason)))?;
        if let Some(line) = log.torn_line {
            output::note(&format!("warning: {}: the last line is half-written, and is skipped", at(line)));
        }
        records.extend(log.records);
    }
    let limits = args.style.map_or(Ok(Thresholds::default()), |style| thresholds(args.project, &style))?;
    let figures = playtest::figures(&records, &limits);
    let mut rows = Rows::new(&["figure", "value", "healthy", "verdict", "from"]);
    for it in &figures {
        let verdict =
            it.healthy.map_or("the logs can't say", |healthy| if healthy { "healthy" } else { "NOT healthy" });
        let parts: Vec<_> = it.parts.iter().map(|(name, value)| format!("{value:.1} {name}")).collect();
        let bound = format!("{} {}", if it.at_most { "≤" } else { "≥" }, it.threshold);
        rows.push([
            it.title.into(),
            it.value.map_or("missing".into(), |value| format!("{value:.1}")),
            bound,
            verdict.into(),
            parts.join(", "),
        ]);
    }
    if args.format == Format::Json {
        output::json(&serde_json::json!({ "figures": figures }))
    } else {
        output::say(&rows.text())
    }
}
