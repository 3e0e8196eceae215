//! Beside a drill: what has happened, ways to keep a run, and the figures of logged runs.

use eframe::egui::Ui;
use halfgrid_lab::playtest;
use halfgrid_schemas::content::Thresholds;

use super::live;
use crate::kit::chart::{Bar, Scale};
use crate::kit::context::Context;
use crate::kit::{blocks, theme};
use crate::model::Command;
use crate::model::command::ProjectCommand;
use crate::model::dialog::Purpose;

const LAST_EVENTS: usize = 9;

fn figures(ui: &mut Ui, records: &[playtest::Record], limits: &Thresholds) {
    for figure in playtest::figures(records, limits) {
        let threshold = figure.threshold;
        let most = figure.value.unwrap_or(0.0).max(threshold * 2.0).max(1.0);
        let (verdict, color) =
            if figure.healthy == Some(true) { ("ok", theme::of(ui).accent) } else { ("not ok", theme::of(ui).error) };
        let (bound, band) = if figure.at_most { ("most", [0.0, threshold]) } else { ("least", [threshold, most]) };
        let bar = Bar {
            label: format!("at {bound} {threshold}"),
            parts: Vec::from_iter(figure.value.map(|value| (value, color))),
            note: figure.value.map_or("missing".into(), |value| format!("{value:.1} {verdict}")),
        };
        ui.label(figure.title);
        bar.show(ui, Scale { most, band: Some(band) });
    }
}

pub fn inspector(ui: &mut Ui, cx: Context) {
    let practice = &cx.project.practice;
    let setup = practice.setup(&cx.project.document);
    // The page says why, if the drill can't be played.
    let Ok(setup) = &*setup else { return };
    blocks::section(ui, "Keys for playing live");
    blocks::hint(ui, live::HELP);
    blocks::section(ui, "This run");
    let buttons = [
        ("Keep inputs", ProjectCommand::KeepInputs.into()),
        ("Keep as a log", ProjectCommand::KeepLog.into()),
        ("Chart logs…", Command::Pick(Purpose::ChartLog)),
    ];
    ui.horizontal_wrapped(|ui| {
        for (label, command) in buttons {
            if ui.button(label).clicked() {
                cx.send(command);
            }
        }
    });
    blocks::section(ui, "Up to this frame");
    let events = &practice.now(&cx.project.document, setup).events;
    for event in &events[events.len().saturating_sub(LAST_EVENTS)..] {
        ui.label(format!("{}: {}", event.frame, event.what));
    }
    if !practice.records.is_empty() {
        blocks::section(ui, "Playtest figures");
        figures(ui, &practice.records, &setup.style.playtest);
    }
}
