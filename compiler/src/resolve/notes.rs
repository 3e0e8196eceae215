//! What resolving one definition finds out, for the rules and for editing.

use std::path::PathBuf;

use halfgrid_schemas::Table;

use crate::catalog::entry::Entry;
use crate::catalog::index::Catalog;
use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::key::Key;

/// Something that can be judged only with the whole project in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mention {
    ReadsVariable,
    SetsVariable,
    SetsUnitTimer,
    HandlesTimer,
    NamesPlacement,
    /// A unit's id in a script, where a placement of that id would be meant first.
    NamesUnit,
    NamesEmitter,
    /// These name a script by its id.
    Attaches,
    Runs,
    /// The first command outside any block, and the first block.
    HasBody,
    HasBlocks,
    /// These name a unit by its id.
    Spawns,
    Captures,
    /// Words that players read, and the name of who says them.
    Says,
    NamesSpeaker,
}

/// One [`Mention`] of a name.
#[derive(Clone)]
pub struct Mentioned {
    pub kind: Mention,
    pub name: String,
    pub place: Place,
}

/// A definition, by where the catalog has it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot {
    pub namespace: Table,
    pub position: u32,
}

impl Slot {
    pub fn of(catalog: &Catalog, key: &Key) -> Option<Self> {
        let table = catalog.table_now(key.table)?;
        Some(Self { namespace: table.namespace(), position: catalog.position(table, &key.id)? })
    }

    pub fn entry(self, catalog: &Catalog) -> &Entry {
        &catalog.namespace(self.namespace)[self.position as usize]
    }
}

/// What lowering one definition found.
#[derive(Default)]
pub struct Notes {
    pub findings: Vec<Finding>,
    /// Each definition that it refers to.
    pub uses: Vec<Slot>,
    /// If they were asked for, the place of each of `uses`.
    pub places: Vec<Place>,
    pub mentions: Vec<Mentioned>,
    /// Whether it refers to something that only an unreadable file may define.
    pub incomplete: bool,
    /// The file of its sprite, if that passed the check.
    pub sprite: Option<PathBuf>,
}
