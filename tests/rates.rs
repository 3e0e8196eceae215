//! One question about a fight or a campaign has one answer, in every command.

use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::road::{fight, game};

fn project(more: Value) -> Folder {
    let folder = Folder::new();
    folder.write("game/halfgrid.json", game(more).to_string());
    folder
}

fn hit(amount: u32) -> Value {
    json!({ "action": [{ "do": "damage", "amount": amount }] })
}

#[test]
fn sim_review_and_diff_give_one_rate() {
    let dice = |hp: u32| json!({ "units": { "imp": { "hp": hp, "dodge": 50 } }, "intents": { "jab": hit(15) }, "campaigns": null });
    let folder = project(dice(40));
    folder.write("old/halfgrid.json", game(dice(30)).to_string());
    let rate = folder.json("sim game --encounter gate")["encounters"][0]["win_rate"].as_f64().unwrap();
    let reviewed = &folder.json("review game --encounter gate")["encounters"][0]["rates"]["regular"];
    assert!(rate > 0.1 && rate < 0.9 && *reviewed == json!({ "wins": (rate * 400.0).round() as u64, "battles": 400 }));
    assert_eq!(folder.json("diff old game --sim --no-verdicts")["win_rates"][2]["after"], rate);
}

#[test]
fn diff_tells_of_a_campaign_whose_fights_are_each_still_won() {
    let bare = json!({ "road": { "cards": [] } });
    let folder = project(json!({ "intents": { "jab": hit(20) }, "campaigns": bare }));
    folder.write("old/halfgrid.json", game(json!({ "campaigns": bare })).to_string());
    let told = folder.json("diff old game --sim --no-verdicts --battles 10");
    let (road, monk) = (&told["clear_rates"][0], &told["unlocks"][0]);
    assert_eq!([&road["campaign"], &road["before"], &road["after"]], [&json!("road"), &json!(1.0), &json!(0.0)]);
    assert_eq!([&monk["before"]["median_runs"], &monk["after"]["median_runs"]], [&json!(1), &Value::Null]);
    folder.says(0, "diff old game --sim --no-verdicts --battles 10", &["Clear rates", "over 100"]);
}

#[test]
fn an_expectation_holds_a_campaign_to_its_clear_rate_and_to_the_runs_that_an_unlock_takes() {
    let expected =
        json!({ "campaign": "road", "policy": "passive", "clear_rate": [90, 100], "unlock": "monk", "runs": [1, 2] });
    project(json!({ "expectations": { "it": expected } })).says(0, "test game", &["1 passed"]);
    let harder = project(json!({ "expectations": { "it": expected }, "intents": { "jab": hit(20) } }));
    harder.says(1, "test game", &["clear rate under `passive` is 0% (0–1)", "to the unlock is over 100"]);
    harder.ok("rename game campaigns road way");
    harder.ok("rename game unlocks monk friar");
    harder.ok("check game --deny-warnings");

    for (wrong, cause) in [
        (json!({ "campaign": "road", "clear_rate": [0, 1] }), "`campaign` needs a `policy`"),
        (json!({ "campaign": "road", "policy": "novice", "win_rate": [0, 1] }), "has a `clear_rate`"),
        (json!({ "campaign": "road", "policy": "novice", "runs": [1, 2] }), "needs an `unlock`"),
        (json!({ "encounter": "gate", "policy": "novice", "clear_rate": [0, 1] }), "needs a `campaign`"),
        (json!({ "outcome": "victory" }), "`encounter`"),
        (json!({ "encounter": "gate", "campaign": "road", "policy": "novice", "clear_rate": [0, 1] }), "`encounter`"),
    ] {
        project(json!({ "expectations": { "it": wrong } })).says(1, "check game", &[cause]);
    }
}

#[test]
fn a_player_who_thinks_takes_the_fight_that_they_can_win() {
    let stages = json!([{ "choice": [{ "encounter": "gate" }, { "encounter": "keep" }] }]);
    let folder = project(json!({ "intents": { "kick": hit(500) }, "campaigns": { "road": { "stages": stages } } }));
    let cleared =
        |policy| folder.json(&format!("sim game --campaign road --runs 25 --policy {policy}"))["clear_rate"].as_f64();
    assert!(cleared("novice") < Some(0.8) && cleared("regular") == Some(1.0));
}

#[test]
fn a_unit_whose_wave_never_came_survived() {
    let mut gate = fight("e imp 1 1, e ogre 1 1");
    gate["placements"][2]["wave"] = 1.into();
    let folder = project(json!({ "intents": { "jab": hit(500) }, "encounters": { "gate": gate } }));
    assert_eq!(
        folder.json("sim game --encounter gate --battles 5")["encounters"][0]["totals"]["units"][2]["survived"],
        5
    );
}

#[test]
fn tune_leaves_a_number_that_gets_no_nearer() {
    let folder = project(json!({}));
    let before = folder.read("game/halfgrid.json");
    folder.says(
        0,
        "tune game --encounter gate --pointer /units/imp/hp --target 96 --battles 20 --write",
        &["it stays"],
    );
    assert_eq!(folder.read("game/halfgrid.json"), before);
}
