//! The controls that are picked from: words, references, and keys that have several shapes.

use eframe::egui::{Response, Ui};
use halfgrid_compiler::Key;
use halfgrid_compiler::Workspace;
use halfgrid_game::Bearer;
use halfgrid_schemas::content::COINS;
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Stat, Table};
use halfgrid_words::say;
use serde_json::{Value, json};

use super::rows::{Row, has_parts};
use super::state::Form;
use crate::kit::controls;
use crate::kit::icons::Icon;
use crate::kit::picker::{self, Choice, Closed, Picked};
use crate::model::document::place::Page;
use crate::model::editing::new_definition::{self, Order, Start};
use crate::model::wording::labels;

/// One line of the menu of a key that has several shapes.
#[derive(Clone, Copy)]
pub(super) enum Variant {
    Word(&'static str),
    Shape(&'static str, Shape),
}

/// Every word of every set of words, and every other shape.
pub(super) fn variants(shape: Shape, variants: &[(&'static str, Shape)]) -> Vec<Choice<Variant>> {
    let choices = |&(name, variant): &(&'static str, Shape)| match variant.kind() {
        Kind::Words(words) => {
            Vec::from_iter(words.into_iter().map(|word| Choice::new(Variant::Word(word), labels::word(shape, word))))
        }
        _ => vec![Choice::new(Variant::Shape(name, variant), labels::key(name, variant))],
    };
    variants.iter().flat_map(choices).collect()
}

/// What may be named with no definition: the stats beside the attributes, and coins beside the currencies.
pub(super) fn built_in_words(shape: Shape, workspace: &Workspace) -> Vec<Choice<String>> {
    if shape.type_name() == Some("CurrencyId") && workspace.definition(Table::Currencies, COINS).is_none() {
        return vec![Choice::new(COINS.into(), say!("coins"))];
    }
    let stats = Stat::ALL.iter().filter(|stat| stat.is_writable() && shape.type_name() == Some("StatId"));
    stats.map(|stat| Choice::new(stat.to_string(), labels::word(shape, stat.word()))).collect()
}

impl Form<'_> {
    /// Where a key's shapes are only ways of writing one thing, the designer is not asked to choose.
    pub(super) fn has_menu(&self, shape: Shape) -> bool {
        let is_spelling = matches!(shape.type_name(), Some("Text" | "Lines" | "Amount" | "Passives" | "PassiveValue"));
        matches!(shape.kind(), Kind::Choice(_)) && !is_spelling
    }

    pub(super) fn word(&self, ui: &mut Ui, shape: Shape, words: &[&'static str], value: Option<&Value>, absent: &str) {
        let shown = value
            .map_or(absent.into(), |value| value.as_str().map_or(value.to_string(), |word| labels::word(shape, word)));
        let button = Closed { is_blank: value.is_none(), ..Closed::new(&self.name(), &shown) }.show(ui, self.cx);
        let choices = || words.iter().map(|&word| Choice::new(word, labels::word(shape, word))).collect();
        picker::list(self.cx, &button, choices).into_iter().for_each(|word| self.set(word));
    }

    /// A list of words, each of which is on or off.
    pub(super) fn ticks(&self, ui: &mut Ui, item: Shape, words: &[&'static str], value: Option<&Value>, absent: &str) {
        let chosen = value.and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
        for &word in words {
            let mut is_on = chosen.contains(&word.into());
            if ui.add(eframe::egui::Checkbox::new(&mut is_on, labels::word(item, word))).changed() {
                let list =
                    Vec::from_iter(chosen.iter().filter(|it| **it != word).cloned().chain(is_on.then(|| word.into())));
                let is_absent = list.is_empty()
                    && self.merged.get("extends").is_none()
                    && self.patch.is_none()
                    && self.own_value().is_some();
                self.cx.send(self.command((!is_absent).then(|| list.into()), None));
            }
        }
        if value.is_none() {
            ui.weak(say!("none-ticked-absent", absent));
        }
    }

    /// Where a relic is wanted, only those that can be carried there are offered, and a new item is one.
    pub(super) fn pick(
        &self,
        button: &Response,
        shape: Shape,
        tables: &[Table],
        is_offered: impl Fn(&Key) -> bool,
    ) -> Option<Picked> {
        let bearer = if self.path.iter().any(|step| step == "members") { Bearer::Member } else { Bearer::Party };
        let wants_relic = shape.type_name() == Some("RelicId");
        let bearer_of = |key: &Key| Some(self.cx.teller().body(key)?.item()?.relic.as_ref()?.bearer);
        let suits = |key: &Key| is_offered(key) && (!wants_relic || bearer_of(key) == Some(bearer));
        picker::definition(self.cx, button, tables, built_in_words(shape, self.cx.workspace()), suits).map(|picked| {
            match picked {
                Picked::New(order) if wants_relic => {
                    Picked::New(Order { start: Start::Value(json!({ "relic": { "bearer": bearer } })), ..order })
                }
                picked => picked,
            }
        })
    }

    pub(super) fn reference(&self, ui: &mut Ui, shape: Shape, tables: &[Table], value: Option<&Value>, absent: &str) {
        let id = value.map(|value| value.as_str().map_or(value.to_string(), String::from));
        let known = id.as_ref().and_then(|id| self.cx.workspace().definition(tables[0], id));
        let shown = match (known, &id) {
            (Some(known), _) => known.name(self.cx.language()),
            (None, Some(id)) => labels::known_word(shape, id).unwrap_or(self.cx.teller().name(tables[0], id)),
            (None, None) => absent,
        };
        let button = Closed { name: &self.name(), shown, key: known.map(|it| &it.key), is_blank: id.is_none() }
            .show(ui, self.cx);
        let is_other = |key: &Key| shape.type_name() != Some("ParentId") || Some(key) != self.key.as_ref();
        if let Some(picked) = self.pick(&button, shape, tables, is_other) {
            self.set_with(picked.id().into(), picked.orders());
        }
        if let Some(known) =
            known.filter(|_| controls::icon_button(ui, Icon::ArrowUpRight, &say!("open-shown", shown)).clicked())
        {
            self.cx.send(Page::Definition(known.key.clone()));
        }
    }

    pub(super) fn choice(&mut self, ui: &mut Ui, row: Row, all: &[(&'static str, Shape)], value: &Value) {
        let now = row.shape.variant_of(value).map(|index| all[index]);
        let is_word = now.is_some_and(|(_, variant)| matches!(variant.kind(), Kind::Words(_)));
        if self.has_menu(row.shape) || now.is_none() {
            let shown = match now {
                Some(_) if is_word => labels::word(row.shape, value.as_str().unwrap_or_default()),
                Some((name, variant)) => labels::key(name, variant),
                None => say!("choose").into(),
            };
            let button = Closed::new(&say!("name-kind", name = self.name()), &shown).show(ui, self.cx);
            match picker::list(self.cx, &button, || variants(row.shape, all)) {
                Some(Variant::Word(word)) => self.set(word),
                Some(Variant::Shape(name, _)) if now.is_some_and(|(current, _)| current == name) => {}
                // A goal becomes the first part of a group.
                Some(Variant::Shape(group @ ("all" | "any"), _)) if !matches!(now, Some(("all" | "any", _))) => {
                    self.set(json!({ group: [value] }))
                }
                Some(Variant::Shape(name, variant)) => {
                    let (mut fresh, mut orders) = new_definition::part(self.cx.workspace(), variant, &self.merged);
                    if let Some(now) = now.filter(|_| fresh.is_object()) {
                        new_definition::carry_over(&mut fresh, (name, variant), value, now);
                        orders.retain(|it| fresh.to_string().contains(&*it.key.id));
                    }
                    self.set_with(fresh, orders);
                }
                None => {}
            }
        }
        if let Some((_, shape)) = now.filter(|_| !is_word && !has_parts(row.shape, value)) {
            self.control(ui, Row { shape, ..row }, Some(value));
        }
    }
}
