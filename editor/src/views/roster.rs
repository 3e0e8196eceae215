//! Every character on a card, above the chart of their DPS.

use eframe::egui::{Frame, Label, RichText, ScrollArea, Ui};
use halfgrid_compiler::Definition;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Character;

use crate::kit::context::Context;
use crate::kit::{dps, gauge, theme};
use crate::model::place::Page;

const CARD_WIDTH: f32 = 262.0;

fn card(ui: &mut Ui, cx: Context, definition: &Definition, character: &Character) {
    Frame::group(ui.style()).stroke((2.5, theme::key_color(Some(definition)))).corner_radius(8).show(ui, |ui| {
        ui.take_available_width();
        if ui.link(RichText::new(definition.name(cx.language())).heading().strong()).clicked() {
            cx.send(Page::Definition(definition.key.clone()));
        }
        ui.label(format!("HP {}, speed {}, {}", character.unit.hp, character.unit.speed, character.weapon));
        let passives = character.passives.values().into_iter().map(|(name, value)| format!("{name} {value}"));
        ui.add(Label::new(Vec::from_iter(passives).join(", ")).truncate());
        gauge::show(ui, cx.workspace().rules(), &character.yin_yang);
    });
}

pub fn show(ui: &mut Ui, cx: Context) {
    let definitions = cx.workspace().definitions(Table::Characters);
    let characters = Vec::from_iter(definitions.filter_map(|it| Some((it, it.body.as_ref()?.character()?))));
    ui.heading("Roster");
    ScrollArea::vertical().id_salt("roster").auto_shrink(false).show(ui, |ui| {
        let across = ((ui.available_width() / CARD_WIDTH) as usize).max(1);
        for row in characters.chunks(across) {
            ui.columns(across, |columns| {
                for (ui, &(definition, character)) in columns.iter_mut().zip(row) {
                    card(ui, cx, definition, character);
                }
            });
        }
        dps::chart(ui, cx);
    });
}
