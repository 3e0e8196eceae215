//! A picture of what a range reaches from the middle row, if every cell of the other grid is taken.

use eframe::egui::{Rect, Sense, Ui, Vec2, pos2, vec2};
use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::{Cell, Table};
use serde_json::{Value, json};

use crate::kit::paint;
use crate::kit::theme::{ACCENT, BAD};
use halfgrid_jobs::packs;

const GRID: u8 = 5;
const CELLS: u8 = GRID * GRID;
const PITCH: f32 = 14.0;

/// The cells that are hit, numbered row by row. The runtime is asked, so that a battle can't disagree.
fn reached(range: &Value) -> Option<Vec<u8>> {
    let enemies = Cell::all(GRID).map(|cell| json!({ "unit": "u", "side": "enemy", "col": cell.col, "row": cell.row }));
    let placements: Value = enemies.chain([json!({ "unit": "u", "side": "ally", "col": GRID, "row": 3 })]).collect();
    let content = json!({
        "units": { "u": { "hp": 1, "intents": ["i"] } },
        "intents": { "i": { "range": range, "action": [{ "do": "damage", "amount": 1 }] } },
        "encounters": { "e": { "grid": GRID, "placements": placements } },
    });
    // A range that can't be played has a problem beside it that says why.
    let scenario =
        packs::scenario(&Workspace::from_text(content.to_string()), &Key::new(Table::Encounters, "e")).ok()?;
    let attacker = CELLS;
    Some(scenario.start(1, &mut ()).forecast(attacker)?.targets)
}

pub fn show(ui: &mut Ui, value: &Value) {
    let id = ui.scope_id().with(value.to_string());
    let hit: Vec<u8> = ui.data(|data| data.get_temp(id)).or_else(|| reached(value)).unwrap_or_default();
    let (rect, _) = ui.allocate_exact_size(vec2(104.0, 70.0), Sense::hover());
    paint::triangle(ui.painter(), pos2(rect.left() + 12.0, rect.center().y), Vec2::RIGHT, 6.0, ACCENT);
    for index in 0..CELLS {
        let corner = rect.min + vec2(32.0, 0.0) + vec2((index % GRID).into(), (index / GRID).into()) * PITCH;
        let cell = Rect::from_min_size(corner, Vec2::splat(PITCH - 2.0));
        ui.painter().rect_filled(cell, 2.0, ui.visuals().text_color().gamma_multiply(0.15));
        if hit.contains(&index) {
            paint::cross(ui.painter(), cell.center(), 4.0, BAD);
        }
    }
    ui.data_mut(|data| data.insert_temp(id, hit));
}
