//! The win rate of every encounter, against the band that is expected of it.

use eframe::egui::{Label, RichText, ScrollArea, Sense, Ui};
use halfgrid_compiler::{Definition, Key};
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
        it.encounter.as_deref() == Some(&encounter.id) && it.policy == Some(cx.project.policy) && it.party.is_none()
    })
    .find_map(|it| it.win_rate)
}

fn row(ui: &mut Ui, cx: Context, encounter: &Definition) {
    let (label, palette) = (encounter.name(cx.language()).to_owned(), theme::of(ui));
    let band = expected_band(cx, &encounter.key);
    let bar =
        |ui: &mut Ui, parts, note| Bar { label: label.clone(), parts, note }.show(ui, Scale { most: 100.0, band });
    let response = match cx.project.rate(&encounter.key, cx.project.policy) {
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

pub fn show(ui: &mut Ui, cx: Context) {
    let encounters = cx.workspace().definitions(Table::Encounters);
    if encounters.clone().next().is_none() {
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
    scrolled.show_rows(ui, BAR_HEIGHT, encounters.clone().count(), |ui, shown| {
        for encounter in encounters.skip(shown.start).take(shown.len()) {
            row(ui, cx, encounter);
        }
    });
}
