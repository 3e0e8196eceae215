//! The roster, and the chart of every character's DPS against the band.

use eframe::egui::{self, Ui};
use halfgrid_compiler::balance;
use halfgrid_schemas::Table;

use crate::paint::{self, Bar};
use crate::project::{Page, Project};

pub fn chart(ui: &mut Ui, project: &Project) {
    let workspace = &project.document.workspace;
    let band = project.document.workspace.rules().balance.dps_band;
    let bar = |line: &balance::Line| {
        let definition = workspace.definition(Table::Characters, &line.character);
        let color = paint::key_color(definition);
        let verdict = if line.in_band {
            ""
        } else if line.total.to_f64() < band[0] {
            " low"
        } else {
            " high"
        };
        let parts = vec![(line.with_zone.to_f64(), color), (line.soul.to_f64(), color.gamma_multiply(0.55))];
        Bar {
            label: definition.map_or("", |it| it.name(&project.language)).into(),
            parts,
            note: format!("{:.1}{verdict}", line.total),
        }
    };
    let sheet = balance::sheet(workspace);
    ui.separator();
    ui.strong(format!("DPS, weapon then soul (band {}–{})", band[0], band[1]));
    paint::bars(
        ui,
        &Vec::from_iter(sheet.iter().take(60).map(bar)),
        sheet.iter().map(|it| it.total.to_f64()).fold(band[1] * 1.4, f64::max),
        Some(band),
    );
}

pub fn roster(ui: &mut Ui, project: &mut Project) {
    let workspace = &project.document.workspace;
    let mut chosen = None;
    let characters: Vec<_> =
        workspace.definitions(Table::Characters).filter_map(|it| Some((it, it.body.as_ref()?.character()?))).collect();
    ui.heading("Roster");
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let across = ((ui.available_width() / 262.0) as usize).max(1);
        for row in characters.chunks(across) {
            ui.columns(across, |columns| {
                for (ui, &(it, character)) in columns.iter_mut().zip(row) {
                    egui::Frame::group(ui.style()).stroke((2.5, paint::key_color(Some(it)))).corner_radius(8).show(
                        ui,
                        |ui| {
                            ui.set_min_width(ui.available_width());
                            chosen = ui
                                .link(egui::RichText::new(it.name(&project.language)).heading().strong())
                                .clicked()
                                .then(|| it.key.clone())
                                .or(chosen.take());
                            ui.label(format!(
                                "HP {}, speed {}, {}",
                                character.unit.hp, character.unit.speed, character.weapon
                            ));
                            let passives =
                                character.passives.values().into_iter().map(|(name, value)| format!("{name} {value}"));
                            ui.add(egui::Label::new(Vec::from_iter(passives).join(", ")).truncate());
                            crate::form::gauge(ui, workspace.rules(), &character.yin_yang);
                        },
                    );
                }
            });
        }
        chart(ui, project);
    });
    if let Some(key) = chosen {
        project.go(Page::Definition(key));
    }
}
