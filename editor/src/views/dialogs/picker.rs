//! Picks a folder or a file with no help from the desktop, which on Linux may have no picker at all.

use std::io;
use std::path::{Path, PathBuf};

use eframe::egui::{Align, Layout, RichText, ScrollArea, Ui};
use halfgrid_words::say;

use super::sheet::{Sheet, send};
use crate::kit::context::Shell;
use crate::kit::{blocks, entry, modal};
use crate::model::Command;
use crate::model::commands::command::Effect;
use crate::model::commands::dialog::{Purpose, Wants};
use crate::model::host::{Listed, ListedKind};

const LIST_HEIGHT: f32 = 240.0;

#[derive(Default)]
pub struct Picker {
    /// A folder, and what is in it.
    listing: Option<(PathBuf, io::Result<Vec<Listed>>)>,
}

/// A path as a shell or a file manager gives it: perhaps in quotes, or starting with `~`.
fn path_of(shell: Shell, typed: &str) -> PathBuf {
    let typed = Path::new(typed.trim().trim_matches(['"', '\'']));
    shell.model.host().home_folder().join(typed.strip_prefix("~").unwrap_or(typed))
}

/// Gives the entry that was clicked.
fn entries(ui: &mut Ui, folder: &Path, listed: &[Listed], purpose: &Purpose) -> Option<PathBuf> {
    let mut clicked =
        folder.parent().filter(|_| ui.selectable_label(false, say!("up-one-folder")).clicked()).map(Into::into);
    for Listed { kind, path } in listed {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let text = match kind {
            ListedKind::Project => RichText::new(format!("{name}   ({})", say!("project"))).strong(),
            ListedKind::Folder => RichText::new(format!("{name}/")),
            ListedKind::File if !purpose.takes(path) => continue,
            ListedKind::File => RichText::new(name),
        };
        if ui.selectable_label(false, text).clicked() {
            clicked = Some(path.clone());
        }
    }
    clicked
}

impl Picker {
    /// Lists the typed folder, or else the nearest one above it that exists.
    fn list(&mut self, shell: Shell, typed: &Path) -> &(PathBuf, io::Result<Vec<Listed>>) {
        let is_absent =
            |error: &io::Error| matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory);
        self.listing.get_or_insert_with(|| {
            let mut listings = typed.ancestors().map(|folder| (folder.into(), shell.model.host().list(folder)));
            let nearest = listings.find(|(_, listed)| !listed.as_ref().is_err_and(is_absent));
            nearest.unwrap_or_else(|| (typed.into(), Err(io::ErrorKind::NotFound.into())))
        })
    }

    pub fn show(&mut self, ui: &Ui, shell: Shell, sheet: &mut Sheet, purpose: &Purpose, error: Option<&str>) {
        let verb = match (purpose, purpose.wants()) {
            (Purpose::NewProject | Purpose::NewMod(_), _) => say!("create"),
            (_, Wants::NewFile(_)) => say!("write"),
            _ => say!("open"),
        };
        let reply = modal::confirm(ui, purpose.title(), verb, error, |ui| {
            let label = match (purpose, purpose.wants()) {
                (Purpose::NewProject | Purpose::NewMod(_), _) => say!("folder-one-that-does-not"),
                (Purpose::BaseOfNewMod | Purpose::Base, _) => say!("games-folder-pack-or-zip"),
                (_, Wants::Folder) => say!("folder"),
                (_, Wants::File(_)) => say!("file"),
                (_, Wants::NewFile(_)) => say!("file-one-that-is-there"),
            };
            let line = sheet.line(ui, label);
            let typed = &mut sheet.text;
            self.listing.take_if(|_| line.changed());
            let (folder, listed) = self.list(shell, &path_of(shell, typed));
            let scrolled = ScrollArea::vertical().id_salt(folder).auto_shrink(false).max_height(LIST_HEIGHT);
            let clicked = scrolled.min_scrolled_height(LIST_HEIGHT).show(ui, |ui| match listed {
                Ok(listed) => {
                    ui.with_layout(Layout::top_down_justified(Align::Min), |ui| entries(ui, folder, listed, purpose))
                        .inner
                }
                Err(error) => {
                    blocks::problem(ui, true, say!("folder-cant-be-listed-error", folder = folder.display(), error));
                    None
                }
            });
            if let Some(mut path) = clicked.inner {
                // A file that is yet to be written keeps its name in another folder.
                if matches!(purpose.wants(), Wants::NewFile(_)) && !purpose.takes(&path) {
                    path.extend(Path::new(typed).file_name());
                }
                *typed = path.display().to_string();
                let end = typed.chars().count();
                entry::select(ui, line.id, end, end);
                self.listing = None;
                ui.ctx().request_repaint();
            }
            if ui.button(say!("use-systems-picker")).clicked() {
                shell.send(Effect::SystemPicker(purpose.clone()));
            }
        });
        send(shell, reply, || Command::Picked(purpose.clone(), vec![path_of(shell, &sheet.text)]));
    }
}
