//! The columns that a table declares.

use eframe::egui::{Grid, Ui};
use halfgrid_jobs::own_columns::{self, ColumnKind};
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::{self, Icon};
use crate::kit::{blocks, controls, theme};
use crate::model::Command;
use crate::model::commands::dialog::Dialog;
use crate::model::document::place::Page;
use crate::model::wording::labels;

const INDENT: f32 = 18.0;

pub fn show(ui: &mut Ui, cx: Context, table: Table) {
    blocks::section(ui, say!("own-columns"));
    blocks::hint(ui, if table.is_own() { say!("every-row-has-name") } else { say!("columns-stand-on-each-page") });
    Grid::new("columns").striped(true).max_col_width(360.0).show(ui, |ui| {
        for column in own_columns::columns(cx.workspace(), table) {
            let key = column.path.last().map_or("", String::as_str);
            ui.horizontal(|ui| {
                ui.add_space(INDENT * (column.path.len() - 1) as f32);
                ui.label(blocks::bold(key));
            });
            ui.label(labels::column_kind(cx.teller(), column.kind.as_ref()));
            let path = || column.path.clone();
            let buttons =
                [
                    Some((Icon::Pencil, say!("change-column-key", key), Dialog::ChangeColumn(table, path()))),
                    Some((Icon::X, say!("remove-column-key", key), Dialog::RemoveColumn(table, path()))),
                    column.kind.as_ref().is_some_and(ColumnKind::has_group).then(|| {
                        (Icon::Plus, say!("new-column-of-table", table = key), Dialog::AddColumn(table, path()))
                    }),
                ];
            ui.horizontal(|ui| {
                let clicked = buttons
                    .into_iter()
                    .flatten()
                    .filter(|(icon, name, _)| controls::icon_button(ui, *icon, name).clicked());
                clicked.for_each(|(.., dialog)| cx.send(Command::Ask(dialog)));
            });
            ui.end_row();
        }
    });
    ui.horizontal_wrapped(|ui| {
        if controls::primary(ui, Some(Icon::Plus), say!("add-a-column")).clicked() {
            cx.send(Command::Ask(Dialog::AddColumn(table, Vec::new())));
        }
        if controls::button(ui, icons::table(table), say!("open-its-rows")).clicked() {
            cx.send(Page::Table(table));
        }
    });
    ui.add_space(2.0 * theme::GAP);
}
