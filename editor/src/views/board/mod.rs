//! The board: an encounter's two grids, the palette below them, and the panel beside them.

mod canvas;
mod drag;
mod goals;
mod inspector;
mod palette;
mod selected;
mod suggestions;
mod toolbar;

use eframe::egui::{Frame, Panel, Ui};
use halfgrid_compiler::Key;
use halfgrid_words::say;

use crate::kit::blocks;
use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::model::commands::command::ProjectCommand;
use crate::model::document::place::Tab;
use crate::model::editing::board::encounter;

pub use inspector::unmet_expectations;

#[derive(Default)]
pub struct BoardView {
    drag: Option<drag::Drag>,
    inspector: inspector::Inspector,
    palette: palette::Palette,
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
            if blocks::empty(ui, Icon::Swords, say!("board-this-fight-cant-be-read"), Some(say!("show-what-is-wrong")))
            {
                cx.send(ProjectCommand::OpenTab(Tab::Form));
            }
            return self.drop_drag();
        };
        toolbar::show(ui, cx, key, encounter);
        if let Ok(opening) = &*cx.project.opening(key) {
            crate::kit::goals::show(ui, cx, &opening.battle);
        }
        let strip = Panel::bottom("palette").frame(Frame::NONE).show_separator_line(false).exact_size(palette::HEIGHT);
        self.drag = strip.show(ui, |ui| self.palette.show(ui, cx)).inner.or(self.drag.take());
        let field = canvas::show(ui, cx, key, encounter, &mut self.drag);
        if let Some(mended) = self.inspector.pointed_suggestion.take() {
            suggestions::ghosts(ui, cx, field, encounter, &mended);
        }
    }

    pub fn inspector(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        if let Some(encounter) = encounter(cx.workspace(), key) {
            self.inspector.show(ui, cx, key, encounter);
        }
    }
}
