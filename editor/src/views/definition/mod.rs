//! A definition's page: one sentence for what it does, above its form.

mod about;
mod own_columns;

use eframe::egui::{RichText, ScrollArea, Sense, Ui};
use halfgrid_compiler::Key;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::form::{self, Keys};
use crate::kit::icons::{self, Icon};
use crate::kit::{blocks, controls, picker, portrait, theme};
use crate::model::Command;
use crate::model::commands::dialog::Purpose;
use crate::model::editing::edit::Edit;
use crate::model::editing::new_offer;
use crate::model::wording::{self, any_of, labels};
use halfgrid_schemas::content::Offer;
use serde_json::json;

pub use about::about;

const WIDEST: f32 = 860.0;

fn portrait(ui: &mut Ui, cx: Context, key: &Key) {
    let rect = portrait::show(ui, cx, key, 72.0).rect;
    let response = controls::painted(ui, rect, "portrait", Sense::click(), say!("portrait"));
    if response.on_hover_text(say!("click-to-choose-image")).clicked() {
        cx.send(Command::Pick(Purpose::Art));
    }
}

/// What the sentence can't say, because it follows from other definitions or from play.
fn remarks(ui: &mut Ui, cx: Context, key: &Key) {
    if let Some(unlock) = cx.teller().body(key).and_then(|body| body.unlock()) {
        let others = cx.project.unlocks_of(&unlock.character).into_iter().filter(|other| other != key);
        let goals = Vec::from_iter(
            others.filter_map(|other| Some(cx.teller().goal(&cx.teller().body(&other)?.unlock()?.when))),
        );
        if !goals.is_empty() {
            blocks::problem(ui, false, say!("this-character-is-also-earned", goals = any_of(&goals)));
        }
    }
    if key.table == Table::Expectations
        && let Ok(unmet) = cx.project.unmet()
    {
        match unmet.iter().find(|it| it.expectation == *key) {
            Some(it) => blocks::problem(
                ui,
                false,
                wording::quoted(&say!("it-fails-failures", failures = it.failures.join("; "))),
            ),
            None if cx.project.tasks.activity().is_some() || cx.workspace().has_errors() => {
                blocks::remark(ui, Icon::Hourglass, theme::of(ui).weak, say!("it-has-not-been-judged"))
            }
            None => blocks::remark(ui, Icon::CircleCheck, theme::of(ui).good, say!("it-holds")),
        };
    }
}

/// Most options give one thing, which is quicker picked than filled in.
fn quick_options(ui: &mut Ui, cx: Context, key: &Key, offer: &Offer) {
    ui.label(say!("add-option-that-gives"));
    for (table, gift) in new_offer::GIFTS {
        let button = controls::button(ui, icons::table(table), &wording::capitalised(labels::noun(table)));
        if let Some(thing) = picker::existing(cx, &button, &[table], |_| true) {
            let option = new_offer::option(offer.kind, json!({ gift: *thing.id }));
            cx.send(Edit::set(key, &["options", &offer.options.len().to_string()], Some(option)));
        }
    }
}

pub fn show(ui: &mut Ui, cx: Context, key: &Key) {
    ScrollArea::vertical().id_salt(key).auto_shrink(false).show(ui, |ui| {
        ui.set_max_width((ui.available_width() - 10.0).min(WIDEST));
        if let Some(sentence) = cx.teller().sentence(key) {
            blocks::card(ui, |ui| {
                ui.horizontal_top(|ui| {
                    if key.table.namespace() == Table::Units {
                        portrait(ui, cx, key);
                    }
                    blocks::paragraph(ui, RichText::new(sentence).size(theme::LEAD));
                });
                remarks(ui, cx, key);
            });
            ui.add_space(theme::GAP);
        }
        if let Some(offer) = cx.teller().body(key).and_then(|body| body.offer()) {
            ui.horizontal_wrapped(|ui| quick_options(ui, cx, key, offer));
        }
        if let Some(table) = cx.workspace().table(&key.id).filter(|_| key.table == Table::Tables) {
            own_columns::show(ui, cx, table);
        }
        form::definition(ui, cx, key, &[], Keys::All);
        ui.add_space(3.0 * theme::GAP);
    });
}
