//! `sim`, `solve`, `tune` and `test`.

use serde_json::json;

use crate::folder::Folder;
use crate::rig::content;

/// The ally needs one hit and has two tries, each dodged half the time: it wins 3 battles in 4.
fn coin_toss() -> Folder {
    let folder = Folder::new();
    let more = json!({ "units": { "weak": { "dodge": 50 } }, "encounters": { "it": { "turn_limit": 2 } } });
    folder.write("halfgrid.json", content("a sword 1 1, e weak 1 1", more).to_string());
    folder
}

#[test]
fn sim_matches_exact_odds_whatever_the_threads_and_shards() {
    let folder = coin_toss();
    let whole = folder.json("sim --battles 20000 --threads 1");
    let [low, high] = [0, 1].map(|end| whole["encounters"][0]["interval"][end].as_f64().unwrap());
    assert!(low < 0.75 && 0.75 < high && high - low < 0.013, "{whole}");
    assert_eq!(folder.json("sim --battles 20000 --threads 3"), whole);
    for part in 1..=3 {
        folder.write(&format!(".{part}"), folder.json(&format!("sim --battles 20000 --shard {part}/3")).to_string());
    }
    assert_eq!(folder.json("merge .3 .1 .2"), whole);
    assert!(folder.run(1, "merge .1 .2").contains("each once"));
    assert_eq!(folder.json("sim --error 3")["encounters"][0]["totals"]["battles"], 1024);
}

#[test]
fn a_tuned_value_holds_on_fresh_seeds_or_is_said_not_to_exist() {
    let folder = coin_toss();
    folder.ok("tune --encounter it --pointer /units/weak/dodge --target 36 --battles 4000 --max 100 --write");
    let fresh = folder.json("sim --seed 900000 --battles 4000")["encounters"][0]["win_rate"].as_f64().unwrap();
    assert!((fresh - 0.36).abs() < 0.03, "{fresh}");
    assert!(folder.run(1, "tune --encounter it --pointer /units/sword/speed --target 95").contains("no value"));
}

#[test]
fn solve_wins_when_replayed_and_tells_none_from_not_found() {
    let folder = Folder::sample();
    assert_eq!(folder.json("play game --encounter 06_tiger_pass")["outcome"], "defeat");
    folder.ok("solve game --encounter 06_tiger_pass -o plays.json");
    assert_eq!(folder.json("play game --encounter 06_tiger_pass --plays plays.json")["outcome"], "victory");
    let more = json!({ "cards": { "step": { "cost": 0, "effect": [{ "do": "move", "dir": "any" }] } }, "encounters": { "it": { "turn_limit": 3, "cards": ["step"] } } });
    folder.write("lost/halfgrid.json", content("a sword 1 1, e post 1 1", more).to_string());
    assert!(folder.run(1, "solve lost --encounter it --budget 1900").contains("no winning line exists"));
    assert!(folder.run(1, "solve lost --encounter it --budget 5").contains("within the budget"));
}

#[test]
fn expectations_pass_or_fail_with_junit() {
    let folder = coin_toss();
    folder.write("e.json", json!({ "expectations": { "fair": { "encounter": "it", "policy": "passive", "win_rate": [65, 85] }, "wrong": { "encounter": "it", "hp": { "a1": 1 } } } }).to_string());
    let report = folder.run(1, "test --format junit");
    assert!(
        report.contains("tests=\"2\" failures=\"1\"") && report.contains("has 100 HP, and should have 1"),
        "{report}"
    );
}
