//! Making and trying content.

use eframe::egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use halfgrid_compiler::disk;
use halfgrid_editor::model::Command;
use halfgrid_schemas::{Code, Table};

use crate::desk::{Desk, GATE};

#[test]
fn a_boss_on_a_small_grid_is_flagged_while_dragged_then_mended_and_saved() {
    let mut desk = Desk::new();
    let before = desk.on_disk(GATE);
    desk.fill("Find a unit", "iron");
    let from = desk.at("Place Iron Eater");
    let to = desk.at("ally cell, column 1, row 3");
    desk.hold(from, to);
    assert!(desk.sees("reaches row 4"));
    desk.let_go(to);
    assert!(desk.text(GATE) == before && desk.sees("Not placed"));
    desk.click("4×4");
    assert!(desk.sees("add 2"));
    desk.drag("Place Iron Eater", "enemy cell, column 3, row 3");
    desk.fill("Find a unit", "dokkaebi");
    desk.click("Place Dokkaebi");
    desk.click("enemy cell, column 4, row 1");
    desk.save();
    assert!(
        desk.errors().is_empty()
            && desk
                .on_disk(GATE)
                .contains(r#"{ "unit": "bulgasari", "side": "enemy", "col": 3, "row": 3, "size": "2x2" },"#)
    );
    for _ in 0..3 {
        desk.press(Modifiers::COMMAND, Key::Z);
    }
    assert_eq!(desk.text(GATE), before);
    desk.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert!(desk.text(GATE).contains("\"grid\": 4"));
}

#[test]
fn units_are_moved_resized_copied_and_deleted() {
    let mut desk = Desk::new();
    let count = |desk: &Desk, part: &str| desk.text(GATE).matches(part).count();
    desk.drag("e1 Wisp", "enemy cell, column 2, row 1");
    assert!(desk.sees("On turn 1, Press On hits Pojol for 9."));
    desk.drag("Resize handle", "enemy cell, column 3, row 1");
    desk.press(Modifiers::NONE, Key::ArrowLeft);
    assert_eq!(count(&desk, r#""col": 1, "row": 1, "size": "1x2""#), 1);
    desk.press(Modifiers::NONE, Key::Delete);
    desk.click("e2 Wisp");
    desk.press(Modifiers::COMMAND, Key::D);
    desk.ui.event(Event::Paste(r#"[{ "unit": "reaper", "side": "enemy", "col": 1, "row": 2 }]"#.into()));
    desk.press(Modifiers::NONE, Key::Escape);
    desk.click("Fire");
    desk.click("ally cell, column 1, row 1");
    desk.click("Cross fire");
    desk.click("Formation");
    desk.click("Spread");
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
    let unlocks = desk.on_disk("unlocks.json");
    let untouched = desk.path("units.json").metadata().unwrap().modified().unwrap();
    desk.go("mudang");
    desk.fill("HP", "75");
    desk.go("Unlock map");
    desk.fill("Kills of Wisp", "100");
    assert!(desk.sees("Dokkaebi: unlocked"));
    desk.click("Change the unlock jiangshi");
    desk.fill("Earned by Times", "31");
    desk.save();
    assert!(
        std::fs::read(desk.path("characters.json")).unwrap() == utf16(&characters.replace("\"hp\": 70", "\"hp\": 75"))
    );
    assert_eq!(desk.on_disk("unlocks.json"), unlocks.replace("\"count\": 30 ", "\"count\": 31 "));
    assert_eq!(desk.path("units.json").metadata().unwrap().modified().unwrap(), untouched);
    for _ in 0..2 {
        desk.press(Modifiers::COMMAND, Key::Z);
    }
    assert!(desk.text("characters.json") == characters && desk.text("unlocks.json") == unlocks);
}

#[test]
fn a_default_list_of_the_rules_is_written_whole_before_it_is_edited() {
    let mut desk = Desk::new();
    desk.go("Settings and rules");
    desk.click("This project");
    desk.click("Density and sizes");
    desk.fill("Rules Sizes 2×2 On grids 1", "5");
    assert!(desk.text("halfgrid.json").contains("\"grids\": [5]") && desk.errors().contains(&Code::SizeNotAllowed));
}

#[test]
fn a_broken_file_opens_as_source_and_blocks_no_preview() {
    let mut desk = Desk::new();
    disk::write(&desk.path("more.json"), "{ “units”: {} }".as_bytes()).unwrap();
    desk.crash();
    assert!(desk.ui.query_all_by_value("{ “units”: {} }").next().is_some());
    desk.go("village");
    desk.click("Preview");
    desk.click("Next turn");
    assert!(desk.sees(" hits "));
    desk.click("Fix: \"units\"");
    assert_eq!(desk.errors(), []);
}

#[test]
fn an_id_is_changed_everywhere_and_what_is_deleted_can_be_replaced() {
    let mut desk = Desk::new();
    desk.go("wisp");
    desk.click("Actions");
    desk.click("Change Id… F2");
    desk.enter("light");
    assert!(desk.errors().is_empty() && desk.text("scripts/goblin_king.hgs").contains("#light"));
    desk.click("Actions");
    desk.click("Delete…");
    assert!(desk.sees("goblin_king (script)") && desk.sees("Village Gate (fight)"));
    desk.pick("Use instead", "Egg Ghost");
    desk.click("Delete");
    assert!(
        desk.value(Table::Units, "light").is_null() && desk.text("scripts/goblin_king.hgs").contains("#2#egg_ghost")
    );
    assert_eq!((desk.errors(), desk.text(GATE).matches("egg_ghost").count()), (vec![], 4));
    desk.undo();
    assert_eq!(desk.text(GATE).matches("light").count(), 3);
}

#[test]
fn the_preview_takes_cards_and_commands_and_saves_a_replay() {
    let mut desk = Desk::new();
    for label in ["Preview", "Sidestep (1)", "ally cell, column 3, row 1", "ally cell, column 3, row 2", "Next turn"] {
        desk.click(label);
    }
    desk.ui.query_all_by_label_contains(" hits ").next_back().unwrap().click();
    desk.ui.run_steps(2);
    assert!(desk.sees("defence, at least 0"));
    desk.click("Console");
    desk.fill("A command or skill line", "bs@KILL_ALL*1");
    assert!(desk.sees("Victory after 1 turn"));
    desk.click("Save the replay");
    let replay = desk.on_disk(".runs/01_village_gate-seed1-1.json");
    assert!(replay.contains("sidestep") && replay.contains("bs@KILL_ALL*1"), "{replay}");
    desk.click("Keep as an expectation");
    desk.wait_for("It holds.");

    desk.crash();
    desk.click("Discard");
    desk.run(Command::Dropped(desk.path(".runs/01_village_gate-seed1-1.json"), None));
    desk.click("Skip to the end");
    assert!(desk.sees("Victory after 1 turn"));
}

#[test]
fn a_bare_list_of_plays_opens_as_a_replay_and_a_simulated_player_takes_over() {
    let mut desk = Desk::new();
    let plays = desk.path(".runs/06_tiger_pass-seed3-1.json");
    disk::write(&plays, br#"[{ "turn": 1, "card": "retreat", "unit": "a2" }]"#).unwrap();
    desk.run(Command::Dropped(plays, None));
    let preview = |desk: &Desk| desk.ui.state().model().project().unwrap().preview.replay().cloned().unwrap();
    let opened = preview(&desk);
    assert_eq!((&*opened.encounter, opened.seed, opened.plays.len()), ("06_tiger_pass", 3, 1));
    desk.click("Hand over");
    desk.click("Greedy");
    assert!(preview(&desk).plays.len() > 1 && preview(&desk).plays[0] == opened.plays[0]);
}

#[test]
fn odds_arrive_in_the_background_and_a_winning_line_opens_in_the_preview() {
    let mut desk = Desk::new();
    desk.go("tiger pass");
    desk.click("Find a winning line");
    desk.wait_for("Skip to the end");
    desk.click("Skip to the end");
    assert!(desk.sees("Victory after"));
    desk.go("Difficulty");
    desk.wait_for("Village Gate: 100%");
}

#[test]
fn three_players_are_rated_and_a_held_unit_shows_its_rate_on_each_cell() {
    let mut desk = Desk::new();
    for rate in ["Win rate 100% (99–100)", "Novice ", "Expert 100% (96–100)"] {
        desk.wait_for(rate);
    }
    let to = desk.at("enemy cell, column 3, row 1");
    for held in ["e1 Wisp", "Place Egg Ghost"] {
        desk.hold(desk.at(held), to);
        desk.wait_for(" on column 3, row 1");
        desk.wait_for(" on column 3, row 3");
        desk.press(Modifiers::NONE, Key::Escape);
        desk.let_go(to);
        assert!(!desk.sees("Wins "));
    }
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
    for label in ["Stop", "Keep inputs", "Keep as a log"] {
        desk.click(label);
    }
    assert!(
        desk.on_disk(".runs/parry-inputs-1.json").contains("release")
            && desk.on_disk(".runs/parry-1.jsonl").contains("\"hold\":true")
            && desk.sees("Playtest figures")
    );
}

#[test]
fn a_newcomer_makes_a_character_its_unlock_and_a_scripted_boss_fight() {
    let mut desk = Desk::new();
    desk.create("character", "Haenyeo");
    desk.fill("Name ko", "해녀");
    desk.fill("HP", "90");
    desk.click("Make it something to earn");

    desk.create("script", "Last stand");
    desk.click("Add a block");
    desk.click("Below 50% HP");
    desk.write("b_t");
    assert!(desk.sees("A speech bubble"));
    desk.press(Modifiers::NONE, Key::Tab);
    desk.click("THIS");
    desk.write("#Not yet!");
    assert!(desk.sees("Says “Not yet!”"));

    desk.ask_for("fight");
    desk.write("Sea Palace");
    desk.click("Boss, 4×4");
    desk.pick("Boss", "Iron Eater");
    desk.click("Create");
    desk.click("e1 Iron Eater");
    desk.pick("Script", "last_stand");
    desk.save();
    desk.press(Modifiers::COMMAND, Key::B);
    desk.wait_for("neon-folklore.hgpack");

    assert_eq!(desk.on_disk("scripts/last_stand.hgs"), "[CMD_BEGIN]#hp_pct##50\nB_TALK*THIS#Not yet!\n[CMD_END]\n");
    assert!(desk.on_disk("encounters/sea_palace.json").contains(r#""attached_script": "last_stand""#));
    assert!(desk.on_disk("unlocks.json").contains(r#""character": "haenyeo""#));
    let pack = halfgrid_game::Pack::open(std::fs::read(desk.path("neon-folklore.hgpack")).unwrap()).unwrap();
    let about = pack.about(Table::Characters, "haenyeo").unwrap();
    assert_eq!([about.name("en"), about.name("ko")], ["Haenyeo", "해녀"]);
}
