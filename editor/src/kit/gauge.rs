//! The yin-yang gauge: its five zones, with where the start and the two weapon additions land.

use eframe::egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use halfgrid_schemas::Rules;
use halfgrid_schemas::content::YinYang;

use super::geometry::within;
use super::paint;
use super::theme::{ACCENT, GOLD, GOOD};

pub fn show(ui: &mut Ui, rules: &Rules, marks: &YinYang) {
    let (rect, _) = ui.allocate_exact_size(vec2(within(ui.available_width(), 240.0, 440.0), 62.0), Sense::hover());
    let painter = ui.painter();
    let ink = ui.visuals().strong_text_color();
    let x = |gauge: u8| rect.left() + rect.width() * f32::from(gauge) / 100.0;

    let colors = [ACCENT, ACCENT.gamma_multiply(0.6), GOOD, GOLD.gamma_multiply(0.7), GOLD];
    let mut from = 0;
    for ((name, zone), color) in rules.gauge_zones().into_iter().zip(colors) {
        let band = Rect::from_x_y_ranges(x(from)..=x(zone.up_to), rect.top() + 21.0..=rect.top() + 41.0);
        let name = if rect.width() < 380.0 { name.replace("extreme", "ex.") } else { name.into() };
        painter.rect_filled(band, 0.0, color.gamma_multiply(0.6));
        paint::text(painter, band.center(), Align2::CENTER_CENTER, name, 11.0, ink);
        from = zone.up_to;
    }

    let mark = |name: &str, gauge: Option<u8>, align: Align2| {
        let Some(gauge) = gauge else { return };
        let downward = if align == Align2::CENTER_BOTTOM { 1.0 } else { -1.0 };
        paint::triangle(painter, pos2(x(gauge), rect.center().y - downward * 13.0), vec2(0.0, downward), 4.0, ink);
        let at = pos2(within(x(gauge), rect.left() + 56.0, rect.right() - 64.0), rect.center().y - downward * 17.0);
        paint::text(painter, at, align, format!("{name} {gauge}"), 11.0, ink);
    };
    mark("start", Some(marks.start), Align2::CENTER_BOTTOM);
    mark("with yin", marks.with_yin, Align2::RIGHT_TOP);
    mark("with yang", marks.with_yang, Align2::LEFT_TOP);
}
