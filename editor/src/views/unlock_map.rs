//! What leads to what, a builder for each condition, and a pretend progress to try them on.

use std::collections::BTreeSet;

use eframe::egui::{Align2, Rect, ScrollArea, Sense, StrokeKind, Ui, vec2};
use halfgrid_game::{GoalStatus, Progress, UnlockStatus};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Goal;

use crate::kit::context::Context;
use crate::kit::entry::Number;
use crate::kit::theme::{self, GOLD, GOOD};
use crate::kit::{controls, form, paint};
use crate::model::Command;
use crate::model::command::ProjectCommand;
use crate::model::number::Limits;

const GOAL_PITCH: f32 = 30.0;
const COUNTS: Limits = Limits::whole(0.0, 1e9);

/// A character's id, and a box on the map that is about it.
struct Anchor<'a> {
    character: &'a str,
    rect: Rect,
}

fn leaves(goal: &GoalStatus) -> Vec<&GoalStatus> {
    if goal.parts.is_empty() { vec![goal] } else { goal.parts.iter().flat_map(leaves).collect() }
}

fn character_box(ui: &Ui, cx: Context, unlock: &UnlockStatus, rect: Rect) {
    let definition = cx.workspace().definition(Table::Characters, &unlock.character);
    let name = definition.map_or(&*unlock.character, |it| it.name(cx.language()));
    let percent = (unlock.goal.share * 100.0).floor();
    let words = if unlock.unlocked { format!("{name}: unlocked") } else { format!("{name}: locked, {percent:.0}%") };
    ui.painter().rect_stroke(rect, 8.0, (2.5, theme::key_color(definition)), StrokeKind::Inside);
    paint::text(ui.painter(), rect.center(), Align2::CENTER_CENTER, &words, 13.0, ui.visuals().strong_text_color());
    controls::painted(ui, rect, &unlock.unlock, Sense::hover(), &words);
}

fn goal_box(ui: &Ui, goal: &GoalStatus, rect: Rect) {
    let ink = ui.visuals().text_color();
    let met = rect.with_max_x(rect.left() + rect.width() * goal.share as f32);
    ui.painter().rect_filled(rect, 4.0, ink.gamma_multiply(0.1));
    ui.painter().rect_filled(met, 4.0, GOOD.gamma_multiply(0.4));
    let words = format!("{}: {} of {}", goal.text, goal.have, goal.need);
    paint::text(ui.painter(), rect.left_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, words, 12.0, ink);
}

fn graph(ui: &mut Ui, cx: Context, unlocks: &[UnlockStatus]) {
    let ink = ui.visuals().text_color();
    let width = ui.available_width().max(0.0);
    let mut unlocked = Vec::new();
    let mut needed = Vec::new();
    for unlock in unlocks {
        let goals = leaves(&unlock.goal);
        let (area, _) = ui.allocate_exact_size(vec2(width, GOAL_PITCH * goals.len() as f32 + 14.0), Sense::hover());
        let node = Rect::from_center_size(area.right_center() - vec2(width * 0.2, 0.0), vec2(width * 0.32, 36.0));
        character_box(ui, cx, unlock, node);
        unlocked.push(Anchor { character: &unlock.character, rect: node });
        if goals.len() > 1 {
            let corner = node.left_top() - vec2(8.0, 0.0);
            paint::text(ui.painter(), corner, Align2::RIGHT_BOTTOM, &unlock.goal.text, 11.0, ink);
        }
        for (index, goal) in goals.into_iter().enumerate() {
            let corner = area.min + vec2(0.0, 10.0 + GOAL_PITCH * index as f32);
            let rect = Rect::from_min_size(corner, vec2(width * 0.48, 24.0));
            goal_box(ui, goal, rect);
            paint::arrow(ui.painter(), rect.right_center(), node.left_center() - vec2(6.0, 0.0), !goal.is_met(), ink);
            needed.extend(goal.text.strip_prefix("unlock ").map(|character| Anchor { character, rect }));
        }
    }
    for need in &needed {
        for source in unlocked.iter().filter(|it| it.character == need.character) {
            paint::arrow(ui.painter(), source.rect.center_bottom(), need.rect.center_top(), true, GOLD);
        }
    }
}

/// The controls of the pretend progress. Several unlocks may ask about one thing, which gets one control.
struct Pretence<'a> {
    cx: Context<'a>,
    shown: BTreeSet<String>,
}

impl Pretence<'_> {
    fn changed(&self, change: impl FnOnce(&mut Progress)) -> Command {
        let mut progress = self.cx.project.pretend.clone();
        change(&mut progress);
        ProjectCommand::Pretend(Box::new(progress)).into()
    }

    fn count(&mut self, ui: &mut Ui, name: String, count: impl Fn(&mut Progress) -> &mut u64) {
        if !self.shown.insert(name.clone()) {
            return;
        }
        let value = Some(*count(&mut self.cx.project.pretend.clone()) as f64);
        let set = |new: f64, _| self.changed(|progress| *count(progress) = new as u64);
        ui.horizontal(|ui| {
            ui.label(&name);
            Number { name: &name, value, limits: COUNTS }.show(ui, self.cx.shell, set);
        });
    }

    fn tick(&mut self, ui: &mut Ui, name: String, id: &str, set: impl Fn(&mut Progress) -> &mut BTreeSet<String>) {
        let mut is_on = set(&mut self.cx.project.pretend.clone()).contains(id);
        if self.shown.insert(name.clone()) && ui.checkbox(&mut is_on, name).changed() {
            let toggle = |set: &mut BTreeSet<String>| if is_on { set.insert(id.into()) } else { set.remove(id) };
            self.cx.send(self.changed(|progress| _ = toggle(set(progress))));
        }
    }

    fn goal(&mut self, ui: &mut Ui, goal: &Goal) {
        match goal {
            Goal::Kill { kill, .. } => {
                self.count(ui, format!("Kills of {kill}"), |it| it.kills.entry(kill.to_string()).or_default());
            }
            Goal::Capture { capture, .. } => {
                self.count(ui, format!("Captures of {capture}"), |it| {
                    it.captures.entry(capture.to_string()).or_default()
                });
            }
            Goal::Purchase { purchase, .. } => {
                self.tick(ui, format!("Bought {purchase}"), purchase, |it| &mut it.purchases)
            }
            Goal::ClearWithCurses { .. } => {
                self.count(ui, "Cleared with curses".into(), |it| &mut it.cleared_with_curses)
            }
            Goal::CursesUnlocked { .. } => {
                for curse in self.cx.workspace().definitions(Table::Curses) {
                    self.tick(ui, format!("Curse {}", curse.key.id), &curse.key.id, |it| &mut it.curses);
                }
            }
            // The others follow from the rest of the progress.
            _ => {}
        }
    }
}

fn map(ui: &mut Ui, cx: Context) {
    match &*cx.project.unlocks() {
        Ok(pack) => graph(ui, cx, &cx.project.pretend.unlocks(pack)),
        Err(why) => {
            ui.label(format!("No map: {why}."));
            return;
        }
    }
    ui.separator();
    ui.strong("Pretend progress");
    let mut pretence = Pretence { cx, shown: BTreeSet::new() };
    let unlocks = cx.workspace().definitions(Table::Unlocks).filter_map(|it| it.body.as_ref()?.unlock());
    for goal in unlocks.flat_map(|unlock| unlock.when.leaves()) {
        pretence.goal(ui, goal);
    }
}

pub fn show(ui: &mut Ui, cx: Context) {
    ui.heading("Unlock map");
    ui.columns_const(|[left, right]| {
        ScrollArea::vertical().id_salt("graph").auto_shrink(false).show(left, |ui| map(ui, cx));
        ScrollArea::both().id_salt("conditions").auto_shrink(false).show(right, |ui| {
            for unlock in cx.workspace().definitions(Table::Unlocks) {
                ui.separator();
                form::definition(ui, cx, &unlock.key, &[], &["character", "when"]);
            }
        });
    });
}
