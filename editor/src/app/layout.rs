//! Where each view goes: content on the left, a page in the middle, its inspector on the right, problems below.

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use halfgrid_schemas::Table;

use super::guard::{Guard, Part};
use crate::kit::context::{Context, Shell};
use crate::kit::sprites::Sprites;
use crate::kit::theme;
use crate::model::document::place::{Page, Tab};
use crate::views::{Views, failures, header, menu_bar, problems, start, status_bar};

/// The panels are never squeezed below this. In a smaller window they scroll, and the bars and the problems stay in view.
const SMALLEST: Vec2 = vec2(900.0, 520.0);

/// The height of the menu bar and the status bar.
const BARS: f32 = 60.0;

fn page(ui: &Ui) -> CentralPanel {
    CentralPanel::default().frame(Frame::new().fill(theme::of(ui).ground).inner_margin(Margin::symmetric(12, 8)))
}

pub struct Layout<'a> {
    pub shell: Shell<'a>,
    pub sprites: &'a Sprites,
    pub views: &'a mut Views,
    pub guard: &'a mut Guard,
}

impl Layout<'_> {
    pub fn show(&mut self, ui: &mut Ui) {
        if self.shell.model.is_playtest {
            self.playtest(ui)
        } else {
            self.window(ui)
        }
        let cx =
            self.shell.model.project().map(|project| Context { shell: self.shell, project, sprites: self.sprites });
        self.guard.draw(ui, self.shell, Part::Dialog, |ui| self.views.dialogs.show(ui, self.shell, cx));
        self.views.toast.show(ui, self.shell);
    }

    /// Only the game, for fingers, and with a battle's log on a large screen.
    fn playtest(&mut self, ui: &mut Ui) {
        let Self { shell, sprites, ref mut views, ref mut guard } = *self;
        theme::suit_fingers(ui);
        if !shell.model.notices().failures.is_empty() {
            Panel::top("failures").show(ui, |ui| guard.draw(ui, shell, Part::Failures, |ui| failures::show(ui, shell)));
        }
        let Some((project, key)) = shell.model.project().and_then(|it| Some((it, &it.tester.as_ref()?.subject))) else {
            page(ui).show(ui, |_| ());
            return;
        };
        let (cx, size) = (Context { shell, project, sprites }, ui.ctx().content_rect().size());
        if size.x >= SMALLEST.x + 200.0 && size.y >= SMALLEST.y && project.preview.scope().is_some() {
            let log = Panel::right("inspector").default_size(290.0).size_range(250.0..=size.x * 0.35);
            log.show(ui, |ui| guard.draw(ui, shell, Part::Inspector, |ui| views.inspector(ui, cx)));
        }
        let frame = Frame::new().fill(theme::of(ui).ground).inner_margin(6);
        CentralPanel::default()
            .frame(frame)
            .show(ui, |ui| guard.draw(ui, shell, Part::Page, |ui| views.preview.for_tester(ui, cx, key)));
    }

    fn window(&mut self, ui: &mut Ui) {
        let Self { shell, sprites, ref mut guard, .. } = *self;
        let is_roomy = ui.available_width() >= SMALLEST.x && ui.available_height() >= SMALLEST.y;
        Panel::top("menus").show(ui, |ui| guard.draw(ui, shell, Part::Menus, |ui| menu_bar::show(ui, shell)));
        Panel::bottom("status").show(ui, |ui| guard.draw(ui, shell, Part::StatusBar, |ui| status_bar::show(ui, shell)));
        if !shell.model.notices().failures.is_empty() {
            Panel::top("failures").show(ui, |ui| guard.draw(ui, shell, Part::Failures, |ui| failures::show(ui, shell)));
        }
        let Some(project) = shell.model.project() else {
            page(ui).show(ui, |ui| guard.draw(ui, shell, Part::Page, |ui| start::show(ui, shell)));
            return;
        };
        let cx = Context { shell, project, sprites };
        if is_roomy {
            return self.panels(ui, cx, true);
        }
        self.problems(ui, cx);
        let size = ui.available_size().max(SMALLEST - vec2(0.0, BARS));
        ScrollArea::both().id_salt("window").auto_shrink(false).show(ui, |ui| {
            ui.scope_builder(UiBuilder::new().max_rect(Rect::from_min_size(ui.cursor().min, size)), |ui| {
                self.panels(ui, cx, false)
            });
        });
    }

    fn problems(&mut self, ui: &mut Ui, cx: Context) {
        if cx.project.shows_problems {
            Panel::bottom("problems")
                .show(ui, |ui| self.guard.draw(ui, cx.shell, Part::Problems, |ui| problems::show(ui, cx)));
        }
    }

    fn panels(&mut self, ui: &mut Ui, cx: Context, with_problems: bool) {
        let (Context { shell, project, .. }, size) = (cx, ui.available_size());

        let list = Panel::left("content").default_size((size.x * 0.15).max(208.0)).size_range(160.0..=size.x * 0.25);
        list.show(ui, |ui| self.guard.draw(ui, shell, Part::List, |ui| self.views.list.show(ui, cx)));
        if with_problems {
            self.problems(ui, cx);
        }
        let Self { views, guard, .. } = self;
        let has_unlocks = || cx.workspace().definitions(Table::Unlocks).next().is_some();
        if project.place.definition().is_some() && project.place.tab != Tab::Source
            || project.place.page == Page::Unlocks && has_unlocks()
        {
            let inspector =
                Panel::right("inspector").default_size((size.x * 0.19).max(290.0)).size_range(250.0..=size.x * 0.35);
            inspector.show(ui, |ui| guard.draw(ui, shell, Part::Inspector, |ui| views.inspector(ui, cx)));
        }
        page(ui).show(ui, |ui| {
            guard.draw(ui, shell, Part::Menus, |ui| header::show(ui, cx));
            guard.draw(ui, shell, Part::Page, |ui| views.page(ui, cx));
        });
    }
}
