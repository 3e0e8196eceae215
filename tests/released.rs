//! What users stored with a release opens whole. The files in `fixtures` are never rewritten.

use halfgrid_game::{Pack, Session};
use serde_json::{Value, json};

use crate::rig::{Folder, repository};

fn format_1() -> Folder {
    let folder = Folder::new();
    let fixtures = repository().join("tests/fixtures/format-1");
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
    let folder = format_1();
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
    let folder = format_1();
    let sim = "sim game.hgpack --encounter 01_village_gate --battles 10";
    folder.write("new-2.json", folder.json(&format!("{sim} --shard 2/2")).to_string());
    for second in ["shard-2.json", "new-2.json"] {
        assert_eq!(folder.json(&format!("merge shard-1.json {second}")), folder.json(sim));
    }
    folder.says(0, "merge shard-1.json new-2.json", &["shard-1.json does not say what content"]);
}

#[test]
fn a_workbook_imports() {
    let folder = format_1();
    let exported = folder.built("project", "units", "wisp");
    assert_eq!(folder.ok("import project units.xlsx"), "Changed 0 files.\n");
    folder.replace("project/units.json", "\"hp\": 70", "\"hp\": 71");
    folder.says(0, "import project units.xlsx", &["Changed 1 file."]);
    assert_eq!(folder.built("project", "units", "wisp"), exported);
}
