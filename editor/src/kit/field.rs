//! The two facing grids, for the board and the preview alike.

use eframe::egui::{Align2, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use halfgrid_jobs::report::mends;
use halfgrid_schemas::content::ZoneKind;
use halfgrid_schemas::{Cell, Footprint, Side, Size};
use halfgrid_words::say;

use super::geometry::{inset, within};
use super::{controls, icons, paint, theme};
use crate::model::editing::board::Spot;

/// Between the grids, where the rows are numbered.
const MIDDLE: f32 = 30.0;
const UPRIGHT_MIDDLE: f32 = 18.0;
/// Below the grids, where the columns are.
const FOOT: f32 = 18.0;
const SMALLEST_CELL: f32 = 16.0;
const LARGEST_CELL: f32 = 170.0;

/// Where the cells are on screen.
#[derive(Clone, Copy)]
pub struct Field {
    origin: Pos2,
    pub cell: Vec2,
    pub grid: u8,
    /// Whether the enemies stand above the allies, for a phone that is held upright. Rows then run up the screen.
    pub is_upright: bool,
}

impl Field {
    pub fn fit(area: Rect, grid: u8) -> Self {
        let lines = f32::from(grid);
        let width = within((area.width() - MIDDLE) / (2.0 * lines), SMALLEST_CELL, LARGEST_CELL);
        let height = within((area.height() - FOOT) / lines, SMALLEST_CELL, width * 1.2);
        let cell = vec2(width.min(height * 1.4), height).floor();
        let whole = vec2(2.0 * cell.x * lines + MIDDLE, cell.y * lines + FOOT);
        Self { origin: (area.center() - whole / 2.0).max(area.min).round(), cell, grid, is_upright: false }
    }

    pub fn upright(area: Rect, grid: u8) -> Self {
        let lines = f32::from(grid);
        let height = within((area.height() - UPRIGHT_MIDDLE) / (2.0 * lines), SMALLEST_CELL, LARGEST_CELL);
        let cell = vec2(within(area.width() / lines, SMALLEST_CELL, height * 1.8), height).floor();
        let whole = vec2(cell.x * lines, 2.0 * cell.y * lines + UPRIGHT_MIDDLE);
        Self { origin: (area.center() - whole / 2.0).max(area.min).round(), cell, grid, is_upright: true }
    }

    /// Between the grids, in a row. `aside` is how far from its middle.
    pub fn between(self, row: i16, aside: f32) -> Pos2 {
        let [ally, enemy] = [(Side::Ally, self.grid.into()), (Side::Enemy, 1)]
            .map(|(side, col)| self.cell_rect(side, Cell::new(col, row)));
        ally.center().lerp(enemy.center(), 0.5) + if self.is_upright { vec2(aside, 0.0) } else { vec2(0.0, aside) }
    }

    pub fn rect(self, side: Side, at: Footprint) -> Rect {
        self.rect_at(side, vec2(at.core.col.into(), at.core.row.into()), at.size)
    }

    /// `core` is a column and a row, which may lie between cells.
    pub fn rect_at(self, side: Side, core: Vec2, size: Size) -> Rect {
        if self.is_upright {
            let (lines, depth) = (f32::from(self.grid), f32::from(size.cols()));
            let down = if side == Side::Ally { self.cell.y * lines + UPRIGHT_MIDDLE } else { 0.0 };
            let corner = self.origin + vec2(0.0, down) + self.cell * vec2(core.y - 1.0, lines + 1.0 - core.x - depth);
            return Rect::from_min_size(corner, self.cell * vec2(size.rows().into(), depth));
        }
        let across = if side == Side::Enemy { self.cell.x * f32::from(self.grid) + MIDDLE } else { 0.0 };
        let corner = self.origin + vec2(across, 0.0) + self.cell * (core - Vec2::splat(1.0));
        Rect::from_min_size(corner, self.cell * vec2(size.cols().into(), size.rows().into()))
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

    /// The cell that is pointed at, unless a menu or dialog lies over it.
    pub fn hovered(self, ui: &Ui) -> Option<Spot> {
        self.spots().find(|spot| ui.rect_contains_pointer(self.cell_rect(spot.side, spot.cell)))
    }

    /// Draws the empty grids, and gives the cell that was clicked.
    pub fn draw(self, ui: &Ui) -> Option<Spot> {
        let mut clicked = None;
        for spot @ Spot { side, cell } in self.spots() {
            let rect = self.cell_rect(side, cell);
            let tint = theme::of(ui).side(side);
            let outline = Stroke::new(1.0, tint.gamma_multiply(0.2));
            ui.painter().rect(inset(rect, 1.5), theme::RADIUS, tint.gamma_multiply(0.06), outline, StrokeKind::Inside);
            let name = match side {
                Side::Ally => say!("ally-cell-cell", cell = mends::cell(cell)),
                Side::Enemy => say!("enemy-cell-cell", cell = mends::cell(cell)),
            };
            if controls::painted(ui, rect, &name, Sense::CLICK, &name).clicked() {
                clicked = Some(spot);
            }
        }
        self.numbers(ui);
        clicked
    }

    fn numbers(self, ui: &Ui) {
        let palette = theme::of(ui);
        let last = i16::from(self.grid);
        for line in 1..=last {
            paint::text(ui.painter(), self.between(line, 0.0), Align2::CENTER_CENTER, line, theme::BODY, palette.weak);
        }
        if self.is_upright {
            return;
        }
        for (&side, col) in Side::ALL.iter().flat_map(|side| (1..=last).map(move |col| (side, col))) {
            let words = match col {
                _ if self.cell.x < 48.0 => col.to_string(),
                _ if col == side.column_at(0, self.grid) => say!("col-front", col),
                _ if col == side.column_at(last - 1, self.grid) => say!("col-back", col),
                _ => col.to_string(),
            };
            let below = self.cell_rect(side, Cell::new(col, last)).center_bottom() + vec2(0.0, 2.0);
            paint::text(ui.painter(), below, Align2::CENTER_TOP, words, theme::SMALL, palette.weak);
        }
    }

    /// Its edge shows round a unit that stands on it.
    pub fn zone(self, ui: &Ui, kind: ZoneKind, side: Side, cell: Cell) {
        let (rect, palette) = (self.cell_rect(side, cell), theme::of(ui));
        let color = match kind {
            ZoneKind::Fire => palette.error,
            ZoneKind::Heal => palette.good,
            _ => palette.warning,
        };
        ui.painter().rect(rect, theme::RADIUS, color.gamma_multiply(0.2), Stroke::new(2.0, color), StrokeKind::Inside);
        icons::paint(ui.painter(), rect.center(), icons::zone(kind), rect.size().min_elem() * 0.35, color);
    }
}
