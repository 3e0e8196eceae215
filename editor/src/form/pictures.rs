//! The few pictures that the schema can't give.

use eframe::egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::Scenario;
use halfgrid_schemas::content::YinYang;
use halfgrid_schemas::{Cell, Rules, Table};
use serde_json::{Value, json};

use crate::paint::{self, ACCENT, BAD, GOLD, GOOD};

/// The cells, row by row, that a range hits on a full 5×5 grid. The runtime is asked, so that a battle can't disagree.
fn reached(range: &Value) -> Option<Vec<u8>> {
    let enemies = Cell::all(5).map(|cell| json!({ "unit": "u", "side": "enemy", "col": cell.col, "row": cell.row }));
    let placements: Value = enemies.chain([json!({ "unit": "u", "side": "ally", "col": 5, "row": 3 })]).collect();
    let content = json!({
        "units": { "u": { "hp": 1, "intents": ["i"] } },
        "intents": { "i": { "range": range, "action": [{ "do": "damage", "amount": 1 }] } },
        "encounters": { "e": { "grid": 5, "placements": placements } },
    });
    let workspace = Workspace::from_text(content.to_string());
    let pack = crate::odds::pack(&workspace, Some(&Key::new(Table::Encounters, "e")), &[]).ok()?;
    Some(Scenario::new(&pack, "e").ok()?.start(1, &mut ()).forecast(25)?.targets)
}

/// What a range reaches from the middle row, if every cell of the other grid is taken.
pub fn range(ui: &mut Ui, value: &Value) {
    let id = ui.scope_id().with(value.to_string());
    let hit: Vec<u8> = ui.data(|data| data.get_temp(id)).or_else(|| reached(value)).unwrap_or_default();
    let (rect, _) = ui.allocate_exact_size(vec2(104.0, 70.0), Sense::hover());
    paint::triangle(ui.painter(), pos2(rect.left() + 12.0, rect.center().y), vec2(1.0, 0.0), 6.0, ACCENT);
    for index in 0..25 {
        let cell = Rect::from_min_size(
            rect.min + vec2(32.0, 0.0) + vec2(f32::from(index % 5), f32::from(index / 5)) * 14.0,
            vec2(12.0, 12.0),
        );
        ui.painter().rect_filled(cell, 2.0, ui.visuals().text_color().gamma_multiply(0.15));
        if hit.contains(&index) {
            paint::cross(ui.painter(), cell.center(), 4.0, BAD);
        }
    }
    ui.data_mut(|data| data.insert_temp(id, hit));
}

/// The five zones, with where the start and the two weapon additions land.
pub fn gauge(ui: &mut Ui, rules: &Rules, marks: &YinYang) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width().clamp(240.0, 440.0), 62.0), Sense::hover());
    let painter = ui.painter();
    let ink = ui.visuals().strong_text_color();
    let x = |gauge: u8| rect.left() + rect.width() * f32::from(gauge) / 100.0;
    let mut from = 0;
    for ((name, zone), color) in
        rules.gauge_zones().into_iter().zip([ACCENT, ACCENT.gamma_multiply(0.6), GOOD, GOLD.gamma_multiply(0.7), GOLD])
    {
        let band = Rect::from_x_y_ranges(x(from)..=x(zone.up_to), rect.top() + 21.0..=rect.top() + 41.0);
        painter.rect_filled(band, 0.0, color.gamma_multiply(0.6));
        paint::text(
            painter,
            band.center(),
            Align2::CENTER_CENTER,
            if rect.width() < 380.0 { name.replace("extreme", "ex.") } else { name.into() },
            11.0,
            ink,
        );
        from = zone.up_to;
    }
    let placed = [
        ("start", Some(marks.start), 1.0, Align2::CENTER_BOTTOM),
        ("with yin", marks.with_yin, -1.0, Align2::RIGHT_TOP),
        ("with yang", marks.with_yang, -1.0, Align2::LEFT_TOP),
    ];
    for (name, gauge, way, align) in
        placed.into_iter().filter_map(|(name, gauge, way, align)| Some((name, gauge?, way, align)))
    {
        paint::triangle(painter, pos2(x(gauge), rect.center().y - way * 13.0), vec2(0.0, way), 4.0, ink);
        paint::text(
            painter,
            pos2(x(gauge).clamp(rect.left() + 56.0, rect.right() - 64.0), rect.center().y - way * 17.0),
            align,
            format!("{name} {gauge}"),
            11.0,
            ink,
        );
    }
}
