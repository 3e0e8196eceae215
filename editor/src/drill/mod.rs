//! The page of a charge drill: a timeline to edit, an arena to scrub through, and a live mode to play.

mod arena;
mod live;
mod timeline;

use eframe::egui::{self, Ui};
use halfgrid_compiler::{Key, json};
use halfgrid_game::drill::{Drill, DrillEvent, Input, SweepRow, TimedInput};
use halfgrid_lab::playtest;

use crate::paint::{self, Bar};
use crate::preview::keep;
use crate::project::Project;

#[derive(Default)]
pub struct DrillPage {
    key: Option<Key>,
    inputs: Vec<TimedInput>,
    frame: u32,
    /// The attack that the timeline is about, and the input that a click on it places.
    attack: usize,
    brush: Input,
    live: Option<live::Live>,
    slow: bool,
    /// The records of the runs that have been kept as logs.
    records: Vec<playtest::Record>,
}

fn start(ui: &Ui, project: &Project, key: &Key) -> Result<Drill, String> {
    let make = || {
        Drill::start(&crate::odds::pack(&project.document.workspace, Some(key), &[])?, &key.id, 1)
            .map_err(|error| error.to_string())
    };
    crate::pages::remembered(ui, project, key, make)
}

fn played(start: &Drill, inputs: &[TimedInput], until: u32) -> (Drill, Vec<DrillEvent>) {
    let (mut drill, mut events) = (start.clone(), Vec::new());
    drill.run(inputs, until, &mut events);
    (drill, events)
}

pub fn show(ui: &mut Ui, project: &mut Project, key: &Key) {
    if project.drill.key.as_ref() != Some(key) {
        project.drill = DrillPage {
            key: Some(key.clone()),
            records: std::mem::take(&mut project.drill.records),
            ..DrillPage::default()
        };
    }
    let start = match start(ui, project, key) {
        Ok(start) => start,
        Err(reason) => return drop(ui.label(format!("No preview: {reason}."))),
    };
    let page = &mut project.drill;
    ui.horizontal_wrapped(|ui| {
        let button = ui.button(if page.live.is_some() { "Stop" } else { "Play live" });
        if button.clicked() && page.live.take().is_none() {
            (page.live, page.inputs) = (Some(live::Live::new(start.clone())), Vec::new());
        }
        button.surrender_focus();
        ui.checkbox(&mut page.slow, "Slow motion");
        ui.add_enabled(
            page.live.is_none(),
            egui::Slider::new(&mut page.frame, 0..=start.definition().frames).text("frame"),
        );
        (0..start.definition().attacks.len().min(12))
            .for_each(|attack| _ = ui.selectable_value(&mut page.attack, attack, format!("Attack {}", attack + 1)));
        egui::ComboBox::from_id_salt("brush").selected_text(format!("Click places: {}", page.brush)).show_ui(
            ui,
            |ui| {
                Input::ALL.iter().for_each(|&input| {
                    _ = ui.selectable_value(&mut page.brush, input, input.word()).on_hover_text(input.about())
                });
            },
        );
    });
    if let Some(live) = &mut page.live {
        live.advance(ui, if page.slow { 0.25 } else { 1.0 }, &mut page.inputs);
        page.frame = live.drill.arena().frame;
    }
    page.live.take_if(|live| live.drill.is_over());
    let now = page.live.as_ref().map_or_else(|| played(&start, &page.inputs, page.frame).0, |live| live.drill.clone());
    let attack = page.attack;
    let sweep: Vec<SweepRow> = crate::pages::remembered(ui, project, (key, attack), || start.sweep(attack));
    timeline::show(ui, project, &start, &sweep);
    arena::show(ui, &now);
}

fn figures(ui: &mut Ui, records: &[playtest::Record], drill: &Drill) {
    for it in playtest::figures(records, &drill.style().thresholds) {
        let (most, verdict) = (
            it.value.unwrap_or(0.0).max(it.threshold * 2.0).max(1.0),
            if it.healthy == Some(true) { ("ok", paint::ACCENT) } else { ("not ok", paint::BAD) },
        );
        let (label, band) = if it.at_most {
            (format!("at most {}", it.threshold), [0.0, it.threshold])
        } else {
            (format!("at least {}", it.threshold), [it.threshold, most])
        };
        ui.label(it.title);
        let note = it.value.map_or("missing".into(), |value| format!("{value:.1} {}", verdict.0));
        paint::bars(
            ui,
            &[Bar { label, parts: Vec::from_iter(it.value.map(|value| (value, verdict.1))), note }],
            most,
            Some(band),
        );
    }
}

pub fn inspector(ui: &mut Ui, project: &mut Project, key: &Key) {
    let Ok(start) = start(ui, project, key) else { return };
    let (page, document) = (&mut project.drill, &mut project.document);
    ui.label(live::HELP);
    ui.horizontal_wrapped(|ui| {
        if ui.button("Keep inputs").clicked() {
            document.notice = keep(document, &format!("{}-inputs", key.id), "json", &json::pretty(&page.inputs));
        }
        let mut log = None;
        if ui.button("Keep as a log").clicked() {
            let (drill, events) = played(&start, &page.inputs, u32::MAX);
            log = Some(playtest::log(&drill, &events, "designer", None))
                .inspect(|text| document.notice = keep(document, &key.id, "jsonl", text));
        }
        let opened = ui
            .button("Chart logs…")
            .clicked()
            .then(|| rfd::FileDialog::new().pick_files())
            .flatten()
            .unwrap_or_default();
        for text in opened.iter().map(std::fs::read_to_string).chain(log.map(Ok)) {
            match text.map_err(|error| (0, error.to_string())).and_then(|text| playtest::read(&text)) {
                Ok((records, torn)) => {
                    page.records.extend(records);
                    torn.into_iter()
                        .for_each(|line| document.notice = format!("Line {line} is half-written, and was skipped"));
                }
                Err((line, reason)) => document.notice = format!("The log can't be read at line {line}: {reason}"),
            }
        }
    });
    ui.separator();
    ui.strong("Up to this frame");
    played(&start, &page.inputs, page.frame)
        .1
        .iter()
        .rev()
        .take(9)
        .rev()
        .for_each(|event| _ = ui.label(format!("{}: {}", event.frame, event.what)));
    if !page.records.is_empty() {
        ui.separator();
        ui.strong("Playtest figures");
        figures(ui, &page.records, &start);
    }
}
