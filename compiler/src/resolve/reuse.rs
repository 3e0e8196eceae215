//! Takes over the encounters of the last check that an edit has not affected.

use std::collections::BTreeMap;
use std::sync::Arc;

use halfgrid_schemas::Table;
use halfgrid_schemas::pack::{self, List, Walk};

use super::lowered::{Arena, Lowered};
use super::notes::{Notes, Slot};
use super::profile::Profile;
use crate::catalog::entry::Entry;
use crate::catalog::index::Catalog;

/// The tables that an encounter's indices depend on. Intents count because weapons come after them in the pack.
const NAMED: [Table; 5] = [Table::Units, Table::Cards, Table::Scripts, Table::Intents, Table::Weapons];

pub struct Reuse<'a> {
    now: &'a Catalog,
    before: &'a Catalog,
    arenas: &'a [Arc<Arena>],
    /// Whether no id has come or gone in those tables.
    same_ids: bool,
    /// By table and old position: the new one, or `None` for what is gone or has another profile.
    positions: BTreeMap<Table, Vec<Option<u32>>>,
}

fn ids(catalog: &Catalog, table: Table) -> impl Iterator<Item = &str> {
    catalog.namespace(table).iter().map(|entry| &*entry.definition.key.id)
}

impl<'a> Reuse<'a> {
    /// `None` if something has changed that every encounter's checks look at.
    pub fn new(now: &'a Catalog, profiles: &[Profile], before: &'a Catalog, old: &'a Lowered) -> Option<Self> {
        let same_surroundings = now.removed.len() == before.removed.len()
            && now.removed.keys().all(|key| before.removed.contains_key(key))
            && now.rules == before.rules
            && now.former_ids == before.former_ids
            && (&now.stray_ids, now.has_garbled_file) == (&before.stray_ids, before.has_garbled_file);
        if !same_surroundings {
            return None;
        }
        let moved = |table| (table, Vec::from_iter(ids(before, table).map(|id| now.position(table, id))));
        let mut positions = BTreeMap::from(NAMED.map(moved));
        for (position, profile) in positions.get_mut(&Table::Units)?.iter_mut().zip(&old.profiles) {
            position.take_if(|at| profiles[*at as usize] != *profile);
        }
        let same_ids = NAMED.into_iter().all(|table| ids(now, table).eq(ids(before, table)));
        Some(Self { now, before, arenas: &old.arenas, same_ids, positions })
    }

    /// `at` is the entry's position now, which is most often what it was. Gives what it was, and its arena.
    pub fn arena(&self, at: usize, entry: &Entry) -> Option<(usize, Arc<Arena>)> {
        // Its aliases depend on the manifests too, and its own columns on any table.
        if entry.shared.is_some() || entry.definition.own.is_some() {
            return None;
        }
        let olds = self.before.namespace(Table::Encounters);
        let is_it = |at: &usize| {
            olds.get(*at).is_some_and(|old| Arc::ptr_eq(&old.definition, &entry.definition) && old.shared.is_none())
        };
        let moved = || self.before.position(Table::Encounters, &entry.definition.key.id).map(|at| at as usize);
        let old_position = Some(at).filter(is_it).or_else(|| moved().filter(is_it))?;
        Some((old_position, self.kept(&self.arenas[old_position], entry)?))
    }

    fn kept(&self, arena: &Arc<Arena>, entry: &Entry) -> Option<Arc<Arena>> {
        let moved = |&Slot { namespace, position }: &Slot| {
            let position = match namespace {
                Table::Encounters => self.now.position(namespace, entry.definition.common.extends.as_ref()?),
                _ => *self.positions.get(&namespace)?.get(position as usize)?,
            };
            Some(Slot { namespace, position: position? })
        };
        let notes = &arena.notes;
        if self.same_ids && notes.uses.iter().all(|used| moved(used) == Some(*used)) {
            return Some(arena.clone());
        }
        // A new id may be the one that it lacks, or a better suggestion for it.
        if !notes.findings.is_empty() || notes.incomplete || !entry.definition.is_sound() {
            return None;
        }
        let uses = notes.uses.iter().map(moved).collect::<Option<_>>()?;
        let notes = Notes { uses, mentions: notes.mentions.clone(), ..Notes::default() };
        Some(Arc::new(Arena { packed: Some(self.renumbered(arena.packed.clone()?)?), notes }))
    }

    /// `None` if it refers to something that is gone, or into a list that is not followed here. It is then lowered anew.
    fn renumbered(&self, mut encounter: pack::Encounter) -> Option<pack::Encounter> {
        let moved = |list: List, old: u32| {
            let table = match list {
                List::Units => Table::Units,
                List::Cards => Table::Cards,
                List::Scripts => Table::Scripts,
                List::Skills => Table::Weapons,
                _ => return None,
            };
            let position = old.checked_sub(self.before.first_packed(table))?;
            Some((*self.positions[&table].get(position as usize)?)? + self.now.first_packed(table))
        };
        let mut is_whole = true;
        encounter.renumber(&mut |list, index| match moved(list, *index) {
            Some(new) => *index = new,
            None => is_whole = false,
        });
        is_whole.then_some(encounter)
    }
}
