//! Has what is being played follow a change of id, and its undoing.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::{Action, Party, Play};
use halfgrid_schemas::Table;

#[derive(Clone, Copy)]
pub struct Renames<'a> {
    pub before: &'a Workspace,
    pub now: &'a Workspace,
}

impl Renames<'_> {
    /// An id whose definition is gone stays, since an undo may bring it back.
    pub fn id<Id: std::ops::Deref<Target = str> + for<'i> From<&'i str>>(self, table: Table, id: &mut Id) {
        let former = self.before.definition(table, id).into_iter().flat_map(|it| &it.common.former_ids);
        let found = [&**id].into_iter().chain(former.map(|it| &**it)).find_map(|it| self.now.definition(table, it));
        if let Some(found) = found {
            *id = (&*found.key.id).into();
        }
    }

    pub fn key(self, key: &mut Key) {
        self.id(key.table, &mut key.id);
    }

    pub fn party(self, party: &mut Option<Party>) {
        let mut follow = |table, id: &str| {
            let mut id = id.to_owned();
            self.id(table, &mut id);
            id
        };
        party.iter_mut().for_each(|party| party.rename_ids(&mut follow));
    }

    pub fn plays(self, plays: &mut [Play]) {
        for play in plays {
            match &mut play.action {
                Action::Card { card, .. } => self.id(Table::Cards, card),
                Action::Curse { curse } => self.id(Table::Curses, curse),
                Action::Script { script } => self.id(Table::Scripts, script),
                _ => {}
            }
        }
    }
}
