//! The frames round one attack: stages and windows as bars to drag, inputs as marks, and the sweep beneath.

use eframe::egui::{Align2, CursorIcon, Id, Rect, Sense, Ui, pos2, vec2};
use halfgrid_game::drill::{Input, SweepRow, TimedInput};
use halfgrid_schemas::content::ChargeStyle;
use halfgrid_words::say;
use serde_json::{Value, json};

use super::sweep::{self, Fate};
use crate::kit::context::Context;
use crate::kit::geometry::inset_by;
use crate::kit::{controls, entry, paint, theme};
use crate::model::editing::edit::{Edit, Owner};
use crate::model::playback::drill::{DrillCommand, Setup};
use crate::model::wording::labels;

const ROW: f32 = 18.0;
const FIRST: i32 = -96;
const LAST: i32 = 6;
const LABEL_WIDTH: f32 = 140.0;

const STAGES_ROW: usize = 1;
const WINDOWS_ROW: usize = 2;
const INPUTS_ROW: usize = 5;
const SWEEP_ROW: usize = 6;
const ROWS: f32 = 11.0;
const LEAST_WIDTH: f32 = 320.0;

/// What dragging a grip does to the style.
struct Drag {
    path: &'static [&'static str],
    value: Value,
    grip: Id,
}

/// Where frames, counted from the impact, and rows are on screen.
#[derive(Clone, Copy)]
struct Scale(Rect);

impl Scale {
    fn x(self, offset: i32) -> f32 {
        self.0.left() + self.0.width() * (offset.clamp(FIRST, LAST + 1) - FIRST) as f32 / (LAST + 1 - FIRST) as f32
    }

    fn offset(self, x: f32) -> i32 {
        (FIRST + ((x - self.0.left()) / self.0.width() * (LAST + 1 - FIRST) as f32).floor() as i32).clamp(FIRST, LAST)
    }

    fn span(self, row: usize, first: i32, last: i32) -> Rect {
        Rect::from_x_y_ranges(
            self.x(first)..=self.x(last.saturating_add(1)),
            self.0.top() + ROW * row as f32 + 1.0..=self.0.top() + ROW * (row + 1) as f32 - 1.0,
        )
    }

    fn label(self, ui: &Ui, row: usize, words: &str) {
        let at = pos2(self.0.left() - LABEL_WIDTH, self.span(row, 0, 0).center().y);
        paint::text(ui.painter(), at, Align2::LEFT_CENTER, words, 11.0, ui.visuals().text_color());
    }

    /// Draws a grip, and gives the frame that it is being dragged to.
    fn grip(self, ui: &Ui, row: usize, offset: i32, name: &str) -> Option<(i32, Id)> {
        let rect = self.span(row, offset, offset);
        ui.painter().rect_filled(rect, 1.0, ui.visuals().strong_text_color());
        let response = controls::painted(ui, rect.expand2(vec2(2.0, 0.0)), name, Sense::DRAG, name)
            .on_hover_cursor(CursorIcon::ResizeHorizontal);
        response
            .interact_pointer_pos()
            .filter(|_| response.dragged())
            .map(|at| (self.offset(at.x), response.id))
            .filter(|(to, _)| *to != offset)
    }
}

fn ruler(ui: &Ui, scale: Scale) {
    let ink = ui.visuals().text_color();
    scale.label(ui, 0, say!("frames-from-blow"));
    for offset in (FIRST..=LAST).filter(|offset| offset % 12 == 0) {
        let centre = scale.span(0, offset, offset).center();
        paint::text(ui.painter(), centre, Align2::CENTER_CENTER, offset, 10.0, ink);
        let stroke = if offset == 0 { (1.5, theme::of(ui).error) } else { (1.0, ink.gamma_multiply(0.15)) };
        ui.painter().vline(centre.x, scale.0.top() + ROW..=scale.0.bottom(), stroke);
    }
}

/// `press` is the frame that the stages count from.
fn stages(ui: &Ui, scale: Scale, style: &ChargeStyle, press: i32) -> Option<Drag> {
    let mut drag = None::<Drag>;
    scale.label(ui, STAGES_ROW, say!("charge-stages"));
    for (index, stage) in style.stages.iter().enumerate() {
        let from = press.saturating_add_unsigned(stage.frame);
        if from > LAST {
            break;
        }
        ui.painter().rect_filled(scale.span(STAGES_ROW, from, LAST), 0.0, theme::of(ui).warning.gamma_multiply(0.1));
        let at = scale.span(STAGES_ROW, from, from).right_center() + vec2(3.0, 0.0);
        let words = say!("stage-stage-at-frame", stage = index + 1, frame = stage.frame);
        paint::text(ui.painter(), at, Align2::LEFT_CENTER, words, 10.0, ui.visuals().text_color());
        if let Some((to, grip)) = scale.grip(ui, STAGES_ROW, from, &say!("stage-of-charge", stage = index + 1)) {
            let mut stages = style.stages.clone();
            stages[index].frame = (to - press).max(1) as u32;
            drag = Some(Drag { path: &["stages"], value: json!(stages), grip });
        }
    }
    drag
}

fn windows(ui: &Ui, scale: Scale, style: &ChargeStyle) -> Option<Drag> {
    let windows: [(_, _, &'static [_]); 3] = [
        (say!("window-instant"), style.instant.window, &["instant", "window"]),
        (say!("window-chain"), style.chain.window, &["chain", "window"]),
        (say!("window-precise"), style.precise_window, &["precise_window"]),
    ];
    let mut drag = None;
    for (row, (name, [from, until], path)) in (WINDOWS_ROW..).zip(windows) {
        scale.label(
            ui,
            row,
            &say!("window-from-to-until", window = crate::model::wording::capitalised(name), from, until),
        );
        ui.painter().rect_filled(scale.span(row, from, until), 2.0, theme::of(ui).accent.gamma_multiply(0.7));
        if let Some((to, grip)) = scale.grip(ui, row, from, &say!("first-frame-of-name", name)) {
            drag = Some(Drag { path, value: json!([to.min(until).min(0), until]), grip });
        }
        if let Some((to, grip)) = scale.grip(ui, row, until, &say!("last-frame-of-name", name)) {
            drag = Some(Drag { path, value: json!([from, to.max(from)]), grip });
        }
    }
    drag
}

/// A click places an input, or takes away the one that is there.
fn inputs(ui: &Ui, cx: Context, scale: Scale, brush: Input, impact: i32) {
    let ink = ui.visuals().text_color();
    scale.label(ui, INPUTS_ROW, say!("your-inputs-click"));
    let lane = controls::painted(ui, scale.span(INPUTS_ROW, FIRST, LAST), "lane", Sense::CLICK, say!("input-lane"));
    ui.painter().rect_filled(lane.rect, 2.0, ink.gamma_multiply(0.1));
    let clicked = lane.interact_pointer_pos().filter(|_| lane.clicked());
    if let Some(frame) = clicked.and_then(|at| u32::try_from(impact + scale.offset(at.x)).ok()) {
        cx.send(DrillCommand::Toggle(TimedInput::new(frame, brush)));
    }
    for it in &cx.project.drill.inputs {
        let offset = it.frame as i32 - impact;
        if (FIRST..=LAST).contains(&offset) {
            let mark = scale.span(INPUTS_ROW, offset, offset);
            ui.painter().rect_filled(mark, 1.0, theme::of(ui).warning);
            paint::text(
                ui.painter(),
                mark.left_center() - vec2(2.0, 0.0),
                Align2::RIGHT_CENTER,
                labels::word_of("Input", it.input),
                10.0,
                ink,
            );
        }
    }
}

fn outcomes(ui: &Ui, scale: Scale, sweep: &[SweepRow]) {
    for (row, swept) in (SWEEP_ROW..).zip(sweep) {
        let input = labels::word_of("Input", swept.input);
        scale.label(ui, row, &say!("what-if-input", input = input.to_lowercase()));
        for run in swept.cells.chunk_by(|&a, &b| Fate::of(a) == Fate::of(b)) {
            let (first, last, fate) = (run[0].offset, run[run.len() - 1].offset, Fate::of(run[0]));
            let rect = inset_by(scale.span(row, first, last), vec2(0.5, 0.0));
            fate.draw(ui.painter(), theme::of(ui), rect);
            let words = say!("input-on-frames-first", input, first, last, fate = fate.words().to_lowercase());
            controls::painted(ui, rect, (row, first), Sense::hover(), &words).on_hover_text(&words);
        }
    }
}

/// `brush` is the input that a click places.
pub fn show(ui: &mut Ui, cx: Context, setup: &Setup, brush: Input) {
    let practice = &cx.project.drill;
    let Some(impact) = setup.start.attacks().get(practice.attack).map(|attack| attack.frame as i32) else { return };
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width().max(LEAST_WIDTH), ROW * ROWS), Sense::hover());
    let scale = Scale(area.with_min_x(area.left() + LABEL_WIDTH));
    let presses = practice.inputs.iter().filter(|it| it.input == Input::Press).map(|it| it.frame as i32 - impact);
    let press = presses.filter(|&offset| offset <= 0).max().unwrap_or(FIRST);

    ruler(ui, scale);
    let drag = stages(ui, scale, &setup.style, press).or(windows(ui, scale, &setup.style));
    inputs(ui, cx, scale, brush, impact);
    outcomes(ui, scale, &practice.sweep(&cx.project.document, setup));
    let now = scale.x(practice.frame as i32 - impact);
    ui.painter().vline(now, area.y_range(), (1.0, ui.visuals().strong_text_color()));
    sweep::legend(ui);
    if let Some(Drag { path, value, grip }) = drag {
        cx.send(Edit::Set {
            owner: Owner::Definition(setup.style_key.clone()),
            path: path.iter().map(|step| step.to_string()).collect(),
            value: Some(value),
            gesture: Some(entry::cancellable(grip)),
        });
    }
}
