//! Keeps a copy of unsaved edits outside the project, to offer back after a crash.

use std::path::{Path, PathBuf};

use halfgrid_compiler::disk;
use serde::{Deserialize, Serialize};

use crate::document::{Document, Texts};

#[derive(Serialize, Deserialize)]
pub struct Unsaved {
    /// The text on disk when the edits were made, and the text with them.
    saved: Texts,
    pub edited: Texts,
}

pub struct Recovery {
    file: PathBuf,
    /// The revision and number of unsaved files that the copy is of.
    kept: (u64, usize),
    /// What an earlier run left, until the designer has decided on it.
    pub offer: Option<Unsaved>,
}

impl Recovery {
    pub fn new(storage: &Path, document: &Document) -> Self {
        let name = blake3::hash(document.workspace.root().as_os_str().as_encoded_bytes()).to_hex();
        let file = storage.join("recovery").join(format!("{}.json", &name[..16]));
        let offer = std::fs::read(&file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Self { file, kept: (document.revision, 0), offer }
    }

    pub fn is_behind(&self, document: &Document) -> bool {
        self.offer.is_none() && self.kept != (document.revision, document.saved.len())
    }

    pub fn keep(&mut self, document: &mut Document) {
        self.kept = (document.revision, document.saved.len());
        if document.saved.is_empty() {
            return self.discard();
        }
        let edited = document.saved.keys().map(|path| (path.clone(), document.text(path))).collect();
        let bytes = serde_json::to_vec(&Unsaved { saved: document.saved.clone(), edited });
        if let Err(error) = bytes.map_err(Into::into).and_then(|bytes| disk::write(&self.file, &bytes)) {
            document.notice = format!("Unsaved work can't be backed up: {error}");
        }
    }

    pub fn discard(&mut self) {
        self.offer = None;
        let _absent = std::fs::remove_file(&self.file);
    }

    /// A file that has changed on disk since the crash becomes a conflict.
    pub fn restore(&mut self, document: &mut Document) {
        let Some(Unsaved { saved, edited }) = self.offer.take() else { return };
        let paths: Vec<_> = edited.keys().cloned().collect();
        document.apply("Restore unsaved work", None, edited);
        document.saved.extend(saved);
        document.disk_changed(&paths);
    }
}
