//! Whole runs on the command line: what options do, shards, the parties that arrive, and fitting a curve.

use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::campaign::content;
use crate::rig::merge;

/// Kim loses 30 of 100 HP to each imp, and falls to the fourth.
fn game(stages: Value, more: Value) -> Folder {
    let (folder, mut game) = (Folder::new(), content(json!({ "party": ["kim"], "stages": stages })));
    let gift = |id: &str, gift: Value| json!({ "id": id, "gives": [gift] });
    let options = [gift("sleep", json!({ "heal_percent": 100 })), gift("trinket", json!({ "item": "orb" }))];
    merge(&mut game, json!({ "offers": { "camp": { "kind": "rest", "options": options } } }));
    merge(&mut game, more);
    folder.write("game/halfgrid.json", game.to_string());
    folder
}

fn with_camp() -> Folder {
    let imp = json!({ "fight": "imp" });
    game(json!([imp, imp, { "offer": "camp" }, imp, { "fight": "other" }]), json!({}))
}

#[test]
fn players_decide_by_their_skill() {
    let folder = with_camp();
    let cleared = |policy| {
        folder.json(&format!("sim game --campaign road --runs 40 --policy {policy}"))["totals"]["cleared"]
            .as_u64()
            .unwrap()
    };
    assert_eq!(["passive", "regular", "expert"].map(cleared), [0, 40, 40]);
    assert!((1..40).contains(&cleared("random")));
}

#[test]
fn effects_are_measured_by_forcing_and_withholding() {
    let folder = with_camp();
    let effects = folder.json("sim game --campaign road --runs 60 --effects")["effects"].take();
    let row = |at: usize| ["option", "merit"].map(|key| effects["options"][at][key].as_str().unwrap().to_owned());
    assert_eq!([row(0), row(1)], [["sleep", "always_right"], ["trinket", "never_worth_it"]]);
    folder.says(
        0,
        "review game --campaign road --runs 60",
        &["sleep is always right", "adds 100 points", "trinket is never worth taking"],
    );
}

#[test]
fn a_stage_that_runs_reach_with_no_chance_is_named() {
    let imp = json!({ "fight": "imp" });
    let folder = game(json!([imp, imp, { "pool": [{ "encounter": "other" }, { "offer": "camp" }] }, imp]), json!({}));
    folder.says(
        0,
        "review game --campaign road --runs 200",
        &["At stage 4,", "% of runs are already lost when they arrive"],
    );
}

#[test]
fn shards_of_runs_add_up_to_the_whole() {
    let (folder, line) = (with_camp(), "sim game --campaign road --runs 75 --policy random --format json");
    for part in 1..=2 {
        folder.write(&format!("{part}.json"), folder.ok(&format!("{line} --shard {part}/2")));
    }
    assert_eq!(folder.ok("merge 2.json 1.json --format json"), folder.ok(line));
    folder.replace("game/halfgrid.json", "\"heal_percent\":100", "\"heal_percent\":90");
    folder.write("2.json", folder.ok(&format!("{line} --shard 2/2")));
    folder.says(1, "merge 1.json 2.json", &["the shards differ in content"]);
}

#[test]
fn a_fight_is_judged_with_the_parties_that_arrive() {
    let imp = json!({ "fight": "imp" });
    let folder = game(json!([imp, imp, imp, { "fight": "other" }]), json!({}));
    let review = |flags: &str| {
        folder.json(&format!("review game --encounter other --battles 20{flags}"))["encounters"][0].take()
    };
    let (arrived, alone) = (review(""), review(" --stand-ins"));
    assert_eq!(
        [&arrived["rates"]["regular"]["wins"], &arrived["stand_ins"]["wins"], &alone["rates"]["regular"]["wins"]],
        [0, 20, 20]
    );
    assert_eq!(arrived["findings"][0]["replay"]["party"]["members"], json!([{ "character": "kim", "hp": 10 }]));
    // Kim has 10 HP left, and takes two hits.
    let line = "tune game --encounter other --pointer /encounters/other/enemy_strength --target 100 --battles 20";
    folder.says(0, line, &["the parties that arrive in `road`", "The stand-ins win 100%"]);
}

#[test]
fn a_curve_is_fitted_forward_and_holds_on_other_seeds() {
    let fight = |id: &str| json!({ "fight": id });
    let more = json!({
        "intents": { "hit": { "action": [{ "do": "damage", "amount": "[%atk%] * [%rnd:1,200%] / 100" }] } },
        "units": { "imp": { "hp": 50, "atk": 4 } },
    });
    let folder = game(json!([fight("imp"), { "offer": "camp" }, fight("other")]), more);
    let (before, line) =
        (folder.read("game/halfgrid.json"), "suggest game --campaign road --target 40 --policy passive");
    folder.says(0, line, &["Stage 1, imp: enemies'", "Stage 3, other: enemies'", "--apply writes the 2 changes"]);
    assert_eq!(folder.read("game/halfgrid.json"), before);
    folder.says(0, &format!("{line} --apply"), &["Wrote the 2 changes into halfgrid.json"]);
    let rate = folder.json("sim game --campaign road --policy passive --runs 1000 --seed 777777")["clear_rate"]
        .as_f64()
        .unwrap();
    assert!((rate - 0.4).abs() < 0.07, "{rate}");
    folder.says(2, "suggest game --campaign road --stages 2=50", &["stage 2 has no fight"]);
}

#[test]
fn a_fit_names_what_else_has_its_fights() {
    let campaign = |fight: &str| json!({ "party": ["kim"], "stages": [{ "fight": fight }] });
    let more = json!({
        "encounters": { "variant": { "extends": "imp" } },
        "campaigns": { "detour": campaign("variant"), "apart": campaign("other") },
    });
    let folder = game(json!([{ "fight": "imp" }]), more);
    let line = "suggest game --campaign road --stages 1=0 --policy passive";
    folder.says(0, line, &["These change too, since they use those fights: variant, detour."]);
}

#[test]
fn a_fight_that_no_figure_can_mend_has_its_board_changed() {
    // Kim's club does not reach the last row, and nobody has a card.
    let fight =
        json!({ "placements": crate::rig::placements("a kim 4 1, e imp 1 1, e imp 1 4"), "grid": 4, "turn_limit": 6 });
    let folder = game(json!([{ "fight": "far" }]), json!({ "encounters": { "far": fight } }));
    let line = "suggest game --campaign road --stages 1=100 --policy passive --apply";
    let said = folder.says(0, line, &["Stage 1, far: Move imp (e2) to", "Wrote the 1 change into halfgrid.json"]);
    assert!(!said.contains("enemies'"), "{said}");
    assert_eq!(folder.json("sim game --campaign road --policy passive --runs 20")["clear_rate"], 1.0);
}

#[test]
fn an_option_is_named_in_the_readers_language() {
    let options = json!([
        { "id": "sleep", "text": "Sleep", "gives": [{ "heal_percent": 100 }] },
        { "gives": [{ "heal_percent": 1 }] },
    ]);
    let translations = json!({ "sleep": { "line": "Sleep", "text": { "ko": "잔다" } } });
    let (imp, more) = (
        json!({ "fight": "imp" }),
        json!({ "offers": { "camp": { "options": options } }, "translations": translations }),
    );
    let folder = game(json!([imp, imp, { "offer": "camp" }, imp, { "fight": "other" }]), more);
    let line = "review game --campaign road --runs 60 --language ko";
    folder.says(0, line, &["“잔다” is always right", "1% HP healed is never worth taking"]);
}

#[test]
fn what_an_offer_cannot_do_is_reported() {
    let cases = [
        (
            json!({ "offers": { "camp": { "options": [{ "text": "Pay", "price": { "gold": 1 } }] } } }),
            1,
            "there is no currency `gold`",
        ),
        (
            json!({ "offers": { "camp": { "options": [{ "id": "a", "text": "A" }, { "id": "a", "text": "B" }] } } }),
            1,
            "two options have the id `a`",
        ),
        (
            json!({ "offers": { "camp": { "options": [{ "text": "A", "weight": 2 }] } } }),
            0,
            "every option is shown, so none is drawn",
        ),
        (json!({ "items": { "orb": { "currency": "50" } } }), 0, "`50` is not among the project's currencies"),
        (
            json!({ "items": { "orb": { "price": 1 } }, "currencies": { "coins": { "lasts": false } } }),
            0,
            "is gone when a run ends",
        ),
        (json!({ "items": { "orb": { "relic": {} } } }), 1, "`orb` is a relic for one member"),
    ];
    for (more, status, message) in cases {
        game(json!([{ "offer": "camp", "reward": { "items": ["orb"] } }]), more).says(status, "check game", &[message]);
    }
}
