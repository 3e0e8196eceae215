//! The list of problems. Clicking one goes to its cell, field or line.

use eframe::egui::{ScrollArea, TextWrapMode, Ui};
use halfgrid_compiler::{Diagnostic, count};

use crate::kit::context::Context;
use crate::kit::theme;
use crate::model::command::ProjectCommand;
use crate::model::edit::Edit;
use crate::model::place::Place;

fn row(ui: &mut Ui, cx: Context, problem: &Diagnostic) {
    if problem.fix.as_ref().is_some_and(|fix| ui.small_button(format!("Fix: {}", fix.replacement)).clicked()) {
        cx.send(Edit::Fix(Box::new(problem.clone())));
    }
    let severity = if problem.is_error() { "error" } else { "warning" };
    ui.colored_label(theme::problem_ink(ui, problem), format!("{severity}[{}]", problem.code));
    let sentence = problem.sentence();
    let in_full = format!("{}:{}\n{sentence}", problem.location.file, problem.location.line);
    if ui.selectable_label(false, sentence.replace('\n', "   ")).on_hover_text(in_full).clicked() {
        cx.send(ProjectCommand::GoTo(Place::of_problem(problem)));
    }
}

pub fn show(ui: &mut Ui, cx: Context) {
    let all = cx.project.shown().diagnostics();
    let errors = all.iter().filter(|it| it.is_error()).count();
    ui.strong(match all.len() {
        0 => "No problems".into(),
        total => format!("Problems: {}, {}", count(errors, "error"), count(total - errors, "warning")),
    });
    let height = ui.spacing().interact_size.y;
    let scrolled = ScrollArea::vertical().id_salt("problems").auto_shrink(false).min_scrolled_height(0.0);
    scrolled.show_rows(ui, height, all.len(), |ui, shown| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
        for problem in all.iter().skip(shown.start).take(shown.len()) {
            ui.horizontal(|ui| row(ui, cx, problem));
        }
    });
}
