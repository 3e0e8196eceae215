//! What differs from an earlier version, beside what that does to the fights and campaigns.

mod effects;
mod list;

use eframe::egui::{ScrollArea, Ui};
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls};
use crate::model::Command;
use crate::model::commands::command::{Baseline, ChangesCommand};
use crate::model::commands::dialog::Purpose;
use crate::model::wording::labels;

/// In less room than this, the effects stand below the changes.
const ROOM_FOR_BOTH: f32 = 760.0;

fn baselines(ui: &mut Ui, cx: Context) {
    let now = &cx.project.changes.baseline;
    ui.label(say!("compare-with"));
    let commit = cx.project.changes.has_git.then_some((Baseline::Commit, say!("baseline-commit")));
    for (baseline, label) in [(Baseline::Opened, say!("baseline-opened")), (Baseline::Saved, say!("baseline-saved"))]
        .into_iter()
        .chain(commit)
    {
        if controls::option(ui, label, *now == baseline).clicked() {
            cx.send(ChangesCommand::CompareWith(baseline));
        }
    }
    let pack = if let Baseline::Pack(path) = now { Some(labels::file_names(std::slice::from_ref(path))) } else { None };
    if controls::option(ui, pack.as_deref().unwrap_or(say!("baseline-pack")), pack.is_some()).clicked() {
        cx.send(Command::Pick(Purpose::Baseline));
    }
}

pub fn show(ui: &mut Ui, cx: Context) {
    let comparison = cx.project.comparison();
    ui.horizontal_wrapped(|ui| {
        baselines(ui, cx);
        if !comparison.changes.is_empty() {
            ui.separator();
            if controls::button(ui, Icon::Copy, say!("copy-patch-notes")).clicked() {
                cx.send(ChangesCommand::CopyNotes);
            }
        }
    });
    if comparison.changes.is_empty() {
        blocks::empty(ui, Icon::GitCompareArrows, say!("changes-will-be-listed"), None);
        return;
    }
    let scrolled = |ui: &mut Ui, id: &str, draw: &dyn Fn(&mut Ui)| {
        ScrollArea::vertical().id_salt(id).auto_shrink(false).show(ui, |ui| {
            ui.set_max_width((ui.available_width() - 10.0).max(0.0));
            draw(ui);
        });
    };
    // What can be clicked stands where results that come in don't move it.
    let changes = |ui: &mut Ui| {
        list::show(ui, cx, &comparison);
        effects::expectations(ui, cx);
    };
    if ui.available_width() < ROOM_FOR_BOTH {
        return scrolled(ui, "both", &|ui| {
            changes(ui);
            effects::show(ui, cx, &comparison);
        });
    }
    ui.columns_const(|[left, right]| {
        scrolled(left, "changes", &changes);
        scrolled(right, "effects", &|ui| effects::show(ui, cx, &comparison));
    });
}
