//! Making, copying, renaming and deleting a definition.

use eframe::egui::{self, Ui};
use halfgrid_compiler::{Key, count};
use halfgrid_schemas::Table;

use super::sheet::{Sheet, send};
use crate::kit::context::Shell;
use crate::kit::modal::confirm;
use crate::model::board::Template;
use crate::model::edit::{Edit, Start};
use crate::model::project::Project;

const MOST_USERS: usize = 100;
const USERS_HEIGHT: f32 = 240.0;

pub fn create(ui: &Ui, shell: Shell, sheet: &mut Sheet, table: Table, error: Option<&str>) {
    let has_templates = table == Table::Encounters;
    let reply = confirm(ui, &format!("New {}", table.noun()), "Create", error, |ui| {
        let template = sheet.marked;
        sheet.line(ui, "Id");
        sheet.marked = template;
        if has_templates {
            ui.horizontal_wrapped(|ui| {
                for (index, Template { name, grid, .. }) in Template::ALL.into_iter().enumerate() {
                    ui.radio_value(&mut sheet.marked, index, format!("{name}, {grid}×{grid}"));
                }
            });
        }
    });
    let start = if has_templates { Start::Template(Template::ALL[sheet.marked]) } else { Start::Blank };
    send(shell, reply, || Edit::Create { key: Key::new(table, sheet.text.trim()), start });
}

pub fn duplicate(ui: &Ui, shell: Shell, sheet: &mut Sheet, original: &Key, error: Option<&str>) {
    let reply =
        confirm(ui, &format!("Duplicate {}", original.id), "Create", error, |ui| sheet.line(ui, "Id of the copy"));
    let key = Key::new(original.table, sheet.text.trim());
    send(shell, reply, || Edit::Create { key, start: Start::CopyOf(original.clone()) });
}

pub fn rename(ui: &Ui, shell: Shell, sheet: &mut Sheet, key: &Key, error: Option<&str>) {
    let label = "New id. Everything that refers to it will follow.";
    let reply = confirm(ui, &format!("Rename {}", key.id), "Rename", error, |ui| sheet.line(ui, label));
    send(shell, reply, || Edit::Rename { key: key.clone(), id: sheet.text.trim().into() });
}

pub fn delete(ui: &Ui, shell: Shell, project: &Project, key: &Key, error: Option<&str>) {
    let usages = project.usages(key);
    let reply = confirm(ui, &format!("Delete {}?", project.name_of(key)), "Delete", error, |ui| {
        ui.label(match usages.len() {
            0 => "Nothing uses it.".into(),
            places => format!("It is used in {}, which will have errors:", count(places, "place")),
        });
        let users = Vec::from_iter(usages.chunk_by(|a, b| a.user == b.user).map(|same| &same[0]));
        egui::ScrollArea::vertical().max_height(USERS_HEIGHT).show(ui, |ui| {
            for usage in users.iter().take(MOST_USERS) {
                ui.label(format!("{}   {}:{}", project.name_of(&usage.user), usage.location.file, usage.location.line));
            }
            if users.len() > MOST_USERS {
                ui.label(format!("and {} more", users.len() - MOST_USERS));
            }
        });
    });
    send(shell, reply, || Edit::Delete(key.clone()));
}
