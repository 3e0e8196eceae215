//! The Changes page: what differs from an earlier version, what that did, and the ways back.

use egui_kittest::kittest::Queryable;
use halfgrid_compiler::{Key, json};
use halfgrid_editor::model::Command;
use halfgrid_editor::model::analysis::Effects;
use halfgrid_editor::model::commands::command::{Baseline, ChangesCommand, ProjectCommand};
use halfgrid_editor::model::commands::dialog::{Exit, Purpose};
use halfgrid_editor::model::document::place::Page;
use halfgrid_editor::model::editing::edit::Edit;
use halfgrid_editor::model::tasks::State;
use halfgrid_editor::model::wording::changes::patch_notes;
use halfgrid_jobs::packs;
use halfgrid_lab::{Policy, Sampling};
use halfgrid_schemas::Table;
use serde_json::{Value, json};

use crate::desk::Desk;

const GATE: &str = "01_village_gate";

fn listed(desk: &Desk) -> Vec<String> {
    let (project, comparison) = (desk.project(), desk.project().comparison());
    let told = comparison.changes.iter();
    told.map(|it| project.teller().change(&comparison.before.workspace, it.key.as_ref(), &it.difference)).collect()
}

fn effects(desk: &mut Desk) -> Effects {
    loop {
        match desk.project().effects() {
            State::Done(effects) => return (*effects).clone(),
            State::Failed(why) => panic!("{why}"),
            State::Working { .. } => desk.ui.step(),
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

/// A small game, which is quick to play.
fn two_fights() -> Desk {
    let mut desk = Desk::new();
    let folder = desk.storage.path().join("two");
    let fight = |enemy: &str| {
        json!({ "grid": 3, "placements": [
            { "unit": "hero", "side": "ally", "col": 3, "row": 1, "slot": true },
            { "unit": enemy, "side": "enemy", "col": 1, "row": 1 },
        ] })
    };
    let content = json!({
        "package": { "id": "two", "version": "1.0.0" },
        "lints": { "density": "allow" },
        "intents": { "hit": { "action": [{ "do": "damage", "amount": "[%atk%]" }] } },
        "weapons": { "sword": { "damage": 10 } },
        "characters": { "hero": { "name": "Hero", "hp": 50, "weapon": "sword", "dodge": 30 } },
        "units": {
            "ogre": { "name": "Ogre", "hp": 60, "atk": 20, "intents": ["hit"] },
            "old_ogre": { "name": "Old Ogre", "extends": "ogre", "hp": 1 },
            "rat": { "name": "Rat", "hp": 5, "atk": 1, "intents": ["hit"] },
        },
        "encounters": { "a_cave": fight("ogre"), "b_cellar": fight("rat") },
        "campaigns": { "road": { "stages": [{ "fight": "b_cellar" }, { "fight": "a_cave" }] } },
        "expectations": {
            "hard": { "encounter": "a_cave", "policy": "regular", "win_rate": [0, 30] },
            "lost": { "encounter": "a_cave", "seed": 3, "outcome": "defeat" },
        },
    });
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("halfgrid.json"), json::format(&content.to_string()).unwrap()).unwrap();
    desk.run(Command::Leave(Exit::Open(halfgrid_compiler::Packages::new(folder))));
    assert_eq!(desk.errors(), []);
    desk
}

#[test]
fn a_balance_pass_tells_what_moved_and_why_and_one_change_is_taken_back() {
    let mut desk = two_fights();
    desk.set(Table::Units, "ogre", &["atk"], json!(2));
    desk.set(Table::Units, "ogre", &["coins"], json!(4));
    desk.set(Table::Encounters, "b_cellar", &["placements", "1", "col"], json!(2));
    desk.go("Changes");
    assert_eq!(
        listed(&desk),
        [
            "b_cellar: Rat moved from column 1, row 1 to column 2, row 1",
            "Ogre: attack 20 → 2",
            "Ogre: coins dropped 0 → 4"
        ]
    );

    let found = effects(&mut desk);
    let of = |id: &str| found.played.iter().find(|it| *it.shift.key.id == *id).unwrap();
    let causes = |id| Vec::from_iter(of(id).causes.iter().flatten().map(|(at, _)| *at));
    assert_eq!([causes("a_cave"), causes("road")], [[1], [1]]);
    assert_eq!(Vec::from_iter(of("road").shift.stages.iter().map(|it| it.0)), [1]);
    assert!(!of("b_cellar").has_moved() && found.played[2].shift.key.id == "b_cellar".into());
    desk.wait_for("1 more, with no clear move");
    let before = of("a_cave").shift.rates.without;

    desk.click("Watch a_cave before and after");
    assert!(desk.sees("Before: Defeat") && desk.sees("After: Victory") && desk.sees("they part on turn"));
    desk.click("Back to the changes");
    desk.open(Table::Encounters, "a_cave");
    desk.wait_for(&format!("was {before}"));
    desk.go("Difficulty");
    desk.wait_for(&format!("a_cave: {}% → 100%", before.percent()));
    let top = |part: &str| desk.ui.get_by_label_contains(part).rect().top();
    assert!(top("b_cellar: ") < top("a_cave: "), "in the campaign's order");
    desk.open(Table::Campaigns, "road");
    desk.wait_for("was ");

    desk.go("Changes");
    desk.click("Take back “Ogre: attack 20 → 2”");
    assert_eq!((listed(&desk).len(), &desk.value(Table::Units, "old_ogre")["atk"]), (2, &json!(20)));
    let comparison = desk.project().comparison();
    let changes = comparison.changes.iter().map(|it| (it.key.as_ref(), &it.difference));
    assert_eq!(
        patch_notes(desk.project().teller(), &comparison.before.workspace, changes),
        "## Fights\n\n- **b\\_cellar**: Rat moved from column 1, row 1 to column 2, row 1\n\n## Units\n\n- **Ogre**: coins dropped 0 → 4\n"
    );
    desk.undo();
    assert_eq!(listed(&desk).len(), 3);

    desk.set(Table::Units, "old_ogre", &["def"], json!(3));
    desk.click("Take back “Old Ogre: defence 0 → 3”");
    let own = desk.project().workspace().own_value(&Key::new(Table::Units, "old_ogre")).unwrap();
    assert!(own.get("def").is_none(), "it inherits again");
}

#[test]
fn expectations_that_a_change_broke_are_accepted_at_their_new_results() {
    let mut desk = two_fights();
    desk.set(Table::Units, "ogre", &["atk"], json!(2));
    desk.go("Changes");
    desk.wait_for("Accept all new results");
    desk.click("Accept the new result of lost");
    assert_eq!(desk.value(Table::Expectations, "lost")["outcome"], "victory");
    desk.undo();
    desk.wait_for("Accept all new results");
    desk.click("Accept all new results");
    assert_eq!(desk.value(Table::Expectations, "hard")["win_rate"], json!([85, 100]));
    let tested = halfgrid_jobs::expectations::run(desk.project().workspace(), Sampling::default()).unwrap();
    assert!(tested.iter().all(|it| it.failures.is_empty()));
}

#[test]
fn an_accepted_band_is_no_narrower_than_the_rate_is_known() {
    use halfgrid_lab::{Estimate, Miss};
    let miss =
        Miss::WinRate { policy: Policy::Regular, rate: Estimate { wins: 200, battles: 400 }, band: [78.0, 80.0] };
    assert_eq!(halfgrid_jobs::expectations::Failure::Missed(miss).new_value().unwrap().1, json!([45, 55]));
}

#[test]
fn each_kind_of_change_is_taken_back_alone_in_either_order() {
    let stages = |desk: &Desk| desk.value(Table::Campaigns, "night_road")["stages"].as_array().unwrap().clone();
    for is_from_the_end in [false, true] {
        let mut desk = Desk::new();
        desk.go("Settings and rules");
        let mut swapped = stages(&desk);
        swapped.swap(0, 1);
        let edits: [(Table, &str, &[&str], Value); 9] = [
            (Table::Units, "wisp", &["atk"], json!(6)),
            (Table::Units, "wisp", &["speed"], Value::Null),
            (Table::Units, "egg_ghost", &["dodge"], json!(50)),
            (Table::Units, "wisp", &["intents"], json!(["hunt", "press_on", "wail"])),
            (Table::Encounters, GATE, &["placements", "3", "figures", "hp"], json!(5)),
            (Table::Encounters, GATE, &["placements", "2"], Value::Null),
            (Table::Encounters, GATE, &["cards", "0"], Value::Null),
            (Table::Intents, "hunt", &["action", "0"], json!({ "do": "heal", "amount": 3 })),
            (Table::Campaigns, "night_road", &["stages"], swapped.into()),
        ];
        edits.into_iter().for_each(|(table, id, path, value)| desk.set(table, id, path, value));
        desk.run(Edit::Set {
            owner: halfgrid_editor::model::editing::edit::Owner::Settings,
            path: vec!["rules".into(), "turn_limit".into()],
            value: Some(7.into()),
            gesture: None,
        });
        desk.run(Edit::Rename { key: Key::new(Table::Units, "maiden_ghost"), id: "maiden".into() });
        let gone = desk.project().workspace().definitions(Table::Formations).next().unwrap().key.clone();
        desk.run(Edit::Delete { key: gone, replacement: None });
        desk.create("card", "Feint");
        desk.go("Settings and rules");
        let mut left = listed(&desk);
        assert_eq!(left.len(), 14, "{left:#?}");
        while !left.is_empty() {
            let at = if is_from_the_end { left.len() - 1 } else { 0 };
            let change = desk.project().comparison().changes[at].clone();
            desk.run(ChangesCommand::TakeBack(change.into()));
            left.remove(at);
            assert_eq!(listed(&desk), left);
        }
        assert_eq!(desk.errors(), []);
    }
}

#[test]
fn a_changed_field_shows_its_old_value_with_a_way_back_that_is_not_the_default() {
    let mut desk = Desk::new();
    desk.open(Table::Units, "wisp");
    desk.fill("Attack", "6");
    assert!(desk.sees("was 9") && desk.sees("Reset Attack"));
    assert!(desk.sees("It reaches") && desk.sees("The Night Road"));
    desk.click("Put Attack back to 9");
    assert!(desk.value(Table::Units, "wisp")["atk"] == 9 && !desk.sees("was 9"));
    assert_eq!(desk.project().document.unsaved_count(), 0);
}

#[test]
fn the_baseline_is_the_opening_the_last_save_the_last_commit_or_a_pack() {
    let mut desk = two_fights();
    let root = desk.project().workspace().root().to_owned();
    let git = |line: &str| {
        let mut git = std::process::Command::new("git");
        git.current_dir(root.parent().unwrap()).args(["-c", "user.name=a", "-c", "user.email=a@example.org"]);
        assert!(git.args(line.split(' ')).output().unwrap().status.success(), "{line}");
    };
    let step = |desk: &mut Desk, hp: u32| {
        desk.set(Table::Units, "rat", &["hp"], hp.into());
        desk.save();
    };
    git("init");
    desk.run(ChangesCommand::CompareWith(Baseline::Commit));
    assert!(desk.sees("That version can't be read: git:") && desk.project().changes.baseline == Baseline::Opened);
    step(&mut desk, 6);
    desk.run(ProjectCommand::Build);
    step(&mut desk, 7);
    git("add two/halfgrid.json");
    git("commit -m seven");
    step(&mut desk, 8);
    desk.set(Table::Units, "rat", &["hp"], json!(9));
    for (baseline, was) in [(Baseline::Opened, 5), (Baseline::Commit, 7), (Baseline::Saved, 8)] {
        desk.run(ChangesCommand::CompareWith(baseline));
        assert_eq!(listed(&desk), [format!("Rat: HP {was} → 9")]);
    }
    desk.save();
    assert!(listed(&desk).is_empty() && desk.sees("Nothing differs"));
    desk.run(Command::Picked(Purpose::Baseline, vec![root.join("two.hgpack")]));
    assert_eq!(listed(&desk), ["Rat: HP 6 → 9"]);

    desk.click("As opened");
    assert!(!desk.sees("Theirs"));
    let file = root.join("halfgrid.json");
    std::fs::write(&file, std::fs::read_to_string(&file).unwrap().replace("\"atk\": 20", "\"atk\": 21")).unwrap();
    desk.run(ProjectCommand::DiskChanged(vec![file]));
    let theirs =
        Vec::from_iter(desk.project().comparison().changes.iter().map(|it| desk.project().changes.is_theirs(it)));
    assert_eq!(theirs, [true, false], "{:?}", listed(&desk));
    assert!(desk.sees("Theirs") && desk.place().page == Page::Changes);
}

#[test]
fn a_variant_holds_only_its_differences_and_follows_its_original() {
    let mut desk = Desk::new();
    desk.click("Make a harder one");
    let key = desk.place().definition().unwrap().clone();
    desk.set(Table::Encounters, &key.id, &["placements", "5", "col"], json!(3));
    assert_eq!(
        desk.project().workspace().own_value(&key).unwrap(),
        json!({
            "name": { "en": "Village Gate (harder)", "ko": format!("{} (어려움)", desk.value(Table::Encounters, GATE)["name"]["ko"].as_str().unwrap()) },
            "extends": GATE,
            "enemy_strength": 120,
            "placements": { "change": { "e2": { "col": 3 } } },
        })
    );
    desk.set(Table::Units, "wisp", &["hp"], json!(100));
    desk.set(Table::Encounters, GATE, &["placements", "4", "figures", "hp"], json!(200));
    let scenario =
        |id: &str| packs::scenario(desk.project().workspace(), &Key::new(Table::Encounters, id), None).unwrap();
    let battle = scenario(&key.id).start(1, &mut ());
    assert_eq!(["e1", "e2"].map(|id| battle.unit(id).unwrap().hp()), [240, 120]);
    let rate = |id| Sampling::new(1, 100).win_rate(&scenario(id), Policy::Regular).unwrap().rate();
    assert!(rate(&key.id) <= rate(GATE));
}
