//! The charts of the HTML reports.

use halfgrid_lab::review::HpByTurn;
use maud::{Markup, PreEscaped, html};
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::error::JobError;
use crate::simulation::Simulated;

const WIDTH: u32 = 600;
const BAR: RGBColor = RGBColor(0x5b, 0x9b, 0xd5);
const ALLIES: RGBColor = RGBColor(0x25, 0x63, 0xa8);
const ENEMIES: RGBColor = RGBColor(0xb4, 0x50, 0x0c);
const LABELS: (&str, u32) = ("system-ui", 16);

type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

fn chart(
    label: &str,
    height: u32,
    draw: impl FnOnce(&mut ChartBuilder<SVGBackend>, &DrawingArea<SVGBackend, Shift>) -> Drawn,
) -> Result<Markup, JobError> {
    let mut svg = String::new();
    let area: DrawingArea<_, Shift> = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
    let drawn = draw(ChartBuilder::on(&area).margin(10).x_label_area_size(22).y_label_area_size(44), &area);
    drawn
        .and_then(|()| area.present())
        .map_err(|error| JobError::Request(format!("a chart can't be drawn: {error}")))?;
    drop(area);
    Ok(html! { div role="img" aria-label=(label) { (PreEscaped(svg)) } })
}

fn percent(share: &f64) -> String {
    format!("{:.0}%", share * 100.0)
}

fn whole(turn: &f64) -> String {
    format!("{turn:.0}")
}

pub fn hp_by_turn(title: &str, hp: &HpByTurn) -> Result<Markup, JobError> {
    chart(title, 170, |builder, _| {
        let mut chart = builder.build_cartesian_2d(0.0..hp.allies.len().max(2) as f64 - 1.0, 0.0..1.0)?;
        let mut axes = chart.configure_mesh();
        axes.max_light_lines(0)
            .x_labels(hp.allies.len().min(10))
            .x_label_formatter(&whole)
            .y_labels(3)
            .y_label_formatter(&percent)
            .label_style(LABELS)
            .draw()?;
        for (name, shares, color) in [("allies", &hp.allies, ALLIES), ("enemies", &hp.enemies, ENEMIES)] {
            let line = LineSeries::new((0..).map(f64::from).zip(shares.iter().copied()), color.stroke_width(2));
            let sample = move |(x, y)| PathElement::new([(x, y), (x + 20, y)], color.stroke_width(2));
            chart.draw_series(line)?.label(name).legend(sample);
        }
        chart.configure_series_labels().position(SeriesLabelPosition::UpperRight).label_font(LABELS).draw()
    })
}

pub fn lengths(it: &Simulated) -> Result<Markup, JobError> {
    const FEWEST_BARS: u32 = 20;
    let turns = &it.totals.turns;
    let (last, most) = (turns.keys().copied().fold(FEWEST_BARS, u32::max), turns.values().copied().fold(1, u64::max));
    chart("Battles by length in turns", 120, |builder, _| {
        let mut chart = builder.build_cartesian_2d(0.0..f64::from(last) + 1.0, 0..most)?;
        chart.configure_mesh().disable_mesh().y_labels(3).x_label_formatter(&whole).label_style(LABELS).draw()?;
        let bar = |(&turn, &count)| {
            Rectangle::new([(f64::from(turn) - 0.45, 0), (f64::from(turn) + 0.45, count)], BAR.filled())
        };
        chart.draw_series(turns.iter().map(bar)).map(drop)
    })
}

/// A bar for each encounter, with its 95% interval.
pub fn win_rates(encounters: &[Simulated]) -> Result<Markup, JobError> {
    const ROW: u32 = 24;
    let rows = encounters.len().max(1) as u32;
    chart("Win rate of each encounter", ROW * rows + 42, |builder, page| {
        let mut chart = builder
            .y_label_area_size(0)
            .margin_left(170)
            .margin_right(20)
            .build_cartesian_2d(0.0..1.0, f64::from(rows)..0.0)?;
        let mut axes = chart.configure_mesh();
        axes.disable_y_mesh().max_light_lines(0).x_labels(6).x_label_formatter(&percent).label_style(LABELS).draw()?;
        let area = chart.plotting_area();
        (0..).map(f64::from).zip(encounters).try_for_each(|(top, it)| {
            area.draw(&Rectangle::new([(0.0, top + 0.15), (it.win_rate, top + 0.85)], BAR.filled()))?;
            area.draw(&PathElement::new(
                [(it.interval.0, top + 0.5), (it.interval.1, top + 0.5)],
                BLACK.stroke_width(2),
            ))?;
            page.draw(&Text::new(&*it.encounter, (4, chart.backend_coord(&(0.0, top + 0.3)).1), LABELS))
        })
    })
}
