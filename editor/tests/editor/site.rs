//! The editor as it is in a browser, with this file in the place of the page and its workers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use eframe::egui::vec2;
use egui_kittest::{Harness, kittest::Queryable};
use halfgrid_compiler::storage::{Files, Memory};
use halfgrid_compiler::{Build, Key, Packages, Workspace};
use halfgrid_editor::Site;
use halfgrid_editor::messages::{File, Report, Request, Setup};
use halfgrid_editor::model::Command;
use halfgrid_editor::model::analysis::tunable_numbers;
use halfgrid_editor::model::analysis::worker::Worker;
use halfgrid_editor::model::commands::command::{AnalysisCommand, Effect, ProjectCommand, Theme};
use halfgrid_editor::model::commands::dialog::{Exit, Purpose};
use halfgrid_editor::model::document::place::Page;
use halfgrid_editor::model::editing::edit::Edit;
use halfgrid_editor::model::playback::battle::PreviewCommand;
use halfgrid_editor::model::playback::campaign::CampaignCommand;
use halfgrid_editor::model::project::Project;
use halfgrid_editor::model::tasks::State;
use halfgrid_lab::Policy;
use halfgrid_sample::Template;
use halfgrid_schemas::{Side, Table};

const MANIFEST: &str = r#"{ "package": { "id": "imps", "version": "1.0.0" }, "lints": { "unused": "allow" } }"#;

const BROKEN: &str = r#"{ "units": { "imp": { "hp": 5, "intents": ["strik"] } } }"#;

fn in_memory(files: &[File]) -> Arc<dyn Files> {
    let memory = Memory::default();
    files.iter().for_each(|(path, bytes)| memory.insert(path, bytes));
    Arc::new(memory)
}

fn files(texts: &[(&str, &str)]) -> Vec<File> {
    texts.iter().map(|(path, text)| (path.into(), text.as_bytes().into())).collect()
}

fn small_game() -> Arc<[u8]> {
    small_game_and(serde_json::json!({}))
}

fn small_game_and(more: serde_json::Value) -> Arc<[u8]> {
    let placed =
        Template::Game.files("game").into_iter().map(|(path, bytes)| (Path::new("/game").join(path), bytes.into()));
    let workspace = Workspace::open_in(in_memory(&Vec::from_iter(placed)), &Packages::new("/game")).unwrap();
    workspace.with_scratch(more.to_string()).build(Build::default()).unwrap().into()
}

struct Tab {
    ui: Harness<'static, Site>,
    kept: BTreeMap<PathBuf, Arc<[u8]>>,
    downloads: Vec<File>,
    title: String,
    copied: String,
    workers: [Worker; 2],
    /// How each kind of errand ended.
    endings: BTreeMap<String, String>,
}

impl Tab {
    fn open(kept: BTreeMap<PathBuf, Arc<[u8]>>, play: Option<&str>) -> Self {
        Self::with_game(kept, play, small_game())
    }

    fn with_game(kept: BTreeMap<PathBuf, Arc<[u8]>>, play: Option<&str>, game: Arc<[u8]>) -> Self {
        let setup = Setup { workers: 2, play: play.map(Into::into), seed: Some("3".into()), ..Setup::default() };
        let files = Vec::from_iter(kept.clone().into_iter().chain([("/site/game.hgpack".into(), game)]));
        let builder =
            Harness::builder().with_size(vec2(1600.0, 1200.0)).allow_missing_glyphs().with_accessibility_check(false);
        let ui = builder.build_ui_state(|ui, site: &mut Site| site.show(ui), Site::new(&setup, &files));
        let (downloads, title, copied, workers, endings) = Default::default();
        let mut tab = Self { ui, kept, downloads, title, copied, workers, endings };
        tab.settle();
        tab
    }

    fn new() -> Self {
        Self::open(BTreeMap::new(), None)
    }

    fn tell(&mut self, report: Report, files: Vec<File>) {
        let window = self.ui.ctx.clone();
        self.ui.state_mut().hear(&window, report, files);
    }

    fn answer(&mut self, worker: usize, letter: &str, files: &[File]) {
        let news = Mutex::new(Vec::new());
        let files = (!files.is_empty()).then(|| in_memory(files));
        self.workers[worker].answer(letter, files, &|it| news.lock().unwrap().push(it));
        let kind = serde_json::from_str::<serde_json::Value>(letter).unwrap()["kind"].to_string();
        for news in news.into_inner().unwrap() {
            self.endings.insert(kind.clone(), news.clone());
            self.tell(Report::News { worker, news }, Vec::new());
        }
    }

    fn settle(&mut self) {
        for _ in 0..6 {
            self.ui.step();
            for (request, files) in self.ui.state().take_requests() {
                match request {
                    Request::Keep { removed } => {
                        self.kept.retain(|path, _| !removed.contains(path));
                        self.kept.extend(files);
                    }
                    Request::Download => self.downloads.extend(files),
                    Request::Send { worker, letter } => self.answer(worker, &letter, &files),
                    Request::Stop { worker } => self.workers[worker] = Worker::default(),
                    Request::Title { text } => self.title = text,
                    Request::Copy { text } => self.copied = text,
                    Request::Paste => self.tell(Report::Pasted { text: self.copied.clone() }, Vec::new()),
                    Request::Pick { .. } | Request::LoadFont => {}
                }
            }
        }
    }

    fn drop_files(&mut self, files: Vec<File>) {
        self.tell(Report::Dropped, files);
        self.settle();
    }

    fn run(&mut self, command: impl Into<Command>) {
        self.ui.state_mut().editor.run(command);
        self.settle();
    }

    fn click(&mut self, label: &str) {
        self.ui.get_by_label(label).click();
        self.settle();
    }

    fn click_first(&mut self, label: &str) {
        self.ui.query_all_by_label(label).next().unwrap().click();
        self.settle();
    }

    fn sees(&self, text: &str) -> bool {
        self.ui.query_all_by_label_contains(text).next().is_some()
    }

    fn project(&self) -> &Project {
        self.ui.state().editor.model().project().unwrap()
    }

    fn problems(&self) -> Vec<String> {
        self.project().workspace().diagnostics().iter().map(|it| it.code.to_string()).collect()
    }
}

#[test]
fn a_dropped_mod_is_checked_against_the_sites_game_mended_kept_and_downloaded() {
    let mut tab = Tab::new();
    tab.drop_files(files(&[("imps/halfgrid.json", MANIFEST), ("imps/units.json", BROKEN)]));
    assert!(tab.sees("Checked imps against game.hgpack") && tab.problems() == ["unknown-reference"]);
    assert_eq!(tab.project().place.page, Page::Definition(Key::new(Table::Units, "imp")));
    tab.click("Fix: \"strike\"");
    tab.tell(Report::Leaving, Vec::new());
    tab.settle();

    let mut tab = Tab::open(tab.kept, None);
    assert!(tab.problems().is_empty() && !tab.ui.state().editor.model().is_waiting());
    tab.run(Command::Pick(Purpose::Package));
    let zip = tab.downloads.pop().unwrap();
    assert_eq!(zip.0, Path::new("imps-1.0.0.zip"));

    let mut other = Tab::new();
    other.drop_files(vec![zip]);
    assert!(other.problems().is_empty() && other.project().workspace().definition(Table::Units, "imp").is_some());
}

#[test]
fn a_mod_shows_its_games_names_in_the_games_languages() {
    let game = r#"{
        "package": { "id": "game", "version": "1.0.0", "languages": ["en", "ko"] },
        "units": { "wisp": { "hp": 5, "name": { "en": "Wisp", "ko": "도깨비불" } } }
    }"#;
    let pack = Workspace::from_text(game.into()).build(Build::default()).unwrap();
    let mut tab = Tab::new();
    tab.drop_files([files(&[("imps/halfgrid.json", MANIFEST)]), vec![("game.hgpack".into(), pack.into())]].concat());
    tab.run(Page::Gallery);
    tab.click("ko");
    assert_eq!(tab.project().name_of(&Key::new(Table::Units, "wisp")), "도깨비불");
}

#[test]
fn a_mod_that_is_dropped_again_replaces_its_copy_only_if_that_was_not_edited() {
    let mut tab = Tab::new();
    let dropped = || files(&[("imps/halfgrid.json", MANIFEST), ("imps/units.json", BROKEN)]);
    tab.drop_files([dropped(), files(&[("imps/old.json", "{}")])].concat());
    tab.drop_files(dropped());
    assert!(
        tab.project().workspace().root().ends_with("imps")
            && !tab.kept.contains_key(Path::new("/projects/imps/old.json"))
    );
    tab.run(Edit::set(&Key::new(Table::Units, "imp"), &["hp"], Some(77.into())));
    tab.run(ProjectCommand::Save);
    tab.drop_files(dropped());
    assert!(tab.project().workspace().root().ends_with("imps-2"));
    assert!(String::from_utf8_lossy(&tab.kept[Path::new("/projects/imps/units.json")]).contains("77"));

    tab.run(Command::Leave(Exit::Close));
    tab.run(Command::Remove("/projects/imps".into()));
    assert!(
        !tab.kept.keys().any(|it| it.starts_with("/projects/imps"))
            && tab.ui.state().editor.model().recent().len() == 1
    );
}

#[test]
fn one_file_is_checked_alone_and_what_is_no_mod_is_named_and_not_kept() {
    let mut tab = Tab::new();
    for (dropped, told) in [
        (files(&[("mod.zip", "PK nonsense")]), "it is not a zip"),
        (files(&[("outer/imps/halfgrid.json", MANIFEST)]), "one level down"),
        (files(&[("notes.txt", "")]), "notes.txt is not a mod"),
        (files(&[("old.hgpack", "junk")]), "old.hgpack"),
        (Vec::new(), "no file in that"),
    ] {
        tab.drop_files(dropped);
        assert!(tab.sees(told) && tab.kept.is_empty(), "{told}");
    }
    tab.drop_files([files(&[("units.json", BROKEN)]), vec![("other.hgpack".into(), small_game())]].concat());
    assert!(tab.sees("Checked units.json against game-0.1.0.hgpack") && tab.problems() == ["unknown-reference"]);
    tab.run(Command::Pick(Purpose::Package));
    assert_eq!(tab.downloads, files(&[("units.json", BROKEN)]));
}

#[test]
fn every_task_comes_back_from_a_worker_that_sees_unsaved_edits() {
    let mut tab = Tab::new();
    let campaign = r#"{ "campaigns": { "road": { "stages": [{ "fight": "first_fight" }] } } }"#;
    tab.drop_files(files(&[("m/halfgrid.json", MANIFEST), ("m/road.json", campaign)]));
    let fight = Key::new(Table::Encounters, "first_fight");
    tab.run(Page::Definition(fight.clone()));
    assert!(matches!(tab.project().rate(&fight, Policy::Regular), State::Done(it) if it.wins > 0));
    tab.run(ProjectCommand::SeekLine);
    tab.run(Edit::set(&Key::new(Table::Units, "wisp"), &["hp"], Some(100_000.into())));
    tab.run(ProjectCommand::OpenTab(halfgrid_editor::model::document::place::Tab::Board));
    assert!(matches!(tab.project().rate(&fight, Policy::Regular), State::Done(it) if it.wins == 0));
    tab.run(ProjectCommand::Travel(halfgrid_editor::model::document::place::Way::Back));

    let workspace = tab.project().workspace().clone();
    tab.project().heat_map((&fight, Side::Ally, 0), Some(&workspace), None);
    let encounter = halfgrid_editor::model::editing::board::encounter(&workspace, &fight).unwrap();
    tab.run(AnalysisCommand::Tune(
        tunable_numbers(&fight, encounter, |index| tab.project().occupant(&fight, index)).remove(0),
    ));
    tab.run(AnalysisCommand::SetTarget(100.0));
    tab.run(AnalysisCommand::Suggest);
    tab.run(Page::Reviews);
    tab.run(Page::Definition(Key::new(Table::Campaigns, "road")));

    tab.run(Edit::set(&Key::new(Table::Units, "wisp"), &["hp"], Some(100_000.into())));
    tab.run(Page::Definition(fight.clone()));
    tab.run(Page::Changes);
    let State::Done(effects) = tab.project().effects() else { panic!("{:?}", tab.endings) };
    assert!(
        effects.played.len() == 2 && effects.played.iter().all(|it| it.causes.as_ref().is_some_and(|it| it.len() == 1))
    );
    assert_eq!(tab.endings.len(), 13, "{:?}", tab.endings.keys());
    assert!(tab.endings.values().all(|it| it.starts_with(r#"{"Done""#)), "{:?}", tab.endings);
    tab.run(Page::Reviews);
    assert!(!tab.sees("fault"));
}

#[test]
fn a_tester_plays_a_campaign_on_a_phone_across_a_reload_and_the_editor_opens_their_worst_turn() {
    // The sniper fells whoever is still in its row on turn 3.
    let placements = serde_json::json!([
        { "unit": "hero", "side": "ally", "col": 3, "row": 1, "slot": true },
        { "unit": "sniper", "side": "enemy", "col": 1, "row": 1 },
    ]);
    let game = small_game_and(serde_json::json!({
        "units": { "sniper": { "hp": 900, "speed": 500, "intents": ["shot"] } },
        "intents": { "shot": { "period": 3, "action": [{ "do": "damage", "amount": 999 }] } },
        "encounters": { "ambush": { "grid": 3, "placements": placements, "cards": ["sidestep"], "survive": 4, "allow": { "density": "a duel" } } },
        "campaigns": { "road": { "stages": [{ "fight": "ambush" }] } },
    }));
    let on_phone = |kept, size| {
        let mut tab = Tab::with_game(kept, Some("road"), game.clone());
        tab.ui.set_size(size);
        tab.settle();
        tab
    };
    let mut tab = on_phone(BTreeMap::new(), vec2(360.0, 640.0));
    assert!(tab.sees("Units fight by themselves") && !tab.sees("File") && !tab.sees("%)"));
    tab.click("Play");
    tab.run(CampaignCommand::Enter("ambush".into()));
    tab.click("Next turn");
    let fits = |tab: &Tab| {
        let screen = tab.ui.ctx.content_rect();
        for label in ["Next turn", "Start again", "Download my play", "How to play"] {
            let rect = tab.ui.get_by_label(label).rect();
            assert!(screen.contains_rect(rect) && rect.size().min_elem() >= 44.0, "{label}: {rect}");
        }
        assert!(
            tab.ui
                .query_all_by_label_contains(" cell, column")
                .all(|it| screen.contains_rect(it.rect()) && it.rect().size().min_elem() >= 44.0)
        );
    };
    fits(&tab);
    assert!(!tab.sees("Previous turn") && !tab.sees("Hand over") && tab.endings.is_empty());

    let mut tab = on_phone(tab.kept, vec2(740.0, 340.0));
    assert!(tab.sees("Turn 2 of") && !tab.sees("Units fight by themselves"));
    fits(&tab);
    ["Start again", "Cancel"].into_iter().for_each(|it| tab.click(it));
    tab.ui.key_press(eframe::egui::Key::ArrowLeft);
    tab.settle();
    assert!(tab.sees("Turn 2 of"));
    tab.run(PreviewCommand::ScrubTo(usize::MAX));
    ["Go on", "Download my play"].into_iter().for_each(|it| tab.click_first(it));
    let log: halfgrid_game::PlayLog = serde_json::from_slice(&tab.downloads[0].1).unwrap();
    assert_eq!(
        (log.battles.len(), log.battles[0].run, log.runs[0].seed, log.runs[0].is_cleared),
        (1, Some(0), 3, Some(false))
    );

    let mut designer = Tab::with_game(BTreeMap::new(), None, game);
    designer.run(Command::Pick(Purpose::BaseOfNewMod));
    designer.drop_files(tab.downloads);
    designer.settle();
    assert!(designer.sees("People: 1.") && designer.sees("was thrown away in turn"));
    let report = designer.project().playtest().unwrap().best().unwrap().unwrap();
    designer.click("Open at that turn");
    let (project, loss) = (designer.project(), &report.fights[0].losses[0]);
    assert_eq!(
        project.preview.turn(&project.preview.timeline(&project.document)) as u32 + 1,
        loss.turning_point.unwrap().turn
    );

    assert!(Tab::open(BTreeMap::new(), Some("nowhere")).sees("This link leads to no battle"));
}

fn game_with(unit: &str) -> File {
    let game = serde_json::json!({ "units": { unit: { "hp": 5, "allow": { "unused": "for mods" } } } });
    ("game.hgpack".into(), Workspace::from_text(game.to_string()).build(Build::default()).unwrap().into())
}

fn names_in(zip: &File) -> Vec<PathBuf> {
    let files = halfgrid_compiler::unzip(&*in_memory(std::slice::from_ref(zip)), &zip.0).unwrap().all_below(&zip.0);
    files.into_iter().map(|(path, _)| path.strip_prefix(&zip.0).unwrap().into()).collect()
}

#[test]
fn a_game_with_an_error_is_no_mod_until_the_user_says_so_and_can_be_a_game_again() {
    let mut tab = Tab::new();
    let faulty = |(path, bytes): (PathBuf, Vec<u8>)| {
        let text =
            String::from_utf8(bytes).unwrap().replacen("\"intents\": [\"strike\"]", "\"intents\": [\"strik\"]", 1);
        (Path::new("mine").join(path), text.into_bytes().into())
    };
    tab.drop_files(Template::Game.files("mine").into_iter().map(faulty).collect());
    assert!(tab.sees("A game of its own") && tab.problems() == ["unknown-reference"] && tab.title == "mine - halfgrid");
    tab.drop_files(vec![game_with("wisp")]);
    assert_eq!(tab.problems(), ["unknown-reference"]);
    tab.click("Build on it");
    assert!(tab.problems().contains(&"duplicate-id".into()));
    tab.click("A mod of game-0.0.0.hgpack");
    tab.click("A game of its own");
    assert_eq!(Tab::open(tab.kept, None).problems(), ["unknown-reference"]);
}

#[test]
fn a_kept_mod_keeps_its_own_game_and_opens_without_the_sites() {
    let mut tab = Tab::new();
    for unit in ["fox", "owl"] {
        let patch = serde_json::json!({ "patch": { "units": { unit: { "hp": 9 } } } }).to_string();
        tab.drop_files([files(&[(&format!("{unit}.json"), &patch)]), vec![game_with(unit)]].concat());
    }
    let mut tab = Tab::open(tab.kept, None);
    tab.run(Command::Leave(Exit::Close));
    tab.click("fox.json");
    assert_eq!(tab.problems(), [""; 0]);

    tab.drop_files(files(&[("imps/halfgrid.json", MANIFEST), ("imps/units.json", BROKEN)]));
    let mut tab = Tab::with_game(tab.kept, None, b"junk"[..].into());
    assert!(tab.sees("the mod is open without it"));
    tab.run(Command::Pick(Purpose::Package));
    assert!(tab.downloads.len() == 1 && Tab::open(tab.kept, None).sees("A mod of game.hgpack"));
}

#[test]
fn a_download_has_every_file_and_work_is_marked_until_it_is_downloaded() {
    let mut tab = Tab::new();
    let manifest = r#"{ "package": { "id": "imps", "version": "1.0.0", "exclude": ["drafts"] } }"#;
    tab.drop_files(files(&[("imps/halfgrid.json", manifest), ("imps/drafts/idea.json", "[]")]));
    assert!(!tab.sees("Not downloaded"));
    tab.run(Edit::set(&Key::new(Table::Units, "wisp"), &["hp"], Some(77.into())));
    tab.run(ProjectCommand::Save);
    tab.click("Not downloaded");
    assert_eq!(names_in(&tab.downloads[0]), ["drafts/idea.json", "halfgrid.json", "patches.json"].map(Path::new));
    assert!(!tab.sees("Not downloaded"));
}

#[test]
fn a_mod_of_one_file_takes_a_base_a_patch_and_art() {
    let (mut tab, wisp) = (Tab::new(), Key::new(Table::Units, "wisp"));
    tab.drop_files(files(&[("mine.json", "{}")]));
    tab.drop_files(vec![("other.hgpack".into(), small_game())]);
    tab.click("Build on it");
    tab.run(Edit::set(&wisp, &["hp"], Some(77.into())));
    tab.run(Page::Definition(wisp.clone()));
    tab.drop_files(vec![("face.png".into(), halfgrid_sample::emblem("imugi").unwrap().into())]);
    tab.run(Command::Pick(Purpose::Package));
    assert_eq!(names_in(&tab.downloads[0]), ["art/wisp.png", "halfgrid.json"].map(Path::new));
    let mut other = Tab::new();
    other.drop_files(tab.downloads);
    assert!(other.problems().is_empty() && other.project().definition(&wisp).unwrap().value()["hp"] == 77);
}

#[test]
fn a_removed_projects_backup_goes_with_it() {
    let mut tab = Tab::new();
    tab.run(Command::Pick(Purpose::NewProject));
    tab.run(Edit::set(&Key::new(Table::Units, "wisp"), &["hp"], Some(77.into())));
    tab.tell(Report::Leaving, Vec::new());
    tab.settle();
    tab.kept.remove(Path::new("/projects/my-game/halfgrid.json"));
    let mut tab = Tab::open(tab.kept, None);
    tab.run(Command::Remove("/projects/my-game".into()));
    tab.run(Command::Pick(Purpose::NewProject));
    assert_eq!(tab.project().backup_on_offer(), None);
}

#[test]
fn the_report_has_failing_expectations_a_refused_copy_is_told_and_the_looks_are_kept() {
    let mut tab = Tab::new();
    let lost = r#"{ "expectations": { "lost": { "encounter": "first_fight", "outcome": "defeat" } } }"#;
    tab.drop_files(files(&[("lost.json", lost)]));
    tab.run(ProjectCommand::CopyReport);
    assert!(tab.copied.contains("expectation `lost` fails"), "{}", tab.copied);
    tab.tell(Report::NotCopied, Vec::new());
    tab.run(Effect::Theme(Theme::Light));
    tab.run(Effect::ZoomIn);
    assert!(tab.sees("Nothing was copied") && !tab.sees("Copied"));
    let window = Tab::open(tab.kept, None).ui.ctx;
    assert!(window.zoom_factor() > 1.05 && window.theme() == eframe::egui::Theme::Light);
}

#[test]
fn on_a_phone_the_doors_and_the_fixes_are_in_view_and_no_message_names_a_command_line() {
    let mut tab = Tab::new();
    tab.ui.set_size(vec2(360.0, 700.0));
    tab.settle();
    let is_in_view = |tab: &Tab, label| tab.ui.get_by_label(label).rect().max.x <= 360.0;
    assert!(["Open the sample", "New mod", "Open a project"].iter().all(|it| is_in_view(&tab, it)));
    tab.drop_files(files(&[("bare/units.json", BROKEN)]));
    assert!(tab.sees("is not a project") && !tab.sees("halfgrid new"));
    tab.drop_files(files(&[(
        "m/halfgrid.json",
        r#"{ "package": { "id": "m", "version": "1.0.0", "depends": { "x": "^1" } } }"#,
    )]));
    assert!(tab.sees("needs the package") && !tab.sees("--base"));
    tab.drop_files(files(&[("units.json", BROKEN)]));
    assert!(is_in_view(&tab, "Fix: \"strike\""));
}
