//! A file or script as highlighted text, with its problems underlined.

use std::{ops::Range, path::Path};

use eframe::egui::text::{CCursor, LayoutJob};
use eframe::egui::{self, Color32, Stroke, TextEdit, TextFormat, Ui};

use crate::project::Project;

/// The length of the token that `rest` starts with, and which of the colours it has.
fn token(rest: &str, is_script: bool) -> (usize, usize) {
    let line = rest.lines().next().unwrap_or("");
    let word = rest.len() - rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_.".contains(c)).len();
    let string = || {
        line.char_indices()
            .skip(1)
            .find(|&(at, c)| c == '"' && !line[..at].ends_with('\\'))
            .map_or(line.len(), |(at, _)| at + 1)
    };
    match rest.chars().next() {
        _ if rest.starts_with("//") => (line.len(), 1),
        _ if rest.starts_with("/*") && !is_script => (rest.find("*/").map_or(rest.len(), |end| end + 2), 1),
        Some('"') if !is_script => (string(), if rest[string()..].starts_with(':') { 2 } else { 3 }),
        _ if rest.starts_with("[%") => (line.find("%]").map_or(2, |end| end + 2), 3),
        _ if rest.starts_with("[CMD_") => (line.find(']').map_or(1, |end| end + 1), 2),
        Some('0'..='9') => (word, 4),
        _ if word > 0 => (
            word,
            if is_script
                && (rest[word..].starts_with('*') || halfgrid_compiler::describe_built_in(&rest[..word]).is_some())
            {
                2
            } else {
                0
            },
        ),
        other => (other.map_or(1, char::len_utf8), 0),
    }
}

pub fn highlight(
    ui: &Ui,
    text: &str,
    is_script: bool,
    marks: &[(Range<usize>, Color32)],
) -> std::sync::Arc<egui::Galley> {
    let bright = if ui.visuals().dark_mode {
        [(120, 180, 255), (150, 210, 140), (240, 180, 110)]
    } else {
        [(0, 80, 180), (20, 110, 30), (160, 80, 0)]
    };
    let [word, string, number] = bright.map(|(r, g, b)| Color32::from_rgb(r, g, b));
    let colors = [ui.visuals().text_color(), ui.visuals().weak_text_color(), word, string, number];
    let mut job = LayoutJob::default();
    let mut at = 0;
    while at < text.len() {
        let (length, kind) = token(&text[at..], is_script);
        let mark = marks.iter().find(|(span, _)| span.start < at + length && at < span.end.max(span.start + 1));
        let format = TextFormat::simple(egui::FontId::monospace(13.0), colors[kind]);
        job.append(
            &text[at..at + length],
            0.0,
            TextFormat { underline: mark.map_or(Stroke::NONE, |mark| Stroke::new(2.0, mark.1)), ..format },
        );
        at += length;
    }
    ui.painter().layout_job(job)
}

pub fn show(ui: &mut Ui, project: &mut Project, path: &Path) {
    let workspace = &project.document.workspace;
    let Some(source) = workspace.source(path) else {
        ui.label("This file is gone.");
        return;
    };
    let editable = workspace.owns(source) && source.is_text();
    let is_crlf = source.text().contains("\r\n");
    ui.weak(format!("{}{}", source.name(), if editable { "" } else { " (read-only)" }));
    if source.text().len() > 2 << 20 {
        ui.label("This file is over 2 MiB, which is too long to show here. Its definitions still open as forms.");
        return;
    }
    // The text box has only \n, so positions shift by the \r before them.
    let shifted = |byte: usize| {
        source.text().get(..byte).map_or(0, |before| if is_crlf { byte - before.matches("\r\n").count() } else { byte })
    };
    let of_file = workspace.diagnostics().iter().filter(|it| it.location.path == path).take(200);
    let marks: Vec<_> = of_file
        .map(|it| (shifted(it.location.span.start)..shifted(it.location.span.end), crate::problems::color(ui, it)))
        .collect();
    let mut text = source.text().replace("\r\n", "\n");
    let is_script = source.is_script();
    let goal = project.place.byte.take().map(shifted);
    let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, _: f32| highlight(ui, text.as_str(), is_script, &marks);
    let scrolled = egui::ScrollArea::both().id_salt(path).auto_shrink(false).show(ui, |ui| {
        let edit = TextEdit::multiline(&mut text)
            .id_salt(path)
            .code_editor()
            .interactive(editable)
            .desired_width(f32::INFINITY)
            .layouter(&mut layouter)
            .show(ui);
        if let Some(before) = goal.and_then(|byte| text.get(..byte)) {
            ui.scroll_to_rect(
                edit.galley.pos_from_cursor(CCursor::new(before.chars().count())).translate(edit.galley_pos.to_vec2()),
                Some(egui::Align::Center),
            );
        }
        edit.response.changed().then_some(edit.response.id)
    });
    if let Some(gesture) = scrolled.inner {
        let text = if is_crlf { text.replace('\n', "\r\n") } else { text };
        project.document.edit("Type", Some(gesture), |change| change.set_text(path, text));
    }
}
