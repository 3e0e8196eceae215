//! A definition's picture: a unit's art, or else its table's icon.

use eframe::egui::{Align2, Color32, Id, Painter, Rect, Response, Sense, TextureHandle, Ui, Vec2, pos2};
use halfgrid_compiler::Key;
use halfgrid_schemas::{Side, Table};

use super::context::Context;
use super::geometry::inset;
use super::{fonts, icons, theme};

/// What a unit looks like.
pub struct Face {
    pub color: Color32,
    sprite: Option<TextureHandle>,
    initials: String,
}

/// The first letters of the first and the last word, or the first two of the only one.
fn initials(name: &str) -> String {
    let mut words = name.split([' ', '_']).filter(|it| !it.is_empty());
    match (words.next().unwrap_or("?"), words.next_back()) {
        (first, Some(last)) => first.chars().take(1).chain(last.chars().take(1)).collect(),
        (only, None) => only.chars().take(2).collect(),
    }
}

impl Face {
    pub fn of(ui: &Ui, cx: Context, unit: &str) -> Self {
        let definition = cx.workspace().definition(Table::Units, unit);
        let initials = initials(cx.teller().name(Table::Units, unit));
        Self { color: theme::key_color(definition), sprite: cx.sprite(ui, unit), initials }
    }

    pub fn blank() -> Self {
        Self { color: theme::DARK.line, sprite: None, initials: String::new() }
    }

    /// Art faces right, so an enemy's is mirrored. A unit with none shows its initials.
    pub fn draw(&self, painter: &Painter, room: Rect, side: Side) {
        let Some(sprite) = &self.sprite else {
            let radius = room.size().min_elem() * 0.45;
            painter.circle_filled(room.center(), radius, self.color);
            painter.text(
                room.center(),
                Align2::CENTER_CENTER,
                &self.initials,
                fonts::bold(radius * 0.85),
                theme::ink_on(self.color),
            );
            return;
        };
        let pixels = sprite.resolution_vec2();
        let fitted = Rect::from_center_size(room.center(), pixels * (room.size() / pixels).min_elem());
        let left = if side == Side::Enemy { 1.0 } else { 0.0 };
        painter.image(sprite.id(), fitted, Rect { min: pos2(left, 0.0), max: pos2(1.0 - left, 1.0) }, Color32::WHITE);
    }

    pub fn on_plate(&self, painter: &Painter, rect: Rect, side: Side) {
        painter.rect_filled(rect, rect.width().min(40.0) * 0.2, theme::PLATE);
        self.draw(painter, inset(rect, rect.size().min_elem() * 0.1), side);
    }
}

pub fn draw(ui: &Ui, cx: Context, key: &Key, rect: Rect) {
    if key.table.namespace() == Table::Units {
        Face::of(ui, cx, &key.id).on_plate(ui.painter(), rect, Side::Ally);
    } else {
        icons::paint(ui.painter(), rect.center(), icons::table(key.table), rect.height() * 0.7, theme::of(ui).weak);
    }
}

pub fn show(ui: &mut Ui, cx: Context, key: &Key, side: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    draw(ui, cx, key, rect);
    response
}

const DROP_TARGET: &str = "unit under the pointer";

/// Makes `rect` the place to drop an image on this unit.
pub fn take_drops(ui: &Ui, rect: Rect, unit: &Key) {
    if ui.rect_contains_pointer(rect) {
        ui.data_mut(|data| data.insert_temp(Id::unique(DROP_TARGET), Some(unit.clone())));
    }
}

/// The unit that the pointer was on in this frame.
pub fn drop_target(ctx: &eframe::egui::Context) -> Option<Key> {
    ctx.data_mut(|data| data.remove_temp::<Option<Key>>(Id::unique(DROP_TARGET))).flatten()
}
