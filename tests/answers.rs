//! No command gives a wrong answer as if it were a right one.

use halfgrid_game::{Action, Error, Pack, Session};
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::{content, pack};

#[test]
fn shards_merge_only_if_they_were_played_on_the_same_content() {
    let folder = Folder::small();
    let play = |part: u8| {
        let shard = folder.ok(&format!("sim game --battles 10 --shard {part}/2 --format json"));
        folder.write(&format!("{part}.json"), shard);
    };
    play(1);
    folder.replace("game/units.json", "// the weak one", "// the first enemy");
    play(2);
    folder.ok("merge 1.json 2.json");
    folder.replace("game/units.json", "\"amount\": 5", "\"amount\": 6");
    play(2);
    folder.says(1, "merge 1.json 2.json", &["different content"]);
}

fn with_card(placements: &str) -> Pack {
    let more = json!({
        "cards": { "guard": { "cost": 1, "effect": [{ "do": "shield", "amount": 5 }] } },
        "encounters": { "it": { "cards": ["guard"] } },
    });
    pack(&content(placements, more))
}

#[test]
fn a_save_follows_a_moved_unit_and_refuses_a_reordered_one() {
    let mut session = Session::start(&with_card("a sword 1 1, a weak 1 2, e post 1 1"), "it", 1, &mut ()).unwrap();
    let play: Action = serde_json::from_value(json!({ "card": "guard", "unit": "a2" })).unwrap();
    session.play(play, &mut ()).unwrap();
    let save = serde_json::from_value(json!(session.replay())).unwrap();
    let resume = |placements| Session::resume(&with_card(placements), &save, &mut ());

    let moved = resume("a sword 1 1, a weak 3 3, e post 1 1, e post 2 2").unwrap();
    assert_eq!(moved.battle().unit("a2").unwrap().shield(), 5);
    for reordered in ["a weak 1 2, a sword 1 1, e post 1 1", "a post 4 4, a sword 1 1, a weak 1 2, e post 1 1"] {
        assert!(matches!(resume(reordered), Err(Error::Reordered { .. })), "{reordered}");
    }
}

#[test]
fn solve_blames_a_script_that_hits_a_limit() {
    let folder = Folder::small();
    folder.write("game/forever.hgs", "DELAY*1\nEVENT*again");
    folder.write("game/again.hgs", "EVENT*again");
    folder.write_duel("a ogre 3 1, e imp 1 1", json!({ "on_start": "forever" }));
    let said = folder.says(1, "solve game --encounter duel", &["a script is at fault", "scripts/again"]);
    assert!(!said.contains("no winning line"));
}

#[test]
fn tune_answers_within_its_range() {
    let folder = Folder::small();
    let tune = "tune game --encounter duel --battles 1 --target 100 --pointer /units/imp";
    folder.says(2, &format!("{tune}/hp --min 10.2 --max 10.8 --write"), &["whole number"]);
    for (key, low, high) in [("hp", 10.2, 11.9), ("def", 0.51, 0.58), ("def", 0.26, 0.34)] {
        let value = folder.json(&format!("{tune}/{key} --min {low} --max {high}"))["value"].as_f64().unwrap();
        assert!((low..=high).contains(&value), "{value}");
    }
}

#[test]
fn a_draw_is_no_loss() {
    let folder = Folder::small();
    let fire = json!([{ "kind": "fire", "side": "ally", "col": 3, "row": 1, "amount": 60 }]);
    folder.write_duel("a ogre 3 1, e imp 1 1", json!({ "zones": fire }));
    folder.replace("game/units.json", "\"hp\": 20", "\"hp\": 1");
    let totals = &folder.json("sim game --battles 4")["encounters"][0]["totals"];
    assert_eq!([&totals["wins"], &totals["draws"], &totals["fastest_loss"]], [&json!(0), &json!(4), &Value::Null]);
}

#[test]
fn a_character_with_two_unlocks_is_listed_once() {
    let folder = Folder::sample();
    let other_way = json!({ "unlocks": { "easy": { "character": "gumiho", "when": { "kill": "wisp", "count": 1 } } } });
    folder.write("game/easy.json", other_way.to_string());
    folder.write("progress.json", r#"{ "kills": { "wisp": 1 } }"#);
    let said = folder.says(0, "unlocks game --progress progress.json", &["gumiho: unlocked"]);
    assert_eq!(said.matches("gumiho:").count(), 1, "{said}");
}

#[test]
fn a_patch_keeps_the_nulls_that_it_does_not_name() {
    let folder = Folder::small();
    folder.replace(
        "game/units.json",
        "\"hp\": 20",
        r#""hp": 20, "extra": { "loot": null, "art": { "a": null, "b": 1 } }"#,
    );
    let patch = json!({ "patch": { "units": { "imp": { "hp": 25, "extra": { "art": { "b": null } } } } } });
    folder.write("game/patch.json", patch.to_string());
    assert_eq!(folder.built("game", "units", "imp")["extra"], json!({ "loot": null, "art": { "a": null } }));
}

#[test]
fn expectations_that_share_a_pack_each_get_their_own_console_commands() {
    let folder = Folder::small();
    let with =
        |line: &str| json!({ "encounter": "duel", "outcome": "defeat", "plays": [{ "turn": 1, "console": line }] });
    let expectations = json!({ "expectations": { "good": with("bs@KILL_ALL*0"), "other": with("bs@KILL_ALL*1") } });
    folder.write("game/expectations.json", expectations.to_string());
    folder.says(1, "test game", &["ok    good", "FAIL  other", "1 passed, 1 failed"]);
}
