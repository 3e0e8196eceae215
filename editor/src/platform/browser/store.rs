//! The tab's files. They are in memory, and the page is asked to keep each change to those that must last.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use halfgrid_compiler::storage::{Child, Files, Kind, Lock, Memory, NewFile, NotWritten, Opened};

use super::messages::{File, Post, Request};

pub const PROJECTS: &str = "/projects";
/// Packs that were brought as bases.
pub const GAMES: &str = "/games";
/// The editor's own files.
pub const EDITOR: &str = "/editor";
/// The last images, sheets and replays that were brought. They are not kept.
pub const BROUGHT: &str = "/brought";
/// The page fetches it at each visit.
pub const SITES_GAME: &str = "/site/game.hgpack";

/// When a project was as it is elsewhere too.
#[derive(Clone, Copy)]
pub enum Moment {
    Arrival,
    Download,
}

impl Moment {
    pub const ALL: [Self; 2] = [Self::Arrival, Self::Download];

    /// Where the project's digest of that moment is kept.
    pub fn receipt(self, folder: &Path) -> PathBuf {
        let name = if let Self::Arrival = self { "arrived" } else { "downloaded" };
        Path::new(EDITOR).join(name).join(folder.file_name().unwrap_or_default())
    }
}

#[derive(Debug)]
pub struct Store {
    memory: Memory,
    /// Rises with each change to a project or a game.
    edition: AtomicU64,
    /// `None` for a playtester, whose tab leaves nothing behind.
    post: Option<Post>,
}

impl Store {
    pub fn new(files: &[File], post: Option<Post>) -> Self {
        let memory = Memory::default();
        files.iter().for_each(|(path, bytes)| memory.insert(path, bytes));
        Self { memory, edition: AtomicU64::default(), post }
    }

    pub fn edition(&self) -> u64 {
        self.edition.load(Ordering::Relaxed)
    }

    pub fn all_below(&self, path: &Path) -> Vec<File> {
        self.memory.all_below(path)
    }

    /// Makes `files` all that is at or below `path`.
    pub fn set(&self, path: &Path, files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) -> io::Result<()> {
        let old = self.all_below(path).into_iter().map(|(path, _)| (path, None));
        let changes = old.chain(files.into_iter().map(|(path, bytes)| (path, Some(bytes))));
        let changes = Vec::from_iter(changes.map(|(path, bytes)| NewFile { path, bytes, replaces: None }));
        self.replace(path, &changes).map_err(|failed| failed.error)
    }

    /// Tells the files in a folder from any others.
    pub fn digest(&self, folder: &Path) -> Vec<u8> {
        let mut hasher = blake3::Hasher::new();
        for (path, bytes) in self.all_below(folder) {
            hasher.update(path.strip_prefix(folder).unwrap_or(&path).as_os_str().as_encoded_bytes());
            hasher.update(blake3::hash(&bytes).as_bytes());
        }
        hasher.finalize().as_bytes().into()
    }

    /// Notes a project as it stands now.
    pub fn note(&self, moment: Moment, folder: &Path) -> io::Result<()> {
        self.edition.fetch_add(1, Ordering::Relaxed);
        self.set(&moment.receipt(folder), [(moment.receipt(folder), self.digest(folder))])
    }

    pub fn is_unchanged_since(&self, moment: Moment, folder: &Path) -> bool {
        self.read(&moment.receipt(folder), 64).is_ok_and(|it| it == self.digest(folder))
    }

    /// A folder for a project: `name`, or else `name-2` and so on, until one is empty or `may_go`.
    pub fn room_for(&self, name: &str, may_go: impl Fn(&Path) -> bool) -> PathBuf {
        let names = std::iter::once(name.into()).chain((2..).map(|number| format!("{name}-{number}")));
        let mut folders = names.map(|name| Path::new(PROJECTS).join(name));
        folders.find(|folder| self.kind(folder).is_err() || may_go(folder)).unwrap_or_default()
    }
}

impl Files for Store {
    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.memory.real_path(path)
    }

    fn kind(&self, path: &Path) -> io::Result<Kind> {
        self.memory.kind(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Child>> {
        self.memory.list(folder)
    }

    fn open(&self, path: &Path) -> io::Result<Opened> {
        self.memory.open(path)
    }

    fn lock(&self, folder: &Path) -> io::Result<Lock> {
        self.memory.lock(folder)
    }

    fn replace(&self, folder: &Path, files: &[NewFile]) -> Result<(), NotWritten> {
        self.memory.replace(folder, files)?;
        if folder.starts_with(PROJECTS) || folder.starts_with(GAMES) {
            self.edition.fetch_add(1, Ordering::Relaxed);
        }
        if let Some(post) = self.post.as_ref().filter(|_| !folder.starts_with(BROUGHT) && !files.is_empty()) {
            let removed = files.iter().filter(|it| it.bytes.is_none()).map(|it| it.path.clone()).collect();
            let written = files.iter().filter_map(|it| Some((it.path.clone(), it.bytes.as_deref()?.into())));
            post.send(Request::Keep { removed }, written.collect());
        }
        Ok(())
    }
}
