//! The list of problems. Clicking one goes to its cell, field or line.

use eframe::egui::{self, Color32, Ui};
use halfgrid_compiler::{Diagnostic, count};
use halfgrid_schemas::{Code, Table};

use crate::project::{Page, Project, Tab};

pub fn color(ui: &Ui, problem: &Diagnostic) -> Color32 {
    if problem.is_error() { crate::paint::BAD } else { ui.visuals().warn_fg_color }
}

/// The position in `placements` that a pointer into an encounter is about.
pub fn placement(pointer: &str) -> Option<usize> {
    pointer.strip_prefix("/placements/")?.split('/').next()?.parse().ok()
}

fn go(project: &mut Project, problem: &Diagnostic) {
    match &problem.subject {
        Some((key, pointer))
            if key.table != Table::Scripts && ![Code::UnknownField, Code::DuplicateId].contains(&problem.code) =>
        {
            project.go(Page::Definition(key.clone()));
            project.board.selected = placement(pointer).into_iter().collect();
            if key.table != Table::Encounters || !pointer.starts_with("/placements") {
                project.place.tab = Tab::Form;
            }
            project.place.field = Some(pointer.clone());
        }
        _ => {
            project.go(Page::File(problem.location.path.clone()));
            project.place.byte = Some(problem.location.span.start);
        }
    }
}

pub fn show(ui: &mut Ui, project: &mut Project) {
    let all = project.document.shown().diagnostics();
    let mut chosen = None;
    let errors = all.iter().filter(|it| it.is_error()).count();
    ui.strong(if all.is_empty() {
        "No problems".into()
    } else {
        format!("Problems: {}, {}", count(errors, "error"), count(all.len() - errors, "warning"))
    });
    egui::ScrollArea::vertical().id_salt("problems").auto_shrink(false).show_rows(
        ui,
        ui.spacing().interact_size.y,
        all.len(),
        |ui, range| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            for it in &all[range] {
                ui.horizontal(|ui| {
                    if it.fix.as_ref().is_some_and(|fix| ui.small_button(format!("Fix: {}", fix.replacement)).clicked())
                    {
                        chosen = Some((it.clone(), true));
                    }
                    ui.colored_label(
                        color(ui, it),
                        format!("{}[{}]", if it.is_error() { "error" } else { "warning" }, it.code),
                    );
                    let row = ui.selectable_label(false, it.sentence().replace('\n', "   "));
                    if row
                        .on_hover_text(format!("{}:{}\n{}", it.location.file, it.location.line, it.sentence()))
                        .clicked()
                    {
                        chosen = Some((it.clone(), false));
                    }
                });
            }
        },
    );
    match chosen {
        Some((problem, true)) => _ = project.document.edit("Fix", None, |change| change.fix([&problem])),
        Some((problem, false)) => go(project, &problem),
        None => {}
    }
}
