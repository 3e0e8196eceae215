//! Draws the two facing grids and the tokens on them, for the board and the preview alike.

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle, Ui, Vec2, pos2, vec2};
use halfgrid_schemas::content::ZoneKind;
use halfgrid_schemas::{Cell, Footprint, Side, Size};

use crate::paint::{self, ACCENT, BAD, GOLD, GOOD, text};

const GAP: f32 = 36.0;
const FOOT: f32 = 32.0;

/// Where the cells are on screen.
#[derive(Clone, Copy)]
pub struct Field {
    origin: Pos2,
    pub cell: Vec2,
    pub grid: u8,
}

pub struct Token {
    pub side: Side,
    pub at: Footprint,
    pub name: String,
    pub color: Color32,
    pub sprite: Option<TextureHandle>,
    pub hp: (i64, i64),
    pub countdown: Option<u32>,
    /// A few words more, such as "leader".
    pub note: String,
}

impl Field {
    pub fn fit(area: Rect, grid: u8) -> Self {
        let lines = f32::from(grid);
        let width = ((area.width() - GAP) / (2.0 * lines)).clamp(16.0, 170.0);
        let height = ((area.height() - FOOT) / lines).clamp(16.0, width);
        let cell = vec2(width.min(height * 1.5), height);
        Self { origin: area.center() - vec2(cell.x * lines + GAP / 2.0, (cell.y * lines + FOOT) / 2.0), cell, grid }
    }

    pub fn rect(self, side: Side, at: Footprint) -> Rect {
        let across = if side == Side::Enemy { self.cell.x * f32::from(self.grid) + GAP } else { 0.0 };
        let corner =
            self.origin + vec2(across, 0.0) + self.cell * vec2(f32::from(at.core.col - 1), f32::from(at.core.row - 1));
        Rect::from_min_size(corner, self.cell * vec2(at.size.cols().into(), at.size.rows().into()))
    }

    pub fn cell_rect(self, side: Side, cell: Cell) -> Rect {
        self.rect(side, Footprint::new(cell, Size::default()))
    }

    pub fn cells(self) -> impl Iterator<Item = (Side, Cell)> {
        Side::ALL.iter().flat_map(move |&side| Cell::all(self.grid).map(move |cell| (side, cell)))
    }

    pub fn cell_at(self, pointer: Pos2) -> Option<(Side, Cell)> {
        self.cells().find(|&(side, cell)| self.cell_rect(side, cell).contains(pointer))
    }

    /// Draws the empty grids, and gives the cell that was clicked.
    pub fn draw(self, ui: &Ui) -> Option<(Side, Cell)> {
        let painter = ui.painter();
        let weak = ui.visuals().weak_text_color();
        let last = i16::from(self.grid);
        let mut clicked = None;
        for (side, cell) in self.cells() {
            let rect = self.cell_rect(side, cell);
            let tint = if side == Side::Ally { ACCENT } else { BAD };
            painter.rect(
                rect.shrink(1.0),
                3.0,
                tint.gamma_multiply(0.09),
                Stroke::new(1.0, tint.gamma_multiply(0.3)),
                StrokeKind::Inside,
            );
            let name = format!("{side} cell, {cell}");
            clicked = paint::control(ui, rect, &name, eframe::egui::Sense::CLICK, &name)
                .clicked()
                .then_some((side, cell))
                .or(clicked);
            if side == Side::Ally && cell.col == last {
                text(
                    painter,
                    rect.right_center() + vec2(GAP / 2.0, 0.0),
                    Align2::CENTER_CENTER,
                    format!("L{}", cell.row),
                    13.0,
                    weak,
                );
            }
            if cell.row == last {
                let ends = [(0, "\nfront"), (last - 1, "\nback")]
                    .into_iter()
                    .find(|(depth, _)| side.column_at(*depth, self.grid) == cell.col);
                for (line, words) in format!("{}{}", cell.col, ends.map_or("", |it| it.1)).lines().enumerate() {
                    text(
                        painter,
                        rect.center_bottom() + vec2(0.0, 2.0 + 14.0 * line as f32),
                        Align2::CENTER_TOP,
                        words,
                        12.0,
                        weak,
                    );
                }
            }
        }
        clicked
    }

    pub fn zone(self, painter: &Painter, kind: ZoneKind, side: Side, cell: Cell) {
        let rect = self.cell_rect(side, cell).shrink(1.0);
        let color = [BAD, GOOD, GOLD][kind as usize];
        painter.rect(rect, 3.0, color.gamma_multiply(0.25), Stroke::new(2.0, color), StrokeKind::Inside);
        text(painter, rect.center(), Align2::CENTER_CENTER, kind, 13.0, color);
    }

    pub fn token(self, ui: &Ui, token: &Token, rect: Rect, selected: bool) {
        let rect = rect.shrink(4.0);
        let ink = ui.visuals().strong_text_color();
        let small = (self.cell.y * 0.15).clamp(9.5, 13.0);
        let painter = ui.painter_at(rect.expand(3.0));
        let forward = f32::from(token.side.forward());
        let outline = if selected { Stroke::new(3.0, ink) } else { Stroke::new(1.5, token.color) };
        painter.rect(rect, 6.0, ui.visuals().panel_fill.lerp_to_gamma(token.color, 0.22), outline, StrokeKind::Inside);
        let face = Rect::from_min_max(rect.min + vec2(0.0, 3.0), rect.max - vec2(0.0, small * 2.0 + 8.0));
        let radius = (face.size().min_elem() * 0.45).clamp(6.0, 34.0);
        if let Some(sprite) = &token.sprite {
            let size = sprite.resolution_vec2() * (face.size() / sprite.resolution_vec2()).min_elem();
            let mirrored = f32::from(token.side == Side::Enemy);
            painter.image(
                sprite.id(),
                Rect::from_center_size(face.center(), size),
                Rect { min: pos2(mirrored, 0.0), max: pos2(1.0 - mirrored, 1.0) },
                Color32::WHITE,
            );
        } else {
            painter.circle_filled(face.center(), radius, token.color);
            text(
                &painter,
                face.center(),
                Align2::CENTER_CENTER,
                token.name.chars().next().unwrap_or('?'),
                radius * 1.2,
                Color32::BLACK,
            );
        }
        paint::triangle(
            &painter,
            face.center() + vec2(forward * (radius + 5.0), 0.0),
            vec2(forward, 0.0),
            3.5,
            token.color,
        );
        let bar = Rect::from_min_max(rect.left_bottom() + vec2(4.0, -6.0), rect.right_bottom() - vec2(4.0, 3.0));
        painter.rect_filled(bar, 1.0, ink.gamma_multiply(0.2));
        painter.rect_filled(
            bar.with_max_x(bar.left() + bar.width() * token.hp.0 as f32 / token.hp.1.max(1) as f32),
            1.0,
            GOOD,
        );
        text(&painter, bar.left_top(), Align2::LEFT_BOTTOM, token.hp.0, small, ink);
        if let Some(count) = token.countdown {
            text(&painter, bar.right_top(), Align2::RIGHT_BOTTOM, format!("in {count}"), small, ink);
        }
        let mut job = eframe::egui::text::LayoutJob::simple_singleline(
            token.name.clone(),
            eframe::egui::FontId::proportional(small),
            ink,
        );
        job.wrap = eframe::egui::text::TextWrapping::truncate_at_width(rect.width() - 4.0);
        let name = painter.layout_job(job);
        painter.galley(pos2(rect.center().x - name.size().x / 2.0, face.bottom()), name, ink);
        text(&painter, rect.right_top() + vec2(-4.0, 2.0), Align2::RIGHT_TOP, &token.note, small - 1.0, ink);
        if token.at.size != Size::default() {
            painter.rect_stroke(
                Rect::from_min_size(rect.min, self.cell - Vec2::splat(6.0)),
                6.0,
                Stroke::new(1.0, ink.gamma_multiply(0.35)),
                StrokeKind::Inside,
            );
            text(&painter, rect.min + vec2(5.0, 3.0), Align2::LEFT_TOP, "core", small, ink);
        }
    }
}
