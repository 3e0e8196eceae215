//! The PATH that most commands take, and what they open from it.

use std::path::{Path, PathBuf};
use std::sync::mpsc;

use halfgrid_compiler::{Build, Diagnostic, Key, Packages, ReadError, Watcher, Workspace, count, disk, is_pack};
use halfgrid_game::{Action, Pack, Play};
use halfgrid_schemas::Table;

use crate::{Done, Failure, output, problems};

#[derive(clap::Args, Clone, Default)]
#[group(skip)]
pub struct Args {
    /// A project's folder or a pack [default: the project that holds the current folder]
    pub path: Option<PathBuf>,
    #[command(flatten)]
    pub others: Others,
}

#[derive(clap::Args, Clone, Default)]
pub struct Others {
    /// A project or pack that this one depends on (repeatable)
    #[arg(long = "base", value_name = "PATH")]
    pub bases: Vec<PathBuf>,
    /// A mod to load on top (repeatable)
    #[arg(long = "mod", value_name = "PATH")]
    pub mods: Vec<PathBuf>,
}

impl Args {
    pub fn path(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("."))
    }

    /// A file or folder inside a project stands for that project.
    pub fn open(&self) -> Result<Workspace, Failure> {
        let mut packages = Packages::around(self.path());
        packages.bases = self.others.bases.clone();
        packages.mods = self.others.mods.clone();
        Ok(Workspace::open(&packages)?)
    }

    /// The workspace, if it has no errors.
    pub fn checked(&self) -> Result<Workspace, Failure> {
        let workspace = self.open()?;
        refuse_errors(&workspace).map(|()| workspace)
    }

    /// A pack to play, with `plays`' console commands in it. `only` narrows a project's to one encounter or drill.
    pub fn pack(&self, only: Option<(Table, &str)>, plays: &[Play]) -> Result<Pack, Failure> {
        let is_alone = self.others.bases.is_empty() && self.others.mods.is_empty();
        let needs_compiler = plays.iter().any(|play| matches!(play.action, Action::Console { .. }));
        if is_pack(self.path()) && is_alone && !needs_compiler {
            let bytes = disk::read(self.path(), Pack::MAX_BYTES).map_err(Failure::io("read", self.path()))?;
            return Pack::open(bytes).map_err(|error| Failure::content(format!("{}: {error}", self.path().display())));
        }
        compile(&self.checked()?, only, plays)
    }
}

/// A table by the name that a user typed.
pub fn table(name: &str) -> Result<Table, String> {
    Table::from_key(&name.trim().to_lowercase()).ok_or_else(|| {
        format!("the tables are {}", Table::ALL.iter().map(|it| it.key()).collect::<Vec<_>>().join(", "))
    })
}

pub fn find(workspace: &Workspace, table: Table, id: &str) -> Result<Key, Failure> {
    workspace.definition(table, id).map(|it| it.key.clone()).ok_or_else(|| {
        let some: Vec<_> = workspace.definitions(table).take(12).map(|it| &*it.key.id).collect();
        let hint =
            workspace.nearest(table, id).map_or(format!("those that there are begin: {}", some.join(", ")), |near| {
                format!("did you mean `{near}`?")
            });
        Failure::content(format!(
            "there is no {} `{id}`; {}",
            table.noun(),
            if some.is_empty() { "there are none" } else { &hint }
        ))
    })
}

pub fn compile(workspace: &Workspace, only: Option<(Table, &str)>, plays: &[Play]) -> Result<Pack, Failure> {
    let key = only.map(|(table, id)| find(workspace, table, id)).transpose()?;
    Ok(Pack::open(workspace.build(Build::for_play(key.as_ref(), plays))?)?)
}

pub fn render(workspace: &Workspace, diagnostics: &[&Diagnostic]) -> String {
    problems::human(diagnostics, |path| workspace.source(path).map_or("", |source| source.text()))
}

pub fn refuse_errors(workspace: &Workspace) -> Done {
    let errors: Vec<_> = workspace.diagnostics().iter().filter(|it| it.is_error()).collect();
    if errors.is_empty() {
        return Ok(());
    }
    output::write(&mut anstream::stderr(), &render(workspace, &errors))?;
    Err(Failure::content(format!("the content has {}", count(errors.len(), "error"))))
}

/// Reads plays, inputs, progress or results, and shows what is wrong with them.
pub fn read<T>(path: &Path, reader: fn(&Path) -> Result<T, ReadError>) -> Result<T, Failure> {
    match reader(path) {
        Ok(read) => Ok(read),
        Err(ReadError::Problems(text, diagnostics)) => {
            output::write(&mut anstream::stderr(), &problems::human(&Vec::from_iter(&diagnostics), |_| &text))?;
            Err(Failure::TOLD)
        }
        Err(ReadError::Io(error)) => Err(Failure::io("read", path)(error)),
        Err(error) => Err(Failure::content(error)),
    }
}

/// Does `work` now, and again whenever a file changes, until the program is stopped.
pub fn watch(mut workspace: Workspace, mut work: impl FnMut(&Workspace) -> Done) -> Done {
    let (sender, changes) = mpsc::channel();
    let _watcher = Watcher::new(&workspace, move |paths| _ = sender.send(paths))
        .map_err(Failure::io("watch", workspace.root()))?;
    let mut paths: Vec<PathBuf> = workspace.watched().map(Into::into).collect();
    let mut first = true;
    loop {
        match workspace.read_disk(&paths) {
            Ok(files) if files.is_empty() && !workspace.may_hold_sprites(&paths) && !first => {}
            Ok(files) => {
                workspace.accept(files);
                _ = work(&workspace).map_err(Failure::report);
                output::note("Watching for changes. Ctrl+C stops.");
            }
            Err(error) => _ = Failure::from(error).report(),
        }
        paths = changes.recv().map_err(Failure::call)?;
        first = false;
    }
}
