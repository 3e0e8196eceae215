//! Reading the board, and what only the board can do.

use eframe::egui::{Key, Modifiers};
use halfgrid_editor::model::document::place::Page;
use halfgrid_schemas::Table;
use serde_json::{Value, json};

use crate::desk::{Desk, GATE};

fn placements(desk: &Desk) -> Vec<Value> {
    desk.value(Table::Encounters, "01_village_gate")["placements"].as_array().unwrap().clone()
}

fn at(desk: &Desk, side: &str, col: u8, row: u8) -> Value {
    placements(desk)
        .into_iter()
        .find(|it| it["side"] == side && it["col"] == col && it["row"] == row)
        .unwrap_or_default()
}

#[test]
fn it_says_who_will_be_hit_for_how_much_and_who_will_idle_and_why() {
    let mut desk = Desk::new();
    desk.click("All threats");
    desk.ui.hover_at(desk.at("Village Gate"));
    desk.ui.run_steps(2);
    // One wisp strikes Pojol for 7 to 11, which is 27 on average over three turns.
    assert!((26..=28).any(|damage| desk.sees(&format!("Pojol would lose {damage} HP in 3 turns"))));
    assert!(desk.sees("8 units; the grid takes 8 or 9"));
    let lonely = desk.at("enemy cell, column 2, row 3");
    desk.hold(lonely, lonely);
    desk.let_go(lonely);
    assert!(desk.sees("Will idle on turn 1: no enemy in row 3."));
    assert!(
        desk.sees("Press On: Every turn, hits the first enemy in its row for 7 to 11. With no target, moves forward.")
    );
}

#[test]
fn a_unit_dropped_on_another_of_its_size_swaps_with_it_or_replaces_it() {
    let mut desk = Desk::new();
    desk.drag("enemy cell, column 2, row 2", "enemy cell, column 1, row 1");
    assert_eq!([&at(&desk, "enemy", 1, 1)["unit"], &at(&desk, "enemy", 2, 2)["unit"]], ["egg_ghost", "wisp"]);
    desk.drag("Place Fire Hound", "enemy cell, column 1, row 1");
    assert_eq!((&at(&desk, "enemy", 1, 1)["unit"], placements(&desk).len()), (&json!("fire_hound"), 8));
}

#[test]
fn figures_change_for_this_fight_or_everywhere_as_chosen() {
    let mut desk = Desk::new();
    desk.click("e1 Wisp");
    desk.fill("HP", "11");
    assert_eq!(
        (&at(&desk, "enemy", 1, 1)["figures"], &desk.value(Table::Units, "wisp")["hp"]),
        (&json!({ "hp": 11 }), &json!(70))
    );
    desk.click("All its uses");
    desk.fill("HP", "+10%");
    assert_eq!(desk.value(Table::Units, "wisp")["hp"], 77);
}

#[test]
fn a_wave_is_added_filled_timed_and_removed() {
    let mut desk = Desk::new();
    let before = desk.text(GATE);
    desk.click("Wave");
    desk.click("Place Fire Hound");
    desk.click("enemy cell, column 3, row 3");
    assert_eq!((&at(&desk, "enemy", 3, 3)["wave"], desk.errors()), (&json!(1), vec![]));
    desk.press(Modifiers::NONE, Key::Escape);
    desk.click("Start");
    assert!(!desk.sees("e9 Fire Hound"));
    desk.click("Wave 1");
    assert!(desk.sees("e9 Fire Hound"));
    desk.fill("Turn of the wave", "4");
    assert_eq!(desk.value(Table::Encounters, "01_village_gate")["waves"], json!([{ "turn": 4 }]));
    desk.click("Remove this wave");
    assert_eq!(placements(&desk).len(), 8);
    (0..4).for_each(|_| desk.undo());
    assert_eq!(desk.text(GATE), before);
}

#[test]
fn a_party_is_tried_without_changing_a_file_and_back_returns() {
    let mut desk = Desk::new();
    desk.click("Party member 1: Pojol");
    desk.enter("gumi");
    assert!(desk.sees("a1 Gumiho") && !desk.ui.state().model().has_unsaved_work());
    desk.click("e1 Wisp");
    desk.click("Open its page");
    assert_eq!(desk.place().page, Page::Definition(halfgrid_compiler::Key::new(Table::Units, "wisp")));
    desk.click("Go back");
    assert!(desk.sees("a1 Gumiho") && !desk.place().selection.is_empty());
}

#[test]
fn an_expectation_that_an_edit_breaks_is_listed_with_the_problems() {
    let mut desk = Desk::new();
    desk.click("e1 Wisp");
    desk.fill("Attack", "900");
    desk.fill("HP", "9000");
    desk.wait_for("failing expectation");
    desk.press(Modifiers::NONE, Key::F8);
    assert!(desk.sees("Village Gate › expectation"));
    desk.go("Difficulty");
    desk.wait_for("Village Gate: 100% → 0% (0–1), not as expected");
}
