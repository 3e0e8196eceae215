//! `halfgrid build`.

use std::path::PathBuf;

use halfgrid_compiler::{Build, Workspace};

use crate::{Done, Failure, output, problems, project};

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
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Build again whenever a file changes
    #[arg(long)]
    watch: bool,
}

pub fn run(args: Args) -> Done {
    let workspace = args.project.open()?;
    if std::fs::canonicalize(&args.output).is_ok_and(|path| workspace.source(&path).is_some()) {
        return Err(Failure::call(format!(
            "{} is one of the sources, so the pack can't go there",
            args.output.display()
        )));
    }
    if args.watch {
        return project::watch(workspace, |workspace| build(workspace, &args));
    }
    let done = build(&workspace, &args);
    std::mem::forget(workspace);
    done
}

fn build(workspace: &Workspace, args: &Args) -> Done {
    let found: Vec<_> = workspace.diagnostics().iter().collect();
    output::write(&mut anstream::stderr(), &project::render(workspace, &found))?;
    if workspace.has_errors() || args.deny_warnings && !found.is_empty() {
        return Err(Failure::content(format!("no pack was written: {}", problems::summary(&found))));
    }
    let mut options = Build::default();
    options.strip = args.strip;
    let bytes = workspace.build(options)?;
    output::save(&args.output, &bytes)?;
    output::say(&format!("Wrote {} ({} bytes)", args.output.display(), bytes.len()))
}
