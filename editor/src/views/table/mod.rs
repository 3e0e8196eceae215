//! A table's definitions, or all texts in all languages, as a spreadsheet.

mod grid;
mod listing;
mod selection;
mod work;

use std::collections::BTreeSet;

use eframe::egui::{Popup, PopupCloseBehavior, ScrollArea, Ui};
use halfgrid_compiler::count;

use crate::kit::context::Context;
use crate::kit::icons::{self, Icon};
use crate::kit::{blocks, controls};
use crate::model::Command;
use crate::model::dialog::{Dialog, Purpose};
use crate::model::place::Page;
use crate::model::sheet::{Sheet, Subject};
use crate::model::telling::labels;
use listing::{Listing, Wish};

#[derive(Default)]
pub struct TableView {
    subject: Option<Subject>,
    wish: Wish,
    listing: Option<Listing>,
    grid: grid::Grid,
}

fn empty(ui: &mut Ui, cx: Context, subject: Subject) {
    let Subject::Table(table) = subject else {
        blocks::empty(
            ui,
            Icon::Languages,
            "Names, descriptions and spoken lines are translated here. Nothing has a name yet.",
            None,
        );
        return;
    };
    if blocks::empty(
        ui,
        icons::table(table),
        &labels::purpose(table),
        Some(&format!("Make the first {}", labels::noun(table))),
    ) {
        cx.send(Command::Ask(Dialog::Create(table)));
    }
}

impl TableView {
    fn toolbar(&mut self, ui: &mut Ui, cx: Context, sheet: &Sheet) {
        controls::search(ui, &mut self.wish.typed, "Filter the rows", 170.0);
        let menu = Popup::menu(&controls::button(ui, Icon::Columns3, "Columns"))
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
            Subject::Table(_) => Purpose::ExportTables,
            Subject::Translations => {
                ui.checkbox(&mut self.wish.only_missing, "Only what is missing");
                if controls::button(ui, Icon::Plus, "Add a language")
                    .on_hover_text("Languages are listed in the settings")
                    .clicked()
                {
                    cx.send(Page::Settings);
                }
                Purpose::ExportNames
            }
        };
        for (icon, label, purpose) in
            [(Icon::Download, "Import…", Purpose::ImportSheet), (Icon::Upload, "Export…", export)]
        {
            if controls::button(ui, icon, label).clicked() {
                cx.send(Command::Pick(purpose));
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context, subject: Subject) {
        if self.subject != Some(subject) {
            *self = Self { subject: Some(subject), ..Self::default() };
        }
        let sheet = cx.project.sheet(subject);
        if sheet.rows.is_empty() {
            return empty(ui, cx, subject);
        }
        ui.horizontal_wrapped(|ui| self.toolbar(ui, cx, &sheet));
        self.wish.language = cx.language().into();
        let listing = Listing::following(self.listing.take(), cx, sheet, &self.wish);
        let listing = self.listing.insert(listing);
        let how = "Type over a selection to fill it, or type +10% to raise it. Copy and paste work with Excel.";
        blocks::hint(
            ui,
            format!("{}. {}", count(listing.rows.len(), "row"), if listing.last().is_some() { how } else { "" }),
        );
        ui.push_id(subject, |ui| self.grid.show(ui, cx, listing, &mut self.wish.sort));
    }
}
