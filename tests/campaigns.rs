//! The commands that know of parties and campaigns.

use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::campaign::{content, fights};

fn project(campaign: Value) -> Folder {
    let folder = Folder::new();
    folder.write("game/halfgrid.json", format!("{:#}", content(campaign)));
    folder
}

#[test]
fn sim_tells_the_clear_rate_where_runs_end_and_what_an_unlock_takes() {
    let folder = project(fights(&["imp", "ogre"], json!({ "party": ["kim"] })));
    let alone = folder.json("sim game --campaign road --runs 20");
    assert_eq!((&alone["clear_rate"], &alone["totals"]["stages"][1]["ended"]), (&json!(0.0), &json!(20)));
    assert_eq!(alone["unlocks"][0]["median_runs"], 3);
    folder.says(0, "sim game --campaign road --runs 20 --party kim,lee", &["cleared in 100.0% of 20 runs", "fox"]);
    folder.says(1, "sim game --campaign road --party kim,imp", &["`imp` is a unit"]);
    folder.says(1, "sim game --campaign raod", &["did you mean `road`?"]);
}

#[test]
fn play_sim_solve_and_expectations_take_a_party() {
    let folder = project(fights(&[], json!({})));
    assert_eq!(folder.json("play game --encounter imp --party lee:hp=40")["units"]["a1"]["hp"], 10);
    let rate = |party: &str| {
        folder.json(&format!("sim game --encounter ogre --battles 2 --party {party}"))["encounters"][0]["win_rate"]
            .take()
    };
    assert_eq!([rate("kim"), rate("kim,lee")], [0.0, 1.0]);
    folder.says(1, "solve game --encounter ogre --party kim", &["no winning line exists"]);
    folder.says(0, "solve game --encounter imp --party kim:hp=30 --cards mend", &["\"card\": \"mend\""]);
    folder.says(2, "play game --encounter imp --party kim:life=3", &["`life` is none of hp, weapon"]);
    let expected =
        json!({ "encounter": "imp", "party": { "members": [{ "character": "lee", "hp": 40 }] }, "hp": { "a1": 10 } });
    folder.write("game/tests.json", json!({ "expectations": { "hurt": expected } }).to_string());
    folder.says(0, "test game", &["1 passed"]);
    folder.ok("rename game characters lee yi");
    folder.says(0, "test game", &["1 passed"]);
}

#[test]
fn rename_diff_and_sheets_cover_a_campaign() {
    let folder = project(json!({ "stages": [{ "pool": [{ "encounter": "imp", "reward": { "cards": ["mend"] } }] }] }));
    folder.ok("rename game encounters imp gate");
    folder.ok("rename game cards mend cure");
    let drawn = json!({ "encounter": "gate", "reward": { "cards": ["cure"] } });
    assert_eq!(folder.built("game", "campaigns", "road")["stages"][0]["pool"][0], drawn);
    folder.ok("build game -o before.hgpack");
    folder.write("campaigns.csv", "id,carry.hp\nroad,false\n");
    folder.ok("import game campaigns.csv");
    folder.says(0, "diff before.hgpack game", &["campaign road", "carry hp goes from true to false"]);
}

#[test]
fn spoken_lines_go_to_a_translator_and_come_back() {
    let folder = Folder::small();
    folder.replace("game/halfgrid.json", "\"id\":\"game\"", "\"id\":\"game\",\"languages\":[\"en\",\"ko\"]");
    folder.write("game/hello.hgs", "B_TALK*e1#Halt!\nB_TALK*a1#Never.\n");
    folder.write_duel("a ogre 3 1, e imp 1 1", json!({ "on_start": "hello" }));
    folder.ok("export game --names -o names.xlsx");
    assert_eq!(folder.ok("import game names.xlsx"), "Changed 0 files.\n");
    folder.ok("export game --names -o names.csv");
    folder.replace("names.csv", "Halt!,", "Halt!,멈춰라!");
    folder.ok("import game names.csv");
    folder.says(0, "play game --encounter duel --language ko", &["says: 멈춰라!", "says: Never."]);
    assert!(!folder.says(0, "check game", &["the line `Never.` has no text in ko"]).contains("`Halt!`"));
    assert_eq!(folder.ok("import game names.csv"), "Changed 0 files.\n");
}
