//! The box that scripts and files are typed in: line numbers, problems in place, completion at the caret and help on hover.

use std::ops::Range;

use eframe::egui::text::CCursor;
use eframe::egui::text_edit::TextEditOutput;
use eframe::egui::{
    self, Align, Align2, Area, Button, FontId, Frame, Id, Key, Modifiers, Order, Response, RichText, TextEdit, Ui,
    pos2, vec2,
};
use halfgrid_compiler::{Completions, Workspace};
use halfgrid_words::say;

use super::code::{self, Mark};
use super::{blocks, entry, icons, theme};
use crate::model::wording::labels;

const MOST_OFFERED: usize = 8;
const GUTTER: f32 = 46.0;

pub struct CodeBox<'a> {
    pub workspace: &'a Workspace,
    pub id: Id,
    pub marks: &'a [Mark],
    pub is_script: bool,
    pub is_editable: bool,
    pub rows: usize,
    /// A byte to put the caret at, and bring into view.
    pub reveal: Option<usize>,
}

/// The list of completions, while it is open.
#[derive(Clone, Copy)]
struct Offering {
    /// The byte that it is for. It closes when the caret leaves that.
    caret: usize,
    marked: usize,
}

/// What could be typed at the caret.
struct Offers {
    begun: Range<usize>,
    /// Each word, and how it is used.
    words: Vec<(String, String)>,
}

fn byte_of(text: &str, cursor: CCursor) -> usize {
    text.char_indices().nth(cursor.index.into()).map_or(text.len(), |(at, _)| at)
}

fn word_at(text: &str, byte: usize) -> &str {
    let ends_word = |c: char| !c.is_alphanumeric() && c != '_';
    let (before, after) = text.split_at(byte);
    let start = before.trim_end_matches(|c| !ends_word(c)).len();
    &text[start..byte + after.find(ends_word).unwrap_or(after.len())]
}

impl CodeBox<'_> {
    fn caret(&self, ui: &Ui, text: &str) -> usize {
        let range = TextEdit::load_state(ui.ctx(), self.id).and_then(|state| state.cursor.char_range());
        range.map_or(text.len(), |range| byte_of(text, range.primary))
    }

    fn offers(&self, text: &str, caret: usize) -> Option<Offers> {
        let line_start = text[..caret].rfind('\n').map_or(0, |end| end + 1);
        let line = &text[line_start..caret];
        let Completions { span, mut words, .. } = self.workspace.complete_line(line);
        words.truncate(MOST_OFFERED);
        let is_useful = !words.is_empty() && !line.trim_start().starts_with("//");
        is_useful.then(|| Offers { begun: line_start + span.start..caret, words })
    }

    pub fn show(&self, ui: &mut Ui, text: &mut String) -> Response {
        let state = self.id.with("offering");
        let has_focus = ui.memory(|memory| memory.has_focus(self.id));
        let pressed = |ui: &Ui, modifiers, key| has_focus && ui.input_mut(|input| input.consume_key(modifiers, key));
        let caret = self.caret(ui, text);
        let mut offering =
            ui.data(|data| data.get_temp::<Option<Offering>>(state)).flatten().filter(|it| it.caret == caret);
        if self.is_script && pressed(ui, Modifiers::CTRL, Key::Space) {
            offering = Some(Offering { caret, marked: 0 });
        }
        let offers = offering.and_then(|_| self.offers(text, caret));
        let mut taken = None;
        if let Some((offering, offers)) = offering.as_mut().zip(offers.as_ref()) {
            let [down, up] = [Key::ArrowDown, Key::ArrowUp].map(|key| usize::from(pressed(ui, Modifiers::NONE, key)));
            offering.marked = (offering.marked + down).saturating_sub(up).min(offers.words.len() - 1);
            taken = pressed(ui, Modifiers::NONE, Key::Tab).then_some(offering.marked);
        }

        let shown = self.edit(ui, text);
        let mut response = shown.response.response.clone();
        let mut is_over_offers = false;
        if let Some((offering, offers)) = offering.zip(offers).filter(|_| !response.changed()) {
            let at = shown.galley.pos_from_cursor(CCursor::new(text[..offers.begun.start].chars().count()));
            let list = self.list(ui, shown.galley_pos + at.left_bottom().to_vec2(), &offers, offering.marked);
            is_over_offers = list.response.contains_pointer();
            if let Some(entry) = list.inner.or(taken).map(|index| &offers.words[index]) {
                self.take(ui, text, offers.begun, entry);
                response.request_focus();
                response.mark_changed();
            }
        }
        if response.changed() {
            let caret = self.caret(ui, text);
            offering = (self.is_script && !text[..caret].ends_with('\n')).then_some(Offering { caret, marked: 0 });
        }
        let offering = offering.filter(|_| response.has_focus() || is_over_offers);
        ui.data_mut(|data| data.insert_temp(state, offering));
        response
    }

    fn edit(&self, ui: &mut Ui, text: &mut String) -> TextEditOutput {
        let reveal = self.reveal.and_then(|byte| text.get(..byte)).map(|before| before.chars().count());
        if let Some(caret) = reveal {
            entry::select(ui, self.id, caret, caret);
            ui.memory_mut(|memory| memory.request_focus(self.id));
        }
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, _: f32| {
            code::highlight(ui, text.as_str(), self.is_script, self.marks)
        };
        let edit =
            TextEdit::multiline(text).id(self.id).code_editor().interactive(self.is_editable).desired_rows(self.rows);
        let margin = egui::Margin { left: GUTTER as i8, ..egui::Margin::same(6) };
        let shown = edit.margin(margin).desired_width(f32::INFINITY).layouter(&mut layouter).show(ui);
        if let Some(caret) =
            reveal.map(|at| shown.galley.pos_from_cursor(CCursor::new(at)).translate(shown.galley_pos.to_vec2()))
            && !ui.clip_rect().contains_rect(caret)
        {
            ui.scroll_to_rect(caret, Some(Align::Center));
        }
        self.gutter(ui, text, &shown);
        self.help(text, &shown);
        shown
    }

    fn gutter(&self, ui: &Ui, text: &str, shown: &TextEditOutput) {
        let palette = theme::of(ui);
        let mut start = 0;
        for (number, (row, line)) in (1..).zip(shown.galley.rows.iter().zip(text.split('\n'))) {
            let (y, bytes) = (shown.galley_pos.y + row.rect().center().y, start..=start + line.len());
            start += line.len() + 1;
            if !ui.clip_rect().y_range().expand(10.0).contains(y) {
                continue;
            }
            ui.painter().text(
                pos2(shown.galley_pos.x - 8.0, y),
                Align2::RIGHT_CENTER,
                number,
                FontId::monospace(theme::SMALL),
                palette.weak,
            );
            if let Some(is_error) =
                self.marks.iter().filter(|mark| bytes.contains(&mark.span.start)).map(|mark| mark.is_error).max()
            {
                icons::paint(
                    ui.painter(),
                    pos2(shown.galley_pos.x - GUTTER + 9.0, y),
                    icons::problem(is_error),
                    12.0,
                    palette.problem(is_error),
                );
            }
        }
    }

    /// The problems of the line that is pointed at, and what the word there does.
    fn help(&self, text: &str, shown: &TextEditOutput) {
        let Some(pointer) = shown.response.hover_pos().map(|at| at - shown.galley_pos) else { return };
        let cursor = shown.galley.cursor_from_pos(pointer);
        let near = shown.galley.pos_from_cursor(cursor).expand2(vec2(10.0, 0.0));
        let byte = byte_of(text, cursor);
        let line = text[..byte].rfind('\n').map_or(0, |end| end + 1)
            ..=text[byte..].find('\n').map_or(text.len(), |end| byte + end);
        let marks = Vec::from_iter(
            self.marks.iter().filter(|mark| line.contains(&mark.span.start) && near.y_range().contains(pointer.y)),
        );
        let about =
            labels::built_in(word_at(text, byte)).filter(|_| self.is_script && near.contains(pointer.to_pos2()));
        if about.is_some() || !marks.is_empty() {
            shown.response.response.clone().on_hover_ui_at_pointer(|ui| {
                marks.iter().for_each(|mark| _ = blocks::problem(ui, mark.is_error, &mark.message));
                about.into_iter().for_each(|about| _ = ui.label(about));
            });
        }
    }

    /// Gives the position of the word that was clicked.
    fn list(&self, ui: &Ui, at: egui::Pos2, offers: &Offers, marked: usize) -> egui::InnerResponse<Option<usize>> {
        let words = |ui: &mut Ui| {
            ui.set_width(300.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut clicked = None;
            for (index, (word, _)) in offers.words.iter().enumerate() {
                let button = Button::selectable(index == marked, RichText::new(word).monospace());
                clicked = ui.add(button.min_size(vec2(300.0, 0.0))).clicked().then_some(index).or(clicked);
            }
            let (word, note) = &offers.words[marked];
            ui.separator();
            let about = labels::built_in(word).unwrap_or_else(|| note.clone());
            blocks::hint(ui, format!("{about}\n{}", say!("tab-takes-it")).trim_start());
            clicked
        };
        Area::new(self.id.with("offers"))
            .order(Order::Foreground)
            .fixed_pos(at)
            .show(ui.ctx(), |ui| Frame::popup(ui.style()).show(ui, words).inner)
    }

    /// Puts a word in, with the sign that follows it.
    fn take(&self, ui: &Ui, text: &mut String, begun: Range<usize>, (word, usage): &(String, String)) {
        let separator = usage.strip_prefix(word).and_then(|rest| rest.matches(['*', '#']).next()).unwrap_or("");
        let caret = text[..begun.start].chars().count() + word.chars().count() + separator.len();
        text.replace_range(begun, &format!("{word}{separator}"));
        entry::select(ui, self.id, caret, caret);
    }
}
