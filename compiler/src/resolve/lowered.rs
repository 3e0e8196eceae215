//! A whole catalog, resolved.

use std::sync::Arc;

use halfgrid_schemas::{Table, pack};

use rustc_hash::{FxHashMap, FxHashSet};

use super::notes::{Notes, Slot};
use super::profile::Profile;
use crate::catalog::entry::Entry;
use crate::catalog::index::Catalog;
use crate::parse::definition::Definition;

/// An encounter as it goes into a pack. It holds no code, so it can be kept while other encounters change.
pub struct Arena {
    pub packed: Option<pack::Encounter>,
    pub notes: Notes,
}

/// A whole catalog, lowered.
#[derive(Default)]
pub struct Lowered {
    /// Everything but the encounters.
    pub tables: pack::Pack,
    /// By table and position, as in the catalog. The list for encounters is empty.
    pub notes: FxHashMap<Table, Vec<Notes>>,
    /// By position among the units.
    pub profiles: Vec<Profile>,
    pub arenas: Vec<Arc<Arena>>,
    /// For each arena that no edit has affected, its position in the last check.
    pub kept_from: Vec<Option<usize>>,
}

impl Lowered {
    pub fn notes(&self, table: Table, position: usize) -> &Notes {
        if table == Table::Encounters {
            &self.arenas[position].notes
        } else {
            &self.notes[&table.namespace()][position]
        }
    }

    /// Some definitions and all that they use, however indirectly.
    pub fn closure<'a>(
        &'a self,
        catalog: &'a Catalog,
        mut queue: Vec<Slot>,
    ) -> impl Iterator<Item = (&'a Definition, &'a Notes)> {
        let mut seen = FxHashSet::default();
        std::iter::from_fn(move || {
            let slot = queue.pop()?;
            let notes = self.notes(slot.namespace, slot.position as usize);
            queue.extend(notes.uses.iter().filter(|used| seen.insert(**used)));
            Some((&*slot.entry(catalog).definition, notes))
        })
    }

    /// Every entry with its notes.
    pub fn each<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = (&'a Entry, &'a Notes)> + Clone {
        let of_table = move |(entries, &table): (&'a Vec<Entry>, &Table)| {
            entries.iter().enumerate().map(move |(at, entry)| (entry, self.notes(table, at)))
        };
        catalog.tables.iter().zip(&catalog.all).flat_map(of_table)
    }
}
