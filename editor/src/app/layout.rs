//! Where each view goes: content on the left, a page in the middle, its inspector on the right, problems below.

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use halfgrid_compiler::Key;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::guard::{Guard, Part};
use crate::kit::context::{Context, Shell};
use crate::kit::sprites::Sprites;
use crate::kit::{blocks, icons, theme};
use crate::model::place::{Page, Tab};
use crate::model::sheet::Subject;
use crate::model::telling::labels;
use crate::views::board::BoardView;
use crate::views::campaign::CampaignView;
use crate::views::content_list::ContentList;
use crate::views::dialogs::Dialogs;
use crate::views::drill::{self, DrillView};
use crate::views::gallery::Gallery;
use crate::views::preview::PreviewView;
use crate::views::table::TableView;
use crate::views::toast::Toast;
use crate::views::tune::TuneView;
use crate::views::{
    definition, difficulty, failures, header, menu_bar, playtest, problems, review, roster, settings, source, start,
    status_bar, unlock_map,
};

/// The layout is never squeezed below this. In a smaller window it scrolls.
const SMALLEST: Vec2 = vec2(900.0, 520.0);
const SMALLEST_PLAYTEST: Vec2 = vec2(600.0, 520.0);

/// The passing state of the views that have any.
#[derive(Default)]
pub struct Views {
    list: ContentList,
    pub board: BoardView,
    preview: PreviewView,
    tune: TuneView,
    drill: DrillView,
    table: TableView,
    campaign: CampaignView,
    gallery: Gallery,
    dialogs: Dialogs,
    toast: Toast,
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
        if self.shell.model.is_playtest {
            self.playtest(ui);
        } else if room.x >= SMALLEST.x && room.y >= SMALLEST.y {
            self.panels(ui);
        } else {
            ScrollArea::both().id_salt("window").auto_shrink(false).show(ui, |ui| {
                let whole = Rect::from_min_size(ui.cursor().min, room.max(SMALLEST));
                ui.scope_builder(UiBuilder::new().max_rect(whole), |ui| self.panels(ui));
            });
        }
        let cx =
            self.shell.model.project().map(|project| Context { shell: self.shell, project, sprites: self.sprites });
        self.guard.draw(ui, self.shell, Part::Dialog, |ui| self.views.dialogs.show(ui, self.shell, cx));
        self.views.toast.show(ui, self.shell);
    }

    /// Only the battle, made smaller on a small screen, and with its log on a wide one.
    fn playtest(&mut self, ui: &mut Ui) {
        let Self { shell, sprites, ref mut views, ref mut guard } = *self;
        let (size, zoom) = (ui.ctx().content_rect().size(), ui.ctx().zoom_factor());
        let fitting = (size * zoom / SMALLEST_PLAYTEST).min_elem().min(1.0);
        if (fitting - zoom).abs() > 0.02 {
            ui.ctx().set_zoom_factor(fitting.max(0.4));
        }
        if !shell.model.notices().failures.is_empty() {
            Panel::top("failures").show(ui, |ui| guard.draw(ui, shell, Part::Failures, |ui| failures::show(ui, shell)));
        }
        let page = Frame::new().fill(theme::of(ui).ground).inner_margin(Margin::symmetric(12, 8));
        let battle = shell.model.project().and_then(|it| Some((it, it.place.on_tab(Tab::Preview)?)));
        let Some((project, key)) = battle else {
            CentralPanel::default().frame(page).show(ui, |_| ());
            return;
        };
        let cx = Context { shell, project, sprites };
        if size.x >= SMALLEST.x {
            let log = Panel::right("inspector").default_size(290.0).size_range(250.0..=size.x * 0.35);
            log.show(ui, |ui| guard.draw(ui, shell, Part::Inspector, |ui| views.inspector(ui, cx)));
        }
        CentralPanel::default().frame(page).show(ui, |ui| {
            guard.draw(ui, shell, Part::Menus, |ui| playtest::header(ui, cx, key));
            guard.draw(ui, shell, Part::Page, |ui| views.preview.show(ui, cx, key));
        });
    }

    fn panels(&mut self, ui: &mut Ui) {
        let Self { shell, sprites, ref mut views, ref mut guard } = *self;
        let size = ui.available_size();
        Panel::top("menus").show(ui, |ui| guard.draw(ui, shell, Part::Menus, |ui| menu_bar::show(ui, shell)));
        Panel::bottom("status").show(ui, |ui| guard.draw(ui, shell, Part::StatusBar, |ui| status_bar::show(ui, shell)));
        if !shell.model.notices().failures.is_empty() {
            Panel::top("failures").show(ui, |ui| guard.draw(ui, shell, Part::Failures, |ui| failures::show(ui, shell)));
        }
        let page = CentralPanel::default()
            .frame(Frame::new().fill(theme::of(ui).ground).inner_margin(Margin::symmetric(12, 8)));
        let Some(project) = shell.model.project() else {
            page.show(ui, |ui| guard.draw(ui, shell, Part::Page, |ui| start::show(ui, shell)));
            return;
        };
        let cx = Context { shell, project, sprites };

        let list = Panel::left("content").default_size((size.x * 0.15).max(208.0)).size_range(160.0..=size.x * 0.25);
        list.show(ui, |ui| guard.draw(ui, shell, Part::List, |ui| views.list.show(ui, cx)));
        if project.shows_problems {
            Panel::bottom("problems").show(ui, |ui| guard.draw(ui, shell, Part::Problems, |ui| problems::show(ui, cx)));
        }
        let has_unlocks = || cx.workspace().definitions(Table::Unlocks).next().is_some();
        if project.place.definition().is_some() && project.place.tab != Tab::Source
            || project.place.page == Page::Unlocks && has_unlocks()
        {
            let inspector =
                Panel::right("inspector").default_size((size.x * 0.19).max(290.0)).size_range(250.0..=size.x * 0.35);
            inspector.show(ui, |ui| guard.draw(ui, shell, Part::Inspector, |ui| views.inspector(ui, cx)));
        }
        page.show(ui, |ui| {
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
            Page::Table(table) => self.table.show(ui, cx, Subject::Table(*table)),
            Page::Translations => self.table.show(ui, cx, Subject::Translations),
            Page::File(file) => source::show(ui, cx, file),
            Page::Settings => settings::show(ui, cx),
            Page::Roster => roster::show(ui, cx),
            Page::Unlocks => unlock_map::show(ui, cx),
            Page::Difficulty => difficulty::show(ui, cx),
            Page::Reviews => review::all(ui, cx),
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

    fn inspector(&mut self, ui: &mut Ui, cx: Context) {
        let place = &cx.project.place;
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
