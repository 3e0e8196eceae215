//! Every fight as a small board.

use eframe::egui::{ScrollArea, Ui};
use halfgrid_compiler::Key;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls, menu, thumbnail};
use crate::model::Command;
use crate::model::commands::dialog::Dialog;
use crate::model::document::place::Page;
use crate::model::editing::search::Search;

const LEAST_WIDTH: f32 = 230.0;
const GAP: f32 = 14.0;

#[derive(Default)]
pub struct Gallery {
    typed: String,
    /// The fights that are found, and the revision and the search that found them.
    found: Option<((u64, Search), Vec<Key>)>,
}

impl Gallery {
    pub fn show(&mut self, ui: &mut Ui, cx: Context) {
        if cx.workspace().definitions(Table::Encounters).next().is_none() {
            if blocks::empty(ui, Icon::Swords, say!("every-fight-shows-here"), Some(say!("make-fight"))) {
                cx.send(Command::Ask(Dialog::Create(Table::Encounters)));
            }
            return;
        }
        controls::search(ui, &mut self.typed, say!("find-fight"), 240.0);
        let (basis, search) = ((cx.project.document.revision(), Search::new(&self.typed)), Search::new(&self.typed));
        self.found.take_if(|(known, _)| *known != basis);
        let find = || search.definitions(cx.workspace(), Table::Encounters).map(|it| it.key.clone()).collect();
        let (_, fights) = self.found.get_or_insert_with(|| (basis, find()));

        let across = ((ui.available_width() / (LEAST_WIDTH + GAP)) as usize).max(1);
        let width = (ui.available_width() / across as f32 - GAP).max(40.0);
        ui.spacing_mut().item_spacing = eframe::egui::Vec2::splat(GAP);
        let scrolled = ScrollArea::vertical().id_salt("gallery").auto_shrink(false);
        scrolled.show_rows(ui, thumbnail::size(width).y, fights.len().div_ceil(across), |ui, shown| {
            for row in fights.chunks(across).skip(shown.start).take(shown.len()) {
                ui.horizontal(|ui| {
                    for key in row {
                        let note = if cx.project.marks().troubled.contains_key(key) { say!("has-problem") } else { "" };
                        let response = thumbnail::show(ui, cx, key, width, note);
                        menu::of_definition(&response, cx.shell, key);
                        if response.clicked() {
                            cx.send(Page::Definition(key.clone()));
                        }
                    }
                });
            }
        });
    }
}
