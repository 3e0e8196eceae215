//! The system's own picker.

use std::path::{Path, PathBuf};

use crate::model::commands::dialog::{Purpose, Wants};

/// Nothing if it was cancelled. On Linux, also nothing if the desktop has no picker: the two can't be told apart.
pub fn pick(purpose: &Purpose, suggestion: &Path) -> Vec<PathBuf> {
    let dialog = rfd::FileDialog::new().set_title(purpose.title());
    match purpose.wants() {
        Wants::Folder => Vec::from_iter(dialog.set_directory(suggestion).pick_folder()),
        Wants::File(extensions) => dialog
            .set_directory(suggestion)
            .add_filter(extensions.join(", "), extensions)
            .pick_files()
            .unwrap_or_default(),
        Wants::NewFile(extension) => {
            let dialog =
                dialog.set_directory(suggestion.parent().unwrap_or(suggestion)).add_filter(extension, &[extension]);
            Vec::from_iter(
                dialog.set_file_name(suggestion.file_name().unwrap_or_default().to_string_lossy()).save_file(),
            )
        }
    }
}
