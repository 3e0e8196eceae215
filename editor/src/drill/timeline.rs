//! The frames round one attack: stages and windows as bars to drag, inputs as marks, and the sweep beneath.

use eframe::egui::{Align2, Color32, CursorIcon, Rect, Sense, Ui, pos2, vec2};
use halfgrid_game::drill::{Drill, Input, SweepCell, SweepRow, TimedInput};
use serde_json::{Value, json};

use super::Style;
use crate::paint::{self, ACCENT, BAD, GOLD, GOOD};
use crate::project::Project;

const ROW: f32 = 16.0;
const FIRST: i32 = -96;
const LAST: i32 = 6;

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

    /// Draws a grip, and gives the frame that it is being dragged to.
    fn grip(self, ui: &Ui, row: usize, offset: i32, name: &str) -> Option<(i32, eframe::egui::Id)> {
        let rect = self.span(row, offset, offset);
        ui.painter().rect_filled(rect, 1.0, ui.visuals().strong_text_color());
        let response = paint::control(ui, rect.expand2(vec2(2.0, 0.0)), name, Sense::DRAG, name)
            .on_hover_cursor(CursorIcon::ResizeHorizontal);
        response
            .interact_pointer_pos()
            .filter(|_| response.dragged())
            .map(|at| (self.offset(at.x), response.id))
            .filter(|(to, _)| *to != offset)
    }
}

fn color(cell: SweepCell) -> Color32 {
    match (cell.safe, cell.matched) {
        (true, true) => GOOD,
        (true, false) => ACCENT,
        (false, _) => BAD.gamma_multiply(0.25),
    }
}

pub fn show(ui: &mut Ui, project: &mut Project, drill: &Drill, style: &Style, sweep: &[SweepRow]) {
    let Style { key, numbers: style } = style;
    let page = &mut project.drill;
    let ink = ui.visuals().text_color();
    let Some(impact) = drill.attacks().get(page.attack).map(|attack| attack.frame as i32) else { return };
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW * 11.0), Sense::hover());
    let scale = Scale(area.with_min_x(area.left() + 116.0));
    let mut edit = None::<(Vec<&str>, Value, _)>;
    let label = |row: usize, words: String| {
        _ = paint::text(
            ui.painter(),
            pos2(area.left(), scale.span(row, 0, 0).center().y),
            Align2::LEFT_CENTER,
            words,
            11.0,
            ink,
        );
    };
    for offset in (FIRST..=LAST).filter(|offset| offset % 12 == 0) {
        paint::text(ui.painter(), scale.span(0, offset, offset).center(), Align2::CENTER_CENTER, offset, 10.0, ink);
        ui.painter().vline(
            scale.span(0, offset, offset).center().x,
            area.top() + ROW..=area.bottom(),
            if offset == 0 { (1.5, BAD) } else { (1.0, ink.gamma_multiply(0.15)) },
        );
    }
    label(0, "frames from impact".into());
    let press = page
        .inputs
        .iter()
        .filter(|it| it.input == Input::Press && it.frame as i32 <= impact)
        .map(|it| it.frame as i32 - impact)
        .max()
        .unwrap_or(FIRST);
    label(1, "stages, from a press".into());
    for (index, stage) in style.stages.iter().enumerate() {
        let from = press.saturating_add_unsigned(stage.frame);
        ui.painter().rect_filled(scale.span(1, from, LAST), 0.0, GOLD.gamma_multiply(0.25));
        paint::text(
            ui.painter(),
            scale.span(1, from, from).right_center() + vec2(3.0, 0.0),
            Align2::LEFT_CENTER,
            format!("{} at {}", index + 1, stage.frame),
            10.0,
            ink,
        );
        if let Some((to, id)) = scale.grip(ui, 1, from, &format!("Stage {}", index + 1)) {
            let mut stages = style.stages.clone();
            stages[index].frame = (to - press).max(1) as u32;
            edit = Some((vec!["stages"], json!(stages), id));
        }
    }
    let windows = [
        ("instant", style.instant.window, vec!["instant", "window"]),
        ("chain", style.chain.window, vec!["chain", "window"]),
        ("precise", style.precise_window, vec!["precise_window"]),
    ];
    for (row, (name, [from, until], path)) in (2..).zip(windows) {
        label(row, format!("{name} {} to {}", from, until));
        ui.painter().rect_filled(scale.span(row, from, until), 2.0, ACCENT.gamma_multiply(0.7));
        let first = scale
            .grip(ui, row, from, &format!("First frame of {name}"))
            .map(|(to, id)| ([to.min(until).min(0), until], id));
        let last =
            scale.grip(ui, row, until, &format!("Last frame of {name}")).map(|(to, id)| ([from, to.max(from)], id));
        edit = first.or(last).map(|(window, id)| (path, json!(window), id)).or(edit);
    }
    label(5, "inputs (click)".into());
    let lane = paint::control(ui, scale.span(5, FIRST, LAST), "lane", Sense::CLICK, "Input lane");
    ui.painter().rect_filled(lane.rect, 2.0, ink.gamma_multiply(0.1));
    if let Some(frame) = lane
        .interact_pointer_pos()
        .filter(|_| lane.clicked())
        .and_then(|at| u32::try_from(impact + scale.offset(at.x)).ok())
    {
        let mark = TimedInput::new(frame, page.brush);
        match page.inputs.iter().position(|it| it.frame == frame) {
            Some(index) => _ = page.inputs.remove(index),
            None => page.inputs.push(mark),
        }
        page.frame = page.frame.max(impact as u32 + 1);
    }
    for (offset, input) in page
        .inputs
        .iter()
        .map(|it| (it.frame as i32 - impact, it.input))
        .filter(|(offset, _)| (FIRST..=LAST).contains(offset))
    {
        ui.painter().rect_filled(scale.span(5, offset, offset), 1.0, GOLD);
        paint::text(
            ui.painter(),
            scale.span(5, offset, offset).left_center() - vec2(2.0, 0.0),
            Align2::RIGHT_CENTER,
            input,
            10.0,
            ink,
        );
    }
    for (row, swept) in (6..).zip(sweep) {
        label(row, format!("sweep: {}", swept.input));
        for run in swept.cells.chunk_by(|a, b| a.symbol() == b.symbol()) {
            let rect = scale.span(row, run[0].offset, run[run.len() - 1].offset);
            ui.painter().rect_filled(rect.shrink2(vec2(0.5, 0.0)), 1.0, color(run[0]));
            paint::text(
                ui.painter(),
                rect.center(),
                Align2::CENTER_CENTER,
                run[0].symbol(),
                11.0,
                ui.visuals().strong_text_color(),
            );
        }
    }
    ui.painter().vline(scale.x(page.frame as i32 - impact), area.y_range(), (1.0, ui.visuals().strong_text_color()));
    ui.small(SweepCell::KEY);
    if let Some((path, value, id)) = edit {
        project.document.edit("Change the style", Some(id), |change| change.set(key, &path, Some(&value)));
    }
}
