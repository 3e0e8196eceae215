//! A table's definitions as sortable rows. An edit to a ticked row goes to every ticked row.

use std::collections::BTreeSet;

use eframe::egui::{self, Ui};
use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::schema::{Field, Kind, Shape};
use halfgrid_schemas::{Num, Table};
use serde_json::Value;

use crate::form::{Edit, Form};
use crate::project::{Page, Project};

const ID_WIDTH: f32 = 170.0;

#[derive(Default)]
pub struct TableView {
    /// The column, and whether the order is reversed.
    sort: Option<(&'static str, bool)>,
    ticked: BTreeSet<Key>,
    /// The order stays as it is during edits, so that a row does not jump away from the pointer.
    rows: Vec<Key>,
}

fn cell<R>(ui: &mut Ui, width: f32, draw: impl FnOnce(&mut Ui) -> R) -> R {
    let (rect, _) = ui.allocate_exact_size(egui::vec2(width, 20.0), egui::Sense::hover());
    let mut inner =
        ui.new_child(egui::UiBuilder::new().max_rect(rect).layout(egui::Layout::left_to_right(egui::Align::Center)));
    inner.shrink_clip_rect(rect.expand(1.0));
    draw(&mut inner)
}

fn width(column: &Field) -> f32 {
    if matches!(column.shape.kind(), Kind::Number { .. } | Kind::Switch) { 78.0 } else { 130.0 }
}

fn value(workspace: &Workspace, key: &Key, column: &Field) -> Option<Value> {
    workspace.definition(key.table, &key.id)?.value().get(column.key).or(column.shape.default()).cloned()
}

impl TableView {
    /// Starts afresh if the rows are not the table's.
    fn follow(&mut self, workspace: &Workspace, table: Table) {
        let is_gone = |key: &Key| key.table != table || workspace.definition(table, &key.id).is_none();
        if self.rows.len() != workspace.definitions(table).count() || self.rows.iter().any(is_gone) {
            *self = Self { rows: workspace.definitions(table).map(|it| it.key.clone()).collect(), ..Self::default() };
        }
    }

    fn header(&mut self, ui: &mut Ui, workspace: &Workspace, columns: &[Field]) {
        for column in std::iter::once(None).chain(columns.iter().map(Some)) {
            let (name, width) = column.map_or(("id", ID_WIDTH), |it| (it.key, width(it)));
            let is_sorted = self.sort.is_some_and(|(sorted, _)| sorted == name);
            if cell(ui, width, |ui| ui.selectable_label(is_sorted, egui::RichText::new(name).strong())).clicked() {
                let reversed = self.sort == Some((name, false));
                let order = |value: Value| (value.as_f64().map(Num::from_f64), value.to_string());
                self.rows.sort_by_cached_key(|key| {
                    (column.and_then(|it| value(workspace, key, it)).map(order), key.clone())
                });
                if reversed {
                    self.rows.reverse();
                }
                self.sort = Some((name, reversed));
            }
        }
    }

    /// Gives the row's edits, and whether its id was clicked.
    fn row(&mut self, ui: &mut Ui, workspace: &Workspace, columns: &[Field], key: &Key) -> (Vec<Edit>, bool) {
        let opened = cell(ui, ID_WIDTH, |ui| {
            let tick = ui.checkbox(&mut self.ticked.contains(key), "");
            tick.widget_info(|| egui::WidgetInfo::labeled(egui::Role::CheckBox, true, format!("Tick {}", key.id)));
            if tick.changed() && !self.ticked.remove(key) {
                self.ticked.insert(key.clone());
            }
            ui.link(&*key.id).clicked()
        });
        let mut form = Form::new(workspace, key);
        for column in columns {
            let value = value(workspace, key, column).unwrap_or("".into());
            cell(ui, width(column), |ui| form.inside(column.key, |form| form.control(ui, column.shape, &value)));
        }
        (form.edits, opened)
    }
}

pub fn show(ui: &mut Ui, project: &mut Project, table: Table) {
    let view = &mut project.table;
    let workspace = &project.document.workspace;
    let is_plain = |it: &Field| {
        matches!(it.shape.kind(), Kind::Number { .. } | Kind::Switch | Kind::Words(_) | Kind::Reference(_))
    };
    let columns = Vec::from_iter(Shape::of(table).fields().into_iter().filter(is_plain));
    view.follow(workspace, table);
    ui.heading(table.key());
    ui.weak("Click a column to sort. Tick rows to edit them together.");

    let mut edits = Vec::new();
    let mut opened = None;
    egui::ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
        ui.horizontal(|ui| view.header(ui, workspace, &columns));
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, 20.0, view.rows.len(), |ui, range| {
            for index in range {
                let key = view.rows[index].clone();
                let row = ui.push_id(&key, |ui| ui.horizontal(|ui| view.row(ui, workspace, &columns, &key)).inner);
                let (made, is_opened) = row.inner;
                edits.extend(made.into_iter().map(|edit| (key.clone(), edit)));
                if is_opened {
                    opened = Some(key);
                }
            }
        });
    });
    for (key, (path, value, gesture)) in edits {
        let keys = if view.ticked.contains(&key) { view.ticked.clone() } else { BTreeSet::from([key]) };
        project.document.edit(&format!("Change {}", path.join(" ")), gesture, |change| {
            keys.iter().try_for_each(|key| change.set(key, &path, value.as_ref()))
        });
    }
    if let Some(key) = opened {
        project.go(Page::Definition(key));
    }
}
