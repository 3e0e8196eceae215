//! Follows renames: whatever is asked for by an id that it once had is found.

use std::borrow::Cow;
use std::collections::BTreeMap;

use halfgrid_schemas::content::{Action, Party};
use halfgrid_schemas::{Table, pack};

use super::Pack;

pub(super) type FormerIds = BTreeMap<Table, BTreeMap<String, String>>;

pub(super) fn by_table(all: Vec<pack::FormerId>) -> FormerIds {
    let mut tables = FormerIds::new();
    for (table, it) in all.into_iter().filter_map(|it| Some((Table::named(&it.list)?, it))) {
        tables.entry(table).or_default().insert(it.former, it.id);
    }
    tables
}

impl Pack {
    /// The id that a definition has now. One that was never renamed, or that the pack lacks, is given back.
    pub fn current_id<'a>(&'a self, table: Table, id: &'a str) -> &'a str {
        self.0.former_ids.get(&table.namespace()).and_then(|ids| ids.get(id)).map_or(id, String::as_str)
    }

    /// Every id that a table's definitions once had. Units and characters share theirs.
    pub fn former_ids(&self, table: Table) -> impl Iterator<Item = &str> {
        self.0.former_ids.get(&table.namespace()).into_iter().flat_map(BTreeMap::keys).map(String::as_str)
    }

    pub(crate) fn follow<I: std::ops::Deref<Target = str> + for<'a> From<&'a str>>(&self, table: Table, id: &mut I) {
        let current = I::from(self.current_id(table, id));
        *id = current;
    }

    /// `follow` brings a copy up to date, which is needed only if anything was ever renamed.
    pub(crate) fn followed<'a, T: Clone>(&self, it: &'a T, follow: impl FnOnce(&mut T)) -> Cow<'a, T> {
        let mut it = Cow::Borrowed(it);
        if !self.0.former_ids.is_empty() {
            follow(it.to_mut());
        }
        it
    }

    pub(crate) fn follow_party(&self, party: &mut Party) {
        party.rename_ids(&mut |table, id| self.current_id(table, id).into());
    }

    pub(crate) fn follow_action(&self, action: &mut Action) {
        match action {
            Action::Card { card, .. } => self.follow(Table::Cards, card),
            Action::Curse { curse } => self.follow(Table::Curses, curse),
            Action::Script { script } => self.follow(Table::Scripts, script),
            Action::Answer { query, .. } => {
                let (name, arguments) = query.split_at(query.find(':').unwrap_or(query.len()));
                *query = format!("{}{arguments}", self.current_id(Table::Commands, name));
            }
            // The compiler follows the ids in a console command.
            Action::Deploy { .. } | Action::Interact { .. } | Action::Console { .. } => {}
        }
    }
}
