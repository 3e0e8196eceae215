//! Reading testers' files. The testers are simulated.

#[path = "lab/testers.rs"]
mod testers;

use std::io::Write;

use halfgrid_game::Pack;
use halfgrid_lab::Policy;
use serde_json::{Value, json};

use self::testers::SimulatedTester;
use crate::folder::Folder;
use crate::rig::{merge, placements};

const READ: &str = "playtest sent --project game";

/// The sniper fells whoever is in its row on turn 3. One step aside saves the hero, who then wins.
fn game(fights: &[&str]) -> (Folder, Pack) {
    let fight = json!({ "grid": 3, "placements": placements("a hero 3 1, e sniper 1 1"), "cards": ["aside"], "turn_limit": 5, "survive": 4 });
    let options = [json!({ "id": "nap", "gives": [{ "heal_percent": 50 }] })];
    let mut content = json!({
        "package": { "id": "game", "version": "1.0.0" },
        "lints": { "unused": "allow", "density": "allow", "never-acts": "allow", "no-effect": "allow" },
        "units": { "hero": { "hp": 10 }, "sniper": { "hp": 10, "intents": ["shot"] } },
        "intents": { "shot": { "period": 3, "action": [{ "do": "damage", "amount": 99 }] } },
        "cards": { "aside": { "cost": 1, "effect": [{ "do": "move", "dir": "sideways" }] } },
        "offers": { "camp": { "kind": "rest", "options": options } },
        "campaigns": { "road": { "stages": [{ "fight": "ambush" }, { "rest": {} }, { "fight": "ambush" }] } },
    });
    fights.iter().for_each(|id| merge(&mut content, json!({ "encounters": { *id: fight } })));
    let folder = Folder::new();
    folder.write("game/halfgrid.json", content.to_string());
    folder.ok("build game -o game.hgpack");
    let pack = Pack::open(folder.bytes("game.hgpack")).unwrap();
    (folder, pack)
}

fn tester(pack: &Pack, policy: Policy, number: u32, fights: &[(&str, u32)]) -> SimulatedTester {
    let mut tester = SimulatedTester::new(policy, 0, number);
    fights.iter().for_each(|(id, last)| _ = tester.fight(pack, id, *last));
    tester
}

fn counts(rate: &Value) -> Option<[u64; 2]> {
    Some([rate["wins"].as_u64()?, rate["battles"].as_u64()?])
}

#[test]
fn ranges_count_people_and_the_turn_that_lost_is_found() {
    let (folder, pack) = game(&["ambush", "other"]);
    // One who loses nine times is one person.
    folder.write("sent/0.json", tester(&pack, Policy::Passive, 0, &[("ambush", 9); 9]).file());
    let mut learner = tester(&pack, Policy::Passive, 1, &[("ambush", 9)]);
    learner.log.battles.append(&mut tester(&pack, Policy::Expert, 9, &[("ambush", 9), ("other", 1)]).log.battles);
    folder.write("sent/1.json", learner.file());
    (2..8).for_each(|it| {
        folder.write(&format!("sent/{it}.json"), tester(&pack, Policy::Passive, it, &[("ambush", 9)]).file())
    });
    let report = folder.json(READ);
    let (ambush, other) = (&report["fights"][0], &report["fights"][1]);
    assert_eq!(
        [&ambush["people"], &ambush["battles"], &ambush["quit"], &ambush["defeats"]["deaths"], &ambush["seconds"]],
        [8, 17, 7, 8, 9]
    );
    assert_eq!(
        [&ambush["first_try"], &ambush["at_all"], &ambush["models"][2]].map(counts),
        [Some([0, 8]), Some([1, 8]), Some([48, 48])]
    );
    assert_eq!(
        [&other["quit"], &other["first_try"], &other["models"], &other["seconds"]],
        [&json!(1), &Value::Null, &Value::Null, &Value::Null]
    );
    let point = &ambush["losses"][0]["turning_point"];
    assert_eq!(
        (&point["turn"], [&point["before"], &point["after"]].map(counts)),
        (&json!(3), [Some([10, 10]), Some([0, 10])])
    );
    folder.says(
        0,
        &format!("{READ} --site https://example.com/tools/"),
        &["ambush is harder for people", "thrown away in turn 3", "missing", "https://example.com/tools/#replay=%7B"],
    );
    folder.says(0, &format!("{READ} --format html"), &["<a href=\"index.html#replay=%7B"]);
    let csv = folder.says(
        0,
        &format!("{READ} --format csv"),
        &["encounters,ambush,at all,,1,8,", "encounters,other,quit,,1,"],
    );
    assert!(!csv.contains("other,first try"));
}

#[test]
fn copies_count_once_and_what_is_damaged_false_or_older_is_named_and_left_out() {
    let (folder, pack) = game(&["ambush", "other"]);
    let mut keen = tester(&pack, Policy::Expert, 1, &[("ambush", 9)]);
    folder.write("sent/early.json", keen.file());
    keen.fight(&pack, "other", 9);
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in ["mail/late.json", "mail/late (1).json", "__MACOSX/._late.json"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(format!("\u{feff}{}", keen.file()).as_bytes()).unwrap();
    }
    folder.write("sent/more.zip", zip.finish().unwrap().into_inner());
    folder.write("sent/cut.json", &keen.file()[..200]);
    folder.write(
        "sent/<b>.json",
        tester(&pack, Policy::Passive, 2, &[("ambush", 9)]).file().replace("defeat", "victory"),
    );
    folder.write(
        "sent/replay.json",
        json!(tester(&pack, Policy::Passive, 3, &[]).fight(&pack, "ambush", 9).replay()).to_string(),
    );
    let parts = [
        "People: 2.",
        "verified: 3.",
        "count once: 2.",
        "cut.json is left out: it is cut short",
        "its battle 1 does not end as the file says",
    ];
    folder.says(0, READ, &parts);
    assert!(!folder.says(0, &format!("{READ} --format html"), &["&lt;b&gt;"]).contains("<b>"));

    folder.ok("rename game units sniper archer");
    folder.write("game/more.json", json!({ "units": { "rat": { "hp": 1 } } }).to_string());
    folder.says(0, READ, &["verified: 3."]);
    folder.ok("new empty");
    folder.says(
        0,
        "playtest sent/more.zip --project empty",
        &["verified: 0.", "(game 1.0.0). Battles: 2, runs: 0, people: 1."],
    );
    folder.replace("game/halfgrid.json", "99", "9");
    assert_eq!(folder.json(READ)["fights"], json!([]));
    folder.says(1, "playtest sent/cut.json --project game", &["no log that can be read"]);
}

#[test]
fn a_campaign_shows_where_runs_end_and_is_set_aside_when_it_changes() {
    let (folder, pack) = game(&["ambush"]);
    for (number, (policy, last)) in (0..).zip([(Policy::Expert, 9), (Policy::Expert, 2), (Policy::Passive, 9)]) {
        let mut tester = SimulatedTester::new(policy, 0, number);
        tester.run(&pack, "road", last);
        folder.write(&format!("sent/{number}.json"), tester.file());
    }
    let road = folder.json(READ)["campaigns"][0].take();
    let stage = |reached, lost, quit| json!({ "reached": reached, "lost": lost, "quit": quit });
    assert_eq!(
        (counts(&road["first_try"]), &road["stages"]),
        (Some([1, 2]), &json!([stage(3, 1, 1), stage(2, 0, 0), stage(2, 0, 1)]))
    );
    folder.replace("game/halfgrid.json", "{\"rest\":{}}", "{\"offer\":\"camp\"}");
    let report = folder.json(READ);
    assert_eq!(
        [&report["campaigns"], &report["set_aside"]["game 1.0.0"]["runs"], &report["battles"]],
        [&json!([]), &json!(3), &json!(4)]
    );
}

#[test]
fn a_fitted_player_is_kept_and_plays_wherever_a_player_does() {
    let fights = ["ambush", "second", "third", "fourth"];
    let (folder, pack) = game(&fights);
    let send = |number: u32| {
        folder.write(
            &format!("sent/{number}.json"),
            tester(&pack, Policy::Random, number, &fights.map(|it| (it, 9))).file(),
        )
    };
    (0..4).for_each(send);
    folder.says(1, &format!("{READ} --fit ours"), &["too little play", "nothing was written"]);
    (4..40).for_each(send);
    folder.says(1, &format!("{READ} --fit regular"), &["`regular` is already taken"]);
    folder.says(
        0,
        &format!("{READ} --fit ours"),
        &["It is clearly the better guide.", "The player `ours` is written into players.json"],
    );
    let rate = |policy: &str| {
        folder.json(&format!("sim game --encounter ambush --policy {policy}"))["encounters"][0]["win_rate"]
            .as_f64()
            .unwrap()
    };
    let (ours, testers) = (rate("ours"), rate("random"));
    assert!((ours - testers).abs() < (rate("regular") - testers) / 2.0, "{ours} {testers}");
    folder.write(
        "game/tests.json",
        json!({ "expectations": { "fair": { "encounter": "ambush", "player": "ours", "win_rate": [0, 90] } } })
            .to_string(),
    );
    folder.ok("test game");
    folder.write("game/players.json", json!({ "players": { "ours": { "slips": 0, "horizon": 4 } } }).to_string());
    folder.says(1, "test game", &["ours"]);
    folder.says(
        2,
        "suggest game --encounter ambush --target 50 --policy our",
        &["there is no player `our`", "expert, ours"],
    );
}
