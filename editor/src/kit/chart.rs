//! Charts of horizontal bars.

use eframe::egui::{Align2, Color32, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::geometry::within;
use super::{fonts, paint, theme};

pub const BAR_HEIGHT: f32 = 20.0;

pub struct Bar {
    pub label: String,
    /// Stacked from the left.
    pub parts: Vec<(f64, Color32)>,
    pub note: String,
}

/// What bars are drawn against.
#[derive(Clone, Copy)]
pub struct Scale {
    pub most: f64,
    /// The healthy range, which is bracketed.
    pub band: Option<[f64; 2]>,
    /// Where the bar ended before the changes.
    pub ghost: Option<f64>,
}

impl Bar {
    pub fn show(&self, ui: &mut Ui, scale: Scale) -> Response {
        let width = within(ui.available_width(), 180.0, 1000.0);
        let palette = theme::of(ui);
        let label_width = (width * 0.4).min(190.0);
        let note_width = within(width * 0.25, 92.0, 230.0);
        let (row, response) = ui.allocate_exact_size(vec2(width, BAR_HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{}: {}", self.label, self.note)));

        let share = |value: f64| within((value / scale.most) as f32, 0.0, 1.0);
        let x = |value: f64| row.left() + label_width + (width - label_width - note_width) * share(value);
        let span = |low: f64, high: f64, grow: f32| Rect::from_x_y_ranges(x(low)..=x(high), row.expand(grow).y_range());
        let painter = ui.painter();
        painter.rect_filled(span(0.0, scale.most, -5.0), 2.0, palette.raised);
        let mut sum = 0.0;
        for &(value, color) in &self.parts {
            painter.rect_filled(span(sum, sum + value, -5.0), 2.0, color);
            sum += value;
        }
        if let Some([low, high]) = scale.band {
            painter.rect_stroke(span(low, high, -1.0), 2.0, (1.5, palette.ink), eframe::egui::StrokeKind::Middle);
        }
        if let Some(ghost) = scale.ghost {
            painter.circle(pos2(x(ghost), row.center().y), 4.0, palette.ground, (1.5, palette.strong));
        }
        let ink = if response.hovered() { palette.strong } else { palette.ink };
        paint::line(painter, row.with_max_x(x(0.0) - 4.0), &self.label, fonts::plain(12.0), ink);
        paint::text(painter, pos2(x(scale.most) + 6.0, row.center().y), Align2::LEFT_CENTER, &self.note, 12.0, ink);
        response
    }
}
