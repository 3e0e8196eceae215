//! The tables of a review, and the review as plain text.

use halfgrid_game::{Scenario, Table};
use halfgrid_lab::review::{self, Rates, Review, Standing, Swap};
use halfgrid_lab::{Estimate, Policy, Sampling};

use super::board::Board;
use super::escape::one_line;
use super::findings::{self, Narrator};
use super::rows::Rows;
use crate::error::JobError;

/// An encounter at a glance.
pub struct Summary {
    pub encounter: String,
    pub board: Board,
    pub rates: Option<Rates>,
}

impl Summary {
    /// With no `sampling`, no battle is played.
    pub fn of(encounter: &str, scenario: &Scenario, sampling: Option<Sampling>) -> Result<Self, JobError> {
        let rates = sampling.map(|sampling| review::rates(scenario, sampling)).transpose()?;
        Ok(Self { encounter: encounter.into(), board: Board::of(scenario, "en"), rates })
    }
}

/// Such as `regular 62% (57–67), novice 40% (35–45), expert 90% (82–95)`.
pub fn players(players: [(Policy, Estimate); 3]) -> String {
    players.map(|(policy, rate)| format!("{policy} {rate}")).join(", ")
}

/// The players' rates, and whose they are if a campaign has the fight.
pub fn won_by(review: &Review) -> String {
    let players = players(review.rates.players());
    match review.stand_ins {
        Some(rate) => format!(
            "Won by {players}, with the parties that arrive in the campaign. With the stand-ins, regular {rate}"
        ),
        None => format!("Won by {players}"),
    }
}

pub fn verdicts<'a>(encounters: impl IntoIterator<Item = (&'a str, &'a Rates)>) -> Rows {
    let mut rows = Rows::new(&["encounter", "regular", "novice", "expert", "verdict"]);
    for (encounter, rates) in encounters {
        let figures = rates.players().map(|(_, rate)| rate.to_string());
        rows.push([encounter.into()].into_iter().chain(figures).chain([findings::headline(rates)]));
    }
    rows
}

pub fn swaps(narrator: Narrator, swaps: &[Swap]) -> Rows {
    let mut rows = Rows::new(&["character", "with them", "without", "points"]);
    for it in swaps {
        let member = if it.is_member { " (in the party)" } else { "" };
        rows.push([
            narrator.name(Table::Characters, &it.character) + member,
            it.rates.with.to_string(),
            it.rates.without.to_string(),
            it.rates.to_string(),
        ]);
    }
    rows
}

/// Such as `+12 ±3`.
pub fn gain(standing: &Standing) -> String {
    format!("{:+} ±{}", (standing.gain * 100.0).round() as i32, (standing.margin * 100.0).ceil())
}

pub const STANDINGS: &str =
    "What each character adds to the regular player's win rate, in the mean of the fights with slots";

pub fn standings(narrator: Narrator, standings: &[Standing]) -> Rows {
    let mut rows = Rows::new(&["character", "points", "fights", "helps in", "hinders in", "verdict"]);
    for it in standings {
        let counts = [it.fights, it.helps, it.hinders].map(|count| count.to_string());
        let start = [narrator.name(Table::Characters, &it.character), gain(it)];
        rows.push(start.into_iter().chain(counts).chain([findings::strength(it.strength).into()]));
    }
    rows
}

/// A bar for each turn, or for every few of a long battle.
fn sparkline(shares: &[f64]) -> String {
    const MOST_BARS: usize = 60;
    const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let turns = shares.chunks(shares.len().div_ceil(MOST_BARS).max(1)).filter_map(|turns| turns.last());
    let bars = String::from_iter(turns.map(|share| BARS[((share * 8.0).ceil() as usize).min(8)]));
    format!("{bars} {}%", halfgrid_lab::percent(shares.last().copied().unwrap_or(0.0)))
}

/// `is_alone` adds what there is no room for among many: the chart, and every character.
pub fn text(narrator: Narrator, review: &Review, is_alone: bool) -> String {
    let name = narrator.name(Table::Encounters, &review.encounter);
    let mut text = format!("{name} ({}): {}\n", review.encounter, findings::headline(&review.rates));
    text += &(won_by(review) + "\n");
    for (number, it) in (1..).zip(&review.findings) {
        text += &format!("{number:>3}. {}\n", one_line(&narrator.finding(&it.found, &review.rates)));
    }
    if is_alone {
        let hp = &review.hp_by_turn;
        text += &format!("\n{}, up to turn {}:\n", findings::hp_title(hp), hp.allies.len().saturating_sub(1));
        text += &format!("allies   {}\nenemies  {}\n", sparkline(&hp.allies), sparkline(&hp.enemies));
        if !review.characters.is_empty() {
            text += "\nThe regular player's win rate, with each character in the party:\n";
            text += &swaps(narrator, &review.characters).text();
        }
    }
    text
}
