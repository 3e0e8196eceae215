//! A table's definitions as sortable rows. An edit to a ticked row goes to every ticked row.

use std::collections::BTreeSet;

use eframe::egui::{Align, Layout, RichText, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use halfgrid_compiler::Key;
use halfgrid_schemas::schema::{Field, Kind, Shape};
use halfgrid_schemas::{Num, Table};
use serde_json::Value;

use crate::kit::context::Context;
use crate::kit::form::Form;
use crate::model::place::Page;

const ID_WIDTH: f32 = 170.0;
const ROW_HEIGHT: f32 = 20.0;

#[derive(Clone, Copy, PartialEq)]
struct Sort {
    column: &'static str,
    is_reversed: bool,
}

#[derive(Default)]
pub struct TableView {
    sort: Option<Sort>,
    ticked: BTreeSet<Key>,
    /// The order stays as it is during edits, so that a row does not jump away from the pointer.
    rows: Vec<Key>,
    /// The table and the revision that the rows were last compared with.
    followed: Option<(Table, u64)>,
}

fn cell<R>(ui: &mut Ui, width: f32, draw: impl FnOnce(&mut Ui) -> R) -> R {
    let (rect, _) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::hover());
    let mut inner = ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    inner.shrink_clip_rect(rect.expand(1.0));
    draw(&mut inner)
}

fn width(column: &Field) -> f32 {
    if matches!(column.shape.kind(), Kind::Number { .. } | Kind::Switch) { 78.0 } else { 130.0 }
}

fn value_in<'a>(definition: &'a Value, column: &Field) -> Option<&'a Value> {
    definition.get(column.key).or(column.shape.default())
}

fn whole_value(cx: Context, key: &Key) -> Value {
    cx.project.definition(key).map(|it| it.value()).unwrap_or_default()
}

impl TableView {
    /// Starts afresh if the rows are not the table's.
    fn follow(&mut self, cx: Context, table: Table) {
        let followed = Some((table, cx.project.document.revision()));
        if std::mem::replace(&mut self.followed, followed) == followed {
            return;
        }
        let keys = cx.workspace().definitions(table).map(|it| &it.key);
        if BTreeSet::from_iter(keys.clone()) != BTreeSet::from_iter(&self.rows) {
            *self = Self { rows: keys.cloned().collect(), followed, ..Self::default() };
        }
    }

    /// `None` is the column of ids.
    fn heading(&mut self, ui: &mut Ui, cx: Context, field: Option<&Field>) {
        let (column, width) = field.map_or(("id", ID_WIDTH), |it| (it.key, width(it)));
        let is_sorted = self.sort.is_some_and(|sort| sort.column == column);
        if !cell(ui, width, |ui| ui.selectable_label(is_sorted, RichText::new(column).strong())).clicked() {
            return;
        }
        let is_reversed = self.sort == Some(Sort { column, is_reversed: false });
        let rank = |value: &Value| (value.as_f64().map(Num::from_f64), value.to_string());
        self.rows.sort_by_cached_key(|key| {
            (field.and_then(|it| value_in(&whole_value(cx, key), it).map(rank)), key.clone())
        });
        if is_reversed {
            self.rows.reverse();
        }
        self.sort = Some(Sort { column, is_reversed });
    }

    fn row(&mut self, ui: &mut Ui, cx: Context, columns: &[Field], key: &Key) {
        let mut is_ticked = self.ticked.contains(key);
        cell(ui, ID_WIDTH, |ui| {
            let tick = ui.checkbox(&mut is_ticked, "");
            tick.widget_info(|| WidgetInfo::labeled(Role::CheckBox, true, format!("Tick {}", key.id)));
            if tick.changed() && !self.ticked.remove(key) {
                self.ticked.insert(key.clone());
            }
            if ui.link(&*key.id).clicked() {
                cx.send(Page::Definition(key.clone()));
            }
        });
        let edited = if is_ticked { self.ticked.iter().cloned().collect() } else { vec![key.clone()] };
        let mut form = Form::of_definitions(cx, key, edited);
        let definition = whole_value(cx, key);
        let blank = Value::from("");
        for column in columns {
            let value = value_in(&definition, column).unwrap_or(&blank);
            cell(ui, width(column), |ui| form.inside(column.key, |form| form.control(ui, column.shape, value)));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context, table: Table) {
        let is_plain = |it: &Field| {
            matches!(it.shape.kind(), Kind::Number { .. } | Kind::Switch | Kind::Words(_) | Kind::Reference(_))
        };
        let columns = Vec::from_iter(Shape::of(table).fields().into_iter().filter(is_plain));
        self.follow(cx, table);
        ui.heading(table.key());
        ui.weak("Click a column to sort. Tick rows to edit them together.");

        ScrollArea::horizontal().id_salt(table).auto_shrink(false).show(ui, |ui| {
            ui.horizontal(|ui| {
                self.heading(ui, cx, None);
                columns.iter().for_each(|column| self.heading(ui, cx, Some(column)));
            });
            ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, shown| {
                for key in Vec::from_iter(self.rows.iter().skip(shown.start).take(shown.len()).cloned()) {
                    ui.push_id(&key, |ui| ui.horizontal(|ui| self.row(ui, cx, &columns, &key)));
                }
            });
        });
    }
}
