//! `halfgrid build`.

use std::path::PathBuf;

use halfgrid_compiler::{Build, Workspace};
use halfgrid_jobs::destination::Guard;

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
    Guard::default().with_workspace(workspace).write(&args.output, &bytes)?;
    output::say(&format!("Wrote {} ({} bytes)", args.output.display(), bytes.len()))
}
