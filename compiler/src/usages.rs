//! Where definitions are used, for "go to definition", renaming and deleting.

use std::ops::Range;
use std::path::Path;

use halfgrid_schemas::Table;

use crate::catalog::Entry;
use crate::locate::{self, Site};
use crate::{Key, Location, Workspace, json};

/// A place where a definition is used.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Usage {
    /// The definition that refers, and the one referred to.
    pub user: Key,
    pub used: Key,
    pub location: Location,
}

impl Workspace {
    fn usages_in<'a>(
        &'a self,
        entries: impl Iterator<Item = &'a Entry>,
        wanted: impl Fn((Table, u32)) -> bool,
    ) -> Vec<Usage> {
        let mut found = Vec::<(Site, &Key, &Key)>::new();
        for entry in entries {
            let notes = self.lowered.tracked(&self.catalog, entry);
            for (&(table, at), place) in notes.uses.iter().zip(&notes.places).filter(|(used, _)| wanted(**used)) {
                let used = &self.catalog.namespace(table)[at as usize].definition.key;
                found.extend(
                    locate::writer(entry, &place.pointer)
                        .map(|layer| (locate::site(layer, place), &entry.definition.key, used)),
                );
            }
        }
        let locations = locate::locate(&found.iter().map(|it| &it.0).collect::<Vec<_>>());
        found
            .into_iter()
            .zip(locations)
            .map(|((_, user, used), location)| Usage { user: user.clone(), used: used.clone(), location })
            .collect()
    }

    /// Every place that refers to a definition, in scripts too.
    pub fn usages(&self, key: &Key) -> Vec<Usage> {
        let Some(wanted) = self.catalog.position(key.table, &key.id).map(|at| (key.table.namespace(), at)) else {
            return Vec::new();
        };
        let users = self.lowered.each(&self.catalog).filter(|(_, notes)| notes.uses.contains(&wanted));
        self.usages_in(users.map(|(entry, _)| entry), |used| used == wanted)
    }

    /// The definition whose id is written at a byte of a file, with the span of that id.
    pub fn definition_at(&self, path: &Path, offset: usize) -> Option<(Key, Range<usize>)> {
        let source = self.source(path)?;
        let members = if source.is_script() { Vec::new() } else { json::path_at(source.text(), offset) };
        let members = &members[usize::from(members.first().is_some_and(|top| top.name == "patch"))..];
        let key = match members {
            [table, id, ..] => Key::new(Table::from_key(&table.name)?, &id.name),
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
