//! What leads to what, a builder for each condition, and a pretend progress to try them on.

use std::collections::BTreeSet;

use eframe::egui::{self, Align2, Rect, Ui, vec2};
use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::{GoalStatus, Progress, UnlockStatus};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Goal;

use crate::paint::{self, GOOD};
use crate::project::Project;

fn leaves(goal: &GoalStatus) -> Vec<&GoalStatus> {
    if goal.parts.is_empty() { vec![goal] } else { goal.parts.iter().flat_map(leaves).collect() }
}

fn graph(ui: &mut Ui, project: &Project, unlocks: &[UnlockStatus]) {
    let ink = ui.visuals().text_color();
    let width = ui.available_width();
    let mut characters = Vec::new();
    let mut needs = Vec::new();
    for unlock in unlocks {
        let goals = leaves(&unlock.goal);
        let definition = project.document.workspace.definition(Table::Characters, &unlock.character);
        let (area, _) = ui.allocate_exact_size(vec2(width, 30.0 * goals.len() as f32 + 14.0), egui::Sense::hover());
        let node = Rect::from_center_size(area.right_center() - vec2(width * 0.2, 0.0), vec2(width * 0.32, 36.0));
        let state = if unlock.unlocked {
            "unlocked".into()
        } else {
            format!("locked, {:.0}%", (unlock.goal.share * 100.0).floor())
        };
        let words = format!("{}: {state}", definition.map_or(&*unlock.character, |it| it.name(&project.language)));
        ui.painter().rect_stroke(node, 8.0, (2.5, paint::key_color(definition)), egui::StrokeKind::Inside);
        paint::text(ui.painter(), node.center(), Align2::CENTER_CENTER, &words, 13.0, ui.visuals().strong_text_color());
        paint::control(ui, node, &unlock.unlock, egui::Sense::hover(), &words);
        if goals.len() > 1 {
            paint::text(
                ui.painter(),
                node.left_top() - vec2(8.0, 0.0),
                Align2::RIGHT_BOTTOM,
                &unlock.goal.text,
                11.0,
                ink,
            );
        }
        for (index, goal) in goals.into_iter().enumerate() {
            let leaf = Rect::from_min_size(area.min + vec2(0.0, 10.0 + 30.0 * index as f32), vec2(width * 0.48, 24.0));
            ui.painter().rect_filled(leaf, 4.0, ink.gamma_multiply(0.1));
            ui.painter().rect_filled(
                leaf.with_max_x(leaf.left() + leaf.width() * goal.share as f32),
                4.0,
                GOOD.gamma_multiply(0.4),
            );
            paint::text(
                ui.painter(),
                leaf.left_center() + vec2(6.0, 0.0),
                Align2::LEFT_CENTER,
                format!("{}: {} of {}", goal.text, goal.have, goal.need),
                12.0,
                ink,
            );
            paint::arrow(ui.painter(), leaf.right_center(), node.left_center() - vec2(6.0, 0.0), !goal.is_met(), ink);
            needs.extend(goal.text.strip_prefix("unlock ").map(|character| (character, leaf)));
        }
        characters.push((&*unlock.character, node));
    }
    for ((_, node), (_, leaf)) in
        needs.iter().flat_map(|need| characters.iter().filter(|it| it.0 == need.0).map(move |it| (it, need)))
    {
        paint::arrow(ui.painter(), node.center_bottom(), leaf.center_top(), true, paint::GOLD);
    }
}

fn pretend(ui: &mut Ui, progress: &mut Progress, workspace: &Workspace) {
    let count = |ui: &mut Ui, label: String, number: &mut u64| {
        ui.horizontal(|ui| {
            let label = ui.label(label);
            ui.add(egui::DragValue::new(number)).labelled_by(label.id)
        });
    };
    let tick = |ui: &mut Ui, label: String, set: &mut BTreeSet<String>, id: &str| {
        if ui.checkbox(&mut set.contains(id), label).changed() && !set.remove(id) {
            set.insert(id.into());
        }
    };
    let unlocks = workspace.definitions(Table::Unlocks).filter_map(|it| it.body.as_ref()?.unlock());
    // Several unlocks may ask about one thing, which gets one control.
    let mut shown = BTreeSet::new();
    let mut fresh = |label: String| shown.insert(label.clone()).then_some(label);
    for goal in unlocks.flat_map(|unlock| unlock.when.leaves()) {
        match goal {
            Goal::Kill { kill, .. } if let Some(label) = fresh(format!("Kills of {kill}")) => {
                count(ui, label, progress.kills.entry(kill.to_string()).or_default());
            }
            Goal::Capture { capture, .. } if let Some(label) = fresh(format!("Captures of {capture}")) => {
                count(ui, label, progress.captures.entry(capture.to_string()).or_default());
            }
            Goal::Purchase { purchase, .. } if let Some(label) = fresh(format!("Bought {purchase}")) => {
                tick(ui, label, &mut progress.purchases, purchase);
            }
            Goal::ClearWithCurses { .. } if let Some(label) = fresh("Cleared with curses".into()) => {
                count(ui, label, &mut progress.cleared_with_curses);
            }
            Goal::CursesUnlocked { .. } if fresh("Curses".into()).is_some() => {
                for curse in workspace.definitions(Table::Curses) {
                    tick(ui, format!("Curse {}", curse.key.id), &mut progress.curses, &curse.key.id);
                }
            }
            _ => {}
        }
    }
}

pub fn unlocks(ui: &mut Ui, project: &mut Project) {
    let workspace = &project.document.workspace;
    let keys: Vec<Key> = workspace.definitions(Table::Unlocks).map(|it| it.key.clone()).collect();
    let pack = super::remembered(ui, project, "unlocks", || crate::odds::pack(workspace, keys.first(), &[]));
    ui.heading("Unlock map");
    ui.columns_const(|[left, right]| {
        egui::ScrollArea::vertical().id_salt("graph").auto_shrink(false).show(left, |ui| match &pack {
            Ok(pack) => {
                graph(ui, project, &project.progress.unlocks(pack));
                ui.separator();
                ui.strong("Pretend progress");
                pretend(ui, &mut project.progress, &project.document.workspace);
            }
            Err(reason) => _ = ui.label(format!("No map: {reason}.")),
        });
        egui::ScrollArea::both().id_salt("conditions").auto_shrink(false).show(right, |ui| {
            for key in &keys {
                ui.separator();
                crate::form::definition(ui, project, key, &[], &["character", "when"]);
            }
        });
    });
}
