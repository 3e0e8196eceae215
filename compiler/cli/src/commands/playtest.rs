//! `halfgrid playtest`.

use std::path::PathBuf;

use halfgrid_compiler::disk::{self, Encoding};
use halfgrid_lab::playtest;
use halfgrid_schemas::{Table, content::Thresholds};

use crate::output::{self, Format, Rows};
use crate::{Done, Failure, project};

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

pub fn run(args: Args) -> Done {
    let mut records = Vec::new();
    for path in &args.logs {
        let (text, ..) = Encoding::decode(&disk::read(path, disk::MAX_FILE_BYTES).map_err(Failure::io("read", path))?);
        let (read, torn) = playtest::read(&text)
            .map_err(|(line, reason)| Failure::content(format!("{}:{line}: {reason}", path.display())))?;
        torn.into_iter().for_each(|line| {
            output::note(&format!("warning: {}:{line}: the last line is half-written, and is skipped", path.display()))
        });
        records.extend(read);
    }
    let limits = match &args.style {
        None => (&Thresholds::default()).into(),
        Some(id) => {
            let workspace = project::Args { path: args.project, ..Default::default() }.checked()?;
            let key = project::find(&workspace, Table::ChargeStyles, id)?;
            (&workspace
                .definition(key.table, id)
                .and_then(|it| it.body.as_ref()?.charge_style())
                .ok_or(Failure::TOLD)?
                .playtest)
                .into()
        }
    };
    let (figures, mut rows) =
        (playtest::figures(&records, &limits), Rows::new(&["figure", "value", "healthy", "verdict", "from"]));
    for it in &figures {
        let verdict =
            it.healthy.map_or("the logs can't say", |healthy| if healthy { "healthy" } else { "NOT healthy" });
        let parts: Vec<_> = it.parts.iter().map(|(name, value)| format!("{value:.1} {name}")).collect();
        let bound = format!("{} {}", if it.at_most { "≤" } else { "≥" }, it.threshold);
        rows.0.push(vec![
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
