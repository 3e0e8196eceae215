//! A battle's goals, and how each stands.

use eframe::egui::Ui;
use halfgrid_game::{Battle, GoalState};
use halfgrid_words::say;

use super::context::Context;
use super::icons::{self, Icon};
use super::{blocks, theme};

/// Nothing, for a fight that asks only to beat every enemy.
pub fn show(ui: &mut Ui, cx: Context, battle: &Battle) {
    let (goals, palette) = (battle.goals(), theme::of(ui));
    if goals.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        for it in &goals {
            let goal = cx.teller().battle_goal(battle, it);
            let (icon, color, words) = match it.state {
                GoalState::Open => (Icon::Flag, palette.accent, say!("goal-open", goal)),
                GoalState::Met => (Icon::CircleCheck, palette.good, say!("goal-met", goal)),
                GoalState::Missed => (Icon::X, palette.error, say!("goal-missed", goal)),
            };
            ui.label(icons::text(icon).color(color));
            ui.label(blocks::bold(words).color(color));
        }
    });
}
