//! Making a table of one's own, with no JSON.

use halfgrid_editor::model::Command;
use halfgrid_editor::model::commands::dialog::Dialog;
use halfgrid_editor::model::document::place::Page;
use halfgrid_schemas::{Code, Table};
use serde_json::json;

use crate::desk::Desk;

fn add_column(desk: &mut Desk, button: &str, name: &str, choices: &[&str]) {
    desk.click(button);
    desk.write(name);
    choices.iter().for_each(|it| desk.click(it));
    desk.click("Create");
}

#[test]
fn a_drop_table_is_made_filled_and_reshaped() {
    let mut desk = Desk::new();
    desk.create("table", "Drops");
    add_column(&mut desk, "Add a column", "Entries", &["Group", "A list of them"]);
    add_column(&mut desk, "New column in entries", "Item", &["Reference"]);
    add_column(&mut desk, "Add a column", "Gold", &["Text"]);
    let drops = Table::named("drops").unwrap();
    desk.set(Table::Tables, "drops", &["name"], json!({ "en": "Spoils of war", "ko": "전리품" }));
    desk.click("Open its rows");
    assert!(desk.sees("Spoils of war"));
    desk.click("Make the first row");
    desk.enter("Beast");
    desk.fill("Gold", "12");
    desk.set(drops, "beast", &["entries"], json!([{ "item": "gumiho_orb" }]));
    assert!(desk.sees("Gumiho's Orb") || desk.sees("Entries 1 Item"));
    assert_eq!(desk.errors(), []);

    let before = desk.text("drops.json");
    desk.open(Table::Tables, "drops");
    desk.click("Change the column gold");
    desk.write("Coins");
    desk.click("Number");
    assert!(desk.sees("Values that are converted: 1."));
    desk.click("Change");
    assert_eq!((&desk.value(drops, "beast")["coins"], desk.errors()), (&json!(12), vec![]));
    desk.undo();
    assert_eq!(desk.text("drops.json"), before);
    desk.click("Remove the column item");
    assert!(desk.sees("Values that are deleted: 1.") && desk.sees("gumiho_orb"));
    desk.click("Delete");
    assert_eq!((&desk.value(drops, "beast")["entries"], desk.errors()), (&json!([{}]), vec![]));

    desk.run(Command::AskAbout(Dialog::Delete));
    assert!(desk.sees("Beast (row)"));
    desk.click("Delete");
    assert_eq!((desk.text("drops.json").contains("beast"), desk.errors()), (false, vec![]));
}

#[test]
fn a_units_own_column_stands_on_its_page_and_comes_from_a_sheet() {
    let mut desk = Desk::new();
    desk.run(Page::Table(Table::Units));
    add_column(&mut desk, "Add a column", "Experience", &["Number"]);
    desk.open(Table::Units, "wisp");
    desk.fill("Data for the game Experience", "15");
    assert_eq!(desk.value(Table::Units, "wisp")["extra"], json!({ "experience": 15 }));
    desk.set(Table::Units, "wisp", &["extra", "experience"], json!("lots"));
    assert_eq!(desk.errors(), [Code::Schema]);
    desk.undo();

    let sheet = desk.storage.path().join("units.csv");
    std::fs::write(&sheet, "id,page\nwisp,wisp\nreaper,egg_ghost\n").unwrap();
    desk.run(Command::Ask(Dialog::Import(sheet)));
    assert!(desk.sees("Reference: "));
    ["Make these tables and columns, which the game lacks", "Import"].into_iter().for_each(|it| desk.click(it));
    assert_eq!(
        (&desk.value(Table::Units, "reaper")["extra"], desk.errors()),
        (&json!({ "page": "egg_ghost" }), vec![])
    );
}
