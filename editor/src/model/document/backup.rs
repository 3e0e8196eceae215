//! What outlives the editor, for each project: its unsaved work, and where the designer was.

use std::path::Path;

use halfgrid_compiler::storage::Lock;
use halfgrid_words::say;
use serde::{Deserialize, Serialize};

use super::Document;
use super::place::Place;
use super::proposal::Texts;
use crate::model::host::Host;
use crate::model::notices::{Notices, Topic, Trouble};

#[derive(Serialize, Deserialize)]
pub struct Unsaved {
    /// The text on disk when the edits were made, and the text with them.
    pub saved: Texts,
    pub edited: Texts,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub place: Place,
    pub language: String,
}

/// Tells one state of a document from another.
#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    revision: u64,
    unsaved_files: usize,
}

impl Stamp {
    fn of(document: &Document) -> Self {
        Self { revision: document.revision(), unsaved_files: document.unsaved_count() }
    }
}

pub struct Backup {
    backup_name: String,
    /// Keeps other windows from that backup.
    _claim: Option<Lock>,
    bookmark_name: String,
    backed_up: Stamp,
    /// The one that is stored.
    pub bookmark: Option<Bookmark>,
    /// What an earlier run left, until the designer has decided on it.
    pub offer: Option<Unsaved>,
}

fn name_for(root: &Path, folder: &str) -> String {
    let hash = blake3::hash(root.as_os_str().as_encoded_bytes()).to_hex();
    format!("{folder}/{}.json", &hash[..16])
}

/// For a project that is gone, so that the next one in its folder starts afresh.
pub fn forget(host: &dyn Host, root: &Path) -> std::io::Result<()> {
    ["recovery", "places"].into_iter().try_for_each(|folder| host.store(&name_for(root, folder), None))
}

/// A backup that no other window has. One that an earlier run left comes first.
fn claim(host: &dyn Host, root: &Path) -> std::io::Result<(String, Lock)> {
    const MOST_WINDOWS: usize = 8;
    let first = name_for(root, "recovery");
    let mut free = None;
    for name in (1..=MOST_WINDOWS)
        .map(|it| if it == 1 { first.clone() } else { first.replace(".json", &format!("-{it}.json")) })
    {
        match host.claim(&name)? {
            Some(lock) if !matches!(host.load(&name), Ok(None)) => return Ok((name, lock)),
            lock => free = free.or(lock.map(|lock| (name, lock))),
        }
    }
    free.ok_or_else(|| std::io::Error::other(say!("too-many-windows")))
}

impl Backup {
    pub fn load(host: &dyn Host, document: &Document, notices: &mut Notices) -> Self {
        let root = document.workspace().root();
        let claimed = claim(host, root).inspect_err(|error| {
            notices.report(Trouble::Failed(Topic::Backup, say!("unsaved-work-cant-be-backed", error)));
        });
        let (backup_name, _claim) =
            claimed.map_or((name_for(root, "recovery"), None), |(name, lock)| (name, Some(lock)));
        let bookmark_name = name_for(root, "places");
        let offer = host.load_json(&backup_name).unwrap_or_else(|error| {
            let text = say!("backup-of-earlier-unsaved-work", error);
            notices.report(Trouble::Failed(Topic::Backup, text));
            None
        });
        let bookmark = host.load_json(&bookmark_name).unwrap_or_else(|error| {
            notices.report(Trouble::Refused(say!("where-you-were-last-time", error)));
            None
        });
        Self { backup_name, _claim, bookmark_name, backed_up: Stamp::of(document), bookmark, offer }
    }

    fn needs_backup(&self, document: &Document) -> bool {
        let now = Stamp::of(document);
        self.offer.is_none() && now != self.backed_up && now.unsaved_files + self.backed_up.unsaved_files > 0
    }

    pub fn is_behind(&self, document: &Document, bookmark: &Bookmark) -> bool {
        self.needs_backup(document) || self.bookmark.as_ref() != Some(bookmark)
    }

    pub fn keep(&mut self, host: &dyn Host, document: &Document, bookmark: Bookmark, notices: &mut Notices) {
        if self.needs_backup(document) {
            self.backed_up = Stamp::of(document);
            let edited =
                Texts::from_iter(document.unsaved().into_iter().map(|path| (path.clone(), document.text(&path))));
            if edited.is_empty() {
                self.discard(host, notices);
            } else {
                match host.store_json(&self.backup_name, &Unsaved { saved: document.saved_texts(), edited }) {
                    Ok(()) => notices.clear(Topic::Backup),
                    Err(error) => {
                        let text = say!("unsaved-work-cant-be-backed", error);
                        notices.report(Trouble::Failed(Topic::Backup, text));
                    }
                }
            }
        }
        if self.bookmark.as_ref() != Some(&bookmark) {
            if let Err(error) = host.store_json(&self.bookmark_name, &bookmark) {
                notices.report(Trouble::Failed(Topic::Storage, say!("where-you-are-cant", error)));
            }
            self.bookmark = Some(bookmark);
        }
    }

    /// Takes the offer. Its backup stays until a newer one replaces it.
    pub fn accept(&mut self) -> Option<Unsaved> {
        self.offer.take().inspect(|offer| self.backed_up.unsaved_files = offer.edited.len())
    }

    pub fn discard(&mut self, host: &dyn Host, notices: &mut Notices) {
        self.offer = None;
        if let Err(error) = host.store(&self.backup_name, None) {
            let text = say!("old-backup-cant-be-removed", error);
            notices.report(Trouble::Failed(Topic::Backup, text));
        }
    }
}
