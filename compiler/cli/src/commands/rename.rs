//! `halfgrid rename`.

use halfgrid_schemas::Table;

use crate::{Done, output, project};

#[derive(clap::Args)]
pub struct Args {
    /// A project's folder
    path: std::path::PathBuf,
    /// The table, such as `units`
    #[arg(value_parser = project::table)]
    table: Table,
    /// The id now
    old: String,
    /// The id that it gets
    new: String,
    #[command(flatten)]
    others: project::Others,
}

pub fn run(args: Args) -> Done {
    let workspace = project::Args { path: Some(args.path), others: args.others }.checked()?;
    let mut change = workspace.change();
    change.rename(&project::find(&workspace, args.table, &args.old)?, &args.new)?;
    output::say(&format!(
        "Renamed `{}` to `{}` in {}.",
        args.old,
        args.new,
        halfgrid_compiler::count(change.write()?.len(), "file")
    ))
}
