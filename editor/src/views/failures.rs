//! What has failed, across the top of the window, until it is mended or dismissed.

use eframe::egui::{Label, RichText, Ui};
use halfgrid_words::say;

use crate::kit::context::Shell;
use crate::kit::theme;
use crate::model::Command;
use crate::model::commands::command::{Effect, ProjectCommand};
use crate::model::notices::Topic;

pub fn show(ui: &mut Ui, shell: Shell) {
    for (&topic, text) in &shell.model.notices().failures {
        ui.horizontal_wrapped(|ui| {
            ui.add(Label::new(RichText::new(text).color(theme::of(ui).error)).wrap());
            if topic == Topic::Crash && shell.model.has_unsaved_work() && ui.button(say!("save-my-work")).clicked() {
                shell.send(ProjectCommand::Save);
            }
            if ui.button(say!("copy-this-message")).clicked() {
                shell.send(Effect::Copy(format!("halfgrid {}: {text}", env!("CARGO_PKG_VERSION"))));
            }
            if ui.button(if topic == Topic::Crash { say!("try-again") } else { say!("dismiss") }).clicked() {
                shell.send(Command::Dismiss(topic));
            }
        });
    }
}
