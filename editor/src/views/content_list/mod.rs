//! The list of all content. Only the rows in view are drawn.

mod rows;

use std::collections::BTreeSet;

use eframe::egui::{Align2, Rect, Response, ScrollArea, Sense, Ui, Vec2, vec2};
use halfgrid_compiler::Key;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::geometry::inset;
use crate::kit::icons::{self, Icon};
use crate::kit::picker::{self, Choice};
use crate::kit::theme::{self, ROW};
use crate::kit::{controls, fonts, menu, paint, portrait};
use crate::model::Command;
use crate::model::commands::command::ProjectCommand;
use crate::model::commands::dialog::Dialog;
use crate::model::document::overview;
use crate::model::document::place::Page;
use crate::model::editing::search::Search;
use crate::model::wording::labels;
use rows::{Basis, Row};

#[derive(Default)]
pub struct ContentList {
    typed: String,
    basis: Basis,
    /// The rows, and what they were made from.
    listed: Option<(Basis, Vec<Row>)>,
    /// The page that was last brought into view.
    revealed: Option<Page>,
}

/// The square at a row's `slot`th place from the left, or with a negative one from the right.
fn square(row: Rect, slot: f32) -> Rect {
    let left = if slot < 0.0 { row.right() } else { row.left() } + slot * 20.0;
    Rect::from_center_size(eframe::egui::pos2(left + 10.0, row.center().y), Vec2::splat(20.0))
}

fn link(ui: &Ui, cx: Context, rect: Rect, page: &Page, name: &str) -> Response {
    let response = controls::painted(ui, rect, format!("{page:?}"), Sense::CLICK, name);
    let (palette, is_here) = (theme::of(ui), cx.project.place.page == *page);
    if is_here || ui.rect_contains_pointer(rect) {
        ui.painter().rect_filled(rect, theme::RADIUS, if is_here { palette.selected } else { palette.raised });
    }
    if is_here {
        ui.painter().vline(rect.left() + 1.0, rect.top() + 4.0..=rect.bottom() - 4.0, (2.5, palette.accent));
    }
    if response.clicked() {
        cx.send(page.clone());
    }
    response
}

/// Says whether its fold was clicked.
fn table_row(ui: &Ui, cx: Context, rect: Rect, table: Table, found: usize, is_open: bool) -> bool {
    let (palette, name) = (theme::of(ui), cx.teller().table(table));
    link(ui, cx, rect, &Page::Table(table), &format!("{name} ({found})")).on_hover_text(labels::purpose(table));
    let fold = controls::painted(ui, square(rect, 0.0), ("fold", table), Sense::CLICK, &say!("fold-name", name));
    icons::paint(
        ui.painter(),
        fold.rect.center(),
        if is_open { Icon::ChevronDown } else { Icon::ChevronRight },
        14.0,
        palette.weak,
    );
    let adds = say!("new-noun", noun = labels::noun(table));
    let add = controls::painted(ui, square(rect, -1.0), ("add", table), Sense::CLICK, &adds).on_hover_text(&adds);
    icons::paint(
        ui.painter(),
        add.rect.center(),
        Icon::Plus,
        14.0,
        if add.hovered() { palette.accent } else { palette.weak },
    );
    if add.clicked() {
        cx.send(Command::Ask(Dialog::Create(table)));
    }
    let count = paint::text(
        ui.painter(),
        square(rect, -1.0).left_center() - vec2(2.0, 0.0),
        Align2::RIGHT_CENTER,
        found,
        theme::SMALL,
        palette.weak,
    );
    let mut room = rect.with_min_x(rect.left() + 24.0).with_max_x(count.left() - 2.0);
    if let Some(is_error) = cx.project.marks().troubled_tables.get(&table).filter(|_| !is_open) {
        icons::paint(
            ui.painter(),
            square(room, -1.0).center(),
            icons::problem(*is_error),
            13.0,
            palette.problem(*is_error),
        );
        room.max.x -= 20.0;
    }
    paint::line(ui.painter(), room, &name, fonts::plain(theme::BODY), palette.strong);
    fold.clicked()
}

fn definition_row(ui: &Ui, cx: Context, rect: Rect, key: &Key) {
    let (palette, marks, name) = (theme::of(ui), cx.project.marks(), cx.project.name_of(key));
    let response = link(ui, cx, rect, &Page::Definition(key.clone()), name);
    portrait::draw(ui, cx, key, inset(square(rect, 1.0), 1.0));
    if key.table.namespace() == Table::Units {
        portrait::take_drops(ui, rect, key);
    }
    let is_unmet =
        cx.project.unmet().is_ok_and(|unmet| unmet.iter().any(|it| it.expectation == *key || it.subject == *key));
    let problem = marks.troubled.get(key).copied().or(is_unmet.then_some(false));
    let signs = [
        problem.map(|is_error| (icons::problem(is_error), palette.problem(is_error), say!("has-problem"))),
        marks.unsaved.contains(key).then_some((Icon::Pencil, palette.accent, say!("unsaved"))),
    ];
    let mut room = rect.with_min_x(rect.left() + 44.0);
    let mut about = format!("{name}\n{}", key.id);
    for (icon, ink, meaning) in signs.into_iter().flatten() {
        icons::paint(ui.painter(), square(room, -1.0).center(), icon, 12.0, ink);
        room.max.x -= 18.0;
        about += &format!(", {meaning}");
    }
    paint::line(ui.painter(), room, name, fonts::plain(theme::BODY), palette.ink);
    menu::of_definition(&response.on_hover_text(about), cx.shell, key);
}

fn page_row(ui: &Ui, cx: Context, rect: Rect, page: &Page) {
    let listed = overview::of(page).map(|it| it.name.to_owned());
    let name = if let Page::File(path) = page { cx.project.file_name(path) } else { listed.unwrap_or_default() };
    link(ui, cx, rect, page, &name);
    icons::paint(ui.painter(), square(rect, 0.1).center(), icons::page(page), 14.0, theme::of(ui).weak);
    paint::line(
        ui.painter(),
        rect.with_min_x(rect.left() + 24.0),
        &name,
        fonts::plain(theme::BODY),
        theme::of(ui).strong,
    );
}

impl ContentList {
    fn filters(&mut self, ui: &mut Ui, cx: Context) {
        ui.horizontal(|ui| {
            controls::search(ui, &mut self.typed, say!("search"), ui.available_width() - ROW - 6.0);
            let tags = || {
                let all = cx
                    .workspace()
                    .tables()
                    .flat_map(|table| cx.workspace().definitions(table))
                    .flat_map(|it| &it.common.tags);
                BTreeSet::from_iter(all.map(|tag| &**tag))
                    .into_iter()
                    .map(|tag| Choice::new(tag.to_owned(), tag))
                    .collect()
            };
            self.basis.tag = picker::list(cx, &controls::icon_button(ui, Icon::Tag, say!("filter-by-tag")), tags)
                .or(self.basis.tag.take());
        });
        self.basis.tag.take_if(|tag| controls::toggle(ui, Icon::X, &say!("tagged-tag", tag), true).clicked());
        let mut seen = BTreeSet::new();
        let languages = Vec::from_iter(cx.workspace().languages().filter(|it| seen.insert(*it)));
        if languages.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                ui.weak(say!("names-in"));
                for language in languages.iter().filter(|it| controls::option(ui, it, cx.language() == **it).clicked())
                {
                    cx.send(ProjectCommand::SetLanguage(language.to_string()));
                }
            });
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context) {
        ui.add_space(6.0);
        self.filters(ui, cx);
        let place = &cx.project.place;
        let has_moved = self.revealed.replace(place.page.clone()).as_ref() != Some(&place.page);
        self.basis.open.extend(place.definition().filter(|_| has_moved).map(|key| key.table));
        (self.basis.revision, self.basis.search) = (cx.project.document.revision(), Search::new(&self.typed));
        self.basis.language = cx.language().into();
        self.listed.take_if(|(basis, _)| *basis != self.basis);
        let (basis, rows) = self.listed.get_or_insert_with(|| (self.basis.clone(), self.basis.rows(cx)));
        let goal = has_moved
            .then(|| rows.iter().position(|row| matches!(row, Row::Page(page) if *page == place.page)))
            .flatten();
        if rows.is_empty() {
            ui.weak(say!("nothing-has-that-name"));
        }

        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, rows.len(), |ui, shown| {
            if let Some(goal) = goal {
                let corner = ui.cursor().min + vec2(0.0, (goal as f32 - shown.start as f32) * ROW);
                ui.scroll_to_rect(Rect::from_min_size(corner, Vec2::splat(ROW)).expand2(vec2(0.0, 2.0 * ROW)), None);
            }
            for row in rows.iter().skip(shown.start).take(shown.len()) {
                let (rect, _) =
                    ui.allocate_exact_size(vec2((ui.available_width() - 6.0).max(0.0), ROW), Sense::hover());
                match row {
                    Row::Job(title) => {
                        _ = paint::line(
                            ui.painter(),
                            rect.translate(vec2(4.0, 4.0)),
                            &title.to_uppercase(),
                            fonts::bold(10.0),
                            theme::of(ui).weak,
                        )
                    }
                    Row::Table(table, found) if table_row(ui, cx, rect, *table, *found, basis.is_open(*table)) => {
                        self.basis.open = &self.basis.open ^ &BTreeSet::from([*table]);
                        ui.ctx().request_repaint();
                    }
                    Row::Table(..) => {}
                    Row::Page(Page::Definition(key)) => definition_row(ui, cx, rect, key),
                    Row::Page(page) => page_row(ui, cx, rect, page),
                }
            }
        });
    }
}
