//! `unlock-cycle` and `unlock-unreachable`.

use halfgrid_schemas::content::{CurseCount, Goal, Unlock};
use halfgrid_schemas::{Code, Side, Table};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::catalog::{Catalog, Entry};
use crate::diagnostic::Finding;
use crate::lower::{At, Lowered, Mention};

/// The first leaf that keeps a goal from being met, as `blocks` describes it.
fn obstacle<'a, T>(goal: &'a Goal, blocks: &impl Fn(&'a Goal) -> Option<T>) -> Option<T> {
    match goal {
        Goal::All { all, .. } => all.iter().find_map(|part| obstacle(part, blocks)),
        Goal::Any { any, .. } => {
            any.iter().map(|part| obstacle(part, blocks)).collect::<Option<Vec<_>>>()?.into_iter().next()
        }
        leaf => blocks(leaf),
    }
}

pub fn check<'a>(catalog: &'a Catalog, lowered: &'a Lowered, found: &mut Vec<(&'a Entry, Finding)>) {
    let sound = catalog.entries(Table::Unlocks).filter(|entry| entry.definition.is_sound());
    let unlocks: Vec<_> = sound.filter_map(|entry| Some((entry, entry.definition.body.as_ref()?.unlock()?))).collect();
    if !unlocks.is_empty() {
        cycles(&unlocks, found);
        unreachable(catalog, lowered, &unlocks, found);
    }
}

fn cycles<'a>(unlocks: &[(&'a Entry, &'a Unlock)], found: &mut Vec<(&'a Entry, Finding)>) {
    let mut locked: FxHashMap<&str, (&Entry, &Unlock)> =
        unlocks.iter().rev().map(|&it| (&*it.1.character, it)).collect();
    let waits_for = |unlock: &'a Unlock, locked: &FxHashMap<&str, _>| {
        obstacle(&unlock.when, &|goal| {
            if let Goal::Unlocked { unlocked, .. } = goal {
                Some(&**unlocked).filter(|id| locked.contains_key(id))
            } else {
                None
            }
        })
    };
    let mut waiting = FxHashMap::<&str, Vec<&Unlock>>::default();
    for &(_, unlock) in unlocks {
        for goal in unlock.when.leaves() {
            if let Goal::Unlocked { unlocked, .. } = goal {
                waiting.entry(unlocked).or_default().push(unlock);
            }
        }
    }
    let mut queue: Vec<_> = unlocks.iter().map(|it| it.1).collect();
    while let Some(unlock) = queue.pop() {
        if waits_for(unlock, &locked).is_none() && locked.remove(&*unlock.character).is_some() {
            queue.extend(waiting.remove(&*unlock.character).unwrap_or_default());
        }
    }
    // Whoever is still locked waits for another that is, so following that leads into a loop. Each is reported once.
    let mut seen = FxHashSet::default();
    for (_, unlock) in unlocks {
        let mut trail = Vec::new();
        let mut next = Some(&*unlock.character);
        while let Some((&id, &(entry, unlock))) =
            next.and_then(|id| locked.get_key_value(id)).filter(|(id, _)| seen.insert(**id))
        {
            trail.push((id, entry));
            next = waits_for(unlock, &locked);
        }
        if let Some(start) = trail.iter().position(|(id, _)| Some(*id) == next) {
            let ids: Vec<_> =
                trail[start..].iter().take(8).chain([&trail[start]]).map(|(id, _)| format!("`{id}`")).collect();
            let finding = Finding::new(
                Code::UnlockCycle,
                At::top("when").value(),
                format!("nobody can earn these: {}", ids.join(" needs ")),
            );
            found.push((trail[start].1, finding.help("give one of them another way, with `any`")));
        }
    }
}

fn unreachable<'a>(
    catalog: &'a Catalog,
    lowered: &'a Lowered,
    unlocks: &[(&'a Entry, &'a Unlock)],
    found: &mut Vec<(&'a Entry, Finding)>,
) {
    let mentions = || lowered.each(catalog).flat_map(|(_, notes)| &notes.mentions);
    let mut met = vec![false; catalog.namespace(Table::Units).len() + 1];
    let placed = lowered.arenas.iter().flat_map(|arena| &arena.packed).flat_map(|encounter| &encounter.placements);
    let spawned = mentions()
        .filter(|mention| mention.0 == Mention::Spawns)
        .filter_map(|mention| catalog.position(Table::Units, &mention.1));
    let enemies = placed.filter(|it| Side::from(it.side) == Side::Enemy).map(|it| it.unit);
    for unit in enemies.chain(spawned) {
        met[unit as usize] = true;
    }
    let can_capture = mentions().any(|mention| mention.0 == Mention::Captures);
    let curses = catalog.namespace(Table::Curses).len() as u32;
    let too_few = |needed: u32| {
        (needed > curses)
            .then(|| format!("it needs {}, and the content has {curses}", crate::count(needed as usize, "curse")))
    };
    let blocks = |goal: &Goal| match goal {
        Goal::Kill { kill: unit, .. } | Goal::Capture { capture: unit, .. }
            if catalog.position(Table::Units, unit).is_some_and(|at| !met[at as usize]) =>
        {
            Some(format!("`{unit}` is an enemy in no encounter"))
        }
        Goal::Capture { .. } if !can_capture => Some("nothing has a `capture` step".into()),
        Goal::CursesUnlocked { curses_unlocked: CurseCount::Count(needed), .. }
        | Goal::ClearWithCurses { clear_with_curses: needed, .. } => too_few(*needed),
        Goal::CursesUnlocked { .. } => too_few(1),
        _ => None,
    };
    for &(entry, unlock) in unlocks.iter().filter(|_| catalog.stray_ids.is_empty()) {
        let message = obstacle(&unlock.when, &blocks)
            .map(|reason| format!("`{}` can never be earned this way: {reason}", unlock.character));
        found.extend(
            message.map(|message| (entry, Finding::new(Code::UnlockUnreachable, At::top("when").value(), message))),
        );
    }
}
