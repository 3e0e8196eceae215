//! The board: an encounter's two grids, and the panel beside them.

mod canvas;
mod drag;
mod inspector;
mod palette;
mod toolbar;

use eframe::egui::Ui;
use halfgrid_compiler::Key;

use crate::kit::context::Context;
use crate::model::board::encounter;

#[derive(Default)]
pub struct BoardView {
    drag: Option<drag::Drag>,
    inspector: inspector::Inspector,
}

impl BoardView {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn drop_drag(&mut self) {
        self.drag = None;
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        let Some(encounter) = encounter(cx.workspace(), key) else {
            ui.label("This encounter can't be read. Its problems are below, and the Source tab has its text.");
            return self.drop_drag();
        };
        toolbar::show(ui, cx, key, encounter);
        canvas::show(ui, cx, key, encounter, &mut self.drag);
    }

    pub fn inspector(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        if let Some(encounter) = encounter(cx.workspace(), key) {
            self.inspector.show(ui, cx, key, encounter, &mut self.drag);
        }
    }
}
