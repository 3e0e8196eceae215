//! A unit as it is drawn on the grids.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, TextureHandle, Ui, Vec2, pos2, vec2};
use halfgrid_schemas::{Side, Size};

use super::field::Field;
use super::geometry::{inset, within};
use super::paint;
use super::theme::GOOD;

pub struct Token {
    pub side: Side,
    pub size: Size,
    pub name: String,
    pub color: Color32,
    pub sprite: Option<TextureHandle>,
    pub hp: i64,
    pub max_hp: i64,
    pub countdown: Option<u32>,
    /// A few words more, such as "leader".
    pub note: String,
    pub is_selected: bool,
}

/// Below this width there is room for a token's face and HP, but its note and countdown would run over them.
const ROOMY: f32 = 56.0;

impl Token {
    pub fn draw(&self, ui: &Ui, field: Field, rect: Rect) {
        let rect = inset(rect, within(field.cell.y / 16.0, 1.0, 4.0));
        let ink = ui.visuals().strong_text_color();
        let type_size = within(field.cell.y * 0.15, 9.5, 13.0);
        let painter = ui.painter_at(rect.expand(3.0));
        let outline = if self.is_selected { Stroke::new(3.0, ink) } else { Stroke::new(1.5, self.color) };
        painter.rect(rect, 6.0, ui.visuals().panel_fill.lerp_to_gamma(self.color, 0.22), outline, StrokeKind::Inside);

        let text_height = type_size * 2.0 + 8.0;
        if rect.height() < text_height + 14.0 {
            return self.face(&painter, rect);
        }
        let face = Rect::from_min_max(rect.min + vec2(0.0, 3.0), rect.max - vec2(0.0, text_height));
        self.face(&painter, face);

        let mut name = LayoutJob::simple_singleline(self.name.clone(), paint::font(type_size), ink);
        name.wrap = TextWrapping::truncate_at_width(rect.width() - 4.0);
        let name = painter.layout_job(name);
        painter.galley(pos2(rect.center().x - name.size().x / 2.0, face.bottom()), name, ink);

        let bar = Rect::from_min_max(rect.left_bottom() + vec2(4.0, -6.0), rect.right_bottom() - vec2(4.0, 3.0));
        let share = within(self.hp as f32 / self.max_hp as f32, 0.0, 1.0);
        painter.rect_filled(bar, 1.0, ink.gamma_multiply(0.2));
        painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 1.0, GOOD);
        paint::text(&painter, bar.left_top(), Align2::LEFT_BOTTOM, self.hp, type_size, ink);
        if rect.width() < ROOMY {
            return;
        }
        if let Some(count) = self.countdown {
            paint::text(&painter, bar.right_top(), Align2::RIGHT_BOTTOM, format!("in {count}"), type_size, ink);
        }
        paint::text(&painter, rect.right_top() + vec2(-4.0, 2.0), Align2::RIGHT_TOP, &self.note, type_size - 1.0, ink);
        if self.size != Size::default() {
            let core = Rect::from_min_size(rect.min, field.cell - Vec2::splat(6.0));
            painter.rect_stroke(core, 6.0, Stroke::new(1.0, ink.gamma_multiply(0.35)), StrokeKind::Inside);
            paint::text(&painter, rect.min + vec2(5.0, 3.0), Align2::LEFT_TOP, "core", type_size, ink);
        }
    }

    /// Its image, or else its initial, and a mark for the way that it faces.
    fn face(&self, painter: &Painter, room: Rect) {
        let radius = within(room.size().min_elem() * 0.45, 6.0, 34.0);
        if let Some(sprite) = &self.sprite {
            let pixels = sprite.resolution_vec2();
            let fitted = Rect::from_center_size(room.center(), pixels * (room.size() / pixels).min_elem());
            let left = if self.side == Side::Enemy { 1.0 } else { 0.0 };
            let mirrored = Rect { min: pos2(left, 0.0), max: pos2(1.0 - left, 1.0) };
            painter.image(sprite.id(), fitted, mirrored, Color32::WHITE);
        } else {
            let initial = self.name.chars().next().unwrap_or('?');
            painter.circle_filled(room.center(), radius, self.color);
            paint::text(painter, room.center(), Align2::CENTER_CENTER, initial, radius * 1.2, Color32::BLACK);
        }
        let forward = vec2(self.side.forward().into(), 0.0);
        paint::triangle(painter, room.center() + forward * (radius + 5.0), forward, 3.5, self.color);
    }
}
