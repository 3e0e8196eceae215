//! A simulation as one HTML page, with no script and nothing to fetch.

use super::escape::html;
use super::page::{self, WIDTH};
use super::review_tables::{self, Portrait};
use super::sim_tables;
use crate::simulation::{Simulated, Simulation};

fn histogram(it: &Simulated) -> String {
    const TALLEST: f64 = 70.0;
    const FLOOR: f64 = 72.0;
    const FEWEST_BARS: u32 = 20;
    const NARROWEST_LABELLED: f64 = 18.0;
    let most = it.totals.turns.values().max().copied().unwrap_or(1) as f64;
    let last = it.totals.turns.keys().max().copied().unwrap_or(0);
    let width = WIDTH / (f64::from(last.max(FEWEST_BARS)) + 1.0);
    let mut bars = String::new();
    for (&turns, &count) in &it.totals.turns {
        let x = f64::from(turns) * width;
        let height = TALLEST * count as f64 / most;
        let (y, bar_width) = (FLOOR - height, width * 0.9);
        bars += &format!("<rect x='{x:.1}' y='{y:.1}' width='{bar_width:.1}' height='{height:.1}'>");
        bars += &format!("<title>{count} of {turns} turns</title></rect>");
        if width >= NARROWEST_LABELLED {
            bars += &format!("<text x='{:.1}' y='88' text-anchor='middle'>{turns}</text>", x + width / 2.0);
        }
    }
    format!("<svg viewBox='0 0 {WIDTH} 92' role='img' aria-label='Battles by length in turns'>{bars}</svg>")
}

fn win_rates(simulation: &Simulation) -> String {
    const ROW: usize = 24;
    const LEFT: f64 = 160.0;
    const LONGEST: f64 = 380.0;
    let mut bars = String::new();
    for (index, it) in simulation.encounters.iter().enumerate() {
        let [top, middle, baseline] = [4, 12, 16].map(|down| index * ROW + down);
        let [low, high] = [it.interval.0, it.interval.1].map(|share| LEFT + share * LONGEST);
        bars += &format!("<text x='152' y='{baseline}' text-anchor='end'>{}</text>", html(&it.encounter));
        bars += &format!("<rect x='{LEFT}' y='{top}' width='{:.1}' height='16'/>", it.win_rate * LONGEST);
        bars += &format!("<path d='M{low:.1} {middle}H{high:.1}'/>");
        bars += &format!("<text x='548' y='{baseline}'>{}%</text>\n", sim_tables::percent(it.win_rate));
    }
    let height = simulation.encounters.len() * ROW;
    format!("<svg viewBox='0 0 {WIDTH} {height}' role='img' aria-label='Win rate of each encounter'>{bars}</svg>")
}

pub fn page(simulation: &Simulation) -> String {
    page_with(simulation, &[])
}

/// With the board of each encounter that has a portrait, and the three players' rates where it has those.
pub fn page_with(simulation: &Simulation, portraits: &[Portrait]) -> String {
    let mut body = format!("<h1>Win rates</h1><p>{}</p>\n", sim_tables::title(simulation));
    body += &format!("{}\n{}\n", win_rates(simulation), sim_tables::overview(simulation).html());
    let rated = Vec::from_iter(portraits.iter().filter_map(|it| Some((&*it.encounter, it.rates.as_ref()?))));
    if !rated.is_empty() {
        let note = halfgrid_words::say!("players-are-models");
        body += &format!("<h2>Verdicts</h2>{}<p>{note}</p>\n", review_tables::verdicts(rated).html());
    }
    for it in &simulation.encounters {
        body += &format!("<h2>{}</h2>", html(&it.encounter));
        body.extend(portraits.iter().find(|portrait| portrait.encounter == it.encounter).map(|it| it.board.html()));
        body += &format!("<p>{}</p>", sim_tables::notable(it));
        body += &format!("{}<p>Battles by length in turns:</p>{}\n", sim_tables::units(it).html(), histogram(it));
    }
    page::page("halfgrid sim", &body)
}
