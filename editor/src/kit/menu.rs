//! Menus, made from the table of commands.

use eframe::egui::{Button, Response, ThemePreference, Ui};
use halfgrid_compiler::Key;

use super::context::Shell;
use super::icons::{self, Icon};
use super::{controls, keys};
use crate::model::Command;
use crate::model::commands::actions::{self, Action, Group};
use crate::model::commands::command::{Effect, Theme};
use crate::model::document::place::Page;

pub fn preference(theme: Theme) -> ThemePreference {
    match theme {
        Theme::System => ThemePreference::System,
        Theme::Dark => ThemePreference::Dark,
        Theme::Light => ThemePreference::Light,
    }
}

/// An action's name and its first shortcut. If it can't be done now, it is greyed, and says why when pointed at.
pub fn item(ui: &mut Ui, shell: Shell, action: &Action, is_marked: bool) -> Response {
    let mut button = Button::selectable(is_marked, action.label(shell.model));
    if let Some(shortcut) = keys::spelt(ui.ctx(), action).into_iter().next() {
        button = button.shortcut_text(shortcut);
    }
    let hindrance = action.hindrance(shell.model);
    ui.add_enabled(hindrance.is_none(), button).on_disabled_hover_text(hindrance.unwrap_or_default())
}

pub fn group(ui: &mut Ui, shell: Shell, group: Group) {
    let theme = ui.options(|options| options.theme_preference);
    for action in actions::of(group).filter(|it| it.is_offered(shell.model)) {
        let is_chosen = match action.command {
            Command::Window(Effect::Theme(it)) => preference(it) == theme,
            Command::Speak(language) => language == shell.model.language.chosen,
            _ => false,
        };
        if item(ui, shell, action, is_chosen).clicked() {
            shell.send(action.command.clone());
        }
    }
}

/// The languages that the editor speaks, in a row.
pub fn languages(ui: &mut Ui, shell: Shell) {
    ui.horizontal_wrapped(|ui| {
        ui.label(icons::text(Icon::Languages).weak());
        for action in actions::all() {
            if let Command::Speak(language) = action.command
                && controls::option(ui, &action.name, language == shell.model.language.chosen).clicked()
            {
                shell.send(action.command.clone());
            }
        }
    });
}

/// What a right-click on a definition offers: the actions of its page, which they open first.
pub fn of_definition(response: &Response, shell: Shell, key: &Key) {
    response.context_menu(|ui| {
        for action in actions::of(Group::Definition) {
            if ui.button(&action.name).clicked() {
                shell.send(Page::Definition(key.clone()));
                shell.send(action.command.clone());
            }
        }
    });
}
