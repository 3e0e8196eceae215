//! Choosing the simulated player.

use eframe::egui::Ui;
use halfgrid_lab::Policy;
use halfgrid_words::say;

use super::context::Context;
use super::picker::{self, Choice, Closed};
use crate::model::commands::command::ProjectCommand;
use crate::model::wording::labels;

pub fn policies(cx: Context) -> Vec<Choice<Policy>> {
    halfgrid_jobs::players::all(cx.workspace())
        .map(|policy| Choice::new(policy, labels::word_of("Policy", policy)))
        .collect()
}

/// The player whose win rates are shown.
pub fn policy(ui: &mut Ui, cx: Context) {
    let now = cx.project.policy;
    let button = Closed::new(say!("simulated-player"), &labels::word_of("Policy", now))
        .show(ui, cx)
        .on_hover_text(labels::about_policy(now));
    if let Some(policy) = picker::list(cx, &button, || policies(cx)) {
        cx.send(ProjectCommand::SetPolicy(policy));
    }
}
