//! A fight's win rate against one number, and the value that gives the rate that is wanted.

use eframe::egui::{RichText, Ui};
use egui_plot::{HLine, Legend, Line, LineStyle, MarkerShape, Plot, Points, VLine};
use halfgrid_compiler::Key;
use halfgrid_jobs::report::findings;
use halfgrid_lab::Sample;
use halfgrid_lab::suggest::TOLERANCE;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::geometry::within;
use crate::kit::icons::Icon;
use crate::kit::picker::{self, Choice, Closed};
use crate::kit::{blocks, controls, players, study, theme};
use crate::model::analysis::{Trace, TunableNumber, Tuning, tunable_numbers};
use crate::model::commands::command::AnalysisCommand;
use crate::model::editing::board::encounter;
use crate::model::editing::edit::Edit;
use crate::model::editing::number;

#[derive(Default)]
pub struct TuneView {
    chosen: Option<TunableNumber>,
}

fn label(cx: Context, tuned: &TunableNumber) -> String {
    let value = cx.project.definition(&tuned.key).map(|it| it.value()).unwrap_or_default();
    let steps = cx.teller().path(cx.workspace().shape(tuned.key.table), &value, &tuned.path);
    match &steps[..] {
        [_, unit, _, figure] => say!("tune-own-figure", unit, figure),
        [figure] if tuned.key.table != Table::Encounters => format!("{}: {figure}", cx.project.name_of(&tuned.key)),
        _ => steps.join(" "),
    }
}

fn chart(ui: &mut Ui, name: &str, target: f64, trace: &Trace) {
    let palette = theme::of(ui);
    let point = |it: &Sample| [it.value, it.win_rate * 100.0];
    let points = Vec::from_iter(trace.samples.iter().map(point));
    let plot = study::plot(ui, Plot::new("tuning"), name).legend(Legend::default());
    plot.height(within(ui.available_height(), 160.0, 420.0)).show(ui, |plot| {
        plot.hline(
            HLine::new(say!("tune-wanted"), target * 100.0).color(palette.good).style(LineStyle::dashed_loose()),
        );
        plot.vline(VLine::new(say!("tune-now"), trace.now).color(palette.weak).style(LineStyle::dotted_dense()));
        plot.line(Line::new(say!("tune-rate"), points.clone()).color(palette.accent).width(2.0));
        plot.points(Points::new(say!("tune-rate"), points).color(palette.accent).radius(3.0));
        if let Some(cliff) = trace.cliff {
            let ends = vec![point(&cliff.from), point(&cliff.to)];
            plot.points(
                Points::new(say!("tune-cliff-name"), ends)
                    .color(palette.warning)
                    .shape(MarkerShape::Diamond)
                    .radius(7.0),
            );
        }
    });
}

fn result(ui: &mut Ui, cx: Context, Tuning { wish, tuned }: &Tuning, trace: &Trace) {
    let (name, (value, win_rate)) = (label(cx, tuned), trace.best);
    let (rate, target) = (halfgrid_lab::percent(win_rate), halfgrid_lab::percent(wish.target));
    let is_near = (win_rate - wish.target).abs() <= TOLERANCE;
    let headline = if is_near { say!("tune-found", value, rate) } else { say!("tune-missed", target, value, rate) };
    blocks::paragraph(ui, RichText::new(headline).heading().strong());
    if !trace.is_better && value != trace.now {
        blocks::hint(ui, say!("tune-stays", now = trace.now));
    }
    if let Some(cliff) = trace.cliff {
        blocks::problem(ui, false, findings::cliff(cliff));
    }
    ui.horizontal_wrapped(|ui| {
        if trace.is_better && controls::button(ui, Icon::Check, &say!("tune-apply", now = trace.now, value)).clicked() {
            let path = Vec::from_iter(tuned.path.iter().map(String::as_str));
            cx.send(Edit::set(&tuned.key, &path, Some(number::to_value(value))));
        }
        if (trace.cliff.is_some() || !is_near)
            && controls::primary(ui, Some(Icon::Lightbulb), say!("tune-suggest")).clicked()
        {
            cx.send(AnalysisCommand::Suggest);
        }
    });
    chart(ui, &name, wish.target, trace);
}

impl TuneView {
    /// The numbers on offer, and the one that is chosen.
    fn tunable_numbers(&self, cx: Context, key: &Key) -> Option<(Vec<TunableNumber>, TunableNumber)> {
        let all = tunable_numbers(key, encounter(cx.workspace(), key)?, |index| cx.project.occupant(key, index));
        let chosen = self.chosen.as_ref().filter(|it| all.contains(it)).or(all.first())?.clone();
        Some((all, chosen))
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        let Some((_, chosen)) = self.tunable_numbers(cx, key) else {
            blocks::empty(ui, Icon::SlidersHorizontal, say!("tune-nothing"), None);
            return;
        };
        let Some((tuning, state)) = cx.project.trace(key, &chosen) else {
            let first_step = say!("tune-start-with", number = label(cx, &chosen));
            if blocks::empty(ui, Icon::SlidersHorizontal, say!("tune-purpose"), Some(&first_step)) {
                cx.send(AnalysisCommand::Tune(chosen));
            }
            return;
        };
        if let Some(trace) = study::searched(ui, cx, state, say!("tune-working")) {
            result(ui, cx, &tuning, &trace);
        }
    }

    pub fn inspector(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        let Some((all, chosen)) = self.tunable_numbers(cx, key) else { return };
        blocks::section(ui, say!("tune-number"));
        let button = Closed::new(say!("tune-number"), &label(cx, &chosen)).show(ui, cx);
        let choices = || all.into_iter().map(|tuned| Choice::new(tuned.clone(), label(cx, &tuned))).collect();
        self.chosen = picker::list(cx, &button, choices).or(self.chosen.take());
        if chosen.key != *key {
            blocks::hint(ui, say!("tune-shared", unit = cx.project.name_of(&chosen.key)));
        }
        blocks::section(ui, say!("simulated-player"));
        players::policy(ui, cx);
        study::lineups(ui, cx, key);
        ui.horizontal_wrapped(|ui| study::target(ui, cx));
        ui.add_space(theme::GAP);
        if controls::primary(ui, Some(Icon::SlidersHorizontal), say!("tune-start")).clicked() {
            cx.send(AnalysisCommand::Tune(chosen));
        }
    }
}
