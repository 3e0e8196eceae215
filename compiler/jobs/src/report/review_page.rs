//! Reviews as one HTML page.

use halfgrid_game::{Pack, Party, Scenario, Table};
use halfgrid_words::say;
use maud::html;

use super::board::Board;
use super::findings::{self, Content, Narrator};
use super::{charts, page, review_tables};
use crate::error::JobError;
use crate::reviews::Reviews;

pub fn page(pack: &Pack, reviews: &Reviews, party: Option<&Party>, language: &str) -> Result<String, JobError> {
    let narrator = Narrator { content: Content::Pack(pack), language };
    let content = html! {
        h1 { "Review" }
        (review_tables::verdicts(reviews.encounters.iter().map(|it| (&*it.encounter, &it.rates))))
        p { (say!("players-are-models")) }
        @if reviews.encounters.len() > 1 && !reviews.characters.is_empty() {
            h2 { "Characters" }
            p { (review_tables::STANDINGS) ":" }
            (review_tables::standings(narrator, &reviews.characters))
        }
        @for review in &reviews.encounters {
            @let hp_title = findings::hp_title(&review.hp_by_turn);
            h2 { (narrator.name(Table::Encounters, &review.encounter)) ": " (findings::headline(&review.rates)) }
            p { (review_tables::won_by(review)) "." }
            (Board::of(&Scenario::new(pack, &review.encounter, party)?, language))
            ol { @for it in &review.findings { li { (narrator.finding(&it.found, &review.rates)) } } }
            p { (hp_title) ":" }
            (charts::hp_by_turn(&hp_title, &review.hp_by_turn)?)
            @if !review.characters.is_empty() { (review_tables::swaps(narrator, &review.characters)) }
        }
    };
    Ok(page::page("halfgrid review", content))
}
