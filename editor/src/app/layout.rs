//! Where each view goes: content on the left, a page in the middle, its inspector on the right, problems below.

use eframe::egui::{CentralPanel, Panel, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use halfgrid_compiler::Key;

use super::guard::{Guard, Part};
use crate::kit::context::{Context, Shell};
use crate::kit::form;
use crate::kit::sprites::Sprites;
use crate::model::place::{Page, Tab};
use crate::views::board::BoardView;
use crate::views::content_list::ContentList;
use crate::views::dialogs::Dialogs;
use crate::views::drill::{self, DrillView};
use crate::views::preview::PreviewView;
use crate::views::table::TableView;
use crate::views::{
    about, difficulty, failures, header, menu_bar, problems, roster, settings, source, start, status_bar, unlock_map,
};

/// The layout is never squeezed below this. In a smaller window it scrolls.
const SMALLEST: Vec2 = vec2(760.0, 460.0);

/// The passing state of the views that have any.
#[derive(Default)]
pub struct Views {
    list: ContentList,
    pub board: BoardView,
    preview: PreviewView,
    drill: DrillView,
    table: TableView,
    dialogs: Dialogs,
}

pub struct Layout<'a> {
    pub shell: Shell<'a>,
    pub sprites: &'a Sprites,
    pub views: &'a mut Views,
    pub guard: &'a mut Guard,
}

impl Layout<'_> {
    pub fn show(&mut self, ui: &mut Ui) {
        let room = ui.available_size();
        if room.x >= SMALLEST.x && room.y >= SMALLEST.y {
            self.panels(ui);
        } else {
            ScrollArea::both().id_salt("window").auto_shrink(false).show(ui, |ui| {
                let whole = Rect::from_min_size(ui.cursor().min, room.max(SMALLEST));
                ui.scope_builder(UiBuilder::new().max_rect(whole), |ui| self.panels(ui));
            });
        }
        self.guard.draw(ui, self.shell, Part::Dialog, |ui| self.views.dialogs.show(ui, self.shell));
    }

    fn panels(&mut self, ui: &mut Ui) {
        let Self { shell, sprites, ref mut views, ref mut guard } = *self;
        let size = ui.available_size();
        Panel::top("menus").show(ui, |ui| guard.draw(ui, shell, Part::Menus, |ui| menu_bar::show(ui, shell)));
        Panel::bottom("status").show(ui, |ui| guard.draw(ui, shell, Part::StatusBar, |ui| status_bar::show(ui, shell)));
        if !shell.model.notices().failures.is_empty() {
            Panel::top("failures").show(ui, |ui| guard.draw(ui, shell, Part::Failures, |ui| failures::show(ui, shell)));
        }
        let Some(project) = shell.model.project() else {
            CentralPanel::default().show(ui, |ui| guard.draw(ui, shell, Part::Page, |ui| start::show(ui, shell)));
            return;
        };
        let cx = Context { shell, project, sprites };

        let list = Panel::left("content").default_size(size.x * 0.16).size_range(150.0..=size.x * 0.25);
        list.show(ui, |ui| guard.draw(ui, shell, Part::List, |ui| views.list.show(ui, cx)));
        if let Some(key) = project.place.definition() {
            let inspector = Panel::right("inspector").default_size(300.0).size_range(220.0..=size.x * 0.35);
            inspector.show(ui, |ui| guard.draw(ui, shell, Part::Inspector, |ui| views.inspector(ui, cx, key)));
        }
        let below =
            Panel::bottom("problems").resizable(true).default_size(size.y * 0.18).size_range(60.0..=size.y * 0.45);
        below.show(ui, |ui| guard.draw(ui, shell, Part::Problems, |ui| views.below(ui, cx)));
        CentralPanel::default().show(ui, |ui| {
            guard.draw(ui, shell, Part::Menus, |ui| header::show(ui, cx));
            guard.draw(ui, shell, Part::Page, |ui| views.page(ui, cx));
        });
    }
}

impl Views {
    fn page(&mut self, ui: &mut Ui, cx: Context) {
        let place = &cx.project.place;
        if let Some(file) = place.file.as_ref().filter(|_| place.tab == Tab::Source) {
            return source::show(ui, cx, file);
        }
        match &place.page {
            Page::Definition(key) => self.definition(ui, cx, key),
            Page::Table(table) => self.table.show(ui, cx, *table),
            Page::File(file) => source::show(ui, cx, file),
            Page::Settings => settings::show(ui, cx),
            Page::Roster => roster::show(ui, cx),
            Page::Unlocks => unlock_map::show(ui, cx),
            Page::Difficulty => difficulty::show(ui, cx),
        }
    }

    fn definition(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        if cx.project.definition(key).is_none() {
            self.board.drop_drag();
            ui.label(format!("There is no {} `{}` now.", key.table.noun(), key.id));
            return;
        }
        match cx.project.place.tab {
            Tab::Board => self.board.show(ui, cx, key),
            Tab::Preview => self.preview.show(ui, cx),
            Tab::Drill => self.drill.show(ui, cx),
            Tab::Form | Tab::Source => {
                ScrollArea::both()
                    .id_salt(key)
                    .auto_shrink(false)
                    .show(ui, |ui| form::definition(ui, cx, key, &[], &[]));
            }
        }
    }

    fn inspector(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| match cx.project.place.tab {
            Tab::Board => self.board.inspector(ui, cx, key),
            Tab::Preview => self.preview.inspector(ui, cx),
            Tab::Drill => drill::inspector(ui, cx),
            Tab::Form | Tab::Source => about::show(ui, cx, key),
        });
    }

    fn below(&mut self, ui: &mut Ui, cx: Context) {
        if cx.project.place.on_tab(Tab::Preview).is_none() {
            return problems::show(ui, cx);
        }
        ui.columns_const(|[left, right]| {
            self.preview.log(left, cx);
            problems::show(right, cx);
        });
    }
}
