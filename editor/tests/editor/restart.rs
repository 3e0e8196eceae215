//! Closing, crashing, and coming back.

use eframe::App;
use eframe::egui::{RawInput, ViewportCommand, ViewportEvent, ViewportId};
use halfgrid_compiler::disk;
use halfgrid_editor::Editor;
use halfgrid_editor::model::document::place::Tab;

use crate::desk::{Desk, window};

#[test]
fn closing_a_minimised_window_brings_it_back_and_asks() {
    let mut desk = Desk::new();
    desk.click("4×4");
    let mut input = RawInput::default();
    let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
    (viewport.minimized, viewport.events) = (Some(true), vec![ViewportEvent::Close]);
    // This is all that eframe calls while the window is hidden.
    let ctx = desk.ui.ctx.clone();
    let output = ctx.run_logic(&input, |ctx| desk.ui.state_mut().logic(ctx, &mut eframe::Frame::_new_kittest()));
    let sent = &output.viewport_commands[&ViewportId::ROOT];
    assert!(sent.contains(&ViewportCommand::CancelClose) && sent.contains(&ViewportCommand::Minimized(false)));
    desk.ui.run_steps(3);
    assert!(desk.sees("Save your work?"));
}

#[test]
fn the_page_the_selection_and_the_language_come_back_after_a_crash() {
    let mut desk = Desk::new();
    desk.go("dragon pool");
    for label in ["a2 Gumiho", "Preview", "ko"] {
        desk.click(label);
    }
    let place = desk.place().clone();
    desk.crash();
    assert!(*desk.place() == place && place.tab == Tab::Preview && place.selection == [1].into() && desk.sees("용소"));
}

#[test]
fn the_last_project_reopens_from_a_list_of_format_1() {
    let desk = Desk::new();
    let storage = tempfile::tempdir().unwrap();
    let list = serde_json::json!([[desk.path(""), []]]);
    disk::write(&storage.path().join("recent.json"), list.to_string().as_bytes()).unwrap();
    let mut editor = Editor::new(storage.path().into());
    editor.reopen();
    assert_eq!(editor.workspace().unwrap().root(), desk.path(""));
}

#[test]
fn a_backup_that_is_on_offer_survives_another_crash_and_a_damaged_one_is_told_of() {
    let mut desk = Desk::new();
    desk.click("4×4");
    for _ in 0..2 {
        desk.crash();
        assert!(desk.sees("Restore unsaved work?"));
    }
    let backup = std::fs::read_dir(desk.storage.path().join("recovery")).unwrap().next().unwrap().unwrap();
    disk::write(&backup.path(), b"{ \"saved\"").unwrap();
    desk.crash();
    assert!(desk.sees("The backup of earlier unsaved work can't be read"));
}

#[test]
fn two_windows_on_one_project_each_have_their_own_backup() {
    let mut desk = Desk::new();
    desk.click("4×4");
    let first = std::mem::replace(&mut desk.ui, window(&desk.storage));
    desk.ui.run_steps(3);
    assert!(!desk.sees("Restore unsaved work?"));
    desk.click("5×5");
    assert_eq!(std::fs::read_dir(desk.storage.path().join("recovery")).unwrap().count(), 2);
    drop(first);
    desk.crash();
    assert!(desk.sees("Restore unsaved work?"));
}
