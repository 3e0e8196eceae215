//! The editor in Korean.

use std::collections::BTreeSet;

use eframe::egui::{Event, ImeEvent, Key, Modifiers, Shape};
use halfgrid_editor::model::Command;
use halfgrid_editor::model::commands::command::ProjectCommand;
use halfgrid_editor::model::commands::dialog::{Dialog, Exit};
use halfgrid_editor::model::document::place::{Page, Tab};
use halfgrid_editor::model::playback::battle::PreviewCommand;
use halfgrid_schemas::Table;
use halfgrid_words::Language;
use regex::Regex;

use crate::desk::Desk;

fn korean() -> Desk {
    let mut desk = Desk::new();
    desk.run(Command::Speak(Language::find("ko_KR.UTF-8")));
    desk.run(ProjectCommand::SetLanguage("ko".into()));
    desk
}

fn texts(shape: &Shape, found: &mut BTreeSet<String>) {
    match shape {
        Shape::Text(text) => _ = found.insert(text.galley.text().into()),
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| texts(shape, found)),
        _ => {}
    }
}

/// Types as an input method does: each syllable grows in place, and is then handed over.
fn compose(desk: &mut Desk, syllables: &[&[&str]]) {
    for stages in syllables {
        for stage in *stages {
            desk.ui.event(Event::Ime(ImeEvent::Preedit { text: stage.to_string(), active_range_chars: None }));
            desk.ui.run_steps(2);
        }
        desk.ui.event(Event::Ime(ImeEvent::Commit(stages.last().unwrap().to_string())));
        desk.ui.run_steps(2);
    }
}

#[test]
fn no_page_shows_a_word_that_is_not_korean_or_the_contents_own() {
    let mut desk = korean();
    let mut painted = BTreeSet::new();
    let mut look = |desk: &Desk| desk.ui.output().shapes.iter().for_each(|it| texts(&it.shape, &mut painted));
    let workspace = desk.ui.state().workspace().unwrap().clone();
    let firsts =
        Table::ALL.iter().filter_map(|&it| workspace.definitions(it).next()).map(|it| Page::Definition(it.key.clone()));
    let overviews = halfgrid_editor::model::document::overview::all().map(|it| it.page);
    for page in Vec::from_iter(firsts.chain(overviews).chain(Table::ALL.iter().map(|&table| Page::Table(table)))) {
        desk.run(page.clone());
        look(&desk);
        for &tab in page.tabs().iter().filter(|&&tab| tab != Tab::Source) {
            desk.run(ProjectCommand::OpenTab(tab));
            look(&desk);
        }
    }
    desk.go("도깨비 궁");
    desk.click("e1 도깨비 왕");
    look(&desk);
    desk.click("미리보기");
    for turn in 1..=12 {
        desk.run(PreviewCommand::ScrubTo(turn));
        look(&desk);
    }
    for dialog in [Dialog::Commands, Dialog::Create(Table::Encounters), Dialog::Create(Table::Unlocks)] {
        desk.run(Command::Ask(dialog));
        look(&desk);
    }
    desk.run(Command::Answer(Box::new(Command::Leave(Exit::Close))));
    look(&desk);

    // Ids, tags, formulas and script text are words of the files, and so are the names in the English column.
    let word = Regex::new("[A-Za-z]{3,}").unwrap();
    let files = String::from_iter(workspace.sources().map(|it| format!("{} {} ", it.path().display(), it.text())));
    let is_written = |text: &&String| files.contains(text.trim_end_matches('…'));
    let ids = Regex::new(r#""(?:en|unused|dps-band)": "[^"]*"|//.*"#).unwrap().replace_all(&files, "");
    let mut known = BTreeSet::from_iter(word.find_iter(&ids).map(|it| it.as_str()));
    known.extend(["DPS", "ZIP", "JSON", "Ctrl", "Shift", "English", "halfgrid", "RRGGBB", "png"]);
    known.extend(["new", "unlock", "body"]);
    let has_english = |text: &&String| word.find_iter(text).any(|it| !known.contains(it.as_str()));
    assert_eq!(Vec::from_iter(painted.iter().filter(has_english).filter(|it| !is_written(it))), [""; 0]);
    assert!(painted.iter().any(|it| it.contains("같은 행의 첫 번째 적에게 피해")));
}

#[test]
fn the_choice_is_kept_and_is_not_that_of_the_names() {
    let mut desk = Desk::new();
    desk.go("Settings and rules");
    desk.click("한국어 (ko)");
    assert!(desk.sees("게임 규칙") && desk.project().language == "en");
    desk.crash();
    assert!(desk.sees("문제 없음"));
}

#[test]
fn a_problem_has_a_korean_headline_and_explanation() {
    let mut desk = korean();
    desk.click("4×4");
    desk.press(Modifiers::NONE, Key::F8);
    assert!(desk.sees("밀도가 범위를 벗어납니다."));
    desk.click("density 설명 보기");
    assert!(desk.sees("대형 유닛도 하나로 셉니다.") && desk.sees("잘못된 예:"));
}

#[test]
fn why_an_expectation_fails_is_told_in_the_language_that_is_spoken_now() {
    let mut desk = korean();
    let expectations = r#"{ "expectations": {
        "many": { "encounter": "01_village_gate", "policy": "regular", "battles": 100, "win_rate": [0, 9.5], "turns": [90, 99] },
        "ended": { "encounter": "01_village_gate", "outcome": "defeat", "hp": { "e1": 7 } },
        "going": { "encounter": "01_village_gate", "after_turn": 1, "outcome": "draw", "turns": [2, 3] }
    } }"#;
    desk.pull("expectations.json", |_| expectations.into());
    let told = [
        (
            "many",
            "승률이 0~9.5%여야 하는데 100% (96–100)입니다; 평균 90~99턴이",
            "wins 100% (96–100), and should win 0 to 9.5%",
        ),
        ("ended", "패배로 끝나야 하는데 승리로 끝납니다; “e1”의 HP가 7만큼", "“e1” has 0 HP, and should have 7."),
        (
            "going",
            "아직 끝나지 않았습니다; 2~3턴이 걸려야 하는데 1턴이",
            "has not ended yet, and should have ended in draw",
        ),
    ];
    for (id, in_korean, in_english) in told {
        desk.open(Table::Expectations, id);
        desk.run(Command::Speak(Language::find("ko")));
        desk.wait_for(in_korean);
        desk.run(Command::Speak(Language::find("en")));
        desk.wait_for(in_english);
    }
}

#[test]
fn a_name_is_found_by_its_initials_and_takes_its_particle() {
    let mut desk = korean();
    for (typed, question) in [("ㄷㄲㅂㅂ", "도깨비불을 삭제할까요?"), ("구ㅁ", "구미호를 삭제할까요?")]
    {
        desk.go(typed);
        desk.run(Command::AskAbout(Dialog::Delete));
        assert!(desk.sees(question), "{typed}");
        desk.run(Command::CloseDialog);
    }
}

#[test]
fn a_word_that_is_composed_is_one_undo_step() {
    let mut desk = korean();
    desk.open(Table::Units, "wisp");
    desk.begin("이름 ko", "");
    compose(&mut desk, &[&["ㅋ", "크", "큰"], &[" "], &["ㅂ", "부", "불"], &["ㄲ", "꼬", "꽃"]]);
    let name = |desk: &Desk| desk.value(Table::Units, "wisp")["name"]["ko"].clone();
    assert_eq!(name(&desk), "큰 불꽃");
    desk.undo();
    assert_eq!(name(&desk), "큰 ");
    desk.undo();
    assert_eq!(name(&desk), "도깨비불");
}

#[test]
fn composing_begins_the_typing_in_a_cell() {
    let mut desk = korean();
    desk.run(Page::Table(Table::Units));
    desk.click("도깨비불, 이름 (ko)");
    assert!(desk.ui.output().platform_output.ime.is_some());
    compose(&mut desk, &[&["ㅂ", "부", "불"], &["ㅆ", "씨"]]);
    desk.press(Modifiers::NONE, Key::Enter);
    assert_eq!(desk.value(Table::Units, "wisp")["name"]["ko"], "불씨");
}
