//! Tells which files below some folders have changed on disk.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use same_file::Handle;

/// How long the disk must be quiet before a burst of changes is passed on.
const QUIET: Duration = Duration::from_millis(40);
const LONGEST_BURST: usize = 10_000;
/// How often to look whether a watched folder is still the same one. No system tells when a folder above it is replaced.
const PATROL: Duration = Duration::from_millis(250);

enum News {
    Changed(Vec<PathBuf>),
    Stop,
}

/// A project's folder, or a file that is read alone.
struct Root {
    path: PathBuf,
    is_folder: bool,
    /// `None` while the folder is gone.
    watched: Option<(Handle, RecommendedWatcher)>,
}

impl Root {
    /// Folders are watched, never files, since editors save by renaming.
    fn folder(&self) -> &Path {
        self.path.parent().filter(|_| !self.is_folder).unwrap_or(&self.path)
    }

    fn watch(&mut self, news: &Sender<News>) -> io::Result<()> {
        self.watched = None;
        let folder = Handle::from_path(self.folder())?;
        let (root, news) = (self.path.clone(), news.clone());
        let forward = move |event: notify::Result<notify::Event>| {
            let paths: Vec<_> = match event {
                Ok(event) if !event.need_rescan() => event.paths.into_iter().filter(|it| is_shown(&root, it)).collect(),
                // Events were lost, so anything may have changed.
                _ => vec![root.clone()],
            };
            if !paths.is_empty() {
                let _unless_stopped = news.send(News::Changed(paths));
            }
        };
        // By default notify reports our own reads, and follows links, of which one in a mod could lead over the whole disk.
        let config = Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
        let mut watcher = RecommendedWatcher::new(forward, config).map_err(io::Error::other)?;
        let mode = if self.is_folder { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
        watcher.watch(self.folder(), mode).map_err(io::Error::other)?;
        self.watched = Some((folder, watcher));
        Ok(())
    }

    /// Watches the folder that is at its path now, and says whether that is another than before.
    fn follow(&mut self, news: &Sender<News>) -> bool {
        let before = self.watched.as_ref().map(|(folder, _)| folder);
        if before == Handle::from_path(self.folder()).ok().as_ref() {
            return false;
        }
        let was_watched = before.is_some();
        // If this fails, the next patrol tries again.
        self.watch(news).is_ok() || was_watched
    }
}

fn is_shown(root: &Path, path: &Path) -> bool {
    path.strip_prefix(root).is_ok_and(|inside| !inside.iter().any(|part| part.as_encoded_bytes().starts_with(b".")))
}

/// The paths of the next burst, which is empty if none comes before the next patrol. `None` when it is time to stop.
fn next_burst(news: &Receiver<News>) -> Option<Vec<PathBuf>> {
    let mut burst = Vec::new();
    while burst.len() < LONGEST_BURST {
        match news.recv_timeout(if burst.is_empty() { PATROL } else { QUIET }) {
            Ok(News::Changed(paths)) => burst.extend(paths),
            Err(RecvTimeoutError::Timeout) => break,
            Ok(News::Stop) | Err(RecvTimeoutError::Disconnected) => return None,
        }
    }
    Some(burst)
}

/// Watches until it is dropped.
pub struct Watch(Sender<News>);

impl Watch {
    pub fn new(paths: Vec<PathBuf>, mut changed: impl FnMut(Vec<PathBuf>) + Send + 'static) -> io::Result<Self> {
        let (sender, news) = mpsc::channel();
        let mut roots =
            Vec::from_iter(paths.into_iter().map(|path| Root { is_folder: path.is_dir(), path, watched: None }));
        roots.iter_mut().try_for_each(|root| root.watch(&sender))?;
        let watch = Self(sender.clone());
        std::thread::spawn(move || {
            while let Some(mut paths) = next_burst(&news) {
                paths.extend(roots.iter_mut().filter_map(|root| root.follow(&sender).then(|| root.path.clone())));
                paths.sort();
                paths.dedup();
                if !paths.is_empty() {
                    changed(paths);
                }
            }
        });
        Ok(watch)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _unless_stopped = self.0.send(News::Stop);
    }
}
