//! The control for each kind of value.

use eframe::egui::Ui;
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Stat, Table};
use serde_json::{Value, json};

use super::state::Form;
use crate::kit::controls::{choose, name_it, small_button};
use crate::kit::entry::{Drafted, Number};
use crate::model::Command;
use crate::model::number::{self, Limits};

impl<'a> Form<'a> {
    /// The words that a value may be, if they can be listed.
    fn options(&self, shape: Shape) -> Option<impl FnOnce() -> Vec<String> + use<'a>> {
        let workspace = self.cx.workspace();
        let stats = || Stat::ALL.iter().filter(|stat| stat.is_writable()).map(|stat| stat.word()).collect();
        let (words, tables): (Vec<&str>, Vec<Table>) = match (shape.type_name(), shape.kind()) {
            (Some("ParentId"), _) => (Vec::new(), vec![self.table?]),
            (Some("StatId"), _) => (stats(), vec![Table::Attributes]),
            (_, Kind::Reference(Table::Units)) => (Vec::new(), vec![Table::Characters, Table::Units]),
            (_, Kind::Reference(table)) => (Vec::new(), vec![table]),
            (_, Kind::Words(words)) => (words, Vec::new()),
            _ => return None,
        };
        Some(move || {
            let ids = tables.into_iter().flat_map(|table| workspace.definitions(table)).map(|it| &*it.key.id);
            words.into_iter().chain(ids).map(String::from).collect()
        })
    }

    /// What stands on the value's own line.
    pub fn control(&mut self, ui: &mut Ui, shape: Shape, value: &Value) {
        if let Some(options) = self.options(shape) {
            return self.word(ui, &value.as_str().map_or_else(|| value.to_string(), String::from), options);
        }
        match shape.kind() {
            _ if shape.type_name() == Some("Lines") => {}
            _ if shape.type_name() == Some("Text") => self.translations(ui, value),
            Kind::Choice(variants) => self.choice(ui, shape, &variants, value),
            Kind::Number { whole, min, max } => {
                let limits = Limits { is_whole: whole, least: min, most: max };
                let set = |new, gesture| self.command(Some(number::to_value(new)), gesture);
                Number { name: &self.name(), value: value.as_f64(), limits }.show(ui, self.cx.shell, set);
            }
            Kind::Switch => {
                let mut is_on = *value == true;
                let response = ui.checkbox(&mut is_on, "");
                name_it(&response, &self.name());
                if response.changed() {
                    self.set(is_on);
                }
            }
            Kind::List(item) if shape.fixed_length().is_some() => self.pair(ui, item, value),
            Kind::List(item) if small_button(ui, "+", &format!("Add to {}", self.name())) => self.add_item(item, value),
            Kind::Dict { key, value: item } => self.add_key(ui, key, item, value),
            Kind::Text => self.text(ui, shape, value),
            Kind::Anything => self.anything(ui, value),
            _ => {}
        }
    }

    /// What stands on the line of a key that has no value.
    pub(super) fn blank(&mut self, ui: &mut Ui, shape: Shape) {
        if shape.type_name() == Some("Text") {
            self.translations(ui, &Value::Null);
        } else if let Some(options) = self.options(shape) {
            self.word(ui, "", options);
        } else if small_button(ui, "Set", &format!("Set {}", self.name())) {
            self.set(self.cx.workspace().skeleton(shape));
        }
    }

    fn word(&self, ui: &mut Ui, shown: &str, options: impl FnOnce() -> Vec<String>) {
        if let Some(word) = choose(ui, &self.name(), shown, options) {
            self.set(word);
        }
    }

    fn choice(&mut self, ui: &mut Ui, shape: Shape, variants: &[(&str, Shape)], value: &Value) {
        let now = shape.variant_of(value).map(|index| variants[index]);
        let label_now = now.map_or("?", |(label, _)| label);
        let labels = || variants.iter().map(|(label, _)| label.to_string()).collect();
        let picked = choose(ui, &format!("{} kind", self.name()), label_now, labels).filter(|label| label != label_now);
        match variants.iter().find(|(label, _)| Some(*label) == picked.as_deref()) {
            // A goal becomes the first part of a group.
            Some((group @ ("all" | "any"), _)) => self.set(json!({ *group: [value] })),
            Some((_, variant)) => self.set(self.cx.workspace().skeleton(*variant)),
            None => {}
        }
        if let Some((_, variant)) = now {
            self.control(ui, variant, value);
        }
    }

    fn pair(&mut self, ui: &mut Ui, item: Shape, value: &Value) {
        self.pair = Some(value.clone());
        for (index, inner) in value.as_array().into_iter().flatten().enumerate() {
            self.inside(&index.to_string(), |form| form.control(ui, item, inner));
        }
        self.pair = None;
    }

    /// A list that is inherited or a default is written out whole.
    fn add_item(&mut self, item: Shape, list: &Value) {
        let items = list.as_array().map_or(&[][..], Vec::as_slice);
        let new = self.cx.workspace().skeleton(item);
        if list.is_array() && self.own_value().is_some() {
            self.inside(&items.len().to_string(), |form| form.set(new));
        } else {
            self.set(Value::from_iter(items.iter().cloned().chain([new])));
        }
    }

    fn add_key(&mut self, ui: &mut Ui, key: Shape, item: Shape, dictionary: &Value) {
        let name = format!("Add to {}", self.name());
        let (cx, options) = (self.cx, self.options(key));
        let mut add = |key: &str| match key.trim() {
            "" => Ok(Command::FinishGesture),
            key if dictionary.get(key).is_some() => Err(format!("Not added: “{key}” is already there.")),
            key => Ok(self.inside(key, |form| form.command(Some(cx.workspace().skeleton(item)), None))),
        };
        match options {
            Some(options) => {
                if let Some(key) = choose(ui, &name, "add…", options) {
                    cx.send(add(&key).unwrap_or_else(Command::refusal));
                }
            }
            None => {
                Drafted { name: &name, stored: String::new(), hint: "add a key", width: 70.0 }.show(ui, cx.shell, add)
            }
        }
    }
}
