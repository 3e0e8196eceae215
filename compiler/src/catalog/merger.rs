//! The steps of merging, in order. Each longer one has a file of its own.

use std::sync::{Arc, OnceLock};

use halfgrid_schemas::{Code, Table};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::duplicates::{self, Twins};
use super::entry::{Entry, Layer};
use super::index::Catalog;
use super::report::Report;
use crate::diagnostic::key::Key;
use crate::parse::definition::Definition;
use crate::parse::origin::Origin;
use crate::parse::source::{Role, Source};

pub struct Merger<'a> {
    pub catalog: Catalog,
    pub before: &'a Catalog,
    pub reports: Vec<Report>,
}

/// `before` is the last catalog, from which unchanged definitions are taken.
pub fn merge(origins: &[Origin], sources: &[Arc<Source>], before: &Catalog) -> (Catalog, Vec<Report>) {
    let mut merger = Merger { catalog: Catalog::default(), before, reports: Vec::new() };
    let is_manifest = |source: &&Arc<Source>| matches!(source.role, Role::Manifest | Role::Packed);
    let mut manifests: Vec<_> = sources.iter().filter(is_manifest).collect();
    merger.order(origins, &manifests);
    if merger.reports.iter().any(|report| [Code::MissingDependency, Code::DuplicateId].contains(&report.finding.code)) {
        // Without its base, or beside its twin, nearly every line of a mod would be reported.
        merger.gather(&[]);
        return (merger.catalog, merger.reports);
    }
    let mut sources = Vec::from_iter(sources);
    manifests.sort_by_key(|source| merger.catalog.rank(source));
    sources.sort_by_key(|source| merger.catalog.rank(source));
    merger.settings(&manifests);
    merger.gather(&sources);
    merger.inherit(&[Table::Tables]);
    merger.read_schemas();
    merger.inherit(&Vec::from_iter(merger.catalog.all.iter().copied().filter(|it| *it != Table::Tables)));
    merger.hold_to_schemas();
    (merger.catalog, merger.reports)
}

impl Merger<'_> {
    /// Sorts the sources' definitions into tables, and gives each its patches.
    fn gather(&mut self, sources: &[&Arc<Source>]) {
        self.number_tables(sources);
        let mut tables = vec![Vec::<Entry>::new(); self.catalog.all.len()];
        let mut patches = Vec::new();
        for &source in sources {
            self.catalog.stray_ids.extend(source.stray_ids.iter().cloned());
            self.catalog.has_garbled_file |= !source.is_text();
            self.report_unknown_keys(source);
            for written in &source.written {
                let Some(table) = self.catalog.table_now(written.key.table) else {
                    // Its users should not report it as unknown as well.
                    self.catalog.stray_ids.insert(written.key.id.to_string());
                    continue;
                };
                let home = Layer { source: source.clone(), written: written.clone() };
                if written.is_patch {
                    patches.push(home);
                    continue;
                }
                let key = || Key { table, id: written.key.id.clone() };
                let definition = match &written.whole {
                    Some(whole) if whole.key.table == table => whole.clone(),
                    Some(whole) => Arc::new(Definition::read(key(), written.json.clone(), whole.value())),
                    None => Arc::new(Definition::unreadable(key(), written.json.clone())),
                };
                tables[self.catalog.number(table)].push(Entry::new(definition, home));
            }
        }
        let mut twins = Vec::new();
        for entries in &mut tables {
            entries.par_sort_by_cached_key(|entry| entry.definition.key.id.clone());
            entries.dedup_by(|second, first| {
                let twice = second.definition.key.id == first.definition.key.id;
                twins.extend(twice.then(|| Twins { first: first.home.clone(), second: second.home.clone() }));
                twice
            });
        }
        self.reports.extend(duplicates::reports(twins));
        self.catalog.spellers = tables.iter().map(|_| OnceLock::new()).collect();
        self.catalog.tables = tables;
        self.index();
        let renamed = self.catalog.tables.iter().flatten().filter(|it| !it.home.written.former_ids.is_empty());
        for home in Vec::from_iter(renamed.map(|it| it.home.clone())) {
            self.note_former_ids(&home, &home.written.key.id);
        }
        if !patches.is_empty() {
            self.patch_all(patches);
            self.index();
        }
    }

    fn index(&mut self) {
        let positions = |(entries, table): (&Vec<Entry>, &Table)| -> FxHashMap<_, _> {
            entries
                .iter()
                .take_while(|_| *table != Table::Encounters)
                .map(|entry| entry.definition.key.id.clone())
                .zip(0..)
                .collect()
        };
        self.catalog.positions = self.catalog.tables.iter().zip(&self.catalog.all).map(positions).collect();
    }
}
