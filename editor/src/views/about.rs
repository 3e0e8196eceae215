//! Beside a form: where the definition is written, and what uses it.

use eframe::egui::Ui;
use halfgrid_compiler::{Key, count};
use halfgrid_schemas::Table;

use crate::kit::context::Context;
use crate::kit::dps;
use crate::model::place::Page;

const MOST_USERS: usize = 40;

pub fn show(ui: &mut Ui, cx: Context, key: &Key) {
    ui.strong(format!("{} {}", key.table.noun(), key.id));
    ui.weak(cx.workspace().home(key).map_or("", |home| home.name()));
    if [Table::Characters, Table::Weapons, Table::Souls].contains(&key.table) {
        dps::chart(ui, cx);
    }
    ui.separator();
    let usages = cx.project.usages(key);
    ui.strong(match usages.len() {
        0 => "Nothing refers to it".into(),
        places => format!("Used in {}", count(places, "place")),
    });
    for user in usages.chunk_by(|a, b| a.user == b.user).take(MOST_USERS).map(|same| &same[0].user) {
        if ui.link(format!("{} ({})", cx.project.name_of(user), user.table.noun())).clicked() {
            cx.send(Page::Definition(user.clone()));
        }
    }
}
