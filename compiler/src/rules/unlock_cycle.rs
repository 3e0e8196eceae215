//! `unlock-cycle`.

use halfgrid_schemas::Code;
use halfgrid_schemas::content::{Goal, Unlock};
use rustc_hash::{FxHashMap, FxHashSet};

use super::rule::{Charge, Project};
use crate::catalog::entry::Entry;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::resolve::goals::{obstacle, sound_unlocks};

rule! {
    /// No player could ever have them.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": {
    ///     "fox": { "weapon": "club", "hp": 90 }
    ///   },
    ///   "unlocks": { "fox": { "character": "fox", "when": { "unlocked": "fox" } } }
    /// }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": {
    ///     "fox": { "weapon": "club", "hp": 90 },
    ///     "imp": { "weapon": "club", "hp": 90 }
    ///   },
    ///   "unlocks": { "fox": { "character": "fox", "when": { "unlocked": "imp" } } }
    /// }
    /// ```
    UnlockCycle: Project(check)
}

/// The characters that nobody has yet, each with its first unlock.
type Locked<'a> = FxHashMap<&'a str, (&'a Entry, &'a Unlock)>;

/// The character that a goal asks for, if it is such a goal.
fn needed(goal: &Goal) -> Option<&str> {
    if let Goal::Unlocked { unlocked, .. } = goal { Some(unlocked) } else { None }
}

fn waits_for<'a>(unlock: &'a Unlock, locked: &Locked) -> Option<&'a str> {
    obstacle(&unlock.when, &|goal| needed(goal).filter(|id| locked.contains_key(id)))
}

/// Who is still locked once every unlock that waits for nobody has been earned.
fn never_earned<'a>(unlocks: &[(&'a Entry, &'a Unlock)]) -> Locked<'a> {
    let mut locked: Locked =
        unlocks.iter().rev().map(|&(entry, unlock)| (&*unlock.character, (entry, unlock))).collect();
    let mut queue = Vec::from_iter(unlocks.iter().map(|&(_, unlock)| unlock));
    let mut waiting = FxHashMap::<&str, Vec<&Unlock>>::default();
    for &unlock in &queue {
        for character in unlock.when.leaves().into_iter().filter_map(needed) {
            waiting.entry(character).or_default().push(unlock);
        }
    }
    while let Some(unlock) = queue.pop() {
        if waits_for(unlock, &locked).is_none() && locked.remove(&*unlock.character).is_some() {
            queue.extend(waiting.remove(&*unlock.character).unwrap_or_default());
        }
    }
    locked
}

fn check<'a>(project: &Project<'a>) -> Vec<Charge<'a>> {
    const MOST_NAMED: usize = 8;
    let unlocks = sound_unlocks(project.catalog);
    let locked = never_earned(&unlocks);
    // Whoever is still locked waits for another that is, so following that leads into a loop. Each is reported once.
    let mut seen = FxHashSet::default();
    let mut found = Vec::new();
    for (_, unlock) in &unlocks {
        let mut trail = Vec::new();
        let mut next = Some(&*unlock.character);
        while let Some(id) = next.filter(|id| locked.contains_key(id) && seen.insert(*id)) {
            trail.push(id);
            next = waits_for(locked[id].1, &locked);
        }
        if let Some(start) = trail.iter().position(|id| Some(*id) == next) {
            let ids = Vec::from_iter(
                trail[start..].iter().take(MOST_NAMED).chain([&trail[start]]).map(|id| format!("`{id}`")),
            );
            let message = format!("nobody can earn these: {}", ids.join(" needs "));
            let finding = Finding::new(Code::UnlockCycle, At::top("when").value(), message);
            found.push((locked[trail[start]].0, finding.help("give one of them another way, with `any`")));
        }
    }
    found
}
