//! `halfgrid check`.

use std::path::PathBuf;

use halfgrid_compiler::{Diagnostic, Packages, Workspace, count, read_json};
use halfgrid_jobs::baseline::Baseline;
use halfgrid_jobs::fix::{Fixed, Fixing};

use crate::failure::{Done, Failure};
use crate::watch::watch;
use crate::{output, project};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    #[command(flatten)]
    reporting: crate::problems::Reporting,
    /// Apply and list the fixes that are sure: a slip in a key, letter case, curly quotes, "20" for 20
    #[arg(long, conflicts_with = "watch")]
    fix: bool,
    /// Check again whenever a file changes
    #[arg(long)]
    watch: bool,
    /// Show only problems that are not in FILE, the output of an earlier `check --format json`
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
}

pub fn run(args: Args) -> Done {
    let mut workspace = args.project.open()?;
    let path = args.project.path();
    let scope = dunce::canonicalize(path).map_err(Failure::io("read", path))?;
    // A file that its project leaves out is checked alone.
    if scope.is_file() && scope != workspace.root() && workspace.source(&scope).is_none() {
        workspace = Workspace::open(&Packages::new(&scope))?;
    }
    let scope = (args.project.path.is_some() && scope != workspace.root()).then_some(scope);
    let concerns = |it: &Diagnostic| {
        scope.as_ref().is_none_or(|scope| {
            it.location.path.starts_with(scope) || it.related.iter().any(|also| also.location.path == *scope)
        })
    };
    let baseline: Baseline =
        args.baseline.as_deref().map(|path| project::read(path, read_json)).transpose()?.unwrap_or_default();
    if args.fix {
        fix(&mut workspace, concerns)?;
    }
    let report = |workspace: &Workspace| {
        let found = baseline.new_among(workspace.diagnostics().iter().filter(|it| concerns(it)));
        args.reporting.report(&found, |path| workspace.source(path).map_or("", |source| source.text()))
    };
    if args.watch {
        return watch(workspace, report);
    }
    let done = report(&workspace);
    // Freeing a large project takes a good part of the time that checking it does.
    std::mem::forget(workspace);
    done
}

fn fix(workspace: &mut Workspace, wanted: impl Fn(&Diagnostic) -> bool) -> Done {
    let fixing = Fixing::of(workspace, wanted)?;
    let files = fixing.change(workspace)?.write()?;
    for Fixed { location, old, new, .. } in &fixing.fixed {
        let change =
            if new.is_empty() { "an invisible character is removed".into() } else { format!("{old} becomes {new}") };
        output::note(&format!("{}:{}:{}: {change}", location.file, location.line, location.column));
    }
    output::note(&format!("Fixed {} in {}.", count(fixing.fixed.len(), "problem"), count(files.len(), "file")));
    workspace.accept(workspace.read_disk(&files)?);
    Ok(())
}
