//! Turns authoring types into pack types. Resolving a reference and reporting an unknown one are the same step, so
//! what passes the check can always be built.

mod at;
mod charge;
mod context;
mod encounter;
mod profile;
mod reuse;
mod roster;
mod settings;
mod skills;
mod tables;

use std::sync::Arc;

use halfgrid_schemas::{Body, Table, pack};
use rayon::prelude::*;

pub use at::At;
pub use context::{Cx, Mention, Notes, Program};
pub use profile::Profile;

use crate::catalog::{Catalog, Entry};
use reuse::Reuse;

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
    notes: Vec<Vec<Notes>>,
    /// By position among the units.
    profiles: Vec<Profile>,
    pub arenas: Vec<Arc<Arena>>,
}

impl Lowered {
    pub fn notes(&self, table: Table, position: usize) -> &Notes {
        if table == Table::Encounters {
            &self.arenas[position].notes
        } else {
            &self.notes[table.namespace() as usize][position]
        }
    }

    /// The notes of one entry, with the place of every reference that it makes.
    pub fn tracked(&self, catalog: &Catalog, entry: &Entry) -> Notes {
        if entry.definition.key.table == Table::Encounters {
            return arena(catalog, &self.profiles, entry, true).notes;
        }
        let mut program = Program::default();
        let mut cx = Cx::new(catalog, entry, &mut program, true);
        tables::lower(&mut cx, &mut pack::Pack::default());
        cx.finish()
    }

    /// Every entry with its notes.
    pub fn each<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = (&'a Entry, &'a Notes)> + Clone {
        let of_table = move |(entries, &table): (&'a Vec<Entry>, &Table)| {
            entries.iter().enumerate().map(move |(at, entry)| (entry, self.notes(table, at)))
        };
        catalog.tables.iter().zip(Table::ALL).flat_map(of_table)
    }
}

/// Lowers all tables but the encounters. `console` commands become scripts after the project's own.
pub fn tables(catalog: &Catalog, console: &[&str]) -> (pack::Pack, Vec<Vec<Notes>>, Vec<Notes>) {
    let mut program = Program::default();
    let mut pack = settings::empty_pack(catalog);
    let mut notes: Vec<Vec<Notes>> = Table::ALL.iter().map(|_| Vec::new()).collect();
    // Intents, weapons and souls share the pack's skills, in the order of `Table::ALL`.
    for &table in Table::ALL.iter().filter(|&&table| table != Table::Encounters) {
        for entry in &catalog.tables[table as usize] {
            let mut cx = Cx::new(catalog, entry, &mut program, false);
            tables::lower(&mut cx, &mut pack);
            notes[table as usize].push(cx.finish());
        }
    }
    let typed =
        console.iter().map(|command| crate::script::console(catalog, command, &mut program, &mut pack)).collect();
    pack.buffs.append(&mut program.extra_buffs);
    pack.routines = program.routines;
    pack.queries = program.queries;
    pack.variables = program.variables.into_list();
    pack.names = program.names.into_list();
    (pack, notes, typed)
}

/// An encounter is taken from `before` if nothing that it can see has changed.
pub fn lower(catalog: &Catalog, (old_catalog, old): (&Catalog, &Lowered)) -> Lowered {
    let units = catalog.namespace(Table::Units);
    let profiles: Vec<_> = units.iter().map(|unit| Profile::of(catalog, &unit.definition)).collect();
    let reuse = Reuse::new(catalog, &profiles, old_catalog, old);
    let arena = |(at, entry): (usize, &Entry)| {
        let kept = reuse.as_ref().and_then(|reuse| reuse.arena(at, entry));
        kept.unwrap_or_else(|| Arc::new(arena(catalog, &profiles, entry, false)))
    };
    let ((tables, notes, _), arenas) = rayon::join(
        || tables(catalog, &[]),
        || catalog.namespace(Table::Encounters).par_iter().enumerate().map(arena).collect(),
    );
    Lowered { tables, notes, profiles, arenas }
}

fn arena(catalog: &Catalog, profiles: &[Profile], entry: &Entry, tracks: bool) -> Arena {
    let mut program = Program::default();
    let mut cx = Cx::new(catalog, entry, &mut program, tracks);
    let encounter = entry.definition.body.as_ref().and_then(Body::encounter);
    Arena { packed: encounter.map(|encounter| encounter::lower(&mut cx, encounter, profiles)), notes: cx.finish() }
}
