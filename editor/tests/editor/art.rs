//! Giving a unit an image, and getting it out of the pack.

use eframe::egui::{Key, Modifiers};
use halfgrid_editor::model::Command;
use halfgrid_schemas::Table;

use crate::desk::Desk;

#[test]
fn a_dropped_image_is_copied_in_replaces_no_file_and_goes_into_the_pack() {
    let mut desk = Desk::new();
    let (old, new) =
        (std::fs::read(desk.path("art/wisp.png")).unwrap(), std::fs::read(desk.path("art/reaper.png")).unwrap());
    let outside = desk.storage.path().join("새 그림.PNG");
    std::fs::write(&outside, &new).unwrap();
    desk.click("e1 Wisp");
    desk.run(Command::Dropped(outside, None));
    assert_eq!(desk.value(Table::Units, "wisp")["sprite"], "art/wisp-2.png");
    assert!(std::fs::read(desk.path("art/wisp.png")).unwrap() == old && desk.errors().is_empty());
    desk.press(Modifiers::COMMAND, Key::B);
    let pack = halfgrid_game::Pack::open(std::fs::read(desk.path("neon-folklore.hgpack")).unwrap()).unwrap();
    assert!(pack.image("wisp").unwrap() == Some(&new[..]));
}

#[test]
fn what_is_no_image_or_has_no_unit_is_refused() {
    let mut desk = Desk::new();
    desk.run(Command::Dropped(desk.path("art/wisp.png"), None));
    assert!(desk.sees("open or select the unit first"));
    desk.go("wisp");
    let cut_short = desk.storage.path().join("cut.png");
    std::fs::write(&cut_short, &std::fs::read(desk.path("art/wisp.png")).unwrap()[..90]).unwrap();
    desk.run(Command::Dropped(cut_short, None));
    assert!(desk.sees("cut.png can't be used") && !desk.ui.state().model().has_unsaved_work());
}

#[test]
fn every_unit_of_the_sample_has_art() {
    let desk = Desk::new();
    let workspace = desk.ui.state().workspace().unwrap();
    for unit in workspace.definitions(Table::Units).chain(workspace.definitions(Table::Characters)) {
        assert!(workspace.sprite(&unit.key.id).is_some(), "{}", unit.key.id);
    }
}
