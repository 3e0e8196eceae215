//! What `review` says of a fight and of a campaign.

use halfgrid_jobs::report::findings::{Content, Narrator};
use halfgrid_lab::Sampling;
use halfgrid_lab::review::review;
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::{fight, merge, pack};

#[test]
fn a_verdict_from_too_few_battles_says_that_it_could_change() {
    let pack = pack(&fight("a sword 4 1, e weak 1 1", &[], json!({})));
    let told = |battles| {
        let review = review(&pack, "it", None, Sampling::new(1, battles)).unwrap();
        Narrator { content: Content::Pack(&pack), language: "en" }.finding(&review.findings[0].found, &review.rates)
    };
    let grounds = "A player who plays no card wins 100% of the time, so nothing is asked of them.";
    assert_eq!(told(200), grounds);
    assert_eq!(told(3), format!("{grounds} More battles could change this verdict."));
}

#[test]
fn the_command_tells_it_in_words_and_its_replays_play() {
    let folder = Folder::small();
    folder.write_duel("a imp 3 1, e ogre 1 1", json!({ "name": "<b>Duel</b>" }));
    let parts =
        ["Out of reach", "Imp (a1) falls first in 100% of those losses, mostly to Ogre (e1)", "Wrote 3 replays"];
    folder.says(0, "review game --encounter duel --battles 40 --replays shown", &parts);
    folder.says(0, "play game --replay shown/duel-3.json", &["Outcome: defeat"]);
    let page = folder.ok("review game --battles 40 --format html");
    assert!(page.contains("&lt;b&gt;Duel") && !page.contains("<b>Duel") && page.contains("<svg"), "{page}");
    assert_eq!(
        folder.json("review game --battles 40 --threads 1"),
        folder.json("review game --battles 40 --threads 3")
    );
}

#[test]
fn the_stage_that_is_out_of_line_is_named() {
    let folder = Folder::new();
    let outlier = |middle: &str| {
        let mut game = fight("a knight 4 1, e weak 1 1", &[], json!({}));
        game["encounters"]["it"]["placements"][0]["slot"] = true.into();
        game["encounters"]["middle"] = game["encounters"]["it"].clone();
        game["encounters"]["middle"]["placements"][1]["unit"] = middle.into();
        let rest = json!({
            "weapons": { "pike": { "damage": 10 } },
            "characters": { "knight": { "hp": 10, "weapon": "pike" } },
            "campaigns": { "road": { "party": ["knight"], "stages": [{ "fight": "it" }, { "fight": "middle" }, { "fight": "it" }] } },
        });
        merge(&mut game, rest);
        folder.write("game.json", game.to_string());
        folder.json("review game.json --campaign road --runs 100")["outlier"].take()
    };
    assert_eq!(outlier("weak"), Value::Null);
    let found = outlier("gambler");
    assert_eq!((&found["encounter"], &found["is_harder"]), (&json!("middle"), &json!(true)));
}
