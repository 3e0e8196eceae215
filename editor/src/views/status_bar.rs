//! The line at the foot of the window: the problems, how the last thing went, background work, and what is unsaved.

use eframe::egui::{Align, Button, Label, Layout, RichText, Ui};
use halfgrid_words::say;

use crate::kit::context::Shell;
use crate::kit::icons::{self, Icon};
use crate::kit::{controls, theme};
use crate::model::commands::command::ProjectCommand;
use crate::model::project::Project;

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
    ui.horizontal(|ui| {
        let project = shell.model.project();
        project.into_iter().for_each(|project| problems(ui, shell, project));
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
