//! The win rate of every encounter.

use eframe::egui::{Label, RichText, ScrollArea, Ui};
use halfgrid_compiler::Definition;
use halfgrid_schemas::Table;

use crate::kit::chart::{BAR_HEIGHT, Bar, Scale};
use crate::kit::context::Context;
use crate::kit::{controls, theme};
use crate::model::command::ProjectCommand;
use crate::model::odds::Rate;
use crate::model::place::Page;

fn row(ui: &mut Ui, cx: Context, encounter: &Definition) {
    let label = encounter.name(cx.language()).to_owned();
    let bar =
        |ui: &mut Ui, parts, note| Bar { label: label.clone(), parts, note }.show(ui, Scale { most: 1.0, band: None });
    let response = match cx.project.rate(&encounter.key, None) {
        Rate::Awaited => bar(ui, Vec::new(), "…".into()),
        Rate::Known(rate) => bar(ui, vec![(rate, theme::ACCENT)], format!("{:.0}%", rate * 100.0)),
        Rate::Failed(why) => {
            let text = RichText::new(format!("{label} has no win rate: {why}.")).color(theme::error_ink(ui));
            ui.horizontal(|ui| ui.add(Label::new(text).truncate().sense(eframe::egui::Sense::click()))).inner
        }
    };
    if response.clicked() {
        cx.send(Page::Definition(encounter.key.clone()));
    }
}

pub fn show(ui: &mut Ui, cx: Context) {
    ui.heading("Difficulty across encounters");
    ui.horizontal_wrapped(|ui| {
        ui.label("Win rate under the policy");
        if let Some(policy) = controls::policies(ui, cx.project.odds.policy) {
            cx.send(ProjectCommand::SetPolicy(policy));
        }
    });
    let encounters = cx.workspace().definitions(Table::Encounters);
    let scrolled = ScrollArea::vertical().id_salt("difficulty").auto_shrink(false);
    scrolled.show_rows(ui, BAR_HEIGHT, encounters.clone().count(), |ui, shown| {
        for encounter in encounters.skip(shown.start).take(shown.len()) {
            row(ui, cx, encounter);
        }
    });
}
