//! Draws the cells, and lets the pointer select and type in them.

use eframe::egui::output::IMEOutput;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Align, Align2, Event, EventFilter, IMEPurpose, Id, Key, Label, Layout, Rect, Response, RichText, ScrollArea, Sense,
    StrokeKind, TextEdit, Ui, vec2,
};
use egui_extras::{Column as Width, TableBuilder, TableRow};
use halfgrid_schemas::schema::Kind;
use halfgrid_words::say;

use super::listing::{Listing, Sort};
use super::selection::{At, Selection};
use super::work::{Opening, Work};
use crate::kit::context::Context;
use crate::kit::geometry::inset_by;
use crate::kit::icons::{self, Icon};
use crate::kit::theme::{self, ROW};
use crate::kit::{controls, entry, fonts, menu, paint, portrait};
use crate::model::Command;
use crate::model::commands::command::Effect;
use crate::model::document::place::Page;
use crate::model::editing::table::{Column, Subject};

#[derive(Default)]
pub struct Grid {
    selection: Selection,
    /// What is being typed in the cell at the cursor.
    typing: Option<String>,
    /// Whether the pointer was pressed on a cell, and is still down.
    is_sweeping: bool,
    /// Whether keys have moved the cursor, which must then be brought into view.
    has_moved: bool,
}

fn width(column: &Column, subject: Subject) -> f32 {
    let least = match column.shape.kind() {
        _ if subject == Subject::Translations => 340.0,
        Kind::Number { .. } | Kind::Switch => 64.0,
        Kind::List(_) => 200.0,
        _ => 140.0,
    };
    let letters: f32 = column.label.chars().map(|it| if it.is_ascii() { 7.2 } else { 12.0 }).sum();
    (letters + 30.0).max(least)
}

fn heading(ui: &mut Ui, label: &str, column: usize, sort: &mut Option<Sort>) {
    let (rect, palette) = (ui.max_rect(), theme::of(ui));
    let own = sort.filter(|sort| sort.column == column);
    paint::line(ui.painter(), inset_by(rect, vec2(6.0, 0.0)), label, fonts::bold(12.0), palette.strong);
    if let Some(own) = own {
        icons::paint(
            ui.painter(),
            rect.right_center() - vec2(9.0, 0.0),
            if own.is_reversed { Icon::ArrowDown } else { Icon::ArrowUp },
            12.0,
            palette.accent,
        );
    }
    if controls::painted(ui, rect, column, Sense::CLICK, &say!("sort-by-label", label))
        .on_hover_text(say!("click-to-sort"))
        .clicked()
    {
        *sort = Some(Sort { column, is_reversed: own.is_some_and(|own| !own.is_reversed) });
    }
}

impl Grid {
    fn work<'a>(&'a mut self, cx: Context<'a>, listing: &'a mut Listing) -> Work<'a> {
        Work { cx, last: listing.last().unwrap_or_default(), listing, selection: &mut self.selection }
    }

    /// What is typed counts when the box is left, as in any other box.
    fn draft(&mut self, cx: Context, listing: &mut Listing, id: Id, text: String) {
        let command = self.work(cx, listing).typed(say!("type-in-cells"), &text);
        cx.send(Command::Draft(entry::cancellable(id), command.map(Box::new)));
        self.typing = Some(text);
    }

    /// The box has the grid's own id. If the focus moved, an input method would drop the syllable that begins the typing.
    fn begin(&mut self, ui: &Ui, cx: Context, listing: &mut Listing, id: Id, opening: Opening) {
        let (text, is_typed) = match opening {
            Opening::AsItIs => (listing.cell(cx, self.selection.cursor).text.clone(), false),
            Opening::Typed(text) => (text.clone(), !text.is_empty()),
        };
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
        state.store(ui.ctx(), id);
        // The key that began it is not also the box's.
        ui.input_mut(|input| input.events.retain(|event| matches!(event, Event::Ime(_))));
        if is_typed { self.draft(cx, listing, id, text) } else { self.typing = Some(text) }
    }

    fn text_box(&mut self, ui: &mut Ui, cx: Context, listing: &mut Listing, id: Id, mut text: String) {
        let response =
            ui.put(ui.max_rect(), TextEdit::singleline(&mut text).id(id).lock_focus(true).margin(vec2(5.0, 3.0)));
        controls::name_it(&response, say!("cell-being-typed-in"));
        if response.changed() {
            self.draft(cx, listing, id, text);
        }
        let [enter, tab, escape] =
            [Key::Enter, Key::Tab, Key::Escape].map(|key| ui.input(|input| input.key_pressed(key)));
        if !response.has_focus() || tab {
            self.typing = None;
            if enter || tab {
                cx.send(Command::FinishGesture);
            }
            if enter || tab || escape {
                ui.memory_mut(|memory| memory.request_focus(id));
            }
            if self.selection.anchor == self.selection.cursor {
                self.work(cx, listing).step(enter.into(), tab.into(), false);
            }
        }
    }

    fn menu(&mut self, response: &Response, cx: Context, listing: &mut Listing) {
        response.context_menu(|ui| {
            let mut work = self.work(cx, listing);
            if ui.button(say!("copy")).clicked() {
                work.copy();
            }
            if ui.button(say!("paste")).clicked() {
                cx.send(Effect::Paste);
            }
            if ui.button(say!("fill-down")).clicked() {
                work.fill_down();
            }
            for (name, text) in [(say!("raise-by-10"), "+10%"), (say!("lower-by-10"), "-10%"), (say!("reset"), "")] {
                if ui.button(name).clicked() {
                    work.fill(name, text);
                }
            }
        });
    }

    fn point(&mut self, ui: &Ui, cx: Context, response: &Response, grid: Id, at: At) {
        let (is_pressed, is_down, extends) =
            ui.input(|input| (input.pointer.primary_pressed(), input.pointer.primary_down(), input.modifiers.shift));
        self.is_sweeping &= is_down;
        let takes_hold =
            response.hovered() && is_pressed || response.secondary_clicked() && !self.selection.contains(at);
        if takes_hold || self.is_sweeping && response.contains_pointer() {
            self.selection.move_to(at, extends || !takes_hold);
            (self.is_sweeping, self.typing) = (is_down, None);
            if cx.shell.model.is_drafting(entry::cancellable(grid)) {
                cx.send(Command::FinishGesture);
            }
        }
        // To ask for the focus again would cut short a syllable that is being composed.
        let is_touched = takes_hold || response.clicked() || response.secondary_clicked() || response.drag_stopped();
        if is_touched && !ui.memory(|memory| memory.has_focus(grid)) {
            ui.memory_mut(|memory| memory.request_focus(grid));
        }
    }

    fn cell(&mut self, ui: &mut Ui, cx: Context, listing: &mut Listing, grid: Id, at: At) {
        let (rect, palette, is_cursor) = (ui.max_rect(), theme::of(ui), at == self.selection.cursor);
        if is_cursor && self.has_moved {
            ui.scroll_to_rect(rect, None);
        }
        if let Some(text) = self.typing.clone().filter(|_| is_cursor) {
            return self.text_box(ui, cx, listing, grid, text);
        }
        let shown = listing.cell(cx, at).clone();
        let name = format!(
            "{}, {}",
            listing.sheet.rows[listing.rows[at.row]].title(cx.teller()),
            listing.sheet.columns[listing.columns[at.column]].label
        );
        let response = controls::painted(ui, rect, "cell", Sense::CLICK | Sense::DRAG, &name);
        self.point(ui, cx, &response, grid, at);
        if self.selection.contains(at) {
            ui.painter().rect_filled(rect, 0.0, palette.selected);
        }
        if is_cursor {
            ui.painter().rect_stroke(rect, 2.0, (1.5, palette.accent), StrokeKind::Inside);
            if ui.memory(|memory| memory.has_focus(grid)) {
                // The input method is on before the first key, as in a spreadsheet.
                let (purpose, should_interrupt_composition) = (IMEPurpose::Normal, false);
                let ime = IMEOutput { purpose, rect, cursor_rect: rect, should_interrupt_composition };
                ui.output_mut(|output| output.ime = Some(ime));
            }
        }
        let (room, ink) =
            (inset_by(rect, vec2(6.0, 0.0)), if shown.is_default { palette.weak } else { palette.strong });
        if shown.is_missing {
            paint::line(ui.painter(), room, say!("missing"), fonts::bold(theme::BODY), palette.warning);
        } else if shown.is_stale {
            paint::line(
                ui.painter(),
                room,
                &say!("stale-text", text = shown.text),
                fonts::plain(theme::BODY),
                palette.warning,
            );
        } else if shown.number.is_some() {
            paint::text(ui.painter(), room.right_center(), Align2::RIGHT_CENTER, &shown.text, theme::BODY, ink);
        } else if !paint::line(ui.painter(), room, &shown.text, fonts::plain(theme::BODY), ink) {
            response.clone().on_hover_text(&shown.text);
        }
        self.menu(&response, cx, listing);
        if response.double_clicked() && is_cursor {
            self.begin(ui, cx, listing, grid, Opening::AsItIs);
        }
    }

    fn row(&mut self, cx: Context, listing: &mut Listing, grid: Id, mut row: TableRow) {
        let index = row.index();
        row.col(|ui| {
            let listed = &listing.sheet.rows[listing.rows[index]];
            portrait::show(ui, cx, listed.home(), 20.0);
            let title = Label::new(RichText::new(listed.title(cx.teller())).color(theme::of(ui).accent))
                .truncate()
                .sense(Sense::CLICK);
            let title = ui.add(title).on_hover_text(&*listed.home().id);
            menu::of_definition(&title, cx.shell, listed.home());
            if title.clicked() {
                cx.send(Page::Definition(listed.home().clone()));
            }
        });
        for column in 0..listing.columns.len() {
            row.col(|ui| self.cell(ui, cx, listing, grid, At { row: index, column }));
        }
    }

    /// While the grid has the focus, it takes the arrows and Tab that would move the focus on.
    fn keys(&mut self, ui: &Ui, cx: Context, listing: &mut Listing, grid: Id, area: Rect) {
        let before = self.selection;
        if ui.memory(|memory| memory.has_focus(grid)) && self.typing.is_none() && !cx.shell.model.is_waiting() {
            let filter = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: false };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(grid, filter));
            if let Some(opening) = self.work(cx, listing).keys(ui) {
                self.begin(ui, cx, listing, grid, opening);
            }
        }
        if self.typing.is_none() {
            controls::name_it(&ui.interact(area, grid, Sense::focusable_noninteractive()), say!("cells"));
        }
        self.has_moved = before.cursor != self.selection.cursor || self.typing.is_some();
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context, listing: &mut Listing, sort: &mut Option<Sort>) {
        let Some(last) = listing.last() else { return };
        self.selection.keep_within(last);
        let grid = ui.scope_id().with("grid");
        self.keys(ui, cx, listing, grid, ui.available_rect_before_wrap());
        let (sheet, columns) = (listing.sheet.clone(), listing.columns.clone());
        ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(1.0, 0.0);
            let titles = Width::initial(if sheet.subject == Subject::Translations { 280.0 } else { 190.0 }).clip(true);
            let mut table =
                TableBuilder::new(ui).id_salt(&columns).striped(true).resizable(true).cell_margin(0).auto_shrink(false);
            table = table.cell_layout(Layout::left_to_right(Align::Center)).min_scrolled_height(0.0).column(titles);
            for &column in &columns {
                table = table
                    .column(Width::initial(width(&sheet.columns[column], sheet.subject)).at_least(40.0).clip(true));
            }
            if self.has_moved {
                table = table.animate_scrolling(false).scroll_to_row(self.selection.cursor.row, None);
            }
            let table = table.header(ROW + 4.0, |mut row| {
                row.col(|_| ());
                columns
                    .iter()
                    .for_each(|&column| _ = row.col(|ui| heading(ui, &sheet.columns[column].label, column, sort)));
            });
            table.body(|body| body.rows(ROW, last.row + 1, |row| self.row(cx, listing, grid, row)));
        });
    }
}
