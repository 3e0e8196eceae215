//! What leads to each character, and a pretend progress to try it on.

use std::collections::BTreeSet;

use eframe::egui::{ProgressBar, RichText, ScrollArea, Ui};
use halfgrid_compiler::Key;
use halfgrid_game::{GoalStatus, Progress};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Goal;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::entry::Number;
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls, portrait, theme};
use crate::model::Command;
use crate::model::commands::command::ProjectCommand;
use crate::model::commands::dialog::Dialog;
use crate::model::document::place::Page;
use crate::model::editing::number::Limits;
use crate::model::playback::campaign::Ways;
use crate::model::wording::capitalised;

const COUNTS: Limits = Limits::whole(0.0, 1e9);

fn goal(ui: &mut Ui, cx: Context, wanted: &Goal, status: &GoalStatus) {
    let palette = theme::of(ui);
    let (icon, ink) = if status.is_met() { (Icon::CircleCheck, palette.good) } else { (Icon::Circle, palette.ink) };
    let (title, parts) = match wanted {
        Goal::All { all, .. } => (say!("all-of-these"), all),
        Goal::Any { any, .. } => (say!("any-of-these"), any),
        _ => {
            blocks::remark(
                ui,
                icon,
                ink,
                say!(
                    "goal-have-of-need",
                    goal = capitalised(&cx.teller().goal(wanted)),
                    have = status.have,
                    need = status.need
                ),
            );
            ui.add(ProgressBar::new(status.share as f32).desired_height(5.0).fill(palette.accent));
            return;
        }
    };
    blocks::remark(ui, icon, ink, title);
    ui.indent(ui.next_auto_id(), |ui| {
        parts.iter().zip(&status.parts).for_each(|(part, status)| goal(ui, cx, part, status))
    });
}

fn card(ui: &mut Ui, cx: Context, ways: &Ways) {
    let character = Key::new(Table::Characters, &ways.character);
    let state = if ways.is_unlocked { say!("unlocked").into() } else { say!("locked-share", share = ways.percent) };
    blocks::card(ui, |ui| {
        ui.horizontal_top(|ui| {
            portrait::show(ui, cx, &character, 56.0);
            ui.vertical(|ui| {
                ui.label(RichText::new(format!("{}: {state}", cx.project.name_of(&character))).heading().strong());
                for (number, status) in ways.unlocks.iter().enumerate() {
                    let key = Key::new(Table::Unlocks, &status.unlock);
                    let Some(unlock) = cx.teller().body(&key).and_then(|body| body.unlock()) else { continue };
                    if number > 0 {
                        ui.weak(say!("or"));
                    }
                    ui.horizontal_top(|ui| {
                        if controls::icon_button(
                            ui,
                            Icon::Pencil,
                            &say!("change-unlock-id", id = cx.project.name_of(&key)),
                        )
                        .clicked()
                        {
                            cx.send(Page::Definition(key.clone()));
                        }
                        ui.vertical(|ui| goal(ui, cx, &unlock.when, &status.goal));
                    });
                }
            });
        });
    });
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
        ui.horizontal_wrapped(|ui| {
            ui.label(&name);
            Number { name: &name, value, blank: "", limits: COUNTS }.show(ui, self.cx.shell, set);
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
        let teller = self.cx.teller();
        match goal {
            Goal::Kill { kill, .. } => {
                self.count(ui, say!("kills-of-unit", unit = teller.name(Table::Units, kill)), |it| {
                    it.kills.entry(kill.to_string()).or_default()
                });
            }
            Goal::Capture { capture, .. } => {
                self.count(ui, say!("captures-of-unit", unit = teller.name(Table::Units, capture)), |it| {
                    it.captures.entry(capture.to_string()).or_default()
                });
            }
            Goal::Purchase { purchase, .. } => {
                self.tick(ui, say!("bought-item", item = teller.name(Table::Items, purchase)), purchase, |it| {
                    &mut it.purchases
                })
            }
            Goal::ClearWithCurses { .. } => {
                self.count(ui, say!("cleared-with-curses").into(), |it| &mut it.cleared_with_curses)
            }
            Goal::CursesUnlocked { .. } => {
                for curse in self.cx.workspace().definitions(Table::Curses) {
                    self.tick(ui, say!("opened-curse", curse = curse.name(teller.language)), &curse.key.id, |it| {
                        &mut it.curses
                    });
                }
            }
            // The others follow from the rest of the progress.
            _ => {}
        }
    }
}

pub fn pretend(ui: &mut Ui, cx: Context) {
    blocks::section(ui, say!("pretend-progress"));
    blocks::hint(ui, say!("make-up-player-and-see"));
    let mut pretence = Pretence { cx, shown: BTreeSet::new() };
    let unlocks = cx.workspace().definitions(Table::Unlocks).filter_map(|it| it.body.as_ref()?.unlock());
    for goal in unlocks.flat_map(|unlock| unlock.when.leaves()) {
        pretence.goal(ui, goal);
    }
}

pub fn show(ui: &mut Ui, cx: Context) {
    if cx.workspace().definitions(Table::Unlocks).next().is_none() {
        if blocks::empty(ui, Icon::LockOpen, say!("how-each-character-is-earned"), Some(say!("make-unlock"))) {
            cx.send(Command::Ask(Dialog::Create(Table::Unlocks)));
        }
        return;
    }
    match &*cx.project.unlocks() {
        Ok(pack) => {
            let cards = |ui: &mut Ui| Ways::of(&cx.project.pretend, pack).iter().for_each(|ways| card(ui, cx, ways));
            ScrollArea::vertical().id_salt("unlocks").auto_shrink(false).show(ui, cards);
        }
        Err(why) => _ = blocks::problem(ui, true, say!("no-map-why", why)),
    }
}
