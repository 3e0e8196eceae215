//! Tells which of a workspace's files have changed on disk.

use std::io;
use std::path::PathBuf;

use super::entry::Workspace;
use crate::files::watch::Watch;

/// Watches until it is dropped. It goes on when a project's folder is replaced by another.
pub struct Watcher {
    _watch: Watch,
}

impl Watcher {
    /// Calls `changed`, on another thread, with the paths of each burst of changes.
    pub fn new(workspace: &Workspace, changed: impl FnMut(Vec<PathBuf>) + Send + 'static) -> io::Result<Self> {
        Ok(Self { _watch: Watch::new(workspace.watched().map(Into::into).collect(), changed)? })
    }
}
