//! The searchable list of all content.

use std::path::PathBuf;

use eframe::egui::{self, RichText, Ui};
use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::Table;

use crate::dialogs::{self, Dialog};
use crate::project::{Page, Project};

#[derive(Default)]
pub struct List {
    search: String,
    /// The tables that are not as they start, open or shut.
    toggled: Vec<Table>,
    rows: Vec<(Page, String)>,
    /// The revision, search, toggles and language that `rows` are for.
    made_for: (u64, String, Vec<Table>, String),
    /// The definition whose source tab was last open, and its file.
    pub source_of: Option<(Key, PathBuf)>,
}

pub const OVERVIEWS: [(Page, &str); 4] = [
    (Page::Roster, "Roster"),
    (Page::Unlocks, "Unlock map"),
    (Page::Difficulty, "Difficulty"),
    (Page::Settings, "Settings and rules"),
];

/// The definitions of a table whose id or name, in any language, holds `search`, which is in lower case.
pub fn matches<'a>(
    workspace: &'a Workspace,
    table: Table,
    search: &'a str,
    language: &'a str,
) -> impl Iterator<Item = (Page, String)> {
    let names = move |it: &'a halfgrid_compiler::Definition| {
        workspace.package().languages.iter().map(|language| it.name(language)).chain([&*it.key.id, it.name(language)])
    };
    let found = workspace
        .definitions(table)
        .filter(move |it| search.is_empty() || names(it).any(|name| name.to_lowercase().contains(search)));
    found.map(move |it| (Page::Definition(it.key.clone()), it.name(language).into()))
}

impl List {
    fn is_open(&self, table: Table) -> bool {
        !self.search.is_empty()
            || self.toggled.contains(&table) != (table <= Table::Encounters && table != Table::Unlocks)
    }

    fn toggle(&mut self, table: Table) {
        match self.toggled.iter().position(|it| *it == table) {
            Some(index) => _ = self.toggled.remove(index),
            None => self.toggled.push(table),
        }
    }

    /// Opens a table, so that a definition of it can be seen.
    pub fn reveal(&mut self, table: Table) {
        if !self.is_open(table) {
            self.toggle(table);
        }
    }

    fn refresh(&mut self, workspace: &Workspace, language: &str) {
        let search = self.search.trim().to_lowercase();
        self.rows = OVERVIEWS
            .into_iter()
            .filter(|(_, label)| label.to_lowercase().contains(&search))
            .map(|(page, label)| (page, label.into()))
            .collect();
        self.rows.extend(
            workspace
                .sources()
                .filter(|it| !it.is_readable())
                .map(|it| (Page::File(it.path().into()), format!("Broken: {}", it.name()))),
        );
        for &table in Table::ALL {
            let count = if search.is_empty() {
                workspace.definitions(table).count()
            } else {
                matches(workspace, table, &search, language).count()
            };
            self.rows.extend(
                (count > 0 || search.is_empty())
                    .then(|| (Page::Table(table), format!("{} ({count})", table.key().replace('_', " ")))),
            );
            if self.is_open(table) {
                self.rows.extend(matches(workspace, table, &search, language));
            }
        }
    }
}

pub fn show(ui: &mut Ui, project: &mut Project) {
    let list = &mut project.list;
    let workspace = &project.document.workspace;
    ui.add_space(4.0);
    ui.add(egui::TextEdit::singleline(&mut list.search).hint_text("Search").desired_width(f32::INFINITY));
    ui.horizontal_wrapped(|ui| {
        for it in &workspace.package().languages {
            ui.selectable_value(&mut project.language, it.to_string(), &**it);
        }
    });
    let wanted = (project.document.revision, list.search.clone(), list.toggled.clone(), project.language.clone());
    if list.made_for != wanted {
        list.refresh(workspace, &project.language);
        list.made_for = wanted;
    }
    let mut chosen = None;
    let height = ui.spacing().interact_size.y;
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, list.rows.len(), |ui, range| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        for index in range {
            let (page, label) = list.rows[index].clone();
            ui.horizontal(|ui| {
                let text = match page {
                    Page::Table(table) => {
                        let (rect, fold) = ui.allocate_exact_size(egui::vec2(12.0, height), egui::Sense::click());
                        fold.widget_info(|| {
                            egui::WidgetInfo::labeled(egui::Role::Button, true, format!("Fold {table}"))
                        });
                        crate::paint::triangle(
                            ui.painter(),
                            rect.center(),
                            if list.is_open(table) { egui::Vec2::DOWN } else { egui::Vec2::RIGHT },
                            4.0,
                            ui.visuals().text_color(),
                        );
                        if fold.clicked() {
                            list.toggle(table);
                            ui.ctx().request_repaint();
                        }
                        if crate::paint::small_button(ui, "+", &format!("New {}", table.noun())) {
                            project.dialog =
                                Some(Dialog::Create { table, id: String::new(), copy_of: None, template: 0 });
                        }
                        RichText::new(label).strong()
                    }
                    Page::Definition(_) => {
                        ui.add_space(20.0);
                        label.into()
                    }
                    _ => label.into(),
                };
                let row = ui.selectable_label(project.place.page == page, text);
                if let Page::Definition(key) = &page {
                    row.clone()
                        .on_hover_text(&*key.id)
                        .context_menu(|ui| project.dialog = dialogs::actions(ui, key).or(project.dialog.take()));
                }
                chosen = row.clicked().then_some(page).or(chosen.take());
            });
        }
    });
    if let Some(page) = chosen {
        project.go(page);
    }
}
