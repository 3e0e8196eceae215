//! What has been filled in on the open dialog, and how its answer is sent.

use eframe::egui::Ui;
use halfgrid_words::say;

use crate::kit::context::Shell;
use crate::kit::entry;
use crate::kit::modal::{self, Reply};
use crate::model::commands::dialog::Dialog;
use crate::model::{Command, Model};

#[derive(Default)]
pub struct Sheet {
    pub text: String,
    /// The position of the choice that is marked.
    pub marked: usize,
    was_selected: bool,
}

impl Sheet {
    pub fn new(dialog: &Dialog, model: &Model) -> Self {
        let project = model.project();
        let text = match dialog {
            Dialog::Pick(purpose) => model.suggestion(purpose).display().to_string(),
            Dialog::Duplicate(key) => say!("name-copy", name = project.map_or(&*key.id, |it| it.name_of(key))),
            Dialog::Rename(key) => key.id.to_string(),
            Dialog::ChangeColumn(_, path) => path.last().cloned().unwrap_or_default(),
            _ => String::new(),
        };
        Self { text, ..Self::default() }
    }

    /// The box for its text. What it starts with is selected, so that typing replaces it.
    pub fn line(&mut self, ui: &mut Ui, label: &str) -> eframe::egui::Response {
        let response = modal::line(ui, label, &mut self.text);
        if response.changed() {
            self.marked = 0;
        } else if !self.was_selected {
            entry::select(ui, response.id, 0, self.text.chars().count());
        }
        self.was_selected |= response.changed() || response.has_focus() && !response.gained_focus();
        response
    }
}

pub fn send<C: Into<Command>>(shell: Shell, reply: Option<Reply>, answer: impl FnOnce() -> C) {
    match reply {
        Some(Reply::Confirm) => shell.send(Command::Answer(Box::new(answer().into()))),
        Some(Reply::Cancel) => shell.send(Command::CloseDialog),
        None => {}
    }
}
