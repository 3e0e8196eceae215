//! Questions about work that could be lost.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;
use halfgrid_words::say;

use super::sheet::send;
use crate::kit::context::{Context, Shell};
use crate::kit::modal::{Question, confirm};
use crate::model::Command;
use crate::model::commands::command::ProjectCommand;
use crate::model::commands::dialog::Exit;
use crate::model::project::Project;
use crate::model::wording::labels;

const MOST_FILES: usize = 8;

#[derive(Clone, Copy)]
enum Fate {
    Keep,
    Discard,
    Undecided,
}

pub fn unsaved(ui: &Ui, shell: Shell, project: &Project, exit: &Exit, error: Option<&str>) {
    let (keep, cancel) = (Some(Fate::Keep), Some(Fate::Undecided));
    let buttons = &[(say!("save"), keep), (say!("discard"), Some(Fate::Discard)), (say!("cancel"), cancel)];
    let question =
        Question { title: say!("save-your-work"), width: 480.0, buttons, on_enter: keep, on_escape: cancel, error };
    let files = project.document.unsaved();
    let answer = question.ask(ui, |ui| {
        ui.label(say!("there-are-unsaved-edits", files = say!("count-file", count = files.len())));
        for path in files.iter().take(MOST_FILES) {
            ui.weak(project.file_name(path));
        }
    });
    match answer {
        Some(Fate::Keep) => shell.send(Command::Answer(Box::new(Command::SaveAndLeave(exit.clone())))),
        Some(Fate::Discard) => shell.send(Command::Answer(Box::new(Command::DiscardAndLeave(exit.clone())))),
        Some(Fate::Undecided) => shell.send(Command::CloseDialog),
        None => {}
    }
}

pub fn backup(ui: &Ui, shell: Shell, files: usize) {
    let keep = Some(Fate::Keep);
    let buttons = &[(say!("restore"), keep), (say!("discard"), Some(Fate::Discard))];
    let title = say!("ask-restore");
    let question = Question { title, width: 480.0, buttons, on_enter: keep, on_escape: None, error: None };
    let about = say!("editor-stopped-with-unsaved-edits", files = say!("count-file", count = files));
    match question.ask(ui, |ui| _ = ui.label(about)) {
        Some(Fate::Keep) => shell.send(ProjectCommand::RestoreBackup),
        Some(Fate::Discard) => shell.send(ProjectCommand::DiscardBackup),
        Some(Fate::Undecided) | None => {}
    }
}

pub fn build_on(ui: &Ui, cx: Context, games: &[PathBuf], error: Option<&str>) {
    let (project, names) = (&*cx.workspace().package().id, labels::file_names(games));
    let about = say!("build-on-about", project, games = names);
    let reply = confirm(ui, say!("ask-build-on"), say!("build-on-it"), error, |ui| _ = ui.label(about));
    send(cx.shell, reply, || Command::BuildOn(games.into()));
}

pub fn remove(ui: &Ui, shell: Shell, project: &Path, error: Option<&str>) {
    let (title, cancel) = (say!("remove-project"), Some(Fate::Undecided));
    let buttons = &[(say!("delete"), Some(Fate::Discard)), (say!("cancel"), cancel)];
    let question = Question { title, width: 480.0, buttons, on_enter: None, on_escape: cancel, error };
    let about = say!("remove-project-about", name = project.file_name().unwrap_or_default().display());
    match question.ask(ui, |ui| _ = ui.label(about)) {
        Some(Fate::Discard) => shell.send(Command::Answer(Box::new(Command::Remove(project.into())))),
        Some(_) => shell.send(Command::CloseDialog),
        None => {}
    }
}
