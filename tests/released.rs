//! What users stored with a release opens whole. The files in `fixtures` are never rewritten.

use halfgrid_game::campaign::{Next, Run};
use halfgrid_game::{Pack, Progress, Session};
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::repository;

fn fixtures(format: u32) -> Folder {
    let folder = Folder::new();
    let fixtures = repository().join(format!("tests/fixtures/format-{format}"));
    let mut folders = vec![fixtures.clone()];
    while let Some(next) = folders.pop() {
        for path in next.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else {
                folder.write(path.strip_prefix(&fixtures).unwrap().to_str().unwrap(), std::fs::read(&path).unwrap());
            }
        }
    }
    folder
}

#[test]
fn a_project_a_pack_a_replay_and_a_save_play_as_they_did() {
    let folder = fixtures(1);
    let pack = Pack::open(folder.bytes("game.hgpack")).unwrap();
    let saved = Session::resume(&pack, &serde_json::from_str(&folder.read("save.json")).unwrap(), &mut ()).unwrap();
    let play = |path| folder.json(&format!("play {path} --encounter 10_goblin_court --plays plays.json --turns 6"));
    let expected: Value = serde_json::from_str(&folder.read("result.json")).unwrap();
    for state in [play("game.hgpack"), play("project"), json!(saved.battle())] {
        for (pointer, value) in expected.as_object().unwrap() {
            assert_eq!(state.pointer(pointer), Some(value), "{pointer}");
        }
    }
}

#[test]
fn shards_merge_with_each_other_and_with_new_ones() {
    let folder = fixtures(1);
    let sim = "sim game.hgpack --encounter 01_village_gate --battles 10 --policy greedy";
    folder.write("new-2.json", folder.json(&format!("{sim} --shard 2/2")).to_string());
    for second in ["shard-2.json", "new-2.json"] {
        assert_eq!(folder.json(&format!("merge shard-1.json {second}")), folder.json(sim));
    }
    folder.says(0, "merge shard-1.json new-2.json", &["shard-1.json does not say what content"]);
}

#[test]
fn a_workbook_imports() {
    let folder = fixtures(1);
    let exported = folder.built("project", "units", "wisp");
    assert_eq!(folder.ok("import project units.xlsx"), "Changed 0 files.\n");
    folder.replace("project/units.json", "\"hp\": 70", "\"hp\": 71");
    folder.says(0, "import project units.xlsx", &["Changed 1 file."]);
    assert_eq!(folder.built("project", "units", "wisp"), exported);
}

fn read<T: serde::de::DeserializeOwned>(folder: &Folder, name: &str) -> T {
    serde_json::from_str(&folder.read(name)).unwrap()
}

/// Later versions may add keys to a battle's state.
#[track_caller]
fn assert_has(state: &Value, expected: &Value) {
    match expected.as_object() {
        Some(keys) => keys.iter().for_each(|(key, inner)| assert_has(&state[key], inner)),
        None => assert_eq!(state, expected),
    }
}

#[test]
fn progress_runs_and_a_replay_of_format_2_go_on_where_they_were() {
    let folder = fixtures(2);
    let expected: Value = read(&folder, "result.json");
    folder.ok("build game.hgpack -o rebuilt.hgpack");
    for pack in ["game.hgpack", "rebuilt.hgpack"] {
        let replayed = folder.json(&format!("play {pack} --replay replay.json --turns 2"));
        assert_has(&replayed, &expected["battle"]);

        let pack = Pack::open(folder.bytes(pack)).unwrap();
        assert_eq!(json!(read::<Progress>(&folder, "progress.json").roster(&pack)), expected["roster"]);

        let between = Run::resume(&pack, &read(&folder, "between.json"), &mut ()).unwrap();
        assert_eq!((between.next(), between.stage()), (Next::Fight(vec!["02_old_well"]), 1));
        assert_eq!(Vec::from_iter(between.party().iter().map(|it| it.member.hp)), [Some(118), None, None, Some(1)]);

        let within = Run::resume(&pack, &read(&folder, "within.json"), &mut ()).unwrap();
        assert_has(&json!(within.session().unwrap().battle()), &expected["battle"]);
    }
}

#[test]
fn a_mod_and_a_workbook_of_format_2_still_apply() {
    let folder = fixtures(2);
    let modded = folder.json("play game.hgpack --mod jeju.zip --encounter 01_village_gate --turns 0");
    assert_eq!(modded["units"]["a2"]["max_hp"], 110);

    folder.write("game/halfgrid.json", folder.ok("inspect game.hgpack").replace("\"sprite\"", "\"extra\""));
    let dry_run = folder.says(0, "import game tables.xlsx --dry-run", &["Would change 0 files."]);
    assert!(!dry_run.contains("error"), "{dry_run}");
}

#[test]
fn the_released_players_win_exactly_what_they_won() {
    let folder = Folder::new();
    folder.write("game.hgpack", std::fs::read(repository().join("tests/fixtures/format-1/game.hgpack")).unwrap());
    for (policy, wins) in [
        ("random", [18, 20, 17, 20, 19, 2, 2, 0, 0, 0, 0, 0]),
        ("greedy", [20, 20, 20, 20, 20, 14, 16, 13, 13, 13, 7, 8]),
        ("search", [20, 20, 20, 20, 20, 20, 20, 19, 20, 8, 19, 18]),
    ] {
        let report = folder.json(&format!("sim game.hgpack --policy {policy} --battles 20"));
        let won =
            Value::from_iter(report["encounters"].as_array().unwrap().iter().map(|it| it["totals"]["wins"].clone()));
        assert_eq!(won, json!(wins), "{policy}");
    }
}
