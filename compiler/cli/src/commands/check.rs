//! `halfgrid check`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use halfgrid_compiler::{Diagnostic, Packages, Workspace, count, read_json};
use halfgrid_jobs::baseline::Baseline;
use halfgrid_jobs::fix::{Fixed, Fixing};
use halfgrid_jobs::report::checkout::Checkout;
use halfgrid_jobs::report::{github, sarif};

use crate::failure::{Done, Failure};
use crate::watch::watch;
use crate::{output, problems, project};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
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

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Human,
    Json,
    Sarif,
    Github,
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
        report(workspace, &args, &baseline.new_among(workspace.diagnostics().iter().filter(|it| concerns(it))))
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

fn report(workspace: &Workspace, args: &Args, found: &[&Diagnostic]) -> Done {
    let checkout = || dunce::canonicalize(".").map(Checkout::new).map_err(Failure::io("read", Path::new(".")));
    match args.format {
        Format::Human => output::write(
            &mut anstream::stdout(),
            &format!("{}{}\n", project::render(workspace, found), problems::summary(found)),
        ),
        Format::Json => output::json(&HashMap::from([("diagnostics", found)])),
        Format::Sarif => output::json(&sarif::log(found, &checkout()?)),
        Format::Github => output::print(&github::annotations(found, &checkout()?)),
    }?;
    if found.iter().any(|it| it.is_error() || args.deny_warnings) { Err(Failure::TOLD) } else { Ok(()) }
}
