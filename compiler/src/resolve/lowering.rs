//! Resolves a whole catalog.

use std::sync::Arc;

use halfgrid_schemas::{Body, Table, pack};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::context::{Cx, Program};
use super::lowered::{Arena, Lowered};
use super::notes::Notes;
use super::profile::Profile;
use super::reuse::Reuse;
use super::script::console::console_script;
use super::{encounter, settings, tables};
use crate::catalog::entry::Entry;
use crate::catalog::index::Catalog;

/// Everything of a pack but its encounters.
pub struct Tables {
    pub pack: pack::Pack,
    /// By table and position, as in the catalog.
    pub notes: FxHashMap<Table, Vec<Notes>>,
    /// For each console command.
    pub console_notes: Vec<Notes>,
}

/// `console` commands become scripts after the project's own.
pub fn lower_tables(catalog: &Catalog, console: &[&str]) -> Tables {
    let mut program = Program::default();
    let mut pack = settings::empty_pack(catalog);
    let mut notes = FxHashMap::default();
    // Intents, weapons and souls share the pack's skills, in the order of `Table::ALL`.
    for (&table, entries) in catalog.all.iter().zip(&catalog.tables).filter(|(table, _)| **table != Table::Encounters) {
        // Own rows may be very many, and go into a pack only when one is built.
        if table.is_own() {
            let resolve = |program: &mut Program, entry| Cx::new(catalog, entry, program, false).finish();
            notes.insert(table, entries.par_iter().with_min_len(256).map_init(Program::default, resolve).collect());
            continue;
        }
        let lower = |entry| {
            let mut cx = Cx::new(catalog, entry, &mut program, false);
            tables::lower(&mut cx, &mut pack);
            cx.finish()
        };
        notes.insert(table, entries.iter().map(lower).collect());
    }
    let console_notes =
        console.iter().map(|command| console_script(catalog, command, &mut program, &mut pack)).collect();
    pack.buffs.append(&mut program.extra_buffs);
    pack.skills.append(&mut program.extra_skills);
    pack.routines = program.routines;
    pack.queries = program.queries;
    pack.variables = program.variables.into_list();
    pack.names = program.names.into_list();
    Tables { pack, notes, console_notes }
}

fn arena(catalog: &Catalog, entry: &Entry, tracks: bool) -> Arena {
    let mut program = Program::default();
    let mut cx = Cx::new(catalog, entry, &mut program, tracks);
    let encounter = entry.definition.body.as_ref().and_then(Body::encounter);
    Arena { packed: encounter.map(|encounter| encounter::lower(&mut cx, encounter)), notes: cx.finish() }
}

/// An encounter is taken from the last check if nothing that it can see has changed.
pub fn lower(catalog: &Catalog, old_catalog: &Catalog, old: &Lowered) -> Lowered {
    let units = catalog.namespace(Table::Units);
    let profiles: Vec<_> = units.iter().map(|unit| Profile::of(catalog, &unit.definition)).collect();
    let reuse = Reuse::new(catalog, &profiles, old_catalog, old);
    let keep_or_lower = |(at, entry): (usize, &Entry)| match reuse.as_ref().and_then(|reuse| reuse.arena(at, entry)) {
        Some((old_position, kept)) => (Some(old_position), kept),
        None => (None, Arc::new(arena(catalog, entry, false))),
    };
    let encounters = catalog.namespace(Table::Encounters).par_iter().enumerate();
    let (tables, (kept_from, arenas)) =
        rayon::join(|| lower_tables(catalog, &[]), || encounters.map(keep_or_lower).unzip());
    Lowered { tables: tables.pack, notes: tables.notes, profiles, arenas, kept_from }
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
