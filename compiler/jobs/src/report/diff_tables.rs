//! What a change did to each encounter that it affects.

use halfgrid_compiler::Workspace;
use halfgrid_game::Scenario;
use halfgrid_lab::Bench;

use super::escape::{markdown, one_line};
use super::findings;
use super::review_tables::Portrait;
use super::rows::Rows;
use crate::diff::Shift;
use crate::error::JobError;
use crate::packs;

/// What tells a pull request's comment from a terminal's text.
#[derive(Clone, Copy)]
pub struct Layout {
    text: fn(&str) -> String,
    table: fn(&Rows) -> String,
}

impl Layout {
    pub const MARKDOWN: Self = Self { text: markdown, table: Rows::markdown };
    pub const PLAIN: Self = Self { text: one_line, table: Rows::text };

    pub fn table(self, rows: &Rows) -> String {
        (self.table)(rows)
    }
}

/// The encounter of each shift, before and after.
pub fn portraits(
    [old, new]: [&Workspace; 2],
    shifts: &[Shift],
    bench: Option<Bench>,
) -> Result<Vec<[Portrait; 2]>, JobError> {
    if shifts.is_empty() {
        return Ok(Vec::new());
    }
    let [before, after] = [packs::pack(old, None, &[])?, packs::pack(new, None, &[])?];
    let portrait = |pack, id| Portrait::of(id, &Scenario::new(pack, id)?, bench);
    shifts.iter().map(|it| Ok([portrait(&before, &it.encounter)?, portrait(&after, &it.encounter)?])).collect()
}

pub fn shifts(shifts: &[Shift]) -> Rows {
    let mut rows = Rows::new(&["encounter", "before", "after", "change"]);
    for shift in shifts {
        let [before, after] = [&shift.before, &shift.after].map(|totals| totals.win_rate() * 100.0);
        let caveat = if shift.is_within_chance() { " (within chance)" } else { "" };
        rows.push([
            shift.encounter.clone(),
            format!("{before:.1}%"),
            format!("{after:.1}%"),
            format!("{:+.1}{caveat}", after - before),
        ]);
    }
    rows
}

/// `None` if the three players did not play.
pub fn verdicts(portraits: &[[Portrait; 2]]) -> Option<Rows> {
    let mut rows = Rows::new(&["encounter", "regular", "novice", "expert", "verdict"]);
    let told = |before: String, after: String| if before == after { after } else { format!("{before} → {after}") };
    for [old, new] in portraits {
        let (before, after) = old.rates.zip(new.rates)?;
        let rates = before.players().into_iter().zip(after.players());
        let rates = rates.map(|((_, before), (_, after))| told(before.to_string(), after.to_string()));
        let verdict = told(findings::verdict(before.verdict).into(), findings::verdict(after.verdict).into());
        rows.push([new.encounter.clone()].into_iter().chain(rates).chain([verdict]));
    }
    Some(rows)
}

/// Both boards where they differ, and else the one.
pub fn boards([old, new]: &[Portrait; 2], layout: Layout) -> String {
    let draw = |title: &str, it: &Portrait, older: Option<&Portrait>| {
        let table = layout.table(&it.board.rows(older.map(|it| &it.board)));
        let notes = String::from_iter(it.board.notes.iter().map(|note| format!("\n{}\n", (layout.text)(note))));
        format!("\n{}{title}:\n\n{table}{notes}", (layout.text)(&it.encounter))
    };
    match old.board == new.board {
        true => draw(", whose board is the same", new, None),
        false => draw(", before", old, None) + &draw(", after (an arrow marks what changed)", new, Some(old)),
    }
}
