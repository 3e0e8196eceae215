//! Remembers what is stored, for each file whose text in the workspace may be another.
//! A write compares that with what it finds, and so knows whether someone else has been there.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::parse::source::Source;

/// `None` if there is no such file.
pub type Stored = Option<Arc<Source>>;

/// A workspace is saved through a shared reference, so this has a lock. A clone has entries of its own.
#[derive(Default)]
pub struct Ledger(Mutex<Arc<BTreeMap<PathBuf, Stored>>>);

impl Clone for Ledger {
    fn clone(&self) -> Self {
        Self(Mutex::new(self.entries().clone()))
    }
}

impl Ledger {
    fn entries(&self) -> MutexGuard<'_, Arc<BTreeMap<PathBuf, Stored>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, path: &Path) -> Option<Stored> {
        self.entries().get(path).cloned()
    }

    pub fn note(&self, path: &Path, stored: Stored) {
        Arc::make_mut(&mut self.entries()).insert(path.into(), stored);
    }

    /// Notes a file unless it is noted already.
    pub fn note_first(&self, path: &Path, stored: Stored) {
        if self.get(path).is_none() {
            self.note(path, stored);
        }
    }

    pub fn forget(&self, path: &Path) {
        if self.get(path).is_some() {
            Arc::make_mut(&mut self.entries()).remove(path);
        }
    }
}
