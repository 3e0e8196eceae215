//! `halfgrid check`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use halfgrid_compiler::{Diagnostic, Packages, Workspace, count, read_json};

use crate::{Done, Failure, output, problems, project};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Apply the fixes that are sure: a misspelt key, letter case, curly quotes, "20" for 20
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

#[derive(serde::Deserialize)]
struct Baseline {
    diagnostics: Vec<Known>,
}

/// A problem without its line, so that edits elsewhere in the file don't make it new.
#[derive(Clone, PartialEq, Eq, Hash, serde::Deserialize)]
struct Known {
    code: String,
    file: String,
    message: String,
}

pub fn run(args: Args) -> Done {
    let mut workspace = args.project.open()?;
    let path = args.project.path();
    let scope = std::fs::canonicalize(path).map_err(Failure::io("read", path))?;
    if scope.is_file() && workspace.source(&scope).is_none() {
        workspace = Workspace::open(&Packages::new(&scope))?;
    }
    let scope = (args.project.path.is_some() && scope != workspace.root()).then_some(scope);
    let baseline: Option<Baseline> = args.baseline.as_deref().map(|path| project::read(path, read_json)).transpose()?;
    let known = baseline.map_or(Vec::new(), |it| it.diagnostics);
    if args.fix {
        fix(&mut workspace, scope.as_deref())?;
    }
    let report = |workspace: &Workspace| report(workspace, &args, scope.as_deref(), &known);
    if args.watch {
        return project::watch(workspace, report);
    }
    let done = report(&workspace);
    // Freeing a large project takes a good part of the time that checking it does.
    std::mem::forget(workspace);
    done
}

fn in_scope<'a>(workspace: &'a Workspace, scope: Option<&'a Path>) -> impl Iterator<Item = &'a Diagnostic> {
    let concerns = move |it: &&Diagnostic| {
        scope.is_none_or(|scope| {
            it.location.path.starts_with(scope) || it.related.iter().any(|also| also.location.path == scope)
        })
    };
    workspace.diagnostics().iter().filter(concerns)
}

/// One fix can uncover the next, so it goes round until none is left.
fn fix(workspace: &mut Workspace, scope: Option<&Path>) -> Done {
    let before = workspace.clone();
    let mut fixed = 0;
    for _ in 0..1000 {
        let is_own = |it: &Diagnostic| workspace.source(&it.location.path).is_some_and(|source| workspace.owns(source));
        let sure: Vec<_> =
            in_scope(workspace, scope).filter(|it| it.fix.as_ref().is_some_and(|fix| fix.sure) && is_own(it)).collect();
        let mut change = workspace.change();
        let count = sure.len();
        change.fix(sure)?;
        let texts = change.into_texts();
        if texts.is_empty() {
            break;
        }
        fixed += count;
        workspace.set_texts(texts);
    }
    let mut change = before.change();
    for source in
        workspace.sources().filter(|source| before.source(source.path()).is_some_and(|old| old.text() != source.text()))
    {
        change.set_text(source.path(), source.text().into())?;
    }
    output::note(&format!("Fixed {} in {}.", count(fixed, "problem"), count(change.write()?.len(), "file")));
    Ok(())
}

fn report(workspace: &Workspace, args: &Args, scope: Option<&Path>, known: &[Known]) -> Done {
    let mut left = HashMap::<Known, usize>::new();
    for it in known {
        *left.entry(it.clone()).or_default() += 1;
    }
    let is_new = |it: &&Diagnostic| {
        let key = Known { code: it.code.to_string(), file: it.location.file.clone(), message: it.message.clone() };
        left.get_mut(&key).filter(|count| **count > 0).map(|count| *count -= 1).is_none()
    };
    let found: Vec<_> = in_scope(workspace, scope).filter(is_new).collect();
    match args.format {
        Format::Human => output::write(
            &mut anstream::stdout(),
            &format!("{}{}\n", project::render(workspace, &found), problems::summary(&found)),
        ),
        Format::Json => output::json(&HashMap::from([("diagnostics", &found)])),
        Format::Sarif => output::json(&problems::sarif(&found)),
        Format::Github => output::print(&problems::github(&found)),
    }?;
    if found.iter().any(|it| it.is_error() || args.deny_warnings) { Err(Failure::TOLD) } else { Ok(()) }
}
