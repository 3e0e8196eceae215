//! What the editor needs from the machine, on a desktop.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{fs, io};

use eframe::egui::Context;
use halfgrid_compiler::storage::{Disk, Files};
use halfgrid_compiler::{MANIFEST, Workspace, disk};
use halfgrid_jobs::JobError;
use halfgrid_jobs::destination::Guard;
use halfgrid_sample::Template;

use super::watch::Watch;
use super::{background, git, picker};
use crate::model::commands::dialog::Purpose;
use crate::model::host::{Host, Job, Listed, ListedKind};
use crate::platform::interface::Platform;

pub struct Desktop {
    /// The folder of the editor's own files.
    storage: PathBuf,
    window: Arc<OnceLock<Context>>,
    watch: Mutex<Option<Watch>>,
}

impl Desktop {
    pub fn new(storage: PathBuf) -> Self {
        Self { storage, window: Arc::default(), watch: Mutex::default() }
    }

    fn watched(&self) -> MutexGuard<'_, Option<Watch>> {
        self.watch.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Platform for Desktop {
    fn attach(&self, window: &Context) {
        self.window.get_or_init(|| window.clone());
    }

    fn watch(&self, workspace: Option<&Workspace>, window: &Context) -> io::Result<()> {
        self.watched().take();
        *self.watched() = workspace.map(|workspace| Watch::new(workspace, window.clone())).transpose()?;
        Ok(())
    }

    fn take_changes(&self) -> Vec<PathBuf> {
        self.watched().as_ref().map(Watch::take_changes).unwrap_or_default()
    }

    fn pick(&self, purpose: &Purpose, suggestion: &Path) -> Option<Vec<PathBuf>> {
        Some(picker::pick(purpose, suggestion)).filter(|paths| !paths.is_empty() || !self.has_picker())
    }
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

impl Host for Desktop {
    fn send(&self, order: Box<dyn Job>) {
        let window = self.window.clone();
        background::run(Box::new(move || {
            order.run();
            window.get().inspect(|window| window.request_repaint());
        }));
    }

    fn files(&self) -> Arc<dyn Files> {
        Arc::new(Disk)
    }

    fn holds_projects(&self) -> bool {
        false
    }

    fn has_git(&self, folder: &Path) -> bool {
        git::is_in_repository(folder)
    }

    fn committed(&self, folder: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> io::Result<Vec<(PathBuf, String)>> {
        git::committed(folder, is_wanted)
    }

    fn found(&self, template: Template, folder: &Path) -> io::Result<()> {
        template.create(folder)
    }

    fn deliver(&self, workspace: &Workspace, file: &Path, bytes: &[u8]) -> Result<PathBuf, JobError> {
        Guard::default().with_workspace(workspace).write(file, bytes).map(|()| file.into())
    }

    fn deliver_inside(&self, workspace: &Workspace, name: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
        disk::write_inside(workspace.root(), name, bytes).map(|()| workspace.root().join(name))
    }

    fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_absent(fs::read(self.storage.join(name)))
    }

    fn store(&self, name: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        let path = self.storage.join(name);
        match bytes {
            Some(bytes) => disk::write(&path, bytes),
            None => unless_absent(fs::remove_file(path)).map(drop),
        }
    }

    fn claim(&self, name: &str) -> io::Result<Option<halfgrid_compiler::storage::Lock>> {
        let folder = self.storage.join("claims");
        fs::create_dir_all(&folder)?;
        let file = fs::File::create(folder.join(name.replace('/', "-")))?;
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            locked => disk::where_supported(locked.map_err(Into::into)).map(|()| Some(Box::new(file) as _)),
        }
    }

    fn sample_folder(&self) -> PathBuf {
        self.storage.join("sample")
    }

    fn home_folder(&self) -> PathBuf {
        std::env::home_dir().unwrap_or_else(|| self.storage.clone())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>> {
        let mut listed = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let path = entry.path();
            let kind = match path.is_dir() {
                _ if entry.file_name().as_encoded_bytes().starts_with(b".") => continue,
                true if path.join(MANIFEST).is_file() => ListedKind::Project,
                true => ListedKind::Folder,
                false => ListedKind::File,
            };
            listed.push(Listed { kind, path });
        }
        listed.sort();
        Ok(listed)
    }

    fn has_picker(&self) -> bool {
        cfg!(any(windows, target_os = "macos"))
    }
}
