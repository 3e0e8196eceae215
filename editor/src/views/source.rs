//! A file or script as highlighted text, with its problems in place, and beside a script its blocks in words.

use std::path::Path;

use eframe::egui::{ScrollArea, Ui};
use halfgrid_compiler::{Key, Source};
use halfgrid_words::say;

use crate::kit::code::Mark;
use crate::kit::code_box::CodeBox;
use crate::kit::context::Context;
use crate::kit::form::{self, Keys};
use crate::kit::icons::Icon;
use crate::kit::picker::{self, Choice};
use crate::kit::{blocks, controls, entry};
use crate::model::commands::command::ProjectCommand;
use crate::model::document::place::{Place, Target};
use crate::model::editing::edit::Edit;
use crate::model::wording::capitalised;

const MOST_BYTES: usize = 2 << 20;
const MOST_MARKS: usize = 200;
const MOST_BLOCKS: usize = 100;
const OPENING: &str = "[CMD_BEGIN]#";

fn send_text(cx: Context, source: &Source, text: String, id: eframe::egui::Id) {
    let text = if source.text().contains("\r\n") { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text };
    cx.send(Edit::Type { file: source.path().into(), text, gesture: entry::lasting(id) });
}

pub fn show(ui: &mut Ui, cx: Context, path: &Path) {
    let workspace = cx.workspace();
    let Some(source) = workspace.source(path) else {
        blocks::empty(ui, Icon::File, say!("this-file-is-gone"), None);
        return;
    };
    let is_editable = workspace.owns(source) && source.is_text();
    let id = ui.scope_id().with(path);
    ui.horizontal(|ui| {
        if source.is_script() && is_editable {
            add_block(ui, cx, source, id);
        }
        ui.weak(if is_editable { source.name().into() } else { say!("file-read-only", file = source.name()) });
    });
    if source.text().len() > MOST_BYTES {
        ui.label(say!("this-file-is-over-2"));
        return;
    }
    // The text box has only \n, so positions shift by the \r before them.
    let shifted = |byte: usize| source.text().get(..byte).map_or(0, |before| byte - before.matches("\r\n").count());
    let problems = workspace.diagnostics().iter().filter(|it| it.location.path == path).take(MOST_MARKS);
    let marks = Vec::from_iter(
        problems.map(|it| Mark::of(cx.teller(), it, shifted(it.location.span.start)..shifted(it.location.span.end))),
    );
    let reveal = if let Some(Target::Byte(byte)) = cx.project.place.target { Some(shifted(byte)) } else { None };
    let rows = (ui.available_height() / 15.5 - 1.0) as usize;
    let code = CodeBox { workspace, id, marks: &marks, is_script: source.is_script(), is_editable, rows, reveal };
    let mut text = source.text().replace("\r\n", "\n");
    let response = ScrollArea::both().id_salt(path).auto_shrink(false).show(ui, |ui| code.show(ui, &mut text)).inner;
    controls::name_it(&response, if source.is_script() { say!("script-text") } else { say!("file-text") });
    if response.changed() {
        send_text(cx, source, text, id);
    }
}

fn go_to(cx: Context, byte: usize) {
    cx.send(ProjectCommand::GoTo(Place { target: Some(Target::Byte(byte)), ..cx.project.place.clone() }));
}

fn add_block(ui: &mut Ui, cx: Context, source: &Source, id: eframe::egui::Id) {
    let button = controls::button(ui, Icon::Plus, say!("add-block")).on_hover_text(say!("blocks-run-for-unit"));
    let triggers = || {
        let headers = cx.workspace().complete_line(OPENING).words.into_iter();
        let headers =
            headers.map(|(trigger, _)| format!("{OPENING}{trigger}{}", if trigger == "hp_pct" { "##50" } else { "#" }));
        headers
            .filter_map(|header| Some(Choice::new(header.clone(), cx.teller().blocks(&header).pop()?.when)))
            .collect()
    };
    if let Some(header) = picker::list(cx, &button, triggers) {
        let before = source.text().trim_end();
        let opened = format!("{before}{}{header}\n", if before.is_empty() { "" } else { "\n\n" });
        let newlines = opened.matches('\n').count() - opened.matches("\r\n").count();
        let caret = opened.len() + if source.text().contains("\r\n") { newlines } else { 0 };
        send_text(cx, source, opened + "\n[CMD_END]\n", id);
        go_to(cx, caret);
    }
}

/// A script's own file, or its lines if it is written among other content.
pub fn script(ui: &mut Ui, cx: Context, key: &Key) {
    match cx.workspace().home(key).filter(|home| home.is_script() && cx.workspace().owns(home)) {
        Some(home) => show(ui, cx, home.path()),
        None => {
            _ = ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| form::definition(ui, cx, key, &[], Keys::Only(&["lines"])))
        }
    }
}

pub fn blocks_in_words(ui: &mut Ui, cx: Context, key: &Key) {
    let file = cx.workspace().home(key).filter(|home| home.is_script() && cx.workspace().owns(home));
    let text = file.map(|home| home.text().to_owned()).unwrap_or_else(|| {
        let lines = cx.project.definition(key).map(|it| it.value()["lines"].take()).unwrap_or_default();
        let listed = Vec::from_iter(lines.as_array().into_iter().flatten().filter_map(|line| line.as_str()));
        lines.as_str().map_or(listed.join("\n"), String::from)
    });
    blocks::section(ui, say!("what-it-does"));
    let told = cx.teller().blocks(&text);
    if told.is_empty() {
        blocks::hint(ui, say!("nothing-yet-add-block"));
    }
    for block in told.iter().take(MOST_BLOCKS) {
        blocks::card(ui, |ui| {
            if ui.link(blocks::bold(&block.when)).clicked() && file.is_some() {
                go_to(cx, block.start);
            }
            blocks::paragraph(
                ui,
                if block.deeds.is_empty() { say!("nothing-yet").into() } else { capitalised(&block.deeds.join(", ")) },
            );
        });
    }
}
