//! A designer's work is never lost.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use halfgrid_compiler::disk;

use crate::desk::{Desk, GATE};

#[test]
fn a_failed_save_keeps_the_old_file_and_the_edits() {
    let mut desk = Desk::new();
    let before = desk.on_disk(GATE);
    let mut permissions = desk.path(GATE).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path(GATE), permissions).unwrap();
    desk.click("4×4");
    desk.save();
    assert!(desk.sees("Not saved") && desk.on_disk(GATE) == before && desk.text(GATE) != before);
}

#[test]
fn closing_asks_and_a_crash_offers_the_work_back() {
    let mut desk = Desk::new();
    desk.click("4×4");
    desk.press(Modifiers::COMMAND, Key::W);
    desk.click("Cancel");
    desk.crash();
    desk.click("Restore");
    assert!(desk.text(GATE).contains("\"grid\": 4"));
    desk.press(Modifiers::COMMAND, Key::W);
    desk.click("Discard");
    desk.click("Open the sample");
    assert!(desk.text(GATE).contains("\"grid\": 3") && !desk.sees("Restore"));
}

/// Runs one of the two ignored tests below in a process of its own, under `limits`, with its files in `folder`.
fn apart(test: &str, limits: &str, folder: &tempfile::TempDir) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{limits} exec \"$@\""), "sh"]).arg(std::env::current_exe().unwrap());
    command.args(["--ignored", "--nocapture", test]).env("TMPDIR", folder.path()).stdout(Stdio::piped());
    command
}

/// Enough that writing it takes a while, and more than any file of the sample.
fn long_comment() -> String {
    format!("// {}\n", "long ".repeat(100_000))
}

#[test]
#[ignore = "it is run, and killed, by another test"]
fn saves_again_and_again() {
    let mut desk = Desk::new();
    let padded = long_comment() + &desk.on_disk(GATE);
    disk::write(&desk.path(GATE), padded.as_bytes()).unwrap();
    desk.wait_for("Reloaded");
    for grid in ["4×4", "3×3"].iter().cycle().take(100) {
        desk.click(grid);
        desk.ui.key_press_modifiers(Modifiers::COMMAND, Key::S);
        println!("saving {}", desk.path(GATE).display());
        desk.ui.run_steps(2);
        assert!(desk.on_disk(GATE) == desk.text(GATE));
    }
}

#[cfg(unix)]
#[test]
fn a_killed_save_leaves_the_file_wholly_old_or_wholly_new() {
    let mut desk = Desk::new();
    let whole = ["4×4", "3×3"].map(|grid| {
        desk.click(grid);
        long_comment() + &desk.text(GATE)
    });
    for wait in [0, 3, 6, 10, 15, 22, 30, 45] {
        let folder = tempfile::tempdir().unwrap();
        let mut editor = apart("saves_again_and_again", "", &folder).spawn().unwrap();
        let mut lines = BufReader::new(editor.stdout.take().unwrap()).lines().map(Result::unwrap);
        let path = lines.find_map(|line| Some(line.split_once("saving ")?.1.to_owned())).unwrap();
        std::thread::sleep(Duration::from_millis(wait));
        editor.kill().and_then(|()| editor.wait()).unwrap();
        assert!(whole.contains(&std::fs::read_to_string(path).unwrap()));
    }
}

#[test]
#[ignore = "it is run, with little room, by another test"]
fn saves_more_than_fits() {
    let mut desk = Desk::new();
    let before = desk.on_disk(GATE);
    desk.click("Text");
    desk.ui.get_by_role(Role::MultilineTextInput).focus();
    desk.ui.run_steps(2);
    desk.ui.event(Event::Paste(long_comment().repeat(2)));
    desk.ui.run_steps(2);
    desk.save();
    assert!(desk.sees("Not saved") && desk.on_disk(GATE) == before && desk.text(GATE).contains(&long_comment()));
}

#[cfg(unix)]
#[test]
fn a_save_that_runs_out_of_room_keeps_the_old_file_and_the_edits() {
    let folder = tempfile::tempdir().unwrap();
    let done = apart("saves_more_than_fits", "trap '' XFSZ; ulimit -f 1500;", &folder).output().unwrap();
    assert!(String::from_utf8_lossy(&done.stdout).contains("1 passed"), "{done:?}");
}
