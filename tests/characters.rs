//! The sample's balance sheet and unlocks.

use serde_json::json;

use crate::folder::Folder;

#[test]
fn the_samples_sheet_is_as_designed_and_three_are_out_of_band() {
    let folder = Folder::sample();
    let sheet = folder.ok("balance game --dps-only --format csv");
    for row in ["12.5,13.1,30.0,43.1,out", "7.2,7.2,31.3,38.5,in", "22.5,24.8,25.0,49.8,out", "6.8,7.1,25.0,32.1,out"] {
        assert!(sheet.contains(row), "{sheet}");
    }
    folder.write("game/characters.json", folder.read("game/characters.json").replace("dps-band", "fragile"));
    let found = folder.json("check game");
    let pointers: Vec<_> = found["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| (it["code"].as_str().unwrap(), it["pointer"].as_str().unwrap()))
        .collect();
    assert_eq!(
        pointers,
        ["/characters/exorcist", "/characters/pojol", "/characters/seonbi"].map(|pointer| ("dps-band", pointer))
    );
}

#[test]
fn a_build_is_given_on_the_command_line_and_kept_by_a_replay() {
    let folder = Folder::sample();
    let party = "--party mudang:second_weapon=talisman:soul=admiral:level=2:relic=wild_ginseng --relics straw_rope";
    let state = folder.json(&format!("play game --encounter 13_night_vigil {party} --turns 0"));
    let (mudang, relics) = (&state["units"]["a1"], json!(["wild_ginseng", "straw_rope"]));
    assert_eq!([&mudang["gauge"], &mudang["max_hp"], &mudang["shield"]], [45, 100, 12]);
    assert_eq!([&mudang["build"]["relics"], &state["goals"][0]["kind"]], [&relics, &json!("survive")]);
    folder.ok(&format!("sim game --encounter 13_night_vigil {party} --battles 1 --replays kept"));
    folder.ok("rename game souls admiral broadside");
    let state = folder.json("play game --replay kept/13_night_vigil-1.json --turns 0");
    assert_eq!(state["units"]["a1"]["build"]["soul"], "broadside");
    assert!(folder.read("kept/13_night_vigil-1.json").contains("\"format\": 3"));
    folder.says(2, "play game --encounter 13_night_vigil --party mudang:sole=admiral", &["`sole` is none of"]);
}

#[test]
fn balance_puts_builds_beside_the_damage() {
    let folder = Folder::sample();
    let flags = "balance game --policy passive --battles 14";
    folder.says(
        0,
        flags,
        &["With another soul", "With a second weapon", "bronze_mirror", "over 14 battles in 14 fights"],
    );
    assert!(folder.ok(&format!("{flags} --format csv")).lines().next().unwrap().ends_with("soul winter_general"));
    assert_eq!(folder.json(flags)["builds"]["pairings"].as_array().unwrap().len(), 8 * (4 + 8));
}

#[test]
fn each_unlock_opens_at_its_mark_and_not_one_short() {
    let folder = Folder::sample();
    let curses = ["famine", "blood_moon", "grave_chill"];
    for (character, short, enough) in [
        ("dokkaebi", json!({ "kills": { "wisp": 99 } }), json!({ "kills": { "wisp": 100 } })),
        (
            "jiangshi",
            json!({ "captures": { "hopping_jiangshi": 29 } }),
            json!({ "captures": { "hopping_jiangshi": 30 } }),
        ),
        ("gumiho", json!({ "wallet": { "souls": 100 } }), json!({ "purchases": ["gumiho_orb"] })),
        (
            "secret_inspector",
            json!({ "curses": curses, "cleared_with_curses": 2 }),
            json!({ "curses": curses, "cleared_with_curses": 3 }),
        ),
        (
            "secret_inspector",
            json!({ "curses": curses[..2], "cleared_with_curses": 3 }),
            json!({ "curses": curses, "cleared_with_curses": 3 }),
        ),
    ] {
        for (progress, has) in [(short, false), (enough, true)] {
            folder.write("progress.json", progress.to_string());
            assert_eq!(
                folder.json("unlocks game --progress progress.json")["roster"]
                    .as_array()
                    .unwrap()
                    .contains(&character.into()),
                has,
                "{progress}"
            );
        }
    }
    folder.ok("build game -o game.hgpack");
    let pack = halfgrid_game::Pack::open(folder.bytes("game.hgpack")).unwrap();
    for souls in [99, 100] {
        let mut progress: halfgrid_game::Progress =
            serde_json::from_value(json!({ "wallet": { "souls": souls } })).unwrap();
        assert_eq!(
            (progress.buy(&pack, "gumiho_orb").is_ok(), progress.roster(&pack).contains(&"gumiho")),
            (souls == 100, souls == 100)
        );
    }
}

#[test]
fn an_unknown_id_in_a_progress_file_is_told() {
    let folder = Folder::sample();
    folder.write("progress.json", r#"{ "kills": { "wsip": 40 } }"#);
    let done = folder.command("unlocks game --progress progress.json").output().unwrap();
    assert!(done.status.success() && String::from_utf8_lossy(&done.stderr).contains("`wsip`"));
}
