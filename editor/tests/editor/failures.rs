//! No failure is hidden, and none ends the editor.

use eframe::egui::{Event, Key, Modifiers, TextStyle, vec2};
use halfgrid_compiler::disk;

use crate::desk::{Desk, GATE};

#[test]
fn a_unit_is_dragged_at_sizes_where_half_a_cell_rounds_badly() {
    let mut desk = Desk::new();
    desk.go("dragon pool");
    for height in 820..830 {
        desk.ui.set_size(vec2(1358.0, height as f32));
        desk.ui.run_steps(3);
        desk.drag("a2 Gumiho", "ally cell, column 2, row 2");
        assert!(desk.sees("On turn") && desk.sees("1 file unsaved") && !desk.sees("stopped"));
        desk.undo();
    }
}

#[test]
fn a_page_that_panics_leaves_the_window_open_says_so_and_can_save() {
    let mut desk = Desk::new();
    desk.click("4×4");
    // Only the Text tab needs this style, and egui panics without it.
    let font = TextStyle::Monospace.resolve(&desk.ui.ctx.global_style());
    desk.ui.ctx.all_styles_mut(|style| _ = style.text_styles.remove(&TextStyle::Monospace));
    desk.click("Text");
    assert!(desk.sees("This page stopped because of a fault") && desk.sees("Monospace") && desk.sees("Goblin Court"));
    desk.click("Save my work");
    assert!(desk.on_disk(GATE).contains("\"grid\": 4"));
    desk.ui.ctx.all_styles_mut(|style| _ = style.text_styles.insert(TextStyle::Monospace, font.clone()));
    desk.click("Try again");
    assert!(desk.sees(GATE) && !desk.sees("can't be shown"));
}

#[test]
fn a_dialog_shows_any_reason_why_its_answer_did_not_work() {
    let mut desk = Desk::new();
    disk::write(&desk.path("more.json"), b"{").unwrap();
    desk.wait_for("more.json");
    desk.press(Modifiers::NONE, Key::F2);
    desk.enter("gate");
    assert!(desk.sees("more.json can't be read, so mend it first") && desk.sees("Change the id of Village Gate"));
}

#[test]
fn a_definition_is_not_made_where_it_would_be_no_content() {
    let mut desk = Desk::new();
    desk.pull("halfgrid.json", |text| text.replace("\"exclude\": [", "\"exclude\": [\"scripts/new*\", "));
    desk.create("script", "new_scene");
    assert!(desk.sees("`package.exclude` leaves that place out") && desk.sees("All saved"));
}

#[test]
fn a_missing_win_rate_says_why() {
    let mut desk = Desk::new();
    desk.pull(GATE, |text| text.replace("\"wisp\"", "\"nobody\""));
    desk.wait_for("It can't be played: the fight “01_village_gate” has an error");
    desk.pull("scripts/goblin_king.hgs", |_| "[CMD_BEGIN]#enter_combat#\nEVENT*again\n[CMD_END]\n".into());
    disk::write(&desk.path("scripts/again.hgs"), b"EVENT*again\n").unwrap();
    desk.go("Difficulty");
    desk.wait_for("Goblin Court has no win rate: the battle stopped");
    assert!(desk.sees("Village Gate has no win rate: the fight"));
}

#[test]
fn a_paste_of_something_else_says_so() {
    let mut desk = Desk::new();
    desk.ui.event(Event::Paste("hello".into()));
    desk.ui.run_steps(2);
    assert!(desk.sees("Nothing was pasted") && desk.sees("All saved"));
}

#[cfg(target_os = "linux")]
#[test]
fn projects_are_made_and_opened_with_no_help_from_the_desktop() {
    let mut desk = Desk::new();
    let folder = desk.storage.path().join("게임");
    desk.click("4×4");
    desk.press(Modifiers::COMMAND, Key::O);
    desk.enter(&folder.to_string_lossy());
    desk.click("Discard");
    assert!(desk.sees("Not opened: can't read") && desk.text(GATE).contains("\"grid\": 4"));
    desk.click("Save");
    desk.click("Dismiss");

    desk.press(Modifiers::COMMAND, Key::N);
    desk.enter(&format!("\"{}\"", folder.display()));
    assert_eq!(&*desk.ui.state().workspace().unwrap().package().id, "게임");
    desk.press(Modifiers::COMMAND, Key::O);
    desk.click("sample   (a project)");
    desk.click("Open");
    assert!(desk.text(GATE).contains("\"grid\": 4"));
}
