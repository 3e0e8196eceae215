//! Mods and their patches, alone and together.

use halfgrid_compiler::{Key, Packages, Workspace};
use halfgrid_schemas::Table;
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::{placements, repository};

#[test]
fn mods_patch_a_pack_and_are_blamed_for_what_they_cause() {
    let folder = Folder::sample();
    folder.ok("build game -o game.hgpack");
    let make = |id: &str, patch: Value| {
        folder.write(
            &format!("{id}/halfgrid.json"),
            json!({ "package": { "id": id, "depends": { "neon-folklore": "^1" } }, "patch": { "units": patch } })
                .to_string(),
        );
    };
    make("a", json!({ "wisp": { "hp": 5 } }));
    make("b", json!({ "wisp": { "hp": 6 } }));
    make("c", json!({ "imugi": { "sizes": ["1x1"] } }));
    assert!(folder.run(1, "check a").contains("missing-dependency"));
    assert_eq!(
        folder.json("play game.hgpack --mod a --mod b --encounter 01_village_gate --turns 0")["units"]["e1"]["hp"],
        6
    );
    assert!(folder.ok("check game --mod a --mod b").contains("`b` wins"));
    let blamed: Value = serde_json::from_str(&folder.run(1, "check c --base game.hgpack --format json")).unwrap();
    assert_eq!(
        [&blamed["diagnostics"][0]["code"], &blamed["diagnostics"][0]["pointer"]],
        ["size-mismatch", "/patch/units/imugi"]
    );
    folder.write("jeju/halfgrid.json", std::fs::read(repository().join("content/mods/jeju/halfgrid.json")).unwrap());
    folder.ok("check jeju --base game.hgpack --deny-warnings");
}

/// The mods `first` and `second`, each with a patch of `duel`.
fn two_mods(first: Value, second: Value) -> Folder {
    let folder = Folder::small();
    let more = json!({ "cards": ["rest"], "zones": [{ "kind": "fire", "side": "enemy", "col": 2, "row": 1 }] });
    folder.write_duel("a ogre 3 1, e imp 1 1, e imp 1 2", more);
    let card = json!({ "cost": 1, "effect": [{ "do": "heal", "amount": 1 }] });
    folder.write("game/cards.json", json!({ "cards": { "rest": card, "nap": card, "doze": card } }).to_string());
    for (id, patch) in [("first", first), ("second", second)] {
        folder.write_mod(id, json!({ "patch": { "encounters": { "duel": patch } } }));
    }
    folder
}

const BOTH: &str = "game --mod first --mod second";

#[test]
fn two_mods_that_add_to_one_encounter_both_take_effect() {
    let folder = two_mods(
        json!({ "placements": { "add": placements("e ogre 2 2") }, "cards": { "add": ["nap"] } }),
        json!({ "placements": { "add": placements("e imp 3 3") }, "cards": { "add": ["doze"], "remove": ["rest"] } }),
    );
    folder.ok(&format!("check {BOTH} --deny-warnings"));
    let duel = folder.built(BOTH, "encounters", "duel");
    assert_eq!(duel["placements"], placements("a ogre 3 1, e imp 1 1, e imp 1 2, e ogre 2 2, e imp 3 3"));
    assert_eq!(duel["cards"], json!(["nap", "doze"]));
}

#[test]
fn an_item_keeps_its_name_whatever_another_mod_removes() {
    let folder = two_mods(
        json!({ "placements": { "remove": ["e1"] } }),
        json!({ "placements": { "change": { "e2": { "col": 3 } } }, "zones": { "change": { "fire enemy 2 1": { "amount": 9 } } } }),
    );
    folder.ok(&format!("check {BOTH} --deny-warnings"));
    let duel = folder.built(BOTH, "encounters", "duel");
    assert_eq!(duel["placements"], placements("a ogre 3 1, e imp 3 2 e2"));
    assert_eq!(duel["zones"][0]["amount"], 9);
}

#[test]
fn mods_that_set_the_same_value_are_told_who_wins() {
    let col = |col: u8| json!({ "placements": { "change": { "e1": { "col": col } } } });
    let whole = |list| json!({ "placements": placements(list) });
    for (first, second, verdict) in [
        (col(2), col(3), "`second` wins"),
        (json!({ "placements": { "remove": ["e1"] } }), col(3), "`first` wins"),
        (col(2), whole("a ogre 3 1, e imp 3 3"), "`second` wins"),
        (whole("a ogre 3 1, e imp 2 2"), whole("a ogre 3 1, e imp 3 3"), "`second` wins"),
        (json!({ "turn_limit": 5 }), json!({ "turn_limit": 6 }), "`second` wins"),
    ] {
        two_mods(first, second).says(0, &format!("check {BOTH}"), &["patch-conflict", verdict, "1 warning"]);
    }
    two_mods(col(2), col(2)).ok(&format!("check {BOTH} --deny-warnings"));
}

#[test]
fn a_mistake_in_a_patched_item_is_shown_in_the_patch() {
    for (patch, code, pointer) in [
        (json!({ "add": placements("e imp 1 1") }), "overlap", "/add/0"),
        (json!({ "add": placements("e ipm 3 3") }), "unknown-reference", "/add/0/unit"),
        (json!({ "change": { "e2": { "col": 4 } } }), "out-of-bounds", "/change/e2/col"),
        (json!({ "remove": ["e7"] }), "unknown-reference", "/remove/0"),
        (json!({ "append": [] }), "unknown-field", "/append"),
    ] {
        let folder = two_mods(json!({ "placements": patch }), json!({}));
        let found: Value = serde_json::from_str(&folder.run(1, "check first --base game --format json")).unwrap();
        let found = Vec::from_iter(
            found["diagnostics"].as_array().unwrap().iter().map(|it| json!([it["code"], it["pointer"]])),
        );
        assert_eq!(found, [json!([code, format!("/patch/encounters/duel/placements{pointer}")])]);
    }
}

/// The editor makes its edits through the same `Change`.
#[test]
fn an_edit_of_a_bases_encounter_is_written_item_by_item() {
    let folder = two_mods(json!({}), json!({}));
    let mut packages = Packages::new(folder.path("first"));
    packages.bases.push(folder.path("game"));
    let edit = |path: &[&str], value: Value| {
        let workspace = Workspace::open(&packages).unwrap();
        let mut change = workspace.change();
        change.set(&Key::new(Table::Encounters, "duel"), path, Some(&value)).unwrap();
        change.write().unwrap();
        halfgrid_compiler::json::value(&folder.read("first/halfgrid.json")).unwrap()["patch"]["encounters"]["duel"]
            .take()
    };
    let added = edit(&["placements"], placements("a ogre 3 1, e imp 1 1, e imp 1 2, e ogre 3 3"));
    assert_eq!(added, json!({ "placements": { "add": placements("e ogre 3 3") } }));
    edit(&["placements", "3", "col"], json!(2));
    let moved = edit(&["placements", "1", "col"], json!(3));
    assert_eq!(moved["placements"], json!({ "add": placements("e ogre 2 3"), "change": { "e1": { "col": 3 } } }));
}

#[test]
fn the_schemas_let_vs_code_accept_comments_and_trailing_commas() {
    let folder = Folder::new();
    folder.ok("new my-mod --mod");
    let schema: Value = serde_json::from_str(&folder.read("my-mod/.halfgrid/content.schema.json")).unwrap();
    assert_eq!([&schema["allowComments"], &schema["allowTrailingCommas"]], [true, true]);
    folder.ok("schema my-mod -o my-mod/.halfgrid");
    assert!(folder.read("my-mod/.halfgrid/content.schema.json").contains("allowComments"));
}

#[test]
fn a_mods_pack_has_the_images_of_a_base_that_is_a_pack() {
    let folder = Folder::sample();
    folder.ok("build game --images -o game.hgpack");
    folder.write("mine.json", r#"{ "patch": { "units": { "wisp": { "hp": 9 } } } }"#);
    folder.ok("build mine.json --base game.hgpack --images -o mine.hgpack");
    let pack = halfgrid_game::Pack::open(folder.bytes("mine.hgpack")).unwrap();
    assert_eq!(pack.image("wisp").unwrap(), Some(&folder.bytes("game/art/wisp.png")[..]));
}
