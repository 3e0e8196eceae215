//! The simulated players play for a fight's goal, use aimed cards, and know nothing of the pile.

use std::collections::BTreeSet;

use halfgrid_game::{Action, Event, EventKind, Scenario};
use halfgrid_lab::review::review;
use halfgrid_lab::{Policy, Sampling, play_on};
use serde_json::{Value, json};

use crate::rig::{fight, merge, pack};

fn wins(content: &Value, policy: Policy) -> u32 {
    Sampling::new(1, 60).win_rate(&Scenario::new(&pack(content), "it", None).unwrap(), policy).unwrap().percent()
}

/// Left alone, the two allies fell the enemy in the fourth turn. It can be netted only after the third.
fn hunt() -> Value {
    let more = json!({
        "cards": { "net": { "cost": 2, "effect": [{ "do": "capture", "hp_percent": 30 }] } },
        "units": { "prey": { "hp": 75, "atk": 2, "intents": ["strike"] } },
    });
    let mut content = fight("a sword 4 1, a sword 3 1, e prey 1 1, e post 1 4", &["sidestep", "mend", "net"], more);
    content["encounters"]["it"]["placements"][2]["must_be_captured"] = true.into();
    content
}

#[test]
fn they_spare_and_capture_an_enemy_that_must_be() {
    let mut overkill = hunt();
    // Both together would take it from 25 HP, which is too much for the net, to none.
    merge(&mut overkill, json!({ "units": { "prey": { "hp": 55 }, "sword": { "atk": 15 } } }));
    assert_eq!([wins(&hunt(), Policy::Passive), wins(&overkill, Policy::Passive)], [0, 0]);
    for (content, policy, least) in
        [(hunt(), Policy::Regular, 85), (overkill.clone(), Policy::Regular, 70), (overkill, Policy::Expert, 95)]
    {
        assert!(wins(&content, policy) >= least, "{policy}: {}", wins(&content, policy));
    }
}

#[test]
fn they_keep_away_from_what_they_need_only_survive() {
    let more = json!({ "units": { "giant": { "hp": 400, "atk": 30, "intents": ["strike"] } }, "encounters": { "it": { "survive": 8 } } });
    let content = fight("a sword 4 1, e giant 1 1, e giant 1 3", &["sidestep"], more);
    assert_eq!(wins(&content, Policy::Passive), 0);
    assert!(wins(&content, Policy::Regular) >= 90, "{}", wins(&content, Policy::Regular));
}

#[test]
fn they_lay_fire_under_an_enemy_and_not_beside_it() {
    let blaze = json!({ "cards": { "blaze": { "cost": 3, "aim": "enemy_cell", "effect": [{ "do": "zone", "kind": "fire", "amount": 20 }] } } });
    let content = fight("a post 4 1, e sword 2 1", &["blaze"], blaze);
    assert_eq!(wins(&content, Policy::Passive), 0);
    for policy in [Policy::Greedy, Policy::Regular, Policy::Expert] {
        assert!(wins(&content, policy) >= 95, "{policy}: {}", wins(&content, policy));
    }
}

#[test]
fn a_review_says_when_it_was_the_goal_that_was_missed() {
    let mut content = hunt();
    content["encounters"]["it"]["cards"] = json!([]);
    let review = json!(review(&pack(&content), "it", None, Sampling::new(1, 40)).unwrap());
    let findings = review["findings"].as_array().unwrap();
    let missed = findings.iter().find(|it| it["kind"] == "missed_goal").unwrap();
    assert_eq!([&missed["goal"], &missed["unit"]["id"], &missed["turn"]], [&json!("capture"), &json!("e1"), &json!(4)]);
    assert!(findings.iter().all(|it| !it["kind"].as_str().unwrap().starts_with("lost_to")));
}

fn with_deck() -> Value {
    let bolt = |amount: u32| json!({ "cost": 1, "aim": "enemy", "effect": [{ "do": "damage", "amount": amount }] });
    let more = json!({
        "cards": { "spark": bolt(1), "bolt": bolt(9), "storm": bolt(20) },
        "units": { "sword": { "dodge": 30, "crit": 30 } },
        "encounters": { "it": { "deck": { "hand_size": 2, "draws": 1 } } },
    });
    fight("a sword 4 1, e sword 1 1", &["spark", "mend", "bolt", "spark", "storm", "sidestep"], more)
}

#[test]
fn a_shuffle_changes_no_hit() {
    let mut fixed = with_deck();
    fixed["encounters"]["it"].as_object_mut().unwrap().remove("deck");
    let mut churning = with_deck();
    churning["encounters"]["it"]["deck"]["discard_hand"] = true.into();
    let mut hands = BTreeSet::new();
    for seed in 0..20 {
        let [with, without] = [&churning, &fixed].map(|content| {
            let (mut battle, mut events) =
                (Scenario::new(&pack(content), "it", None).unwrap().start(seed, &mut ()), Vec::<Event>::new());
            hands.insert(Vec::from_iter(battle.hand().map(|it| it.about.id().to_owned())));
            (0..9).for_each(|_| battle.step(&mut events).unwrap());
            events.retain(|it| !matches!(it.kind, EventKind::CardDrawn { .. } | EventKind::Reshuffled));
            events
        });
        assert_eq!(with, without);
    }
    assert!(hands.len() > 6);
}

#[test]
fn neither_the_state_nor_a_player_knows_the_next_draw() {
    let scenario = Scenario::new(&pack(&with_deck()), "it", None).unwrap();
    let (battle, mut draws) = (scenario.start(1, &mut ()), BTreeSet::new());
    let opening =
        |battle, policy| Vec::from_iter(play_on(&battle, policy, 7).unwrap().into_iter().filter(|it| it.turn == 1));
    for seed in 0..12 {
        let mut other = battle.clone();
        other.reseed(seed);
        assert_eq!(json!(other), json!(battle));
        for policy in [Policy::Regular, Policy::Expert, Policy::Search] {
            assert_eq!(opening(other.clone(), policy), opening(battle.clone(), policy));
        }
        let play: Action = other.legal_plays().remove(0);
        other.play(&play, &mut ()).unwrap();
        other.step(&mut ()).unwrap();
        draws.insert(json!(other)["hand"].to_string());
    }
    assert!(draws.len() > 1);
}

#[test]
fn what_a_player_played_from_a_deck_plays_again_by_ids() {
    let scenario = Scenario::new(&pack(&with_deck()), "it", None).unwrap();
    for seed in 0..40 {
        let plays = halfgrid_lab::record(&scenario, Policy::Regular, seed).unwrap();
        let replay = halfgrid_game::Replay::new("it", seed, 99, plays);
        let session = halfgrid_game::Session::resume(scenario.pack(), &replay, &mut ()).unwrap();
        let is_won = Sampling::new(seed, 1).wins(&scenario, Policy::Regular).unwrap()[0];
        assert_eq!(
            (session.adjustments().len(), session.battle().outcome() == Some(halfgrid_game::Outcome::Victory)),
            (0, is_won)
        );
    }
}
