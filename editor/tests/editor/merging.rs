//! Someone else changes a file that has unsaved edits, or a history.

use eframe::egui::{Key, Modifiers};
use halfgrid_compiler::{disk, json};
use halfgrid_editor::model::document::place::{Page, Tab};

use crate::desk::{Desk, GATE};

const CAST: &str = "characters.json";
const MUDANG_HP: &str = "\"hp\": 70";
const POJOL_HP: &str = "\"hp\": 140";

/// Mudang's HP is 75, unsaved. Gives the file as it was.
fn with_my_edit() -> (Desk, String) {
    let mut desk = Desk::new();
    desk.go("mudang");
    desk.fill("HP", "75");
    let original = desk.on_disk(CAST);
    (desk, original)
}

#[test]
fn a_pull_that_changes_another_character_is_merged_unasked_and_outlives_undo() {
    let (mut desk, original) = with_my_edit();
    let theirs = original.replace(POJOL_HP, "\"hp\": 150 /* tougher */");
    disk::write(&desk.path(CAST), theirs.as_bytes()).unwrap();
    desk.wait_for("Merged changes from disk");
    let both = theirs.replace(MUDANG_HP, "\"hp\": 75");
    assert!(desk.text(CAST) == both && desk.on_disk(CAST) == theirs && desk.sees("1 file unsaved"));
    desk.undo();
    assert!(desk.text(CAST) == theirs && desk.sees("All saved"));
    desk.press(Modifiers::COMMAND, Key::Y);
    desk.save();
    assert_eq!(desk.on_disk(CAST), both);
}

#[test]
fn only_the_values_changed_on_both_sides_are_asked_about_each_by_itself() {
    let (mut desk, original) = with_my_edit();
    desk.fill("Speed", "121");
    let set = |text: &str, path: [&str; 2], number: i32| {
        json::set(text, &["characters", path[0], path[1]], Some(&number.into())).unwrap()
    };
    let theirs = set(&set(&set(&original, ["mudang", "hp"], 80), ["mudang", "speed"], 122), ["pojol", "hp"], 150);
    disk::write(&desk.path(CAST), theirs.as_bytes()).unwrap();
    // Not by its shortcut, which the question would block if the watcher were quicker.
    desk.run(halfgrid_editor::model::commands::command::ProjectCommand::Save);
    assert!(desk.sees("was 70") && !desk.sees("Pojol: HP") && desk.on_disk(CAST) == theirs);
    for choice in ["Mudang: HP. Mine: 75", "Mudang: Speed. On disk: 122", "Use what I chose"] {
        desk.click(choice);
    }
    assert_eq!(desk.on_disk(CAST), set(&theirs, ["mudang", "hp"], 75));
    desk.undo();
    assert_eq!(desk.text(CAST), set(&set(&theirs, ["mudang", "hp"], 75), ["mudang", "speed"], 121));
    desk.undo();
    desk.undo();
    assert_eq!(desk.text(CAST), theirs);
}

#[test]
fn undo_goes_past_a_reload_to_the_place_of_my_step_and_leaves_their_value() {
    let (mut desk, original) = with_my_edit();
    desk.fill("Speed", "121");
    desk.save();
    desk.go("village gate");
    desk.pull(CAST, |text| text.replace("\"speed\": 121", "\"speed\": 130").replace('\n', "\r\n"));
    desk.undo();
    assert!(desk.sees("Nothing is left of “Change Speed”"));
    desk.undo();
    let wanted = json::set(&original, &["characters", "mudang", "speed"], Some(&130.into())).unwrap();
    assert_eq!(desk.text(CAST), wanted.replace('\n', "\r\n"));
    assert!(matches!(&desk.place().page, Page::Definition(key) if &*key.id == "mudang"));
}

#[test]
fn undo_leaves_a_value_that_a_colleague_set_just_as_i_did() {
    let (mut desk, original) = with_my_edit();
    let theirs = original.replacen(MUDANG_HP, "\"hp\": 75", 1);
    disk::write(&desk.path(CAST), theirs.as_bytes()).unwrap();
    desk.wait_for("All saved");
    desk.undo();
    assert_eq!(desk.text(CAST), theirs);
}

#[test]
fn a_file_that_a_checkout_removes_for_a_moment_keeps_its_history() {
    let (mut desk, original) = with_my_edit();
    desk.save();
    let saved = desk.on_disk(CAST);
    std::fs::remove_file(desk.path(CAST)).unwrap();
    desk.wait_for("There is no character");
    disk::write(&desk.path(CAST), saved.as_bytes()).unwrap();
    desk.wait_for("No problems");
    desk.undo();
    assert_eq!(desk.text(CAST), original);
}

#[test]
fn a_file_that_is_deleted_or_no_longer_text_is_asked_about_as_a_whole() {
    let (mut desk, original) = with_my_edit();
    std::fs::remove_file(desk.path(CAST)).unwrap();
    desk.wait_for("The whole file. On disk: (removed)");
    desk.click("Keep all mine");
    desk.save();
    assert_eq!(desk.on_disk(CAST), original.replace(MUDANG_HP, "\"hp\": 75"));

    desk.fill("HP", "76");
    disk::write(&desk.path(CAST), b"\xb9\xab\xb4\xe7").unwrap();
    desk.wait_for("The whole file");
    desk.click("Take all from disk");
    desk.press(Modifiers::NONE, Key::F8);
    assert!(desk.sees("not UTF-8") && desk.sees("All saved"));
    desk.undo();
    assert!(desk.text(CAST).contains("\"hp\": 76"));
}

#[test]
fn the_selection_stays_on_its_unit_when_another_is_removed_on_disk() {
    let mut desk = Desk::new();
    desk.drag("e1 Wisp", "enemy cell, column 2, row 1");
    let selected = *desk.place().selection.first().unwrap();
    desk.pull(GATE, |text| json::set(text, &["encounters", "01_village_gate", "placements", "0"], None).unwrap());
    assert!(desk.place().selection == [selected - 1].into() && desk.text(GATE).contains(r#""col": 2, "row": 1"#));
    desk.go("mudang");
    desk.undo();
    assert!(desk.place().tab == Tab::Board && desk.text(GATE) == desk.on_disk(GATE));
}

#[test]
fn work_from_before_a_crash_is_merged_with_what_came_since() {
    let (mut desk, original) = with_my_edit();
    let theirs = original.replace(POJOL_HP, "\"hp\": 150");
    disk::write(&desk.path(CAST), theirs.as_bytes()).unwrap();
    desk.crash();
    desk.click("Restore");
    assert_eq!(desk.text(CAST), theirs.replace(MUDANG_HP, "\"hp\": 75"));
    desk.undo();
    assert_eq!(desk.text(CAST), theirs);
}
