//! Renames, mods and replays across two versions of a game, and `check-update`.

use halfgrid_compiler::Key;
use halfgrid_game::campaign::{Run, SavedGame};
use halfgrid_game::{Party, Progress, Table};
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::road::{fight, game, stages};
use crate::rig::{merge, pack, placements};

fn ship(folder: &Folder, more: Value) {
    folder.write("game/halfgrid.json", format!("{:#}", game(more)));
}

fn first_version(more: Value) -> Folder {
    let folder = Folder::new();
    ship(&folder, more);
    folder.ok("build game -o old.hgpack");
    folder
}

fn gate(keys: Value) -> Value {
    json!({ "patch": { "encounters": { "gate": keys } } })
}

/// A mod that adds an enemy to the gate, and whose script marks `e2`.
fn marker(enemy: &str) -> Value {
    let mut content = gate(json!({ "placements": { "add": placements(enemy) }, "on_start": "mark" }));
    merge(&mut content, json!({ "scripts": { "mark": ["SKILL_CMD*e2#e2#0#add_buff#mark#caster#-1"] } }));
    content
}

/// The enemies at the gate, each with its HP, and a star if it is marked.
fn enemies(folder: &Folder, mods: &str) -> String {
    let state = folder.json(&format!("play game --encounter gate --turns 0{mods}"));
    let enemies = state["units"].as_object().unwrap().iter().filter(|(_, it)| it["side"] == "enemy");
    let told = |(id, it): (&String, &Value)| {
        format!(
            "{id} {} {}{}",
            it["unit"].as_str().unwrap(),
            it["max_hp"],
            if it["buffs"] == json!([]) { "" } else { "*" }
        )
    };
    Vec::from_iter(enemies.map(told)).join(", ")
}

#[test]
fn former_ids_serve_mods_sheets_and_commands_and_nothing_else_can_take_one() {
    let folder = first_version(json!({ "encounters": { "gate": { "cards": ["ward"] } } }));
    let mut content =
        gate(json!({ "cards": { "remove": ["ward"] }, "placements": { "add": placements("e big 1 2, e imp 1 3") } }));
    merge(
        &mut content,
        json!({ "units": { "big": { "extends": "imp" } }, "patch": { "units": { "imp": { "hp": 77 } } } }),
    );
    folder.write_mod("extra", content);
    for rename in ["units imp goblin", "units goblin sprite", "cards ward aegis", "encounters gate door"] {
        folder.ok(&format!("rename game {rename} --mod extra"));
    }
    assert_eq!(folder.built("game", "units", "sprite")["former_ids"], json!(["imp", "goblin"]));
    assert_eq!(enemies(&folder, " --mod extra"), "e1 sprite 77, e2 big 77, e3 sprite 77");
    assert_eq!(folder.built("game --mod extra", "encounters", "door")["cards"], json!([]));
    folder.says(0, "check extra --base game", &["the unit `imp` is now called `sprite`"]);

    folder.write("old.csv", "id,hp\nimp,31\n");
    folder.ok("import game old.csv --table units");
    assert_eq!(folder.built("game", "units", "sprite")["hp"], 31);
    folder.says(0, "diff old.hgpack game", &["was called imp", "hp goes from 30 to 31"]);

    folder.says(1, "rename game units ogre imp", &["`imp` is a former id of `sprite`"]);
    folder.ok("rename game units sprite imp");
    assert_eq!(folder.built("game", "units", "imp")["former_ids"], json!(["goblin", "sprite"]));
    folder.write("game/new.json", r#"{ "units": { "goblin": { "hp": 1 } } }"#);
    folder.says(1, "check game", &["`goblin` is a former id of `imp`", "choose another id"]);
}

#[test]
fn a_script_remembers_its_ids_in_each_form_that_it_is_written_in() {
    let folder = first_version(json!({}));
    folder.write("game/hello.hgs", "B_TALK*e1#Hello\r\n");
    folder.write("game/more.json", "{ \"scripts\": { \"bye\": [\n  \"B_TALK*e1#Bye\" // kept\n] } }");
    folder.write_mod(
        "extra",
        json!({ "patch": { "encounters": { "gate": { "on_start": "hello" }, "cave": { "on_start": "bye" } } } }),
    );
    for rename in ["hello hi", "hi greeting", "bye farewell"] {
        folder.ok(&format!("rename game scripts {rename}"));
    }
    assert_eq!(folder.read("game/greeting.hgs"), "B_TALK*e1#Hello\r\n// former_ids: hello, hi\r\n");
    assert!(folder.read("game/more.json").contains("// kept"));
    folder.says(0, "play game --mod extra --encounter gate", &["Hello"]);
    folder.says(0, "play game --mod extra --encounter cave", &["Bye"]);
}

#[test]
fn a_rename_that_got_as_far_as_its_definition_is_finished_by_running_it_again() {
    let folder = first_version(json!({}));
    let kin = r#"{ "units": { "kin": { "extends": "imp" } } }"#;
    folder.write("game/a.json", kin);
    let workspace = folder.workspace("game");
    let mut change = workspace.change();
    change.rename(&Key::new(Table::Units, "imp"), "goblin").unwrap();
    assert!(change.write().unwrap()[0].ends_with("halfgrid.json"));
    folder.write("game/a.json", kin);
    folder.says(0, "rename game units imp goblin", &["1 file"]);
    folder.says(0, "check game --deny-warnings", &[]);
}

#[test]
fn each_mod_means_its_own_placements_beside_another_mods() {
    let folder = first_version(json!({ "encounters": { "inner": { "extends": "gate" } } }));
    folder.write_mod("imps", gate(json!({ "placements": { "add": placements("e imp 1 2") } })));
    folder.write_mod("ogres", marker("e ogre 1 3"));
    let mut addon = gate(json!({ "placements": { "change": { "e2": { "figures": { "hp": 77 } } } } }));
    addon["package"] = json!({ "depends": { "ogres": "^1" } });
    folder.write_mod("addon", addon);
    assert_eq!(enemies(&folder, " --mod ogres --mod addon"), "e1 imp 30, e2 ogre 77*");
    assert_eq!(enemies(&folder, " --mod imps --mod ogres --mod addon"), "e1 imp 30, e2 imp 30, e3 ogre 77*");
    let inner = folder.json("play game --encounter inner --turns 0 --mod imps --mod ogres");
    assert_eq!(inner["units"]["e3"]["buffs"].as_array().unwrap().len(), 1);
}

#[test]
fn a_packaged_mod_follows_its_placements_through_an_update_or_says_that_one_is_gone() {
    let folder = first_version(json!({}));
    let mut content = marker("e ogre 1 3");
    merge(&mut content, gate(json!({ "placements": { "change": { "e1": { "figures": { "hp": 77 } } } } })));
    folder.write_mod("extra", content);
    folder.ok("package extra --base game -o extra.zip");

    ship(&folder, json!({ "encounters": { "gate": fight("e ogre 1 2, e imp 2 1") } }));
    assert_eq!(enemies(&folder, " --mod extra.zip"), "e1 ogre 50, e2 imp 77, e3 ogre 50*");
    folder.says(0, "check-update old.hgpack game --mod extra.zip", &["0 errors"]);
    folder.says(
        1,
        "check-update old.hgpack game --mod extra",
        &["meant the enemy `imp`", "by `e1`, and now means the enemy `ogre`"],
    );

    ship(&folder, json!({ "encounters": { "gate": fight("e ogre 1 1") } }));
    folder.says(1, "check game --mod extra.zip", &["`e1` was the enemy `imp`"]);
    folder.says(1, "check-update old.hgpack game --mod extra.zip", &["the mod `extra` stops loading"]);
}

#[test]
fn an_edit_of_the_placements_leaves_each_its_id() {
    let folder = first_version(json!({ "encounters": { "gate": fight("e imp 1 1, e imp 1 2, e ogre 1 3") } }));
    let mut workspace = folder.workspace("game");
    let key = Key::new(Table::Encounters, "gate");
    let mut edit = |path: &[&str], value: Option<Value>| {
        let mut change = workspace.change();
        change.set(&key, path, value.as_ref()).unwrap();
        workspace.set_texts(change.into_texts());
        let definition = workspace.definition(key.table, &key.id).unwrap();
        let placed = definition.body.as_ref().unwrap().encounter().unwrap().placed();
        Vec::from_iter(placed.iter().map(|it| format!("{}:{}", it.id, it.cell.row))).join(" ")
    };
    let reordered = fight("e ogre 1 3, e imp 1 1, e imp 1 2")["placements"].take();
    assert_eq!(edit(&["placements"], Some(reordered)), "a1:1 e3:3 e1:1 e2:2");
    assert_eq!(edit(&["placements", "2"], None), "a1:1 e3:3 e2:2");
    assert_eq!(edit(&["placements", "3"], Some(placements("e imp 2 1")[0].take())), "a1:1 e3:3 e2:2 e4:1");
    assert_eq!(edit(&["placements", "1", "side"], Some("ally".into())), "a1:1 a2:3 e2:2 e4:1");
}

#[test]
fn twins_and_pre_releases_are_named() {
    let folder = first_version(json!({}));
    folder.write_mod("extra", json!({}));
    folder.write("newer/halfgrid.json", folder.read("extra/halfgrid.json").replace("1.0.0", "1.1.0-beta.1"));
    folder.write_mod("addon", json!({ "package": { "depends": { "extra": "^1.0" } } }));
    folder.says(
        1,
        "check game --mod extra --mod newer",
        &["`extra` is loaded twice: 1.0.0 from extra, and 1.1.0-beta.1 from newer"],
    );
    folder.says(1, "check game --mod newer --mod addon", &["a pre-release"]);
}

#[test]
fn a_mod_translates_the_games_lines_unless_it_says_the_same_words_itself() {
    let says = |encounter: &str, script: &str| json!({ "scripts": { script: ["B_TALK*e1#Charge!"] }, "encounters": { encounter: { "on_start": script } } });
    let folder = first_version(says("gate", "attack"));
    let translation = |id: &str, language: &str, text: &str| json!({ "translations": { id: { "line": "Charge!", "text": { language: text } } } });
    let mut dynamo = says("dynamo", "plug_in");
    merge(&mut dynamo, translation("a", "ko", "충전!"));
    dynamo["encounters"]["dynamo"]["extends"] = "cave".into();
    folder.write_mod("dynamo", dynamo);
    folder.write_mod("korean", translation("b", "ko", "돌격!"));
    folder.says(0, "play game --mod dynamo --encounter gate --language ko", &["Charge!"]);
    folder.says(0, "play game --mod dynamo --mod korean --encounter gate --language ko", &["돌격!"]);
    folder.says(0, "play game --mod korean --mod dynamo --encounter dynamo --language ko", &["충전!"]);
}

#[test]
fn every_command_writes_one_kind_of_replay_which_knows_its_content() {
    let folder = first_version(json!({}));
    folder.ok("sim game --encounter gate --battles 1 --seed 5 --replays shown");
    folder.ok("solve game --encounter gate --seed 5 -o solved.json");
    folder.ok("review game --encounter gate --battles 20 --replays shown");
    let files = ["shown/gate-5.json", "solved.json", "shown/gate-1.json"];
    for file in files {
        assert!(
            !folder.says(0, &format!("play game --encounter gate --plays {file}"), &["victory"]).contains("warning")
        );
    }
    folder.says(2, "play game --encounter cave --replay solved.json", &["the replay is of `gate`"]);
    ship(&folder, json!({ "units": { "imp": { "hp": 31 } } }));
    for file in files {
        folder.says(0, &format!("play game --replay {file}"), &["`gate` has changed since this was recorded"]);
    }
    folder.write("late.json", r#"[{ "turn": 9, "curse": "famine" }]"#);
    folder.says(0, "play game --encounter gate --plays late.json", &["the play before turn 9 was not made"]);
}

#[test]
fn check_update_tells_what_players_and_modders_lose() {
    let folder = first_version(json!({}));
    let run = Run::rehearse(&pack(&game(json!({}))), "road", 1, &Party::of(["knight"]), &[]).unwrap();
    folder.write("save.json", json!(SavedGame::new(&Progress::default(), Some(&run))).to_string());
    folder.write("progress.json", r#"{ "kills": { "ogre": 1 } }"#);
    folder.write_mod("extra", json!({ "patch": { "units": { "imp": { "hp": 77 } } } }));
    let check = "check-update old.hgpack game --mod extra --save save.json progress.json";
    folder.ok("rename game cards ward aegis");
    folder.says(0, &format!("{check} --deny-warnings"), &["0 errors, 0 warnings"]);

    let mut next = stages(&["gate", "cave", "bridge", "keep"]);
    merge(&mut next, json!({ "units": { "imp": { "hp": 35 } } }));
    ship(&folder, next.clone());
    folder.says(
        0,
        check,
        &["stage 2 is new, and lies ahead of the player", "sets units/imp/hp", "0 errors, 2 warnings"],
    );

    merge(
        &mut next,
        json!({ "cards": null, "campaigns": { "road": { "cards": null } }, "unlocks": { "monk": { "when": { "count": 9 } } } }),
    );
    ship(&folder, next);
    let told = [
        "the card `ward` is gone: runs that hold it will lose it",
        "the party no longer has it",
        "loses the character `monk`",
    ];
    folder.says(1, check, &told);
    folder.says(1, &format!("{check} --format github"), &["::error file=save.json"]);
    folder.says(1, &format!("{check} --format sarif"), &["\"ruleId\": \"removed-id\""]);
    folder.write("notes.json", "{ \"to do\": 1 }");
    folder.says(
        1,
        "check-update old.hgpack game --save notes.json",
        &["notes.json: it is no saved game, run, progress or replay"],
    );
    folder.write("typed.json", r#"{ "kills": { "ogre": "1" } }"#);
    folder.says(1, "check-update old.hgpack game --save typed.json", &["As progress: invalid type: string \"1\""]);
}

#[test]
fn a_name_with_a_line_break_stays_on_its_line_and_a_party_that_fits_no_slot_is_named() {
    let folder = first_version(json!({ "campaigns": { "road": { "name": "The Long\nWay Home" } } }));
    folder.says(0, "review game --campaign road --runs 8", &["The Long Way Home"]);
    ship(
        &folder,
        json!({ "characters": { "squire": { "sizes": ["2x1"] } }, "campaigns": { "road": { "party": ["squire"] } } }),
    );
    folder.says(0, "check game", &["no member of the party has the size of a slot in `gate`"]);
}

#[test]
fn a_zip_with_very_many_values_is_refused_before_it_is_parsed() {
    let folder = first_version(json!({}));
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("halfgrid.json", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut zip, "[0,".repeat(1_100_000).as_bytes()).unwrap();
    folder.write("extra.zip", zip.finish().unwrap().into_inner());
    folder.says(1, "check game --mod extra.zip", &["more than 2,000,000 values"]);
}
