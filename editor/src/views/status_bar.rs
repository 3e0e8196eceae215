//! The line at the foot of the window: how the last thing went, and what is unsaved.

use eframe::egui::{Align, Label, Layout, RichText, Ui};
use halfgrid_compiler::count;

use crate::kit::context::Shell;
use crate::kit::theme;
use crate::model::project::Project;

fn unsaved(ui: &mut Ui, project: &Project) {
    let files = project.document.unsaved();
    if files.is_empty() {
        ui.weak("All saved");
        return;
    }
    ui.strong(format!("{} unsaved", count(files.len(), "file"))).on_hover_ui(|ui| {
        for path in &files {
            ui.label(project.file_name(path));
        }
    });
}

pub fn show(ui: &mut Ui, shell: Shell) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(project) = shell.model.project() {
                unsaved(ui, project);
                if project.odds.is_seeking() {
                    ui.separator();
                    ui.label("Looking for a winning line…");
                }
                ui.separator();
            }
            let Some(notice) = &shell.model.notices().last else { return };
            let ink = if notice.is_refusal { theme::warning_ink(ui) } else { ui.visuals().text_color() };
            let label = Label::new(RichText::new(&notice.text).color(ink)).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(label));
        });
    });
}
