//! The searchable list of all content.

use std::collections::BTreeSet;

use eframe::egui::{Response, RichText, Role, ScrollArea, Sense, TextEdit, TextWrapMode, Ui, Vec2, WidgetInfo, vec2};
use halfgrid_compiler::Definition;
use halfgrid_schemas::Table;

use crate::kit::context::Context;
use crate::kit::{controls, paint};
use crate::model::Command;
use crate::model::actions::{self, Group};
use crate::model::command::ProjectCommand;
use crate::model::dialog::Dialog;
use crate::model::place::Page;
use crate::model::search::Search;

struct Row {
    page: Page,
    label: String,
}

/// All that the rows depend on.
#[derive(PartialEq)]
struct Basis {
    revision: u64,
    search: Search,
    open: BTreeSet<Table>,
    language: String,
}

pub struct ContentList {
    typed: String,
    open: BTreeSet<Table>,
    rows: Vec<Row>,
    basis: Option<Basis>,
    /// The page that was last brought into view.
    revealed: Option<Page>,
}

impl Default for ContentList {
    fn default() -> Self {
        let open = BTreeSet::from([Table::Characters, Table::Encounters]);
        Self { typed: String::new(), open, rows: Vec::new(), basis: None, revealed: None }
    }
}

impl Basis {
    fn is_open(&self, table: Table) -> bool {
        !self.search.is_empty() || self.open.contains(&table)
    }

    fn rows(&self, cx: Context) -> Vec<Row> {
        let workspace = cx.workspace();
        let pages = actions::pages().filter(|(_, name)| self.search.finds(name));
        let mut rows = Vec::from_iter(pages.map(|(page, name)| Row { page: page.clone(), label: name.into() }));
        let broken = workspace.sources().filter(|it| !it.is_readable());
        rows.extend(
            broken.map(|it| Row { page: Page::File(it.path().into()), label: format!("Broken: {}", it.name()) }),
        );
        for &table in Table::ALL {
            let found = Vec::from_iter(self.search.definitions(workspace, table));
            if !found.is_empty() || self.search.is_empty() {
                let label = format!("{} ({})", table.key().replace('_', " "), found.len());
                rows.push(Row { page: Page::Table(table), label });
            }
            if self.is_open(table) {
                let row = |it: &Definition| Row {
                    page: Page::Definition(it.key.clone()),
                    label: it.name(&self.language).into(),
                };
                rows.extend(found.into_iter().map(row));
            }
        }
        rows
    }
}

/// Says whether it was clicked.
fn fold_mark(ui: &mut Ui, table: Table, is_open: bool) -> bool {
    let (rect, fold) = ui.allocate_exact_size(vec2(12.0, ui.spacing().interact_size.y), Sense::click());
    fold.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Fold {table}")));
    let way = if is_open { Vec2::DOWN } else { Vec2::RIGHT };
    paint::triangle(ui.painter(), rect.center(), way, 4.0, ui.visuals().text_color());
    fold.clicked()
}

/// The same actions as above its page, which they open first.
fn context_menu(response: &Response, cx: Context, page: &Page) {
    response.context_menu(|ui| {
        for action in actions::of(Group::Definition) {
            if ui.button(&action.name).clicked() {
                cx.send(page.clone());
                cx.send(action.command.clone());
            }
        }
    });
}

impl Row {
    /// Gives the table whose fold was clicked.
    fn show(&self, ui: &mut Ui, cx: Context, basis: &Basis) -> Option<Table> {
        let mut folded = None;
        let mut text = RichText::new(&self.label);
        if let Page::Table(table) = self.page {
            folded = fold_mark(ui, table, basis.is_open(table)).then_some(table);
            if controls::small_button(ui, "+", &format!("New {}", table.noun())) {
                cx.send(Command::Ask(Dialog::Create(table)));
            }
            text = text.strong();
        } else if let Page::Definition(_) = self.page {
            ui.add_space(20.0);
        }
        let response = ui.selectable_label(cx.project.place.page == self.page, text);
        if response.clicked() {
            cx.send(self.page.clone());
        }
        if let Page::Definition(key) = &self.page {
            context_menu(&response.on_hover_text(&*key.id), cx, &self.page);
        }
        folded
    }
}

impl ContentList {
    pub fn show(&mut self, ui: &mut Ui, cx: Context) {
        ui.add_space(4.0);
        ui.add(TextEdit::singleline(&mut self.typed).hint_text("Search").desired_width(f32::INFINITY));
        ui.horizontal_wrapped(|ui| {
            for language in &cx.workspace().package().languages {
                if ui.selectable_label(cx.language() == &**language, &**language).clicked() {
                    cx.send(ProjectCommand::SetLanguage(language.to_string()));
                }
            }
        });
        let place = &cx.project.place;
        let has_moved = self.revealed.replace(place.page.clone()).as_ref() != Some(&place.page);
        self.open.extend(place.definition().filter(|_| has_moved).map(|key| key.table));
        let basis = Basis {
            revision: cx.project.document.revision(),
            search: Search::new(&self.typed),
            open: self.open.clone(),
            language: cx.language().into(),
        };
        if self.basis.as_ref() != Some(&basis) {
            self.rows = basis.rows(cx);
        }
        let goal = has_moved.then(|| self.rows.iter().position(|row| row.page == place.page)).flatten();
        if let Some(table) = self.rows(ui, cx, &basis, goal) {
            self.open = &self.open ^ &BTreeSet::from([table]);
            ui.ctx().request_repaint();
        }
        self.basis = Some(basis);
    }

    /// Draws the rows that are in view, and scrolls to the row `goal`. Gives the table whose fold was clicked.
    fn rows(&self, ui: &mut Ui, cx: Context, basis: &Basis, goal: Option<usize>) -> Option<Table> {
        let height = ui.spacing().interact_size.y;
        let pitch = height + ui.spacing().item_spacing.y;
        let scrolled = ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, self.rows.len(), |ui, shown| {
            if let Some(goal) = goal {
                let corner = ui.cursor().min + vec2(0.0, (goal as f32 - shown.start as f32) * pitch);
                ui.scroll_to_rect(eframe::egui::Rect::from_min_size(corner, Vec2::splat(height)), None);
            }
            ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
            let rows = self.rows.iter().skip(shown.start).take(shown.len());
            rows.filter_map(|row| ui.horizontal(|ui| row.show(ui, cx, basis)).inner).last()
        });
        scrolled.inner
    }
}
