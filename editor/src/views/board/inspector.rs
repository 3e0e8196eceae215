//! Beside the board: the odds, the palette, the selected unit, the hand and the options.

use eframe::egui::{Button, ComboBox, ScrollArea, TextEdit, Ui};
use halfgrid_compiler::Key;
use halfgrid_game::Battle;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{BattleOption, Encounter};
use serde_json::json;

use super::drag::Drag;
use super::palette;
use crate::kit::context::Context;
use crate::kit::{controls, form, theme};
use crate::model::board::BoardCommand;
use crate::model::command::ProjectCommand;
use crate::model::edit::{Edit, Owner};
use crate::model::odds::Rate;
use crate::model::search::Search;

const MOST_CARDS: usize = 64;

#[derive(Default)]
pub struct Inspector {
    palette_search: String,
    formation_id: String,
}

fn odds(ui: &mut Ui, cx: Context, key: &Key) {
    let odds = &cx.project.odds;
    let rate = cx.project.rate(key, None);
    ui.horizontal(|ui| {
        ui.strong(match rate {
            Rate::Known(rate) => format!("Win rate {:.0}%", rate * 100.0),
            Rate::Failed(_) => "No win rate".into(),
            Rate::Awaited => "Win rate …".into(),
        });
        let combo = ComboBox::from_id_salt("policy").width(70.0).selected_text(odds.policy.word());
        if let Some(policy) = combo.show_ui(ui, |ui| controls::policies(ui, odds.policy)).inner.flatten() {
            cx.send(ProjectCommand::SetPolicy(policy));
        }
    });
    if let Rate::Failed(why) = rate {
        ui.colored_label(theme::error_ink(ui), format!("It can't be played: {why}."));
    } else if ui.add_enabled(!odds.is_seeking(), Button::new("Find a winning line")).clicked() {
        cx.send(ProjectCommand::SeekLine);
    }
}

/// What a unit will do when its count first runs out.
fn forecast(battle: &Battle, index: u8, language: &str) -> String {
    let intent = battle.unit_at(index).and_then(|unit| unit.intent());
    let Some((intent, forecast)) = intent.zip(battle.forecast(index)) else {
        return "It has no intent, so it is an obstacle.".into();
    };
    let targets = forecast.targets.iter().filter_map(|&target| battle.unit_at(target));
    let names = Vec::from_iter(targets.map(|unit| unit.name(language))).join(", ");
    match forecast.idles {
        Some(reason) => format!("Will idle on turn {}: {reason}.", intent.countdown),
        None if names.is_empty() => format!("Will act on turn {}: {}.", intent.countdown, intent.id),
        None => format!("Will act on turn {}: {} at {names}.", intent.countdown, intent.id),
    }
}

fn selected(ui: &mut Ui, cx: Context, key: &Key, index: usize) {
    ui.label(match &*cx.project.opening(key) {
        Ok(battle) => forecast(battle, index as u8, cx.language()),
        Err(why) => format!("No forecast: {why}."),
    });
    form::definition(ui, cx, key, &["placements", &index.to_string()], &[]);
}

/// One of the words that an encounter's list may hold.
struct Tick {
    word: String,
    label: String,
}

fn ticks(ui: &mut Ui, cx: Context, key: &Key, list: &str, chosen: &[impl ToString], all: impl Iterator<Item = Tick>) {
    let chosen = Vec::from_iter(chosen.iter().map(ToString::to_string));
    ui.horizontal_wrapped(|ui| {
        for Tick { word, label } in all {
            let mut is_on = chosen.contains(&word);
            if ui.checkbox(&mut is_on, label).changed() {
                let words = Vec::from_iter(chosen.iter().filter(|it| **it != word).chain(is_on.then_some(&word)));
                let owner = Owner::Definitions(vec![key.clone()]);
                cx.send(Edit::Set { owner, path: vec![list.into()], value: Some(json!(words)), gesture: None });
            }
        }
    });
}

impl Inspector {
    pub fn show(&mut self, ui: &mut Ui, cx: Context, key: &Key, encounter: &Encounter, drag: &mut Option<Drag>) {
        odds(ui, cx, key);
        ui.separator();
        let first_selected = cx.project.place.selection.first();
        ui.add(TextEdit::singleline(&mut self.palette_search).hint_text("Find a unit, and drag it onto a grid"));
        // A drag from the palette must not shift the palette, so the selection goes below it.
        let height = if first_selected.is_some() { 110.0 } else { 320.0 };
        ScrollArea::vertical().id_salt("palette").max_height(height).show(ui, |ui| {
            *drag = palette::show(ui, cx, &Search::new(&self.palette_search)).or(drag.take());
        });
        ui.separator();
        if let Some(&index) = first_selected {
            selected(ui, cx, key, index);
            ui.separator();
        }

        ui.strong("Hand");
        let cards = cx.workspace().definitions(Table::Cards).take(MOST_CARDS);
        let cards = cards.map(|it| Tick { word: it.key.id.to_string(), label: it.name(cx.language()).into() });
        ticks(ui, cx, key, "cards", &encounter.cards, cards);
        ui.strong("Options");
        let options =
            BattleOption::ALL.iter().map(|it| Tick { word: it.to_string(), label: it.word().replace('_', " ") });
        ticks(ui, cx, key, "options", &encounter.options, options);
        ui.horizontal_wrapped(|ui| {
            ui.add(TextEdit::singleline(&mut self.formation_id).hint_text("formation id").desired_width(110.0));
            if ui.button("Save as formation").clicked() {
                cx.send(BoardCommand::SaveFormation(self.formation_id.clone()));
            }
        });
    }
}
