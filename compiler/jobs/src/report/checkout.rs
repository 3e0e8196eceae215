//! The paths by which CI services know files.

use std::path::{Path, PathBuf};

/// Where a command runs.
pub struct Checkout {
    here: PathBuf,
    /// The top of the git repository that `here` is in.
    repository: Option<PathBuf>,
}

impl Checkout {
    /// `here` is a real path.
    pub fn new(here: PathBuf) -> Self {
        Self { repository: here.ancestors().find(|folder| folder.join(".git").exists()).map(Into::into), here }
    }

    /// A file's path from where the command runs. If it lies outside that, its path from the top of the repository.
    pub fn path_of(&self, file: &Path) -> String {
        let from = self
            .repository
            .as_ref()
            .filter(|top| !file.starts_with(&self.here) && file.starts_with(top))
            .unwrap_or(&self.here);
        let path = pathdiff::diff_paths(file, from).unwrap_or_else(|| file.into());
        Vec::from_iter(path.iter().map(|part| part.to_string_lossy())).join("/")
    }
}
