//! A simulation as one HTML page.

use halfgrid_words::say;
use maud::html;

use super::review_tables::{self, Summary};
use super::{charts, page, sim_tables};
use crate::error::JobError;
use crate::simulation::Simulation;

/// With the board of each encounter that has a summary, and the three players' rates where it has those.
pub fn page(simulation: &Simulation, summaries: &[Summary]) -> Result<String, JobError> {
    let rated = Vec::from_iter(summaries.iter().filter_map(|it| Some((&*it.encounter, it.rates.as_ref()?))));
    let content = html! {
        h1 { "Win rates" }
        p { (sim_tables::title(simulation)) }
        (charts::win_rates(&simulation.encounters)?)
        (sim_tables::overview(simulation))
        @if !rated.is_empty() { h2 { "Verdicts" } (review_tables::verdicts(rated)) p { (say!("players-are-models")) } }
        @for it in &simulation.encounters {
            h2 { (it.encounter) }
            @if let Some(summary) = summaries.iter().find(|summary| summary.encounter == it.encounter) { (summary.board) }
            p { (sim_tables::notable(it)) }
            (sim_tables::units(it))
            p { "Battles by length in turns:" }
            (charts::lengths(it)?)
        }
    };
    Ok(page::page("halfgrid sim", content))
}
