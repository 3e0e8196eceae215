//! `halfgrid schema`.

use std::path::PathBuf;

use halfgrid_compiler::{Diagnostic, MANIFEST, Workspace, count, project_root};
use halfgrid_jobs::destination::Guard;
use halfgrid_schemas::{Table, schema};

use crate::failure::Done;
use crate::{output, project};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The folder to write all the schemas to. One named .halfgrid gets those for text editors
    /// [default: content.schema.json on standard output]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Done {
    // Outside any project, the default rules hold.
    let has_project = args.project.path.is_some() || project_root(args.project.path()).is_some();
    let workspace = if has_project { args.project.open()? } else { Workspace::from_text("{}".into()) };
    let is_in_settings = |it: &&Diagnostic| match &it.subject {
        Some((key, _)) => key.table == Table::Tables,
        None => it.location.path.ends_with(MANIFEST),
    };
    if project::errors(&workspace).iter().any(is_in_settings) {
        project::refuse_errors(&workspace)?;
    }
    let is_for_editors = args.output.as_ref().is_some_and(|folder| folder.ends_with(schema::EDITOR_FOLDER));
    let files =
        Vec::from_iter(workspace.schemas().into_iter().map(|(name, it)| (name, schema::file_text(it, is_for_editors))));
    let Some(folder) = args.output else { return output::print(&files[0].1) };
    let mut guard = Guard::default().with_workspace(&workspace);
    files.iter().try_for_each(|(name, _)| guard.allow(&folder.join(name)))?;
    files.iter().try_for_each(|(name, text)| guard.write_inside(&folder, name, text.as_bytes()))?;
    output::note(&format!("Wrote {} into {}", count(files.len(), "schema"), folder.display()));
    Ok(())
}
