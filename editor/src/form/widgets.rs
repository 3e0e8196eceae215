//! The control for each kind of value.

use eframe::egui::{self, ComboBox, Response, TextEdit, Ui};
use halfgrid_compiler::json;
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Num, Stat, Table};
use serde_json::{Map, Value, json};

use super::{Form, pictures, script::ScriptBox};
use crate::paint::small_button;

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

fn name_it(response: &Response, name: &str) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
}

fn choose(ui: &mut Ui, name: &str, shown: &str, options: impl FnOnce() -> Vec<String>) -> Option<String> {
    let combo = ComboBox::from_id_salt(name)
        .selected_text(shown)
        .height(320.0)
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
        .show_ui(ui, |ui| {
            let options = options();
            let id = ui.scope_id().with("filter");
            let mut filter: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
            if options.len() > 12 {
                ui.add(TextEdit::singleline(&mut filter).hint_text("Filter").desired_width(120.0));
                ui.data_mut(|data| data.insert_temp(id, filter.clone()));
            }
            let picked = options
                .into_iter()
                .filter(|it| it.contains(&filter))
                .take(200)
                .filter(|it| ui.selectable_label(it == shown, it).clicked())
                .last();
            picked.inspect(|_| ui.close())
        });
    name_it(&combo.response, name);
    combo.inner.flatten()
}

impl<'a> Form<'a> {
    /// The words that a value may be, if they can be listed.
    fn options(&self, shape: Shape) -> Option<impl FnOnce() -> Vec<String> + use<'a>> {
        let workspace = self.workspace;
        let (words, tables): (Vec<&str>, Vec<Table>) = match (shape.type_name(), shape.kind()) {
            (Some("ParentId"), _) => (Vec::new(), vec![self.table?]),
            (Some("StatId"), _) => (
                Stat::ALL.iter().filter(|stat| stat.is_writable()).map(|stat| stat.word()).collect(),
                vec![Table::Attributes],
            ),
            (_, Kind::Reference(Table::Units)) => (Vec::new(), vec![Table::Characters, Table::Units]),
            (_, Kind::Reference(table)) => (Vec::new(), vec![table]),
            (_, Kind::Words(words)) => (words, Vec::new()),
            _ => return None,
        };
        Some(move || {
            words
                .into_iter()
                .chain(tables.into_iter().flat_map(|table| workspace.definitions(table)).map(|it| &*it.key.id))
                .map(String::from)
                .collect()
        })
    }

    /// What stands on the value's own line.
    pub fn control(&mut self, ui: &mut Ui, shape: Shape, value: &Value) {
        let name = self.name();
        let text = value.as_str().map_or_else(|| value.to_string(), String::from);
        if let Some(options) = self.options(shape) {
            if let Some(word) = choose(ui, &name, &text, options) {
                self.set(Some(word.into()), None);
            }
            return;
        }
        match shape.kind() {
            _ if shape.type_name() == Some("Lines") => {}
            _ if shape.type_name() == Some("Text") => self.translations(ui, value),
            Kind::Choice(variants) => {
                let now = shape.variant_of(value).map(|index| variants[index]);
                let picked = choose(ui, &format!("{name} kind"), now.map_or("?", |it| it.0), || {
                    variants.iter().map(|it| it.0.into()).collect()
                });
                if let Some((label, variant)) =
                    variants.iter().find(|it| Some(it.0) == picked.as_deref() && Some(it.0) != now.map(|it| it.0))
                {
                    // A goal becomes the first part of a group.
                    let fresh = match *label {
                        "all" | "any" => json!({ *label: [value] }),
                        _ => self.workspace.skeleton(*variant),
                    };
                    self.set(Some(fresh), None);
                }
                if let Some((_, variant)) = now {
                    self.control(ui, variant, value);
                }
            }
            Kind::Number { whole, min, max } => {
                let mut number = value.as_f64().unwrap_or(0.0);
                let drag = egui::DragValue::new(&mut number)
                    .range(min..=max)
                    .clamp_existing_to_range(false)
                    .speed(if whole { 0.25 } else { 0.1 });
                let response = ui.add(if whole {
                    drag.fixed_decimals(0)
                } else {
                    drag.custom_formatter(|number, _| Num::from_f64(number).to_string())
                });
                name_it(&response, &name);
                if response.changed() {
                    self.set(
                        Some(json!(Num::from_f64(if whole { number.round() } else { (number * 1e4).round() / 1e4 }))),
                        Some(response.id),
                    );
                }
            }
            Kind::Switch => {
                let response = ui.checkbox(&mut (*value == true), "");
                name_it(&response, &name);
                if response.changed() {
                    self.set(Some((*value != true).into()), None);
                }
            }
            Kind::List(item) if shape.fixed_length().is_some() => {
                let count = self.edits.len();
                for (index, inner) in value.as_array().into_iter().flatten().enumerate() {
                    self.inside(&index.to_string(), |form| form.control(ui, item, inner));
                }
                // The pair may be a default that is not written yet, so it is set whole.
                if let Some((path, Some(new), gesture)) = self.edits.split_off(count).pop() {
                    let mut pair = value.clone();
                    pair[path.last().and_then(|index| index.parse().ok()).unwrap_or(0_usize)] = new;
                    self.set(Some(pair), gesture);
                }
            }
            Kind::List(item) if small_button(ui, "+", &format!("Add to {name}")) => {
                match (value.as_array(), self.own.pointer(&json::join_pointer(&self.path))) {
                    (Some(list), Some(_)) => {
                        self.inside(&list.len().to_string(), |form| {
                            form.set(Some(form.workspace.skeleton(item)), None)
                        });
                    }
                    (list, _) => self.set(
                        Some(list.into_iter().flatten().cloned().chain([self.workspace.skeleton(item)]).collect()),
                        None,
                    ),
                }
            }
            Kind::Dict { key, value: item } => {
                let new = self
                    .options(key)
                    .map(|options| choose(ui, &format!("Add to {name}"), "add…", options))
                    .unwrap_or_else(|| {
                        let id = ui.scope_id().with((&name, "new key"));
                        let mut key: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
                        let done = ui
                            .add(TextEdit::singleline(&mut key).hint_text("add a key").desired_width(70.0))
                            .lost_focus()
                            && !key.trim().is_empty();
                        ui.data_mut(|data| data.insert_temp(id, if done { String::new() } else { key.clone() }));
                        done.then(|| key.trim().into())
                    });
                if let Some(key) = new.filter(|key| value.get(key).is_none()) {
                    self.inside(&key, |form| form.set(Some(form.workspace.skeleton(item)), None));
                }
            }
            kind @ (Kind::Text | Kind::Anything) => {
                if shape.type_name() == Some("Color") {
                    let mut rgb = halfgrid_schemas::content::Color::from(&*text).rgb();
                    let picker = ui.color_edit_button_srgb(&mut rgb);
                    if picker.changed() {
                        self.set(Some(format!("#{:02X}{:02X}{:02X}", rgb[0], rgb[1], rgb[2]).into()), Some(picker.id));
                    }
                }
                let width = (ui.available_width() - 40.0).clamp(90.0, 340.0);
                let is_text = matches!(kind, Kind::Text);
                let edit = typed(ui, &name, if is_text { text } else { value.to_string() }, |ui, text, id| {
                    ui.add(TextEdit::singleline(text).id(id).desired_width(width))
                });
                if let Some((new, id)) =
                    edit.and_then(|(text, id)| Some((if is_text { text.into() } else { json::value(&text)? }, id)))
                {
                    self.set(Some(new), Some(id));
                }
            }
            _ => {}
        }
    }

    /// What stands on the line of a key that has no value.
    pub(super) fn blank(&mut self, ui: &mut Ui, shape: Shape) {
        let name = self.name();
        if shape.type_name() == Some("Text") {
            self.translations(ui, &Value::Null);
        } else if let Some(options) = self.options(shape) {
            if let Some(word) = choose(ui, &name, "", options) {
                self.set(Some(word.into()), None);
            }
        } else if small_button(ui, "Set", &format!("Set {name}")) {
            self.set(Some(self.workspace.skeleton(shape)), None);
        }
    }

    /// A box for each of the project's languages, and for any other that the text is in.
    fn translations(&mut self, ui: &mut Ui, value: &Value) {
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

    pub(super) fn picture(&self, ui: &mut Ui, type_name: Option<&str>, value: &Value) {
        match type_name {
            Some("Range") => pictures::range(ui, value),
            Some("YinYang") => {
                pictures::gauge(ui, self.workspace.rules(), &serde_json::from_value(value.clone()).unwrap_or_default());
            }
            _ => {}
        }
    }
}
