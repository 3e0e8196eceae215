//! The help: every command that has a key.

use eframe::egui::{Grid, Ui};
use halfgrid_words::say;

use crate::kit::context::Shell;
use crate::kit::keys;
use crate::kit::modal::Question;
use crate::model::Command;
use crate::model::commands::actions::{self, Action};
use crate::model::wording::any_of;

fn list(ui: &mut Ui, groups: &[&[&Action]]) {
    for group in groups {
        ui.strong(group[0].group.title());
        Grid::new(group[0].group.title()).min_col_width(190.0).striped(true).show(ui, |ui| {
            for action in *group {
                ui.label(action.name.trim_end_matches('…'));
                ui.label(any_of(&keys::spelt(ui.ctx(), action)));
                ui.end_row();
            }
        });
        ui.add_space(6.0);
    }
}

pub fn show(ui: &Ui, shell: Shell) {
    let with_keys = Vec::from_iter(actions::all().iter().filter(|action| !action.shortcuts.is_empty()));
    let groups = Vec::from_iter(with_keys.chunk_by(|a, b| a.group == b.group));
    let close = Some(());
    let buttons = &[(say!("close"), close)];
    let question =
        Question { title: say!("shortcuts"), width: 440.0, buttons, on_enter: close, on_escape: close, error: None };
    if question.ask(ui, |ui| list(ui, &groups)).is_some() {
        shell.send(Command::CloseDialog);
    }
}
