//! What would otherwise need a terminal: sheets, zips and mods.

use eframe::egui::{Key, Modifiers};
use halfgrid_editor::model::Command;
use halfgrid_editor::model::commands::dialog::Purpose;
use halfgrid_schemas::Table;

use crate::desk::Desk;

#[test]
fn an_import_shows_its_changes_first_and_is_one_undo_step() {
    let mut desk = Desk::new();
    let sheet = desk.storage.path().join("units.csv");
    std::fs::write(&sheet, "id,hp,atk\nwisp,71,10\n").unwrap();
    desk.run(Command::Dropped(sheet.clone(), None));
    assert!(desk.sees("2 values would change") && desk.value(Table::Units, "wisp")["hp"] == 70);
    desk.click("Import");
    assert_eq!(desk.value(Table::Units, "wisp")["hp"], 71);
    desk.undo();
    assert!(!desk.ui.state().model().has_unsaved_work());

    std::fs::write(&sheet, "id,hp\nwisp,many\n").unwrap();
    desk.run(Command::Dropped(sheet, None));
    desk.press(Modifiers::NONE, Key::Enter);
    assert!(desk.sees("B2") && !desk.ui.state().model().has_unsaved_work());
}

#[test]
fn exports_and_zips_are_written_but_never_over_a_source() {
    let mut desk = Desk::new();
    for (purpose, name) in
        [(Purpose::ExportTables, "all.xlsx"), (Purpose::ExportNames, "names.xlsx"), (Purpose::Package, "game.zip")]
    {
        let file = desk.storage.path().join(name);
        desk.run(Command::Picked(purpose, vec![file.clone()]));
        assert!(std::fs::read(file).unwrap().starts_with(b"PK"), "{name}");
    }
    let before = desk.on_disk("units.json");
    desk.run(Command::Picked(Purpose::Package, vec![desk.path("units.json")]));
    assert!(desk.sees("must end in .zip") && desk.on_disk("units.json") == before);
}

#[test]
fn a_zip_has_the_edits_that_were_not_saved_yet() {
    let mut desk = Desk::new();
    desk.go("mudang");
    desk.fill("Speed", "121");
    let zip = desk.storage.path().join("game.zip");
    desk.run(Command::Picked(Purpose::Package, vec![zip.clone()]));
    let zipped = halfgrid_compiler::Workspace::open(&halfgrid_compiler::Packages::new(zip)).unwrap();
    assert_eq!(zipped.definition(halfgrid_schemas::Table::Characters, "mudang").unwrap().value()["speed"], 121);
}

#[test]
fn a_line_of_a_file_leads_to_its_encounter() {
    let mut desk = Desk::new();
    let file = desk.path("encounters/04_graveyard.json");
    for line in [1, 12] {
        desk.go("mudang");
        desk.ui.state_mut().show_encounter_at(&file, line);
        assert_eq!(&*desk.place().definition().unwrap().id, "04_graveyard");
    }
}

#[test]
fn a_new_mod_names_its_base_and_its_patches_are_marked_and_reverted() {
    let mut desk = Desk::new();
    let (base, folder) = (desk.path(""), desk.storage.path().join("jeju"));
    desk.press(Modifiers::COMMAND, Key::W);
    desk.click("New mod");
    desk.enter(desk.storage.path().join("nowhere").to_str().unwrap());
    assert!(desk.sees("That is no game"));
    desk.enter(base.to_str().unwrap());
    desk.enter(folder.to_str().unwrap());
    assert!(std::fs::read_to_string(folder.join("halfgrid.json")).unwrap().contains(r#""neon-folklore": "^1.0.0""#));
    assert_eq!(desk.ui.state().workspace().unwrap().diagnostics(), []);

    desk.go("wisp");
    desk.fill("HP", "30");
    assert!(desk.sees("patched; the base has 70"));
    desk.click("Revert HP");
    assert!(desk.value(Table::Units, "wisp")["hp"] == 70 && !desk.sees("patched;"));
}
