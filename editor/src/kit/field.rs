//! The two facing grids, for the board and the preview alike.

use eframe::egui::{Align2, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use halfgrid_schemas::content::ZoneKind;
use halfgrid_schemas::{Cell, Footprint, Side, Size};

use super::geometry::{inset, within};
use super::theme::{ACCENT, BAD, GOLD, GOOD};
use super::{controls, paint};
use crate::model::board::Spot;

/// Between the grids, where the rows are numbered.
pub const GAP: f32 = 36.0;
/// Below the grids, where the columns are.
const FOOT: f32 = 32.0;
const SMALLEST_CELL: f32 = 16.0;
const LARGEST_CELL: f32 = 170.0;

/// Where the cells are on screen.
#[derive(Clone, Copy)]
pub struct Field {
    origin: Pos2,
    pub cell: Vec2,
    pub grid: u8,
}

impl Field {
    pub fn fit(area: Rect, grid: u8) -> Self {
        let lines = f32::from(grid);
        let width = within((area.width() - GAP) / (2.0 * lines), SMALLEST_CELL, LARGEST_CELL);
        let height = within((area.height() - FOOT) / lines, SMALLEST_CELL, width);
        let cell = vec2(width.min(height * 1.5), height);
        let whole = vec2(2.0 * cell.x * lines + GAP, cell.y * lines + FOOT);
        Self { origin: (area.center() - whole / 2.0).max(area.min), cell, grid }
    }

    pub fn rect(self, side: Side, at: Footprint) -> Rect {
        let across = if side == Side::Enemy { self.cell.x * f32::from(self.grid) + GAP } else { 0.0 };
        let cells_before = vec2(f32::from(at.core.col - 1), f32::from(at.core.row - 1));
        let corner = self.origin + vec2(across, 0.0) + self.cell * cells_before;
        Rect::from_min_size(corner, self.cell * vec2(at.size.cols().into(), at.size.rows().into()))
    }

    pub fn cell_rect(self, side: Side, cell: Cell) -> Rect {
        self.rect(side, Footprint::new(cell, Size::default()))
    }

    fn spots(self) -> impl Iterator<Item = Spot> {
        Side::ALL.iter().flat_map(move |&side| Cell::all(self.grid).map(move |cell| Spot { side, cell }))
    }

    pub fn spot_at(self, pointer: Pos2) -> Option<Spot> {
        self.spots().find(|spot| self.cell_rect(spot.side, spot.cell).contains(pointer))
    }

    /// Draws the empty grids, and gives the cell that was clicked.
    pub fn draw(self, ui: &Ui) -> Option<Spot> {
        let mut clicked = None;
        for spot @ Spot { side, cell } in self.spots() {
            let rect = self.cell_rect(side, cell);
            let tint = if side == Side::Ally { ACCENT } else { BAD };
            let outline = Stroke::new(1.0, tint.gamma_multiply(0.3));
            ui.painter().rect(inset(rect, 1.0), 3.0, tint.gamma_multiply(0.09), outline, StrokeKind::Inside);
            let name = format!("{side} cell, {cell}");
            if controls::painted(ui, rect, &name, Sense::CLICK, &name).clicked() {
                clicked = Some(spot);
            }
        }
        self.numbers(ui);
        clicked
    }

    fn numbers(self, ui: &Ui) {
        let ink = ui.visuals().weak_text_color();
        let last = i16::from(self.grid);
        for line in 1..=last {
            let beside = self.cell_rect(Side::Ally, Cell::new(last, line)).right_center() + vec2(GAP / 2.0, 0.0);
            paint::text(ui.painter(), beside, Align2::CENTER_CENTER, format!("L{line}"), 13.0, ink);
        }
        for &side in Side::ALL {
            let below = |col: i16| self.cell_rect(side, Cell::new(col, last)).center_bottom() + vec2(0.0, 2.0);
            for col in 1..=last {
                paint::text(ui.painter(), below(col), Align2::CENTER_TOP, col, 12.0, ink);
            }
            for (depth, word) in [(0, "front"), (last - 1, "back")] {
                let at = below(side.column_at(depth, self.grid)) + vec2(0.0, 14.0);
                paint::text(ui.painter(), at, Align2::CENTER_TOP, word, 12.0, ink);
            }
        }
    }

    pub fn zone(self, painter: &Painter, kind: ZoneKind, side: Side, cell: Cell) {
        let rect = inset(self.cell_rect(side, cell), 1.0);
        let color = match kind {
            ZoneKind::Fire => BAD,
            ZoneKind::Heal => GOOD,
            _ => GOLD,
        };
        painter.rect(rect, 3.0, color.gamma_multiply(0.25), Stroke::new(2.0, color), StrokeKind::Inside);
        paint::text(painter, rect.center(), Align2::CENTER_CENTER, kind, 13.0, color);
    }
}
