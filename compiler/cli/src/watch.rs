//! `--watch`.

use std::path::PathBuf;
use std::sync::mpsc;

use halfgrid_compiler::{Watcher, Workspace};

use crate::failure::{Done, Failure};
use crate::output;

/// Does `work` now, and again whenever a file changes, until the program is stopped.
pub fn watch(mut workspace: Workspace, mut work: impl FnMut(&Workspace) -> Done) -> Done {
    let (sender, changes) = mpsc::channel();
    let _watcher = Watcher::new(&workspace, move |paths| _ = sender.send(paths))
        .map_err(Failure::io("watch", workspace.root()))?;
    let mut paths: Vec<PathBuf> = workspace.watched().map(Into::into).collect();
    let mut first = true;
    loop {
        match workspace.read_disk(&paths) {
            Ok(files) if files.is_empty() && !workspace.may_hold_sprites(&paths) && !first => {}
            Ok(files) => {
                workspace.accept(files);
                work(&workspace).unwrap_or_else(|failure| output::report(&failure));
                output::note("Watching for changes. Ctrl+C stops.");
            }
            Err(error) => output::report(&error.into()),
        }
        paths = changes.recv().map_err(Failure::call)?;
        first = false;
    }
}
