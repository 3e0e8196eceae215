//! Questions about unsaved work.

use eframe::egui::Ui;
use halfgrid_compiler::count;

use crate::kit::context::Shell;
use crate::kit::modal::Question;
use crate::model::Command;
use crate::model::command::ProjectCommand;
use crate::model::dialog::Exit;
use crate::model::project::Project;

const MOST_FILES: usize = 8;

#[derive(Clone, Copy)]
enum Fate {
    Keep,
    Discard,
    Undecided,
}

pub fn unsaved(ui: &Ui, shell: Shell, project: &Project, exit: &Exit, error: Option<&str>) {
    let (keep, cancel) = (Some(Fate::Keep), Some(Fate::Undecided));
    let buttons = &[("Save", keep), ("Discard", Some(Fate::Discard)), ("Cancel", cancel)];
    let question =
        Question { title: "Save your work?", width: 480.0, buttons, on_enter: keep, on_escape: cancel, error };
    let files = project.document.unsaved();
    let answer = question.ask(ui, |ui| {
        ui.label(format!("There are unsaved edits in {}:", count(files.len(), "file")));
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
    let buttons = &[("Restore", keep), ("Discard", Some(Fate::Discard))];
    let title = "Restore unsaved work?";
    let question = Question { title, width: 480.0, buttons, on_enter: keep, on_escape: None, error: None };
    let about = format!("The editor stopped with unsaved edits in {}.", count(files, "file"));
    match question.ask(ui, |ui| _ = ui.label(about)) {
        Some(Fate::Keep) => shell.send(ProjectCommand::RestoreBackup),
        Some(Fate::Discard) => shell.send(ProjectCommand::DiscardBackup),
        Some(Fate::Undecided) | None => {}
    }
}
