//! Above the grids: their size, the zone tools, the threats, the waves, and the density.

use eframe::egui::{Align, Layout, RichText, Ui};
use halfgrid_compiler::Key;
use halfgrid_schemas::content::{Encounter, ZoneKind};
use halfgrid_schemas::{Rules, Table};
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::{self, Icon};
use crate::kit::{controls, picker, theme};
use crate::model::commands::command::ProjectCommand;
use crate::model::editing::board::{self, BoardCommand};
use crate::model::forecast::THREAT_TURNS;
use crate::model::wording::labels;

fn tools(ui: &mut Ui, cx: Context, encounter: &Encounter) {
    for grid in Rules::GRIDS {
        if controls::option(ui, &format!("{grid}×{grid}"), encounter.grid == grid).clicked() {
            cx.send(BoardCommand::SetGrid(grid));
        }
    }
    ui.separator();
    for &kind in ZoneKind::ALL {
        let is_held = cx.project.board.zone == Some(kind);
        let button = controls::toggle(ui, icons::zone(kind), &labels::word_of("ZoneKind", kind), is_held);
        if button.on_hover_text(say!("about-click-cells-to-paint", about = labels::about_zone(kind))).clicked() {
            cx.send(BoardCommand::PickZone((!is_held).then_some(kind)));
        }
    }
    ui.separator();
    let button =
        controls::button(ui, Icon::Grid3x3, say!("formation")).on_hover_text(say!("stand-allies-in-saved-formation"));
    if let Some(formation) = picker::existing(cx, &button, &[Table::Formations], |_| true) {
        cx.send(BoardCommand::ApplyFormation(formation));
    }
    let is_shown = cx.project.board.shows_threats;
    let button = controls::toggle(ui, if is_shown { Icon::Eye } else { Icon::EyeOff }, say!("all-threats"), is_shown);
    if button.on_hover_text(say!("on-each-ally-damage-coming", threat_turns = THREAT_TURNS)).clicked() {
        cx.send(ProjectCommand::ToggleThreats);
    }
}

fn waves(ui: &mut Ui, cx: Context, encounter: &Encounter) {
    let last = encounter.last_wave().max(encounter.waves.len() as u8);
    for wave in (0..=last).filter(|_| last > 0) {
        let label = if wave == 0 { say!("start").into() } else { say!("wave-wave", wave) };
        if controls::option(ui, &label, cx.project.board.wave == wave).clicked() {
            cx.send(BoardCommand::ShowWave(wave));
        }
    }
    if controls::button(ui, Icon::Plus, say!("wave")).on_hover_text(say!("add-enemies-that-arrive-later")).clicked() {
        cx.send(BoardCommand::AddWave);
    }
}

fn density(ui: &mut Ui, rules: &Rules, encounter: &Encounter, wave: u8) {
    let units = encounter.standing_at(wave).count();
    let (fewest, most) = rules.unit_counts(encounter.grid).into_inner();
    let fit = match most.saturating_sub(fewest) {
        0 => say!("fewest-fit", fewest),
        1 => say!("fewest-or-most-fit", fewest, most),
        _ => say!("fewest-to-most-fit", fewest, most),
    };
    let state = say!("units-units-fit", units, fit);
    let (words, is_fine) = match units {
        // A later wave may be thin.
        _ if units < fewest && wave == 0 => (say!("state-add-number", state, number = fewest - units), false),
        _ if units > most => (say!("state-remove-number", state, number = units - most), false),
        _ => (state, true),
    };
    let (palette, [low, high]) = (theme::of(ui), rules.band(encounter.grid));
    let (icon, ink) = if is_fine { (Icon::CircleCheck, palette.good) } else { (Icon::CircleX, palette.error) };
    let density = format!("{:.0}", Rules::density_of(units, encounter.grid));
    let label = ui.label(RichText::new(words).color(if is_fine { palette.ink } else { ink }));
    label.on_hover_text(say!("density-its-band-on-this", density, low, high));
    ui.label(icons::text(icon).color(ink));
}

pub fn show(ui: &mut Ui, cx: Context, key: &Key, encounter: &Encounter) {
    ui.horizontal_wrapped(|ui| tools(ui, cx, encounter));
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let shown = cx.project.shown();
            density(ui, shown.rules(), board::encounter(shown, key).unwrap_or(encounter), cx.project.board.wave);
            ui.with_layout(Layout::left_to_right(Align::Center).with_main_wrap(true), |ui| waves(ui, cx, encounter));
        });
    });
}
