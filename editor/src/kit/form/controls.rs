//! The control for each kind of value that fits on one line.

use eframe::egui::{Button, Label, RichText, Ui};
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_words::say;
use serde_json::Value;

use super::rows::Row;
use super::state::{Form, Whole};
use crate::kit::controls::{self, name_it};
use crate::kit::entry::Number;
use crate::kit::icons::Icon;
use crate::model::Command;
use crate::model::commands::dialog::Purpose;
use crate::model::editing::number::{self, Limits};
use crate::model::wording::labels;

impl Form<'_> {
    /// What stands on the value's own line. `None` is a key with no value and no default.
    pub(super) fn control(&mut self, ui: &mut Ui, row: Row, value: Option<&Value>) {
        let (shape, form) = (row.shape, row.shape.annotation());
        let absent = labels::phrase(form.absent.unwrap_or("none"));
        let tables = labels::referred_tables(shape, self.key.as_ref().map(|key| key.table));
        match (shape.type_name(), shape.kind(), value) {
            (Some("Text"), ..) => self.translations(ui, value, form.widget == Some("paragraph")),
            (Some("Amount" | "Formula"), ..) => self.amount(ui, shape.type_name() == Some("Amount"), value, absent),
            (Some("Color"), ..) => self.color(ui, value),
            _ if form.widget == Some("image") => self.image(ui, value),
            _ if !tables.is_empty() => self.reference(ui, shape, &tables, value, absent),
            (_, Kind::Words(words), _) => self.word(ui, shape, &words, value, absent),
            (_, Kind::Choice(variants), Some(value)) => self.choice(ui, row, &variants, value),
            (_, Kind::Number { whole, min, max }, _) => {
                self.number(ui, Limits { is_whole: whole, least: min, most: max }, value, absent)
            }
            (_, Kind::Switch, _) => self.switch(ui, value),
            (_, Kind::List(item), _) if let Kind::Words(words) = item.kind() => {
                self.ticks(ui, item, &words, value, absent)
            }
            (_, Kind::List(item), Some(value)) => self.pair(ui, item, value),
            (_, Kind::Text, _) => self.text(ui, row, value, absent),
            (_, Kind::Anything, _) => self.anything(ui, value, absent),
            _ => self.blank(ui, shape, absent),
        }
        if let Some(unit) = form.unit.map(labels::phrase).filter(|_| value.is_some()) {
            let is_one = value.is_some_and(|it| *it == 1);
            ui.add(
                Label::new(RichText::new(unit.strip_suffix('s').filter(|_| is_one).unwrap_or(unit)).weak()).extend(),
            );
        }
    }

    fn blank(&self, ui: &mut Ui, shape: Shape, absent: &str) {
        let response = ui.add(Button::new(RichText::new(absent).weak())).on_hover_text(say!("click-to-give-it-value"));
        name_it(&response, &self.name());
        if response.clicked() {
            self.set_fresh(shape);
        }
    }

    fn number(&self, ui: &mut Ui, limits: Limits, value: Option<&Value>, absent: &str) {
        let set = |new, gesture| self.command(Some(number::to_value(new)), gesture);
        let blank = if value.is_some() { "?" } else { absent };
        let (name, value) = (self.name(), value.and_then(Value::as_f64));
        let number = Number { name: &name, value, blank, limits };
        // A buff's figure is a change already, so "+20%" is that figure and not a fifth more.
        if matches!(&self.path[..], [.., holder, _] if holder == "add" || holder == "percent") {
            let read = |typed: &str| limits.read_from(typed.trim().trim_end_matches('%'), None).map(|it| set(it, None));
            return number.show_reading(ui, self.cx.shell, set, read);
        }
        number.show(ui, self.cx.shell, set);
    }

    fn switch(&self, ui: &mut Ui, value: Option<&Value>) {
        let mut is_on = value.is_some_and(|it| *it == true);
        let response = ui.checkbox(&mut is_on, "");
        name_it(&response, &self.name());
        if response.changed() {
            self.set(is_on);
        }
    }

    /// A list of fixed length. It may be a default that is not written, so it is set whole.
    fn pair(&mut self, ui: &mut Ui, item: Shape, value: &Value) {
        let outer = self.whole.clone();
        self.whole.get_or_insert(Whole { depth: self.path.len(), list: value.clone() });
        for (index, inner) in value.as_array().into_iter().flatten().enumerate() {
            let row = Row { label: "", shape: item, written: Some(inner), is_removable: false };
            self.inside(&index.to_string(), &(index + 1).to_string(), |form| form.control(ui, row, Some(inner)));
        }
        self.whole = outer;
    }

    fn image(&self, ui: &mut Ui, value: Option<&Value>) {
        if controls::button(ui, Icon::ImagePlus, say!("choose-image-button")).clicked() {
            self.cx.send(Command::Pick(Purpose::Art));
        }
        ui.add(
            Label::new(RichText::new(value.and_then(Value::as_str).unwrap_or(say!("or-drop-one-on-window"))).weak())
                .extend(),
        );
    }
}
