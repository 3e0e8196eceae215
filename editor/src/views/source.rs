//! A file or script as highlighted text, with its problems underlined.

use std::path::Path;

use eframe::egui::text::CCursor;
use eframe::egui::{Align, ScrollArea, TextBuffer, TextEdit, Ui};

use crate::kit::code::{self, Mark};
use crate::kit::context::Context;
use crate::kit::{entry, theme};
use crate::model::edit::Edit;
use crate::model::place::Target;

const MOST_BYTES: usize = 2 << 20;
const MOST_MARKS: usize = 200;

pub fn show(ui: &mut Ui, cx: Context, path: &Path) {
    let workspace = cx.workspace();
    let Some(source) = workspace.source(path) else {
        ui.label("This file is gone.");
        return;
    };
    let is_editable = workspace.owns(source) && source.is_text();
    ui.weak(format!("{}{}", source.name(), if is_editable { "" } else { " (read-only)" }));
    if source.text().len() > MOST_BYTES {
        ui.label("This file is over 2 MiB, which is too long to show here. Its definitions still open as forms.");
        return;
    }
    // The text box has only \n, so positions shift by the \r before them.
    let shifted = |byte: usize| source.text().get(..byte).map_or(0, |before| byte - before.matches("\r\n").count());
    let problems = workspace.diagnostics().iter().filter(|it| it.location.path == path).take(MOST_MARKS);
    let marks = Vec::from_iter(problems.map(|it| Mark {
        span: shifted(it.location.span.start)..shifted(it.location.span.end),
        color: theme::problem_ink(ui, it),
    }));
    let mut layouter =
        |ui: &Ui, text: &dyn TextBuffer, _: f32| code::highlight(ui, text.as_str(), source.is_script(), &marks);
    let mut text = source.text().replace("\r\n", "\n");
    let id = ui.scope_id().with(path);
    let target = match cx.project.place.target {
        Some(Target::Byte(byte)) => text.get(..shifted(byte)).map(|before| before.chars().count()),
        _ => None,
    };
    if let Some(caret) = target {
        entry::select(ui, id, caret, caret);
    }

    ScrollArea::both().id_salt(path).auto_shrink(false).show(ui, |ui| {
        let edit = TextEdit::multiline(&mut text).id(id).code_editor().interactive(is_editable);
        let shown = edit.desired_width(f32::INFINITY).layouter(&mut layouter).show(ui);
        let caret =
            target.map(|at| shown.galley.pos_from_cursor(CCursor::new(at)).translate(shown.galley_pos.to_vec2()));
        if let Some(caret) = caret.filter(|caret| !ui.clip_rect().contains_rect(*caret)) {
            ui.scroll_to_rect(caret, Some(Align::Center));
        }
        if shown.response.changed() {
            let text =
                if source.text().contains("\r\n") { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text };
            cx.send(Edit::Type { file: path.into(), text, gesture: entry::lasting(id) });
        }
    });
}
