//! `suggest`, and the cliffs that `tune` finds.

use serde_json::json;

use crate::folder::Folder;

/// The ogre stands in an empty row, so the duel is lost on time.
fn stalemate() -> Folder {
    let folder = Folder::small();
    folder.write_duel("a ogre 3 1, e imp 1 3", json!({}));
    folder.replace("game/duel.json", "\"grid\": 3", "\"grid\": 3 /* keep me */");
    folder
}

#[test]
fn the_first_suggestion_is_the_smallest_and_applying_it_changes_only_the_encounter() {
    let folder = stalemate();
    let (units, duel) = (folder.read("game/units.json"), folder.read("game/duel.json"));
    let advice = folder.json("suggest game --encounter duel --target 100");
    let mends = advice["suggestions"][0]["mends"].as_array().unwrap();
    assert_eq!((mends.len(), &mends[0]["kind"], &mends[0]["to"]["row"]), (1, &json!("move_enemy"), &json!(1)));
    assert_eq!(folder.read("game/duel.json"), duel);

    folder.ok("build game -o game.hgpack");
    folder.says(1, "suggest game.hgpack --encounter duel --target 100 --apply", &["game.hgpack is a pack"]);
    folder.says(0, "suggest game --encounter duel --target 100 --apply", &["Move Imp (e1) to", "into duel.json"]);
    assert!(folder.read("game/duel.json").contains("/* keep me */") && folder.read("game/units.json") == units);
    folder.ok("check game --deny-warnings");
    folder.says(0, "suggest game --encounter duel --target 100 --apply", &["near enough to 100% already"]);
}

#[test]
fn it_says_so_when_it_finds_nothing() {
    let folder = stalemate();
    let duel = folder.read("game/duel.json");
    // These units roll no dice, so a fight of them is always won or always lost.
    folder.says(1, "suggest game --encounter duel --target 50 --policy passive --apply", &["No change of up to three"]);
    assert_eq!(folder.read("game/duel.json"), duel);
    folder.says(2, "suggest game --encounter duel --target 150", &["from 0 to 100"]);
}

#[test]
fn in_a_mod_the_mend_is_a_patch_and_the_base_stays() {
    let folder = stalemate();
    let duel = folder.read("game/duel.json");
    folder.write_mod("easier", json!({}));
    folder.ok("suggest easier --base game --encounter duel --target 100 --apply");
    assert_eq!(folder.built("easier --base game", "encounters", "duel")["placements"][1]["row"], 1);
    assert_eq!(folder.read("game/duel.json"), duel);
}

#[test]
fn tune_tells_of_a_cliff_and_offers_suggest() {
    let folder = Folder::small();
    let line = "tune game --encounter duel --pointer /units/imp/hp --target 100 --max 200 --battles 10";
    folder.says(0, line, &["falls off a cliff", "halfgrid suggest"]);
    // The ogre strikes twelve times for 5 before it falls.
    let cliff = &folder.json(line)["cliff"];
    let [from, to] = ["from", "to"].map(|end| cliff[end]["value"].as_f64().unwrap());
    assert!((57.0..=60.0).contains(&from) && (61.0..=63.0).contains(&to), "{cliff}");
}

#[test]
fn other_fights_in_the_same_file_and_what_names_them_change_no_advice() {
    let folder = stalemate();
    let line = "suggest game --encounter duel --target 100";
    let alone = folder.json(line);
    let other = json!({ "extends": "duel", "turn_limit": 29 });
    folder.replace("game/duel.json", "\"duel\": {", &format!("\"other\": {other}, \"duel\": {{"));
    folder
        .write("game/more.json", json!({ "campaigns": { "road": { "stages": [{ "fight": "other" }] } } }).to_string());
    assert_eq!(folder.json(line), alone);
    assert_eq!(folder.json("suggest game --encounter other --target 100")["suggestions"], alone["suggestions"]);
}

#[test]
fn tune_points_to_the_figure_that_a_fight_has_in_place_of_the_units() {
    let folder = Folder::small();
    folder.replace("game/duel.json", "\"unit\": \"imp\"", "\"unit\": \"imp\", \"figures\": { \"hp\": 9 }");
    let line = "tune game --encounter duel --pointer /units/imp/hp --target 50 --battles 10";
    folder.says(2, line, &["tune /encounters/duel/placements/1/figures/hp"]);
}
