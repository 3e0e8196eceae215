//! Each kind of finding, in a small fight that is built to have it, and not in its twin.

use halfgrid_game::{Outcome, Session};
use halfgrid_lab::Sampling;
use halfgrid_lab::review::review;
use serde_json::{Value, json};

use crate::rig::{fight, pack};

fn led_by(placement: usize, mut content: Value) -> Value {
    content["encounters"]["it"]["placements"][placement]["leader"] = true.into();
    content
}

/// The review as JSON. Each finding also has the `outcome` that its replay comes to.
fn reviewed(content: &Value) -> Value {
    let pack = pack(content);
    let review = review(&pack, "it", None, Sampling::new(1, 200)).unwrap();
    let mut value = json!(review);
    for (index, finding) in review.findings.iter().enumerate() {
        let session = Session::resume(&pack, &finding.replay, &mut ()).unwrap();
        value["findings"][index]["outcome"] = json!(session.battle().outcome().expect("a battle to its end"));
    }
    value
}

fn of_kind(review: &Value, kind: &str) -> Option<Value> {
    review["findings"].as_array().unwrap().iter().find(|it| it["kind"] == kind).cloned()
}

/// The finding that `content` has and `twin` lacks.
#[track_caller]
fn only_in(kind: &str, content: Value, twin: Value) -> Value {
    assert_eq!(of_kind(&reviewed(&twin), kind), None);
    let review = reviewed(&content);
    of_kind(&review, kind).unwrap_or_else(|| panic!("no {kind} in {review}"))
}

#[test]
fn each_verdict_is_given_to_its_fight() {
    let none = || json!({});
    let fights = [
        ("won_without_playing", fight("a sword 4 1, e weak 1 1", &["sidestep"], none())),
        ("easy", fight("a sword 4 2, e weak 1 1", &["sidestep"], none())),
        ("out_of_reach", fight("a sword 4 2, e weak 1 1", &[], none())),
        ("mostly_luck", fight("a gambler 4 1, e gambler 1 1", &[], none())),
        // The ally must step aside in every one of the three turns.
        (
            "test_of_skill",
            fight("a sword 4 1, e weak 1 4", &["sidestep"], json!({ "encounters": { "it": { "turn_limit": 3 } } })),
        ),
    ];
    for (verdict, content) in fights {
        let review = reviewed(&content);
        assert_eq!(review["rates"]["verdict"], verdict, "{}", review["rates"]);
    }
}

#[test]
fn a_loss_is_put_down_to_the_turn_limit_to_deaths_or_to_a_script() {
    let apart = || fight("a sword 4 2, e weak 1 1", &[], json!({}));
    let outmatched = || fight("a glass 4 1, e sword 1 1", &[], json!({}));
    let ending = json!({
        "scripts": { "end": ["DELAY*3", "BATTLE_OVER*0"] },
        "encounters": { "it": { "on_start": "end" } },
    });
    let late = only_in("lost_to_turn_limit", apart(), outmatched());
    assert_eq!((&late["turn_limit"], &late["enemy_hp_left"]), (&json!(30), &json!(1.0)));
    let dead = only_in("lost_to_deaths", outmatched(), apart());
    assert_eq!((&dead["turn"], &dead["outcome"]), (&json!(1), &json!(Outcome::Defeat)));
    assert_eq!(only_in("lost_to_script", fight("a sword 4 2, e weak 1 1", &[], ending), apart())["turn"], 3);
}

#[test]
fn it_says_who_falls_first_to_whom_and_when_unless_that_is_chance() {
    let content = fight("a post 4 1, a weak 4 2, e sword 1 1, e sword 1 2", &[], json!({}));
    let twin = fight("a ghost 4 1, a ghost 4 2, e sword 1 1, e sword 1 2", &[], json!({}));
    let found = only_in("falls_first", content.clone(), twin);
    assert_eq!([&found["ally"]["id"], &found["to"]["id"], &found["turn"]], [&json!("a2"), &json!("e2"), &json!(1)]);
    let hp = &reviewed(&content)["hp_by_turn"];
    assert_eq!([&hp["allies"][0], &hp["allies"][10], &hp["enemies"][10]], [1.0, 0.0, 1.0]);
}

#[test]
fn an_enemy_is_needless_in_an_empty_row_and_not_as_cover() {
    let with_one_at =
        |cell: &str| led_by(1, fight(&format!("a sword 4 1, e sword 2 1, e weak {cell}"), &[], json!({})));
    assert_eq!(only_in("needless_enemy", with_one_at("1 3"), with_one_at("1 1"))["enemy"]["id"], "e2");
}

#[test]
fn a_card_is_unplayed_where_nobody_is_hurt_and_not_where_it_decides() {
    let content = fight("a sword 4 1, e post 1 1", &["mend"], json!({}));
    let twin = fight(
        "a sword 4 1, e post 1 1",
        &["mend"],
        json!({ "units": { "post": { "atk": 14, "intents": ["strike"] } } }),
    );
    assert_eq!(only_in("unplayed_card", content, twin)["card"], "mend");
}

#[test]
fn a_block_is_unfired_on_a_unit_that_nobody_reaches() {
    let script = json!({
        "scripts": { "cry": ["[CMD_BEGIN]#hp_pct##50", "B_TALK*THIS#Help!", "[CMD_END]"] },
        "units": { "post": { "attached_script": "cry" } },
    });
    let [content, twin] = ["4 2", "4 1"].map(|cell| fight(&format!("a sword {cell}, e post 1 1"), &[], script.clone()));
    assert_eq!(only_in("unfired_block", content, twin)["block"]["trigger"], "hp_pct");
}

#[test]
fn waiting_in_an_empty_row_is_a_cheap_win_if_idling_pays() {
    let idling = |idle: Value| {
        let more = json!({
            "intents": {
                "pray": { "action": [{ "do": "damage", "amount": 1 }], "idle": idle },
                "snipe": { "range": { "rows": "all" }, "action": [{ "do": "damage", "amount": 200 }] },
            },
            "units": {
                "monk": { "hp": 100, "intents": ["pray"] },
                "spirit": { "hp": 100, "intents": ["snipe"] },
                "brute": { "hp": 500, "atk": 100, "speed": 50, "intents": ["strike"] },
            },
        });
        fight("a monk 4 1, e brute 1 1", &["sidestep"], more)
    };
    let calls_help = json!([{ "do": "script", "lines": ["0*[%turn%][>]5#summon#spirit#1"] }]);
    let found = only_in("cheap_win", idling(calls_help), idling(json!([])));
    assert_eq!(found["outcome"], json!(Outcome::Victory));
}

#[test]
fn a_character_makes_it_trivial_or_hopeless_unless_they_are_all_alike() {
    let roster = |damage: [u32; 3]| {
        let mut content = fight("a knight 4 1, e sword 1 1", &[], json!({ "units": { "sword": { "dodge": 50 } } }));
        for (id, damage) in ["knight", "titan", "child"].into_iter().zip(damage) {
            content["weapons"][id] = json!({ "damage": damage });
            content["characters"][id] = json!({ "hp": 100, "weapon": id });
        }
        content["encounters"]["it"]["placements"][0]["slot"] = true.into();
        content
    };
    assert_eq!(only_in("trivial_with", roster([19, 100, 1]), roster([19; 3]))["character"], "titan");
    assert_eq!(only_in("hopeless_with", roster([19, 100, 1]), roster([19; 3]))["character"], "child");
}
