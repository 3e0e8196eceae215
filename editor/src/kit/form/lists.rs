//! Lists and dictionaries. An item that has parts is a card, which can be dragged into another order.

use eframe::egui::{Align, Layout, Response, Ui};
use halfgrid_compiler::Key;
use halfgrid_schemas::content::{Range, Step};
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_words::say;
use serde_json::Value;

use super::choices::{Variant, built_in_words, variants};
use super::rows::{Keys, Row, has_parts};
use super::state::{Form, Whole};
use crate::kit::entry::Drafted;
use crate::kit::icons::{self, Icon};
use crate::kit::picker::{self, Choice};
use crate::kit::reorder::{self, Item};
use crate::kit::{blocks, controls, theme};
use crate::model::Command;
use crate::model::editing::new_definition::{self, Order};
use crate::model::forecast::Deed;
use crate::model::wording::{capitalised, labels};

impl Form<'_> {
    fn add_button(&self, ui: &mut Ui) -> Response {
        let response = controls::button(ui, Icon::Plus, say!("add"));
        controls::name_it(&response, &say!("add-to-name", name = self.name()));
        response
    }

    fn remove_button(&self, ui: &mut Ui) {
        if controls::icon_button(ui, Icon::X, &say!("remove-name", name = self.name())).clicked() {
            self.cx.send(self.command(None, None));
        }
    }

    /// What a step does, in the words of the sentence above the form.
    fn tell_step(&self, ui: &mut Ui, step: &Step) {
        let holder = self
            .merged
            .pointer(&halfgrid_compiler::json::join_pointer(&self.path[..self.path.len().saturating_sub(2)]));
        let range: Range = holder.and_then(|it| serde_json::from_value(it["range"].clone()).ok()).unwrap_or_default();
        let (teller, palette) = (self.cx.teller().within(holder.unwrap_or(&Value::Null)), theme::of(ui));
        let casters = self.key.as_ref().map(|key| teller.casters(key)).unwrap_or_default();
        let told = capitalised(&teller.step(step, &range, &casters));
        blocks::remark(ui, icons::deed(Deed::of(&step.effect)), palette.accent, told);
        if teller.backfires(step) {
            blocks::problem(ui, false, say!("this-hinders-one-who-does"));
        }
    }

    fn card(&mut self, ui: &mut Ui, item: Item, shape: Shape, value: &Value) -> Response {
        let row = Row { label: "", shape, written: Some(value), is_removable: true };
        let card = blocks::card(ui, |ui| {
            ui.horizontal(|ui| {
                item.grip(ui, &say!("move-name", name = self.name()));
                ui.weak(match shape.type_name() {
                    Some("CharacterLevel" | "SkillLevel") => say!("level-level", level = item.index + 2),
                    _ => format!("{}.", item.index + 1),
                });
                if self.has_menu(shape) {
                    self.control(ui, row, Some(value));
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.remove_button(ui));
            });
            // A step that can't be read has a problem beside it that says why.
            if let Some(Ok(step)) = (shape.type_name() == Some("Step")).then(|| serde_json::from_value(value.clone())) {
                self.tell_step(ui, &step);
            }
            self.parts(ui, shape, value, true, Keys::All);
            self.tell_problems(ui, false);
        });
        card.response
    }

    fn line(&mut self, ui: &mut Ui, item: Item, shape: Shape, value: &Value) -> Response {
        let line = ui.horizontal(|ui| {
            item.grip(ui, &say!("move-name", name = self.name()));
            self.control(ui, Row { label: "", shape, written: Some(value), is_removable: true }, Some(value));
            self.remove_button(ui);
        });
        self.tell_problems(ui, true);
        line.response
    }

    /// A new item, once the designer has said which.
    fn new_item(&self, ui: &mut Ui, shape: Shape, items: &[Value]) -> Option<(Value, Vec<Order>)> {
        let fresh = |shape| new_definition::part(self.cx.workspace(), shape, &self.merged);
        let tables = labels::referred_tables(shape, None);
        if matches!(shape.kind(), Kind::Text) && tables.is_empty() {
            let append = |typed: &str| match typed.trim() {
                "" => Ok(Command::FinishGesture),
                word => Ok(self.command(Some(items.iter().cloned().chain([word.into()]).collect()), None)),
            };
            Drafted {
                name: &say!("add-to-name", name = self.name()),
                stored: String::new(),
                hint: say!("type-to-add"),
                width: 120.0,
            }
            .show(ui, self.cx.shell, append);
            return None;
        }
        let button = self.add_button(ui);
        match shape.kind() {
            _ if !tables.is_empty() => {
                let is_new = |key: &Key| shape.merging().repeats || !items.contains(&(*key.id).into());
                self.pick(&button, shape, &tables, is_new).map(|it| (it.id().into(), it.orders()))
            }
            Kind::Choice(all) => picker::list(self.cx, &button, || variants(shape, &all)).map(|picked| match picked {
                Variant::Word(word) => (word.into(), Vec::new()),
                Variant::Shape(_, variant) => fresh(variant),
            }),
            _ => button.clicked().then(|| fresh(shape)),
        }
    }

    pub(super) fn list(&mut self, ui: &mut Ui, list_shape: Shape, shape: Shape, list: &Value) {
        let items = list.as_array().map_or(&[][..], Vec::as_slice);
        let is_written = self.merged.pointer(&self.pointer()).is_some_and(Value::is_array);
        let outer = self.whole.clone();
        if !is_written {
            self.whole.get_or_insert(Whole { depth: self.path.len(), list: list.clone() });
        }
        for (index, value) in items.iter().enumerate() {
            let item = Item { list: ui.scope_id(), index };
            let shown = self.inside(&index.to_string(), &(index + 1).to_string(), |form| {
                ui.push_id(index, |ui| {
                    if has_parts(shape, value) {
                        form.card(ui, item, shape, value)
                    } else {
                        form.line(ui, item, shape, value)
                    }
                })
                .inner
            });
            if let Some(from) = item.take_drop(ui, shown.rect) {
                self.set(reorder::moved(items, from, index));
            }
        }
        if list_shape.annotation().widget == Some("board") {
            blocks::hint(ui, say!("more-are-added-on-board"));
        } else if let Some((new, orders)) = ui.horizontal(|ui| self.new_item(ui, shape, items)).inner {
            self.inside(&items.len().to_string(), "", |form| form.set_with(new, orders));
        }
        self.whole = outer;
    }

    fn new_key(&mut self, ui: &mut Ui, key: Shape, item: Shape, dictionary: &Value) {
        let (cx, name, tables) = (self.cx, say!("add-to-name", name = self.name()), labels::referred_tables(key, None));
        let (value, _) = new_definition::part(cx.workspace(), item, &self.merged);
        let is_new = |key: &str| dictionary.get(key).is_none();
        let picked = match key.kind() {
            _ if !tables.is_empty() => {
                let words =
                    built_in_words(key, cx.workspace()).into_iter().filter(|word| is_new(&word.value)).collect();
                picker::definition(cx, &self.add_button(ui), &tables, words, |key| is_new(&key.id))
                    .map(|it| (it.id(), it.orders()))
            }
            Kind::Words(words) => {
                let choices = || {
                    words
                        .iter()
                        .filter(|word| is_new(word))
                        .map(|&word| Choice::new(word, labels::word(key, word)))
                        .collect()
                };
                picker::list(cx, &self.add_button(ui), choices).map(|word| (word.into(), Vec::new()))
            }
            _ => {
                let add = |typed: &str| match typed.trim() {
                    "" => Ok(Command::FinishGesture),
                    typed if !is_new(typed) => Err(say!("not-added-typed-is-already", typed)),
                    typed => Ok(self.inside(typed, typed, |form| form.command(Some(value.clone()), None))),
                };
                Drafted { name: &name, stored: String::new(), hint: say!("type-to-add"), width: 120.0 }
                    .show(ui, cx.shell, add);
                None
            }
        };
        if let Some((key, orders)) = picked {
            self.inside(&key, "", |form| form.set_with(value, orders));
        }
    }

    pub(super) fn dictionary(&mut self, ui: &mut Ui, key: Shape, shape: Shape, dictionary: &Value) {
        for (step, inner) in dictionary.as_object().into_iter().flatten() {
            let label = &self.cx.teller().value(key, &step.as_str().into());
            self.inside(step, label, |form| {
                form.row(ui, Row { label, shape, written: Some(inner), is_removable: true })
            });
        }
        ui.horizontal(|ui| self.new_key(ui, key, shape, dictionary));
    }
}
