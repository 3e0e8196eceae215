//! Shows what a sheet would change, before it does.

use std::path::Path;

use eframe::egui::{Grid, Ui};
use halfgrid_jobs::sheet::{Edit, Import};

use halfgrid_words::say;
use serde_json::Value;

use super::sheet::send;
use crate::kit::blocks;
use crate::kit::context::Context;
use crate::kit::modal::{Question, Reply};
use crate::model::commands::command::ProjectCommand;
use crate::model::commands::dialog::Incoming;
use crate::model::wording::{self, labels};

const MOST_LISTED: usize = 200;

fn row(ui: &mut Ui, cx: Context, import: &Import, edit: &Edit) {
    let (teller, shape) = (cx.teller(), cx.workspace().shape(edit.key.table));
    let whole = cx.project.definition(&edit.key).map(|it| it.value()).unwrap_or_default();
    let told = |value: &Option<Value>| match (value, shape.at(&whole, &edit.path)) {
        (Some(value), Some(shape)) => teller.value(shape, value),
        (Some(value), None) => value.as_str().map_or(value.to_string(), String::from),
        (None, _) => say!("none").into(),
    };
    let (name, noun) = (cx.project.name_of(&edit.key), labels::noun(edit.key.table));
    blocks::paragraph(
        ui,
        if import.added.contains_key(&edit.key) { say!("name-new-noun", name, noun) } else { name.into() },
    );
    blocks::paragraph(ui, teller.path(shape, &whole, &edit.path).join(" › "));
    blocks::hint(ui, told(&edit.old));
    blocks::paragraph(ui, blocks::bold(told(&edit.new)).strong());
    ui.end_row();
}

fn changes(ui: &mut Ui, cx: Context, import: &Import) {
    import.passed_over.iter().take(MOST_LISTED).for_each(|note| _ = blocks::hint(ui, wording::quoted(note)));
    import
        .faults
        .iter()
        .take(MOST_LISTED)
        .for_each(|fault| _ = blocks::problem(ui, true, wording::quoted(&fault.to_string())));
    if !import.faults.is_empty() {
        return;
    }
    ui.label(say!("values-would-change", values = say!("count-value", count = import.changes.len())));
    Grid::new("changes").striped(true).min_col_width(130.0).max_col_width(150.0).show(ui, |ui| {
        if !import.changes.is_empty() {
            [say!("what"), say!("where"), say!("now"), say!("from-sheet")]
                .into_iter()
                .for_each(|title| _ = ui.weak(title));
            ui.end_row();
        }
        import.changes.iter().take(MOST_LISTED).for_each(|edit| row(ui, cx, import, edit));
    });
    if import.changes.len() > MOST_LISTED {
        ui.label(say!("and-number-more", number = import.changes.len() - MOST_LISTED));
    }
}

fn new_columns(ui: &mut Ui, cx: Context, import: &Import, declares: &mut bool) {
    ui.checkbox(declares, say!("make-own-tables-and-columns"));
    Grid::new("columns").striped(true).min_col_width(130.0).max_col_width(300.0).show(ui, |ui| {
        for column in import.new_columns.iter().take(MOST_LISTED) {
            ui.label(cx.teller().table(column.table));
            ui.label(column.path.join(" › "));
            blocks::hint(ui, labels::column_kind(cx.teller(), Some(&column.kind)));
            ui.end_row();
        }
    });
    ui.separator();
}

/// What has been ticked.
#[derive(Default)]
pub struct Ticks {
    overwrites: bool,
    declares: bool,
}

pub fn show(
    ui: &Ui,
    cx: Context,
    file: &Path,
    serial: u64,
    Ticks { overwrites, declares }: &mut Ticks,
    error: Option<&str>,
) {
    let incoming = Incoming { file: file.into(), overwrites: *overwrites, declares: *declares, serial };
    let import = cx.project.import_of(&incoming);
    let confirm = import
        .as_ref()
        .as_ref()
        .is_ok_and(|it| it.faults.is_empty() && !it.changes.is_empty())
        .then_some(Reply::Confirm);
    let title = &say!("import-file", file = file.file_name().unwrap_or_default().display());
    let buttons = &[(say!("import"), confirm), (say!("cancel"), Some(Reply::Cancel))];
    let question = Question { title, width: 660.0, buttons, on_enter: confirm, on_escape: Some(Reply::Cancel), error };
    let reply = question.ask(ui, |ui| {
        ui.checkbox(overwrites, say!("where-project-has-changed-value"));
        if let Some(import) = import.as_ref().as_ref().ok().filter(|it| !it.new_columns.is_empty()) {
            new_columns(ui, cx, import, declares);
        }
        match &*import {
            Ok(import) => changes(ui, cx, import),
            Err(why) => _ = blocks::problem(ui, true, wording::quoted(why)),
        }
    });
    send(cx.shell, reply, || ProjectCommand::Import(incoming));
}
