//! `halfgrid check-update`.

use std::path::PathBuf;
use std::sync::Arc;

use halfgrid_compiler::storage::{Disk, Files};
use halfgrid_jobs::update::{self, Shipped};

use crate::failure::Done;
use crate::problems::Reporting;
use crate::project;

#[derive(clap::Args)]
pub struct Args {
    /// The pack that players have
    shipped: PathBuf,
    /// The project or pack that is about to be shipped [default: the project that holds the current folder]
    path: Option<PathBuf>,
    /// A project, zip or pack that it depends on (repeatable)
    #[arg(long = "base", value_name = "PATH")]
    bases: Vec<PathBuf>,
    /// Mods that are out, as zips or folders
    #[arg(long = "mod", value_name = "PATH", num_args = 1..)]
    mods: Vec<PathBuf>,
    /// Players' files: saved games, runs, progress or replays
    #[arg(long = "save", value_name = "FILE", num_args = 1..)]
    saves: Vec<PathBuf>,
    #[command(flatten)]
    reporting: Reporting,
}

pub fn run(Args { shipped: pack, path, bases, mods, saves, reporting }: Args) -> Done {
    let next = project::Args { path, others: project::Others { bases, mods: Vec::new() } }.checked()?;
    let found = update::check(&(Arc::new(Disk) as Arc<dyn Files>), &Shipped { pack, mods, saves }, &next)?;
    // What is about a whole file has no line worth quoting.
    let quoted = |path: &_| found.iter().all(|it| it.location.path != path || !it.location.span.is_empty());
    reporting
        .report(&Vec::from_iter(&found), |path| next.source(path).filter(|_| quoted(path)).map_or("", |it| it.text()))
}
