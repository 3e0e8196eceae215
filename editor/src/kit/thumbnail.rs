//! A fight as a small board.

use eframe::egui::{Rect, Response, Sense, StrokeKind, Ui, Vec2, vec2};
use halfgrid_compiler::Key;
use halfgrid_schemas::content::Encounter;
use halfgrid_schemas::{Cell, Footprint, Side, Size};

use super::context::Context;
use super::geometry::inset;
use super::portrait::Face;
use super::{controls, fonts, paint, theme};
use crate::model::editing::board::encounter;

const MIDDLE: f32 = 8.0;
const CAPTION: f32 = 22.0;

/// The fight's start, on the dark plate that art needs.
pub fn board(ui: &Ui, cx: Context, fight: &Encounter, rect: Rect) {
    let lines = f32::from(fight.grid);
    let pitch = ((rect.width() - MIDDLE - 10.0) / (2.0 * lines)).min((rect.height() - 10.0) / lines).max(0.0);
    let origin = rect.center() - vec2(pitch * lines + MIDDLE / 2.0, pitch * lines / 2.0);
    let place = |side: Side, at: Footprint| {
        let across = if side == Side::Enemy { pitch * lines + MIDDLE } else { 0.0 };
        let corner =
            origin + vec2(across + pitch * (f32::from(at.core.col) - 1.0), pitch * (f32::from(at.core.row) - 1.0));
        inset(Rect::from_min_size(corner, pitch * vec2(at.size.cols().into(), at.size.rows().into())), 0.75)
    };
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, theme::RADIUS, theme::PLATE);
    for (&side, cell) in Side::ALL.iter().flat_map(|side| Cell::all(fight.grid).map(move |cell| (side, cell))) {
        painter.rect_filled(
            place(side, Footprint::new(cell, Size::default())),
            2.0,
            theme::DARK.side(side).gamma_multiply(0.11),
        );
    }
    for placed in fight.standing_at(0) {
        let rect = place(placed.side, placed.footprint());
        painter.rect_filled(rect, 2.0, theme::PLATE);
        Face::of(ui, cx, &placed.unit).draw(&painter, rect, placed.side);
    }
}

/// A board with the fight's name beneath it, and `note` beside that.
pub fn show(ui: &mut Ui, cx: Context, key: &Key, width: f32, note: &str) -> Response {
    let (rect, _) = ui.allocate_exact_size(size(width), Sense::hover());
    let name = cx.project.name_of(key);
    let response = controls::painted(ui, rect, ui.next_auto_id(), Sense::click(), name);
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let (picture, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION);
    let palette = theme::of(ui);
    encounter(cx.workspace(), key).into_iter().for_each(|fight| board(ui, cx, fight, picture));
    let is_lit = response.hovered() || response.has_focus();
    ui.painter().rect_stroke(
        picture,
        theme::RADIUS,
        if is_lit { (2.0, palette.accent) } else { (1.0, palette.line) },
        StrokeKind::Inside,
    );
    let noted = paint::text(
        ui.painter(),
        caption.right_center(),
        eframe::egui::Align2::RIGHT_CENTER,
        note,
        theme::SMALL,
        palette.weak,
    );
    paint::line(ui.painter(), caption.with_max_x(noted.left() - 4.0), name, fonts::plain(theme::BODY), palette.strong);
    response.on_hover_ui(|ui| {
        ui.strong(name);
        cx.teller().sentence(key).into_iter().for_each(|sentence| _ = ui.label(sentence));
        ui.weak(&*key.id);
    })
}

pub fn size(width: f32) -> Vec2 {
    vec2(width, width * 0.5 + CAPTION)
}
