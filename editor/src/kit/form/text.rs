//! The controls that are typed in.

use eframe::egui::{TextEdit, Ui};
use halfgrid_compiler::json;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Color;
use halfgrid_schemas::schema::Shape;
use serde_json::{Map, Value};

use super::script::ScriptBox;
use super::state::{Flag, Form};
use crate::kit::code::Mark;
use crate::kit::entry::{self, Drafted};
use crate::kit::geometry::within;
use crate::kit::theme;
use crate::model::gesture::Gesture;

/// The room that a row keeps at its end for "inherited" or "×".
const ROW_END: f32 = 40.0;

fn box_width(ui: &Ui) -> f32 {
    within(ui.available_width() - ROW_END, 90.0, 340.0)
}

fn line(ui: &mut Ui, name: &str, stored: String, width: f32) -> Option<(String, Gesture)> {
    let typed =
        entry::live(ui, name, stored, |ui, text, id| ui.add(TextEdit::singleline(text).id(id).desired_width(width)));
    typed.map(|(text, id)| (text, entry::cancellable(id)))
}

impl Form<'_> {
    pub(super) fn text(&self, ui: &mut Ui, shape: Shape, value: &Value) {
        let stored = value.as_str().map_or_else(|| value.to_string(), String::from);
        if shape.type_name() == Some("Color") {
            let mut rgb = Color::from(&*stored).rgb();
            let picker = ui.color_edit_button_srgb(&mut rgb);
            if picker.changed() {
                let [r, g, b] = rgb;
                let color = format!("#{r:02X}{g:02X}{b:02X}");
                self.cx.send(self.command(Some(color.into()), Some(entry::cancellable(picker.id))));
            }
        }
        if let Some((text, gesture)) = line(ui, &self.name(), stored, box_width(ui)) {
            self.cx.send(self.command(Some(text.into()), Some(gesture)));
        }
    }

    /// Any value, as JSON.
    pub(super) fn anything(&self, ui: &mut Ui, value: &Value) {
        let read = |typed: &str| match json::value(typed).filter(|_| !typed.trim().is_empty()) {
            Some(new) => Ok(self.command(Some(new), None)),
            None => Err(format!("Not changed: “{typed}” is not JSON. Text needs double quotes around it.")),
        };
        let drafted = Drafted { name: &self.name(), stored: value.to_string(), hint: "", width: box_width(ui) };
        drafted.show(ui, self.cx.shell, read);
    }

    /// A box for each of the project's languages, and for any other that the text is in.
    pub(super) fn translations(&self, ui: &mut Ui, value: &Value) {
        let mut languages = Vec::from_iter(self.cx.workspace().package().languages.iter().map(ToString::to_string));
        let first = languages.first().cloned().unwrap_or("en".into());
        let mut texts = match value {
            Value::Object(texts) => texts.clone(),
            Value::String(_) => Map::from_iter([(first.clone(), value.clone())]),
            _ => Map::new(),
        };
        for language in std::iter::once(&first).chain(texts.keys()) {
            if !languages.contains(language) {
                languages.push(language.clone());
            }
        }
        let width = within((ui.available_width() - ROW_END) / languages.len() as f32 - 30.0, 90.0, 240.0);
        for language in &languages {
            if languages.len() > 1 {
                ui.weak(language);
            }
            let stored = texts.get(language).and_then(Value::as_str).unwrap_or("").to_owned();
            let Some((text, gesture)) = line(ui, &format!("{} {language}", self.name()), stored, width) else {
                continue;
            };
            if text.is_empty() {
                texts.shift_remove(language);
            } else {
                texts.insert(language.clone(), text.into());
            }
            let new = match texts.get(&first) {
                Some(only) if texts.len() == 1 && !value.is_object() => Some(only.clone()),
                _ => (!texts.is_empty()).then(|| texts.clone().into()),
            };
            self.cx.send(self.command(new, Some(gesture)));
        }
    }

    pub(super) fn lines(&self, ui: &mut Ui, value: &Value) {
        let listed = || Vec::from_iter(value.as_array().into_iter().flatten().filter_map(Value::as_str)).join("\n");
        let stored = value.as_str().map_or_else(listed, String::from);
        let pointer = self.pointer();
        let starts = Vec::from_iter(std::iter::once(0).chain(stored.match_indices('\n').map(|(at, _)| at + 1)));
        let mark = |flag: &Flag| {
            let line: usize = flag.pointer.strip_prefix(&pointer)?.strip_prefix('/')?.parse().ok()?;
            let span = *starts.get(line)?..starts.get(line + 1).map_or(stored.len(), |next| next - 1);
            Some(Mark { span, color: theme::problem_ink(ui, flag.problem) })
        };
        let marks = Vec::from_iter(self.flags.iter().filter_map(mark));
        let (workspace, has_blocks) = (self.cx.workspace(), self.table == Some(Table::Scripts));
        let typed = entry::live(ui, &self.name(), stored, |ui, text, id| {
            ScriptBox { workspace, id, marks: &marks, has_blocks }.show(ui, text)
        });
        if let Some((text, id)) = typed {
            let new = if value.is_string() { text.into() } else { text.split('\n').collect() };
            self.cx.send(self.command(Some(new), Some(entry::lasting(id))));
        }
    }
}
