//! Small things that several views draw. Arrows and marks are shapes, since fonts differ in what they have.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::geometry::inset;

/// Each size of type takes room in the font atlas, so sizes that follow the window are rounded.
pub fn font(size: f32) -> FontId {
    FontId::proportional(size.round().max(1.0))
}

pub fn text(painter: &Painter, at: Pos2, align: Align2, text: impl ToString, size: f32, color: Color32) -> Rect {
    painter.text(at, align, text, font(size), color)
}

/// Text on a plate, kept inside the painter's area.
pub fn plate(painter: &Painter, at: Pos2, words: String, ink: Color32, fill: Color32) {
    let galley = painter.layout(words, font(13.0), ink, 300.0);
    let rect = Align2::CENTER_BOTTOM.anchor_size(at, galley.size());
    let room = inset(painter.clip_rect(), 5.0);
    let corner = rect.min.min(room.max - rect.size()).max(room.min);
    painter.rect_filled(Rect::from_min_size(corner, rect.size()).expand(4.0), 5.0, fill);
    painter.galley(corner, galley, ink);
}

pub fn triangle(painter: &Painter, centre: Pos2, way: Vec2, size: f32, color: Color32) {
    let along = way.normalized() * size;
    let across = along.rot90();
    let corners = vec![centre + along, centre - along + across, centre - along - across];
    painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
}

pub fn arrow(painter: &Painter, from: Pos2, to: Pos2, dashed: bool, color: Color32) {
    let stroke = Stroke::new(2.5, color);
    if dashed {
        painter.extend(Shape::dashed_line(&[from, to], stroke, 7.0, 5.0));
    } else {
        painter.line_segment([from, to], stroke);
    }
    triangle(painter, to, to - from, 6.0, color);
}

pub fn cross(painter: &Painter, centre: Pos2, size: f32, color: Color32) {
    for way in [vec2(size, size), vec2(size, -size)] {
        painter.line_segment([centre - way, centre + way], Stroke::new(2.0, color));
    }
}
