//! Finds which tables a workspace declares, and holds their rows to their schemas.

use std::sync::Arc;

use halfgrid_schemas::Table;
use halfgrid_schemas::content::is_id;
use rayon::prelude::*;

use super::entry::Entry;
use super::former_ids::still_said;
use super::merger::Merger;
use super::own_schemas::OwnSchemas;
use super::report::Report;
use crate::diagnostic::finding::Place;
use crate::diagnostic::nearest::{is_slip, nearest};
use crate::diagnostic::pointer::split_pointer;
use crate::parse::definition::Definition;
use crate::parse::source::Source;
use crate::parse::tables::bad_id;

impl Merger<'_> {
    /// Gives each own table a place after the built-in ones, under its former ids too.
    pub(super) fn number_tables(&mut self, sources: &[&Arc<Source>]) {
        let written =
            sources.iter().flat_map(|it| &it.written).filter(|it| it.key.table == Table::Tables && !it.is_patch);
        let own = |id: &str| Table::named(id).filter(|it| it.is_own());
        let mut declared = Vec::from_iter(written.filter_map(|it| Some((own(&it.key.id)?, &it.former_ids))));
        declared.sort();
        declared.dedup_by_key(|(table, _)| *table);
        self.catalog.all = Table::ALL.iter().copied().chain(declared.iter().map(|it| it.0)).collect();
        for (number, (table, former_ids)) in (Table::ALL.len()..).zip(declared) {
            self.catalog.own_numbers.insert(table, number);
            former_ids
                .iter()
                .filter_map(|id| own(id))
                .for_each(|it| _ = self.catalog.own_numbers.entry(it).or_insert(number));
        }
    }

    pub(super) fn report_unknown_keys(&mut self, source: &Arc<Source>) {
        let now = |table: &Option<Table>| self.catalog.table_now((*table)?);
        if let Some(finding) =
            source.if_foreign.as_ref().filter(|_| source.unknown_keys.iter().all(|it| now(&it.0).is_none()))
        {
            // It may also be definitions that lack their table.
            let keys = source.unknown_keys.iter().flat_map(|(_, it)| split_pointer(&it.place.pointer));
            self.catalog.stray_ids.extend(keys);
            return self.reports.push(Report::in_file(source, finding.clone()));
        }
        for (table, finding) in &source.unknown_keys {
            let key = split_pointer(&finding.place.pointer).pop().unwrap_or_default();
            let own = self.catalog.all[Table::ALL.len()..].iter().map(|it| it.key());
            let finding = match (now(table), nearest(&key, own)) {
                (Some(now), _) if Some(now) == *table => continue,
                (Some(now), _) => still_said(Table::Tables, &key, now.key(), finding.place.clone()),
                (None, Some(meant)) if meant == key => {
                    let message = format!("`{key}` must be an object that maps ids to rows");
                    crate::diagnostic::finding::Finding::new(
                        halfgrid_schemas::Code::Schema,
                        finding.place.clone(),
                        message,
                    )
                }
                (None, meant) => {
                    finding.clone().suggest(&key, meant.filter(|it| is_slip(&key, it) || finding.fix.is_none()))
                }
            };
            self.reports.push(Report::in_file(source, finding));
        }
    }

    pub(super) fn read_schemas(&mut self) {
        let catalog = &mut self.catalog;
        let definitions = Vec::from_iter(catalog.namespace(Table::Tables).iter().map(|it| it.definition.clone()));
        catalog.own = match self.before.own.are_of(&definitions) {
            true => self.before.own.clone(),
            false => Arc::new(OwnSchemas::new(definitions, |key| catalog.table_called(key))),
        };
        let tables = catalog.namespace(Table::Tables);
        self.reports.extend(catalog.own.findings.iter().map(|(at, it)| Report::in_entry(&tables[*at], it.clone())));
    }

    pub(super) fn hold_to_schemas(&mut self) {
        let (before, schemas) = (self.before, self.catalog.own.clone());
        for (&table, schema) in &schemas.by_table {
            let hold = |entry: &mut Entry| {
                let new = &entry.definition;
                let is_same = |old: &&Arc<Definition>| {
                    old.key == new.key
                        && old.is_like(new)
                        && old.own.as_ref().is_some_and(|it| Arc::ptr_eq(&it.schema, schema))
                };
                let old = before.get(table, &new.key.id).map(|it| &it.definition).filter(is_same);
                entry.definition = old.cloned().unwrap_or_else(|| Arc::new(new.held_to(schema)));
            };
            let entries = self.catalog.namespace_mut(table);
            let is_readable = |it: &&mut Entry| it.definition.key.table == table && it.definition.body.is_some();
            entries.par_iter_mut().with_min_len(64).filter(is_readable).for_each(hold);
            let misnamed =
                entries.par_iter().with_min_len(1024).filter(|it| table.is_own() && !is_id(&it.definition.key.id));
            self.reports.par_extend(
                misnamed.map(|it| Report::in_layer(&it.home, bad_id(&it.definition.key.id, Place::key("")))),
            );
        }
    }
}
