//! `unlock-unreachable`.

use halfgrid_schemas::content::{CurseCount, Goal, Unlock};
use halfgrid_schemas::{Code, Side, Table};
use rustc_hash::FxHashSet;

use super::rule::{Charge, Project};
use crate::catalog::entry::Entry;
use crate::catalog::index::Catalog;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::diagnostic::wording::count;
use crate::resolve::earnings::Earnings;
use crate::resolve::goals::{obstacle, sound_unlocks};
use crate::resolve::notes::Mention;

rule! {
    /// Its unit is an enemy in no encounter, nothing can capture, or too few curses exist. In a project with
    /// campaigns, only what their stages earnings counts.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": {
    ///     "fox": { "weapon": "club", "hp": 90 }
    ///   },
    ///   "unlocks": { "fox": { "character": "fox", "when": { "clear_with_curses": 1 } } }
    /// }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": {
    ///     "fox": { "weapon": "club", "hp": 90 }
    ///   },
    ///   "unlocks": { "fox": { "character": "fox", "when": { "clear_with_curses": 1 } } },
    ///   "curses": { "famine": {} }
    /// }
    /// ```
    UnlockUnreachable: Project(check)
}

/// By position among the units: whether some encounter places it as an enemy, or something brings it.
fn enemies(project: &Project) -> FxHashSet<u32> {
    let encounters = project.lowered.arenas.iter().flat_map(|arena| &arena.packed);
    let placed = encounters.flat_map(|it| &it.placements).filter(|it| Side::from(it.side) == Side::Enemy);
    let spawned = project.names.of(Mention::Spawns).filter_map(|id| project.catalog.position(Table::Units, id));
    placed.map(|it| it.unit.into()).chain(spawned).collect()
}

/// Why no campaign can meet a goal, if none can.
fn in_campaigns(earnings: &Earnings, catalog: &Catalog, goal: &Goal) -> Option<String> {
    let curses = |number: usize| count(number, "curse");
    let unless = |holds: bool, why: String| (!holds).then_some(why);
    let unlocked = |needed: usize| {
        let given = earnings.curses.len();
        unless(needed <= given, format!("it needs {}, and the campaigns' rewards unlock {given}", curses(needed)))
    };
    match goal {
        Goal::Kill { kill: unit, .. } | Goal::Capture { capture: unit, .. } if !earnings.enemies.contains(&**unit) => {
            Some(format!("`{unit}` is an enemy in no campaign"))
        }
        Goal::Capture { capture, .. } => unless(
            earnings.capturable.contains(&**capture),
            format!("nothing can capture where a campaign has `{capture}`"),
        ),
        Goal::Purchase { purchase } => {
            let item = catalog.get(Table::Items, purchase)?.definition.body.as_ref()?.item()?;
            let current = |id| catalog.current_id(Table::Currencies, id);
            let is_paid =
                item.price == 0 || earnings.currencies.iter().any(|it| current(it) == current(&item.currency));
            unless(is_paid, format!("`{purchase}` costs {}, which no campaign pays", item.currency))
        }
        Goal::CursesUnlocked { curses_unlocked: CurseCount::Count(needed) } => unlocked(*needed as usize),
        Goal::CursesUnlocked { .. } => unlocked(catalog.namespace(Table::Curses).len()),
        Goal::ClearWithCurses { clear_with_curses } => {
            let (needed, most) = (*clear_with_curses as usize, earnings.most_curses_at_once);
            unless(needed <= most, format!("it needs {} at once, and no campaign has more than {most}", curses(needed)))
        }
        Goal::Kill { .. } | Goal::Unlocked { .. } | Goal::All { .. } | Goal::Any { .. } => None,
    }
}

fn check<'a>(project: &Project<'a>) -> Vec<Charge<'a>> {
    let catalog = project.catalog;
    let unlocks = sound_unlocks(catalog);
    if unlocks.is_empty() || !catalog.stray_ids.is_empty() {
        return Vec::new();
    }
    let enemies = enemies(project);
    let can_capture = project.names.of(Mention::Captures).next().is_some();
    let curses = catalog.namespace(Table::Curses).len() as u32;
    let too_few = |needed: u32| {
        (needed > curses).then(|| format!("it needs {}, and the content has {curses}", count(needed as usize, "curse")))
    };
    let in_any_fight = |goal: &Goal| match goal {
        Goal::Kill { kill: unit, .. } | Goal::Capture { capture: unit, .. }
            if catalog.position(Table::Units, unit).is_some_and(|at| !enemies.contains(&at)) =>
        {
            Some(format!("`{unit}` is an enemy in no encounter"))
        }
        Goal::Capture { .. } if !can_capture => Some("nothing has a `capture` step".into()),
        Goal::CursesUnlocked { curses_unlocked: CurseCount::Count(needed), .. }
        | Goal::ClearWithCurses { clear_with_curses: needed, .. } => too_few(*needed),
        Goal::CursesUnlocked { .. } => too_few(1),
        _ => None,
    };
    let earnings = Earnings::of_campaigns(catalog, project.lowered).filter(|_| !project.is_broken);
    let blocks = |goal: &Goal| in_any_fight(goal).or_else(|| in_campaigns(earnings.as_ref()?, catalog, goal));
    let unreachable = |(entry, unlock): (&'a Entry, &Unlock)| {
        let message =
            format!("`{}` can never be earned this way: {}", unlock.character, obstacle(&unlock.when, &blocks)?);
        Some((entry, Finding::new(Code::UnlockUnreachable, At::top("when").value(), message)))
    };
    unlocks.into_iter().filter_map(unreachable).collect()
}
