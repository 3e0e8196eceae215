//! Colours JSON and scripts, and underlines their problems.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Color32, FontId, Galley, Stroke, TextFormat, Ui};
use halfgrid_compiler::{Diagnostic, describe_built_in};

use super::theme;
use crate::model::wording::Teller;

/// A problem, and the bytes to underline for it.
pub struct Mark {
    pub span: Range<usize>,
    pub is_error: bool,
    pub message: String,
}

impl Mark {
    pub fn of(teller: Teller, problem: &Diagnostic, span: Range<usize>) -> Self {
        Self { span, is_error: problem.is_error(), message: teller.problem(problem) }
    }
}

#[derive(Clone, Copy)]
enum Class {
    Plain,
    Comment,
    Keyword,
    Text,
    Number,
}

impl Class {
    fn ink(self, ui: &Ui) -> Color32 {
        let palette = theme::of(ui);
        match self {
            Self::Plain => palette.ink,
            Self::Comment => palette.weak,
            Self::Keyword => palette.ally,
            Self::Text => palette.good,
            Self::Number => palette.warning,
        }
    }
}

/// The length of the quoted string that `rest` starts with. One that is not closed ends with its line.
fn string_length(rest: &str) -> usize {
    let mut is_escaped = false;
    for (at, c) in rest.char_indices().skip(1) {
        match c {
            '\n' => return at,
            '"' if !is_escaped => return at + 1,
            _ => is_escaped = c == '\\' && !is_escaped,
        }
    }
    rest.len()
}

/// The length and class of the token that `rest` starts with.
fn token(rest: &str, is_script: bool) -> (usize, Class) {
    let line = || rest.lines().next().unwrap_or("");
    let word = rest.len() - rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_.".contains(c)).len();
    let is_command = || rest[word..].starts_with('*') || describe_built_in(&rest[..word]).is_some();
    match rest.chars().next() {
        _ if rest.starts_with("//") => (line().len(), Class::Comment),
        _ if rest.starts_with("/*") && !is_script => {
            (rest.find("*/").map_or(rest.len(), |end| end + 2), Class::Comment)
        }
        Some('"') if !is_script => {
            let length = string_length(rest);
            (length, if rest[length..].starts_with(':') { Class::Keyword } else { Class::Text })
        }
        _ if rest.starts_with("[%") => (line().find("%]").map_or(2, |end| end + 2), Class::Text),
        _ if rest.starts_with("[CMD_") => (line().find(']').map_or(1, |end| end + 1), Class::Keyword),
        Some('0'..='9') => (word, Class::Number),
        _ if word > 0 => (word, if is_script && is_command() { Class::Keyword } else { Class::Plain }),
        other => (other.map_or(1, char::len_utf8), Class::Plain),
    }
}

pub fn highlight(ui: &Ui, text: &str, is_script: bool, marks: &[Mark]) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    let mut at = 0;
    while at < text.len() {
        let (length, class) = token(&text[at..], is_script);
        let mark = marks.iter().find(|Mark { span, .. }| span.start < at + length && at < span.end.max(span.start + 1));
        let underline = mark.map_or(Stroke::NONE, |mark| Stroke::new(2.0, theme::of(ui).problem(mark.is_error)));
        let format = TextFormat { underline, ..TextFormat::simple(FontId::monospace(13.0), class.ink(ui)) };
        job.append(&text[at..at + length], 0.0, format);
        at += length;
    }
    if text.is_empty() {
        // The caret takes its height from the font of the text.
        job.append("", 0.0, TextFormat::simple(FontId::monospace(13.0), Class::Plain.ink(ui)));
    }
    ui.painter().layout_job(job)
}
