//! Reviews as one HTML page.

use halfgrid_game::{Pack, Party, Scenario, Table};
use halfgrid_lab::review::{HpByTurn, Review};
use halfgrid_words::say;

use super::board::Board;
use super::escape::html;
use super::findings::{self, Content, Narrator};
use super::page::{self, WIDTH};
use super::review_tables;
use crate::error::JobError;
use crate::reviews::Reviews;

fn chart(hp: &HpByTurn) -> String {
    const LEFT: f64 = 40.0;
    const RIGHT: f64 = WIDTH - 60.0;
    let last = hp.allies.len().saturating_sub(1).max(1);
    let x = |turn: usize| LEFT + (RIGHT - LEFT) * turn as f64 / last as f64;
    let y = |share: f64| 130.0 - 120.0 * share;
    let mut shapes = String::new();
    for share in [0.0, 0.5, 1.0] {
        shapes += &format!("<path class='rule' d='M{LEFT} {}H{RIGHT}'/>", y(share));
        shapes += &format!("<text x='34' y='{}' text-anchor='end'>{}%</text>", y(share) + 4.0, share * 100.0);
    }
    for turn in (0..=last).step_by(last.div_ceil(15)) {
        shapes += &format!("<text x='{:.1}' y='148' text-anchor='middle'>{turn}</text>", x(turn));
    }
    let is_ahead = hp.allies.last() >= hp.enemies.last();
    for (class, shares, is_above) in [("allies", &hp.allies, is_ahead), ("enemies", &hp.enemies, !is_ahead)] {
        let points = shares.iter().enumerate().map(|(turn, &share)| format!("{:.1},{:.1} ", x(turn), y(share)));
        shapes += &format!("<path class='line {class}' d='M{}'/>", String::from_iter(points));
        let baseline = y(shares.last().copied().unwrap_or(0.0)) + if is_above { -1.0 } else { 11.0 };
        shapes += &format!("<text x='{}' y='{baseline:.1}'>{class}</text>", RIGHT + 4.0);
    }
    let title = html(&findings::hp_title(hp));
    format!("<p>{title}:</p><svg viewBox='0 0 {WIDTH} 152' role='img' aria-label='{title}'>{shapes}</svg>")
}

fn section(pack: &Pack, narrator: Narrator, review: &Review, party: Option<&Party>) -> Result<String, JobError> {
    let board = Board::of(&Scenario::with_party(pack, &review.encounter, party)?, narrator.language);
    let name = narrator.name(Table::Encounters, &review.encounter);
    let mut section = format!("<h2>{}: {}</h2>", html(&name), html(&findings::headline(&review.rates)));
    section += &format!("<p>Won by {}.</p>{}<ol>", review_tables::players(review.rates.players()), board.html());
    section.extend(
        review.findings.iter().map(|it| format!("<li>{}</li>", html(&narrator.finding(&it.found, &review.rates)))),
    );
    section += &format!("</ol>{}\n", chart(&review.hp_by_turn));
    if !review.characters.is_empty() {
        section += &review_tables::swaps(narrator, &review.characters).html();
    }
    Ok(section)
}

pub fn page(pack: &Pack, reviews: &Reviews, party: Option<&Party>, language: &str) -> Result<String, JobError> {
    let narrator = Narrator { content: Content::Pack(pack), language };
    let verdicts = review_tables::verdicts(reviews.encounters.iter().map(|it| (&*it.encounter, &it.rates)));
    let mut body = format!("<h1>Review</h1>{}<p>{}</p>\n", verdicts.html(), say!("players-are-models"));
    if reviews.encounters.len() > 1 && !reviews.characters.is_empty() {
        let standings = review_tables::standings(narrator, &reviews.characters).html();
        body += &format!("<h2>Characters</h2><p>{}:</p>{standings}\n", html(review_tables::STANDINGS));
    }
    for review in &reviews.encounters {
        body += &section(pack, narrator, review, party)?;
    }
    Ok(page::page("halfgrid review", &body))
}
