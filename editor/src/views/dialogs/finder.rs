//! Finding a place or a command by typing part of its name.

use eframe::egui::{Align, Key, Layout, Modifiers, Response, Ui};
use halfgrid_words::say;

use super::sheet::{Sheet, send};
use crate::kit::context::Shell;
use crate::kit::menu;
use crate::kit::modal::{Reply, confirm};
use crate::model::Command;
use crate::model::commands::actions;
use crate::model::document::place::Page;
use crate::model::editing::search::Search;
use crate::model::project::Project;
use crate::model::wording::labels;

const MOST_LISTED: usize = 12;

/// A dialog with a search box above what it finds.
struct Finder<'a> {
    title: &'a str,
    verb: &'a str,
    label: &'a str,
    error: Option<&'a str>,
}

impl Finder<'_> {
    /// Gives the reply, and the item that it is about.
    fn ask<T>(
        self,
        ui: &Ui,
        sheet: &mut Sheet,
        find: impl FnOnce(&Search) -> Vec<T>,
        row: impl Fn(&mut Ui, &T, bool) -> Response,
    ) -> (Option<Reply>, Option<T>) {
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        sheet.marked = (sheet.marked + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp));
        let mut found = Vec::new();
        let mut was_clicked = false;
        let reply = confirm(ui, self.title, self.verb, self.error, |ui| {
            sheet.line(ui, self.label);
            found = find(&Search::new(&sheet.text));
            found.truncate(MOST_LISTED);
            sheet.marked = sheet.marked.min(found.len().saturating_sub(1));
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                // The dialog keeps its height while the list changes, so that the box keeps still.
                ui.set_min_height(MOST_LISTED as f32 * (ui.spacing().interact_size.y + ui.spacing().item_spacing.y));
                if found.is_empty() {
                    ui.weak(say!("nothing-has-that-name"));
                }
                for (index, item) in found.iter().enumerate() {
                    if row(ui, item, index == sheet.marked).clicked() {
                        (sheet.marked, was_clicked) = (index, true);
                    }
                }
            });
        });
        let item = found.into_iter().nth(sheet.marked);
        let reply = was_clicked.then_some(Reply::Confirm).or(reply);
        (reply.filter(|reply| *reply == Reply::Cancel || item.is_some()), item)
    }
}

struct Found {
    page: Page,
    label: String,
    is_exact: bool,
}

fn find_places(project: &Project, search: &Search) -> Vec<Found> {
    let workspace = project.workspace();
    let mut found = Vec::new();
    for table in workspace.tables() {
        let listed = search
            .definitions(workspace, table)
            .map(|it| (it, search.is(&it.key.id) || search.is(it.name(&project.language))));
        let listed = listed.enumerate().filter(|(order, (_, is_exact))| *order < MOST_LISTED || *is_exact);
        found.extend(listed.map(|(_, (it, is_exact))| Found {
            page: Page::Definition(it.key.clone()),
            label: format!("{}   ({})", it.name(&project.language), labels::noun(table)),
            is_exact,
        }));
    }
    let pages = crate::model::document::overview::all().map(|it| (it.page, it.name.to_owned()));
    let tables = workspace.tables().map(|table| (Page::Table(table), project.teller().table(table)));
    let files = workspace
        .sources()
        .filter(|it| search.finds(it.name()))
        .map(|it| (Page::File(it.path().into()), it.name().into()));
    let others = pages.chain(tables).filter(|(_, name)| search.finds(name)).chain(files).take(MOST_LISTED);
    found.extend(others.map(|(page, label)| Found { page, is_exact: search.is(&label), label }));
    found.sort_by_key(|it| !it.is_exact);
    found
}

pub fn places(ui: &Ui, shell: Shell, project: &Project, sheet: &mut Sheet) {
    let finder =
        Finder { title: say!("go-to-anything"), verb: say!("go"), label: say!("name-id-or-file"), error: None };
    let row = |ui: &mut Ui, found: &Found, is_marked| ui.selectable_label(is_marked, &found.label);
    let (reply, found) = finder.ask(ui, sheet, |search| find_places(project, search), row);
    send(shell, reply, || found.map_or(Command::CloseDialog, |found| found.page.into()));
}

pub fn commands(ui: &Ui, shell: Shell, sheet: &mut Sheet, error: Option<&str>) {
    let finder = Finder { title: say!("find-command"), verb: say!("run"), label: say!("command"), error };
    let find = |search: &Search| {
        let offered = actions::all().iter().filter(|action| action.is_offered(shell.model));
        let mut found = Vec::from_iter(offered.filter(|action| search.finds(action.name_in(shell.model))));
        found.sort_by_key(|action| (!search.is(action.name_in(shell.model)), action.hindrance(shell.model).is_some()));
        found
    };
    let (reply, action) = finder.ask(ui, sheet, find, |ui, action, is_marked| menu::item(ui, shell, action, is_marked));
    send(shell, reply, || match action {
        Some(action) => action.hindrance(shell.model).map_or_else(|| action.command.clone(), Command::refusal),
        None => Command::CloseDialog,
    });
}
