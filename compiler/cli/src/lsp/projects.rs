//! One workspace for each project that has an open file, kept in step with the client's text and the disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use halfgrid_compiler::{OpenError, Packages, Source, Watcher, Workspace, project_root};
use halfgrid_schemas::Code;

use super::company::{Company, needs};
use crate::project::Others;

/// Is told of each burst of changes on disk, with the folder of the project that they are in.
pub type Listener = Arc<dyn Fn(PathBuf, Vec<PathBuf>) + Send + Sync>;

struct Project {
    workspace: Workspace,
    /// What it depended on when its bases were chosen.
    needs: Vec<String>,
    _watcher: Option<Watcher>,
}

/// A file that the client has open.
struct Document {
    text: String,
    was_on_disk: bool,
}

pub struct Projects {
    others: Others,
    listener: Listener,
    /// By folder.
    projects: BTreeMap<PathBuf, Project>,
    documents: BTreeMap<PathBuf, Document>,
    /// What the user has yet to be told.
    pub troubles: Vec<String>,
}

fn holds(workspace: &Workspace, file: &Path) -> bool {
    workspace.source(file).is_some() || workspace.would_hold(file)
}

impl Projects {
    pub fn new(others: Others, listener: Listener) -> Self {
        Self { others, listener, projects: BTreeMap::new(), documents: BTreeMap::new(), troubles: Vec::new() }
    }

    fn load(&mut self, root: &Path) -> Result<Project, OpenError> {
        let alone = Workspace::open(&Packages::new(root))?;
        let mut typed = alone.clone();
        self.put_documents(&mut typed);
        let packages = Company::read(&self.others, &mut self.troubles).packages_for(&typed);
        let mut workspace =
            if packages.bases.is_empty() && packages.mods.is_empty() { alone } else { Workspace::open(&packages)? };
        self.put_documents(&mut workspace);

        let (listener, folder) = (self.listener.clone(), root.to_owned());
        let watcher = Watcher::new(&workspace, move |paths| listener(folder.clone(), paths));
        let _watcher =
            watcher.map_err(|error| self.troubles.push(format!("changes on disk will not be seen: {error}"))).ok();
        Ok(Project { needs: needs(&workspace), workspace, _watcher })
    }

    fn put_documents(&self, workspace: &mut Workspace) {
        let held = self.documents.iter().filter(|(path, _)| holds(workspace, path));
        let texts = Vec::from_iter(held.map(|(path, it)| (path.clone(), Some(it.text.clone()))));
        if !texts.is_empty() {
            workspace.set_texts(texts);
        }
    }

    fn open(&mut self, root: PathBuf) {
        match self.load(&root) {
            Ok(project) => _ = self.projects.insert(root, project),
            Err(error) => self.troubles.push(error.to_string()),
        }
    }

    /// Opens the project of a file, unless it is open.
    pub fn meet(&mut self, file: &Path) {
        if let Some(root) = file.ancestors().find_map(project_root).filter(|root| !self.projects.contains_key(root)) {
            self.open(root);
        }
    }

    /// A project whose `depends` has changed may need other bases.
    fn follow_needs(&mut self) {
        let changed = self.projects.iter().filter(|(_, it)| it.needs != needs(&it.workspace));
        for root in Vec::from_iter(changed.map(|(root, _)| root.clone())) {
            self.open(root);
        }
    }

    /// A mod that lacks its base has nothing to say while a project is open that has that mod on top.
    pub fn workspaces(&self) -> impl Iterator<Item = &Workspace> + Clone {
        let all = self.projects.values().map(|it| &it.workspace);
        all.clone().filter(move |it| {
            let lacks_base = it.diagnostics().first().is_some_and(|first| first.code == Code::MissingDependency);
            !lacks_base
                || !all.clone().any(|other| other.root() != it.root() && other.watched().any(|path| path == it.root()))
        })
    }

    /// The file's own project, or else one that has it as a base or a mod.
    pub fn find(&self, file: &Path) -> Option<(&Workspace, &Source)> {
        let holders = self.workspaces().filter_map(|it| Some((it, it.source(file)?)));
        holders.max_by_key(|(workspace, source)| workspace.owns(source))
    }

    pub fn typed(&mut self, file: &Path, text: &str) {
        let text = text.trim_start_matches('\u{feff}');
        self.meet(file);
        self.documents.insert(file.into(), Document { text: text.into(), was_on_disk: file.exists() });
        for project in self.projects.values_mut().filter(|it| holds(&it.workspace, file)) {
            project.workspace.set_texts([(file.into(), Some(text.into()))]);
        }
        self.follow_needs();
    }

    pub fn closed(&mut self, file: &Path) {
        self.documents.remove(file);
        for root in Vec::from_iter(self.projects.keys().cloned()) {
            self.disk_changed(&root, &[file.into()]);
        }
    }

    /// The client's text stands for an open file, unless that file has gone from disk, as when its folder is renamed.
    pub fn disk_changed(&mut self, root: &Path, paths: &[PathBuf]) {
        let Some(Project { workspace, .. }) = self.projects.get_mut(root) else { return };
        let mut files = match workspace.read_disk(paths) {
            Ok(files) if files.is_empty() && !workspace.may_hold_sprites(paths) => return,
            Ok(files) => files,
            Err(error) => return self.troubles.push(error.to_string()),
        };
        let mut returned = Vec::new();
        files.retain(|(path, on_disk)| {
            let Some(document) = self.documents.get_mut(path) else { return true };
            document.was_on_disk |= on_disk.is_some();
            if on_disk.is_some() && workspace.source(path).is_none() {
                returned.push((path.clone(), Some(document.text.clone())));
            }
            on_disk.is_none() && document.was_on_disk
        });
        workspace.accept(files);
        if !returned.is_empty() {
            workspace.set_texts(returned);
        }
        self.follow_needs();
    }
}
