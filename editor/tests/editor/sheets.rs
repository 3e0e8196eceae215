//! Tables, worked like a spreadsheet.

use eframe::egui::{Event, Key, Modifiers};
use halfgrid_editor::model::editing::table::tsv;
use halfgrid_schemas::Table;
use serde_json::{Value, json};

use crate::desk::Desk;

/// Three units that follow each other by name.
const FIRST: [&str; 3] = ["bulgasari", "death_king", "eoduksini"];

fn column(desk: &Desk, key: &str) -> Value {
    FIRST.iter().map(|id| desk.value(Table::Units, id)[key].clone()).collect()
}

fn units() -> Desk {
    let mut desk = Desk::new();
    desk.go("Units");
    desk.click("Iron Eater, HP");
    desk
}

fn paste(desk: &mut Desk, text: &str) {
    desk.ui.event(Event::Paste(text.into()));
    desk.ui.run_steps(4);
}

#[test]
fn a_range_is_raised_by_a_share_or_filled_down_in_one_undo_step_each() {
    let mut desk = units();
    (0..2).for_each(|_| desk.press(Modifiers::SHIFT, Key::ArrowDown));
    desk.write("+1");
    desk.write("0%");
    desk.press(Modifiers::NONE, Key::Enter);
    assert_eq!(column(&desk, "hp"), json!([402, 242, 473]));
    desk.press(Modifiers::COMMAND, Key::D);
    assert_eq!(column(&desk, "hp"), json!([402, 402, 402]));
    (0..2).for_each(|_| desk.undo());
    assert!(!desk.ui.state().model().has_unsaved_work());
}

#[test]
fn typing_moves_on_as_in_a_spreadsheet_and_escape_changes_nothing() {
    let mut desk = units();
    for (text, key) in [("1", Key::Enter), ("2", Key::Tab), ("3", Key::Enter), ("4", Key::Escape)] {
        desk.write(text);
        desk.press(Modifiers::NONE, key);
    }
    assert_eq!((column(&desk, "hp"), column(&desk, "atk")), (json!([1, 2, 430]), json!([45, 3, 39])));
}

#[test]
fn a_block_from_excel_goes_in_whole_or_not_at_all() {
    let mut desk = units();
    paste(&mut desk, "1,500\t7\r\n20\tmany\r\n");
    assert!(desk.sees("King Yeomna, Attack: “many” is not a number") && !desk.ui.state().model().has_unsaved_work());
    paste(&mut desk, "1,500\t7\r\n20\t8.5\r\n");
    assert_eq!((column(&desk, "hp"), column(&desk, "atk")), (json!([1500, 20, 430]), json!([7, 8.5, 39])));
    paste(&mut desk, &"5\n".repeat(99));
    assert!(desk.sees("don't fit"));
    desk.click("Iron Eater, Intents");
    paste(&mut desk, "press on, 공격");
    assert_eq!(column(&desk, "intents")[0], json!(["press_on", "strike"]));
}

#[test]
fn cells_keep_their_tabs_quotes_line_breaks_and_blanks_on_the_clipboard() {
    let cells = [["a\tb", "\"c\""], ["d\n\ne", ""]].map(|row| row.map(String::from).to_vec());
    assert_eq!(tsv::read(&tsv::write(&cells).unwrap()).unwrap(), cells);
    assert_eq!(tsv::read("1\r\n\r\n3\r\n").unwrap(), [["1"], [""], ["3"]]);
}

#[test]
fn an_edit_goes_to_the_row_that_is_shown_after_sorting_and_filtering() {
    let mut desk = units();
    desk.fill("Filter the rows", "ghost");
    desk.click("Sort by HP");
    desk.click("Ghost Archer, HP");
    desk.press(Modifiers::NONE, Key::ArrowDown);
    paste(&mut desk, "5");
    assert_eq!(desk.value(Table::Units, "maiden_ghost")["hp"], 5);
}

#[test]
fn the_table_of_languages_shows_what_is_missing_and_translates_a_line() {
    let mut desk = Desk::new();
    desk.pull("scripts/goblin_king.hgs", |text| text.replace("Who wants to wrestle?", "A new boast"));
    desk.go("Languages");
    desk.click("Only what is missing");
    assert!(desk.sees("1 row."));
    desk.click("goblin_king: a line, ko");
    paste(&mut desk, "새 자랑");
    let workspace = desk.ui.state().workspace().unwrap();
    let made = workspace.spoken().into_iter().find(|it| it.line == "A new boast").unwrap().translation;
    assert_eq!(
        desk.value(Table::Translations, &made.id),
        json!({ "line": "A new boast", "text": { "ko": "새 자랑" }, "translated_from": { "text": { "ko": "A new boast" } } })
    );
}
