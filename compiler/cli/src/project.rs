//! The PATH that most commands take, and what they open from it.

use std::path::{Path, PathBuf};

use halfgrid_compiler::storage::{Disk, Files};
use halfgrid_compiler::{Diagnostic, Packages, ReadError, Workspace, count, disk, is_pack};
use halfgrid_game::{Action, Pack, Play};
use halfgrid_jobs::destination::Guard;
use halfgrid_jobs::{lookup, packs};
use halfgrid_schemas::Table;
use same_file::Handle;

use crate::failure::{Done, Failure};
use crate::{output, problems};

#[derive(clap::Args, Clone, Default)]
#[group(skip)]
pub struct Args {
    /// A project's folder, a zip of one, or a pack [default: the project that holds the current folder]
    pub path: Option<PathBuf>,
    #[command(flatten)]
    pub others: Others,
}

#[derive(clap::Args, Clone, Default)]
pub struct Others {
    /// A project, zip or pack that this one depends on (repeatable)
    #[arg(long = "base", value_name = "PATH")]
    pub bases: Vec<PathBuf>,
    /// A mod's folder or zip, to load on top (repeatable)
    #[arg(long = "mod", value_name = "PATH")]
    pub mods: Vec<PathBuf>,
}

impl Args {
    pub fn path(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("."))
    }

    /// A file or folder inside a project stands for that project.
    pub fn packages(&self) -> Packages {
        Packages { bases: self.others.bases.clone(), mods: self.others.mods.clone(), ..Packages::around(self.path()) }
    }

    pub fn open(&self) -> Result<Workspace, Failure> {
        let mut workspace = Workspace::open(&self.packages())?;
        leave_out_own_output(&mut workspace);
        Ok(workspace)
    }

    /// The workspace, if it has no errors.
    pub fn checked(&self) -> Result<Workspace, Failure> {
        let workspace = self.open()?;
        refuse_errors(&workspace).map(|()| workspace)
    }

    /// A pack to play, with `plays`' console commands in it. `only` narrows a project's to one encounter or drill.
    pub fn playable(&self, only: Option<(Table, &str)>, plays: &[Play]) -> Result<Playable, Failure> {
        let is_alone = self.others.bases.is_empty() && self.others.mods.is_empty();
        let needs_compiler = plays.iter().any(|play| matches!(play.action, Action::Console { .. }));
        if is_pack(&Disk, self.path()) && is_alone && !needs_compiler {
            let bytes = disk::read(self.path(), Pack::MAX_BYTES).map_err(Failure::io("read", self.path()))?;
            let pack =
                Pack::open(bytes).map_err(|error| Failure::content(format!("{}: {error}", self.path().display())))?;
            return Ok(Playable { pack, guard: Guard::default().with_input(self.path()) });
        }
        let workspace = self.checked()?;
        let key = only.map(|(table, id)| lookup::definition(&workspace, table, id)).transpose()?;
        Ok(Playable {
            pack: packs::pack(&workspace, key.as_ref(), plays)?,
            guard: Guard::default().with_workspace(&workspace),
        })
    }
}

pub struct Playable {
    pub pack: Pack,
    /// Keeps outputs away from what the pack was made of.
    pub guard: Guard,
}

/// In `halfgrid check > old.json`, the shell has made that file, empty, before the command starts.
fn leave_out_own_output(workspace: &mut Workspace) {
    let is_output =
        |path: &Path| Handle::stdout().is_ok_and(|out| Handle::from_path(path).is_ok_and(|file| file == out));
    let empty = workspace.sources().filter(|source| source.is_text() && source.text().is_empty());
    let output = empty.map(|source| source.path().to_owned()).find(|path| is_output(path));
    if let Some(path) = output {
        workspace.accept(vec![(path, None)]);
    }
}

pub fn errors(workspace: &Workspace) -> Vec<&Diagnostic> {
    workspace.diagnostics().iter().filter(|it| it.is_error()).collect()
}

pub fn render(workspace: &Workspace, diagnostics: &[&Diagnostic]) -> String {
    problems::human(diagnostics, |path| workspace.source(path).map_or("", |source| source.text()))
}

pub fn refuse_errors(workspace: &Workspace) -> Done {
    let errors = errors(workspace);
    if errors.is_empty() {
        return Ok(());
    }
    output::write(&mut anstream::stderr(), &render(workspace, &errors))?;
    Err(Failure::content(format!("the content has {}", count(errors.len(), "error"))))
}

/// Reads plays, inputs, progress or results, and shows what is wrong with them.
pub fn read<T>(path: &Path, reader: fn(&dyn Files, &Path) -> Result<T, ReadError>) -> Result<T, Failure> {
    match reader(&Disk, path) {
        Ok(read) => Ok(read),
        Err(ReadError::Problems(text, diagnostics)) => {
            output::write(&mut anstream::stderr(), &problems::human(&Vec::from_iter(&diagnostics), |_| &text))?;
            Err(Failure::TOLD)
        }
        Err(ReadError::Io(error)) => Err(Failure::io("read", path)(error)),
    }
}

/// Shows every problem, and fails if they keep the `product` from being written.
pub fn show_problems(workspace: &Workspace, deny_warnings: bool, product: &str) -> Done {
    let found = Vec::from_iter(workspace.diagnostics());
    output::write(&mut anstream::stderr(), &render(workspace, &found))?;
    if workspace.has_errors() || deny_warnings && !found.is_empty() {
        return Err(Failure::content(format!("no {product} was written: {}", problems::summary(&found))));
    }
    Ok(())
}
