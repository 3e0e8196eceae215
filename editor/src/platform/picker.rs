//! The system's own picker.

use std::path::PathBuf;

use crate::model::dialog::Purpose;

/// Nothing if it was cancelled. On Linux, also nothing if the desktop has no picker: the two can't be told apart.
pub fn pick(purpose: Purpose) -> Vec<PathBuf> {
    let dialog = rfd::FileDialog::new().set_title(purpose.title());
    if purpose.wants_folder() { Vec::from_iter(dialog.pick_folder()) } else { dialog.pick_files().unwrap_or_default() }
}
