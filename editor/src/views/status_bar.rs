//! The line at the foot of the window: the problems, how the last thing went, background work, and what is unsaved.

use std::path::PathBuf;

use eframe::egui::{Align, Button, Label, Layout, Popup, RichText, Ui};
use halfgrid_words::say;

use crate::kit::context::Shell;
use crate::kit::icons::{self, Icon};
use crate::kit::{controls, theme};
use crate::model::Command;
use crate::model::commands::command::ProjectCommand;
use crate::model::commands::dialog::Purpose;
use crate::model::project::Project;
use crate::model::wording::labels;

fn problems(ui: &mut Ui, shell: Shell, project: &Project) {
    let palette = theme::of(ui);
    let errors = project.marks().errors;
    let unmet = project.unmet().map_or(1, |unmet| unmet.len());
    let warnings = project.workspace().diagnostics().len() - errors;
    let counts = [
        (errors > 0).then(|| say!("errors-errors", errors)),
        (warnings > 0).then(|| say!("warnings-warnings", warnings)),
        (unmet > 0).then(|| say!("unmet-failing-expectations", unmet)),
    ];
    let told = Vec::from_iter(counts.into_iter().flatten());
    let (icon, ink, words) = match told.join(", ") {
        words if words.is_empty() => (Icon::CircleCheck, palette.good, say!("no-problems").into()),
        words => (icons::problem(errors > 0), palette.problem(errors > 0), words),
    };
    let button = ui.add(Button::selectable(
        project.shows_problems,
        (icons::text(icon).color(ink), RichText::new(&words).color(ink)),
    ));
    controls::name_it(&button, &words);
    if button.on_hover_text(say!("show-or-hide-list")).clicked() {
        shell.send(ProjectCommand::ToggleProblems);
    }
}

/// Whether the project is a game or a mod, and of which game.
fn standing(ui: &mut Ui, shell: Shell, project: &Project) {
    let bases = project.workspace().packages().bases;
    let name = |bases: &[PathBuf]| match bases {
        [] => say!("game-of-its-own").into(),
        _ => say!("mod-of-games", games = labels::file_names(bases)),
    };
    let button = controls::button(ui, if bases.is_empty() { Icon::Folder } else { Icon::Puzzle }, &name(&bases));
    Popup::menu(&button).show(|ui| {
        for choice in std::iter::once(Vec::new()).chain(shell.model.host().games().into_iter().map(|it| vec![it])) {
            if ui.selectable_label(choice == bases, name(&choice)).clicked() && choice != bases {
                shell.send(Command::BuildOn(choice));
            }
        }
        if ui.button(say!("mod-of-another-game")).clicked() {
            shell.send(Command::Pick(Purpose::Base));
        }
    });
}

fn download(ui: &mut Ui, shell: Shell, project: &Project) {
    let host = shell.model.host();
    let is_needed =
        host.holds_projects() && (shell.model.has_unsaved_work() || host.has_only_copy(project.workspace().root()));
    if is_needed
        && controls::button(ui, Icon::Download, say!("not-downloaded"))
            .on_hover_text(say!("not-downloaded-about"))
            .clicked()
    {
        shell.send(Command::Pick(Purpose::Package));
    }
}

fn unsaved(ui: &mut Ui, shell: Shell, project: &Project) {
    let files = project.document.unsaved();
    if files.is_empty() {
        ui.weak(say!("all-saved"));
        return;
    }
    let button =
        controls::button(ui, Icon::Save, &say!("files-unsaved", files = say!("count-file", count = files.len())))
            .on_hover_ui(|ui| {
                ui.strong(say!("click-to-save"));
                files.iter().take(20).for_each(|path| _ = ui.label(project.file_name(path)));
            });
    if button.clicked() {
        shell.send(ProjectCommand::Save);
    }
}

pub fn show(ui: &mut Ui, shell: Shell) {
    let (project, is_narrow) = (shell.model.project(), theme::is_narrow(ui));
    let summary = |ui: &mut Ui| {
        for part in [problems, standing, download] {
            project.into_iter().for_each(|project| part(ui, shell, project));
        }
    };
    if is_narrow {
        ui.horizontal_wrapped(summary);
    }
    ui.horizontal(|ui| {
        if !is_narrow {
            summary(ui);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(project) = project {
                unsaved(ui, shell, project);
                if let Some(work) = project.tasks.activity() {
                    ui.separator();
                    ui.weak(work);
                    ui.label(icons::text(Icon::Hourglass).weak());
                }
            }
            let Some(notice) = &shell.model.notices().last else { return };
            let ink = if notice.is_refusal { theme::of(ui).warning } else { theme::of(ui).ink };
            let label = Label::new(RichText::new(&notice.text).color(ink)).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(label));
        });
    });
}
