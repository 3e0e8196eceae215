//! What isn't understood, or is cancelled, changes nothing. What is typed and left is never lost.

use eframe::egui::{Key, Modifiers, vec2};
use halfgrid_editor::model::editing::number::Limits;

use crate::desk::{Desk, GATE};

const CAST: &str = "characters.json";

#[test]
fn a_number_is_read_as_typed_or_refused_with_the_cause() {
    let read = |typed| Limits::whole(-5.0, 2000.0).read_from(typed, None);
    assert_eq!([" 390 ", "1,500", "３９０", "−5", "20.0"].map(read), [390.0, 1500.0, 390.0, -5.0, 20.0].map(Ok));
    let refusals = [
        ("390*1.1", "is not a number"),
        ("1,5", "not a whole number"),
        ("0,500", "not a whole number"),
        ("nan", "is not a number"),
        ("3 9", "is not a number"),
        ("", "left empty"),
        ("2.5", "not a whole number"),
        ("2001", "above the most, 2000"),
        ("-6", "below the least, -5"),
    ];
    for (typed, cause) in refusals {
        assert!(read(typed).unwrap_err().contains(cause), "{typed}");
    }
}

#[test]
fn a_box_takes_only_a_number_that_was_finished_and_understood() {
    let mut desk = Desk::new();
    let original = desk.text(CAST);
    desk.go("seonbi");
    desk.fill("HP", "390*1.1");
    assert!(desk.text(CAST) == original && desk.sees("“390*1.1” is not a number"));
    desk.begin("HP", "39");
    desk.press(Modifiers::NONE, Key::Escape);
    desk.click("HP");
    desk.press(Modifiers::NONE, Key::Enter);
    assert_eq!(desk.text(CAST), original);
    desk.fill("HP", "390");
    assert_eq!(desk.text(CAST).matches("\"hp\": 390").count(), 1);
    desk.undo();
    assert_eq!(desk.text(CAST), original);
}

#[test]
fn a_half_typed_number_counts_when_saving_or_leaving_and_undo_drops_it() {
    let mut desk = Desk::new();
    desk.go("mudang");
    desk.begin("HP", "71");
    desk.save();
    assert!(desk.on_disk(CAST).contains("\"hp\": 71"));
    desk.begin("HP", "72");
    desk.undo();
    assert!(desk.text(CAST).contains("\"hp\": 71"));
    desk.begin("HP", "73");
    desk.click("Pojol");
    assert!(desk.text(CAST).contains("\"hp\": 73") && desk.text(CAST).contains("\"hp\": 140"));
}

#[test]
fn escape_takes_back_a_name_or_a_drag_and_what_could_be_redone_still_can() {
    let mut desk = Desk::new();
    let original = desk.text(CAST);
    desk.go("mudang");
    desk.fill("HP", "71");
    desk.undo();
    desk.begin("Name en", "Old");
    desk.press(Modifiers::NONE, Key::Space);
    desk.write(" Shaman");
    assert!(desk.text(CAST).contains("Old Shaman"));
    desk.press(Modifiers::NONE, Key::Escape);
    assert_eq!(desk.text(CAST), original);

    let from = desk.at("HP");
    desk.hold(from, from + vec2(40.0, 0.0));
    assert!(desk.text(CAST).contains("\"hp\": 80"));
    desk.press(Modifiers::NONE, Key::Escape);
    desk.let_go(from + vec2(40.0, 0.0));
    assert_eq!(desk.text(CAST), original);
    desk.press(Modifiers::COMMAND, Key::Y);
    assert!(desk.text(CAST).contains("\"hp\": 71"));
}

#[test]
fn escape_leaves_a_page_of_text_as_typed_and_a_dragged_unit_where_it_was() {
    let mut desk = Desk::new();
    let original = desk.text(GATE);
    let (from, to) = (desk.at("e1 Wisp"), desk.at("enemy cell, column 2, row 1"));
    desk.hold(from, to);
    desk.press(Modifiers::NONE, Key::Escape);
    desk.let_go(to);
    assert_eq!(desk.text(GATE), original);

    desk.go("ambush_springs");
    desk.begin("Script text", "// a long scene");
    desk.press(Modifiers::NONE, Key::Escape);
    assert_eq!(desk.text("scripts/ambush_springs.hgs"), "// a long scene");
}
