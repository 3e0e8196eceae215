//! Where definitions are used, for "go to definition", renaming and deleting.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use halfgrid_schemas::Table;
use rustc_hash::FxHashSet;
use serde_json::{Map, Value};

use crate::catalog::entry::Entry;
use crate::catalog::layering::{Layered, Layering};
use crate::catalog::locate::Site;
use crate::catalog::locate::locate;
use crate::check::checked::Checked;
use crate::diagnostic::finding::Place;
use crate::diagnostic::key::Key;
use crate::diagnostic::pointer::join_pointer;
use crate::diagnostic::problem::Location;
use crate::parse::definition::Definition;
use crate::parse::json;
use crate::resolve::lowering::tracked;
use crate::resolve::notes::{Notes, Slot};

/// A place where a definition is used.
#[derive(Clone, Debug)]
pub struct Usage {
    /// The definition that refers, and the one referred to.
    pub user: Key,
    pub used: Key,
    pub location: Location,
}

/// A reference, as one file writes it.
struct Written<'a> {
    site: Site,
    user: Key,
    used: &'a Key,
}

impl Checked {
    /// An entry as it is before each of its patches. What a patch replaces is still written, and still names things.
    fn earlier_forms(&self, entry: &Entry) -> Vec<Entry> {
        (1..=entry.patches.len()).map(|position| self.form_before(entry, position)).collect()
    }

    /// An entry as it is before the layer at `position` is laid on it.
    pub fn form_before(&self, entry: &Entry, position: usize) -> Entry {
        let mut entry = entry.before(position);
        let key = entry.definition.key.clone();
        let parent = entry.own_value()["extends"].as_str().and_then(|id| self.catalog.get(key.table, id));
        let Layered { value, listings, .. } = Layering { catalog: &self.catalog, entry: &entry, parent }.layered();
        let (schema, text) = (self.catalog.own.by_table.get(&key.table), json::canonical_in(key.table, &value));
        let definition = Definition::read(key, text.into(), value);
        entry.definition = Arc::new(schema.map(|it| definition.held_to(it)).unwrap_or(definition));
        entry.listings = listings;
        entry
    }

    fn references<'a>(&'a self, entry: &Entry) -> Vec<Written<'a>> {
        let notes = tracked(&self.catalog, entry);
        let written = |(slot, place): (&Slot, &Place)| {
            let used = &slot.entry(&self.catalog).definition.key;
            Some(Written { site: Site::in_entry(entry, place)?, user: entry.definition.key.clone(), used })
        };
        notes.uses.iter().zip(&notes.places).filter_map(written).collect()
    }

    /// The cards that patches name, to change or remove them.
    fn patched_cards<'a>(&'a self, entry: &Entry) -> Vec<Written<'a>> {
        let mut found = Vec::new();
        for layer in entry.layers().filter(|it| it.written.key.table == Table::Encounters && it.written.whole.is_none())
        {
            let cards = &layer.written.value()["cards"];
            let changed = cards["change"].as_object().into_iter().flat_map(Map::keys);
            let changed = changed.map(|id| (&**id, Place::key(join_pointer(&["cards", "change", id]))));
            let removed = cards["remove"].as_array().into_iter().flatten().filter_map(Value::as_str).enumerate();
            for (id, place) in
                changed.chain(removed.map(|(index, id)| (id, Place::value(format!("/cards/remove/{index}")))))
            {
                let used = self.catalog.get(Table::Cards, id).map(|card| &card.definition.key);
                found.extend(used.map(|used| Written {
                    site: Site::in_layer(layer, &place),
                    user: layer.written.key.clone(),
                    used,
                }));
            }
        }
        found
    }

    fn usages_in<'a>(&'a self, entries: impl Iterator<Item = &'a Entry>, wanted: impl Fn(&Key) -> bool) -> Vec<Usage> {
        let mut found = Vec::new();
        for entry in entries {
            let hidden = self.earlier_forms(entry).into_iter().flat_map(|form| self.references(&form));
            let all = self.references(entry).into_iter().chain(hidden).chain(self.patched_cards(entry));
            found.extend(all.filter(|it| wanted(it.used)));
        }
        let locations = locate(&Vec::from_iter(found.iter().map(|it| &it.site)));
        let mut seen = FxHashSet::default();
        let usages = found.into_iter().zip(locations).map(|(it, location)| Usage {
            user: it.user,
            used: it.used.clone(),
            location,
        });
        usages.filter(|it| seen.insert((it.location.path.clone(), it.location.span.clone()))).collect()
    }

    pub fn usages(&self, key: &Key) -> Vec<Usage> {
        let Some(slot) = Slot::of(&self.catalog, key) else { return Vec::new() };
        let key = &slot.entry(&self.catalog).definition.key;
        // Patches and played commands may name what the last check did not note.
        let may_use = |(entry, notes): &(&Entry, &Notes)| {
            let is_patched = !entry.patches.is_empty() || !entry.listings.is_empty();
            notes.uses.contains(&slot) || is_patched || entry.definition.key.table == Table::Expectations
        };
        let users = self.lowered.each(&self.catalog).filter(may_use).map(|(entry, _)| entry);
        self.usages_in(users.chain(&self.catalog.removed_entries), |used| used == key)
    }

    pub fn definition_at(&self, path: &Path, offset: usize) -> Option<(Key, Range<usize>)> {
        let source = self.source(path)?;
        let members = if source.is_script() { Vec::new() } else { json::path_at(source.text(), offset) };
        let members = &members[usize::from(members.first().is_some_and(|top| top.name == "patch"))..];
        let key = match members {
            [table, id, ..] => Key::new(self.catalog.table_called(&table.name)?, &id.name),
            _ => source.written.first().filter(|_| source.is_script())?.key.clone(),
        };
        if let Some(span) = members.get(1).and_then(|id| id.key.clone()).filter(|span| span.contains(&offset)) {
            return Some((key, span));
        }
        let usages = self.usages_in(self.catalog.get(key.table, &key.id).into_iter(), |_| true);
        let here =
            |it: &Usage| it.location.path == path && (it.location.span.start..=it.location.span.end).contains(&offset);
        usages.into_iter().find(here).map(|it| (it.used, it.location.span))
    }
}
