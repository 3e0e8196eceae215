//! What the model needs from the machine that it runs on.

use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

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
    /// Runs work away from the window, and wakes the window when it is done.
    fn spawn(&self, work: Box<dyn FnOnce() + Send>);

    /// Reads one of the editor's own files. `None` if there is none.
    fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces one of the editor's own files, or with `None` removes it.
    fn store(&self, name: &str, bytes: Option<&[u8]>) -> io::Result<()>;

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

    pub fn store_json(&self, name: &str, value: &impl Serialize) -> io::Result<()> {
        self.store(name, Some(&serde_json::to_vec(value)?))
    }
}
