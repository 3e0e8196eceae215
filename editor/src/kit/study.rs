//! What the pages of long studies share: waiting for one, the three players' rates, and the rate that is wanted.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{ProgressBar, Ui};
use egui_plot::{GridMark, Plot};
use halfgrid_compiler::Key;
use halfgrid_jobs::lineup::Lineup;
use halfgrid_jobs::report::findings::{Content, Narrator};
use halfgrid_lab::{Estimate, Policy};
use halfgrid_words::say;

use super::chart::{Bar, Scale};
use super::context::Context;
use super::entry::Number;
use super::icons::Icon;
use super::{blocks, controls, theme};
use crate::model::commands::command::AnalysisCommand;
use crate::model::editing::number::Limits;
use crate::model::tasks::State;
use crate::model::wording::labels;

pub fn narrator(cx: Context<'_>) -> Narrator<'_> {
    Narrator { content: Content::Workspace(cx.workspace()), language: cx.language() }
}

pub fn progress(ui: &mut Ui, done: f32, doing: &str) {
    blocks::hint(ui, doing);
    ui.add(ProgressBar::new(done).desired_height(4.0).fill(theme::of(ui).accent));
    ui.ctx().request_repaint_after(Duration::from_millis(200));
}

/// The result, or else how far the work is or why it failed.
pub fn awaited<T>(ui: &mut Ui, state: State<T>, doing: &str) -> Option<Arc<T>> {
    match state {
        State::Done(result) => return Some(result),
        State::Working { done, .. } => progress(ui, done, doing),
        State::Failed(why) => _ = blocks::problem(ui, true, say!("cannot-be-played", why)),
    }
    None
}

/// The same for a search that the designer has started, and can cancel.
pub fn searched<T>(ui: &mut Ui, cx: Context, state: State<T>, doing: &str) -> Option<Arc<T>> {
    let is_working = state.is_working();
    let result = awaited(ui, state, doing);
    if is_working && controls::button(ui, Icon::X, say!("cancel")).clicked() {
        cx.send(AnalysisCommand::Dismiss);
    }
    result
}

pub fn players(ui: &mut Ui, players: [(Policy, Estimate); 3]) {
    for (policy, rate) in players {
        let parts = vec![(rate.rate(), theme::of(ui).accent)];
        let bar = Bar { label: labels::word_of("Policy", policy), parts, note: rate.to_string() };
        bar.show(ui, Scale { most: 1.0, band: None, ghost: None }).on_hover_text(labels::about_policy(policy));
    }
}

/// For a campaign's fight: the rate of those who arrive and that of the stand-ins, and which the other figures go by.
pub fn lineups(ui: &mut Ui, cx: Context, key: &Key) {
    let campaign = cx.project.campaign_with(key);
    let Some(campaign) = campaign.as_ref().as_ref().filter(|_| cx.project.party_for(key).is_none()) else { return };
    let campaign = cx.project.name_of(campaign);
    if matches!(cx.project.arriving_parties(key), State::Done(count) if *count == 0) {
        blocks::hint(ui, say!("no-run-arrives", campaign));
        return;
    }
    let rate = |lineup| match cx.project.rate_with(key, lineup, cx.project.policy) {
        State::Done(rate) => format!("{}%", rate.percent()),
        _ => "…".into(),
    };
    let arrivals = (false, say!("rate-of-arrivals", rate = rate(Lineup::Arrivals)), say!("about-arrivals", campaign));
    let stand_ins = (true, say!("rate-of-stand-ins", rate = rate(Lineup::StandIns)), say!("about-stand-ins").into());
    ui.horizontal_wrapped(|ui| {
        for (are_stand_ins, label, about) in [arrivals, stand_ins] {
            if controls::option(ui, &label, cx.project.uses_stand_ins == are_stand_ins).on_hover_text(about).clicked() {
                cx.send(AnalysisCommand::UseStandIns(are_stand_ins));
            }
        }
    });
}

pub fn target(ui: &mut Ui, cx: Context) {
    ui.label(say!("target-label"));
    let (value, limits) = (Some(cx.project.target), Limits::whole(0.0, 100.0));
    Number { name: say!("target-name"), value, blank: "", limits }
        .show(ui, cx.shell, |percent, _| AnalysisCommand::SetTarget(percent).into());
    ui.label("%");
}

/// A chart from 0% to 100% that stays where it is.
pub fn plot<'a>(ui: &Ui, plot: Plot<'a>, across: &str) -> Plot<'a> {
    let still = plot
        .grid_color(theme::of(ui).line)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false);
    let marks = |_| Vec::from([0.0, 25.0, 50.0, 75.0, 100.0].map(|value| GridMark { value, step_size: 100.0 }));
    let percent = still.include_y(0.0).include_y(100.0).y_grid_spacer(marks);
    percent.y_axis_formatter(|mark, _| format!("{}%", mark.value)).x_axis_label(across).show_x(false).show_y(false)
}
