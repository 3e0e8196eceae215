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
}

fn place(conflict: &Conflict) -> String {
    match &conflict.site {
        Site::Value(path) => halfgrid_compiler::json::join_pointer(path),
        Site::Line(line) => format!("line {line}"),
        _ => "the file".into(),
    }
}

pub fn run(args: Args) -> Done {
    let merged = merge_files(Versions { base: &args.base, ours: &args.ours, theirs: &args.theirs })?;
    for conflict in &merged.conflicts {
        output::note(&format!("conflict: both sides changed {}", place(conflict)));
    }
    match merged.conflicts.len() {
        0 => output::say(&format!("Merged into {}.", args.ours.display())),
        left => Err(Failure::content(format!("merged, with markers round {}", count(left, "conflict")))),
    }
}
