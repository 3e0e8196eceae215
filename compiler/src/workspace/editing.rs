//! Changing a workspace, and finding one's way in it.

use std::ops::Range;
use std::path::Path;

use super::entry::Workspace;
use crate::diagnostic::key::Key;
use crate::diagnostic::problem::Diagnostic;
use crate::edit::assist::words::Completions;
use crate::edit::change::Change;
use crate::edit::error::ChangeError;
use crate::edit::store::{Reach, store};
use crate::edit::usages::Usage;

impl Workspace {
    pub fn change(&self) -> Change<'_> {
        Change::new(&self.checked)
    }

    /// Writes files as they stand here, and removes those that are no longer here. No file is replaced unless all can be.
    ///
    /// What someone else has written to one since it was read is merged in. If both changed one value, nothing is written.
    pub fn save<'p>(&self, paths: impl IntoIterator<Item = &'p Path>) -> Result<(), ChangeError> {
        let with_text = |path: &Path| (path.into(), self.source(path).map(|source| source.text().into()));
        store(&self.checked, &Vec::from_iter(paths.into_iter().map(with_text)), Reach::Files)
    }

    /// The project's own problems whose fixes are safe to apply unseen, for [`Change::fix`].
    pub fn sure_fixes(&self) -> Vec<Diagnostic> {
        self.checked.sure_fixes()
    }

    /// Every place that refers to a definition, in scripts too.
    pub fn usages(&self, key: &Key) -> Vec<Usage> {
        self.checked.usages(key)
    }

    /// The definition whose id is written at a byte of a file, with the span of that id.
    pub fn definition_at(&self, path: &Path, offset: usize) -> Option<(Key, Range<usize>)> {
        self.checked.definition_at(path, offset)
    }

    /// Completes a script line or console command, of which `typed` is the part before the cursor.
    pub fn complete_line(&self, typed: &str) -> Completions {
        self.checked.complete_line(typed)
    }

    /// Completes at a byte of a file, even while the file does not parse.
    pub fn complete(&self, path: &Path, offset: usize) -> Option<Completions> {
        self.checked.complete(path, offset)
    }

    /// Plain text about the id, command or key at a byte of a file.
    pub fn hover(&self, path: &Path, offset: usize) -> Option<String> {
        self.checked.hover(path, offset)
    }
}
