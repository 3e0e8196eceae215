//! Tells which of a workspace's files have changed on disk.

use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::Workspace;

/// How long the disk must be quiet before a burst of changes is passed on.
const QUIET: Duration = Duration::from_millis(40);

/// Watches until it is dropped.
pub struct Watcher {
    _watcher: RecommendedWatcher,
}

impl Watcher {
    /// Calls `changed`, on another thread, with the paths of each burst of changes.
    pub fn new(workspace: &Workspace, mut changed: impl FnMut(Vec<PathBuf>) + Send + 'static) -> std::io::Result<Self> {
        let (sender, receiver) = mpsc::channel::<Vec<PathBuf>>();
        let roots: Vec<PathBuf> = workspace.watched().map(Into::into).collect();
        let everything = roots.clone();
        let forward = move |event: notify::Result<notify::Event>| match event {
            Ok(event) if !event.need_rescan() => {
                let is_shown = |path: &PathBuf| {
                    everything
                        .iter()
                        .filter_map(|root| path.strip_prefix(root).ok())
                        .any(|inside| !inside.iter().any(|part| part.as_encoded_bytes().starts_with(b".")))
                };
                let paths: Vec<_> = event.paths.into_iter().filter(is_shown).collect();
                if !paths.is_empty() {
                    _ = sender.send(paths);
                }
            }
            // Events were lost, so anything may have changed.
            _ => _ = sender.send(everything.clone()),
        };
        // By default notify reports our own reads, and follows links, of which one in a mod could lead over the whole disk.
        let config = Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
        let mut watcher = RecommendedWatcher::new(forward, config).map_err(std::io::Error::other)?;
        for root in &roots {
            // Folders are watched, never files, since editors save by renaming.
            let (folder, mode) = root
                .parent()
                .filter(|_| !root.is_dir())
                .map_or((root.as_path(), RecursiveMode::Recursive), |parent| (parent, RecursiveMode::NonRecursive));
            watcher.watch(folder, mode).map_err(std::io::Error::other)?;
        }
        std::thread::spawn(move || {
            while let Ok(mut paths) = receiver.recv() {
                paths.extend(std::iter::from_fn(|| receiver.recv_timeout(QUIET).ok()).take(10_000).flatten());
                paths.sort();
                paths.dedup();
                changed(paths);
            }
        });
        Ok(Self { _watcher: watcher })
    }
}
