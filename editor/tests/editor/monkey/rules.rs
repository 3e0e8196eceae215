//! What must hold whatever the monkey has done, and the gestures that put it to the test.

use std::collections::HashSet;

use eframe::egui::{Event, Key as Press, Modifiers, PointerButton, Popup, pos2};
use halfgrid_compiler::{Key, Workspace};
use halfgrid_editor::model::analysis::WinRate;
use halfgrid_editor::model::commands::command::ProjectCommand;
use halfgrid_editor::model::document::place::{Page, Tab};
use halfgrid_editor::model::editing::edit::Edit;
use halfgrid_editor::model::playback::battle::PreviewCommand;
use halfgrid_editor::model::project::RUNS;
use halfgrid_editor::model::tasks::State;
use halfgrid_game::{Battle, Replay, Session};
use halfgrid_jobs::packs;
use halfgrid_lab::campaign::CampaignSetup;
use halfgrid_lab::{Policy, Sampling, misses};
use halfgrid_schemas::Table;

use super::dice::Dice;
use super::hands::{button, press};
use super::screen::Screen;

/// How often each rule was really tried.
#[derive(Debug, Default)]
pub struct Rules {
    pub tokens: usize,
    pub rates: usize,
    pub kept: usize,
    pub browsed: usize,
    pub renamed: usize,
    /// The rates of this run that have been played again.
    pub known_rates: HashSet<String>,
}

fn shown_battle(screen: &Screen) -> Option<Battle> {
    let project = screen.project();
    if let Some(key) = project.place.on_tab(Tab::Board) {
        let scenario = packs::scenario(project.workspace(), key, project.party_for(key)).ok()?;
        return Some(scenario.start(1, &mut ()).at_wave(project.board.wave));
    }
    let timeline = project.preview.timeline(&project.document);
    project
        .place
        .on_tab(Tab::Preview)
        .and(timeline.moments.get(project.preview.turn(&timeline)))
        .map(|it| it.battle.clone())
}

fn texts(screen: &Screen) -> Vec<String> {
    screen.project().workspace().sources().map(|it| it.text().to_owned()).collect()
}

/// Whether a few battles of each fight, and runs of each campaign, are won.
fn figures(workspace: &Workspace) -> Option<Vec<Vec<bool>>> {
    let (pack, sampling) = (&packs::pack(workspace, None, &[]).ok()?, Sampling::new(1, 3));
    let fights = workspace
        .definitions(Table::Encounters)
        .map(|it| sampling.wins(&halfgrid_game::Scenario::new(pack, &it.key.id, None).ok()?, Policy::Novice).ok());
    let runs = workspace.definitions(Table::Campaigns).map(|it| {
        CampaignSetup { pack, campaign: &it.key.id, party: None, curses: &[] }
            .runner()
            .unwrap()
            .losses(Policy::Regular, sampling)
            .ok()
            .map(|all| Vec::from_iter(all.iter().map(Option::is_none)))
    });
    let mut figures = Vec::from_iter(fights.chain(runs).map(Option::unwrap_or_default));
    figures.sort();
    Some(figures)
}

impl Rules {
    fn tokens_are_the_runtimes(&mut self, screen: &Screen) {
        let tokens = screen.controls.iter().filter_map(|it| Some((it.label()?.split_once(' ')?, it.description()?)));
        let tokens = Vec::from_iter(
            tokens.filter(|(_, figures)| figures.starts_with(|c: char| c.is_ascii_digit()) && figures.contains(" HP")),
        );
        let Some(battle) = (!tokens.is_empty()).then(|| shown_battle(screen)).flatten() else { return };
        for ((id, name), figures) in tokens {
            let Some(unit) = battle.unit(id) else {
                assert_eq!(figures, "0 HP", "{id} {name} is not in the battle");
                continue;
            };
            let (hp, omen) = figures.split_once(" HP").unwrap();
            // In the preview, HP drains for a moment.
            let is_on_board = screen.project().place.tab == Tab::Board;
            assert_eq!(name, unit.name(&screen.project().language));
            assert!(!is_on_board || !unit.stands() || hp == (unit.hp() as f32).to_string(), "{id} {name}: {figures}");
            let forecast =
                battle.forecast(unit.index()).filter(|it| it.idles.is_none() && !battle.is_over() && unit.stands());
            let damage = battle.blows(unit.index()).iter().map(|it| it.damage).fold(0.0, f64::max);
            if let Some((_, intent)) = forecast.zip(unit.intent()).filter(|_| damage > 0.0) {
                assert_eq!(omen, format!("; {} {damage:.0}", intent.countdown), "{id} {name}");
            }
            self.tokens += 1;
        }
    }

    fn results_are_for_what_is_shown(&mut self, screen: &Screen) {
        let project = screen.project();
        let Some(key) = project.place.definition().filter(|it| it.table == Table::Encounters) else { return };
        let (lineup, policy) = (project.lineup_for(key), project.policy);
        if let Some((wish, _)) = project.suggestions(key) {
            assert_eq!((&wish.lineup, wish.policy, wish.target), (&lineup, policy, project.target / 100.0));
        }
        let question = WinRate { encounter: key.clone(), lineup: lineup.clone(), policy };
        if let Some(State::Done(shown)) = project.tasks.peek(&question)
            && self.known_rates.insert(serde_json::json!([project.document.revision(), question]).to_string())
        {
            let scenario = lineup.scenario(project.workspace(), key, Sampling::default()).unwrap();
            assert_eq!(*shown, Sampling::default().suited_to(policy).win_rate(&scenario, policy).unwrap());
            self.rates += 1;
        }
    }

    pub fn hold(&mut self, screen: &Screen) {
        self.tokens_are_the_runtimes(screen);
        self.results_are_for_what_is_shown(screen);
    }

    /// Keeps the preview both ways, perhaps after an edit that spoils a play, and plays that as the command line does.
    fn keep_the_preview(&mut self, screen: &mut Screen, dice: &mut Dice, fight: Key) {
        if screen.project().place.on_tab(Tab::Preview).is_none() {
            screen.editor.run(Page::Definition(fight.clone()));
            screen.editor.run(ProjectCommand::OpenTab(Tab::Preview));
        }
        screen.editor.run(PreviewCommand::HandOver(Policy::Random));
        if dice.one_in(2) {
            screen.editor.run(Edit::set(&fight, &["cards", "0"], None));
        }
        let folder = screen.project().workspace().root().join(RUNS);
        _ = std::fs::remove_dir_all(&folder);
        screen.editor.run(ProjectCommand::SaveReplay);
        screen.editor.run(ProjectCommand::KeepAsExpectation);
        let (project, Some(file)) = (screen.project(), std::fs::read_dir(folder).into_iter().flatten().next()) else {
            return;
        };
        let replay: Replay = serde_json::from_slice(&std::fs::read(file.unwrap().path()).unwrap()).unwrap();
        let pack =
            packs::pack(project.workspace(), Some(&Key::new(Table::Encounters, &replay.encounter)), &replay.plays)
                .unwrap();
        let resumed = Session::resume(&pack, &replay, &mut ()).unwrap();
        assert!(resumed.adjustments().is_empty() && resumed.battle().is_over(), "{replay:?}");
        let kept = project.place.definition().and_then(|key| project.definition(key)?.body.as_ref()?.expectation());
        if let Some(kept) = kept {
            assert_eq!(
                misses(&pack, kept, kept.policy.map(Into::into), Sampling::default()).unwrap().len(),
                0,
                "{kept:?}"
            );
            self.kept += 1;
        }
    }

    /// Selects cells and opens them, and walks through a form's boxes, without typing.
    fn browse(&mut self, screen: &mut Screen, dice: &mut Dice, page: Page) {
        screen.editor.run(page);
        screen.frame([]);
        let before = texts(screen);
        let is_cell = |label: &str| matches!(screen.project().place.page, Page::Table(_)) && label.contains(", ");
        let cells = screen
            .controls
            .iter()
            .filter(|it| it.role() == eframe::egui::accesskit::Role::Button && it.label().is_some_and(is_cell));
        let centres =
            cells.filter_map(|it| it.bounds()).map(|it| pos2((it.x0 + it.x1) as f32, (it.y0 + it.y1) as f32) / 2.0);
        let is_in_view =
            |at: &eframe::egui::Pos2| at.x < screen.rect().width() - 20.0 && at.y < screen.rect().height() * 0.5;
        let centres = Vec::from_iter(centres.filter(is_in_view));
        if !centres.is_empty() {
            let at = *dice.pick(&centres);
            screen.frame([Event::PointerMoved(at), button(at, PointerButton::Primary, true)]);
            screen.frame([button(at, PointerButton::Primary, false)]);
            screen.frame([]);
            press(screen, Modifiers::SHIFT, Press::ArrowDown);
            press(screen, Modifiers::NONE, Press::Enter);
        }
        for _ in 0..8 {
            screen.frame([]);
            press(
                screen,
                Modifiers::NONE,
                if screen.ctx.text_edit_focused() && !centres.is_empty() { Press::Enter } else { Press::Tab },
            );
        }
        screen.editor.run(halfgrid_editor::model::Command::Keep);
        assert!(
            texts(screen) == before,
            "{:?}",
            screen.project().document.next_step(halfgrid_editor::model::document::place::Way::Back)
        );
        self.browsed += 1;
    }

    fn rename(&mut self, screen: &mut Screen, dice: &mut Dice, key: Key) {
        let Some(before) = figures(screen.project().workspace()) else { return };
        let id = format!("{}{}", dice.pick(&["a", "z"]), dice.below(100_000));
        screen.editor.run(Edit::Rename { key: key.clone(), id });
        assert_eq!(figures(screen.project().workspace()), Some(before), "{key:?}");
        self.renamed += 1;
    }

    /// One gesture that is made for a rule.
    pub fn probe(&mut self, screen: &mut Screen, dice: &mut Dice) {
        if screen.editor.model().is_waiting() || Popup::is_any_open(&screen.ctx) {
            return press(screen, Modifiers::NONE, Press::Escape);
        }
        screen.editor.run(halfgrid_editor::model::Command::Keep);
        screen.ctx.memory_mut(|memory| memory.stop_text_input());
        let kind = dice.below(4);
        let tables = [
            Table::Encounters,
            Table::Characters,
            Table::Units,
            Table::Cards,
            Table::Weapons,
            Table::Buffs,
            Table::Intents,
        ];
        let table = if kind == 0 { Table::Encounters } else { *dice.pick(&tables) };
        let keys = Vec::from_iter(screen.project().workspace().definitions(table).map(|it| it.key.clone()));
        let Some(key) = (!keys.is_empty()).then(|| dice.pick(&keys).clone()) else { return };
        match kind {
            0 => self.keep_the_preview(screen, dice, key),
            1 => self.browse(screen, dice, Page::Table(table)),
            2 => self.browse(screen, dice, Page::Definition(key)),
            _ => self.rename(screen, dice, key),
        }
        screen.frame([]);
    }
}
