//! The control for each kind of value.

use std::ops::RangeInclusive;

use eframe::egui::{self, ComboBox, Response, TextEdit, Ui};
use halfgrid_compiler::json;
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Num, Stat, Table};
use serde_json::{Value, json};

use super::{Form, pictures};
use crate::paint::small_button;

pub fn name_it(response: &Response, name: &str) {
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
            return self.word(ui, &text, options);
        }
        match shape.kind() {
            _ if shape.type_name() == Some("Lines") => {}
            _ if shape.type_name() == Some("Text") => self.translations(ui, value),
            Kind::Choice(variants) => self.choice(ui, shape, &variants, value),
            Kind::Number { whole, min, max } => self.number(ui, whole, min..=max, value),
            Kind::Switch => {
                let response = ui.checkbox(&mut (*value == true), "");
                name_it(&response, &name);
                if response.changed() {
                    self.set(Some((*value != true).into()), None);
                }
            }
            Kind::List(item) if shape.fixed_length().is_some() => self.pair(ui, item, value),
            Kind::List(item) if small_button(ui, "+", &format!("Add to {name}")) => self.add_item(item, value),
            Kind::Dict { key, value: item } => self.add_key(ui, key, item, value),
            Kind::Text | Kind::Anything => self.text(ui, shape, value),
            _ => {}
        }
    }

    /// What stands on the line of a key that has no value.
    pub(super) fn blank(&mut self, ui: &mut Ui, shape: Shape) {
        let name = self.name();
        if shape.type_name() == Some("Text") {
            self.translations(ui, &Value::Null);
        } else if let Some(options) = self.options(shape) {
            self.word(ui, "", options);
        } else if small_button(ui, "Set", &format!("Set {name}")) {
            self.set(Some(self.workspace.skeleton(shape)), None);
        }
    }

    fn word(&mut self, ui: &mut Ui, shown: &str, options: impl FnOnce() -> Vec<String>) {
        if let Some(word) = choose(ui, &self.name(), shown, options) {
            self.set(Some(word.into()), None);
        }
    }

    fn choice(&mut self, ui: &mut Ui, shape: Shape, variants: &[(&str, Shape)], value: &Value) {
        let name = self.name();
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

    fn number(&mut self, ui: &mut Ui, whole: bool, range: RangeInclusive<f64>, value: &Value) {
        let name = self.name();
        let mut number = value.as_f64().unwrap_or(0.0);
        let drag = egui::DragValue::new(&mut number).range(range).clamp_existing_to_range(false).speed(if whole {
            0.25
        } else {
            0.1
        });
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

    fn pair(&mut self, ui: &mut Ui, item: Shape, value: &Value) {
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

    /// A list that is inherited or a default is written out whole.
    fn add_item(&mut self, item: Shape, list: &Value) {
        let items = list.as_array().map_or(&[][..], Vec::as_slice);
        let new = self.workspace.skeleton(item);
        if list.is_array() && self.own.pointer(&json::join_pointer(&self.path)).is_some() {
            self.inside(&items.len().to_string(), |form| form.set(Some(new), None));
        } else {
            self.set(Some(items.iter().cloned().chain([new]).collect()), None);
        }
    }

    fn add_key(&mut self, ui: &mut Ui, key: Shape, item: Shape, value: &Value) {
        let name = self.name();
        let new = self
            .options(key)
            .map(|options| choose(ui, &format!("Add to {name}"), "add…", options))
            .unwrap_or_else(|| {
                let id = ui.scope_id().with((&name, "new key"));
                let mut key: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
                let done =
                    ui.add(TextEdit::singleline(&mut key).hint_text("add a key").desired_width(70.0)).lost_focus()
                        && !key.trim().is_empty();
                ui.data_mut(|data| data.insert_temp(id, if done { String::new() } else { key.clone() }));
                done.then(|| key.trim().into())
            });
        if let Some(key) = new.filter(|key| value.get(key).is_none()) {
            self.inside(&key, |form| form.set(Some(form.workspace.skeleton(item)), None));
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
