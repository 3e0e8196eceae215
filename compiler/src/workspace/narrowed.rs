//! A copy of a workspace for trying many edits of one encounter.

use halfgrid_schemas::Table;
use rustc_hash::FxHashSet;
use serde_json::Value;

use super::entry::Workspace;
use crate::diagnostic::key::Key;
use crate::parse::json;
use crate::resolve::names::Names;
use crate::resolve::notes::Mention;

/// Encounters, and the tables that name them.
const LEFT_OUT: [Table; 4] = [Table::Encounters, Table::Expectations, Table::Campaigns, Table::Unlocks];

impl Workspace {
    /// The encounter, those that give a script's names their meaning, and all that these extend.
    fn encounters_needed_by(&self, encounter: &Key) -> FxHashSet<&str> {
        let (catalog, lowered) = (&self.checked.catalog, &self.checked.lowered);
        let names = Names::new(catalog, lowered);
        let [mut placements, mut emitters] =
            [Mention::NamesPlacement, Mention::NamesEmitter].map(|kind| FxHashSet::from_iter(names.of(kind)));
        let mut needed = FxHashSet::default();
        for (entry, arena) in catalog.namespace(Table::Encounters).iter().zip(&lowered.arenas) {
            let mut is_needed = entry.definition.key == *encounter || entry.shared.is_some();
            if let Some(packed) = &arena.packed {
                packed.placements.iter().flat_map(|it| &it.id).for_each(|id| is_needed |= placements.remove(&**id));
                packed.emitters.iter().for_each(|it| is_needed |= emitters.remove(&*it.id));
            }
            needed.extend(catalog.lineage(entry).take_while(|_| is_needed).map(|it| &*it.definition.key.id));
        }
        needed
    }

    /// A copy without the other encounters, which is quick to check again however many the project has. The encounter plays
    /// as it does here, and has the same problems of its own. It is not for saving.
    pub fn narrowed_to(&self, encounter: &Key) -> Self {
        let needed = self.encounters_needed_by(encounter);
        let stays = |table, id: &str| match table {
            Table::Encounters => needed.contains(self.checked.catalog.current_id(table, id)),
            _ => !LEFT_OUT.contains(&table),
        };
        let trim = |tables: &mut Value| {
            for table in LEFT_OUT {
                if let Some(Value::Object(definitions)) = tables.get_mut(table.key()) {
                    definitions.retain(|id, _| stays(table, id));
                }
            }
        };
        let trimmed =
            self.sources().filter(|it| !it.written.iter().all(|it| stays(it.key.table, &it.key.id))).map(|source| {
                let is_needed =
                    !source.manifest.is_empty() || source.written.iter().any(|it| stays(it.key.table, &it.key.id));
                let text = is_needed.then(|| json::value(source.text())).flatten().map(|mut tables| {
                    trim(&mut tables);
                    tables.get_mut("patch").map(trim);
                    tables.to_string()
                });
                (source.path().to_owned(), text)
            });
        let mut narrowed = self.clone();
        narrowed.set_texts(trimmed);
        narrowed.checked.ledger = Default::default();
        narrowed
    }
}
