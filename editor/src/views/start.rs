//! The screen that shows while no project is open.

use eframe::egui::{Button, RichText, ScrollArea, Ui};

use crate::kit::context::Shell;
use crate::model::Command;
use crate::model::actions::{self, Group, Needs};
use crate::model::dialog::Exit;

pub fn show(ui: &mut Ui, shell: Shell) {
    let margin = ui.available_height() * 0.18;
    let column = |ui: &mut Ui| {
        ui.add_space(margin);
        ui.label(RichText::new("halfgrid").size(40.0).strong());
        ui.label("Place units, check them, and watch the battle.");
        ui.add_space(16.0);
        let ways_in = actions::of(Group::File)
            .filter(|it| it.needs == Needs::Nothing && !matches!(it.command, Command::Leave(Exit::Quit)));
        for action in ways_in {
            if ui.add_sized([220.0, 32.0], Button::new(&action.name)).clicked() {
                shell.send(action.command.clone());
            }
        }
        ui.add_space(16.0);
        if !shell.model.recent().is_empty() {
            ui.strong("Recent");
        }
        for recent in shell.model.recent() {
            if ui.link(recent.root.display().to_string()).clicked() {
                shell.send(Command::Leave(Exit::Open(recent.packages())));
            }
        }
    };
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| ui.vertical_centered(column));
}
