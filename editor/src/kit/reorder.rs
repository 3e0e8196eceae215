//! Dragging the items of a list into another order.

use eframe::egui::{CursorIcon, DragAndDrop, Id, Rect, Sense, StrokeKind, Ui, vec2};
use halfgrid_words::say;

use super::icons::{self, Icon};
use super::{controls, theme};

/// One item of one list.
#[derive(Clone, Copy, PartialEq)]
pub struct Item {
    pub list: Id,
    pub index: usize,
}

impl Item {
    /// The handle that it is dragged by.
    pub fn grip(self, ui: &mut Ui, name: &str) {
        let (rect, _) = ui.allocate_exact_size(vec2(14.0, theme::ROW), Sense::hover());
        icons::paint(ui.painter(), rect.center(), Icon::GripVertical, 14.0, theme::of(ui).weak);
        let response = controls::painted(ui, rect, (self.list, self.index), Sense::DRAG, name);
        response.on_hover_cursor(CursorIcon::Grab).on_hover_text(say!("drag-to-reorder")).dnd_set_drag_payload(self);
    }

    /// Gives the position of the item that was dropped on this one, which covers `rect`.
    pub fn take_drop(self, ui: &Ui, rect: Rect) -> Option<usize> {
        let held =
            DragAndDrop::payload::<Self>(ui.ctx()).filter(|held| held.list == self.list && held.index != self.index)?;
        let (pointer, is_released) = ui.input(|input| (input.pointer.interact_pos(), input.pointer.any_released()));
        pointer.filter(|&at| rect.intersect(ui.clip_rect()).contains(at))?;
        ui.painter().rect_stroke(rect, theme::CARD_RADIUS, (2.0, theme::of(ui).accent), StrokeKind::Inside);
        is_released.then_some(held.index)
    }
}

/// `items` with the one at `from` moved to `to`.
pub fn moved<T: Clone>(items: &[T], from: usize, to: usize) -> Vec<T> {
    let mut items = items.to_vec();
    if from < items.len() && to < items.len() {
        let held = items.remove(from);
        items.insert(to, held);
    }
    items
}
