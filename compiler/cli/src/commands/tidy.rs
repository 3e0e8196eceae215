//! `halfgrid fmt`, `rename` and `inspect`: the same content, written another way.

use halfgrid_compiler::json;
use halfgrid_schemas::Table;

use crate::{Done, Failure, output, project};

#[derive(clap::Args)]
pub struct FmtArgs {
    #[command(flatten)]
    project: project::Args,
    /// Change nothing: list the files that would change, and fail if there are any
    #[arg(long)]
    check: bool,
}

pub fn fmt(args: FmtArgs) -> Done {
    let workspace = args.project.open()?;
    let scope =
        args.project.path.as_ref().and_then(|path| std::fs::canonicalize(path).ok()).unwrap_or(workspace.root().into());
    let (mut change, mut changed, mut broken) = (workspace.change(), Vec::new(), Vec::new());
    for source in workspace
        .sources()
        .filter(|source| workspace.owns(source) && !source.is_script() && source.path().starts_with(&scope))
    {
        match json::format(source.text()).filter(|_| source.is_readable()) {
            Some(text) if text != source.text() => {
                changed.push(change.set_text(source.path(), text).map(|()| source.name())?)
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

#[derive(clap::Args)]
pub struct RenameArgs {
    /// A project's folder
    path: std::path::PathBuf,
    /// The table, such as `units`
    #[arg(value_parser = table)]
    table: Table,
    /// The id now
    old: String,
    /// The id that it gets
    new: String,
    #[command(flatten)]
    others: project::Others,
}

pub fn table(name: &str) -> Result<Table, String> {
    Table::from_key(&name.trim().to_lowercase()).ok_or_else(|| {
        format!("the tables are {}", Table::ALL.iter().map(|it| it.key()).collect::<Vec<_>>().join(", "))
    })
}

pub fn rename(args: RenameArgs) -> Done {
    let workspace = project::Args { path: Some(args.path), others: args.others }.checked()?;
    let mut change = workspace.change();
    change.rename(&project::find(&workspace, args.table, &args.old)?, &args.new)?;
    output::say(&format!(
        "Renamed `{}` to `{}` in {}.",
        args.old,
        args.new,
        output::count(change.write()?.len(), "file")
    ))
}

pub fn inspect(args: project::Args) -> Done {
    let text = args.checked()?.flattened();
    output::print(&json::format(&text).unwrap_or(text))
}
