//! What a change did to each encounter that it affects.

use halfgrid_compiler::Workspace;
use halfgrid_game::Scenario;
use halfgrid_lab::Sampling;
use halfgrid_lab::campaign::UnlockPace;

use super::escape::{markdown, one_line};
use super::findings;
use super::review_tables::Summary;
use super::rows::Rows;
use super::run_tables::runs_taken;
use crate::error::JobError;
use crate::packs;
use crate::shifts::{Shift, UnlockShift};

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
pub fn summaries(
    [old, new]: [&Workspace; 2],
    shifts: &[Shift],
    sampling: Option<Sampling>,
) -> Result<Vec<[Summary; 2]>, JobError> {
    if shifts.is_empty() {
        return Ok(Vec::new());
    }
    let [before, after] = [packs::pack(old, None, &[])?, packs::pack(new, None, &[])?];
    let summary = |pack, id, step: usize| {
        Summary::of(id, &Scenario::new(pack, id, None)?, sampling.map(|it| it.nth_part(step, 2 * shifts.len())))
    };
    let both = shifts.iter().enumerate();
    both.map(|(done, it)| Ok([summary(&before, &it.old_id, 2 * done)?, summary(&after, &it.key.id, 2 * done + 1)?]))
        .collect()
}

pub fn shifts(noun: &str, shifts: &[Shift]) -> Rows {
    let mut rows = Rows::new(&[noun, "before", "after", "change"]);
    for Shift { key, rates, .. } in shifts {
        let [before, after] = [rates.without, rates.with].map(|it| format!("{:.1}%", it.rate() * 100.0));
        rows.push([key.id.to_string(), before, after, rates.to_string()]);
    }
    rows
}

pub fn unlocks(shifts: &[UnlockShift]) -> Rows {
    let mut rows = Rows::new(&["unlock", "campaign", "before", "after"]);
    let told = |it: &UnlockPace| {
        let [median, fewest, most] = runs_taken(it);
        if fewest == most { median } else { format!("{median} ({fewest} to {most})") }
    };
    for UnlockShift { campaign, before, after } in shifts {
        rows.push([after.unlock.clone(), campaign.clone(), told(before), told(after)]);
    }
    rows
}

/// `None` if the three players did not play.
pub fn verdicts(summaries: &[[Summary; 2]]) -> Option<Rows> {
    let mut rows = Rows::new(&["encounter", "regular", "novice", "expert", "verdict"]);
    let told = |before: String, after: String| if before == after { after } else { format!("{before} → {after}") };
    for [old, new] in summaries {
        let (before, after) = old.rates.zip(new.rates)?;
        let rates = before.players().into_iter().zip(after.players());
        let rates = rates.map(|((_, before), (_, after))| told(before.to_string(), after.to_string()));
        let verdict = told(findings::verdict(before.verdict).into(), findings::verdict(after.verdict).into());
        rows.push([new.encounter.clone()].into_iter().chain(rates).chain([verdict]));
    }
    Some(rows)
}

/// Both boards where they differ, and else the one.
pub fn boards([old, new]: &[Summary; 2], layout: Layout) -> String {
    let draw = |title: &str, it: &Summary, older: Option<&Summary>| {
        let table = layout.table(&it.board.rows(older.map(|it| &it.board)));
        let notes = String::from_iter(it.board.notes.iter().map(|note| format!("\n{}\n", (layout.text)(note))));
        format!("\n{}{title}:\n\n{table}{notes}", (layout.text)(&it.encounter))
    };
    match old.board == new.board {
        true => draw(", whose board is the same", new, None),
        false => draw(", before", old, None) + &draw(", after (an arrow marks what changed)", new, Some(old)),
    }
}
