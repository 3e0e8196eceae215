//! Runs of small campaigns, worked out by hand.

use halfgrid_game::campaign::{Next, Run};
use halfgrid_game::{Action, Pack, Party, Progress};
use serde_json::{Value, json};

use crate::rig::campaign::{content, fights};
use crate::rig::pack;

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
    for (curse, after_two) in [("famine", "kim:hp=40"), ("feast", "kim:hp=40")] {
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
fn a_save_within_a_fight_goes_on_alike() {
    let campaign = fights(&["imp", "other"], json!({ "cards": ["mend"] }));
    let mut player = Player::new(campaign, &["kim"], &[]);
    player.fight("imp");
    player.run.enter("other", &mut ()).unwrap();
    player.run.step(&mut ()).unwrap();
    let mend = Action::Card { card: "mend".into(), unit: Some("a1".into()), cell: None, with: None };
    player.run.play(mend, &mut ()).unwrap();
    let save = serde_json::from_value(json!(player.run.save())).unwrap();

    player.run = Run::resume(&player.pack, &save, &mut ()).unwrap();
    assert_eq!(player.run.next(), Next::Battle);
    assert!(player.run.conclude(&mut player.progress).is_err());
    player.finish();
    assert_eq!(player.party(), ["kim:hp=45"]);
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
