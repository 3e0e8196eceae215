//! How far each fight and campaign has moved, and which change moved it.

use eframe::egui::{Align, CollapsingHeader, Layout, RichText, Ui};
use halfgrid_lab::{Paired, percent};
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls, picker, players, study, theme, unmet};
use crate::model::analysis::{Comparison, Effect, MOST_TRIED_ALONE};
use crate::model::commands::command::ChangesCommand;
use crate::model::tasks::State;
use crate::model::wording::quoted;

/// Past this many, a count serves better.
const MOST_SHOWN: usize = 100;

fn points(rates: Paired) -> String {
    format!("{:+.1} ±{:.1}", rates.gain() * 100.0, rates.margin() * 100.0).replace('-', "−")
}

fn moved(rates: Paired) -> String {
    format!("{}% → {}% ({})", percent(rates.without.rate()), percent(rates.with.rate()), points(rates))
}

fn headline(ui: &mut Ui, cx: Context, Effect { shift, is_clear, .. }: &Effect) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(seed) = shift.telling_seed.filter(|_| shift.key.table == Table::Encounters && *is_clear) {
                let button = controls::button(ui, Icon::Play, say!("review-watch"));
                controls::name_it(&button, &say!("watch-name", name = cx.project.name_of(&shift.key)));
                if button.clicked() {
                    cx.send(ChangesCommand::Watch(Some((shift.key.clone(), seed))));
                }
            }
            ui.label(blocks::bold(moved(shift.rates)).strong());
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| picker::link(ui, cx, &shift.key));
        });
    });
}

fn why(ui: &mut Ui, cx: Context, comparison: &Comparison, effect: &Effect, is_done: bool) {
    match &effect.causes {
        _ if !effect.is_clear => {}
        None if is_done => _ = blocks::hint(ui, say!("too-many-changes-to-try", most = MOST_TRIED_ALONE)),
        None => _ = blocks::hint(ui, say!("finding-which-change")),
        Some(causes) => {
            for (change, rates) in causes.iter().filter_map(|&(at, rates)| Some((comparison.changes.get(at)?, rates))) {
                let change = cx.teller().change(&comparison.before.workspace, change.key.as_ref(), &change.difference);
                blocks::remark(ui, Icon::CornerDownRight, theme::of(ui).ink, format!("{change} ({})", points(rates)));
            }
            if !causes.iter().any(|(_, rates)| rates.is_clear()) {
                blocks::hint(ui, say!("changes-do-it-together"));
            }
        }
    }
    let stages = cx.teller().body(&effect.shift.key).and_then(|it| it.campaign()).map_or(&[][..], |it| &it.stages);
    for (at, rates) in &effect.shift.stages {
        let fights = stages.get(*at).into_iter().flat_map(|it| it.fights()).map(|(id, _)| id);
        let fights = cx.teller().names(Table::Encounters, fights).join(", ");
        blocks::hint(ui, say!("runs-lost-at-stage", stage = at + 1, fights, moved = moved(*rates)));
    }
}

pub fn show(ui: &mut Ui, cx: Context, comparison: &Comparison) {
    blocks::section(ui, say!("what-it-did"));
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(say!("wins-on-same-seeds")).weak());
        players::policy(ui, cx);
    });
    let state = cx.project.effects();
    if let State::Working { done, .. } = state {
        study::progress(ui, done, say!("playing-before-and-after"));
    }
    let effects = match state.best() {
        Ok(effects) => effects.unwrap_or_default(),
        Err(why) => return drop(blocks::problem(ui, true, say!("cannot-be-played", why))),
    };
    for (key, why) in effects.unplayable.iter().take(MOST_SHOWN) {
        blocks::problem(ui, true, quoted(&say!("label-has-no-win-rate", label = cx.project.name_of(key), why)));
    }
    let (moved, still): (Vec<_>, Vec<_>) = effects.played.iter().partition(|it| it.has_moved());
    for effect in moved.iter().take(MOST_SHOWN) {
        blocks::card(ui, |ui| {
            headline(ui, cx, effect);
            why(ui, cx, comparison, effect, !state.is_working());
        });
    }
    if moved.len() > MOST_SHOWN {
        blocks::hint(ui, say!("and-number-more", number = moved.len() - MOST_SHOWN));
    }
    if !still.is_empty() {
        CollapsingHeader::new(say!("count-did-not-move", count = still.len()))
            .id_salt("still")
            .show(ui, |ui| still.iter().take(MOST_SHOWN).for_each(|it| headline(ui, cx, it)));
    } else if !state.is_working() && moved.is_empty() && effects.unplayable.is_empty() {
        blocks::hint(ui, say!("changes-reach-no-fight"));
    }
}

pub fn expectations(ui: &mut Ui, cx: Context) {
    let failing = cx.project.unmet().unwrap_or_default();
    if !failing.is_empty() {
        blocks::section(ui, say!("expectations-that-fail"));
        ui.horizontal(|ui| unmet::accept_all(ui, cx, &failing));
    }
    for it in failing.iter().take(MOST_SHOWN) {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            unmet::accept(ui, cx, it);
            let text = format!("{}: {}", cx.project.name_of(&it.subject), quoted(&it.failures.join("; ")));
            ui.vertical(|ui| blocks::problem(ui, false, text));
        });
    }
}
