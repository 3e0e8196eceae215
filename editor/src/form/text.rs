//! The controls that are typed in.

use eframe::egui::{self, Response, TextEdit, Ui};
use halfgrid_compiler::json;
use halfgrid_schemas::Table;
use halfgrid_schemas::schema::{Kind, Shape};
use serde_json::{Map, Value};

use super::{Form, script::ScriptBox, widgets::name_it};

/// While a text box has the focus it keeps what was typed, even where the file would store that differently.
fn typed(
    ui: &mut Ui,
    name: &str,
    stored: String,
    add: impl FnOnce(&mut Ui, &mut String, egui::Id) -> Response,
) -> Option<(String, egui::Id)> {
    let id = ui.scope_id().with(name);
    let kept = ui
        .data(|data| data.get_temp::<(String, String)>(id.with("typed")))
        .filter(|(_, was)| ui.memory(|memory| memory.has_focus(id)) && (was.is_empty() || *was == stored));
    let mut text = kept.map_or(stored.clone(), |(text, _)| text);
    let response = add(ui, &mut text, id);
    name_it(&response, name);
    ui.data_mut(|data| {
        data.insert_temp(id.with("typed"), (text.clone(), if response.changed() { String::new() } else { stored }))
    });
    response.changed().then_some((text, id))
}

impl Form<'_> {
    /// A string, or any value as JSON.
    pub(super) fn text(&mut self, ui: &mut Ui, shape: Shape, value: &Value) {
        let name = self.name();
        let text = value.as_str().map_or_else(|| value.to_string(), String::from);
        if shape.type_name() == Some("Color") {
            let mut rgb = halfgrid_schemas::content::Color::from(&*text).rgb();
            let picker = ui.color_edit_button_srgb(&mut rgb);
            if picker.changed() {
                self.set(Some(format!("#{:02X}{:02X}{:02X}", rgb[0], rgb[1], rgb[2]).into()), Some(picker.id));
            }
        }
        let width = (ui.available_width() - 40.0).clamp(90.0, 340.0);
        let is_text = matches!(shape.kind(), Kind::Text);
        let edit = typed(ui, &name, if is_text { text } else { value.to_string() }, |ui, text, id| {
            ui.add(TextEdit::singleline(text).id(id).desired_width(width))
        });
        if let Some((new, id)) =
            edit.and_then(|(text, id)| Some((if is_text { text.into() } else { json::value(&text)? }, id)))
        {
            self.set(Some(new), Some(id));
        }
    }

    /// A box for each of the project's languages, and for any other that the text is in.
    pub(super) fn translations(&mut self, ui: &mut Ui, value: &Value) {
        let mut languages: Vec<String> = self.workspace.package().languages.iter().map(|it| it.to_string()).collect();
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
        let width = ((ui.available_width() - 40.0) / languages.len() as f32 - 30.0).clamp(90.0, 240.0);
        for language in &languages {
            if languages.len() > 1 {
                ui.weak(language);
            }
            let stored = texts.get(language).and_then(Value::as_str).unwrap_or("").to_owned();
            let edit = typed(ui, &format!("{} {language}", self.name()), stored, |ui, text, id| {
                ui.add(TextEdit::singleline(text).id(id).desired_width(width))
            });
            let Some((text, id)) = edit else { continue };
            if text.is_empty() {
                texts.shift_remove(language);
            } else {
                texts.insert(language.clone(), text.into());
            }
            let new = match texts.get(&first) {
                Some(only) if texts.len() == 1 && !value.is_object() => Some(only.clone()),
                _ => (!texts.is_empty()).then(|| texts.clone().into()),
            };
            self.set(new, Some(id));
        }
    }

    pub(super) fn lines(&mut self, ui: &mut Ui, value: &Value) {
        let stored = value.as_str().map_or_else(
            || Vec::from_iter(value.as_array().into_iter().flatten().filter_map(Value::as_str)).join("\n"),
            String::from,
        );
        let pointer = json::join_pointer(&self.path);
        let starts = Vec::from_iter(std::iter::once(0).chain(stored.match_indices('\n').map(|(at, _)| at + 1)));
        let line_of = |at: &str| at.strip_prefix(&pointer)?.strip_prefix('/')?.parse::<usize>().ok();
        let span = |line: usize| Some(*starts.get(line)?..starts.get(line + 1).map_or(stored.len(), |next| next - 1));
        let marks: Vec<_> = self
            .problems
            .iter()
            .filter_map(|(at, it)| Some((span(line_of(at)?)?, crate::problems::color(ui, it))))
            .collect();
        let has_blocks = self.table == Some(Table::Scripts);
        let edit = typed(ui, &self.name(), stored, |ui, text, id| {
            ScriptBox { workspace: self.workspace, id, marks: &marks, has_blocks }.show(ui, text)
        });
        if let Some((text, id)) = edit {
            self.set(Some(if value.is_string() { text.into() } else { text.split('\n').collect() }), Some(id));
        }
    }
}
