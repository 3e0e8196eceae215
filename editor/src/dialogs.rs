//! Questions that must be answered before work goes on.

use eframe::egui::{self, Id, Modal, Ui};
use halfgrid_compiler::{Key, Usage, count};
use halfgrid_schemas::Table;

use crate::project::{Page, Project};
use crate::{board, content_list};

pub enum Dialog {
    /// The search, and which match is marked.
    GoTo(String, usize),
    Create {
        table: Table,
        id: String,
        copy_of: Option<Key>,
        template: usize,
    },
    Rename(Key, String),
    Delete(Key, Option<Vec<Usage>>),
}

pub fn actions(ui: &mut Ui, key: &Key) -> Option<Dialog> {
    let duplicate =
        Dialog::Create { table: key.table, id: format!("{}_copy", key.id), copy_of: Some(key.clone()), template: 0 };
    let choices = [
        ("Duplicate…", duplicate),
        ("Rename…", Dialog::Rename(key.clone(), key.id.to_string())),
        ("Delete…", Dialog::Delete(key.clone(), None)),
    ];
    choices.into_iter().filter(|(label, _)| ui.button(*label).clicked()).map(|(_, dialog)| dialog).last()
}

/// Shows a question, and gives the position of the answer that was pressed. Enter is the first, and Escape "Cancel".
fn ask(ui: &Ui, title: &str, answers: &[&str], body: impl FnOnce(&mut Ui)) -> Option<usize> {
    let shown = Modal::new(Id::unique(title)).show(ui.ctx(), |ui| {
        ui.set_width(460.0);
        ui.heading(title);
        body(ui);
        ui.separator();
        ui.horizontal(|ui| {
            answers
                .iter()
                .map(|answer| ui.button(*answer).clicked())
                .collect::<Vec<_>>()
                .iter()
                .position(|clicked| *clicked)
        })
        .inner
    });
    let cancel = answers.iter().position(|answer| *answer == "Cancel");
    let answer = shown
        .inner
        .or(cancel.filter(|_| shown.should_close()))
        .or(cancel.filter(|_| ui.input(|input| input.key_pressed(egui::Key::Enter))).map(|_| 0));
    answer.inspect(|_| ui.ctx().request_repaint())
}

fn typed(ui: &mut Ui, label: &str, text: &mut String) {
    let label = ui.label(label);
    let edit = ui.add(egui::TextEdit::singleline(text).desired_width(f32::INFINITY)).labelled_by(label.id);
    if ui.memory(|memory| memory.focused().is_none()) {
        edit.request_focus();
    }
}

/// Whether to go on and leave the project, once that has been answered.
pub fn unsaved(ui: &Ui, project: &mut Project) -> Option<bool> {
    let files = count(project.document.saved.len(), "file");
    Some(
        match ask(ui, "Save your work?", &["Save", "Discard", "Cancel"], |ui| {
            ui.label(format!("There are unsaved edits in {files}."));
        })? {
            0 => project.document.save(),
            1 => {
                project.recovery.discard();
                true
            }
            _ => false,
        },
    )
}

fn conflict(ui: &Ui, project: &mut Project) {
    let document = &mut project.document;
    let (path, on_disk) = &document.conflicts[0];
    let mine = document.text(path).unwrap_or_default();
    let difference = similar::TextDiff::from_lines(on_disk.as_ref().map_or("", |it| it.text()), &mine)
        .unified_diff()
        .context_radius(2)
        .to_string();
    let answer = ask(ui, "This file changed on disk too", &["Keep mine", "Take the disk's"], |ui| {
        ui.label(format!("{}\nLines with - are only on disk, and lines with + only here.", path.display()));
        egui::ScrollArea::both()
            .max_height(300.0)
            .show(ui, |ui| ui.add(egui::Label::new(egui::RichText::new(difference).monospace()).extend()));
    });
    if let Some(answer) = answer {
        document.resolve(answer == 0);
    }
}

fn go_to(ui: &Ui, project: &mut Project, search: &mut String, marked: &mut usize) -> bool {
    let workspace = &project.document.workspace;
    let lower = search.trim().to_lowercase();
    let mut clicked = None;
    let definitions = Table::ALL.iter().flat_map(|&table| {
        content_list::matches(workspace, table, &lower, &project.language)
            .map(move |(page, name)| (page, format!("{name}   ({})", table.noun())))
    });
    let others = content_list::OVERVIEWS
        .into_iter()
        .chain(workspace.sources().map(|it| (Page::File(it.path().into()), it.name())));
    let found: Vec<_> = definitions
        .chain(others.filter(|(_, name)| name.to_lowercase().contains(&lower)).map(|(page, name)| (page, name.into())))
        .take(12)
        .collect();
    let [up, down] =
        [egui::Key::ArrowUp, egui::Key::ArrowDown].map(|key| usize::from(ui.input(|input| input.key_pressed(key))));
    *marked = (*marked + down).saturating_sub(up).min(found.len().saturating_sub(1));
    let answer = ask(ui, "Go to anything", &["Go", "Cancel"], |ui| {
        typed(ui, "Name, id or file", search);
        clicked = found
            .iter()
            .enumerate()
            .filter(|(index, (_, name))| ui.selectable_label(index == marked, name).clicked())
            .map(|(index, _)| index)
            .last();
    });
    if let Some((page, _)) =
        clicked.or(answer.filter(|&answer| answer == 0).map(|_| *marked)).and_then(|index| found.into_iter().nth(index))
    {
        project.go(page);
    }
    answer.is_some() || clicked.is_some()
}

/// Says whether the dialog is done with.
fn run(ui: &Ui, project: &mut Project, dialog: &mut Dialog) -> bool {
    let document = &mut project.document;
    let mut goal = None;
    let notice = |ui: &mut Ui, notice: &str| {
        ui.colored_label(ui.visuals().warn_fg_color, if notice.contains('`') { notice } else { "" });
    };
    let answer = match dialog {
        Dialog::GoTo(search, marked) => return go_to(ui, project, search, marked),
        Dialog::Create { table, id, copy_of, template } => {
            ask(ui, &format!("New {}", table.noun()), &["Create", "Cancel"], |ui| {
                typed(ui, "Id", id);
                if *table == Table::Encounters && copy_of.is_none() {
                    ui.horizontal(|ui| {
                        for (index, it) in board::TEMPLATES.iter().enumerate() {
                            ui.radio_value(template, index, format!("{}, {1}×{1}", it.0, it.1));
                        }
                    });
                }
                notice(ui, &document.notice);
            })
            .filter(|&answer| {
                let key = Key::new(*table, id.trim());
                let fresh =
                    || (*table == Table::Encounters).then(|| board::from_template(&document.workspace, *template));
                let value = copy_of.as_ref().map_or_else(fresh, |original| document.workspace.written_value(original));
                goal = (answer == 0 && document.edit("Create", None, |change| change.create(&key, value)))
                    .then_some(Page::Definition(key));
                answer == 1 || goal.is_some()
            })
        }
        Dialog::Rename(key, id) => ask(ui, &format!("Rename {}", key.id), &["Rename", "Cancel"], |ui| {
            typed(ui, "New id; every reference is mended", id);
            notice(ui, &document.notice);
        })
        .filter(|&answer| {
            goal = (answer == 0 && document.edit("Rename", None, |change| change.rename(key, id.trim())))
                .then(|| Page::Definition(Key::new(key.table, id.trim())));
            answer == 1 || goal.is_some()
        }),
        Dialog::Delete(key, usages) => ask(ui, &format!("Delete {}?", key.id), &["Delete", "Cancel"], |ui| {
            let usages = usages.get_or_insert_with(|| document.workspace.usages(key));
            ui.label(if usages.is_empty() {
                "Nothing uses it.".into()
            } else {
                format!("It is used in {}, which will have errors:", count(usages.len(), "place"))
            });
            for it in usages.iter().take(12) {
                ui.label(format!("{}   {}:{}", it.user, it.location.file, it.location.line));
            }
        })
        .inspect(|&answer| {
            goal = (answer == 0 && document.edit("Delete", None, |change| change.delete(key)))
                .then_some(Page::Table(key.table));
        }),
    };
    if let Some(page) = goal {
        project.go(page);
    }
    answer.is_some()
}

pub fn show(ui: &Ui, project: &mut Project) {
    if let Some(offer) = &project.recovery.offer {
        let about = format!("The editor stopped with unsaved edits in {}.", count(offer.edited.len(), "file"));
        match ask(ui, "Restore unsaved work?", &["Restore", "Discard"], |ui| _ = ui.label(about)) {
            Some(0) => project.recovery.restore(&mut project.document),
            Some(_) => project.recovery.discard(),
            None => {}
        }
    } else if !project.document.conflicts.is_empty() {
        conflict(ui, project);
    } else if let Some(mut dialog) = project.dialog.take() {
        project.dialog = (!run(ui, project, &mut dialog)).then_some(dialog);
    }
}
