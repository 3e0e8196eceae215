//! One module to a page or panel. Each reads a context and sends commands, and none uses another.

pub mod board;
pub mod campaign;
pub mod changes;
pub mod content_list;
pub mod definition;
pub mod dialogs;
pub mod difficulty;
pub mod drill;
pub mod failures;
pub mod gallery;
pub mod header;
pub mod menu_bar;
pub mod playtests;
pub mod preview;
pub mod problems;
pub mod review;
pub mod roster;
pub mod settings;
pub mod source;
pub mod start;
pub mod status_bar;
pub mod table;
pub mod toast;
pub mod tune;
pub mod unlock_map;
pub mod update;

use eframe::egui::{ScrollArea, Ui};
use halfgrid_compiler::Key;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::{blocks, icons};
use crate::model::document::place::{Page, Tab};
use crate::model::editing::table::Subject;
use crate::model::wording::labels;

/// The passing state of the views that have any.
#[derive(Default)]
pub struct Views {
    pub list: content_list::ContentList,
    pub board: board::BoardView,
    pub preview: preview::PreviewView,
    pub side_by_side: preview::SideBySideView,
    pub tune: tune::TuneView,
    pub drill: drill::DrillView,
    pub table: table::TableView,
    pub campaign: campaign::CampaignView,
    pub gallery: gallery::Gallery,
    pub dialogs: dialogs::Dialogs,
    pub toast: toast::Toast,
}

impl Views {
    pub fn page(&mut self, ui: &mut Ui, cx: Context) {
        let place = &cx.project.place;
        if let Some(file) = place.file.as_ref().filter(|_| place.tab == Tab::Source) {
            return source::show(ui, cx, file);
        }
        match &place.page {
            Page::Definition(key) => self.definition(ui, cx, key),
            Page::Table(table) => self.table.show(ui, cx, Subject::Table(*table)),
            Page::Translations => self.table.show(ui, cx, Subject::Translations),
            Page::File(file) => source::show(ui, cx, file),
            Page::Settings => settings::show(ui, cx),
            Page::Update => update::show(ui, cx),
            Page::Changes => match &cx.project.changes.watched {
                Some(watched) => self.side_by_side.show(ui, cx, watched),
                None => changes::show(ui, cx),
            },
            Page::Roster => roster::show(ui, cx),
            Page::Unlocks => unlock_map::show(ui, cx),
            Page::Difficulty => difficulty::show(ui, cx),
            Page::Reviews => review::all(ui, cx),
            Page::Playtests => playtests::show(ui, cx),
            Page::Gallery => self.gallery.show(ui, cx),
        }
    }

    fn definition(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        if cx.project.definition(key).is_none() {
            self.board.drop_drag();
            blocks::empty(
                ui,
                icons::table(key.table),
                &say!("there-is-no-noun-id", noun = labels::noun(key.table), id = key.id),
                None,
            );
            return;
        }
        match cx.project.place.tab {
            Tab::Board => self.board.show(ui, cx, key),
            Tab::Preview => self.preview.show(ui, cx, key),
            Tab::Review => review::show(ui, cx, key),
            Tab::Tune => self.tune.show(ui, cx, key),
            Tab::Drill => self.drill.show(ui, cx),
            Tab::Map => self.campaign.show(ui, cx, key),
            Tab::Script => source::script(ui, cx, key),
            Tab::Form | Tab::Source => definition::show(ui, cx, key),
        }
    }

    pub fn inspector(&mut self, ui: &mut Ui, cx: Context) {
        let place = &cx.project.place;
        if let Some(key) = place.definition().filter(|_| place.tab == Tab::Board) {
            board::unmet_expectations(ui, cx, key);
        }
        ScrollArea::vertical().id_salt(place.tab.name()).auto_shrink(false).show(ui, |ui| {
            // The scroll bar lies over the panel's edge.
            ui.set_max_width(ui.available_width() - 6.0);
            let Some(key) = place.definition() else { return unlock_map::pretend(ui, cx) };
            match place.tab {
                Tab::Board => self.board.inspector(ui, cx, key),
                Tab::Preview => self.preview.inspector(ui, cx, key),
                Tab::Review => review::inspector(ui, cx, key),
                Tab::Tune => self.tune.inspector(ui, cx, key),
                Tab::Drill => drill::inspector(ui, cx),
                Tab::Map => self.campaign.inspector(ui, cx, key),
                Tab::Script => source::blocks_in_words(ui, cx, key),
                Tab::Form | Tab::Source => definition::about(ui, cx, key),
            }
        });
    }
}
