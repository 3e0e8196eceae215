//! Lays a value out as labelled rows, with whatever has parts indented beneath it.

use eframe::egui::{self, Align, Layout, RichText, Ui};
use halfgrid_compiler::Key;
use halfgrid_compiler::json::join_pointer;
use halfgrid_schemas::schema::{Field, Kind, Shape};
use serde_json::Value;

use super::range;
use super::state::Form;
use crate::kit::context::Context;
use crate::kit::controls::small_button;
use crate::kit::{gauge, theme};
use crate::model::place::Target;

const LABEL_SIZE: egui::Vec2 = egui::vec2(104.0, 18.0);

/// One line of a form.
struct Row<'v> {
    label: &'v str,
    shape: Shape,
    /// `None` if it is left at its default.
    written: Option<&'v Value>,
    is_removable: bool,
    is_list_item: bool,
}

fn is_script(shape: Shape) -> bool {
    shape.type_name() == Some("Lines")
}

/// Whether a value needs rows of its own.
fn is_block(shape: Shape, value: &Value) -> bool {
    let has_parts = matches!(shape.narrowed(value).kind(), Kind::Record(_) | Kind::Dict { .. } | Kind::List(_));
    is_script(shape) || has_parts && shape.type_name() != Some("Text") && shape.fixed_length().is_none()
}

impl Form<'_> {
    fn row(&mut self, ui: &mut Ui, row: Row) {
        let Row { shape, written, .. } = row;
        let pointer = self.pointer();
        let value = written.or(shape.default());
        let block = value.filter(|value| is_block(shape, value));
        // A default list of the manifest has no text whose items could be edited, until "Edit" writes it out.
        let unwritten_list = block.filter(|it| it.is_array() && self.table.is_none() && self.own_value().is_none());
        let has_rows = |value: &&Value| written.is_some() || value.as_object().is_some_and(|keys| !keys.is_empty());
        let block = block.filter(has_rows).filter(|_| unwritten_list.is_none());

        let line = ui.horizontal(|ui| {
            self.label(ui, &row);
            match (unwritten_list, value) {
                (Some(list), _) => {
                    ui.label(list.to_string());
                    if small_button(ui, "Edit", &format!("Edit {}", self.name())) {
                        self.set(list.clone());
                    }
                }
                (None, Some(value)) => self.control(ui, shape, value),
                (None, None) => self.blank(ui, shape),
            }
            self.origin(ui, &row);
        });
        let is_target = matches!(&self.cx.project.place.target, Some(Target::Field(field)) if *field == pointer);
        if is_target && !ui.clip_rect().y_range().contains(line.response.rect.center().y) {
            line.response.scroll_to_me(Some(Align::Center));
        }
        // Problems stand below script lines, so that the box keeps still while it is typed in.
        if !is_script(shape) {
            self.tell_problems(ui, &pointer, block.is_none());
        }
        if let Some(value) = block {
            ui.indent(&pointer, |ui| self.parts(ui, shape, value, written.is_some(), &[]));
        }
        if is_script(shape) {
            self.tell_problems(ui, &pointer, true);
        }
    }

    fn label(&self, ui: &mut Ui, row: &Row) {
        let text = if row.written.is_some() { RichText::new(row.label).strong() } else { RichText::new(row.label) };
        ui.allocate_ui_with_layout(LABEL_SIZE, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(LABEL_SIZE.x);
            ui.label(text).on_hover_text(row.shape.description());
        });
    }

    /// Says that a value comes from elsewhere, or else offers to remove it.
    fn origin(&self, ui: &mut Ui, row: &Row) {
        if row.written.is_none() {
            return;
        }
        if self.own_value().is_none() && !row.is_list_item {
            ui.label(RichText::new(if self.table.is_some() { "inherited" } else { "default" }).italics().weak());
        } else if row.is_removable && small_button(ui, "×", &format!("Remove {}", self.name())) {
            self.cx.send(self.command(None, None));
        }
    }

    fn tell_problems(&self, ui: &mut Ui, pointer: &str, with_parts: bool) {
        let is_here = |at: &str| {
            at.strip_prefix(pointer).is_some_and(|rest| rest.is_empty() || with_parts && rest.starts_with('/'))
        };
        for flag in self.flags.iter().filter(|flag| is_here(flag.pointer)) {
            let text = RichText::new(flag.problem.sentence()).color(theme::problem_ink(ui, flag.problem));
            ui.add(egui::Label::new(text).wrap());
        }
    }

    /// The few pictures that the schema can't give.
    fn picture(&self, ui: &mut Ui, shape: Shape, value: &Value) {
        match shape.type_name() {
            Some("Range") => range::show(ui, value),
            // A gauge that can't be read has a problem beside it that says why.
            Some("YinYang") if let Ok(marks) = serde_json::from_value(value.clone()) => {
                gauge::show(ui, self.cx.workspace().rules(), &marks);
            }
            _ => {}
        }
    }

    /// The rows inside a record, a dictionary or a list. `only` narrows a record to some keys.
    pub fn parts(&mut self, ui: &mut Ui, shape: Shape, value: &Value, is_written: bool, only: &[&str]) {
        match shape.narrowed(value).kind() {
            _ if is_script(shape) => self.lines(ui, value),
            Kind::Record(fields) => {
                self.picture(ui, shape, value);
                let is_shown = |it: &Field| it.key != "do" && (only.is_empty() || only.contains(&it.key));
                for Field { key, shape, required, .. } in fields.into_iter().filter(is_shown) {
                    // A default of the whole record can differ from that of its key.
                    let written = value.get(key).filter(|given| is_written || Some(*given) != shape.default());
                    let label = &key.replace('_', " ");
                    let row = Row { label, shape, written, is_removable: !required, is_list_item: false };
                    self.inside(key, |form| form.row(ui, row));
                }
            }
            Kind::Dict { value: shape, .. } => {
                for (label, inner) in value.as_object().into_iter().flatten() {
                    let row = Row { label, shape, written: Some(inner), is_removable: true, is_list_item: false };
                    self.inside(label, |form| form.row(ui, row));
                }
            }
            Kind::List(shape) => {
                for (index, inner) in value.as_array().into_iter().flatten().enumerate() {
                    let label = &format!("{}.", index + 1);
                    let row = Row { label, shape, written: Some(inner), is_removable: true, is_list_item: true };
                    self.inside(&index.to_string(), |form| form.row(ui, row));
                }
            }
            _ => {}
        }
    }
}

/// The form of a definition, or of the record at `path` in it. `only` narrows it to some keys.
pub fn definition(ui: &mut Ui, cx: Context, key: &Key, path: &[&str], only: &[&str]) {
    let Some(whole) = cx.project.definition(key).map(|it| it.value()) else { return };
    let mut form = Form::of_definitions(cx, key, vec![key.clone()]);
    form.path = path.iter().map(|step| step.to_string()).collect();
    let only = if cx.workspace().home(key).is_some_and(|home| home.is_script()) { &["lines"] } else { only };
    if let Some((shape, value)) = Shape::of(key.table).at(&whole, path).zip(whole.pointer(&join_pointer(path))) {
        ui.push_id(key, |ui| form.parts(ui, shape, value, true, only));
    }
}
