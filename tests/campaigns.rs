//! Runs of small campaigns, worked out by hand, and the commands that know of parties and campaigns.

use halfgrid_game::campaign::{Next, Run};
use halfgrid_game::{Action, Pack, Party, Progress};
use serde_json::{Value, json};

use crate::rig::{Folder, merge, pack, placements};

/// A hero fells an imp in two turns, and takes two hits of 15 first. An ogre hits row 1 for 100, and takes three turns.
fn content(campaign: Value) -> Value {
    let fight = |enemies: &str| {
        let mut placements = placements(&format!("a imp 4 1, a imp 4 2, {enemies}"));
        for slot in 0..2 {
            placements[slot]["slot"] = true.into();
        }
        json!({ "grid": 4, "placements": placements })
    };
    json!({
        "lints": { "density": "allow" },
        "rules": { "yin_yang": { "harmony": { "damage_dealt": 0, "resonance": 0 } } },
        "intents": { "hit": { "action": [{ "do": "damage", "amount": "[%atk%]" }] } },
        "units": {
            "imp": { "hp": 20, "atk": 15, "speed": 200, "intents": ["hit"], "coins": 3 },
            "ogre": { "hp": 30, "atk": 100, "speed": 200, "intents": ["hit"] },
        },
        "weapons": { "club": { "damage": 10, "range": { "rows": "adjacent" } } },
        "characters": {
            "kim": { "hp": 100, "weapon": "club" },
            "lee": { "hp": 80, "weapon": "club" },
            "park": { "hp": 90, "weapon": "club" },
            "fox": { "hp": 90, "weapon": "club" },
        },
        "cards": { "mend": { "cost": 0, "effect": [{ "do": "heal", "amount": 5 }] } },
        "buffs": { "thin": { "percent": { "hp": -20 } }, "fat": { "add": { "hp": 50 } } },
        "curses": { "famine": { "ally_buff": "thin" }, "feast": { "ally_buff": "fat" } },
        "items": { "orb": {} },
        "unlocks": { "fox": { "character": "fox", "when": { "kill": "imp", "count": 3 } } },
        "encounters": { "imp": fight("e imp 1 1"), "other": fight("e imp 2 1"), "ogre": fight("e ogre 1 1") },
        "campaigns": { "road": campaign },
    })
}

struct Player {
    pack: Pack,
    run: Run,
    progress: Progress,
}

impl Player {
    fn new(campaign: Value, party: &[&str], curses: &[&str]) -> Self {
        let pack = pack(&content(campaign));
        let run = Run::start(&pack, "road", 1, &Party::of(party), curses, &Progress::default()).unwrap();
        Self { pack, run, progress: Progress::default() }
    }

    fn fight(&mut self, encounter: &str) {
        self.run.enter(encounter, &mut ()).unwrap();
        self.finish();
    }

    fn finish(&mut self) {
        while !self.run.session().unwrap().battle().is_over() {
            self.run.step(&mut ()).unwrap();
        }
        self.run.conclude(&mut self.progress).unwrap();
    }

    /// Each member, as `kim:hp=70` or `kim down`.
    fn party(&self) -> Vec<String> {
        self.run.party().iter().map(|it| format!("{}{}", it.member, if it.fallen { " down" } else { "" })).collect()
    }
}

fn fights(encounters: &[&str], mut more: Value) -> Value {
    merge(&mut more, json!({ "stages": Vec::from_iter(encounters.iter().map(|it| json!({ "fight": it }))) }));
    more
}

#[test]
fn wounds_carry_over_unless_the_campaign_says_not() {
    for (carries, wanted) in [(true, "kim:hp=40"), (false, "kim")] {
        let mut player = Player::new(fights(&["imp", "imp"], json!({ "carry": { "hp": carries } })), &["kim"], &[]);
        player.fight("imp");
        player.fight("imp");
        assert_eq!((player.party(), player.run.next()), (vec![wanted.to_owned()], Next::Cleared));
        assert_eq!((player.progress.kills["imp"], player.progress.wallet["coins"]), (2, 6));
    }
}

#[test]
fn the_fallen_sit_out_until_a_rest_revives_them() {
    let stages = json!([
        { "fight": "ogre" },
        { "fight": "imp" },
        { "rest": { "heal_percent": 10 } },
        { "rest": { "heal_percent": 10, "revive": true } },
    ]);
    let mut player = Player::new(json!({ "stages": stages }), &["kim", "lee", "park"], &[]);
    player.fight("ogre");
    assert_eq!(player.party(), ["kim down", "lee", "park"]);
    // Lee moves up, and Park comes off the bench. Together they fell the imp in one turn.
    player.fight("imp");
    assert_eq!(player.party(), ["kim down", "lee:hp=65", "park"]);
    player.run.rest(&mut player.progress).unwrap();
    assert_eq!(player.party(), ["kim down", "lee:hp=73", "park"]);
    player.run.rest(&mut player.progress).unwrap();
    assert_eq!(player.party(), ["kim:hp=35", "lee", "park"]);
}

#[test]
fn the_fallen_get_up_at_once_where_that_does_not_carry() {
    let campaign = fights(&["ogre"], json!({ "carry": { "fallen": false }, "revive_percent": 40 }));
    let mut player = Player::new(campaign, &["kim", "lee"], &[]);
    player.fight("ogre");
    assert_eq!(player.party(), ["kim:hp=40", "lee"]);
}

#[test]
fn a_lost_fight_ends_the_run_and_pays_no_reward() {
    let stages = json!([{ "fight": "ogre", "reward": { "items": ["orb"] } }, { "fight": "imp" }]);
    let mut player = Player::new(json!({ "stages": stages }), &["kim"], &[]);
    player.fight("ogre");
    assert_eq!((player.run.next(), player.run.stage(), player.progress.items.len()), (Next::Lost, 0, 0));
    assert!(player.run.enter("imp", &mut ()).is_err());
}

#[test]
fn a_choice_pays_its_own_reward_and_the_stages() {
    let choice = json!([{ "encounter": "imp", "reward": { "currency": { "souls": 5 }, "items": ["orb"] } }, { "encounter": "other" }]);
    let stages = json!([{ "choice": choice, "reward": { "currency": { "souls": 2 }, "curses": ["famine"] } }]);
    let mut player = Player::new(json!({ "stages": stages }), &["kim"], &[]);
    assert_eq!(player.run.next(), Next::Fight(vec!["imp", "other"]));
    assert!(player.run.enter("ogre", &mut ()).unwrap_err().to_string().contains("not a fight that is next"));
    player.fight("imp");
    assert_eq!((player.progress.wallet["souls"], player.progress.items["orb"]), (7, 1));
    assert!(player.progress.curses.contains("famine"));
}

#[test]
fn a_won_card_stays_for_the_run_or_for_one_fight() {
    for (carries, in_third_fight) in [(true, 1), (false, 0)] {
        let stages =
            json!([{ "fight": "imp", "reward": { "cards": ["mend"] } }, { "fight": "imp" }, { "fight": "imp" }]);
        let mut player = Player::new(json!({ "stages": stages, "carry": { "cards": carries } }), &["kim"], &[]);
        let mut hand = || {
            player.run.enter("imp", &mut ()).unwrap();
            let cards = player.run.session().unwrap().battle().hand().count();
            player.finish();
            cards
        };
        assert_eq!([hand(), hand(), hand()], [0, 1, in_third_fight]);
    }
}

#[test]
fn a_pool_goes_by_weight_and_repeats_nothing_while_it_need_not() {
    let pool = json!({ "pool": [{ "encounter": "imp", "weight": 3 }, { "encounter": "other" }] });
    let mut player = Player::new(json!({ "stages": [pool, pool, pool] }), &["kim"], &[]);
    let mut imps_first = 0;
    for seed in 0..400 {
        player.run = Run::rehearse(&player.pack, "road", seed, &Party::of(["kim"]), &[]).unwrap();
        let mut draw = || {
            let Next::Fight(offered) = player.run.next() else { panic!() };
            let [drawn] = offered[..] else { panic!() };
            let drawn = drawn.to_owned();
            player.fight(&drawn);
            drawn
        };
        let [first, second, _] = [draw(), draw(), draw()];
        assert_ne!(first, second);
        imps_first += u32::from(first == "imp");
    }
    assert!((270..=330).contains(&imps_first), "{imps_first}");
}

#[test]
fn curses_hold_in_every_fight_heal_nothing_and_count_when_the_run_is_cleared() {
    for (curse, after_two) in [("famine", "kim:hp=20"), ("feast", "kim:hp=40")] {
        let mut player = Player::new(fights(&["imp", "imp"], json!({ "curses": [curse] })), &["kim"], &[curse]);
        player.fight("imp");
        assert_eq!(player.progress.cleared_with_curses, 0);
        player.run.enter("imp", &mut ()).unwrap();
        assert!(player.run.play(Action::Curse { curse: "famine".into() }, &mut ()).is_err());
        player.finish();
        assert_eq!((player.party(), player.progress.cleared_with_curses), (vec![after_two.to_owned()], 1));
    }
}

#[test]
fn what_is_locked_is_refused_until_it_is_earned() {
    let stages =
        json!([{ "fight": "imp", "reward": { "curses": ["famine"] } }, { "fight": "imp" }, { "fight": "imp" }]);
    let mut player = Player::new(json!({ "stages": stages, "curses": ["famine"], "party_size": 1 }), &["kim"], &[]);
    let start = |player: &Player, party: &[&str], curses: &[&str]| {
        Run::start(&player.pack, "road", 1, &Party::of(party), curses, &player.progress).map_err(|it| it.to_string())
    };
    assert!(start(&player, &["fox"], &[]).unwrap_err().ends_with("`fox` is still locked"));
    assert!(start(&player, &["kim"], &["famine"]).unwrap_err().ends_with("`famine` is still locked"));
    assert!(start(&player, &["kim"], &["feast"]).unwrap_err().contains("not one of this campaign's curses"));
    assert!(start(&player, &["kim", "lee"], &[]).unwrap_err().contains("room for 1"));
    (0..3).for_each(|_| player.fight("imp"));
    assert!(start(&player, &["fox"], &["famine"]).is_ok());
}

#[test]
fn a_save_within_a_fight_goes_on_alike_and_outlives_a_change_to_the_content() {
    let campaign = fights(&["imp", "other"], json!({ "cards": ["mend"] }));
    let mut player = Player::new(campaign.clone(), &["kim"], &[]);
    player.fight("imp");
    player.run.enter("other", &mut ()).unwrap();
    player.run.step(&mut ()).unwrap();
    let mend = Action::Card { card: "mend".into(), unit: "a1".into(), cell: None, with: None };
    player.run.play(mend, &mut ()).unwrap();
    let save = serde_json::from_value(json!(player.run.save())).unwrap();

    let mut rebuilt = content(campaign);
    rebuilt["characters"]["kim"]["hp"] = 60.into();
    for (pack, wanted) in [(player.pack.clone(), "kim:hp=45"), (pack(&rebuilt), "kim:hp=35")] {
        player.run = Run::resume(&pack, &save, &mut ()).unwrap();
        assert_eq!(player.run.next(), Next::Battle);
        assert!(player.run.conclude(&mut player.progress).is_err());
        player.finish();
        assert_eq!(player.party(), [wanted]);
    }
    let shorter = pack(&content(fights(&["imp"], json!({}))));
    assert!(Run::resume(&shorter, &save, &mut ()).unwrap_err().to_string().contains("now has only 1"));
}

fn project(campaign: Value) -> Folder {
    let folder = Folder::new();
    folder.write("game/halfgrid.json", format!("{:#}", content(campaign)));
    folder
}

#[test]
fn sim_tells_the_clear_rate_where_runs_end_and_what_an_unlock_takes() {
    let folder = project(fights(&["imp", "ogre"], json!({ "party": ["kim"] })));
    let alone = folder.json("sim game --campaign road --runs 20");
    assert_eq!((&alone["clear_rate"], &alone["totals"]["stages"][1]["ended"]), (&json!(0.0), &json!(20)));
    assert_eq!(alone["unlocks"][0]["median_runs"], 3);
    folder.says(0, "sim game --campaign road --runs 20 --party kim,lee", &["cleared in 100.0% of 20 runs", "fox"]);
    folder.says(1, "sim game --campaign road --party kim,imp", &["`imp` is a unit"]);
    folder.says(1, "sim game --campaign raod", &["did you mean `road`?"]);
}

#[test]
fn play_sim_solve_and_expectations_take_a_party() {
    let folder = project(fights(&[], json!({})));
    assert_eq!(folder.json("play game --encounter imp --party lee:hp=40")["units"]["a1"]["hp"], 10);
    let rate = |party: &str| {
        folder.json(&format!("sim game --encounter ogre --battles 2 --party {party}"))["encounters"][0]["win_rate"]
            .take()
    };
    assert_eq!([rate("kim"), rate("kim,lee")], [0.0, 1.0]);
    folder.says(1, "solve game --encounter ogre --party kim", &["no winning line exists"]);
    folder.says(0, "solve game --encounter imp --party kim:hp=30 --cards mend", &["\"card\": \"mend\""]);
    folder.says(2, "play game --encounter imp --party kim:life=3", &["neither hp=NUMBER nor weapon=ID"]);
    let expected =
        json!({ "encounter": "imp", "party": { "members": [{ "character": "lee", "hp": 40 }] }, "hp": { "a1": 10 } });
    folder.write("game/tests.json", json!({ "expectations": { "hurt": expected } }).to_string());
    folder.says(0, "test game", &["1 passed"]);
    folder.ok("rename game characters lee yi");
    folder.says(0, "test game", &["1 passed"]);
}

#[test]
fn rename_diff_and_sheets_cover_a_campaign() {
    let folder = project(json!({ "stages": [{ "pool": [{ "encounter": "imp", "reward": { "cards": ["mend"] } }] }] }));
    folder.ok("rename game encounters imp gate");
    folder.ok("rename game cards mend cure");
    let drawn = json!({ "encounter": "gate", "reward": { "cards": ["cure"] } });
    assert_eq!(folder.built("game", "campaigns", "road")["stages"][0]["pool"][0], drawn);
    folder.ok("build game -o before.hgpack");
    folder.write("campaigns.csv", "id,carry.hp\nroad,false\n");
    folder.ok("import game campaigns.csv");
    folder.says(0, "diff before.hgpack game", &["campaign road", "carry hp goes from true to false"]);
}

#[test]
fn spoken_lines_go_to_a_translator_and_come_back() {
    let folder = Folder::small();
    folder.replace("game/halfgrid.json", "\"id\":\"game\"", "\"id\":\"game\",\"languages\":[\"en\",\"ko\"]");
    folder.write("game/hello.hgs", "B_TALK*e1#Halt!\nB_TALK*a1#Never.\n");
    folder.write_duel("a ogre 3 1, e imp 1 1", json!({ "on_start": "hello" }));
    folder.ok("export game --names -o names.xlsx");
    assert_eq!(folder.ok("import game names.xlsx"), "Changed 0 files.\n");
    folder.ok("export game --names -o names.csv");
    folder.replace("names.csv", "Halt!,", "Halt!,멈춰라!");
    folder.ok("import game names.csv");
    folder.says(0, "play game --encounter duel --language ko", &["says: 멈춰라!", "says: Never."]);
    assert!(!folder.says(0, "check game", &["the line `Never.` has no text in ko"]).contains("`Halt!`"));
    assert_eq!(folder.ok("import game names.csv"), "Changed 0 files.\n");
}

#[test]
fn only_a_pack_that_needs_it_is_in_the_second_format() {
    let format = |content: Value| {
        let bytes = halfgrid_compiler::Workspace::from_text(content.to_string()).build(Default::default()).unwrap();
        halfgrid_schemas::pack::unseal(&bytes).unwrap().format().unwrap()
    };
    let mut content = content(fights(&[], json!({})));
    assert_eq!(format(content.clone()), 2);
    content["campaigns"] = json!({});
    assert_eq!(format(content.clone()), 1);
    content["encounters"]["imp"]["placements"][2]["figures"] = json!({ "hp": 5 });
    assert_eq!(format(content), 2);
}
