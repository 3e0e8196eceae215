//! Collects the paths that change on disk, and wakes the window for them.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc;

use eframe::egui::Context;
use halfgrid_compiler::{Watcher, Workspace};

pub struct Watch {
    _watcher: Watcher,
    changes: mpsc::Receiver<Vec<PathBuf>>,
}

impl Watch {
    pub fn new(workspace: &Workspace, window: Context) -> io::Result<Self> {
        let (sender, changes) = mpsc::channel();
        let watcher = Watcher::new(workspace, move |paths| {
            if sender.send(paths).is_ok() {
                window.request_repaint();
            }
        })?;
        Ok(Self { _watcher: watcher, changes })
    }

    pub fn take_changes(&self) -> Vec<PathBuf> {
        self.changes.try_iter().flatten().collect()
    }
}
