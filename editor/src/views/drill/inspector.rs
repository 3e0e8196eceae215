//! Beside a drill: what has happened, ways to keep a run, and the figures of logged runs.

use eframe::egui::Ui;
use halfgrid_lab::playtest;
use halfgrid_schemas::content::Thresholds;
use halfgrid_words::say;

use super::live;
use crate::kit::chart::{Bar, Scale};
use crate::kit::context::Context;
use crate::kit::{blocks, theme};
use crate::model::Command;
use crate::model::commands::command::ProjectCommand;
use crate::model::commands::dialog::Purpose;
use crate::model::wording::happenings;

const LAST_EVENTS: usize = 9;

fn figures(ui: &mut Ui, records: &[playtest::Record], limits: &Thresholds) {
    for figure in playtest::figures(records, limits) {
        let threshold = figure.threshold;
        let most = figure.value.unwrap_or(0.0).max(threshold * 2.0).max(1.0);
        let (verdict, color) = if figure.healthy == Some(true) {
            (say!("ok"), theme::of(ui).accent)
        } else {
            (say!("not-ok"), theme::of(ui).error)
        };
        let (bound, band) = if figure.at_most {
            (say!("at-most-threshold", threshold), [0.0, threshold])
        } else {
            (say!("at-least-threshold", threshold), [threshold, most])
        };
        let bar = Bar {
            label: bound,
            parts: Vec::from_iter(figure.value.map(|value| (value, color))),
            note: figure.value.map_or(say!("missing").into(), |value| format!("{value:.1} {verdict}")),
        };
        ui.label(happenings::title(&figure));
        bar.show(ui, Scale { most, band: Some(band), ghost: None });
    }
}

pub fn inspector(ui: &mut Ui, cx: Context) {
    let practice = &cx.project.drill;
    let setup = practice.setup(&cx.project.document);
    // The page says why, if the drill can't be played.
    let Ok(setup) = &*setup else { return };
    blocks::section(ui, say!("keys-for-playing-live"));
    blocks::hint(ui, live::help());
    blocks::section(ui, say!("this-run"));
    let buttons = [
        (say!("keep-inputs"), ProjectCommand::KeepInputs.into()),
        (say!("keep-as-log"), ProjectCommand::KeepLog.into()),
        (say!("chart-logs"), Command::Pick(Purpose::ChartLog)),
    ];
    ui.horizontal_wrapped(|ui| {
        for (label, command) in buttons {
            if ui.button(label).clicked() {
                cx.send(command);
            }
        }
    });
    blocks::section(ui, say!("up-to-this-frame"));
    let events = &practice.now(&cx.project.document, setup).events;
    for event in &events[events.len().saturating_sub(LAST_EVENTS)..] {
        ui.label(format!("{}: {}", event.frame, happenings::tell(&event.what)));
    }
    if !practice.records.is_empty() {
        blocks::section(ui, say!("playtest-figures"));
        figures(ui, &practice.records, &setup.style.playtest);
    }
}
