//! A range on a small board: what it reaches from the middle row if every cell is taken. A click reaches to that cell.

use eframe::egui::{Rect, Sense, Ui, Vec2, pos2, vec2};
use halfgrid_compiler::{Key, Workspace};
use halfgrid_jobs::packs;
use halfgrid_schemas::{Cell, Table};
use halfgrid_words::say;
use serde_json::{Value, json};

use super::state::Form;
use crate::kit::icons::{self, Icon};
use crate::kit::{controls, theme};

const GRID: u8 = 5;
const CELLS: u8 = GRID * GRID;
const MIDDLE_ROW: u8 = 3;
const PITCH: f32 = 21.0;

/// The cells that are hit, numbered row by row. The runtime is asked, so that a battle can't disagree.
fn reached(range: &Value) -> Option<Vec<u8>> {
    let enemies = Cell::all(GRID).map(|cell| json!({ "unit": "u", "side": "enemy", "col": cell.col, "row": cell.row }));
    let placements: Value =
        enemies.chain([json!({ "unit": "u", "side": "ally", "col": GRID, "row": MIDDLE_ROW })]).collect();
    let content = json!({
        "units": { "u": { "hp": 1, "intents": ["i"] } },
        "intents": { "i": { "range": range, "action": [{ "do": "damage", "amount": 1 }] } },
        "encounters": { "e": { "grid": GRID, "placements": placements } },
    });
    // A range that can't be played has a problem beside it that says why.
    let scenario =
        packs::scenario(&Workspace::from_text(content.to_string()), &Key::new(Table::Encounters, "e"), None).ok()?;
    let attacker = halfgrid_game::UnitIndex::of_placement(CELLS.into());
    Some(scenario.start(1, &mut ()).forecast(attacker)?.targets.into_iter().map(|it| it.position() as u8).collect())
}

impl Form<'_> {
    fn reach_to(&self, col: u8, row: u8) {
        let mut range = self.merged.pointer(&self.pointer()).filter(|it| it.is_object()).cloned().unwrap_or(json!({}));
        range["rows"] = ["same", "adjacent", "all"][usize::from(row.abs_diff(MIDDLE_ROW))].into();
        range["depth"] = col.into();
        self.set(range);
    }

    pub(super) fn range(&self, ui: &mut Ui, value: &Value) {
        let id = ui.scope_id().with(value.to_string());
        let hit: Vec<u8> = ui.data(|data| data.get_temp(id)).or_else(|| reached(value)).unwrap_or_default();
        let (rect, _) = ui.allocate_exact_size(vec2(PITCH * 6.5, PITCH * 5.0), Sense::hover());
        let palette = theme::of(ui);
        icons::paint(ui.painter(), pos2(rect.left() + PITCH / 2.0, rect.center().y), Icon::User, 17.0, palette.ally);
        for index in 0..CELLS {
            let (col, row) = (index % GRID + 1, index / GRID + 1);
            let corner = rect.min + vec2(f32::from(col) + 0.5, f32::from(row) - 1.0) * PITCH;
            let cell = Rect::from_min_size(corner, Vec2::splat(PITCH - 2.0));
            let response =
                controls::painted(ui, cell, index, Sense::CLICK, &say!("reach-column-col-row-row", col, row));
            let is_hit = hit.contains(&index);
            ui.painter().rect_filled(
                cell,
                3.0,
                if is_hit {
                    palette.enemy
                } else if response.hovered() {
                    palette.selected
                } else {
                    palette.raised
                },
            );
            if is_hit {
                icons::paint(ui.painter(), cell.center(), Icon::Crosshair, 13.0, palette.on_bright);
            }
            if response.on_hover_text(say!("click-to-reach-this-far")).clicked() {
                self.reach_to(col, row);
            }
        }
        ui.data_mut(|data| data.insert_temp(id, hit));
    }
}
