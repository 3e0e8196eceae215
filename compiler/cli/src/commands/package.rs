//! `halfgrid package`.

use std::path::PathBuf;

use halfgrid_compiler::count;
use halfgrid_jobs::destination::Guard;
use halfgrid_jobs::report::escape::one_line;

use crate::failure::{Done, Failure};
use crate::{output, project};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The zip to write [default: ID-VERSION.zip in the current folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
}

pub fn run(args: Args) -> Done {
    let workspace = args.project.open()?;
    project::show_problems(&workspace, args.deny_warnings, "zip")?;
    let package = workspace.package();
    let path = args
        .output
        .unwrap_or_else(|| format!("{}-{}.zip", halfgrid_compiler::file_stem(&package.id), package.version).into());
    let mut guard = Guard::default().with_workspace(&workspace);
    guard.allow(&path)?;
    if !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) {
        return Err(Failure::call("the file's name must end in .zip"));
    }
    let zip = workspace.zip()?;
    guard.write(&path, &zip.bytes)?;
    let names: String = zip.names.iter().map(|name| format!("  {}\n", one_line(name))).collect();
    output::say(&format!(
        "{names}Wrote {} ({}, {} bytes)",
        path.display(),
        count(zip.names.len(), "file"),
        zip.bytes.len()
    ))
}
