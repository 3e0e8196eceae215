//! The controls that are typed in.

use eframe::egui::{Color32, Label, RichText, ScrollArea, TextEdit, Ui, vec2};
use halfgrid_compiler::json;
use halfgrid_schemas::content::Color;
use halfgrid_words::say;
use serde_json::Value;

use super::rows::Row;
use super::state::{Flag, Form};
use crate::kit::code::Mark;
use crate::kit::code_box::CodeBox;
use crate::kit::entry::{self, Drafted};
use crate::kit::geometry::within;
use crate::kit::{controls, theme};
use crate::model::document::gesture::Gesture;
use crate::model::editing::number::{self, Limits};
use crate::model::editing::translated;
use crate::model::wording::formulas;

/// The room that a row keeps at its end, for where its value comes from.
const ROW_END: f32 = 44.0;
const ANY_NUMBER: Limits = Limits { is_whole: false, least: f64::MIN, most: f64::MAX };

fn box_width(ui: &Ui, most: f32) -> f32 {
    within(ui.max_rect().width() - ROW_END, 60.0, most)
}

fn as_text(value: Option<&Value>) -> String {
    value.map_or(String::new(), |value| value.as_str().map_or_else(|| value.to_string(), String::from))
}

/// A box whose every change counts at once.
struct Line<'a> {
    name: &'a str,
    hint: &'a str,
    width: f32,
    is_paragraph: bool,
}

impl Line<'_> {
    fn show(&self, ui: &mut Ui, stored: String) -> Option<(String, Gesture)> {
        let typed = entry::live(ui, self.name, stored, |ui, text, id| {
            let edit =
                if self.is_paragraph { TextEdit::multiline(text).desired_rows(2) } else { TextEdit::singleline(text) };
            ui.add(edit.id(id).hint_text(self.hint).desired_width(self.width).margin(vec2(6.0, 4.0)))
        });
        typed.map(|(text, id)| (text, entry::cancellable(id)))
    }
}

impl Form<'_> {
    /// What a formula comes to for the units that use it.
    fn tell_span(&self, ui: &mut Ui, formula: &str) {
        let teller = self.cx.teller();
        let casters = self.key.as_ref().map(|key| teller.casters(key)).unwrap_or_default();
        if let Some(span) = teller.span(formula, &casters) {
            let note = Label::new(RichText::new(format!("= {span}")).color(theme::of(ui).accent)).extend();
            ui.add(note).on_hover_text(say!("lowest-and-highest-value-over"));
        }
    }

    pub(super) fn text(&self, ui: &mut Ui, row: Row, value: Option<&Value>, absent: &str) {
        let line = Line {
            name: &self.name(),
            hint: if value.is_none() { absent } else { "" },
            width: box_width(ui, 340.0),
            is_paragraph: false,
        };
        if let Some((text, gesture)) = line.show(ui, as_text(value)) {
            let is_gone = text.is_empty() && row.is_removable && row.shape.annotation().absent.is_some();
            self.cx.send(self.command((!is_gone).then(|| text.into()), Some(gesture)));
        }
        if row.shape.type_name() == Some("DamageExpression") && value.is_some() {
            self.tell_span(ui, &as_text(value));
        }
    }

    /// One box for a formula, or for a number too. A formula is shown and typed as the sentences have it.
    pub(super) fn amount(&self, ui: &mut Ui, takes_numbers: bool, value: Option<&Value>, absent: &str) {
        let read = |typed: &str| {
            let number = ANY_NUMBER.read_from(typed, value.and_then(Value::as_f64)).ok().filter(|_| takes_numbers);
            let new = number.map_or_else(|| formulas::from_words(typed).into(), number::to_value);
            if typed.trim().is_empty() {
                Err(say!("not-changed-box-was-left").into())
            } else {
                Ok(self.command(Some(new), None))
            }
        };
        let is_formula = value.is_some_and(Value::is_string);
        let width = box_width(ui, if is_formula { 220.0 } else { 160.0 });
        let drafted =
            Drafted { name: &self.name(), stored: formulas::for_typing(&as_text(value)), hint: absent, width };
        drafted.show(ui, self.cx.shell, read).on_hover_text(say!("number-or-formula-such"));
        if is_formula {
            self.tell_span(ui, &as_text(value));
        }
    }

    pub(super) fn color(&self, ui: &mut Ui, value: Option<&Value>) {
        let stored = as_text(value);
        let [r, g, b, _] = Color32::to_array(&theme::key_color(None));
        let mut rgb = if value.is_some() { Color::from(&*stored).rgb() } else { [r, g, b] };
        let picker = ui.color_edit_button_srgb(&mut rgb);
        controls::name_it(&picker, &say!("pick-name", name = self.name()));
        if picker.changed() {
            let [r, g, b] = rgb;
            self.cx.send(
                self.command(Some(format!("#{r:02X}{g:02X}{b:02X}").into()), Some(entry::cancellable(picker.id))),
            );
        }
        if let Some((text, gesture)) =
            (Line { name: &self.name(), hint: "#RRGGBB", width: 84.0, is_paragraph: false }).show(ui, stored)
        {
            self.cx.send(self.command((!text.is_empty()).then(|| text.into()), Some(gesture)));
        }
    }

    /// Any value, as the game's programmers write it.
    pub(super) fn anything(&self, ui: &mut Ui, value: Option<&Value>, absent: &str) {
        let read = |typed: &str| match json::value(typed).filter(|_| !typed.trim().is_empty()) {
            Some(new) => Ok(self.command(Some(new), None)),
            None => Err(say!("not-changed-typed-is-not", typed)),
        };
        let stored = value.map_or(String::new(), Value::to_string);
        Drafted { name: &self.name(), stored, hint: absent, width: box_width(ui, 340.0) }.show(ui, self.cx.shell, read);
    }

    /// A box for each of the project's languages, and for any other that the text is in.
    pub(super) fn translations(&self, ui: &mut Ui, value: Option<&Value>, is_paragraph: bool) {
        let first = translated::first_language(self.cx.workspace());
        let declared = self.cx.workspace().package().languages.iter().map(|it| &**it);
        let written = value.and_then(Value::as_object).into_iter().flat_map(|texts| texts.keys().map(String::as_str));
        let mut languages = vec![first];
        for language in declared.chain(written) {
            if !languages.contains(&language) {
                languages.push(language);
            }
        }
        let width = within((ui.max_rect().width() - ROW_END) / languages.len() as f32 - 34.0, 90.0, 260.0);
        for &language in &languages {
            if languages.len() > 1 {
                ui.weak(language);
            }
            let stored = value.and_then(|value| translated::get(value, language, first)).unwrap_or_default();
            let line = Line { name: &format!("{} {language}", self.name()), hint: "", width, is_paragraph };
            if let Some((words, gesture)) = line.show(ui, stored.into()) {
                self.cx.send(self.command(translated::with(value, language, first, &words), Some(gesture)));
            }
        }
    }

    pub(super) fn lines(&self, ui: &mut Ui, value: &Value) {
        let listed = || Vec::from_iter(value.as_array().into_iter().flatten().filter_map(Value::as_str)).join("\n");
        let stored = value.as_str().map_or_else(listed, String::from);
        let pointer = self.pointer();
        let starts = Vec::from_iter(std::iter::once(0).chain(stored.match_indices('\n').map(|(at, _)| at + 1)));
        let mark = |flag: &Flag| {
            let line: usize = flag.pointer.strip_prefix(&pointer)?.strip_prefix('/')?.parse().ok()?;
            Some(Mark::of(
                self.cx.teller(),
                flag.problem,
                *starts.get(line)?..starts.get(line + 1).map_or(stored.len(), |next| next - 1),
            ))
        };
        let marks = Vec::from_iter(self.flags.iter().filter_map(mark));
        let workspace = self.cx.workspace();
        let typed = entry::live(ui, &self.name(), stored, |ui, text, id| {
            let code =
                CodeBox { workspace, id, marks: &marks, is_script: true, is_editable: true, rows: 3, reveal: None };
            ScrollArea::horizontal().id_salt(id).show(ui, |ui| code.show(ui, text)).inner
        });
        if let Some((text, id)) = typed {
            let new = if value.is_string() { text.into() } else { text.split('\n').collect() };
            self.cx.send(self.command(Some(new), Some(entry::lasting(id))));
        }
    }
}
