//! Drafts, shops, events and currencies, worked out by hand.

use std::collections::BTreeMap;

use halfgrid_game::campaign::{Closed, Next, OfferView, Run, SavedGame};
use halfgrid_game::{Adjustment, Pack, Party, Progress};
use serde_json::{Value, json};

use crate::rig::campaign::content;
use crate::rig::{merge, pack};

fn game(stages: Value, offers: Value, more: Value) -> Value {
    let mut game = content(json!({ "stages": stages, "party_size": 2 }));
    merge(&mut game, json!({ "offers": offers, "characters": { "kim": { "levels": [{ "add": { "hp": 20 } }] } } }));
    merge(
        &mut game,
        json!({ "items": { "rope": { "relic": { "bearer": "party", "add": { "hp": 10 } } }, "ring": { "relic": {} } } }),
    );
    merge(&mut game, more);
    game
}

struct Player {
    run: Run,
    progress: Progress,
}

impl Player {
    fn new(pack: &Pack, seed: u64, party: &[&str]) -> Self {
        let progress = Progress::default();
        Self { run: Run::start(pack, "road", seed, &Party::of(party), &[], &progress).unwrap(), progress }
    }

    /// It stands before the offer `it`, after a fight in which Kim has lost 30 HP and won 3 coins.
    fn before(offer: Value, party: &[&str], more: Value) -> Self {
        let stages = json!([{ "fight": "imp" }, { "offer": "it" }, { "fight": "imp" }]);
        let mut player = Self::new(&pack(&game(stages, json!({ "it": offer }), more)), 1, party);
        player.fight("imp");
        assert_eq!(player.run.next(), Next::Ways { fights: vec![], offers: vec!["it"] });
        player.run.visit("it", &mut player.progress).unwrap();
        player
    }

    fn fight(&mut self, encounter: &str) {
        self.run.enter(encounter, &mut ()).unwrap();
        while !self.run.session().unwrap().battle().is_over() {
            self.run.step(&mut ()).unwrap();
        }
        self.run.conclude(&mut self.progress).unwrap();
    }

    fn offer(&self) -> OfferView {
        self.run.offer(&self.progress).unwrap()
    }

    fn options(&self) -> Vec<(String, Option<Closed>)> {
        self.offer().options.into_iter().map(|it| (it.id, it.closed)).collect()
    }

    fn choose(&mut self, option: &str, member: Option<&str>) -> Result<(), String> {
        self.run.choose(option, member, &mut self.progress).map_err(|error| error.to_string())
    }

    fn party(&self) -> String {
        Vec::from_iter(self.run.party().iter().map(|it| it.member.to_string())).join(",")
    }

    fn resumed(&self, pack: &Pack) -> Self {
        let file = serde_json::to_string(&SavedGame::new(&self.progress, Some(&self.run))).unwrap();
        let (progress, run) = serde_json::from_str::<SavedGame>(&file).unwrap().resume(pack, &mut ()).unwrap();
        Self { run: run.unwrap(), progress }
    }
}

#[test]
fn each_gift_does_what_it_says_and_wounds_stay() {
    let cases = [
        (json!([{ "level": "character" }]), Some("kim"), "kim:hp=90:level=2"),
        (json!([{ "weapon": "club" }]), Some("kim"), "kim:hp=70:second_weapon=club"),
        (json!([{ "item": "ring" }]), Some("kim"), "kim:hp=70:relic=ring"),
        (json!([{ "item": "rope" }]), None, "kim:hp=80"),
        (json!([{ "heal_percent": 25 }]), None, "kim:hp=95"),
        (json!([{ "member": "lee" }, { "item": "ring" }]), None, "kim:hp=70,lee:relic=ring"),
    ];
    for (gives, member, wanted) in cases {
        let mut player = Player::before(json!({ "options": [{ "id": "gift", "gives": gives }] }), &["kim"], json!({}));
        assert_eq!(player.offer().options[0].members, Vec::from_iter(member));
        player.choose("gift", member).unwrap();
        assert_eq!((&*player.party(), player.run.next()), (wanted, Next::Fight(vec!["imp"])));
    }
}

#[test]
fn a_newcomer_takes_the_place_of_the_member_who_is_picked() {
    let mut player =
        Player::before(json!({ "options": [{ "gives": [{ "member": "park" }] }] }), &["kim", "lee"], json!({}));
    assert_eq!(player.choose("park", None).unwrap_err(), "`park` is for one of: kim, lee");
    player.choose("park", Some("kim")).unwrap();
    assert_eq!(player.party(), "park,lee");
}

#[test]
fn a_shop_sells_each_option_once_for_the_coins_of_this_run() {
    let option = |gift: Value, coins: u32| json!({ "gives": [gift], "price": { "coins": coins } });
    let options = [
        option(json!({ "card": "mend" }), 1),
        option(json!({ "item": "orb" }), 2),
        option(json!({ "item": "rope" }), 3),
    ];
    for (currencies, kept) in [(json!({}), Some(&3)), (json!({ "coins": { "lasts": false } }), None)] {
        let mut player = Player::before(
            json!({ "kind": "shop", "options": options }),
            &["kim"],
            json!({ "currencies": currencies }),
        );
        player.choose("mend", None).unwrap();
        let closed = Vec::from_iter(player.options().into_iter().map(|it| it.1));
        assert_eq!(closed, [Some(Closed::Taken), None, Some(Closed::TooCostly)]);
        assert_eq!(player.choose("rope", None).unwrap_err(), "`rope` can't be taken: the player can't pay for it");
        player.choose("orb", None).unwrap();
        player.run.leave(&mut player.progress).unwrap();
        assert_eq!((player.run.purse()["coins"], player.progress.wallet.get("coins")), (0, kept));
        assert_eq!((Vec::from_iter(player.run.cards()), player.progress.items["orb"]), (vec!["mend"], 1));
    }
}

#[test]
fn an_event_must_be_answered_and_its_lines_are_translated() {
    let event = json!({ "kind": "event", "options": [
        { "id": "bleed", "text": "Bleed", "hp_cost": 90, "gives": [{ "currency": "jade", "amount": 4 }] },
        { "id": "call", "text": "Call Lee", "requires": [{ "member": "lee" }] },
    ] });
    let more = json!({ "currencies": { "jade": {} }, "translations": { "bleed": { "line": "Bleed", "text": { "ko": "피" } } } });
    let mut player = Player::before(event, &["kim"], more);
    assert_eq!(player.options(), [("bleed".into(), None), ("call".into(), Some(Closed::Unmet))]);
    let option = &player.offer().options[0];
    assert_eq!([option.text("ko-KR"), option.text("fr")], [Some("피"), Some("Bleed")]);
    assert!(player.run.leave(&mut player.progress).is_err());
    player.choose("bleed", None).unwrap();
    assert_eq!(
        (&*player.party(), player.progress.wallet["jade"], player.run.purse().get("jade")),
        ("kim:hp=1", 4, None)
    );
}

fn draft(options: &[(&str, u32)]) -> Value {
    let option = |&(id, weight): &(&str, u32)| json!({ "id": id, "gives": [{ "heal_percent": 1 }], "weight": weight });
    let options = options.iter().map(option).chain([json!({ "gives": [{ "member": "kim" }], "weight": 1000 })]);
    json!({ "it": { "shows": 2, "options": Vec::from_iter(options) } })
}

#[test]
fn a_draft_is_drawn_by_weight_from_what_is_of_use_and_may_be_declined() {
    let stages = json!([{ "rest": {}, "reward": { "draft": "it" } }]);
    let (pack, mut seen) = (pack(&game(stages, draft(&[("a", 8), ("b", 1), ("c", 1)]), json!({}))), BTreeMap::new());
    for seed in 0..300 {
        let mut player = Player::new(&pack, seed, &["kim"]);
        player.run.rest(&mut player.progress).unwrap();
        assert_eq!((player.run.next(), player.run.stage(), player.options().len()), (Next::Offer, 0, 2));
        player.options().into_iter().for_each(|(id, _)| *seen.entry(id).or_insert(0) += 1);
        player.run.leave(&mut player.progress).unwrap();
        assert_eq!(player.run.next(), Next::Cleared);
    }
    // `a` is left out in 2 of 90 draws.
    assert!(seen["a"] > 284 && (120..190).contains(&seen["b"]) && !seen.contains_key("kim"), "{seen:?}");
}

#[test]
fn no_reload_or_update_draws_an_offer_again() {
    let stages = json!([{ "offer": "it" }, { "fight": "imp" }]);
    let version = |stages: &Value, offers| pack(&game(stages.clone(), offers, json!({})));
    let first = version(&stages, draft(&[("a", 1), ("b", 1)]));
    let mut player = Player::new(&first, 1, &["kim"]);
    player.run.visit("it", &mut player.progress).unwrap();
    assert_eq!(player.resumed(&first).offer(), player.offer());

    let mut renamed = json!({ "gifts": draft(&[("new", 1000), ("b", 1)])["it"] });
    renamed["gifts"]["former_ids"] = json!(["it"]);
    let later = player.resumed(&version(&json!([{ "rest": {} }, { "offer": "gifts" }, { "fight": "imp" }]), renamed));
    assert_eq!((later.options(), later.run.stage()), (vec![("b".into(), None)], 1));
    assert!(later.run.adjustments().contains(&Adjustment::OptionDropped { offer: "gifts".into(), option: "a".into() }));

    let without = player.resumed(&version(&json!([{ "fight": "imp" }]), json!({})));
    assert_eq!(without.run.next(), Next::Fight(vec!["imp"]));
    assert!(without.run.adjustments().contains(&Adjustment::OfferDropped { offer: "it".into() }));
}

#[test]
fn a_stage_may_be_a_choice_between_a_fight_and_an_offer() {
    let stages = json!([{ "choice": [{ "encounter": "imp" }, { "offer": "it", "reward": { "items": ["rope"] } }] }]);
    let mut player = Player::new(&pack(&game(stages, draft(&[("a", 1), ("b", 1)]), json!({}))), 1, &["kim"]);
    assert_eq!(player.run.next(), Next::Ways { fights: vec!["imp"], offers: vec!["it"] });
    player.run.visit("it", &mut player.progress).unwrap();
    assert_eq!((Vec::from_iter(player.run.relics()), player.run.full_hp().unwrap()), (vec!["rope"], vec![110]));
    assert!(player.run.enter("imp", &mut ()).is_err() && player.progress.items.is_empty());
}

#[test]
fn a_renamed_currency_keeps_what_players_have() {
    let player =
        Player::before(draft(&[("a", 1), ("b", 1)])["it"].take(), &["kim"], json!({ "currencies": { "coins": {} } }));
    let more = json!({ "currencies": { "gold": { "former_ids": ["coins"] } } });
    let mut later = player.resumed(&pack(&game(json!([{ "fight": "imp" }, { "fight": "other" }]), json!({}), more)));
    later.fight("other");
    assert_eq!(later.progress.wallet, [("gold".into(), 6)].into());
}
