//! Lays a record out as labelled rows, in the groups and order that the schema gives.

use eframe::egui::{Align, CollapsingHeader, Layout, Ui, vec2};
use halfgrid_compiler::Key;
use halfgrid_compiler::json::join_pointer;
use halfgrid_schemas::Code;
use halfgrid_schemas::schema::{Field, Kind, Shape};
use halfgrid_words::say;
use serde_json::Value;

use super::state::Form;
use crate::kit::context::Context;
use crate::kit::geometry::within;
use crate::kit::{blocks, gauge, theme};
use crate::model::document::place::Target;
use crate::model::wording::labels;

/// In less room than this, a value that has parts stands below its label.
const ROOM_FOR_PARTS: f32 = 470.0;

/// Which keys of a record to show.
#[derive(Clone, Copy)]
pub enum Keys<'k> {
    All,
    /// These, with no groups.
    Only(&'k [&'k str]),
}

/// One line of a form.
#[derive(Clone, Copy)]
pub(super) struct Row<'v> {
    pub label: &'v str,
    pub shape: Shape,
    /// `None` if it is left at its default.
    pub written: Option<&'v Value>,
    pub is_removable: bool,
}

/// Whether a value needs lines of its own.
pub(super) fn has_parts(shape: Shape, value: &Value) -> bool {
    match (shape.type_name(), shape.narrowed(value).kind()) {
        (Some("Text"), _) => false,
        (Some("Lines"), _) | (_, Kind::Record(_) | Kind::Dict { .. }) => true,
        (_, Kind::List(item)) => shape.fixed_length().is_none() && !matches!(item.kind(), Kind::Words(_)),
        _ => false,
    }
}

fn is_within(pointer: &str, outer: &str) -> bool {
    pointer.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

impl Form<'_> {
    fn target(&self) -> Option<&str> {
        if let Some(Target::Field(field)) = &self.cx.project.place.target { Some(field) } else { None }
    }

    fn label(&self, ui: &mut Ui, row: Row, width: f32) {
        ui.allocate_ui_with_layout(vec2(width, theme::ROW), Layout::top_down(Align::Min), |ui| {
            ui.set_width(width);
            ui.add_space(4.0);
            let label = blocks::paragraph(ui, row.label);
            // The label of a dictionary's entry is its own name, and needs no more words.
            if let Some(key) =
                self.path.last().filter(|key| row.shape.annotation().id.is_some() || Code::from_word(key).is_some())
            {
                label.on_hover_ui(|ui| _ = ui.label(labels::about(key, row.shape)));
            }
        });
    }

    pub(super) fn row(&mut self, ui: &mut Ui, row: Row) {
        let value = row.written.or(row.shape.default());
        let is_empty = |value: &Value| {
            value.as_array().is_some_and(Vec::is_empty)
                || value
                    .as_object()
                    .is_some_and(|it| it.is_empty() && matches!(row.shape.narrowed(value).kind(), Kind::Dict { .. }))
        };
        let parts = value.filter(|value| has_parts(row.shape, value));
        let is_stacked = parts.is_some_and(|value| !is_empty(value)) && ui.available_width() < ROOM_FOR_PARTS;
        let width = within(ui.available_width() * 0.3, 84.0, 140.0);
        let line = ui.push_id(self.path.last().cloned(), |ui| {
            if is_stacked {
                ui.horizontal(|ui| {
                    self.label(ui, row, width);
                    self.origin(ui, row);
                });
                ui.indent("parts", |ui| self.content(ui, row, false));
            } else {
                ui.horizontal_top(|ui| {
                    self.label(ui, row, width);
                    ui.vertical(|ui| self.content(ui, row, true));
                });
            }
        });
        if self.target() == Some(&self.pointer()) && !ui.clip_rect().y_range().contains(line.response.rect.top()) {
            line.response.scroll_to_me(Some(Align::Center));
        }
    }

    /// All of a row but its label.
    fn content(&mut self, ui: &mut Ui, row: Row, with_origin: bool) {
        let value = row.written.or(row.shape.default());
        let parts = value.filter(|value| has_parts(row.shape, value));
        let has_menu = self.has_menu(row.shape);
        if parts.is_none() || has_menu {
            ui.horizontal_wrapped(|ui| {
                self.control(ui, row, value);
                if with_origin {
                    self.origin(ui, row);
                }
            });
        }
        if let Some(value) = parts {
            self.parts(ui, row.shape, value, row.written.is_some(), Keys::All);
            if with_origin && !has_menu && self.has_foreign_origin(row) {
                ui.horizontal_wrapped(|ui| self.origin(ui, row));
            }
        }
        self.tell_problems(ui, parts.is_none() || row.shape.type_name() == Some("Lines"));
    }

    pub(super) fn tell_problems(&self, ui: &mut Ui, with_parts: bool) {
        let pointer = self.pointer();
        for flag in
            self.flags.iter().filter(|flag| flag.pointer == pointer || with_parts && is_within(flag.pointer, &pointer))
        {
            blocks::problem(ui, flag.problem.is_error(), self.cx.teller().problem(flag.problem));
        }
    }

    fn fields(&mut self, ui: &mut Ui, fields: &[Field], value: &Value, is_written: bool) {
        for &Field { key, shape, required, .. } in fields {
            // A default of the whole record can differ from that of its key.
            let written = value.get(key).filter(|given| is_written || Some(*given) != shape.default());
            let label = &labels::key(key, shape);
            self.inside(key, label, |form| form.row(ui, Row { label, shape, written, is_removable: !required }));
        }
    }

    fn group(&mut self, ui: &mut Ui, fields: &[Field], value: &Value, is_written: bool) {
        let form = fields[0].shape.annotation();
        let group = form.group.map(labels::phrase);
        let Some(title) = group.filter(|_| form.is_folded) else {
            group.filter(|_| self.path.is_empty()).into_iter().for_each(|title| blocks::section(ui, title));
            return self.fields(ui, fields, value, is_written);
        };
        let pointer = self.pointer();
        let holds = |at: &str| fields.iter().any(|field| is_within(at, &format!("{pointer}/{}", field.key)));
        let set = fields.iter().filter(|field| is_written && value.get(field.key).is_some()).count();
        let heading = match (self.flags.iter().any(|flag| holds(flag.pointer)), set) {
            (true, _) => say!("title-has-problem", title),
            (false, 0) => title.into(),
            (false, set) => say!("title-set-set", title, set),
        };
        let header = CollapsingHeader::new(heading)
            .id_salt((&pointer, title))
            .default_open(set > 0 && !pointer.is_empty())
            .open(self.target().is_some_and(holds).then_some(true));
        header.show_unindented(ui, |ui| self.fields(ui, fields, value, is_written));
    }

    fn record(&mut self, ui: &mut Ui, mut fields: Vec<Field>, value: &Value, is_written: bool, keys: Keys) {
        fields.retain(|field| match keys {
            Keys::All => field.key != "do",
            Keys::Only(only) => only.contains(&field.key),
        });
        fields.sort_by_key(|field| field.shape.annotation().order);
        if let Keys::Only(_) = keys {
            return self.fields(ui, &fields, value, is_written);
        }
        for group in fields.chunk_by(|a, b| a.shape.annotation().group == b.shape.annotation().group) {
            self.group(ui, group, value, is_written);
        }
    }

    /// The lines inside a record, a dictionary or a list.
    pub fn parts(&mut self, ui: &mut Ui, shape: Shape, value: &Value, is_written: bool, keys: Keys) {
        match shape.type_name() {
            Some("Lines") => return self.lines(ui, value),
            Some("Range") => self.range(ui, value),
            // A gauge that can't be read has a problem beside it that says why.
            Some("YinYang") if let Ok(marks) = serde_json::from_value(value.clone()) => {
                gauge::show(ui, self.cx.workspace().rules(), &marks)
            }
            _ => {}
        }
        match shape.narrowed(value).kind() {
            Kind::Record(fields) => self.record(ui, fields, value, is_written, keys),
            Kind::Dict { key, value: item } => self.dictionary(ui, key, item, value),
            Kind::List(item) => self.list(ui, shape, item, value),
            _ => {}
        }
    }
}

/// The form of the party that is tried, or of the member in one seat. A change to it changes no file.
pub fn party(ui: &mut Ui, cx: Context, party: &halfgrid_game::Party, seat: Option<usize>, keys: Keys) {
    let mut form = Form::of_party(cx, party);
    form.path.extend(seat.into_iter().flat_map(|seat| ["members".into(), seat.to_string()]));
    let shape = Shape::named("Party").and_then(|it| it.at(&form.merged, &form.path));
    if let Some((shape, value)) = shape.zip(form.own_value().cloned()) {
        ui.push_id(("party", seat), |ui| form.parts(ui, shape, &value, true, keys));
    }
}

/// The form of a definition, or of the record at `path` in it.
pub fn definition(ui: &mut Ui, cx: Context, key: &Key, path: &[&str], keys: Keys) {
    let mut form = Form::of_definition(cx, key);
    form.path = path.iter().map(|step| step.to_string()).collect();
    let keys =
        if cx.workspace().home(key).is_some_and(|home| home.is_script()) { Keys::Only(&["lines"]) } else { keys };
    let Some(shape) = cx.workspace().shape(key.table).at(&form.merged, path) else { return };
    let written = form.merged.pointer(&join_pointer(path)).cloned();
    if let Some(value) = written.as_ref().or(shape.default()) {
        ui.push_id((key, path), |ui| {
            form.tell_problems(ui, false);
            form.parts(ui, shape, value, written.is_some(), keys);
        });
    }
}
