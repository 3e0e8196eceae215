//! The page of a charge drill: a timeline to edit, an arena to scrub through, and a live mode to play.

mod arena;
mod live;
mod timeline;

use eframe::egui::{self, Ui};
use halfgrid_compiler::{Key, disk, json};
use halfgrid_game::drill::{Drill, DrillEvent, Input, SweepRow, TimedInput};
use halfgrid_lab::playtest;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{ChargeStyle, Thresholds};

use crate::paint::{self, Bar};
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

/// The charge style of the drill, which the timeline edits.
#[derive(Clone)]
struct Style {
    key: Key,
    numbers: ChargeStyle,
}

/// The drill before its first frame.
fn start(ui: &Ui, project: &Project, key: &Key) -> Result<(Drill, Style), String> {
    let workspace = &project.document.workspace;
    let style = || {
        let id = &workspace.definition(key.table, &key.id)?.body.as_ref()?.drill()?.style;
        let style = workspace.definition(Table::ChargeStyles, id)?;
        Some(Style { key: style.key.clone(), numbers: style.body.as_ref()?.charge_style()?.clone() })
    };
    crate::pages::remembered(ui, project, key, || {
        let pack = crate::odds::pack(workspace, Some(key), &[])?;
        let drill = Drill::start(&pack, &key.id, 1).map_err(|error| error.to_string())?;
        Ok((drill, style().ok_or("its style can't be read")?))
    })
}

/// The drill at the page's frame, and what has happened so far. The arena and the inspector share it.
fn now(ui: &Ui, project: &Project, start: &Drill) -> (Drill, Vec<DrillEvent>) {
    let page = &project.drill;
    let inputs = Vec::from_iter(page.inputs.iter().map(|it| (it.frame, it.input)));
    crate::pages::remembered(ui, project, (&page.key, page.frame, inputs), || played(start, &page.inputs, page.frame))
}

fn played(start: &Drill, inputs: &[TimedInput], until: u32) -> (Drill, Vec<DrillEvent>) {
    let mut drill = start.clone();
    let mut events = Vec::new();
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
    let (start, style) = match start(ui, project, key) {
        Ok(started) => started,
        Err(reason) => {
            ui.label(format!("No preview: {reason}."));
            return;
        }
    };
    let page = &mut project.drill;
    ui.horizontal_wrapped(|ui| {
        let button = ui.button(if page.live.is_some() { "Stop" } else { "Play live" });
        if button.clicked() && page.live.take().is_none() {
            page.live = Some(live::Live::new(start.clone()));
            page.inputs = Vec::new();
        }
        button.surrender_focus();
        ui.checkbox(&mut page.slow, "Slow motion");
        ui.add_enabled(page.live.is_none(), egui::Slider::new(&mut page.frame, 0..=start.frames()).text("frame"));
        for attack in 0..start.attacks().len().min(12) {
            ui.selectable_value(&mut page.attack, attack, format!("Attack {}", attack + 1));
        }
        egui::ComboBox::from_id_salt("brush").selected_text(format!("Click places: {}", page.brush)).show_ui(
            ui,
            |ui| {
                for &input in Input::ALL {
                    ui.selectable_value(&mut page.brush, input, input.word()).on_hover_text(input.about());
                }
            },
        );
    });
    if let Some(live) = &mut page.live {
        live.advance(ui, if page.slow { 0.25 } else { 1.0 }, &mut page.inputs);
        page.frame = live.drill.arena().frame;
    }
    page.live.take_if(|live| live.drill.is_over());
    let attack = page.attack;
    let now = project.drill.live.as_ref().map_or_else(|| now(ui, project, &start).0, |live| live.drill.clone());
    let sweep: Vec<SweepRow> = crate::pages::remembered(ui, project, (key, attack), || start.sweep(attack));
    timeline::show(ui, project, &start, &style, &sweep);
    arena::show(ui, &start, &now, style.numbers.signal_frames);
}

fn figures(ui: &mut Ui, records: &[playtest::Record], limits: &Thresholds) {
    for it in playtest::figures(records, limits) {
        let most = it.value.unwrap_or(0.0).max(it.threshold * 2.0).max(1.0);
        let verdict = if it.healthy == Some(true) { ("ok", paint::ACCENT) } else { ("not ok", paint::BAD) };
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

fn chart_log(project: &mut Project, text: std::io::Result<String>) {
    match text.map(|text| playtest::read(&text)) {
        Ok(Ok(log)) => {
            project.drill.records.extend(log.records);
            if let Some(line) = log.torn_line {
                project.document.notice = format!("Line {line} is half-written, and was skipped");
            }
        }
        Ok(Err(error)) => project.document.notice = format!("The log can't be read at {error}"),
        Err(error) => project.document.notice = format!("The log can't be read: {error}"),
    }
}

pub fn inspector(ui: &mut Ui, project: &mut Project, key: &Key) {
    let Ok((start, style)) = start(ui, project, key) else { return };
    ui.label(live::HELP);
    ui.horizontal_wrapped(|ui| {
        if ui.button("Keep inputs").clicked() {
            project.document.keep_run(&format!("{}-inputs", key.id), "json", &json::pretty(&project.drill.inputs));
        }
        if ui.button("Keep as a log").clicked() {
            let (drill, events) = played(&start, &project.drill.inputs, u32::MAX);
            let log = playtest::write(&drill, &events, "designer", None);
            project.document.keep_run(&key.id, "jsonl", &log);
            chart_log(project, Ok(log));
        }
        if ui.button("Chart logs…").clicked() {
            for path in rfd::FileDialog::new().pick_files().unwrap_or_default() {
                chart_log(project, disk::read_text(&path));
            }
        }
    });
    ui.separator();
    ui.strong("Up to this frame");
    let (_, events) = now(ui, project, &start);
    for event in &events[events.len().saturating_sub(9)..] {
        ui.label(format!("{}: {}", event.frame, event.what));
    }
    if !project.drill.records.is_empty() {
        ui.separator();
        ui.strong("Playtest figures");
        figures(ui, &project.drill.records, &style.numbers.playtest);
    }
}
