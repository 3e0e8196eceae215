//! Making, copying and deleting a definition, and changing its id.

use std::rc::Rc;

use eframe::egui::{CollapsingHeader, ScrollArea, Ui};
use halfgrid_compiler::Key;
use halfgrid_schemas::{Code, Table};
use halfgrid_words::say;

use super::sheet::{Sheet, send};
use crate::kit::context::Context;
use crate::kit::modal::{self, confirm};
use crate::kit::picker::{self, Closed};
use crate::kit::{blocks, controls, portrait};
use crate::model::Command;
use crate::model::editing::board::{Template, able};
use crate::model::editing::deletion::Deletion;
use crate::model::editing::edit::Edit;
use crate::model::editing::new_definition::{Order, Start, free_id};
use crate::model::notices::Outcome;
use crate::model::wording::labels;

const MOST_USERS: usize = 100;
const MOST_ERRORS: usize = 4;
const USERS_HEIGHT: f32 = 200.0;

/// What has been filled in beside the first name.
#[derive(Default)]
pub struct Details {
    /// In the project's other languages.
    names: Vec<String>,
    /// Empty while the id follows the name.
    id: String,
    template: usize,
    /// The boss, the character to unlock, or the replacement.
    chosen: Option<Key>,
    /// With the revision and the replacement that it is for.
    deletion: Option<(u64, Option<Key>, Rc<Outcome<Deletion>>)>,
}

fn list(ui: &mut Ui, cx: Context, title: &str, keys: &[Key]) {
    if keys.is_empty() {
        return;
    }
    ui.label(title);
    ScrollArea::vertical().id_salt(title).max_height(USERS_HEIGHT).auto_shrink([false, true]).show(ui, |ui| {
        for key in keys.iter().take(MOST_USERS) {
            ui.horizontal(|ui| {
                portrait::show(ui, cx, key, 18.0);
                ui.label(format!("{} ({})", cx.project.name_of(key), labels::noun(key.table)));
            });
        }
        if keys.len() > MOST_USERS {
            ui.label(say!("and-number-more", number = keys.len() - MOST_USERS));
        }
    });
}

impl Details {
    /// A definition to choose. `blank` says what happens with none.
    fn choose(
        &mut self,
        ui: &mut Ui,
        cx: Context,
        label: &str,
        blank: &str,
        tables: &[Table],
        is_offered: impl Fn(&Key) -> bool,
    ) {
        self.chosen.take_if(|key| !is_offered(key));
        ui.horizontal(|ui| {
            ui.label(label);
            let shown = self.chosen.as_ref().map_or(blank, |key| cx.project.name_of(key));
            let button =
                Closed { name: label, shown, key: self.chosen.as_ref(), is_blank: self.chosen.is_none() }.show(ui, cx);
            self.chosen = picker::existing(cx, &button, tables, is_offered).or(self.chosen.take());
        });
    }

    fn names(&mut self, ui: &mut Ui, cx: Context, sheet: &mut Sheet, table: Table) {
        let languages = &cx.workspace().package().languages;
        let others = if [Table::Scripts, Table::Translations].contains(&table) {
            &[]
        } else {
            languages.get(1..).unwrap_or_default()
        };
        sheet.line(ui, if table == Table::Translations { say!("line-as-it-is-said") } else { say!("name") });
        self.names.resize(others.len(), String::new());
        for (language, name) in others.iter().zip(&mut self.names) {
            modal::line(ui, &say!("name-in-language", language), name);
        }
    }

    fn id(&mut self, ui: &mut Ui, cx: Context, sheet: &Sheet, table: Table) {
        CollapsingHeader::new(say!("its-id-will-be-id", id = self.order(cx, sheet, table, Start::Usual).key.id))
            .id_salt("id")
            .show_unindented(ui, |ui| {
                blocks::hint(ui, say!("scripts-and-games-code-know"));
                modal::line(ui, say!("id"), &mut self.id);
            });
    }

    fn order(&self, cx: Context, sheet: &Sheet, table: Table, start: Start) -> Order {
        let names = Vec::from_iter(std::iter::once(&sheet.text).chain(&self.names).cloned());
        let name = names.iter().find(|name| !name.trim().is_empty()).map_or("", String::as_str);
        let id = if self.id.trim().is_empty() { free_id(cx.workspace(), table, name) } else { self.id.trim().into() };
        Order { key: Key::new(table, &id), names, start }
    }

    fn fight(&mut self, ui: &mut Ui, cx: Context) {
        ui.horizontal_wrapped(|ui| {
            for (index, template) in Template::ALL.into_iter().enumerate() {
                let (name, grid) = (template.name(), template.grid);
                if controls::option(ui, &format!("{name}, {grid}×{grid}"), self.template == index).clicked() {
                    self.template = index;
                }
            }
        });
        if let Some(size) = Template::ALL[self.template].leader_size() {
            let cast = cx.project.cast();
            let bosses = able(cx.workspace(), &cast.enemies, size);
            self.choose(ui, cx, say!("boss"), say!("make-new-one"), &[Table::Units], |key| bosses.contains(&key));
        }
    }

    pub fn create(&mut self, ui: &Ui, cx: Context, sheet: &mut Sheet, table: Table, error: Option<&str>) {
        let reply = confirm(ui, &say!("new-noun", noun = labels::noun(table)), say!("create"), error, |ui| {
            blocks::hint(ui, labels::purpose(table));
            self.names(ui, cx, sheet, table);
            match table {
                Table::Encounters => self.fight(ui, cx),
                Table::Unlocks => {
                    self.choose(ui, cx, say!("character"), say!("make-new-one"), &[Table::Characters], |key| {
                        cx.project.unlocks_of(&key.id).is_empty()
                    });
                    blocks::hint(ui, say!("character-that-has-unlock-already"));
                }
                _ => {}
            }
            self.id(ui, cx, sheet, table);
        });
        let chosen = self.chosen.as_ref().map(|key| key.id.to_string());
        let start = match (table, chosen) {
            (Table::Encounters, boss) => Start::Fight { template: Template::ALL[self.template], boss },
            (_, Some(character)) => Start::UnlockOf(character),
            (_, None) => Start::Usual,
        };
        send(cx.shell, reply, || Edit::Create(self.order(cx, sheet, table, start)));
    }

    pub fn duplicate(&mut self, ui: &Ui, cx: Context, sheet: &mut Sheet, original: &Key, error: Option<&str>) {
        let reply =
            confirm(ui, &say!("duplicate-name", name = cx.project.name_of(original)), say!("create"), error, |ui| {
                self.names(ui, cx, sheet, original.table);
                self.id(ui, cx, sheet, original.table);
            });
        send(cx.shell, reply, || Edit::Create(self.order(cx, sheet, original.table, Start::CopyOf(original.clone()))));
    }

    pub fn delete(&mut self, ui: &Ui, cx: Context, key: &Key, error: Option<&str>) {
        self.deletion
            .take_if(|(revision, chosen, _)| (*revision, &*chosen) != (cx.project.document.revision(), &self.chosen));
        let plan = || Rc::new(Deletion::plan(cx.workspace(), key, self.chosen.as_ref()));
        let plan = self
            .deletion
            .get_or_insert_with(|| (cx.project.document.revision(), self.chosen.clone(), plan()))
            .2
            .clone();
        let reply = confirm(ui, &say!("ask-delete", name = cx.project.name_of(key)), say!("delete"), error, |ui| {
            match &*plan {
                Ok(plan) if plan.belongings.is_empty() && plan.users.is_empty() => {
                    _ = ui.label(say!("nothing-uses-it"))
                }
                Ok(plan) => {
                    list(ui, cx, say!("these-go-with-it"), &plan.belongings);
                    list(ui, cx, say!("these-use-it"), &plan.users);
                }
                Err(why) => _ = blocks::problem(ui, true, why.to_string()),
            }
            if plan.as_ref().as_ref().map_or(true, |it| !it.users.is_empty()) {
                self.choose(
                    ui,
                    cx,
                    say!("use-instead"),
                    say!("nothing-those-will-have-errors"),
                    &[key.table],
                    |other| other != key,
                );
            }
            let errors = plan.iter().flat_map(|it| &it.errors).filter(|_| self.chosen.is_some());
            for problem in errors.take(MOST_ERRORS) {
                let (place, what) = (cx.teller().so_far(problem), cx.teller().problem(problem));
                blocks::problem(ui, true, say!("it-would-have-error", place, what));
            }
        });
        send(cx.shell, reply, || Edit::Delete { key: key.clone(), replacement: self.chosen.clone() });
    }
}

pub fn rename(ui: &Ui, cx: Context, sheet: &mut Sheet, key: &Key, error: Option<&str>) {
    let title = say!("change-id-of-name", name = cx.project.name_of(key));
    let reply =
        confirm(ui, &title, say!("change"), error, |ui| _ = sheet.line(ui, say!("new-id-everything-that-refers")));
    send(cx.shell, reply, || Edit::Rename { key: key.clone(), id: sheet.text.trim().into() });
}

pub fn allow(ui: &Ui, cx: Context, sheet: &mut Sheet, (key, code): (&Key, Code), error: Option<&str>) {
    let title = say!("why-is-it-meant", name = cx.project.name_of(key));
    let reply = confirm(ui, &title, say!("keep"), error, |ui| _ = sheet.line(ui, say!("reason-for-colleagues")));
    send(cx.shell, reply, || match sheet.text.trim() {
        "" => Command::refusal(say!("give-a-reason").into()),
        reason => Edit::set(key, &["allow", code.word()], Some(reason.into())).into(),
    });
}
