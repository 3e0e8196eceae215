//! A table's definitions, or all texts in all languages, as a spreadsheet.

mod grid;
mod listing;
mod selection;
mod work;

use std::collections::BTreeSet;

use eframe::egui::{Popup, PopupCloseBehavior, ScrollArea, Ui};
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::{self, Icon};
use crate::kit::{blocks, controls};
use crate::model::Command;
use crate::model::commands::dialog::{Dialog, Purpose};
use crate::model::document::place::Page;
use crate::model::editing::table::{Sheet, Subject};
use crate::model::wording::labels;
use listing::{Listing, Wish};

#[derive(Default)]
pub struct TableView {
    subject: Option<Subject>,
    columns: usize,
    wish: Wish,
    listing: Option<Listing>,
    grid: grid::Grid,
}

fn empty(ui: &mut Ui, cx: Context, subject: Subject) {
    let Subject::Table(table) = subject else {
        blocks::empty(ui, Icon::Languages, say!("names-descriptions-and-spoken-lines"), None);
        return;
    };
    if blocks::empty(
        ui,
        icons::table(table),
        &labels::purpose(table),
        Some(&say!("make-first-noun", noun = labels::noun(table))),
    ) {
        cx.send(Command::Ask(Dialog::Create(table)));
    }
}

impl TableView {
    fn toolbar(&mut self, ui: &mut Ui, cx: Context, sheet: &Sheet) {
        controls::search(ui, &mut self.wish.typed, say!("filter-rows"), 170.0);
        let menu = Popup::menu(&controls::button(ui, Icon::Columns3, say!("columns")))
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        menu.show(|ui| {
            ScrollArea::vertical().max_height(400.0).show(ui, |ui| {
                for (index, column) in sheet.columns.iter().enumerate() {
                    if ui
                        .checkbox(&mut (column.is_usual != self.wish.toggled.contains(&index)), &column.label)
                        .changed()
                    {
                        self.wish.toggled = &self.wish.toggled ^ &BTreeSet::from([index]);
                    }
                }
            })
        });
        let export = match sheet.subject {
            Subject::Table(table) => {
                if controls::button(ui, Icon::Plus, say!("add-a-column")).clicked() {
                    cx.send(Command::Ask(Dialog::AddColumn(table, Vec::new())));
                }
                let declaration = cx.workspace().definition(halfgrid_schemas::Table::Tables, table.key());
                if let Some(it) =
                    declaration.filter(|_| controls::button(ui, Icon::Pencil, say!("own-columns")).clicked())
                {
                    cx.send(Page::Definition(it.key.clone()));
                }
                Purpose::ExportTables
            }
            Subject::Translations => {
                ui.checkbox(&mut self.wish.only_missing, say!("only-what-is-missing"));
                if controls::button(ui, Icon::Plus, say!("add-language"))
                    .on_hover_text(say!("languages-are-listed-in-settings"))
                    .clicked()
                {
                    cx.send(Page::Settings);
                }
                Purpose::ExportNames
            }
        };
        for (icon, label, purpose) in
            [(Icon::Download, say!("import-button"), Purpose::ImportSheet), (Icon::Upload, say!("export"), export)]
        {
            if controls::button(ui, icon, label).clicked() {
                cx.send(Command::Pick(purpose));
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context, subject: Subject) {
        // A choice of columns is by position, which a new column would shift.
        let sheet = cx.project.sheet(subject);
        if self.subject != Some(subject) || std::mem::replace(&mut self.columns, sheet.columns.len()) != self.columns {
            *self = Self { subject: Some(subject), columns: sheet.columns.len(), ..Self::default() };
        }
        if sheet.rows.is_empty() {
            return empty(ui, cx, subject);
        }
        ui.horizontal_wrapped(|ui| self.toolbar(ui, cx, &sheet));
        self.wish.language = cx.language().into();
        let listing = Listing::following(self.listing.take(), cx, sheet, &self.wish);
        let listing = self.listing.insert(listing);
        let how = say!("type-over-selection-to-fill");
        blocks::hint(
            ui,
            format!(
                "{}. {}",
                say!("count-row", count = listing.rows.len()),
                if listing.last().is_some() { how } else { "" }
            ),
        );
        ui.push_id(subject, |ui| self.grid.show(ui, cx, listing, &mut self.wish.sort));
    }
}
