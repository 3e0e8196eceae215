//! The novice, the regular player and the expert, and the heat map that they fill.

use halfgrid_compiler::Build;
use halfgrid_game::{Action, Battle, Cell, Event, Pack, Scenario, UnitIndex};
use halfgrid_lab::{Policy, Sampling, heat_map, play_on, record};
use serde_json::{Value, json};

use crate::fights::{self, Fights};
use crate::rig::{content, pack, sample};

const PLANNERS: [Policy; 3] = [Policy::Novice, Policy::Regular, Policy::Expert];

fn scenario(list: &str, more: Value) -> Scenario {
    Scenario::new(&pack(&content(list, more)), "it", None).unwrap()
}

fn rate(scenario: &Scenario, policy: Policy) -> f64 {
    Sampling::new(1, 20).win_rate(scenario, policy).unwrap().rate()
}

#[test]
fn no_player_sees_the_battles_dice() {
    // Each turn one shot can be bought, and half of them are dodged. To know the dice would pay.
    let shot = json!({ "cost": 1, "effect": [{ "do": "damage", "amount": 6 }] });
    let more = json!({
        "units": { "weak": { "dodge": 50 } },
        "cards": { "shot": shot },
        "encounters": { "it": { "turn_limit": 6, "cards": ["shot"] } },
    });
    let scenario = scenario("a sword 1 1, e weak 1 1, e weak 2 1", more);
    for policy in PLANNERS {
        let mut played = 0;
        for own_seed in 1..=6 {
            let plays =
                Vec::from_iter((1..=12).map(|dice| play_on(&scenario.start(dice, &mut ()), policy, own_seed).unwrap()));
            let openings = Vec::from_iter(plays.iter().map(|plays| plays.first().filter(|play| play.turn == 1)));
            assert!(openings.iter().all(|it| *it == openings[0]), "{policy}: {openings:?}");
            played += usize::from(openings[0].is_some());
        }
        assert!(played > 0, "{policy} never opens with a play");
    }
}

#[test]
fn a_fight_that_needs_deploying_is_won_by_those_who_deploy() {
    let scenario =
        scenario("a sword 1 1, e weak 1 4", json!({ "encounters": { "it": { "turn_limit": 2, "deploy_cols": [1] } } }));
    assert_eq!([Policy::Greedy, Policy::Search, Policy::Expert].map(|policy| rate(&scenario, policy)), [0.0, 0.0, 1.0]);
    let [novice, regular] = [Policy::Novice, Policy::Regular].map(|policy| rate(&scenario, policy));
    assert!(0.0 < novice && novice < regular && regular > 0.8, "{novice} {regular}");
}

#[test]
fn a_lever_that_wins_the_fight_is_pulled() {
    let script = ["[CMD_BEGIN]#interactive#", "KILL_ALL*1", "[CMD_END]"];
    let more = json!({ "scripts": { "lever": script },
        "units": { "weak": { "attached_script": "lever" } },
 "encounters": { "it": { "turn_limit": 2 } } });
    let scenario = scenario("a post 1 1, e weak 1 4", more);
    assert_eq!([Policy::Search, Policy::Expert].map(|policy| rate(&scenario, policy)), [0.0, 1.0]);
    let plays = record(&scenario, Policy::Regular, 1).unwrap();
    assert!(matches!(plays[..], [ref only] if matches!(only.action, Action::Interact { .. })), "{plays:?}");
}

/// The sample's own fights, which have its scripts, and some generated ones.
fn many_fights() -> Vec<Scenario> {
    let workspace = sample();
    let sample = Pack::open(workspace.build(Build::for_play(None, &[])).unwrap()).unwrap();
    let own =
        sample.ids(halfgrid_game::Table::Encounters).unwrap().into_iter().map(|id| Scenario::new(&sample, id, None));
    let generated = Fights::new(&workspace, 7).take(20).map(|it| fights::scenario(&it));
    own.map(Result::unwrap).chain(generated).collect()
}

/// Calls `look` before each turn of a battle in which `random` plays.
fn before_each_turn(scenario: &Scenario, seed: u64, mut look: impl FnMut(&Battle)) {
    let plays = record(scenario, Policy::Random, seed).unwrap();
    let mut battle = scenario.start(seed, &mut ());
    while !battle.is_over() {
        look(&battle);
        let turn = battle.turn() + 1;
        plays.iter().filter(|play| play.turn == turn).for_each(|play| battle.play(&play.action, &mut ()).unwrap());
        battle.step(&mut ()).unwrap();
    }
}

/// All that changes in a battle.
fn state(battle: &Battle) -> String {
    let all = format!("{battle:?}");
    all[all.rfind("state: State").unwrap()..].into()
}

#[test]
fn a_turn_that_nobody_watches_ends_as_a_watched_one_does() {
    for scenario in many_fights() {
        before_each_turn(&scenario, 3, |battle| {
            let [mut watched, mut unwatched] = [battle.clone(), battle.clone()];
            watched.step(&mut Vec::<Event>::new()).unwrap();
            unwatched.step(&mut ()).unwrap();
            assert_eq!(state(&watched), state(&unwatched));
        });
    }
}

#[test]
fn a_shift_shows_the_board_that_its_card_leaves() {
    let board = |battle: &Battle| Vec::from_iter(battle.units().map(|it| (it.footprint(), Vec::from_iter(it.aim()))));
    let mut glimpses = 0;
    for scenario in many_fights() {
        before_each_turn(&scenario, 5, |battle| {
            let mut copy = battle.clone();
            for play in
                battle.candidate_plays().into_iter().filter(|it| battle.cards_that_only_move() >> it.card & 1 == 1)
            {
                let seen = battle.shift(play).map(|shift| copy.with_shift(shift, board));
                let mut after = battle.clone();
                assert_eq!(seen, battle.try_on(play, &mut after).then(|| board(&after)), "{play:?}");
                glimpses += usize::from(seen.is_some());
            }
            assert_eq!(state(&copy), state(battle));
        });
    }
    assert!(glimpses > 1000, "{glimpses}");
}

#[test]
fn a_zone_on_an_empty_cell_is_known_to_touch_nobody() {
    let fire =
        |to: &str| json!({ "cost": 0, "aim": "enemy_cell", "effect": [{ "do": "zone", "kind": "fire", "to": to }] });
    let more = json!({ "cards": { "spark": fire("self"), "blaze": fire("allies") }, "encounters": { "it": { "cards": ["spark", "blaze"] } } });
    let battle = scenario("a sword 1 1, e weak 1 2", more).start(1, &mut ());
    let idle = Vec::from_iter(battle.candidate_plays().into_iter().filter(|&it| battle.touches_nobody(it)));
    assert_eq!(idle.len(), 15);
    assert!(idle.iter().all(|it| it.card == 0 && it.cell != Some(Cell::new(1, 2))));
}

#[test]
fn a_heat_map_favours_the_pointer_and_gives_every_free_cell_the_same_seeds() {
    let more = json!({ "units": { "weak": { "dodge": 50 } }, "encounters": { "it": { "turn_limit": 2 } } });
    let scenario = scenario("a sword 1 1, a post 4 4, e weak 1 2", more);
    let (sword, sampling, pointed) = (UnitIndex::of_placement(0), Sampling::new(1, 30), Cell::new(2, 3));
    let mut first = None;
    let so_far = |map| _ = first.get_or_insert(map);
    let map = heat_map((&scenario, sword), Policy::Passive, sampling, || Some(pointed), so_far).unwrap();
    assert!(first.unwrap().iter().any(|(cell, _)| *cell == pointed));
    assert_eq!(map.len(), 15);
    for ((cell, estimate), (_, moved)) in map.into_iter().zip(scenario.with_each_cell_for(sword)) {
        assert_eq!(estimate, sampling.win_rate(&moved, Policy::Passive).unwrap());
        assert_eq!(estimate.wins > 0, cell.row == 2);
    }
}

#[test]
fn the_expert_does_not_hoard_shields_while_the_turns_run_out() {
    let more = json!({
        "cards": {
            "ward": { "cost": 1, "effect": [{ "do": "shield", "amount": 4 }] },
            "aside": { "cost": 1, "effect": [{ "do": "move", "dir": "sideways" }] },
        },
        "encounters": { "it": { "turn_limit": 20, "cards": ["ward", "aside"] } },
    });
    let plays = record(&scenario("a sword 1 1, e weak 1 3", more), Policy::Expert, 1).unwrap();
    assert!(plays.last().is_some_and(|play| play.turn < 8), "{plays:?}");
}

#[test]
fn the_players_keep_their_order_on_generated_fights() {
    let workspace = sample();
    let fights = Fights::new(&workspace, 3).take(16).map(|it| fights::scenario(&it));
    let mut sums = [0.0; 3];
    for scenario in fights {
        for (sum, (policy, battles)) in sums.iter_mut().zip(PLANNERS.into_iter().zip([8, 8, 1])) {
            *sum += Sampling::new(1, battles).win_rate(&scenario, policy).unwrap().rate();
        }
    }
    assert!(sums[0] + 1.0 < sums[1] && sums[1] < sums[2], "{sums:?}");
}

#[test]
fn an_empty_slot_changes_no_players_mind() {
    let pack = Pack::open(sample().build(Build::for_play(None, &[])).unwrap()).unwrap();
    let party = halfgrid_game::Party::of(["pojol", "mudang", "seonbi"]);
    let with_gap = Scenario::new(&pack, "03_totem_road", Some(&party)).unwrap();
    let (workspace, key) = (sample(), halfgrid_compiler::Key::new(halfgrid_game::Table::Encounters, "03_totem_road"));
    let (mut change, mut without) = (workspace.change(), workspace.clone());
    change.set(&key, &["placements", "3"], None).unwrap();
    without.set_texts(change.into_texts());
    let pack = Pack::open(without.build(Build::for_play(Some(&key), &[])).unwrap()).unwrap();
    let without = Scenario::new(&pack, &key.id, Some(&party)).unwrap();
    for seed in 1..=5 {
        assert_eq!(record(&with_gap, Policy::Regular, seed).unwrap(), record(&without, Policy::Regular, seed).unwrap());
    }
}

#[test]
fn a_weaker_enemy_makes_no_generated_fight_much_harder() {
    let rate =
        |it: &_, battles| Sampling::new(1, battles).win_rate(&fights::scenario(it), Policy::Regular).unwrap().rate();
    let (workspace, mut gained) = (sample(), 0.0);
    for (number, fight) in Fights::new(&workspace, 5).take(30).enumerate() {
        let weakened = fights::weakened(&fight);
        let lost = |battles| rate(&fight, battles) - rate(&weakened, battles);
        let roughly = lost(30);
        assert!(roughly < 0.1 || lost(400) <= 0.12, "no. {number}");
        gained -= roughly;
    }
    assert!(gained > 0.0, "{gained}");
}
