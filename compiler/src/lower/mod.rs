//! Turns authoring types into pack types. Resolving a reference and reporting an unknown one are the same step, so
//! what passes the check can always be built.

mod charge;
mod context;
mod encounter;
mod roster;
mod settings;
mod skills;
mod tables;

use std::sync::Arc;

use halfgrid_schemas::{Body, Table, pack};
use rayon::prelude::*;

pub use context::{At, Cx, Mention, Notes, Program};

use crate::catalog::{Catalog, Entry};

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

    /// Every entry with its notes.
    pub fn each<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = (&'a Entry, &'a Notes)> + Clone {
        let of_table = move |(entries, &table): (&'a Vec<Entry>, &Table)| {
            entries.iter().enumerate().map(move |(at, entry)| (entry, self.notes(table, at)))
        };
        catalog.tables.iter().zip(Table::ALL).flat_map(of_table)
    }
}

/// Whether everything that an encounter's checks can look at is as it was.
fn same_surroundings(now: &Catalog, before: &Catalog) -> bool {
    let same = |a: &Entry, b: &Entry| {
        a.definition.key == b.definition.key
            && a.definition.json == b.definition.json
            && a.definition.is_sound() == b.definition.is_sound()
    };
    let same_table = |&table: &Table| {
        now.namespace(table).len() == before.namespace(table).len()
            && now.namespace(table).iter().zip(before.namespace(table)).all(|(a, b)| same(a, b))
    };
    (&now.rules, &now.stray_ids, now.has_garbled_file, &now.packages)
        == (&before.rules, &before.stray_ids, before.has_garbled_file, &before.packages)
        && Table::ALL
            .iter()
            .filter(|table| !matches!(table, Table::Encounters | Table::Characters | Table::Expectations))
            .all(same_table)
}

/// Lowers all tables but the encounters. `console` commands become scripts after the project's own.
pub fn tables(catalog: &Catalog, console: &[&str]) -> (pack::Pack, Vec<Vec<Notes>>, Vec<Notes>) {
    let (mut program, mut pack) = (Program::default(), settings::empty_pack(catalog));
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
    (pack.routines, pack.queries) = (program.routines, program.queries);
    (pack.variables, pack.names) = (program.variables.into_list(), program.names.into_list());
    (pack, notes, typed)
}

pub fn lower(catalog: &Catalog, before: (&Catalog, &Lowered)) -> Lowered {
    let reusable = same_surroundings(catalog, before.0);
    let arena = |(at, entry): (usize, &Entry)| {
        let old = before.0.namespace(Table::Encounters);
        let is_it = |at: &usize| old.get(*at).is_some_and(|old| Arc::ptr_eq(&old.definition, &entry.definition));
        let kept = reusable.then(|| {
            Some(at).filter(is_it).or_else(|| {
                before.0.position(Table::Encounters, &entry.definition.key.id).map(|at| at as usize).filter(is_it)
            })
        });
        kept.flatten().map_or_else(|| Arc::new(arena(catalog, entry, false)), |at| before.1.arenas[at].clone())
    };
    let ((tables, notes, _), arenas) = rayon::join(
        || tables(catalog, &[]),
        || catalog.namespace(Table::Encounters).par_iter().enumerate().map(arena).collect(),
    );
    Lowered { tables, notes, arenas }
}

fn arena(catalog: &Catalog, entry: &Entry, tracks: bool) -> Arena {
    let mut program = Program::default();
    let mut cx = Cx::new(catalog, entry, &mut program, tracks);
    let packed = entry.definition.body.as_ref().and_then(Body::encounter).map(|it| encounter::lower(&mut cx, it));
    Arena { packed, notes: cx.finish() }
}

/// The notes of one entry, with the place of every reference that it makes.
pub fn tracked(catalog: &Catalog, entry: &Entry) -> Notes {
    if entry.definition.key.table == Table::Encounters {
        return arena(catalog, entry, true).notes;
    }
    let mut program = Program::default();
    let mut cx = Cx::new(catalog, entry, &mut program, true);
    tables::lower(&mut cx, &mut pack::Pack::default());
    cx.finish()
}
