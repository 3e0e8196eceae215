//! The editor shows what is so, and does what it says.

use eframe::egui::{Key as Press, Modifiers};
use halfgrid_compiler::{Key, json};
use halfgrid_editor::model::Command;
use halfgrid_editor::model::commands::command::{AnalysisCommand, ProjectCommand};
use halfgrid_editor::model::commands::dialog::{Dialog, Exit, Purpose};
use halfgrid_editor::model::document::place::{Page, Tab};
use halfgrid_editor::model::editing::board::{BoardCommand, Template};
use halfgrid_editor::model::editing::edit::Edit;
use halfgrid_editor::model::editing::new_definition::{Order, Start};
use halfgrid_editor::model::playback::battle::PreviewCommand;
use halfgrid_editor::model::playback::campaign::CampaignCommand;
use halfgrid_editor::model::wording::formulas::{for_typing, from_words};
use halfgrid_game::Party;
use halfgrid_jobs::packs;
use halfgrid_lab::{Policy, Sampling};
use halfgrid_schemas::Table;
use serde_json::{Value, json};

use crate::desk::Desk;

const GATE: &str = "01_village_gate";

fn preview(desk: &mut Desk, table: Table, id: &str) {
    desk.open(table, id);
    desk.run(ProjectCommand::OpenTab(Tab::Preview));
}

fn new_game() -> Desk {
    let mut desk = Desk::new();
    desk.run(Command::Leave(Exit::New(desk.storage.path().join("new"))));
    desk
}

fn create(desk: &mut Desk, table: Table, name: &str, start: Start) {
    let order = Order { start, ..Order::named(desk.project().workspace(), table, name) };
    desk.run(Edit::Create(order));
}

fn warnings(desk: &Desk) -> Vec<String> {
    desk.project().workspace().diagnostics().iter().map(|it| it.message.clone()).collect()
}

#[test]
fn a_tried_party_stands_in_the_slots_on_the_board_in_the_panel_and_in_tune() {
    let mut desk = Desk::new();
    desk.run(ProjectCommand::TryParty(Some(Party::of(["gumiho"]))));
    assert!(desk.sees("a2 Empty slot") && desk.sees("e1 Wisp") && desk.sees("e4 Egg"));
    desk.click("a1 Gumiho");
    desk.click("All its uses");
    desk.fill("HP", "99");
    assert_eq!(
        [&desk.value(Table::Characters, "gumiho")["hp"], &desk.value(Table::Characters, "pojol")["hp"]]
            .map(|it| *it == 99),
        [true, false]
    );
    desk.run(ProjectCommand::OpenTab(Tab::Tune));
    desk.click("Number to tune");
    assert!(desk.sees("Gumiho: HP") && !desk.sees("Pojol: HP"));
}

#[test]
fn a_search_is_shown_only_beside_the_question_that_it_answers() {
    let (mut desk, gate) = (Desk::new(), Key::new(Table::Encounters, GATE));
    desk.run(AnalysisCommand::SetTarget(100.0));
    desk.run(AnalysisCommand::Suggest);
    assert!(desk.project().suggestions(&gate).is_some());
    desk.run(AnalysisCommand::SetTarget(99.0));
    assert!(desk.project().suggestions(&gate).is_none());
    desk.run(ProjectCommand::OpenTab(Tab::Tune));
    desk.click("Chart it");
    desk.pick("Number to tune", "Wisp: Attack");
    assert!(desk.sees("Chart this fight's win rate"));
}

#[test]
fn plays_outlast_another_preview_a_change_of_id_and_its_undoing() {
    let mut desk = Desk::new();
    desk.run(ProjectCommand::TryParty(Some(Party::of(["gumiho", "mudang"]))));
    preview(&mut desk, Table::Encounters, "02_old_well");
    desk.run(PreviewCommand::HandOver(Policy::Random));
    let made = |desk: &Desk| desk.project().preview.timeline(&desk.project().document).made.len();
    let count = made(&desk);
    preview(&mut desk, Table::Encounters, GATE);
    for (table, id) in [(Table::Encounters, "02_old_well"), (Table::Characters, "gumiho"), (Table::Cards, "sidestep")] {
        desk.run(Edit::Rename { key: Key::new(table, id), id: format!("{id}2") });
    }
    preview(&mut desk, Table::Encounters, "02_old_well2");
    assert!(count > 0 && made(&desk) == count);
    (0..3).for_each(|_| desk.undo());
    preview(&mut desk, Table::Encounters, "02_old_well");
    assert_eq!((made(&desk), &desk.project().party), (count, &Some(Party::of(["gumiho", "mudang"]))));
}

#[test]
fn a_campaigns_fight_is_kept_as_an_expectation_that_holds() {
    let mut desk = Desk::new();
    preview(&mut desk, Table::Campaigns, "night_road");
    desk.run(CampaignCommand::Enter(GATE.into()));
    desk.run(PreviewCommand::HandOver(Policy::Regular));
    desk.run(PreviewCommand::SetSeed(u32::MAX.into()));
    desk.run(ProjectCommand::KeepAsExpectation);
    desk.wait_for("It holds");
}

#[test]
fn a_stages_form_follows_it_and_the_map_shows_the_party_that_a_campaign_offers() {
    let mut desk = Desk::new();
    desk.set(Table::Campaigns, "night_road", &["party"], Value::Null);
    desk.open(Table::Campaigns, "night_road");
    desk.click("Change stage 1");
    desk.drag("Move stage 1", "Move stage 3");
    assert!(desk.sees("Stage 3") && desk.sees("Party member 1: Exorcist"));
    desk.run(Edit::Rename { key: Key::new(Table::Characters, "exorcist"), id: "zed".into() });
    assert_eq!(desk.value(Table::Campaigns, "night_road")["party"], json!(["zed", "mudang", "pojol", "seonbi"]));
}

#[test]
fn a_typed_step_or_share_changes_each_selected_unit_from_what_it_has() {
    let mut desk = Desk::new();
    desk.run(BoardCommand::Select(4));
    desk.run(BoardCommand::Toggle(7));
    let before = ["wisp", "egg_ghost"].map(|id| desk.value(Table::Units, id)["hp"].as_f64().unwrap());
    desk.fill("HP", "+20%");
    desk.fill("HP", "+5");
    let placements = desk.value(Table::Encounters, GATE)["placements"].take();
    assert_eq!(
        [4, 7].map(|at| placements[at]["figures"]["hp"].as_f64().unwrap()),
        before.map(|hp| (hp * 1.2).round() + 5.0)
    );
}

#[test]
fn enter_on_a_selection_of_cells_changes_none() {
    let mut desk = Desk::new();
    desk.run(Page::Table(Table::Units));
    desk.click("Wisp, HP");
    desk.press(Modifiers::SHIFT, Press::ArrowUp);
    (0..2).for_each(|_| desk.press(Modifiers::NONE, Press::Enter));
    assert!(!desk.ui.state().model().has_unsaved_work());
}

#[test]
fn the_second_half_of_a_double_click_lands_on_nothing_new() {
    let mut desk = Desk::new();
    desk.run(BoardCommand::AddWave);

    let (button, with_wave) = (desk.at("Remove this wave"), desk.text(crate::desk::GATE));
    desk.click("Remove this wave");
    let (without, card) = (desk.text(crate::desk::GATE), desk.at("Remove Cards 1"));
    desk.undo();
    desk.run(BoardCommand::ShowWave(1));
    assert_eq!(desk.text(crate::desk::GATE), with_wave);

    desk.double_click([button, card]);
    assert_eq!(desk.text(crate::desk::GATE), without);
}

#[test]
fn what_belongs_to_a_thing_goes_with_it_and_a_replacement_stands_in_no_list_twice() {
    let mut desk = Desk::new();
    let key = |id| Key::new(Table::Characters, id);
    desk.run(Command::Ask(Dialog::Delete(key("gumiho"))));
    assert!(desk.sees("go with it") && desk.sees("(unlock)"));
    desk.run(Command::CloseDialog);
    for gone in ["gumiho", "seonbi"] {
        desk.run(Edit::Delete { key: key(gone), replacement: Some(key("pojol")) });
    }
    assert!(desk.project().unlocks_of("pojol").is_empty());
    assert_eq!(desk.value(Table::Campaigns, "night_road")["party"], json!(["pojol", "exorcist", "mudang"]));
    let fight = |id| Key::new(Table::Encounters, id);
    desk.run(Edit::Delete { key: fight(GATE), replacement: Some(fight("02_old_well")) });
    desk.run(Edit::Delete { key: fight("03_totem_road"), replacement: Some(fight("02_old_well")) });
    assert!(desk.errors().is_empty() && desk.project().workspace().definitions(Table::Expectations).next().is_none());
}

#[test]
fn a_goal_of_another_kind_keeps_what_it_can() {
    let mut desk = Desk::new();
    desk.set(Table::Unlocks, "jiangshi", &["when"], json!({ "all": [{ "kill": "wisp", "count": 7 }] }));
    desk.open(Table::Unlocks, "jiangshi");
    let label = |key: &str| halfgrid_editor::model::wording::labels::key(key, variant(key));
    desk.pick("Earned by Goals 1 kind", &label("capture"));
    desk.pick("Earned by kind", &label("any"));
    assert_eq!(desk.value(Table::Unlocks, "jiangshi")["when"], json!({ "any": [{ "capture": "wisp", "count": 7 }] }));
}

fn variant(name: &str) -> halfgrid_schemas::schema::Shape {
    let halfgrid_schemas::schema::Kind::Choice(all) = halfgrid_schemas::schema::Shape::named("Goal").unwrap().kind()
    else {
        panic!()
    };
    all.into_iter().find(|it| it.0 == name).unwrap().1
}

#[test]
fn a_wave_copies_figures_and_comes_behind_a_leader_and_zones_stay_on_a_smaller_grid() {
    let mut desk = Desk::new();
    desk.open(Table::Encounters, "03_totem_road");
    desk.run(BoardCommand::AddWave);
    let placements = desk.value(Table::Encounters, "03_totem_road")["placements"].take();
    assert_eq!((&placements[10]["figures"], &placements[10]["wave"]), (&placements[5]["figures"], &json!(1)));
    desk.open(Table::Encounters, "08_fox_wedding");
    desk.run(BoardCommand::AddWave);
    assert_eq!(
        (desk.value(Table::Encounters, "08_fox_wedding")["waves"].take(), warnings(&desk)),
        (json!([{ "turn": 4 }]), vec![])
    );
    desk.set(Table::Encounters, "08_fox_wedding", &["waves"], Value::Null);
    desk.run(ProjectCommand::ToggleProblems);
    desk.click("Bring it on turn 4");
    assert_eq!(warnings(&desk), [""; 0]);
    desk.set(
        Table::Encounters,
        "08_fox_wedding",
        &["zones"],
        json!([{ "kind": "fire", "side": "enemy", "col": 4, "row": 4 }]),
    );
    desk.run(BoardCommand::SetGrid(3));
    assert_eq!(
        desk.value(Table::Encounters, "08_fox_wedding")["zones"],
        json!([{ "kind": "fire", "side": "enemy", "col": 3, "row": 3 }])
    );
}

#[test]
fn dropped_art_goes_with_its_undoing_and_comes_back_with_its_redoing() {
    let mut desk = Desk::new();
    let image = desk.storage.path().join("face.png");
    std::fs::write(&image, halfgrid_sample::emblem("imugi").unwrap()).unwrap();
    desk.run(ProjectCommand::SetArt(Some(Key::new(Table::Units, "wisp")), image));
    desk.undo();
    assert!(!desk.path("art/wisp-2.png").exists());
    desk.press(Modifiers::COMMAND, Press::Y);
    assert!(desk.path("art/wisp-2.png").exists() && desk.errors().is_empty());
    desk.run(Command::DiscardAndLeave(Exit::Close));
    assert!(!desk.path("art/wisp-2.png").exists());
}

#[test]
fn a_typed_folder_takes_the_place_of_the_suggested_one() {
    let mut desk = Desk::new();
    let folder = desk.storage.path().canonicalize().unwrap().join("mine");
    desk.run(Command::Ask(Dialog::Pick(Purpose::NewProject)));
    desk.write(&folder.display().to_string());
    desk.press(Modifiers::NONE, Press::Enter);
    assert_eq!(desk.project().workspace().root(), folder);
}

#[test]
fn each_trap_of_a_campaign_is_a_problem_with_a_fix() {
    let mut desk = new_game();
    desk.run(ProjectCommand::ToggleProblems);
    create(&mut desk, Table::Characters, "Second", Start::Usual);
    create(&mut desk, Table::Campaigns, "Road", Start::Usual);
    assert_eq!(warnings(&desk), [""; 0]);
    create(&mut desk, Table::Unlocks, "Second", Start::UnlockOf("second".into()));
    desk.click("Take them out of the party");
    desk.set(Table::Encounters, "first_fight", &["placements", "1", "slot"], Value::Null);
    desk.click("Make the allies' places slots");
    desk.set(Table::Campaigns, "road", &["stages"], json!([{ "choice": [{ "encounter": "first_fight" }] }]));
    desk.click("Make it a plain fight");
    create(&mut desk, Table::Units, "Spare Imp", Start::Usual);
    assert!(desk.sees("“Spare Imp”. Use it, delete it") && !desk.sees("allow"));
    desk.click("It is meant…");
    desk.enter("for chapter two");
    assert_eq!(warnings(&desk), [""; 0]);
    let workspace = desk.project().workspace();
    assert!(workspace.sources().all(|it| json::format(it.text()).unwrap() == it.text()));
}

#[test]
fn in_a_new_game_each_template_can_be_won_and_no_boss_fills_a_later_fight() {
    let mut desk = new_game();
    for (number, template) in Template::ALL.into_iter().rev().enumerate() {
        create(&mut desk, Table::Encounters, &format!("f{number}"), Start::Fight { template, boss: None });
        let (workspace, key) = (desk.project().workspace(), Key::new(Table::Encounters, &format!("f{number}")));
        let rate =
            Sampling::new(1, 40).win_rate(&packs::scenario(workspace, &key, None).unwrap(), Policy::Regular).unwrap();
        assert!(rate.rate() > 0.5, "{template:?}: {rate}");
        let bosses = desk.value(key.table, &key.id).to_string().matches("boss").count();
        assert_eq!(bosses, usize::from(template.leader_size().is_some()));
    }
}

#[test]
fn a_formula_is_typed_as_the_sentences_show_it() {
    for typed in ["atk*1.5", "Attack × 1.5", " attack * 1.5", "[%atk%]*1.5"] {
        assert_eq!(from_words(typed), "[%atk%]*1.5");
    }
    assert_eq!(from_words("HP% <= 50 and magic_def > atkx"), "[%this_hp_pct%][<=]50&[%magic_def%][>]atkx");
    assert_eq!(["[%atk%]*2", "[%rnd:1,3%]+1"].map(for_typing), ["Attack × 2", "[%rnd:1,3%]+1"]);
}

#[test]
fn sentences_say_what_the_runtime_does() {
    let mut desk = Desk::new();
    create(&mut desk, Table::Buffs, "Tough", Start::Value(json!({ "add": { "damage_taken": -30 } })));
    assert!(desk.sees("-30%"));
    desk.open(Table::Encounters, "06_tiger_pass");
    desk.set(Table::Units, "mountain_tiger", &["intents"], json!(["press_on"]));
    desk.run(BoardCommand::Select(4));
    let opening = desk.project().opening(&Key::new(Table::Encounters, "06_tiger_pass"));
    let hp = opening.as_ref().as_ref().unwrap().battle.unit("e1").unwrap().max_hp();
    assert!(desk.sees("and in each beside it") && desk.sees(&format!("it has {hp} in this fight")));

    create(
        &mut desk,
        Table::Unlocks,
        "Again",
        Start::Value(json!({ "character": "gumiho", "when": { "kill": "wisp", "count": 100 } })),
    );
    desk.run(Page::Unlocks);
    desk.fill("Kills of Wisp", "29");
    assert!(desk.sees("Gumiho: locked, 29%"));
    desk.fill("Kills of Wisp", "100");
    assert!(desk.sees("Gumiho: unlocked") && !desk.sees("Gumiho: locked"));

    create(&mut desk, Table::Scripts, "Boss's Intro", Start::Usual);
    desk.run(Command::Ask(Dialog::Shortcuts));
    assert!(desk.sees("Ctrl+[") && !desk.sees("Bracket"));
    desk.run(Command::CloseDialog);
    desk.run(Page::Gallery);
    desk.go("Boss's Intro");
    assert_eq!(desk.place().page, Page::Definition(Key::new(Table::Scripts, "bosss_intro")));
}
