//! Drawing how hard a campaign should be, and having its fights fitted to that.

use eframe::egui::{Slider, Ui};
use egui_plot::{GridMark, Legend, Line, LineStyle, Plot};
use halfgrid_compiler::Key;
use halfgrid_jobs::pacing::{self, Pace, Paced, Slope};
use halfgrid_jobs::report::mends;
use halfgrid_lab::campaign::{RunTotals, StageTotals};
use halfgrid_lab::percent;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::entry::Number;
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls, study, theme};
use crate::model::commands::command::AnalysisCommand;
use crate::model::editing::number::Limits;

/// A stage's target, to drag.
pub fn target(ui: &mut Ui, cx: Context, index: usize, stage: &StageTotals, target: f64) {
    let mut wanted = (target * 100.0).round();
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = 96.0;
        let slider = ui.add(Slider::new(&mut wanted, 0.0..=100.0).step_by(1.0).show_value(false).trailing_fill(true));
        controls::name_it(&slider, &say!("target-of-stage", stage = index + 1));
        ui.weak(say!("aim-rate", rate = wanted));
        if slider.on_hover_text(say!("about-stage-target")).changed() {
            cx.send(AnalysisCommand::DragTarget(stage.fights.keys().cloned().collect(), wanted / 100.0));
        }
    });
}

fn chart(ui: &mut Ui, pace: &Pace, now: &RunTotals, then: Option<&RunTotals>) {
    let palette = theme::of(ui);
    let point = |stage: usize, rate: f64| [stage as f64 + 1.0, rate * 100.0];
    let rates = |totals: &RunTotals| {
        let won = totals.stages.iter().map(StageTotals::won).enumerate().filter(|(_, it)| it.battles > 0);
        Vec::from_iter(won.map(|(stage, it)| point(stage, it.rate())))
    };
    let targets = Vec::from_iter(pace.targets.iter().map(|(&stage, &it)| point(stage, it)));
    let marks = Vec::from_iter(targets.iter().map(|it| GridMark { value: it[0], step_size: 100.0 }));
    let plot = study::plot(ui, Plot::new("curve"), say!("curve-stage")).x_grid_spacer(move |_| marks.clone());
    plot.legend(Legend::default().position(egui_plot::Corner::LeftBottom)).height(150.0).show(ui, |plot| {
        plot.line(Line::new(say!("tune-wanted"), targets).color(palette.good).style(LineStyle::dashed_loose()));
        plot.line(Line::new(say!("tune-now"), rates(now)).color(palette.accent).width(2.0));
        then.into_iter()
            .for_each(|it| plot.line(Line::new(say!("curve-then"), rates(it)).color(palette.warning).width(2.0)));
    });
}

fn proposal(ui: &mut Ui, cx: Context, paced: &Paced) {
    let rate = percent(paced.after.clear_rate());
    let headline = if paced.changes.count() == 0 { say!("curve-no-change").into() } else { say!("curve-found", rate) };
    blocks::paragraph(ui, blocks::bold(headline).strong());
    match mends::of_campaign(cx.workspace(), paced, cx.language()) {
        Ok(lines) => lines.into_iter().for_each(|line| _ = blocks::paragraph(ui, line)),
        Err(why) => _ = blocks::problem(ui, true, why.to_string()),
    }
    if !paced.missed.is_empty() {
        let stages = Vec::from_iter(paced.missed.iter().map(|stage| (stage + 1).to_string())).join(", ");
        blocks::problem(ui, false, say!("curve-missed", stages));
    }
    ui.horizontal_wrapped(|ui| {
        if paced.changes.count() > 0 && controls::primary(ui, Some(Icon::Check), say!("curve-apply")).clicked() {
            cx.send(AnalysisCommand::ApplyCurve);
        }
        if controls::button(ui, Icon::X, say!("suggest-dismiss")).clicked() {
            cx.send(AnalysisCommand::Dismiss);
        }
    });
}

pub fn show(ui: &mut Ui, cx: Context, key: &Key, now: &RunTotals) {
    let (curve, pace) = (&cx.project.curve, cx.project.curve.pace(key, cx.project.policy, now));
    if pace.targets.is_empty() {
        return;
    }
    blocks::section(ui, say!("curve-title"));
    let implied = pace.targets.iter().map(|(&stage, &it)| pacing::passing(now, stage, it)).product();
    let clear = pace.clear.map_or(percent(implied).into(), |_| curve.clear);
    ui.horizontal_wrapped(|ui| {
        for (slope, label) in
            Slope::ALL.into_iter().zip([say!("slope-flat"), say!("slope-rising"), say!("slope-finale")])
        {
            if controls::option(ui, label, pace.clear.is_some() && curve.slope == slope).clicked() {
                cx.send(AnalysisCommand::SetCurve(slope, clear));
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.label(say!("curve-cleared-by"));
        Number { name: say!("curve-clear-name"), value: Some(clear), blank: "", limits: Limits::whole(1.0, 100.0) }
            .show(ui, cx.shell, |clear, _| AnalysisCommand::SetCurve(curve.slope, clear).into());
        ui.label("%");
        if controls::button(ui, Icon::Lightbulb, say!("curve-fit")).on_hover_text(say!("curve-fit-hint")).clicked() {
            cx.send(AnalysisCommand::FitCurve);
        }
    });
    let paced = cx.project.paced(key).and_then(|state| study::searched(ui, cx, state, say!("curve-working")));
    chart(ui, &pace, now, paced.as_ref().map(|it| &it.after));
    paced.iter().for_each(|it| proposal(ui, cx, it));
}
