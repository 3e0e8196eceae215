//! A table's definitions as sortable rows. An edit to a ticked row goes to every ticked row.

use std::collections::BTreeSet;

use eframe::egui::{self, Ui};
use halfgrid_compiler::Key;
use halfgrid_schemas::Table;
use halfgrid_schemas::schema::{Field, Kind, Shape};
use serde_json::Value;

use crate::form::Form;
use crate::project::{Page, Project};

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

pub fn show(ui: &mut Ui, project: &mut Project, table: Table) {
    let view = &mut project.table;
    let workspace = &project.document.workspace;
    let mut edits = Vec::new();
    let mut opened = None;
    let is_plain = |it: &Field| {
        matches!(it.shape.kind(), Kind::Number { .. } | Kind::Switch | Kind::Words(_) | Kind::Reference(_))
    };
    let columns = Vec::from_iter(Shape::of(table).fields().into_iter().filter(is_plain));
    let sort = view.sort;
    let width = |it: &Field| if matches!(it.shape.kind(), Kind::Number { .. } | Kind::Switch) { 78.0 } else { 130.0 };
    let value = |key: &Key, it: &Field| {
        workspace
            .definition(table, &key.id)
            .and_then(|definition| definition.value().get(it.key).or(it.shape.default()).cloned())
    };
    if view.rows.len() != workspace.definitions(table).count()
        || view.rows.iter().any(|key| key.table != table || workspace.definition(table, &key.id).is_none())
    {
        view.rows = workspace.definitions(table).map(|it| it.key.clone()).collect();
        view.ticked = BTreeSet::new();
        view.sort = None;
    }
    ui.heading(table.key());
    ui.weak("Click a column to sort. Tick rows to edit them together.");
    egui::ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            for (name, width) in [("id", 170.0)].into_iter().chain(columns.iter().map(|it| (it.key, width(it)))) {
                if cell(ui, width, |ui| {
                    ui.selectable_label(sort.is_some_and(|it| it.0 == name), egui::RichText::new(name).strong())
                })
                .clicked()
                {
                    let reversed = sort == Some((name, false));
                    let column = columns.iter().find(|it| it.key == name);
                    let order = |value: Value| (value.as_f64().map(halfgrid_schemas::Num::from_f64), value.to_string());
                    view.rows.sort_by_cached_key(|key| (column.and_then(|it| value(key, it)).map(order), key.clone()));
                    if reversed {
                        view.rows.reverse();
                    }
                    view.sort = Some((name, reversed));
                }
            }
        });
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, 20.0, view.rows.len(), |ui, range| {
            for key in &view.rows[range] {
                let mut form = Form::new(workspace, key);
                ui.push_id(key, |ui| {
                    ui.horizontal(|ui| {
                        cell(ui, 170.0, |ui| {
                            let tick = ui.checkbox(&mut view.ticked.contains(key), "");
                            tick.widget_info(|| {
                                egui::WidgetInfo::labeled(egui::Role::CheckBox, true, format!("Tick {}", key.id))
                            });
                            _ = tick.changed() && (view.ticked.remove(key) || view.ticked.insert(key.clone()));
                            if ui.link(&*key.id).clicked() {
                                opened = Some(key.clone());
                            }
                        });
                        for it in &columns {
                            cell(ui, width(it), |ui| {
                                form.inside(it.key, |form| {
                                    form.control(ui, it.shape, &value(key, it).unwrap_or("".into()));
                                });
                            });
                        }
                    })
                });
                edits.extend(form.edits.into_iter().map(|edit| {
                    (
                        if view.ticked.contains(key) { Vec::from_iter(view.ticked.clone()) } else { vec![key.clone()] },
                        edit,
                    )
                }));
            }
        });
    });
    for (keys, (path, value, gesture)) in edits {
        project.document.edit(&format!("Change {}", path.join(" ")), gesture, |change| {
            keys.iter().try_for_each(|key| change.set(key, &path, value.as_ref()))
        });
    }
    if let Some(key) = opened {
        project.go(Page::Definition(key));
    }
}
