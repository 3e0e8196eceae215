//! The open project's layout: content on the left, a page in the middle, its inspector on the right, problems below.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use eframe::egui::{self, Panel, ScrollArea, Ui};
use halfgrid_compiler::{Key, Watcher, Workspace};
use halfgrid_schemas::Table;

use crate::dialogs::{self, Dialog};
use crate::{
    board, content_list, document::Document, drill, form, odds::Odds, pages, preview, problems, recovery::Recovery,
    source, sprites::Sprites, table,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Definition(Key),
    Table(Table),
    File(PathBuf),
    Settings,
    Roster,
    Unlocks,
    Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Board,
    Preview,
    Drill,
    Form,
    Source,
}

/// Where the designer is.
pub struct Place {
    pub page: Page,
    pub tab: Tab,
    /// The field, or the byte of the source, to scroll to once.
    pub field: Option<String>,
    pub byte: Option<usize>,
}

fn tabs(page: &Page) -> &'static [Tab] {
    match page {
        Page::Definition(key) if key.table == Table::Encounters => &[Tab::Board, Tab::Preview, Tab::Form, Tab::Source],
        Page::Definition(key) if key.table == Table::Drills => &[Tab::Drill, Tab::Form, Tab::Source],
        Page::Definition(_) | Page::Settings => &[Tab::Form, Tab::Source],
        Page::File(_) => &[Tab::Source],
        _ => &[],
    }
}

impl Place {
    pub fn new(page: Page) -> Self {
        Self { tab: tabs(&page).first().copied().unwrap_or(Tab::Form), page, field: None, byte: None }
    }
}

pub struct Project {
    pub document: Document,
    pub place: Place,
    pub dialog: Option<Dialog>,
    pub recovery: Recovery,
    pub board: board::Board,
    pub preview: preview::Preview,
    pub drill: drill::DrillPage,
    pub odds: Odds,
    pub list: content_list::List,
    pub table: table::TableView,
    pub progress: halfgrid_game::Progress,
    pub sprites: Sprites,
    pub language: String,
    watcher: Option<(Option<Watcher>, mpsc::Receiver<Vec<PathBuf>>)>,
    last_backup: f64,
}

impl Project {
    pub fn new(workspace: Workspace, storage: &Path) -> Self {
        let broken =
            workspace.sources().find(|source| !source.is_readable()).map(|source| Page::File(source.path().into()));
        let first = workspace.definitions(Table::Encounters).next().map(|it| Page::Definition(it.key.clone()));
        let document = Document::new(workspace);
        let (board, preview, drill, odds, list, table, progress, sprites) = Default::default();
        let place = Place::new(broken.or(first).unwrap_or(Page::Settings));
        let recovery = Recovery::new(storage, &document);
        Self {
            document,
            place,
            dialog: None,
            recovery,
            board,
            preview,
            drill,
            odds,
            list,
            table,
            progress,
            sprites,
            language: "en".into(),
            watcher: None,
            last_backup: -1.0,
        }
    }

    pub fn go(&mut self, page: Page) {
        if self.place.page != page {
            self.board.selected.clear();
        }
        if let Page::Definition(key) = &page {
            self.list.reveal(key.table);
        }
        self.place = Place::new(page);
    }

    fn follow_disk(&mut self, ctx: &egui::Context) {
        let (_, changes) = self.watcher.get_or_insert_with(|| {
            let (sender, changes) = mpsc::channel();
            let ctx = ctx.clone();
            let watcher = Watcher::new(&self.document.workspace, move |paths| {
                if sender.send(paths).is_ok() {
                    ctx.request_repaint();
                }
            });
            (
                watcher
                    .map_err(|error| self.document.notice = format!("Changes on disk won't be noticed: {error}"))
                    .ok(),
                changes,
            )
        });
        let paths: Vec<_> = changes.try_iter().flatten().collect();
        if !paths.is_empty() {
            self.sprites.forget(&paths);
            self.document.disk_changed(&paths);
        }
    }

    fn header(&mut self, ui: &mut Ui) {
        if let Page::Definition(key) = &self.place.page {
            let workspace = &self.document.workspace;
            let key = key.clone();
            let is_base = workspace.home(&key).is_some_and(|home| !workspace.owns(home));
            ui.heading(workspace.definition(key.table, &key.id).map_or(&*key.id, |it| it.name(&self.language)));
            ui.menu_button("Actions", |ui| self.dialog = dialogs::actions(ui, &key).or(self.dialog.take()));
            if is_base {
                ui.weak("from the base: edits become patches");
            }
            ui.separator();
        }
        for &tab in tabs(&self.place.page) {
            ui.selectable_value(&mut self.place.tab, tab, format!("{tab:?}"));
        }
    }

    fn centre(&mut self, ui: &mut Ui) {
        if !tabs(&self.place.page).is_empty() {
            ui.horizontal(|ui| self.header(ui));
            ui.separator();
        }
        let workspace = &self.document.workspace;
        match (self.place.page.clone(), self.place.tab) {
            (Page::Definition(key), _)
                if workspace.definition(key.table, &key.id).is_none() && self.place.tab != Tab::Source =>
            {
                ui.label(format!("There is no {} `{}` now.", key.table.noun(), key.id));
            }
            (Page::Definition(key), Tab::Source) => match workspace.location(&key) {
                // The file becomes the page, so that it stays open while an edit breaks the definition.
                Some(at) if self.list.source_of.as_ref().is_none_or(|(known, _)| *known != key) => {
                    (self.place.byte, self.list.source_of) =
                        (self.place.byte.or(Some(at.span.start)), Some((key, at.path)));
                }
                _ => {
                    if let Some((_, path)) = self.list.source_of.clone() {
                        source::show(ui, self, &path);
                    }
                }
            },
            (Page::Definition(key), Tab::Board) => board::show(ui, self, &key),
            (Page::Definition(key), Tab::Preview) => preview::show(ui, self, &key),
            (Page::Definition(key), Tab::Drill) => drill::show(ui, self, &key),
            (Page::Definition(key), _) => {
                ScrollArea::both().auto_shrink(false).show(ui, |ui| form::definition(ui, self, &key, &[], &[]));
            }
            (Page::Settings, Tab::Source) => {
                source::show(ui, self, &workspace.root().join(halfgrid_compiler::MANIFEST));
            }
            (Page::Settings, _) => _ = ScrollArea::both().auto_shrink(false).show(ui, |ui| form::settings(ui, self)),
            (Page::File(path), _) => source::show(ui, self, &path),
            (Page::Table(wanted), _) => table::show(ui, self, wanted),
            (Page::Roster, _) => pages::roster(ui, self),
            (Page::Unlocks, _) => pages::unlocks(ui, self),
            (Page::Difficulty, _) => pages::difficulty(ui, self),
        }
    }

    fn inspector(&mut self, ui: &mut Ui, key: &Key) {
        match self.place.tab {
            Tab::Board => board::inspector(ui, self, key),
            Tab::Preview => preview::inspector(ui, self),
            Tab::Drill => drill::inspector(ui, self, key),
            _ => pages::about(ui, self, key),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.follow_disk(ui.ctx());
        let revision = self.document.revision;
        let place = (self.place.page.clone(), self.place.tab);
        let width = ui.available_width();
        let height = ui.available_height();
        Panel::left("content")
            .default_size(width * 0.16)
            .size_range(150.0..=420.0)
            .show(ui, |ui| content_list::show(ui, self));
        if let Page::Definition(key) = self.place.page.clone() {
            let scrolled =
                |ui: &mut Ui| ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.inspector(ui, &key));
            Panel::right("inspector").default_size(300.0).size_range(220.0..=600.0).show(ui, scrolled);
        }
        Panel::bottom("problems").resizable(true).default_size(height * 0.2).min_size(70.0).show(ui, |ui| {
            match self.place.tab {
                Tab::Preview => ui.columns_const(|[left, right]| {
                    preview::log(left, self);
                    problems::show(right, self);
                }),
                _ => problems::show(ui, self),
            }
        });
        egui::CentralPanel::default().show(ui, |ui| self.centre(ui));
        dialogs::show(ui, self);
        let (dragging, word_done, now) = ui.input(|input| {
            (
                input.pointer.any_down(),
                input.key_pressed(egui::Key::Space) || input.key_pressed(egui::Key::Enter),
                input.time,
            )
        });
        if !dragging && (word_done || !ui.ctx().text_edit_focused()) {
            self.document.end_gesture();
        }
        if self.recovery.is_behind(&self.document) {
            if !dragging && now - self.last_backup > 0.5 || self.document.saved.is_empty() {
                self.last_backup = now;
                self.recovery.keep(&mut self.document);
            } else {
                ui.ctx().request_repaint_after(Duration::from_millis(600));
            }
        }
        if revision != self.document.revision || place != (self.place.page.clone(), self.place.tab) {
            ui.ctx().request_repaint();
        }
    }
}
