//! What the editor and its page say to each other. `editor/web/page/messages.ts` has the page's side.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

/// A path with the file's bytes.
pub type File = (PathBuf, Arc<[u8]>);

/// What the page starts the editor with, beside the stored files and the site's pack.
#[derive(Debug, Default, Deserialize)]
pub struct Setup {
    /// The user's, the most wanted first.
    pub languages: Vec<String>,
    /// How many workers may run at once.
    pub workers: usize,
    /// The `play` and the `seed` of the page's address.
    pub play: Option<String>,
    pub seed: Option<String>,
    /// The replay that the address holds, as JSON.
    pub replay: Option<String>,
    pub random: u32,
}

/// What the editor asks of the page. Some come with files.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Request {
    /// Store the files and remove these, all or none.
    Keep {
        removed: Vec<PathBuf>,
    },
    Download,
    /// With no extensions, a folder.
    Pick {
        extensions: &'static [&'static str],
    },
    LoadFont,
    Title {
        text: String,
    },
    Copy {
        text: String,
    },
    Paste,
    /// Give the letter to this worker, and start the worker if it is not running.
    Send {
        worker: usize,
        letter: String,
    },
    Stop {
        worker: usize,
    },
}

/// What the page tells the editor. Some come with files.
#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Report {
    Dropped,
    Picked,
    NotRead {
        why: String,
    },
    TooMuch,
    Pasted {
        text: String,
    },
    NotCopied,
    NotPasted,
    Kept,
    NotKept {
        why: String,
    },
    Font {
        is_bold: bool,
    },
    NoFont {
        why: String,
    },
    News {
        worker: usize,
        news: String,
    },
    WorkerStopped {
        worker: usize,
        why: String,
    },
    /// The tab may be closed without another frame.
    Leaving,
}

/// A request, with the files that go with it.
pub type Parcel = (Request, Vec<File>);

/// The requests that the page has yet to take.
#[derive(Clone, Debug, Default)]
pub struct Post(Arc<Mutex<Vec<Parcel>>>);

impl Post {
    pub fn send(&self, request: Request, files: Vec<File>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push((request, files));
    }

    pub fn take(&self) -> Vec<Parcel> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
