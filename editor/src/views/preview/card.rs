//! How a card looks: its cost, its name, a small diagram, and why it can't be played.

use eframe::egui::{Align, Align2, Color32, Painter, Pos2, Rect, Response, Sense, StrokeKind, Ui, Vec2, pos2, vec2};
use halfgrid_schemas::content::{Direction, Effect, Step};

use crate::kit::icons::{self, Icon};
use crate::kit::{controls, fonts, paint, theme};
use crate::model::forecast::Deed;

pub const SIZE: Vec2 = vec2(84.0, 88.0);
const PITCH: f32 = 11.0;

pub struct Card<'a> {
    pub name: &'a str,
    pub cost: u32,
    pub steps: &'a [Step],
    /// A few words for why it can't be played.
    pub hindrance: Option<&'a str>,
    pub is_held: bool,
    /// As the field is.
    pub is_upright: bool,
}

/// The ways that an ally may go, in columns and rows.
fn ways(direction: Direction) -> &'static [(f32, f32)] {
    match direction {
        Direction::Forward => &[(1.0, 0.0)],
        Direction::Back => &[(-1.0, 0.0)],
        Direction::Diagonal => &[(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)],
        Direction::Any => &[(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)],
        _ => &[(0.0, 1.0), (0.0, -1.0)],
    }
}

fn diagram(painter: &Painter, centre: Pos2, (effect, is_upright): (&Effect, bool), ink: Color32, ground: Color32) {
    let Effect::Move { dir, .. } = effect else {
        return icons::paint(painter, centre, icons::deed(Deed::of(effect)), 22.0, ink);
    };
    for index in 0..9_u8 {
        let at = centre + vec2(f32::from(index % 3) - 1.0, f32::from(index / 3) - 1.0) * PITCH;
        painter.rect_filled(Rect::from_center_size(at, Vec2::splat(PITCH - 1.5)), 1.5, ground);
    }
    painter.circle_filled(centre, 3.0, ink);
    for &(col, row) in ways(*dir) {
        let way = if is_upright { vec2(row, -col) } else { vec2(col, row) };
        paint::triangle(painter, centre + way * PITCH, way, 3.2, ink);
    }
}

impl Card<'_> {
    pub fn show(&self, ui: &mut Ui) -> Response {
        let (slot, _) = ui.allocate_exact_size(SIZE, Sense::hover());
        let response =
            controls::painted(ui, slot, ui.next_auto_id(), Sense::click(), &format!("{} ({})", self.name, self.cost));
        let (palette, painter) = (theme::of(ui), ui.painter());
        let is_lit = self.is_held || self.hindrance.is_none() && (response.hovered() || response.has_focus());
        let rect = if self.is_held { slot.translate(vec2(0.0, -5.0)) } else { slot };
        let ink = if self.hindrance.is_some() { palette.weak } else { palette.accent };
        let outline = if is_lit { (2.0, palette.accent) } else { (1.0, palette.line) };
        painter.rect(
            rect,
            theme::CARD_RADIUS,
            if self.is_held { palette.selected } else { palette.panel },
            outline,
            StrokeKind::Inside,
        );
        painter.circle_filled(rect.min + vec2(12.0, 12.0), 8.5, ink);
        painter.text(
            rect.min + vec2(12.0, 12.0),
            Align2::CENTER_CENTER,
            self.cost,
            fonts::bold(12.0),
            palette.on_bright,
        );
        let steps = &self.steps[..self.steps.len().min(2)];
        for (index, step) in steps.iter().enumerate() {
            let across = (index as f32 - (steps.len() as f32 - 1.0) / 2.0) * 34.0;
            diagram(
                painter,
                pos2(rect.center().x + across + 2.0, rect.top() + 33.0),
                (&step.effect, self.is_upright),
                ink,
                palette.raised,
            );
        }
        if steps.is_empty() {
            icons::paint(painter, pos2(rect.center().x, rect.top() + 33.0), Icon::Move, 22.0, ink);
        }
        let rows = if self.hindrance.is_some() { 1 } else { 2 };
        let name =
            paint::fitted(painter, self.name, fonts::bold(theme::SMALL), rect.width() - 6.0, rows, Align::Center);
        painter.galley(pos2(rect.center().x, rect.top() + 55.0), name, palette.strong);
        if let Some(hindrance) = self.hindrance {
            paint::text(
                painter,
                rect.center_bottom() - vec2(0.0, 4.0),
                Align2::CENTER_BOTTOM,
                hindrance,
                10.0,
                palette.warning,
            );
        }
        response
    }
}
