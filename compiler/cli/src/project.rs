//! The PATH that most commands take, and what they open from it.

use std::path::{Path, PathBuf};
use std::sync::mpsc;

use halfgrid_compiler::{Build, Diagnostic, Key, Packages, Watcher, Workspace, disk, project_root, read_checked};
use halfgrid_game::{Action, Pack, Play};
use halfgrid_schemas::{Table, pack};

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

fn is_content_file(path: &Path) -> bool {
    path.extension().is_some_and(|it| ["json", "jsonc", "hgs"].iter().any(|known| it.eq_ignore_ascii_case(known)))
}

impl Args {
    pub fn path(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("."))
    }

    fn is_pack(&self) -> bool {
        self.path().is_file() && !is_content_file(self.path())
    }

    /// A file or folder inside a project stands for that project.
    pub fn open(&self) -> Result<Workspace, Failure> {
        let project = if self.is_pack() { None } else { project_root(self.path()) };
        let mut packages = Packages::new(project.unwrap_or_else(|| self.path().into()));
        (packages.bases, packages.mods) = (self.others.bases.clone(), self.others.mods.clone());
        Ok(Workspace::open(&packages)?)
    }

    /// The workspace, if it has no errors.
    pub fn checked(&self) -> Result<Workspace, Failure> {
        let workspace = self.open()?;
        refuse_errors(&workspace).map(|()| workspace)
    }

    /// A pack to play, with `plays`' console commands in it. `only` narrows a project's to one encounter or drill.
    pub fn pack(&self, only: Option<(Table, &str)>, plays: &[Play]) -> Result<Pack, Failure> {
        if self.is_pack()
            && self.others.bases.is_empty()
            && self.others.mods.is_empty()
            && console_commands(plays).is_empty()
        {
            let bytes = disk::read(self.path(), pack::MAX_BYTES).map_err(Failure::io("read", self.path()))?;
            return Pack::open(bytes).map_err(|error| Failure::content(format!("{}: {error}", self.path().display())));
        }
        compile(&self.checked()?, only, plays)
    }
}

fn console_commands(plays: &[Play]) -> Vec<&str> {
    plays
        .iter()
        .filter_map(|play| if let Action::Console { console } = &play.action { Some(console.as_str()) } else { None })
        .collect()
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
    Ok(Pack::open(workspace.build(Build::for_play(key.as_ref(), &console_commands(plays)))?)?)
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
    Err(Failure::content(format!("the content has {}", output::count(errors.len(), "error"))))
}

/// Reads plays, inputs, progress or results, and shows what is wrong with them.
pub fn read<T: serde::de::DeserializeOwned>(path: &Path, type_name: Option<&str>) -> Result<T, Failure> {
    read_checked(path, type_name).map_err(Failure::io("read", path))?.or_else(|(source, diagnostics)| {
        output::write(
            &mut anstream::stderr(),
            &problems::human(&diagnostics.iter().collect::<Vec<_>>(), |_| source.text()),
        )?;
        Err(Failure::TOLD)
    })
}

/// Does `work` now, and again whenever a file changes, until the program is stopped.
pub fn watch(mut workspace: Workspace, mut work: impl FnMut(&Workspace) -> Done) -> Done {
    let (sender, changes) = mpsc::channel();
    let _watcher = Watcher::new(&workspace, move |paths| _ = sender.send(paths))
        .map_err(Failure::io("watch", workspace.root()))?;
    let mut paths: Vec<PathBuf> = workspace.watched().map(Into::into).collect();
    let mut first = true;
    loop {
        let is_sprite = |path: &PathBuf| {
            path.extension()
                .is_some_and(|it| ["png", "jpg", "jpeg", "webp"].iter().any(|known| it.eq_ignore_ascii_case(known)))
        };
        match workspace.read_disk(&paths) {
            Ok(files) if files.is_empty() && !paths.iter().any(is_sprite) && !first => {}
            Ok(files) => {
                workspace.accept(files);
                _ = work(&workspace).map_err(Failure::report);
                output::note("Watching for changes. Ctrl+C stops.");
            }
            Err(error) => _ = Failure::from(error).report(),
        }
        (paths, first) = (changes.recv().map_err(Failure::call)?, false);
    }
}
