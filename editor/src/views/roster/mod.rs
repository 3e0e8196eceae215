//! Every character on a card, above the chart of their DPS and the comparison of their builds.

mod builds;

use eframe::egui::{RichText, ScrollArea, Ui};
use halfgrid_compiler::{Definition, Key};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Character;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::kit::{blocks, dps, gauge, portrait, theme};
use crate::model::Command;
use crate::model::commands::dialog::Dialog;
use crate::model::document::place::Page;

const CARD_WIDTH: f32 = 250.0;

fn card(ui: &mut Ui, cx: Context, definition: &Definition, character: &Character) {
    let (teller, key) = (cx.teller(), &definition.key);
    let card = blocks::card(ui, |ui| {
        ui.set_min_height(160.0);
        ui.horizontal_top(|ui| {
            portrait::show(ui, cx, key, 56.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                if ui.link(RichText::new(definition.name(cx.language())).heading()).clicked() {
                    cx.send(Page::Definition(key.clone()));
                }
                ui.label(say!("hp-hp-speed-speed", hp = character.unit.hp, speed = character.unit.speed));
                blocks::hint(ui, teller.name(Table::Weapons, &character.weapon));
            });
        });
        gauge::show(ui, cx.workspace().rules(), &character.yin_yang);
        let sentence = |unlock: &Key| Some(say!("by-goal", goal = teller.goal(&teller.body(unlock)?.unlock()?.when)));
        match cx.project.unlocks_of(&key.id).first().and_then(sentence) {
            Some(sentence) => blocks::remark(ui, Icon::Lock, theme::of(ui).weak, sentence),
            None => blocks::remark(ui, Icon::LockOpen, theme::of(ui).weak, say!("there-from-start")),
        }
    });
    portrait::take_drops(ui, card.response.rect, key);
}

pub fn show(ui: &mut Ui, cx: Context) {
    let definitions = cx.workspace().definitions(Table::Characters);
    let mut characters = Vec::from_iter(definitions.filter_map(|it| Some((it, it.body.as_ref()?.character()?))));
    characters.sort_by_cached_key(|(it, _)| cx.teller().order(&it.key));
    if characters.is_empty() {
        if blocks::empty(ui, Icon::Users, say!("characters-that-players-can-take"), Some(say!("make-character"))) {
            cx.send(Command::Ask(Dialog::Create(Table::Characters)));
        }
        return;
    }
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
        builds::show(ui, cx);
    });
}
