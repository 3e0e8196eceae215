//! Small things that several views draw.

use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::geometry::inset;
use super::icons::{self, Icon};
use super::{fonts, theme};

pub fn text(painter: &Painter, at: Pos2, align: Align2, text: impl ToString, size: f32, color: Color32) -> Rect {
    painter.text(at, align, text, fonts::plain(size), color)
}

/// Text in at most `rows` rows of `width`. What is left over becomes an ellipsis.
pub fn fitted(painter: &Painter, text: &str, font: FontId, width: f32, rows: usize, align: Align) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.into(), font, Color32::PLACEHOLDER);
    job.wrap =
        TextWrapping { max_width: width.max(1.0), max_rows: rows, break_anywhere: rows == 1, ..Default::default() };
    job.halign = align;
    painter.layout_job(job)
}

/// One row of text at the left of `room`. Says whether all of it shows.
pub fn line(painter: &Painter, room: Rect, text: &str, font: FontId, color: Color32) -> bool {
    let galley = fitted(painter, text, font, room.width(), 1, Align::Min);
    let is_whole = !galley.elided;
    painter.galley(room.left_center() - vec2(0.0, galley.size().y / 2.0), galley, color);
    is_whole
}

/// Text on a plate, kept inside the painter's area.
pub fn plate(painter: &Painter, at: Pos2, words: String, fill: Color32) -> Rect {
    let ink = theme::ink_on(fill);
    let galley = painter.layout(words, fonts::plain(theme::BODY), ink, 260.0);
    let rect = Align2::CENTER_BOTTOM.anchor_size(at, galley.size());
    let room = inset(painter.clip_rect(), 7.0);
    let corner = rect.min.min(room.max - rect.size()).max(room.min);
    let plate = Rect::from_min_size(corner, rect.size()).expand2(vec2(6.0, 4.0));
    painter.rect_filled(plate, theme::RADIUS, fill);
    painter.galley(corner, galley, ink);
    plate
}

/// An icon and a figure on a small pill.
pub struct Badge<'a> {
    pub icon: Icon,
    pub words: &'a str,
    pub size: f32,
    pub ink: Color32,
    pub fill: Color32,
}

impl Badge<'_> {
    pub fn draw(&self, painter: &Painter, at: Pos2, align: Align2) -> Rect {
        let galley = painter.layout_no_wrap(self.words.into(), fonts::bold(self.size), self.ink);
        let gap = if self.words.is_empty() { 0.0 } else { 1.0 };
        let rect = align.anchor_size(at, vec2(self.size + gap + galley.size().x + 5.0, self.size + 5.0));
        painter.rect_filled(rect, 4.0, self.fill);
        icons::paint(painter, rect.left_center() + vec2(2.5 + self.size / 2.0, 0.0), self.icon, self.size, self.ink);
        painter.galley(rect.right_center() - vec2(galley.size().x + 2.5, galley.size().y / 2.0), galley, self.ink);
        rect
    }
}

pub fn triangle(painter: &Painter, centre: Pos2, way: Vec2, size: f32, color: Color32) {
    let along = way.normalized() * size;
    let across = along.rot90();
    let corners = vec![centre + along, centre - along + across, centre - along - across];
    painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
}

/// An arrow that arcs over what stands between, by `lift` at its middle. A dark edge keeps it clear on any ground.
pub fn arc(painter: &Painter, from: Pos2, to: Pos2, lift: f32, color: Color32) {
    const PIECES: u8 = 20;
    let point = |piece: u8| {
        let along = f32::from(piece) / f32::from(PIECES);
        from.lerp(to, along) - vec2(0.0, 4.0 * lift * along * (1.0 - along))
    };
    let points = Vec::from_iter((0..=PIECES).map(point));
    for (width, color) in [(4.5, theme::PLATE), (2.5, color)] {
        painter.line(points.clone(), Stroke::new(width, color));
        triangle(painter, to, to - point(PIECES - 1), 3.0 + width, color);
    }
}

pub fn dashed_outline(painter: &Painter, rect: Rect, stroke: Stroke) {
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    painter.extend(Shape::dashed_line(&corners, stroke, 5.0, 4.0));
}

/// Slanted lines across `rect`, for where colour must not be all that tells.
pub fn hatch(painter: &Painter, rect: Rect, color: Color32) {
    let painter = painter.with_clip_rect(rect);
    for step in 0..((rect.width() + rect.height()) / 7.0) as usize + 1 {
        let top = rect.left_top() + vec2(step as f32 * 7.0, 0.0);
        painter.line_segment([top, top + vec2(-rect.height(), rect.height())], (1.0, color));
    }
}

pub fn cross(painter: &Painter, centre: Pos2, size: f32, color: Color32) {
    for way in [vec2(size, size), vec2(size, -size)] {
        painter.line_segment([centre - way, centre + way], Stroke::new(2.0, color));
    }
}
