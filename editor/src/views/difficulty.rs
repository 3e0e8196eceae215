//! The win rate of every encounter, against the band that is expected of it.

use std::collections::HashSet;

use eframe::egui::{Align, Label, Layout, RichText, ScrollArea, Sense, Ui, vec2};
use halfgrid_compiler::{Definition, Key};
use halfgrid_jobs::lineup::Lineup;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::chart::{BAR_HEIGHT, Bar, Scale};
use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::kit::{blocks, players, theme};
use crate::model::Command;
use crate::model::commands::dialog::Dialog;
use crate::model::document::place::Page;
use crate::model::tasks::State;

/// In percent, under the player that is chosen.
fn expected_band(cx: Context, encounter: &Key) -> Option<[f64; 2]> {
    let all = cx.workspace().definitions(Table::Expectations).filter_map(|it| it.body.as_ref()?.expectation());
    all.filter(|it| {
        it.encounter.as_deref() == Some(&encounter.id)
            && halfgrid_jobs::players::of_expectation(cx.workspace(), it) == Some(cx.project.policy)
            && it.party.is_none()
    })
    .find_map(|it| it.win_rate)
}

fn row(ui: &mut Ui, cx: Context, encounter: &Definition) {
    let (label, palette) = (encounter.name(cx.language()).to_owned(), theme::of(ui));
    let band = expected_band(cx, &encounter.key);
    // Expectations, whose bands are drawn here, are of the stand-ins.
    let lineup = cx.project.party_for(&encounter.key).cloned().map_or(Lineup::StandIns, Lineup::Party);
    let rate = cx.project.rate_with(&encounter.key, lineup.clone(), cx.project.policy);
    let before = match (cx.project.rate_before(&encounter.key, lineup), &rate) {
        (Some(State::Done(before)), State::Done(now)) if before != *now => Some(*before),
        _ => None,
    };
    let bar = |ui: &mut Ui, parts, now: String| {
        let note = before.map_or(now.clone(), |it| format!("{}% → {now}", it.percent()));
        Bar { label: label.clone(), parts, note }
            .show(ui, Scale { most: 100.0, band, ghost: before.map(|it| it.rate() * 100.0) })
    };
    let response = match rate {
        State::Working { .. } => bar(ui, Vec::new(), "…".into()),
        State::Done(estimate) => {
            let percent = estimate.rate() * 100.0;
            // Only the expectation can tell: it plays on until chance is ruled out.
            match cx.project.unmet().is_ok_and(|unmet| unmet.iter().any(|it| it.subject == encounter.key)) {
                true => bar(
                    ui,
                    vec![(percent, palette.warning)],
                    say!("rate-and-expectation-fails", rate = estimate.to_string()),
                ),
                false => bar(ui, vec![(percent, palette.accent)], estimate.to_string()),
            }
        }
        State::Failed(why) => {
            let text = RichText::new(say!("label-has-no-win-rate", label, why)).color(palette.error);
            ui.add_sized([ui.available_width(), BAR_HEIGHT], Label::new(text).truncate().sense(Sense::click()))
        }
    };
    if response.clicked() {
        cx.send(Page::Definition(encounter.key.clone()));
    }
}

enum Row<'a> {
    Heading(&'a str),
    Fight(&'a Definition),
}

/// Each campaign's fights in the order in which they are met, and then the others.
fn rows(cx: Context<'_>) -> Vec<Row<'_>> {
    let (mut rows, mut staged) = (Vec::new(), HashSet::new());
    for campaign in cx.workspace().definitions(Table::Campaigns) {
        rows.push(Row::Heading(campaign.name(cx.language())));
        let stages = campaign.body.iter().filter_map(|it| it.campaign()).flat_map(|it| &it.stages);
        let fights =
            stages.flat_map(|it| it.fights()).filter_map(|(id, _)| cx.workspace().definition(Table::Encounters, id));
        let mut met = HashSet::new();
        rows.extend(fights.filter(|it| met.insert(&it.key)).map(Row::Fight));
        staged.extend(met);
    }
    let mut others = cx.workspace().definitions(Table::Encounters).filter(|it| !staged.contains(&it.key)).peekable();
    rows.extend(others.peek().filter(|_| !staged.is_empty()).map(|_| Row::Heading(say!("in-no-campaign"))));
    rows.extend(others.map(Row::Fight));
    rows
}

pub fn show(ui: &mut Ui, cx: Context) {
    if cx.workspace().definitions(Table::Encounters).next().is_none() {
        if blocks::empty(ui, Icon::ChartBar, say!("how-often-each-fight"), Some(say!("make-fight"))) {
            cx.send(Command::Ask(Dialog::Create(Table::Encounters)));
        }
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.label(say!("how-often-each-fight-is-won"));
        players::policy(ui, cx);
    });
    blocks::hint(ui, say!("frame-is-band-that-expectation"));
    let scrolled = ScrollArea::vertical().id_salt("difficulty").auto_shrink(false);
    let rows = rows(cx);
    scrolled.show_rows(ui, BAR_HEIGHT, rows.len(), |ui, shown| {
        for at in shown {
            ui.push_id(at, |ui| match rows[at] {
                Row::Heading(title) => {
                    let (size, layout) = (vec2(ui.available_width(), BAR_HEIGHT), Layout::left_to_right(Align::Max));
                    ui.allocate_ui_with_layout(size, layout, |ui| {
                        ui.add(Label::new(blocks::bold(title).strong()).truncate())
                    });
                }
                Row::Fight(encounter) => row(ui, cx, encounter),
            });
        }
    });
}
