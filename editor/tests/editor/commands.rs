//! One table gives the menus, the shortcuts, the palette and the help.

use eframe::egui::{Event, Key, Modifiers};
use halfgrid_editor::model::commands::actions::{self, Group};
use halfgrid_editor::model::document::place::Page;

use crate::desk::{Desk, GATE};

#[test]
fn every_command_is_in_its_menu_and_every_shortcut_in_the_help() {
    let mut desk = Desk::new();
    for group in Group::ALWAYS_IN_BAR.into_iter().chain(Group::SOMETIMES_IN_BAR).chain([Group::Definition]) {
        desk.click(group.title());
        for action in actions::of(group) {
            assert!(desk.sees(&action.name), "{}", action.name);
        }
        desk.press(Modifiers::NONE, Key::Escape);
    }
    desk.press(Modifiers::NONE, Key::F1);
    for action in actions::all().iter().filter(|action| !action.shortcuts.is_empty()) {
        assert!(desk.sees(action.name.trim_end_matches('…')), "{}", action.name);
    }
    assert!(desk.sees("Ctrl+Shift+Z or Ctrl+Y"));
}

#[test]
fn the_palette_runs_a_command_or_says_why_it_cannot() {
    let mut desk = Desk::new();
    desk.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::P);
    desk.enter("remove units");
    assert!(desk.sees("Select a unit on a board first."));
    desk.enter("difficu");
    assert!(desk.place().page == Page::Difficulty && !desk.sees("Find a command"));
}

#[test]
fn what_is_typed_in_the_same_frame_as_a_dialogs_shortcut_goes_to_the_dialog() {
    let mut desk = Desk::new();
    desk.click("e1 Wisp");
    desk.begin("HP", "12");
    let key = |modifiers, key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    let typed = [key(Modifiers::COMMAND, Key::K), Event::Text("difficu".into()), key(Modifiers::NONE, Key::Enter)];
    desk.ui.input_mut().events.extend(typed);
    desk.ui.run_steps(8);
    assert!(desk.place().page == Page::Difficulty && desk.text(GATE).contains("\"hp\": 12"));
}

#[test]
fn no_shortcut_reaches_the_project_through_a_dialog_or_a_text_box() {
    let mut desk = Desk::new();
    desk.click("4×4");
    desk.click("e1 Wisp");
    let edited = desk.text(GATE);
    desk.press(Modifiers::COMMAND, Key::P);
    desk.undo();
    desk.press(Modifiers::NONE, Key::Escape);
    desk.begin("HP", "12");
    for key in [Key::Backspace, Key::ArrowLeft, Key::Delete, Key::Escape] {
        desk.press(Modifiers::NONE, key);
    }
    assert!(desk.text(GATE) == edited && !desk.place().selection.is_empty());
}
