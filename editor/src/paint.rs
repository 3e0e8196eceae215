//! Small things that several views draw. Arrows and marks are shapes, since fonts differ in what they have.

use eframe::egui::{
    self, Align2, Color32, FontId, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2,
};

pub const GOOD: Color32 = Color32::from_rgb(70, 170, 100);
pub const BAD: Color32 = Color32::from_rgb(225, 80, 70);
pub const ACCENT: Color32 = Color32::from_rgb(80, 150, 230);
pub const GOLD: Color32 = Color32::from_rgb(225, 165, 40);

pub fn key_color(definition: Option<&halfgrid_compiler::Definition>) -> Color32 {
    let rgb = definition.and_then(|it| it.body.as_ref()?.fighter()?.color.as_ref()).map(|color| color.rgb());
    rgb.map_or(Color32::from_gray(150), |[r, g, b]| Color32::from_rgb(r, g, b))
}

pub fn text(painter: &Painter, at: Pos2, align: Align2, text: impl ToString, size: f32, color: Color32) -> Rect {
    painter.text(at, align, text, FontId::proportional(size), color)
}

/// Text on a plate, kept inside the painter's area.
pub fn plate(painter: &Painter, at: Pos2, words: String, ink: Color32, fill: Color32) {
    let galley = painter.layout(words, FontId::proportional(13.0), ink, 300.0);
    let rect = Align2::CENTER_BOTTOM.anchor_size(at, galley.size());
    let room = painter.clip_rect().shrink(5.0);
    let corner = rect.min.min(room.max - rect.size()).max(room.min);
    painter.rect_filled(Rect::from_min_size(corner, rect.size()).expand(4.0), 5.0, fill);
    painter.galley(corner, galley, ink);
}

pub fn triangle(painter: &Painter, centre: Pos2, way: Vec2, size: f32, color: Color32) {
    let along = way.normalized() * size;
    let across = way.normalized().rot90() * size;
    painter.add(Shape::convex_polygon(
        vec![centre + along, centre - along + across, centre - along - across],
        color,
        Stroke::NONE,
    ));
}

pub fn arrow(painter: &Painter, from: Pos2, to: Pos2, dashed: bool, color: Color32) {
    let stroke = Stroke::new(2.5, color);
    painter.extend(if dashed {
        Shape::dashed_line(&[from, to], stroke, 7.0, 5.0)
    } else {
        vec![Shape::line_segment([from, to], stroke)]
    });
    triangle(painter, to, to - from, 6.0, color);
}

pub fn cross(painter: &Painter, centre: Pos2, size: f32, color: Color32) {
    for way in [vec2(size, size), vec2(size, -size)] {
        painter.line_segment([centre - way, centre + way], Stroke::new(2.0, color));
    }
}

/// Makes a painted area a named control, for screen readers and tests.
pub fn control(ui: &Ui, rect: Rect, id: impl std::hash::Hash + std::fmt::Debug, sense: Sense, name: &str) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(id), sense);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, name));
    response
}

/// A button that shows a sign and is named in full.
pub fn small_button(ui: &mut Ui, sign: &str, name: &str) -> bool {
    let response = ui.small_button(sign).on_hover_text(name);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, name));
    response.clicked()
}

/// One bar of a chart.
pub struct Bar {
    pub label: String,
    /// Stacked from the left.
    pub parts: Vec<(f64, Color32)>,
    pub note: String,
}

/// A chart of horizontal bars from 0 to `most`, with a shaded band. Gives the bar that was clicked.
pub fn bars(ui: &mut Ui, bars: &[Bar], most: f64, band: Option<[f64; 2]>) -> Option<usize> {
    let width = ui.available_width().clamp(200.0, 900.0);
    let ink = ui.visuals().text_color();
    let mut clicked = None;
    let left = (width * 0.33).min(190.0);
    let right = (width * 0.22).min(150.0);
    for (index, bar) in bars.iter().enumerate() {
        let (row, response) = ui.allocate_exact_size(vec2(width, 18.0), Sense::click());
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::Role::Button, true, format!("{}: {}", bar.label, bar.note))
        });
        let x = |value: f64| row.left() + left + (width - left - right) * (value / most).clamp(0.0, 1.0) as f32;
        let mut sum = 0.0;
        let span = |low: f64, high: f64, grow: f32| Rect::from_x_y_ranges(x(low)..=x(high), row.expand(grow).y_range());
        ui.painter().rect_filled(span(0.0, most, -2.0), 2.0, ink.gamma_multiply(0.08));
        if let Some([low, high]) = band {
            ui.painter().rect_filled(span(low, high, 1.5), 0.0, GOOD.gamma_multiply(0.35));
        }
        for &(value, color) in &bar.parts {
            ui.painter().rect_filled(span(sum, sum + value, -4.0), 1.0, color);
            sum += value;
        }
        text(&ui.painter_at(row), pos2(x(0.0) - 6.0, row.center().y), Align2::RIGHT_CENTER, &bar.label, 12.0, ink);
        text(ui.painter(), pos2(x(most) + 6.0, row.center().y), Align2::LEFT_CENTER, &bar.note, 12.0, ink);
        clicked = response.clicked().then_some(index).or(clicked);
    }
    clicked
}
