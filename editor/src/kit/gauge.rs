//! The yin-yang gauge: its five zones, with where the start and the two weapon additions land.

use eframe::egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use halfgrid_schemas::Rules;
use halfgrid_schemas::content::YinYang;
use halfgrid_words::say;

use super::geometry::{inset_by, within};
use super::{paint, theme};
use crate::model::wording::labels;

pub fn show(ui: &mut Ui, rules: &Rules, marks: &YinYang) {
    let (rect, _) = ui.allocate_exact_size(vec2(within(ui.available_width(), 200.0, 440.0), 62.0), Sense::hover());
    let (painter, palette) = (ui.painter(), theme::of(ui));
    let x = |gauge: u8| rect.left() + rect.width() * f32::from(gauge) / 100.0;

    let colors = [
        palette.ally,
        palette.ally.lerp_to_gamma(palette.panel, 0.5),
        palette.raised,
        palette.warning.lerp_to_gamma(palette.panel, 0.5),
        palette.warning,
    ];
    let mut from = 0;
    for ((name, zone), color) in rules.gauge_zones().into_iter().zip(colors) {
        let band = Rect::from_x_y_ranges(x(from)..=x(zone.up_to), rect.top() + 21.0..=rect.top() + 41.0);
        let name = labels::gauge_zone(name);
        let name = name
            .strip_prefix("extreme ")
            .filter(|_| band.width() < 76.0)
            .map_or(name.into(), |pole| format!("{pole}+"));
        painter.rect_filled(inset_by(band, vec2(0.5, 0.0)), 2.0, color);
        if band.width() > 30.0 {
            paint::text(painter, band.center(), Align2::CENTER_CENTER, name, theme::SMALL, theme::ink_on(color));
        }
        from = zone.up_to;
    }

    let pointer = |gauge: u8, downward: f32| {
        paint::triangle(
            painter,
            pos2(x(gauge), rect.center().y - downward * 13.0),
            vec2(0.0, downward),
            4.0,
            palette.strong,
        );
    };
    pointer(marks.start, 1.0);
    let above = pos2(within(x(marks.start), rect.left() + 24.0, rect.right() - 28.0), rect.top());
    paint::text(
        painter,
        above,
        Align2::CENTER_TOP,
        say!("start-gauge", gauge = marks.start),
        theme::SMALL,
        palette.ink,
    );
    for (name, gauge, corner) in [
        (say!("with-yin"), marks.with_yin, Align2::LEFT_BOTTOM),
        (say!("with-yang"), marks.with_yang, Align2::RIGHT_BOTTOM),
    ] {
        let Some(gauge) = gauge else { continue };
        pointer(gauge, -1.0);
        paint::text(painter, corner.pos_in_rect(&rect), corner, format!("{name} {gauge}"), theme::SMALL, palette.ink);
    }
}
