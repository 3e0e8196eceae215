//! Players' runs and progress, while the game under them is updated.

use std::collections::BTreeSet;
use std::sync::Arc;

use halfgrid_compiler::storage::Memory;
use halfgrid_compiler::{Build, Key, Packages, Workspace};
use halfgrid_game::campaign::{Next, Run, SavedGame};
use halfgrid_game::{Action, Adjustment, Outcome, Pack, Party, Play, Progress, Replay, Session, Table};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::rig::road::{fight, game, stages};
use crate::rig::{mod_manifest, pack, seeded};

struct Player {
    pack: Pack,
    run: Run,
    progress: Progress,
}

impl Player {
    fn new(pack: Pack, party: &[&str], curses: &[&str]) -> Self {
        let progress = Progress::default();
        Self { run: Run::start(&pack, "road", 1, &Party::of(party), curses, &progress).unwrap(), pack, progress }
    }

    fn of(more: Value) -> Self {
        Self::new(pack(&game(more)), &["knight"], &[])
    }

    /// Makes one call, and says whether there was one to make.
    fn call(&mut self) -> bool {
        match self.run.next() {
            Next::Fight(offered) => self.run.enter(&String::from(offered[0]), &mut ()).unwrap(),
            Next::Battle if self.is_over() => _ = self.run.conclude(&mut self.progress).unwrap(),
            Next::Battle => self.run.step(&mut ()).unwrap(),
            Next::Rest => _ = self.run.rest(&mut self.progress).unwrap(),
            _ => return false,
        }
        true
    }

    fn is_over(&self) -> bool {
        self.run.session().is_some_and(|it| it.battle().is_over())
    }

    fn until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        while !holds(self) && self.call() {}
        self
    }

    fn pass(&mut self, count: usize) -> &mut Self {
        self.until(|it| it.progress.wallet.values().sum::<u64>() >= count as u64)
    }

    fn install(&mut self, pack: Pack) -> Vec<Adjustment> {
        let stored = json!(SavedGame::new(&self.progress, Some(&self.run)));
        let (progress, run) = serde_json::from_value::<SavedGame>(stored).unwrap().resume(&pack, &mut ()).unwrap();
        *self = Self { pack, run: run.unwrap(), progress };
        self.run.adjustments().into()
    }

    fn update(&mut self, more: Value) -> Vec<Adjustment> {
        self.install(pack(&game(more)))
    }

    /// Plays to the end, and gives the stages that are paid on the way.
    fn rest_of_the_way(&mut self) -> String {
        let mut paid = Vec::new();
        loop {
            let before = self.progress.wallet.clone();
            if !self.call() {
                return paid.join(" ");
            }
            let is_paid = |(id, count): &(&String, &u64)| **count > before.get(*id).copied().unwrap_or(0);
            paid.extend(self.progress.wallet.iter().filter(is_paid).map(|(id, _)| id.clone()));
        }
    }
}

#[test]
fn a_run_goes_on_at_its_own_stage_and_plays_each_that_was_ahead_once() {
    for (passed, new, rest) in [
        (3, "cave gate camp bridge keep", "keep"),
        (1, "gate camp cave bridge keep", "camp cave bridge keep"),
        (2, "bridge gate camp keep", "bridge keep"),
        (2, "gate camp keep bridge", "bridge keep"),
        (2, "gate camp cave keep", "cave keep"),
        (2, "gate camp2 camp bridge camp3 keep", "bridge camp3 keep"),
        (2, "gate bridge keep camp", "bridge keep"),
        (3, "gate", ""),
        (4, "gate camp bridge keep cave", ""),
    ] {
        let mut player = Player::of(stages(&["gate", "camp", "bridge", "keep"]));
        player.pass(passed).update(stages(&Vec::from_iter(new.split(' '))));
        assert_eq!((&*player.rest_of_the_way(), player.run.next()), (rest, Next::Cleared), "{passed} of {new}");
    }
}

#[test]
fn a_stage_that_was_paid_and_removed_is_not_paid_when_it_comes_back() {
    let mut player = Player::of(json!({}));
    assert_eq!(player.pass(1).update(stages(&["bridge", "keep"])), [Adjustment::StageMoved { from: 1, to: 0 }]);
    assert_eq!(player.update(stages(&["bridge", "keep", "gate"])), []);
    assert_eq!(player.rest_of_the_way(), "bridge keep");
}

#[test]
fn a_pool_that_has_moved_draws_what_it_drew() {
    let pool = json!({ "pool": [{ "encounter": "bridge" }, { "encounter": "cave" }, { "encounter": "keep" }] });
    let road = |stages: Value| pack(&game(json!({ "campaigns": { "road": { "stages": stages } } })));
    let (old, new) = (road(json!([pool])), road(json!([{ "fight": "gate" }, pool])));
    for seed in 1..20 {
        let run = Run::rehearse(&old, "road", seed, &Party::of(["knight"]), &[]).unwrap();
        assert_eq!(Run::resume(&new, &run.save(), &mut ()).unwrap().next(), run.next());
    }
}

#[test]
fn what_is_gone_is_dropped_and_named() {
    let mut player = Player::new(pack(&game(json!({}))), &["knight", "squire"], &["famine"]);
    let without = json!({ "cards": null, "curses": null, "characters": { "squire": null }, "campaigns": { "road": { "cards": null, "curses": null } } });
    let told = json!([
        { "kind": "curse_dropped", "curse": "famine" },
        { "kind": "card_dropped", "card": "ward" },
        { "kind": "member_dropped", "character": "squire" },
    ]);
    assert_eq!(json!(player.pass(1).update(without)), told);
    assert_eq!(player.rest_of_the_way(), "bridge keep");

    let mut alone = Player::new(pack(&game(json!({}))), &["squire"], &[]);
    assert_eq!(alone.update(json!({ "characters": { "squire": null } }))[1], Adjustment::PartyGone);
    assert_eq!(alone.run.next(), Next::Lost);
}

#[test]
fn a_battle_goes_on_starts_again_or_stays_won() {
    let harder = |intent: &str| json!({ "intents": { intent: { "action": [{ "do": "damage", "amount": 500 }] } } });
    let turn = |player: &Player| player.run.session().map(|it| it.battle().turn());
    let mut player = Player::of(json!({}));
    assert_eq!(player.until(|it| turn(it) == Some(2)).update(harder("kick")), []);
    assert_eq!(turn(&player), Some(2));
    assert_eq!(player.update(harder("jab")), [Adjustment::BattleRestarted { encounter: "gate".into() }]);
    assert_eq!(turn(&player), Some(0));

    let mut gone = stages(&["bridge", "keep"]);
    gone["encounters"] = json!({ "gate": null });
    for update in [harder("jab"), gone] {
        let mut player = Player::of(json!({}));
        player.until(Player::is_over);
        for _ in 0..2 {
            assert!(player.update(update.clone()).contains(&Adjustment::ResultKept { encounter: "gate".into() }));
        }
        player.call();
        assert_eq!(
            (player.run.fought()[0].outcome, player.run.next()),
            (Outcome::Victory, Next::Fight(vec!["bridge"]))
        );
        assert_eq!((player.progress.wallet["gate"], player.progress.kills["imp"]), (1, 1));
        assert_eq!(player.run.party()[0].member.hp, Some(90));
    }
}

#[test]
fn wounds_are_what_was_lost_whatever_the_maximum_was() {
    for (slot_hp, curses) in [(100, &[][..]), (50, &[]), (150, &[]), (100, &["famine"]), (50, &["famine"])] {
        let mut small = fight("e imp 1 1");
        small["placements"][0]["figures"] = json!({ "hp": slot_hp });
        let mut player =
            Player::new(pack(&game(json!({ "encounters": { "gate": small, "bridge": small } }))), &["knight"], curses);
        let left = [1, 2].map(|count| player.pass(count).run.party()[0].member.hp);
        assert_eq!(left, [Some(90), Some(80)], "{slot_hp} {curses:?}");
    }
}

#[test]
fn a_character_that_was_earned_in_any_way_stays() {
    let harder = pack(&game(json!({ "unlocks": { "monk": { "when": { "count": 50 } } } })));
    let mut player = Player::of(json!({}));
    player.rest_of_the_way();
    assert!(player.progress.roster(&harder).contains(&"monk") && player.progress.unlocks(&harder)[0].unlocked);

    let mut progress = Progress::default();
    let alone = Session::resume(&player.pack, &Replay::new("keep", 1, 30, Vec::new()), &mut ()).unwrap();
    assert!(!progress.roster(&harder).contains(&"monk"));
    progress.add_battle(&alone.battle().spoils());
    assert!(progress.roster(&harder).contains(&"monk"));
}

#[test]
fn a_replay_follows_renames_and_tells_of_changes_and_of_plays_that_come_too_late() {
    let ward = |turn| Play {
        turn,
        action: Action::Card { card: "ward".into(), unit: Some("a1".into()), cell: None, with: None },
    };
    let with_ward = json!({ "encounters": { "gate": { "cards": ["ward"] } } });
    let saved =
        Session::resume(&pack(&game(with_ward.clone())), &Replay::new("gate", 1, 3, vec![ward(3)]), &mut ()).unwrap();

    let mut workspace = Workspace::from_text(game(with_ward.clone()).to_string());
    for (table, old, new) in [
        (Table::Cards, "ward", "aegis"),
        (Table::Cards, "aegis", "bulwark"),
        (Table::Encounters, "gate", "door"),
        (Table::Units, "imp", "goblin"),
    ] {
        rename(&mut workspace, table, old, new);
    }
    let renamed = saved.reload(&Pack::open(workspace.build(Build::default()).unwrap()).unwrap(), &mut ()).unwrap();
    assert_eq!((renamed.adjustments(), renamed.battle().unit("a1").unwrap().shield()), (&[][..], 40));

    let mut weaker = game(with_ward);
    weaker["units"]["imp"]["hp"] = 5.into();
    let told = [Adjustment::ContentChanged { encounter: "gate".into() }, Adjustment::PlayNotMade { turn: 3 }];
    assert_eq!(saved.reload(&pack(&weaker), &mut ()).unwrap().adjustments(), told);
}

fn rename(workspace: &mut Workspace, table: Table, old: &str, new: &str) {
    let mut change = workspace.change();
    change.rename(&Key::new(table, old), new).unwrap();
    workspace.set_texts(change.into_texts());
}

/// A studio that ships one random update after another.
struct Studio {
    workspace: Workspace,
    has_mod: bool,
    serial: usize,
}

impl Studio {
    fn id(&self, table: Table, pick: Index) -> Option<Key> {
        let all = Vec::from_iter(self.workspace.definitions(table));
        (!all.is_empty()).then(|| pick.get(&all).key.clone())
    }

    fn stages(&self) -> Vec<Value> {
        self.workspace.definition(Table::Campaigns, "road").unwrap().value()["stages"].as_array().unwrap().clone()
    }

    /// Each stage's currency.
    fn stage_names(&self) -> BTreeSet<String> {
        self.stages().iter().flat_map(|it| it["reward"]["currency"].as_object().unwrap().keys().cloned()).collect()
    }

    fn update(&mut self, kind: u8, one: Index, other: Index) {
        self.serial += 1;
        let (serial, mut list) = (self.serial, self.stages());
        let (at, to) = (one.index(list.len()), other.index(list.len()));
        let key = |table, id| self.workspace.definition(table, id).map(|it| it.key.clone());
        let road = key(Table::Campaigns, "road").unwrap();
        let mut change = self.workspace.change();
        let mut set = |key: Option<Key>, path: &[&str], value: Value| {
            key.iter().for_each(|key| change.set(key, path, Some(&value)).unwrap())
        };
        match kind {
            0..3 => {
                let tables = [
                    Table::Units,
                    Table::Characters,
                    Table::Cards,
                    Table::Curses,
                    Table::Encounters,
                    Table::Campaigns,
                    Table::Intents,
                ];
                if let Some(old) = self.id(*one.get(&tables), other) {
                    rename(&mut self.workspace, old.table, &old.id, &format!("id{serial}"));
                }
                return;
            }
            3 => list.swap(at, to),
            4 if list.len() > 1 => _ = list.remove(at),
            5 => list.insert(at, stages(&[&format!("camp{serial}")])["campaigns"]["road"]["stages"][0].take()),
            6 => {
                let id = format!("fight{serial}");
                list.insert(at, stages(&[&id])["campaigns"]["road"]["stages"][0].take());
                let mut manifest =
                    halfgrid_compiler::json::value(self.workspace.sources().next().unwrap().text()).unwrap();
                manifest["encounters"][&id] = fight("e imp 1 1");
                change.set_text("halfgrid.json".as_ref(), manifest.to_string()).unwrap();
            }
            7 => set(self.id(Table::Units, one), &["hp"], (10 + other.index(40)).into()),
            8 => set(self.id(Table::Characters, one), &["hp"], (40 + other.index(200)).into()),
            9 => set(self.id(Table::Unlocks, one), &["when"], json!({ "kill": "imp", "count": 1 + other.index(6) })),
            10 => {
                let (table, list) = *one.get(&[(Table::Cards, "cards"), (Table::Curses, "curses")]);
                set(Some(road.clone()), &[list], json!([]));
                self.id(table, other).iter().for_each(|it| change.delete(it).unwrap());
            }
            11 => key(Table::Characters, "squire").iter().for_each(|it| change.delete(it).unwrap()),
            _ => self.has_mod = !self.has_mod,
        }
        change.set(&road, &["stages"], Some(&list.into())).unwrap();
        self.workspace.set_texts(change.into_texts());
    }

    /// The mod was made for the first version.
    fn pack(&self) -> Pack {
        let files = Memory::default();
        files.insert("/game/halfgrid.json", self.workspace.sources().next().unwrap().text().as_bytes());
        let patch = json!({ "units": { "imp": { "def": 2 } }, "encounters": { "gate": { "placements": { "change": { "e1": { "col": 2 } } } } } });
        files.insert("/mod/halfgrid.json", mod_manifest("extra", json!({ "patch": patch })).as_bytes());
        let packages = Packages { mods: Vec::from_iter(self.has_mod.then(|| "/mod".into())), ..Packages::new("/game") };
        let workspace = Workspace::open_in(Arc::new(files), &packages).unwrap();
        Pack::open(workspace.build(Build::default()).unwrap_or_else(|_| panic!("{:#?}", workspace.diagnostics())))
            .unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(std::env::var("UPDATE_CASES").map_or(60, |it| it.parse().unwrap())))]

    #[test]
    fn whatever_lands_between_two_calls_no_run_sticks_and_nothing_is_lost_or_paid_twice(
        updates in prop::collection::vec((0..5_usize, 0..13_u8, any::<Index>(), any::<Index>()), 1..12),
    ) {
        let first = game(stages(&["gate", "camp", "bridge", "cave", "camp0", "keep"]));
        let mut studio = Studio { workspace: Workspace::from_text(first.to_string()), has_mod: false, serial: 0 };
        let mut player = Player::new(studio.pack(), &["knight", "squire"], &["famine"]);
        let mut never_removed = studio.stage_names();
        for (calls, kind, one, other) in updates {
            (0..calls).for_each(|_| _ = player.call());
            let roster = Vec::from_iter(player.progress.roster(&player.pack).into_iter().map(String::from));
            let outcome = |player: &Player| player.run.session().and_then(|it| it.battle().outcome());
            let counts = |player: &Player| (player.progress.kills.values().sum::<u64>(), player.progress.wallet.clone(), player.run.fought().len());
            let before = (outcome(&player), counts(&player), player.run.next() == Next::Cleared);

            studio.update(kind, one, other);
            never_removed = &never_removed & &studio.stage_names();
            player.install(studio.pack());

            prop_assert_eq!((outcome(&player), counts(&player)), (before.0, before.1));
            prop_assert!(!before.2 || player.run.next() == Next::Cleared);
            for id in roster.iter().filter_map(|id| player.pack.about(Table::Characters, id)) {
                prop_assert!(player.progress.roster(&player.pack).contains(&id.id()));
            }
            prop_assert_eq!(player.install(player.pack.clone()).into_iter().find(|it| !matches!(it, Adjustment::ResultKept { .. })), None);
        }
        prop_assert!((0..1000).any(|_| !player.call()), "the run never ends");
        let paid = &player.progress.wallet;
        prop_assert!(paid.values().all(|&count| count <= 1), "{:?}", paid);
        prop_assert!(player.run.next() == Next::Lost || never_removed.iter().all(|it| paid.contains_key(it)), "{:?}", paid);
    }
}
