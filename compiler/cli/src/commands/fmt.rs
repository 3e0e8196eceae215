//! `halfgrid fmt`.

use halfgrid_compiler::json;

use crate::failure::{Done, Failure};
use crate::{output, project};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// Change nothing: list the files that would change, and fail if there are any
    #[arg(long)]
    check: bool,
}

pub fn run(args: Args) -> Done {
    let workspace = args.project.open()?;
    let scope =
        args.project.path.as_ref().and_then(|path| dunce::canonicalize(path).ok()).unwrap_or(workspace.root().into());
    let mut change = workspace.change();
    let mut changed = Vec::new();
    let mut broken = Vec::new();
    for source in workspace.sources().filter(|source| {
        workspace.owns(source) && source.is_content() && !source.is_script() && source.path().starts_with(&scope)
    }) {
        match json::format(source.text()).filter(|_| source.is_readable()) {
            Some(text) if text != source.text() => {
                changed.push(change.set_text(source.path(), text).map(|()| source.name())?);
            }
            Some(_) => {}
            None => broken.extend(workspace.diagnostics().iter().filter(|it| it.location.path == source.path())),
        }
    }
    if !args.check {
        change.write()?;
    }
    changed.iter().try_for_each(|name| {
        output::say(&format!("{} {name}", if args.check { "Would format" } else { "Formatted" }))
    })?;
    output::write(&mut anstream::stderr(), &project::render(&workspace, &broken))?;
    if !broken.is_empty() || args.check && !changed.is_empty() { Err(Failure::TOLD) } else { Ok(()) }
}
