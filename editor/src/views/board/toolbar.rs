//! Above the grids: their size, the tool, formations, and the density.

use eframe::egui::Ui;
use halfgrid_compiler::Key;
use halfgrid_schemas::content::{Encounter, ZoneKind};
use halfgrid_schemas::{Rules, Table};

use crate::kit::chart::{Bar, Scale};
use crate::kit::context::Context;
use crate::kit::theme::{ACCENT, BAD};
use crate::model::board::{self, BoardCommand};

/// The percentage at the end of the density bar.
const DENSEST: f64 = 70.0;

fn tools(ui: &mut Ui, cx: Context, encounter: &Encounter) {
    for grid in Rules::GRIDS {
        if ui.selectable_label(encounter.grid == grid, format!("{grid}×{grid}")).clicked() {
            cx.send(BoardCommand::SetGrid(grid));
        }
    }
    ui.separator();
    let zone = cx.project.board.zone;
    if ui.selectable_label(zone.is_none(), "Select").clicked() {
        cx.send(BoardCommand::PickZone(None));
    }
    for &kind in ZoneKind::ALL {
        if ui.selectable_label(zone == Some(kind), format!("Paint {kind}")).on_hover_text(kind.about()).clicked() {
            cx.send(BoardCommand::PickZone(Some(kind)));
        }
    }
    ui.separator();
    ui.menu_button("Formation", |ui| {
        let mut formations = cx.workspace().definitions(Table::Formations).peekable();
        if formations.peek().is_none() {
            ui.label("There are none yet. Place the allies, then press “Save as formation”.");
        }
        for formation in formations {
            if ui.button(format!("Apply {}", formation.name(cx.language()))).clicked() {
                cx.send(BoardCommand::ApplyFormation(formation.key.clone()));
            }
        }
    });
}

fn density(ui: &mut Ui, rules: &Rules, encounter: &Encounter) {
    let units = encounter.placements.len();
    let density = Rules::density_of(units, encounter.grid);
    let (fewest, most) = rules.unit_counts(encounter.grid).into_inner();
    let (verdict, color) = match units {
        _ if units < fewest => (format!("add {}", fewest - units), BAD),
        _ if units > most => (format!("remove {}", units - most), BAD),
        _ => ("in band".into(), ACCENT),
    };
    let band @ [low, high] = rules.band(encounter.grid);
    let label = format!("Density (band {low}–{high}%)");
    let bar = Bar { label, parts: vec![(density, color)], note: format!("{density:.1}%, {verdict}") };
    bar.show(ui, Scale { most: DENSEST, band: Some(band) });
}

pub fn show(ui: &mut Ui, cx: Context, key: &Key, encounter: &Encounter) {
    ui.horizontal_wrapped(|ui| tools(ui, cx, encounter));
    let shown = cx.project.shown();
    density(ui, shown.rules(), board::encounter(shown, key).unwrap_or(encounter));
}
