//! Beside a form: a character's DPS and unlock, what uses the definition, and where it is written.

use eframe::egui::Ui;
use halfgrid_compiler::Key;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls, dps, gauge, picker};
use crate::model::document::place::Page;
use crate::model::editing::edit::Edit;
use crate::model::editing::new_definition::{Order, Start};
use crate::model::wording::labels;

const MOST_USERS: usize = 40;

fn unlock(ui: &mut Ui, cx: Context, character: &Key) {
    blocks::section(ui, say!("unlock"));
    let unlocks = cx.project.unlocks_of(&character.id);
    for unlock in &unlocks {
        blocks::paragraph(ui, cx.teller().sentence(unlock).unwrap_or_default());
        if controls::button(ui, Icon::Pencil, say!("change-unlock")).clicked() {
            cx.send(Page::Definition(unlock.clone()));
        }
    }
    if unlocks.is_empty() {
        blocks::hint(ui, say!("players-have-this-character-from"));
        if controls::button(ui, Icon::Lock, say!("make-it-something-to-earn")).clicked() {
            let order = Order::named(cx.workspace(), Table::Unlocks, cx.project.name_of(character));
            cx.send(Edit::Create(Order { start: Start::UnlockOf(character.id.to_string()), ..order }));
        }
    }
}

fn links(ui: &mut Ui, cx: Context, title: &str, keys: &[&Key]) {
    if !keys.is_empty() {
        blocks::section(ui, title);
        keys.iter().take(MOST_USERS).for_each(|user| picker::link(ui, cx, user));
    }
    if keys.len() > MOST_USERS {
        ui.weak(say!("and-number-more", number = keys.len() - MOST_USERS));
    }
}

pub fn about(ui: &mut Ui, cx: Context, key: &Key) {
    if let Some(character) = cx.teller().body(key).and_then(|body| body.character()) {
        unlock(ui, cx, key);
        blocks::section(ui, say!("yin-and-yang"));
        gauge::show(ui, cx.workspace().rules(), &character.yin_yang);
    }
    if [Table::Characters, Table::Weapons, Table::Souls].contains(&key.table) {
        dps::chart(ui, cx);
    }
    let usages = cx.project.usages(key);
    let users = Vec::from_iter(usages.chunk_by(|a, b| a.user == b.user).map(|same| &same[0].user));
    links(ui, cx, say!("used-by"), &users);
    let dependents = cx.project.dependents(key);
    let is_played = |it: &&Key| [Table::Encounters, Table::Campaigns].contains(&it.table);
    let (played, others): (Vec<_>, _) = dependents.iter().filter(|it| !users.contains(it)).partition(is_played);
    links(ui, cx, say!("used-through-them-by"), &others);
    links(ui, cx, say!("fights-that-it-reaches"), &played);
    blocks::section(ui, &say!("about-table", table = cx.teller().table(key.table).to_lowercase()));
    blocks::hint(ui, labels::purpose(key.table));
    blocks::hint(
        ui,
        say!("this-one-is-id", id = key.id, file = cx.workspace().home(key).map_or("", |home| home.name())),
    );
}
