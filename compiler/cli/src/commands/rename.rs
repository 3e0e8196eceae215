//! `halfgrid rename`.

use halfgrid_compiler::count;
use halfgrid_jobs::lookup;
use halfgrid_jobs::rename::{open_between_writes, rename};

use crate::failure::Done;
use crate::{output, project};

#[derive(clap::Args)]
pub struct Args {
    /// A project's folder
    path: std::path::PathBuf,
    /// The table, such as `units`
    table: String,
    /// The id now
    old: String,
    /// The id that it gets
    new: String,
    #[command(flatten)]
    others: project::Others,
}

pub fn run(args: Args) -> Done {
    let packages = project::Args { path: Some(args.path), others: args.others }.packages();
    let workspace = open_between_writes(&packages)?;
    project::refuse_errors(&workspace)?;
    let key = lookup::definition(&workspace, lookup::table(&workspace, &args.table)?, &args.old)?;
    let files = rename(&packages, workspace, &key, &args.new)?;
    output::say(&format!(
        "Renamed `{}` to `{}` in {}. Saves and mods that say the old id keep working.",
        args.old,
        args.new,
        count(files.len(), "file")
    ))
}
