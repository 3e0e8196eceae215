//! The list of problems. Clicking one goes to its cell, field or line.

use eframe::egui::{Align, Layout, Rect, ScrollArea, Sense, Ui, vec2};
use halfgrid_compiler::Diagnostic;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::{self, Icon};
use crate::kit::{blocks, controls, fonts, paint, theme};
use crate::model::Command;
use crate::model::analysis::Unmet;
use crate::model::commands::command::ProjectCommand;
use crate::model::commands::dialog::Dialog;
use crate::model::document::place::{Page, Place};
use crate::model::editing::edit::Edit;
use crate::model::editing::remedies::remedy;
use crate::model::wording;

const ROW_HEIGHT: f32 = 40.0;
/// On a phone nothing can be pointed at, so a message has several lines, above its buttons.
const NARROW_MESSAGE_ROWS: usize = 4;
const NARROW_ENTRY_HEIGHT: f32 = 90.0;

/// Where it is, above what is wrong. Says whether it was clicked.
fn entry(ui: &mut Ui, icon: Icon, is_error: bool, place: &str, message: &str) -> bool {
    let height = if theme::is_narrow(ui) { NARROW_ENTRY_HEIGHT } else { ROW_HEIGHT };
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width().max(0.0), height), Sense::hover());
    let response = controls::painted(ui, rect, ui.next_auto_id(), Sense::click(), &format!("{place}: {message}"));
    let palette = theme::of(ui);
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, theme::RADIUS, palette.raised);
    }
    icons::paint(ui.painter(), rect.left_center() + vec2(14.0, 0.0), icon, 16.0, palette.problem(is_error));
    let line = |top: f32| Rect::from_min_max(rect.min + vec2(30.0, top), rect.right_top() + vec2(0.0, top + 17.0));
    paint::line(ui.painter(), line(3.0), place, fonts::bold(12.0), palette.strong);
    let rows = if theme::is_narrow(ui) { NARROW_MESSAGE_ROWS } else { 1 };
    let lines = paint::fitted(ui.painter(), message, fonts::plain(theme::BODY), line(20.0).width(), rows, Align::Min);
    ui.painter().galley(line(20.0).min, lines.clone(), palette.ink);
    if !lines.elided { response.clicked() } else { response.on_hover_text(message).clicked() }
}

fn buttons(ui: &mut Ui, cx: Context, problem: &Diagnostic) {
    if controls::icon_button(ui, Icon::CircleQuestionMark, &say!("explain-code", code = problem.code)).clicked() {
        cx.send(Command::Ask(Dialog::Explain(problem.code)));
    }
    if let Some(fix) = &problem.fix
        && controls::button(
            ui,
            Icon::Wand,
            &say!("fix-replacement", replacement = String::from_iter(fix.replacement.chars().take(30))),
        )
        .clicked()
    {
        cx.send(Edit::Fix(Box::new(problem.clone())));
    }
    if let Some((name, edit)) = remedy(cx.workspace(), problem)
        && controls::button(ui, Icon::Wand, &name).clicked()
    {
        cx.send(edit);
    }
    if let Some((key, _)) = problem
        .subject
        .as_ref()
        .filter(|_| problem.code.can_be_lowered())
        .filter(|(key, _)| key.table != Table::Scripts)
        && controls::button(ui, Icon::Check, say!("it-is-meant")).on_hover_text(say!("it-is-meant-about")).clicked()
    {
        cx.send(Command::Ask(Dialog::Allow(key.clone(), problem.code)));
    }
}

fn problem(ui: &mut Ui, cx: Context, problem: &Diagnostic) {
    let is_error = problem.is_error();
    if entry(ui, icons::problem(is_error), is_error, &cx.teller().so_far(problem), &cx.teller().problem(problem)) {
        cx.send(ProjectCommand::GoTo(Place::of_problem(problem)));
    }
}

fn unmet(ui: &mut Ui, cx: Context, unmet: &Unmet) {
    let place = say!(
        "fight-expectation-expectation",
        fight = cx.project.name_of(&unmet.subject),
        expectation = cx.project.name_of(&unmet.expectation)
    );
    if entry(ui, Icon::ListChecks, false, &place, &wording::quoted(&unmet.failures.join("; "))) {
        cx.send(Page::Definition(unmet.expectation.clone()));
    }
}

pub fn show(ui: &mut Ui, cx: Context) {
    let (checked, failing) = (cx.workspace().diagnostics(), cx.project.unmet());
    ui.horizontal(|ui| {
        if !theme::is_narrow(ui) {
            ui.label(blocks::bold(say!("problems")).strong());
        }
        match &failing {
            Err(why) => _ = blocks::problem(ui, true, say!("expectations-cant-be-run-why", why)),
            Ok(failing) if failing.is_empty() && checked.is_empty() => _ = ui.weak(say!("there-are-none")),
            Ok(_) => {}
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if controls::icon_button(ui, Icon::X, say!("hide-problems")).clicked() {
                cx.send(ProjectCommand::ToggleProblems);
            }
            if controls::button(ui, Icon::Copy, say!("copy-report")).on_hover_text(say!("copy-report-about")).clicked()
            {
                cx.send(ProjectCommand::CopyReport);
            }
            if checked.iter().any(|it| it.fix.is_some()) && controls::button(ui, Icon::Wand, say!("fix-all")).clicked()
            {
                cx.send(Edit::FixAll);
            }
            failing.iter().for_each(|failing| crate::kit::unmet::accept_all(ui, cx, failing));
        });
    });
    let failing = failing.unwrap_or_default();
    if checked.is_empty() && failing.is_empty() {
        return;
    }
    let is_narrow = theme::is_narrow(ui);
    let height = ui.ctx().content_rect().height() * if is_narrow { 0.4 } else { 0.24 };
    let row_height = if is_narrow { NARROW_ENTRY_HEIGHT + ROW_HEIGHT } else { ROW_HEIGHT };
    ui.spacing_mut().item_spacing.y = 0.0;
    let scrolled = ScrollArea::vertical()
        .id_salt("problems")
        .auto_shrink([false, true])
        .max_height(height)
        .min_scrolled_height(height);
    scrolled.show_rows(ui, row_height, checked.len() + failing.len(), |ui, shown| {
        for index in shown {
            let tell = |ui: &mut Ui| match checked.get(index) {
                Some(it) => problem(ui, cx, it),
                None => failing.get(index - checked.len()).into_iter().for_each(|it| unmet(ui, cx, it)),
            };
            if is_narrow {
                tell(ui);
            }
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), ROW_HEIGHT),
                Layout::right_to_left(Align::Center),
                |ui| {
                    ui.set_min_height(ROW_HEIGHT);
                    match checked.get(index) {
                        Some(it) => buttons(ui, cx, it),
                        None => failing
                            .get(index - checked.len())
                            .into_iter()
                            .for_each(|it| crate::kit::unmet::accept(ui, cx, it)),
                    }
                    if !is_narrow {
                        tell(ui);
                    }
                },
            );
        }
    });
}
