//! `halfgrid export`.

use std::path::PathBuf;

use halfgrid_jobs::destination::Guard;
use halfgrid_jobs::lookup;
use halfgrid_jobs::sheet::{self, Selection};

use crate::failure::Done;
use crate::{output, project};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The .csv or .xlsx file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// A table (repeatable). A CSV holds one [default for XLSX: all, a sheet each]
    #[arg(long, value_name = "NAME")]
    table: Vec<String>,
    /// Write every name, description and spoken line, for translation
    #[arg(long, conflicts_with = "table")]
    names: bool,
}

pub fn run(args: Args) -> Done {
    let workspace = args.project.checked()?;
    let tables = args.table.iter().map(|it| lookup::table(&workspace, it)).collect::<Result<_, _>>()?;
    let selection = if args.names { Selection::Names } else { Selection::Tables(tables) };
    let mut guard = Guard::default().with_workspace(&workspace);
    guard.allow(&args.output)?;
    guard.write(&args.output, &sheet::export(&workspace, &selection, &args.output)?)?;
    output::say(&format!("Wrote {}", args.output.display()))
}
