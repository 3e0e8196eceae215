//! `halfgrid merge-file`.

use std::path::PathBuf;

use halfgrid_compiler::count;
use halfgrid_compiler::three_way::{Conflict, Site, Versions};
use halfgrid_jobs::merge_file::merge_files;

use crate::failure::{Done, Failure};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// Our version, which the result replaces (git's %A)
    ours: PathBuf,
    /// The version that both started from (%O)
    base: PathBuf,
    /// Their version (%B)
    theirs: PathBuf,
    /// The file's real name, for messages (%P)
    name: Option<PathBuf>,
}

fn place(conflict: &Conflict) -> String {
    match &conflict.site {
        Site::Value(path) => halfgrid_compiler::json::join_pointer(path),
        Site::Line(line) => format!("line {line}"),
        _ => "the file".into(),
    }
}

pub fn run(args: Args) -> Done {
    let name = args.name.as_ref().unwrap_or(&args.ours);
    let merged = merge_files(Versions { base: &args.base, ours: &args.ours, theirs: &args.theirs }, name)?;
    for conflict in &merged.conflicts {
        output::note(&format!("conflict in {}: both sides changed {}", name.display(), place(conflict)));
    }
    match merged.conflicts.len() {
        // Git says itself which files it merges.
        0 => Ok(()),
        left => Err(Failure::content(format!("{} has markers round {}", name.display(), count(left, "conflict")))),
    }
}
