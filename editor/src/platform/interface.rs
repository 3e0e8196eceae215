//! What the window needs from a platform, beyond what the model does.

use std::io;
use std::path::{Path, PathBuf};

use eframe::egui::{Context, ViewportCommand};
use halfgrid_compiler::Workspace;

use crate::model::commands::dialog::Purpose;
use crate::model::host::Host;

pub trait Platform: Host {
    /// Names the window that finished work and changed files wake.
    fn attach(&self, window: &Context);

    /// Watches the files of this workspace, and no longer those of the last.
    fn watch(&self, workspace: Option<&Workspace>, window: &Context) -> io::Result<()>;

    /// The paths that others have changed since the last call.
    fn take_changes(&self) -> Vec<PathBuf>;

    /// `None` if it was cancelled, or if the answer comes later.
    fn pick(&self, purpose: &Purpose, suggestion: &Path) -> Option<Vec<PathBuf>>;

    fn set_title(&self, window: &Context, title: String) {
        window.send_viewport_cmd(ViewportCommand::Title(title));
    }

    fn copy(&self, window: &Context, text: String) {
        window.copy_text(text);
    }

    /// The clipboard arrives later, as a paste.
    fn ask_for_clipboard(&self, window: &Context) {
        window.send_viewport_cmd(ViewportCommand::RequestPaste);
    }
}
