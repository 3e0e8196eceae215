//! Beside the board: the odds, the selected unit, the palette, the hand and the options.

use eframe::egui::{self, Sense, Ui};
use halfgrid_compiler::Key;
use halfgrid_game::Battle;
use halfgrid_lab::{Policy, Solution};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{BattleOption, Encounter};
use serde_json::json;

use super::{Drag, edits, encounter, formations, keys, opening};
use crate::project::{Project, Tab};
use crate::{form, paint};

fn odds(ui: &mut Ui, project: &mut Project, key: &Key) {
    ui.horizontal(|ui| {
        ui.strong(match project.odds.rate(ui.ctx(), &project.document, key, None) {
            Some(Some(rate)) => format!("Win rate {:.0}%", rate * 100.0),
            Some(None) => "No win rate".into(),
            None => "Win rate …".into(),
        });
        egui::ComboBox::from_id_salt("policy").width(70.0).selected_text(project.odds.policy().word()).show_ui(
            ui,
            |ui| {
                for &policy in Policy::ALL {
                    ui.selectable_value(&mut project.odds.policy, Some(policy), policy.word())
                        .on_hover_text(policy.about());
                }
            },
        );
    });
    if ui.add_enabled(!project.odds.is_seeking(), egui::Button::new("Find a winning line")).clicked() {
        project.odds.seek_line(ui.ctx(), &project.document, key, project.preview.seed);
    }
    match project.odds.take_line(key) {
        Some(Solution::Won(plays)) => {
            project.preview.load(key, plays);
            project.place.tab = Tab::Preview;
        }
        Some(Solution::Impossible) => project.document.notice = "No winning line exists for this seed.".into(),
        Some(_) => project.document.notice = "No winning line was found, though one may exist.".into(),
        None => {}
    }
}

/// What a unit will do when its count first runs out.
fn forecast(battle: &Battle, index: u8, language: &str) -> String {
    let Some((intent, forecast)) = battle.unit_at(index).and_then(|unit| unit.intent()).zip(battle.forecast(index))
    else {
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

fn selected(ui: &mut Ui, project: &mut Project, key: &Key, index: usize) {
    let said = match opening(project, key) {
        Ok(battle) => forecast(&battle, index as u8, &project.language),
        Err(reason) => format!("No forecast: {reason}."),
    };
    ui.label(said);
    form::definition(ui, project, key, &["placements", &index.to_string()], &[]);
}

fn palette(ui: &mut Ui, project: &mut Project) {
    let board = &mut project.board;
    let workspace = &project.document.workspace;
    ui.add(egui::TextEdit::singleline(&mut board.palette_search).hint_text("Find a unit, and drag it onto a grid"));
    let search = board.palette_search.to_lowercase();
    let units = workspace.definitions(Table::Characters).chain(workspace.definitions(Table::Units));
    // Every chip has one size, so that none moves from under the pointer.
    let across = (ui.available_width() / 130.0).floor().max(1.0);
    let chip = egui::vec2((ui.available_width() - 14.0) / across - ui.spacing().item_spacing.x, 19.0);
    ui.horizontal_wrapped(|ui| {
        for it in units
            .filter(|it| {
                search.is_empty()
                    || it.key.id.contains(&search)
                    || it.name(&project.language).to_lowercase().contains(&search)
            })
            .take(48)
        {
            let size = edits::usual_size(workspace, &it.key.id);
            let name = it.name(&project.language);
            let (rect, _) = ui.allocate_exact_size(chip, Sense::hover());
            let response = paint::control(ui, rect, &it.key, Sense::CLICK | Sense::DRAG, &format!("Place {name}"));
            let marked = response.hovered() || board.brush.as_deref() == Some(&it.key.id);
            let color = paint::key_color(Some(it));
            let ink = ui.visuals().strong_text_color();
            let painter = ui.painter_at(rect);
            painter.rect(
                rect,
                4.0,
                color.gamma_multiply(0.15),
                (if marked { 2.5 } else { 1.0 }, color),
                egui::StrokeKind::Inside,
            );
            let label = if size == Default::default() { name.into() } else { format!("{name} {size}") };
            paint::text(
                &painter,
                rect.left_center() + egui::vec2(6.0, 0.0),
                egui::Align2::LEFT_CENTER,
                label,
                12.0,
                ink,
            );
            if response.clicked() || response.drag_started() {
                board.brush = Some(it.key.id.to_string());
                board.zone = None;
                board.drag = response.drag_started().then(|| Drag::placing(it.key.id.to_string()));
            }
        }
    });
}

/// Check boxes for which of `all` are in one of the encounter's lists.
fn pick(ui: &mut Ui, project: &mut Project, key: &Key, list: &str, chosen: Vec<String>, all: Vec<(String, String)>) {
    ui.horizontal_wrapped(|ui| {
        for (word, label) in all {
            let mut on = chosen.contains(&word);
            if ui.checkbox(&mut on, label).changed() {
                let now: Vec<_> = chosen.iter().filter(|it| **it != word).chain(on.then_some(&word)).collect();
                project
                    .document
                    .edit(&format!("Change the {list}"), None, |change| change.set(key, &[list], Some(&json!(now))));
            }
        }
    });
}

fn hand_and_options(ui: &mut Ui, project: &mut Project, key: &Key, encounter: &Encounter) {
    ui.strong("Hand");
    let cards = project
        .document
        .workspace
        .definitions(Table::Cards)
        .take(64)
        .map(|it| (it.key.id.to_string(), it.name(&project.language).into()))
        .collect();
    pick(ui, project, key, "cards", encounter.cards.iter().map(ToString::to_string).collect(), cards);
    ui.strong("Options");
    let options = BattleOption::ALL.iter().map(|it| (it.to_string(), it.word().replace('_', " "))).collect();
    pick(ui, project, key, "options", encounter.options.iter().map(ToString::to_string).collect(), options);
    ui.horizontal(|ui| {
        ui.add(
            egui::TextEdit::singleline(&mut project.board.formation_id).hint_text("formation id").desired_width(110.0),
        );
        if ui.button("Save as formation").clicked() {
            formations::save(&mut project.document, encounter, project.board.formation_id.trim());
        }
    });
}

pub fn inspector(ui: &mut Ui, project: &mut Project, key: &Key) {
    let Some(encounter) = encounter(&project.document.workspace, key) else { return };
    odds(ui, project, key);
    ui.separator();
    // A drag from the palette must not shift the palette, so the selection goes below it.
    egui::ScrollArea::vertical()
        .id_salt("palette")
        .max_height(if project.board.selected.is_empty() { 340.0 } else { 130.0 })
        .show(ui, |ui| palette(ui, project));
    ui.separator();
    if let Some(&index) = project.board.selected.first().filter(|index| **index < encounter.placements.len()) {
        selected(ui, project, key, index);
        ui.separator();
    }
    hand_and_options(ui, project, key, &encounter);
    ui.collapsing("Keyboard", |ui| ui.label(keys::HELP));
}
