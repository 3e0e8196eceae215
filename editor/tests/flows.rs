//! Drives the editor as a designer does, with no display.

use std::path::PathBuf;

use eframe::egui::{Event, Key, Modifiers, Pos2, Role, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use halfgrid_compiler::disk;
use halfgrid_editor::Editor;
use halfgrid_schemas::{Code, Table};

const GATE: &str = "encounters/01_village_gate.json";

struct Desk {
    ui: Harness<'static, Editor>,
    storage: tempfile::TempDir,
}

fn window(storage: &tempfile::TempDir) -> Harness<'static, Editor> {
    let mut editor = Editor::new(storage.path().into());
    editor.open_sample();
    let builder =
        Harness::builder().with_size(vec2(1600.0, 1200.0)).allow_missing_glyphs().with_accessibility_check(false);
    let mut ui = builder.build_ui_state(|ui, editor: &mut Editor| editor.show(ui), editor);
    ui.run_steps(4);
    ui
}

impl Desk {
    fn new() -> Self {
        let storage = tempfile::tempdir().unwrap();
        Self { ui: window(&storage), storage }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.storage.path().canonicalize().unwrap().join("sample").join(name)
    }

    fn on_disk(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        self.ui.state().workspace().unwrap().source(&self.path(name)).map_or("", |it| it.text()).into()
    }

    fn errors(&self) -> Vec<Code> {
        self.ui.state().workspace().unwrap().diagnostics().iter().filter(|it| it.is_error()).map(|it| it.code).collect()
    }

    fn sees(&self, part: &str) -> bool {
        self.ui.query_all_by_label_contains(part).next().is_some()
    }

    /// Lets background work and the watcher catch up.
    #[track_caller]
    fn wait_for(&mut self, part: &str) {
        for _ in 0..6000 {
            self.ui.step();
            if self.sees(part) {
                return self.ui.run_steps(3);
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("`{part}` never appeared");
    }

    #[track_caller]
    fn at(&self, label: &str) -> Pos2 {
        self.ui.query_all_by_label(label).next_back().unwrap_or_else(|| panic!("no `{label}`")).rect().center()
    }

    fn hold(&mut self, from: Pos2, to: Pos2) {
        self.ui.hover_at(from);
        self.ui.drag_at(from);
        [0.5, 1.0].iter().for_each(|&part| self.ui.hover_at(from.lerp(to, part)));
        self.ui.run_steps(3);
    }

    fn let_go(&mut self, at: Pos2) {
        self.ui.event(Event::PointerButton {
            pos: at,
            button: eframe::egui::PointerButton::Primary,
            pressed: false,
            modifiers: Modifiers::NONE,
        });
        self.ui.run_steps(4);
    }

    #[track_caller]
    fn drag(&mut self, from: &str, to: &str) {
        let (from, to) = (self.at(from), self.at(to));
        self.hold(from, to);
        self.let_go(to);
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        self.ui.query_all_by_label(label).next_back().unwrap_or_else(|| panic!("no `{label}`")).click();
        self.ui.run_steps(4);
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.ui.key_press_modifiers(modifiers, key);
        self.ui.run_steps(4);
    }

    fn enter(&mut self, text: &str) {
        self.press(Modifiers::COMMAND, Key::A);
        self.ui.event(Event::Text(text.into()));
        self.press(Modifiers::NONE, Key::Enter);
    }

    fn go(&mut self, name: &str) {
        self.press(Modifiers::COMMAND, Key::P);
        self.enter(name);
    }

    fn fill(&mut self, label: &str, text: &str) {
        self.ui
            .query_all_by_label(label)
            .rfind(|node| egui_kittest::kittest::NodeT::accesskit_node(node).role() != Role::Label)
            .unwrap()
            .focus();
        self.ui.run_steps(2);
        self.enter(text);
    }

    fn save(&mut self) {
        self.press(Modifiers::COMMAND, Key::S);
    }
}

#[test]
fn a_boss_on_a_small_grid_is_flagged_while_dragged_then_mended_and_saved() {
    let mut desk = Desk::new();
    let (before, from, to) = (desk.on_disk(GATE), desk.at("Place Iron Eater"), desk.at("ally cell, column 1, row 3"));
    desk.hold(from, to);
    assert!(desk.sees("needs a 4×4 grid") && desk.sees("reaches row 4"));
    desk.let_go(to);
    assert!(desk.text(GATE) == before && desk.sees("Not placed"));
    desk.click("4×4");
    assert!(desk.sees("add 2"));
    desk.drag("Place Iron Eater", "enemy cell, column 3, row 3");
    desk.drag("Place Dokkaebi", "enemy cell, column 4, row 1");
    desk.save();
    assert!(
        desk.errors().is_empty()
            && desk
                .on_disk(GATE)
                .contains(r#"{ "unit": "bulgasari", "side": "enemy", "col": 3, "row": 3, "size": "2x2" },"#)
    );
    (0..3).for_each(|_| desk.press(Modifiers::COMMAND, Key::Z));
    assert_eq!(desk.text(GATE), before);
    desk.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert!(desk.text(GATE).contains("\"grid\": 4"));
}

#[test]
fn units_are_moved_resized_copied_and_deleted() {
    let mut desk = Desk::new();
    let count = |desk: &Desk, part: &str| desk.text(GATE).matches(part).count();
    desk.drag("e1 Wisp", "enemy cell, column 2, row 1");
    assert!(desk.sees("Will act on turn 1: press_on at Pojol"));
    desk.drag("Resize handle", "enemy cell, column 3, row 1");
    desk.press(Modifiers::NONE, Key::ArrowLeft);
    assert_eq!(count(&desk, r#""col": 1, "row": 1, "size": "1x2""#), 1);
    desk.press(Modifiers::NONE, Key::Delete);
    desk.click("e1 Wisp");
    desk.press(Modifiers::COMMAND, Key::D);
    desk.ui.event(Event::Paste(r#"[{ "unit": "reaper", "side": "enemy", "col": 1, "row": 2 }]"#.into()));
    desk.click("Paint fire");
    desk.click("ally cell, column 1, row 1");
    desk.click("cross fire");
    desk.click("Formation");
    desk.click("Apply Spread");
    assert_eq!(
        ["wisp", "reaper", "\"fire\"", "cross_fire", r#""mudang", "side": "ally", "col": 1, "row": 3"#]
            .map(|part| count(&desk, part)),
        [3, 1, 1, 1, 1]
    );
    assert_eq!(desk.errors(), []);
}

#[test]
fn saving_changes_only_the_edited_values() {
    let mut desk = Desk::new();
    let characters = desk
        .on_disk("characters.json")
        .replace("  ", "\t")
        .replace("\"mudang\": {", "// 무당\n\t\t\"mudang\": {")
        .replace('\n', "\r\n");
    let utf16 =
        |text: &str| Vec::from_iter("\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes));
    disk::write(&desk.path("characters.json"), &utf16(&characters)).unwrap();
    desk.wait_for("Reloaded");
    let (unlocks, untouched) =
        (desk.on_disk("unlocks.json"), desk.path("units.json").metadata().unwrap().modified().unwrap());
    desk.go("mudang");
    desk.fill("hp", "75");
    desk.click("Unlock map");
    desk.fill("Kills of wisp", "100");
    assert!(desk.sees("Dokkaebi: unlocked"));
    desk.fill("when count", "31");
    desk.save();
    assert!(
        std::fs::read(desk.path("characters.json")).unwrap() == utf16(&characters.replace("\"hp\": 70", "\"hp\": 75"))
    );
    assert_eq!(desk.on_disk("unlocks.json"), unlocks.replace("\"count\": 30", "\"count\": 31"));
    assert_eq!(desk.path("units.json").metadata().unwrap().modified().unwrap(), untouched);
    (0..2).for_each(|_| desk.press(Modifiers::COMMAND, Key::Z));
    assert!(desk.text("characters.json") == characters && desk.text("unlocks.json") == unlocks);
}

#[test]
fn a_default_list_of_the_rules_is_written_whole_before_it_is_edited() {
    let mut desk = Desk::new();
    ["Settings and rules", "Edit rules sizes 2x2 grids"].iter().for_each(|label| desk.click(label));
    desk.fill("rules sizes 2x2 grids 0", "5");
    assert!(desk.text("halfgrid.json").contains("\"grids\": [5]") && desk.errors().contains(&Code::SizeNotAllowed));
}

#[test]
fn a_failed_save_keeps_the_old_file_and_the_edits() {
    let mut desk = Desk::new();
    let (before, mut permissions) = (desk.on_disk(GATE), desk.path(GATE).metadata().unwrap().permissions());
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path(GATE), permissions).unwrap();
    desk.click("4×4");
    desk.save();
    assert!(desk.sees("Not saved") && desk.on_disk(GATE) == before && desk.text(GATE) != before);
}

#[test]
fn a_file_changed_on_both_sides_asks_and_shows_the_difference() {
    let mut desk = Desk::new();
    desk.click("4×4");
    let theirs = desk.on_disk(GATE).replace("Village Gate", "Their Gate");
    disk::write(&desk.path(GATE), theirs.as_bytes()).unwrap();
    desk.save();
    assert!(desk.sees("changed on disk too") && desk.sees("Their Gate") && desk.on_disk(GATE) == theirs);
    desk.click("Keep mine");
    desk.save();
    assert!(desk.on_disk(GATE).contains("\"grid\": 4") && !desk.sees("Reloaded"));
}

#[test]
fn closing_asks_and_a_crash_offers_the_work_back() {
    let mut desk = Desk::new();
    desk.click("4×4");
    desk.press(Modifiers::COMMAND, Key::W);
    desk.click("Cancel");
    desk.ui = window(&desk.storage);
    desk.click("Restore");
    assert!(desk.text(GATE).contains("\"grid\": 4"));
    desk.press(Modifiers::COMMAND, Key::W);
    desk.click("Discard");
    desk.click("Open the sample");
    assert!(desk.text(GATE).contains("\"grid\": 3") && !desk.sees("Restore"));
}

#[test]
fn a_broken_file_opens_as_source_and_blocks_no_preview() {
    let mut desk = Desk::new();
    disk::write(&desk.path("more.json"), "{ “units”: {} }".as_bytes()).unwrap();
    desk.ui = window(&desk.storage);
    assert!(desk.ui.query_all_by_value("{ “units”: {} }").next().is_some());
    desk.go("village");
    desk.click("Preview");
    desk.click("Step");
    assert!(desk.sees(" hits "));
    desk.click("Fix: \"units\"");
    assert_eq!(desk.errors(), []);
}

#[test]
fn definitions_are_created_renamed_deleted_and_edited_together() {
    let mut desk = Desk::new();
    for template in ["Ordinary", "Elite", "Boss", "Special"] {
        desk.click("New encounter");
        desk.click(template);
        desk.fill("Id", template);
    }
    for table in Table::ALL.iter().filter(|table| ![Table::Encounters, Table::Expectations].contains(table)) {
        desk.click(&format!("New {}", table.noun()));
        desk.enter(&format!("new_{table}"));
        assert!(desk.ui.state().workspace().unwrap().definition(*table, &format!("new_{table}")).is_some(), "{table}");
    }
    desk.go("wisp");
    desk.click("Actions");
    desk.click("Rename…");
    desk.enter("light");
    assert!(
        desk.errors().is_empty()
            && desk.text("scripts/goblin_king.hgs").contains("#light")
            && desk.text("encounters/Boss.json").contains("2x2"),
        "{:?}",
        desk.errors()
    );
    desk.click("Actions");
    desk.click("Delete…");
    assert!(desk.sees("scripts/goblin_king"));
    desk.click("Cancel");
    ["curses (4)", "items (2)", "Tick gumiho_orb", "Tick new_items"].iter().for_each(|label| desk.click(label));
    desk.fill("price", "7");
    assert_eq!(desk.text("unlocks.json").matches("\"price\": 7").count(), 2);
}

#[test]
fn the_preview_takes_cards_and_commands_and_saves_a_replay() {
    let mut desk = Desk::new();
    ["Preview", "Sidestep (1)", "ally cell, column 3, row 1", "ally cell, column 3, row 2", "Step"]
        .iter()
        .for_each(|label| desk.click(label));
    desk.ui.query_all_by_label_contains(" hits ").next_back().unwrap().click();
    desk.fill("Console", "bs@KILL_ALL*1");
    assert!(desk.sees("defence, at least 0") && desk.sees("Outcome: victory"));
    desk.click("Save replay");
    let replay = desk.on_disk(".runs/01_village_gate-seed1-1.json");
    assert!(replay.contains("sidestep") && replay.contains("bs@KILL_ALL*1"), "{replay}");
}

#[test]
fn odds_arrive_in_the_background_and_a_winning_line_opens_in_the_preview() {
    let mut desk = Desk::new();
    desk.go("tiger pass");
    desk.click("Find a winning line");
    desk.wait_for("Save replay");
    (0..30).for_each(|_| desk.click("Step"));
    assert!(desk.sees("Outcome: victory"));
    desk.click("Difficulty");
    desk.wait_for("Village Gate: 100%");
}

#[test]
fn a_drills_window_is_dragged_and_a_live_run_is_kept() {
    let mut desk = Desk::new();
    desk.go("instant charge");
    desk.drag("First frame of instant", "First frame of chain");
    assert!(desk.text("drills.json").contains("\"window\": [-18, -1]"));
    desk.click("Play live");
    desk.ui.key_down(Key::J);
    desk.ui.run_steps(2);
    desk.ui.key_up(Key::J);
    ["Stop", "Keep inputs", "Keep as a log"].iter().for_each(|label| desk.click(label));
    assert!(
        desk.on_disk(".runs/parry-inputs-1.json").contains("release")
            && desk.on_disk(".runs/parry-1.jsonl").contains("\"hold\":true")
            && desk.sees("Playtest figures")
    );
}
