//! What the model needs from the machine that it runs on.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use halfgrid_compiler::Workspace;
use halfgrid_compiler::storage::{Files, Lock, NewFile};
use halfgrid_jobs::JobError;
use halfgrid_sample::Template;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What comes back from work in the background.
#[derive(Serialize, Deserialize)]
pub enum News<T> {
    /// The share of it that is done.
    Progress(f32),
    /// A rough answer, with a better one to come.
    SoFar(T),
    Done(T),
    Failed(String),
}

/// A task that has been sent. A host either runs it, or has it done elsewhere and hands the news back.
pub trait Job: Send {
    fn is_wanted(&self) -> bool;

    /// Does the work on this thread.
    fn run(self: Box<Self>);

    fn workspace(&self) -> &Workspace;

    /// Its kind, and what it asks.
    fn task(&self) -> (&'static str, Value);

    fn receive(&self, news: &News<Value>);
}

/// A file or folder, as a picker lists it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Listed {
    pub kind: ListedKind,
    pub path: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ListedKind {
    Project,
    Folder,
    File,
}

pub trait Host: Send + Sync {
    /// Has work done away from the window, and wakes the window when it is done.
    fn send(&self, job: Box<dyn Job>);

    /// Where projects are, and the files that are picked or dropped.
    fn files(&self) -> Arc<dyn Files>;

    /// Whether projects are kept where only the editor reaches them, so that work gets out only as a download.
    fn holds_projects(&self) -> bool;

    /// The games that it holds for mods to build on, the likeliest first.
    fn games(&self) -> Vec<PathBuf> {
        Vec::new()
    }
    /// Every file of a project that it holds, whether that is content or not.
    fn held_files(&self, _folder: &Path) -> Vec<(PathBuf, Arc<[u8]>)> {
        Vec::new()
    }
    /// Whether it holds work of a project that is nowhere else.
    fn has_only_copy(&self, _project: &Path) -> bool {
        false
    }
    fn note_download(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    fn has_git(&self, _folder: &Path) -> bool {
        false
    }

    /// The texts that git's last commit has in a folder.
    fn committed(&self, _folder: &Path, _is_wanted: &dyn Fn(&Path) -> bool) -> io::Result<Vec<(PathBuf, String)>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Makes a project. It replaces no file.
    fn found(&self, template: Template, folder: &Path) -> io::Result<()>;

    /// Removes a project that it holds, and gives its folder.
    fn remove(&self, _project: &Path) -> io::Result<PathBuf> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Hands over a file whose place the designer picked. Gives what to call it.
    fn deliver(&self, workspace: &Workspace, file: &Path, bytes: &[u8]) -> Result<PathBuf, JobError>;

    /// Hands over a file that belongs beside a project's sources. Gives what to call it.
    fn deliver_inside(&self, workspace: &Workspace, name: &Path, bytes: &[u8]) -> io::Result<PathBuf>;

    /// Reads one of the editor's own files. `None` if there is none.
    fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces one of the editor's own files, or with `None` removes it.
    fn store(&self, name: &str, bytes: Option<&[u8]>) -> io::Result<()>;

    /// Keeps one of the editor's own files for this window, until the lock is dropped. `None` if another window has it.
    fn claim(&self, name: &str) -> io::Result<Option<Lock>>;
    /// Where this user's copy of the sample lives.
    fn sample_folder(&self) -> PathBuf;

    /// Where a picker starts when no project is open.
    fn home_folder(&self) -> PathBuf;

    /// What a folder holds that is not hidden.
    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>>;

    /// Whether the system is sure to have a picker of its own.
    fn has_picker(&self) -> bool;
}

impl dyn Host + '_ {
    pub fn load_json<T: DeserializeOwned>(&self, name: &str) -> io::Result<Option<T>> {
        Ok(self.load(name)?.map(|bytes| serde_json::from_slice(&bytes)).transpose()?)
    }

    pub fn write_inside(&self, folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
        let new = NewFile { path: folder.join(name), bytes: Some(bytes.into()), replaces: None };
        self.files().replace(folder, &[new]).map_err(|failed| failed.error)
    }

    pub fn has(&self, path: &Path) -> bool {
        self.files().kind(path).is_ok()
    }

    pub fn store_json(&self, name: &str, value: &impl Serialize) -> io::Result<()> {
        self.store(name, Some(&serde_json::to_vec(value)?))
    }
}
