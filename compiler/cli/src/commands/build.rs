//! `halfgrid build`.

use std::path::PathBuf;

use halfgrid_compiler::{Build, Workspace};
use halfgrid_jobs::destination::Guard;
use halfgrid_jobs::id_constants;

use crate::failure::Done;
use crate::watch::watch;
use crate::{output, project};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The pack to write. On any error it stays as it was
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Leave out the definitions that `inspect`, `diff` and mods read
    #[arg(long)]
    strip: bool,
    /// Put the files of the sprites in, so that the game needs nothing beside the pack
    #[arg(long)]
    images: bool,
    /// Write the ids as constants too, into a .rs, .h, .hpp or .cs file (repeatable)
    #[arg(long, value_name = "FILE")]
    ids: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Build again whenever a file changes
    #[arg(long)]
    watch: bool,
}

pub fn run(args: Args) -> Done {
    let workspace = args.project.open()?;
    Guard::default().with_workspace(&workspace).allow(&args.output)?;
    if args.watch {
        return watch(workspace, |workspace| build(workspace, &args));
    }
    let done = build(&workspace, &args);
    std::mem::forget(workspace);
    done
}

fn build(workspace: &Workspace, args: &Args) -> Done {
    project::show_problems(workspace, args.deny_warnings, "pack")?;
    let bytes = workspace.build(Build { strip: args.strip, images: args.images, ..Build::default() })?;
    let mut files = vec![(&args.output, bytes)];
    let mut guard = Guard::default().with_workspace(workspace);
    for file in &args.ids {
        guard.allow(file)?;
        files.push((file, id_constants::source(workspace, file)?.into()));
    }
    files.iter().try_for_each(|(file, bytes)| {
        guard.write(file, bytes)?;
        output::say(&format!("Wrote {} ({} bytes)", file.display(), bytes.len()))
    })
}
