//! The menus. One about the board or the preview is there only while that could be used.

use eframe::egui::{MenuBar, Ui};

use crate::kit::context::Shell;
use crate::kit::menu;
use crate::model::commands::actions::{self, Group};

pub fn show(ui: &mut Ui, shell: Shell) {
    MenuBar::new().ui(ui, |ui| {
        for group in Group::ALWAYS_IN_BAR.into_iter().chain(Group::SOMETIMES_IN_BAR) {
            let can_be_used = || actions::of(group).any(|action| action.hindrance(shell.model).is_none());
            if Group::ALWAYS_IN_BAR.contains(&group) || can_be_used() {
                ui.menu_button(group.title(), |ui| menu::group(ui, shell, group));
            }
        }
    });
}
