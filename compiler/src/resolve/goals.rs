//! The goals of unlocks.

use halfgrid_schemas::Table;
use halfgrid_schemas::content::{Goal, Unlock};

use crate::catalog::entry::Entry;
use crate::catalog::index::Catalog;

/// The first leaf that keeps a goal from being met, as `blocks` describes it.
pub fn obstacle<'a, T>(goal: &'a Goal, blocks: &impl Fn(&'a Goal) -> Option<T>) -> Option<T> {
    match goal {
        Goal::All { all, .. } => all.iter().find_map(|part| obstacle(part, blocks)),
        Goal::Any { any, .. } => {
            any.iter().map(|part| obstacle(part, blocks)).collect::<Option<Vec<_>>>()?.into_iter().next()
        }
        leaf => blocks(leaf),
    }
}

/// The unlocks that passed their schema.
pub fn sound_unlocks(catalog: &Catalog) -> Vec<(&Entry, &Unlock)> {
    let sound = catalog.entries(Table::Unlocks).filter(|entry| entry.definition.is_sound());
    sound.filter_map(|entry| Some((entry, entry.definition.body.as_ref()?.unlock()?))).collect()
}
