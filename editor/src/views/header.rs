//! Above a page: its name, what can be done to it, and its tabs.

use eframe::egui::{RichText, Ui};

use crate::kit::context::Context;
use crate::kit::menu;
use crate::model::actions::Group;
use crate::model::command::ProjectCommand;

pub fn show(ui: &mut Ui, cx: Context) {
    let place = &cx.project.place;
    if place.page.tabs().is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        if let Some(key) = place.definition() {
            ui.label(RichText::new(cx.project.name_of(key)).heading().strong()).on_hover_text(&*key.id);
            ui.menu_button(Group::Definition.title(), |ui| menu::group(ui, cx.shell, Group::Definition));
            if cx.workspace().home(key).is_some_and(|home| !cx.workspace().owns(home)) {
                ui.weak("from the base: edits become patches");
            }
            ui.separator();
        }
        for &tab in place.page.tabs() {
            if ui.selectable_label(place.tab == tab, tab.name()).clicked() {
                cx.send(ProjectCommand::OpenTab(tab));
            }
        }
    });
    ui.separator();
}
