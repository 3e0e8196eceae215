//! `halfgrid schema`.

use std::path::PathBuf;

use halfgrid_schemas::schema;

use crate::{Done, output, project};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The folder to write all the schemas to [default: content.schema.json on standard output]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Done {
    // Outside any project, the default rules hold.
    let has_project = args.project.path.is_some() || halfgrid_compiler::project_root(args.project.path()).is_some();
    let workspace = has_project.then(|| args.project.open()).transpose()?;
    if let Some(workspace) = workspace.as_ref().filter(|it| {
        it.diagnostics()
            .iter()
            .any(|it| it.is_error() && it.subject.is_none() && it.location.path.ends_with("halfgrid.json"))
    }) {
        project::refuse_errors(workspace)?;
    }
    let files = workspace.map_or_else(
        || schema::files(&Default::default(), &Default::default()),
        |it| schema::files(it.rules(), it.lints()),
    );
    match args.output {
        Some(folder) => files.iter().try_for_each(|(name, text)| output::save_inside(&folder, name, text.as_bytes())),
        None => output::print(&files[0].1),
    }
}
