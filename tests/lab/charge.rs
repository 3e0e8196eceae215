//! Charge combat: the sixteen edge cases, the windows, and the playtest figures.

use halfgrid_game::drill::{Drill, Input, TimedInput};
use halfgrid_lab::playtest;
use halfgrid_schemas::content::{ChargeStyle, Thresholds};
use serde_json::{Value, json};

use crate::rig::{merge, pack};

/// One attack by `x` lands at frame 100.
fn arena(signal: &str, more: Value) -> Value {
    let mut game = json!({
        "units": { "hero": { "hp": 100, "atk": 10 }, "foe": { "hp": 1000, "atk": 10 } },
        "charge_styles": { "s": {} },
        "drills": { "d": { "style": "s", "frames": 700, "hero": { "unit": "hero" }, "enemies": [{ "id": "x", "unit": "foe", "armor": 100 }], "attacks": [{ "frame": 100, "enemy": "x", "signal": signal }] } },
    });
    merge(&mut game["drills"]["d"], more);
    game
}

/// Plays inputs such as `0 press, 90 parry`, and tells what happened.
fn run(game: &Value, inputs: &str) -> String {
    let input = |text: &str| {
        text.trim()
            .split_once(' ')
            .map(|(frame, word)| TimedInput::new(frame.parse().unwrap(), Input::from_word(word).unwrap()))
            .unwrap()
    };
    let mut drill = Drill::start(&pack(game), "d", 1).unwrap();
    let mut events = Vec::new();
    drill.run(&inputs.split(',').map(input).collect::<Vec<_>>(), u32::MAX, &mut events);
    events.iter().map(|event| format!("{} {}\n", event.frame, event.what)).collect::<String>()
        + &format!("at {:.2}", drill.arena().hero.at.y)
}

/// Each of `facts` is told, or with a leading `!` is not.
#[track_caller]
fn check(signal: &str, more: Value, inputs: &str, facts: &[&str]) {
    let told = run(&arena(signal, more), inputs);
    for fact in facts {
        assert_eq!(told.contains(fact.trim_start_matches('!')), !fact.starts_with('!'), "{fact}\n{told}");
    }
}

fn foes(at: &[[f64; 2]]) -> Value {
    json!({ "enemies": at.iter().zip(["x", "y", "z", "w"]).map(|(at, id)| json!({ "id": id, "unit": "foe", "at": at })).collect::<Value>() })
}

macro_rules! cases {
    ($($name:ident: $signal:literal, $more:expr, $inputs:literal => $facts:expr;)*) => {
        $(#[test] fn $name() { check($signal, $more, $inputs, &$facts); })*
    };
}

cases! {
    edge_01_another_branch_works_without_its_result: "chain", json!({}), "0 press, 90 parry" => ["stopped by the branch", "!loses balance"];
    edge_03_release_beats_a_direction: "drift", json!({}), "0 press, 90 left, 90 release" => ["branch chain", "!branch drift"];
    edge_04_precise_but_not_matching_only_raises_the_stage: "instant", json!({}), "70 press, 97 release" => ["not matching, precise, stage 2, power ×1.5", "!loses balance"];
    edge_05_a_hit_breaks_the_charge_and_a_dodge_does_not: "chain", json!({}), "0 press, 20 dodge, 40 jump" => ["100 attack 1 lands", "100 the charge is lost"];
    edge_06_aim_beats_a_direction: "drift", json!({}), "0 press, 90 left, 90 aim" => ["branch transfer", "!branch drift"];
    edge_07_left_while_locked_on_is_a_drift: "drift", json!({}), "0 lock_on, 1 press, 95 left" => ["branch drift: matching"];
    edge_08_a_scan_finds_only_what_the_camera_faces: "drift", foes(&[[9.0, 0.0], [-9.0, 0.0]]), "0 press, 95 left" => ["of x is exposed", "!of y is exposed"];
    edge_09_a_direction_after_an_instant_charge_only_moves: "instant", json!({}), "0 press, 90 parry, 91 press, 99 left, 109 stop" => ["!branch drift", "at 0.60"];
    edge_10_a_drift_waits_for_the_landing: "drift", json!({}), "0 press, 65 jump, 80 left" => ["95 branch drift"];
    edge_10_the_other_branches_work_in_the_air: "instant", json!({}), "0 press, 80 jump, 90 parry" => ["90 branch instant"];
    edge_11_a_skill_wins_and_ends_the_charge: "instant", json!({}), "0 press, 90 parry, 90 skill" => ["lost to a skill", "!branch instant", "takes 40"];
    edge_12_a_groggy_target_loses_no_more_orbs: "instant", json!({ "enemies": [{ "id": "x", "unit": "foe", "orbs": 1 }], "attacks": [{ "frame": 100, "enemy": "x", "signal": "instant" }, { "frame": 150, "enemy": "x", "signal": "instant" }] }),
        "0 press, 90 parry, 100 press, 140 parry" => ["90 x is groggy", "140 x takes 22", "!140 x loses"];
    edge_13_a_wall_stops_the_drift_and_not_the_charge: "drift", json!({ "walls": [{ "from": [-5, 1], "to": [5, 1] }] }), "50 press, 95 left, 160 release" => ["at 0.90", "released at stage 3", "!exposed"];
    edge_14_one_part_each_and_three_in_all: "drift", foes(&[[20.0, 0.0], [21.0, 0.0], [22.0, 0.0], [23.0, 0.0]]), "0 press, 95 left" => ["108 the body of x", "121 the body of y", "134 the body of z", "!of w"];
    edge_15_with_no_ammunition_the_aim_and_charge_stay: "transfer", json!({ "hero": { "ammo": 0 } }), "0 press, 90 aim, 95 fire, 120 fire" => ["120 no ammunition", "!takes"];
    edge_16_past_stage_3_every_branch_stays_open: "chain", json!({}), "0 press, 97 release" => ["matching, precise, stage 3, power ×2.2"];
    a_matching_transfer_strips_armour: "transfer", json!({}), "0 press, 90 aim, 95 fire, 96 fire" => ["95 x takes 22", "96 x has 84 armour left"];
}

#[test]
fn edge_02_only_a_dodge_avoids_a_grab_or_an_instant_kill() {
    for (kind, hurt) in [("grab", "lands for 10"), ("instant_kill", "lands for 100")] {
        let more = json!({ "attacks": [{ "frame": 100, "enemy": "x", "kind": kind }] });
        for inputs in ["0 press, 95 parry", "0 press, 95 left"] {
            check("", more.clone(), inputs, &[hurt, "!signals"]);
        }
        check("", more, "95 dodge", &["is dodged"]);
    }
}

#[test]
fn each_window_holds_from_its_first_frame_to_its_last() {
    for (input, fact, first, last) in [
        ("parry", "branch instant", 88, 99),
        ("release", "branch chain", 82, 98),
        ("parry", "precise", 94, 99),
        ("left", "stopped by the branch", 93, 100),
        ("aim", "stopped by the branch", 70, 99),
        ("dodge", "is dodged", 89, 100),
    ] {
        for frame in [first - 1, first, last, last + 1] {
            assert_eq!(
                run(&arena("instant", json!({})), &format!("0 press, {frame} {input}")).contains(fact),
                (first..=last).contains(&frame),
                "{input} at {frame}"
            );
        }
    }
    for (held, fact) in [
        (5, "a tap"),
        (6, "at stage 0"),
        (23, "at stage 0"),
        (24, "at stage 1"),
        (47, "at stage 1"),
        (48, "at stage 2"),
        (71, "at stage 2"),
        (72, "at stage 3"),
    ] {
        check("chain", json!({}), &format!("0 press, {held} release"), &[fact]);
    }
}

#[test]
fn changing_any_number_of_the_style_changes_an_outcome() {
    fn numbers(value: &Value, pointer: String, out: &mut Vec<String>) {
        match value {
            Value::Object(keys) => keys
                .iter()
                .filter(|(key, _)| *key != "playtest")
                .for_each(|(key, inner)| numbers(inner, format!("{pointer}/{key}"), out)),
            Value::Array(items) => {
                for (index, inner) in items.iter().enumerate() {
                    numbers(inner, format!("{pointer}/{index}"), out);
                }
            }
            _ => out.extend(value.is_number().then_some(pointer)),
        }
    }
    let outcomes = |style: &Value| {
        let runs = [
            ("instant", "0 press, 90 parry, 91 press, 105 left, 125 right"),
            ("drift", "0 press, 75 left, 130 skill"),
            ("transfer", "30 press, 90 aim, 95 fire"),
            (
                "chain",
                "0 jump, 1 press, 9 release, 10 press, 36 release, 37 press, 90 release, 200 skill, 300 skill, 301 left",
            ),
        ];
        Vec::from_iter(runs.map(|(signal, inputs)| {
            let enemies = json!([{ "id": "x", "unit": "foe", "armor": 9, "orbs": 1 }, { "id": "y", "unit": "foe", "at": [9, 0] }, { "id": "z", "unit": "foe", "at": [12, 0] }]);
            let mut game = arena(signal, json!({ "enemies": enemies }));
            game["charge_styles"]["s"] = style.clone();
            (run(&game, inputs), Drill::start(&pack(&game), "d", 1).unwrap().sweep(0))
        }))
    };
    let style = json!(ChargeStyle::default());
    let mut pointers = Vec::new();
    numbers(&style, String::new(), &mut pointers);
    assert!(pointers.len() > 30);
    let usual = outcomes(&style);
    for pointer in pointers {
        let mut changed = style.clone();
        let old = style.pointer(&pointer).unwrap().as_f64().unwrap();
        let new = if old < 0.0 {
            old - 1.0
        } else if pointer.starts_with("/stages") {
            old + if pointer.ends_with("frame") { 1.0 } else { 0.2 }
        } else {
            (old * 0.6).floor().max(if old < 1.0 { 0.01 } else { 0.0 })
        };
        *changed.pointer_mut(&pointer).unwrap() = new.into();
        assert!(outcomes(&changed) != usual, "{pointer} changes nothing");
    }
}

#[test]
fn playtest_figures_have_their_known_answers() {
    let log = r#"{"type":"start","player":"p"}
{"type":"press","frame":1,"hold":false}
{"type":"end","frame":600,"retried":false}
{"type":"start","player":"p"}
{"type":"press","frame":1,"hold":true}
{"type":"branch","frame":50,"branch":"chain","precise":false}
{"type":"attack","frame":60,"signal":"drift","answer":"chain","survived":true}
{"type":"damage","frame":60,"source":"branch","amount":90}
{"type":"press","frame":700,"hold":true}
{"type":"press","frame":800,"hold":true}
{"type":"branch","frame":850,"branch":"drift","precise":true}
{"type":"attack","frame":860,"signal":"drift","answer":"drift","survived":true}
{"type":"damage","frame":870,"source":"skill","amount":45}
{"type":"end","frame":900,"retried":true}
{"type":"sta"#;
    let playtest::Log { records, torn_line: torn, .. } = playtest::read(log).unwrap();
    let values = |records| {
        Vec::from_iter(playtest::figures(records, &Thresholds::default()).iter().map(|it| it.value.zip(it.healthy)))
    };
    assert_eq!(torn, Some(15));
    assert_eq!(
        values(&records),
        [(2.0, true), (75.0, true), (50.0, true), (2.0, false), (50.0, true), (100.0, true), (50.0, true)].map(Some)
    );
    assert_eq!(values(&records[..3]), [None, Some((0.0, false)), None, None, None, None, None]);
    assert_eq!(playtest::read(&log.replace("\"hold\":false", "oops")).unwrap_err().line, 2);
    assert_eq!(playtest::read(&log.replace("00,", "00.0,")).unwrap().records, records);
}

#[test]
fn a_log_may_write_a_frame_with_a_decimal_point() {
    let log = |frame| format!("{{\"type\":\"start\",\"player\":\"p\"}}\n{{\"type\":\"end\",\"frame\":{frame}}}\n");
    let [whole, pointed, between] = ["30", "30.0", "30.5"].map(|frame| halfgrid_lab::playtest::read(&log(frame)));
    assert_eq!((whole.unwrap(), between.unwrap_err().line), (pointed.unwrap(), 2));
}

#[test]
fn a_last_line_with_a_whole_record_is_not_taken_for_a_half_written_one() {
    for log in ["{\"type\":\"start\",\"player\":\"p\"},", "{\"type\":\"start\",\"player\":\"p\"}\r{\"type\":\"end\"}"] {
        assert!(halfgrid_lab::playtest::read(log).unwrap_err().reason.contains("follows the record"));
    }
}
