//! The units that can be placed.

use eframe::egui::{Align2, Sense, StrokeKind, Ui, Vec2, vec2};
use halfgrid_compiler::Definition;
use halfgrid_schemas::{Size, Table};

use super::drag::Drag;
use crate::kit::context::Context;
use crate::kit::{controls, paint, theme};
use crate::model::board::{BoardCommand, Carried, usual_size};
use crate::model::search::Search;

const MOST_CHIPS: usize = 48;
const CHIP_WIDTH: f32 = 130.0;
const SCROLL_BAR: f32 = 14.0;

fn chip(ui: &mut Ui, cx: Context, unit: &Definition, size: Vec2) -> Option<Drag> {
    let id = &*unit.key.id;
    let name = unit.name(cx.language());
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let response = controls::painted(ui, rect, &unit.key, Sense::CLICK | Sense::DRAG, &format!("Place {name}"));
    let is_marked = response.hovered() || cx.project.board.brush.as_deref() == Some(id);
    let color = theme::key_color(Some(unit));
    let painter = ui.painter_at(rect);
    painter.rect(rect, 4.0, color.gamma_multiply(0.15), (if is_marked { 2.5 } else { 1.0 }, color), StrokeKind::Inside);
    let label = match usual_size(cx.workspace(), id) {
        cells if cells == Size::default() => name.into(),
        cells => format!("{name} {cells}"),
    };
    let ink = ui.visuals().strong_text_color();
    paint::text(&painter, rect.left_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, label, 12.0, ink);
    if response.clicked() || response.drag_started() {
        cx.send(BoardCommand::PickUnit(id.into()));
    }
    response.drag_started().then(|| Drag::new(cx, Carried::New(id.into())))
}

/// Gives the drag that starts in it.
pub fn show(ui: &mut Ui, cx: Context, search: &Search) -> Option<Drag> {
    let units = [Table::Characters, Table::Units].into_iter().flat_map(|it| search.definitions(cx.workspace(), it));
    // Every chip has one size, so that none moves from under the pointer.
    let across = (ui.available_width() / CHIP_WIDTH).floor().max(1.0);
    let width = (ui.available_width() - SCROLL_BAR) / across - ui.spacing().item_spacing.x;
    let size = vec2(width.max(CHIP_WIDTH / 2.0), 19.0);
    ui.horizontal_wrapped(|ui| units.take(MOST_CHIPS).filter_map(|unit| chip(ui, cx, unit, size)).last()).inner
}
