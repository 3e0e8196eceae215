//! The rules of battles.

use halfgrid_game::Table;
use serde_json::{Value, json};

use crate::rig::{content, expect, expect_with, try_play};

fn with_strike(placements: &str, strike: Value) -> Value {
    content(placements, json!({ "intents": { "strike": strike } }))
}

#[test]
fn ranges_find_their_targets() {
    let field = "a sword 4 2, e post 1 1, e post 1 2, e weak 2 2, e post 4 2, e post 2 3, e post 1 4";
    for (range, hp) in [
        (json!({}), [100, 90, 10, 100, 100, 100]),
        (json!({ "depth": 3 }), [100, 90, 0, 90, 100, 100]),
        (json!({ "rows": "adjacent" }), [90, 90, 10, 100, 90, 100]),
        (json!({ "rows": "cross" }), [90, 90, 0, 100, 100, 100]),
        (json!({ "rows": "all", "max_targets": 3 }), [90, 90, 10, 100, 100, 90]),
        (
            json!({ "depth": 5, "max_targets": 1, "priority": "lowest_hp", "ignore_cover": true }),
            [100, 100, 0, 100, 100, 100],
        ),
    ] {
        let facts: String = (1..).zip(hp).map(|(enemy, hp)| format!("e{enemy}.hp={hp} ")).collect();
        expect(&with_strike(field, json!({ "range": range })), 1, &facts);
    }
}

#[test]
fn conditions_decide_between_action_and_idle() {
    for (when, holds) in [
        (json!("enemy_in_row"), true),
        (json!("empty_row"), false),
        (json!("enemy_in_adjacent_row"), false),
        (json!("ally_in_row"), false),
        (json!("ally_in_front"), true),
        (json!("ally_behind"), false),
        (json!({ "enemies_in_row": { "min": 2 } }), false),
        (json!({ "script": "[%aim_stat:hp%][=]100" }), true),
    ] {
        let strike = json!({ "when": when, "range": { "rows": "all", "max_targets": 1 }, "idle": [{ "do": "shield", "amount": 3 }] });
        expect(
            &with_strike("a sword 2 1, a post 3 2, e post 1 1, e post 1 3", strike),
            1,
            if holds { "e1.hp=90 a1.shield=0" } else { "e1.hp=100 a1.shield=3" },
        );
    }
}

#[test]
fn large_units_have_more_hp_and_are_hit_once() {
    expect(
        &with_strike("a sword 1 2, e post 1 2 2x2", json!({ "range": { "rows": "all" } })),
        1,
        "e1.max_hp=300 e1.hp=290",
    );
    let boss =
        content("a post 3 1, a post 3 3, e sword 1 2 1x2 compressed", json!({ "encounters": { "it": { "grid": 3 } } }));
    expect(&boss, 1, "e1.max_hp=250 a1.hp=90 a2.hp=90");
}

#[test]
fn steps_do_what_they_say() {
    for (step, facts) in [
        (json!({ "do": "push" }), "e1.col=2"),
        (json!({ "do": "move", "dir": "forward", "distance": 9 }), "a1.col=4"),
        (json!({ "do": "gain_cost", "amount": 2.5 }), "cost=7"),
        (json!({ "do": "summon", "unit": "weak", "count": 2 }), "a3.hp=10 a4.hp=10"),
        (json!({ "do": "capture", "hp_percent": 100 }), "spoils.captures.post=1 outcome=\"victory\""),
        (json!({ "do": "capture" }), "outcome=null"),
        (json!({ "do": "zone", "kind": "slow", "to": "targets" }), "zones.0.side=\"enemy\""),
        (json!({ "do": "shield", "amount": 4, "to": "allies_behind" }), "a1.shield=0 a2.shield=4"),
        (json!({ "do": "script", "to": "targets", "lines": "0#dmg_check#0#t_dmg:7#target" }), "e1.hp=93"),
        (json!({ "do": "switch_intent" }), "| a1 switches to strike"),
    ] {
        expect(&with_strike("a sword 2 1, a post 1 4, e post 1 1", json!({ "action": [step] })), 1, facts);
    }
}

fn with_cards(placements: &str, mut encounter: Value) -> Value {
    let card = |cost: u8, dir: &str, distance: u8| json!({ "cost": cost, "effect": [{ "do": "move", "dir": dir, "distance": distance }] });
    encounter["cards"] = json!(["advance", "leap", "swap"]);
    content(
        placements,
        json!({ "cards": { "advance": card(1, "forward", 1), "leap": card(3, "any", 2), "swap": { "cost": 2, "effect": [{ "do": "swap" }] } }, "encounters": { "it": encounter } }),
    )
}

#[test]
fn cards_and_deployment_move_or_are_refused_with_the_reason() {
    let slow = json!({ "zones": [{ "kind": "slow", "side": "ally", "col": 1, "row": 2 }], "deploy_cols": [1, 2] });
    let game = with_cards("a post 1 1, a post 2 1, a post 4 4, e post 1 1", slow);
    let leap = |unit: &str, col: u8, row: u8| json!({ "turn": 1, "card": "leap", "unit": unit, "cell": { "col": col, "row": row } });
    expect_with(&game, 0, json!([leap("a2", 3, 2)]), "a2.col=3 a2.row=2 cost=0");
    expect_with(&game, 0, json!([{ "turn": 1, "card": "swap", "unit": "a1", "with": "a3" }]), "a1.row=4 a3.row=1");
    expect_with(
        &game,
        0,
        json!([{ "turn": 1, "deploy": "a1", "cell": { "col": 2, "row": 1 } }]),
        "a1.col=2 a2.col=1 cost=3",
    );
    let advance = |unit: &str| json!({ "turn": 1, "card": "advance", "unit": unit });
    for (plays, reason) in [
        (json!([advance("a1")]), "`a2` is in the way"),
        (json!([advance("a3")]), "leave its grid"),
        (json!([advance("e1")]), "not an ally"),
        (json!([advance("a2"), advance("a2")]), "played this turn"),
        (json!([advance("a2"), leap("a3", 3, 3)]), "costs 3"),
        (json!([leap("a1", 1, 3)]), "can't take"),
        (json!([{ "turn": 1, "deploy": "a1", "cell": { "col": 3, "row": 1 } }]), "deploy_cols"),
        (json!([{ "turn": 2, "deploy": "a1", "cell": { "col": 1, "row": 3 } }]), "before turn 1"),
    ] {
        let error = try_play(&game, 2, plays).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn options_zones_and_the_idle_penalty_change_damage() {
    let option =
        |placements, option: &str| content(placements, json!({ "encounters": { "it": { "options": [option] } } }));
    expect(&option("a sword 1 1, a sword 1 2, e post 1 1 2x1", "cross_fire"), 1, "e1.hp=158");
    expect(&option("a sword 1 1, e weak 1 1, e post 1 4", "row_fortify"), 1, "| Row 1 is fortified");
    expect(&option("a weak 1 1, a post 1 4, e sword 1 1", "row_collapse"), 1, "| Row 1 collapses");
    let zones = json!([{ "kind": "fire", "side": "ally", "col": 1, "row": 1, "amount": 5 }, { "kind": "heal", "side": "enemy", "col": 1, "row": 1, "amount": 3 }]);
    expect(
        &content("a sword 1 1, e post 1 1", json!({ "encounters": { "it": { "zones": zones } } })),
        2,
        "a1.hp=90 e1.hp=86",
    );
    expect(
        &with_strike("a sword 1 1, e post 1 4", json!({ "idle": [{ "do": "move", "dir": "chase" }] })),
        5,
        "a1.row=4 e1.hp=82",
    );
}

#[test]
fn battles_end_in_each_way() {
    expect(&content("a sword 1 1, e weak 1 1 leader, e post 1 2", json!({})), 99, "outcome=\"victory\" turn=1");
    expect(&content("a weak 1 1 leader, a post 1 2, e sword 1 1", json!({})), 99, "outcome=\"defeat\" turn=1");
    expect(&content("a post 1 1, e post 1 1", json!({})), 99, "outcome=\"defeat\" turn=30 cost=10");
    expect(
        &with_strike(
            "a sword 1 1, e weak 1 1",
            json!({ "action": [{ "do": "damage", "amount": 10 }, { "do": "damage", "amount": 100, "to": "self" }] }),
        ),
        9,
        "outcome=\"draw\"",
    );
}

#[test]
fn a_host_reads_names_tags_and_extras_from_the_pack() {
    let more = json!({
        "units": { "post": {
            "name": { "en": "Post", "ko": "말뚝" }, "tags": ["wood"], "color": "#102030", "extra": { "model": 7 },
        } },
        "items": { "rice": { "price": 3, "currency": "coins" } },
    });
    let pack = crate::rig::pack(&content("a post 1 1, e post 1 1", more));
    let about = pack.about(Table::Units, "post").unwrap();
    assert_eq!([about.name("ko"), about.name("fr"), &about.tags()[0]], ["말뚝", "Post", "wood"]);
    assert_eq!((about.extra(), about.description("en")), (Some(r#"{"model":7}"#), None));
    assert_eq!((pack.color("post"), pack.price("rice")), (Some([16, 32, 48]), Some((3, "coins"))));
    assert_eq!(pack.ids(Table::Units).unwrap(), ["post", "sword", "weak"]);
    assert!(pack.about(Table::Units, "nobody").is_none());
}
