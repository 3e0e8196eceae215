//! Merges each definition's own keys and patches over those of the definition that it extends.
//!
//! Every chain is measured before any is merged, so that one past a limit costs nothing.

use std::collections::BTreeMap;
use std::sync::Arc;

use halfgrid_schemas::{Code, Table};
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::entry::Entry;
use super::index::LONGEST_CHAIN;
use super::layering::{Layered, Layering};
use super::merger::Merger;
use super::report::Report;
use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::key::Key;
use crate::diagnostic::wording::excerpt;
use crate::parse::definition::Definition;
use crate::parse::json;

/// The most text that all definitions together may inherit. A small file could otherwise stand for a huge one.
const MOST_INHERITED: usize = 64 << 20;

/// A definition that has a parent or patches. Positions are in its table.
struct Link {
    table: Table,
    at: usize,
    own: Value,
    parent: Option<usize>,
    /// About how much text it takes from its parent.
    inherited: usize,
    /// Whether it can't be merged, for a reason that is reported here or further up its chain.
    broken: bool,
}

/// How much a definition inherits.
#[derive(Clone, Copy, Default)]
struct Heritage {
    ancestors: usize,
    bytes: usize,
}

fn at_extends(code: Code, message: String) -> Finding {
    Finding::new(code, Place::value("/extends"), message)
}

fn written_bytes(entry: &Entry) -> usize {
    entry.layers().map(|layer| layer.written.json.len()).sum()
}

impl Merger<'_> {
    pub(super) fn inherit(&mut self, tables: &[Table]) {
        let links: Vec<Link> =
            tables.iter().filter(|table| table.namespace() == **table).flat_map(|&table| self.links(table)).collect();
        let too_much = links.iter().map(|link| link.inherited).sum::<usize>() > MOST_INHERITED;
        if too_much && let Some(largest) = links.iter().max_by_key(|link| link.inherited) {
            let message = "definitions inherit more than 64 MiB in all, and none inherits more than this one";
            self.report(largest, at_extends(Code::TooLarge, message.into()));
        }
        for link in links {
            let entries = self.catalog.namespace(link.table);
            let entry = &entries[link.at];
            let key = &entry.definition.key;
            let parent = link.parent.map(|parent| &entries[parent]);
            let layering = Layering { catalog: &self.catalog, entry, parent };
            let mut shared = None;
            let (definition, listings) =
                if link.broken || parent.is_some_and(|it| too_much || it.definition.body.is_none()) {
                    (Arc::new(Definition::unreadable(key.clone(), json::canonical(&link.own).into())), Vec::new())
                } else {
                    let Layered { value, listings, faults } = layering.layered();
                    shared = layering.shared_placements();
                    self.reports.extend(faults.into_iter().map(|(layer, finding)| Report::in_layer(&layer, finding)));
                    (self.read(key, value), listings)
                };
            let key = key.clone();
            for (package, name, _) in shared.iter().flat_map(|it| it.aliases()) {
                let gone = self.catalog.aliased.entry((package, name.meant.id.clone())).or_default();
                *gone = name.item.is_none().then(|| (key.clone(), name.meant.clone())).or(gone.take());
            }
            let entry = &mut self.catalog.namespace_mut(link.table)[link.at];
            entry.shared = shared;
            entry.definition = definition;
            entry.listings = listings;
        }
    }

    fn report(&mut self, link: &Link, finding: Finding) {
        self.reports.push(Report::in_entry(&self.catalog.namespace(link.table)[link.at], finding));
    }

    fn link(&mut self, table: Table, at: usize) -> Link {
        let entries = self.catalog.namespace(table);
        let own = entries[at].own_value();
        let kind = entries[at].definition.key.table;
        let mut link = Link { table, at, own, parent: None, inherited: 0, broken: false };
        let Some(id) = link.own["extends"].as_str() else { return link };
        let position = self.catalog.position(table, id).map(|at| at as usize);
        link.parent = position.filter(|&parent| entries[parent].definition.key.table == kind);
        link.broken = link.parent.is_none();
        let current = self.catalog.current_id(table, id);
        if current != id && entries[at].layers().any(|it| it.written.value().get("extends").is_some()) {
            self.report(&link, super::former_ids::still_said(kind, id, current, Place::value("/extends")));
        }
        if link.broken && !self.catalog.may_hide(id) {
            let meant = self.catalog.nearest(table, id).filter(|near| *near != id);
            let message = format!("there is no {} `{}` to extend", kind.noun(), excerpt(id));
            let finding = at_extends(Code::UnknownReference, message).suggest(id, meant).caused_by(Key::new(kind, id));
            self.report(&link, finding);
        }
        link
    }

    /// The links of one table, each after its parent. It does not recurse, since a chain may be of any length.
    fn links(&mut self, table: Table) -> Vec<Link> {
        let is_linked = |entry: &Entry| entry.home.written.whole.is_none() || !entry.patches.is_empty();
        let entries = self.catalog.namespace(table).iter().enumerate();
        let linked: Vec<_> = entries.filter(|(_, entry)| is_linked(entry)).map(|(at, _)| at).collect();
        let mut waiting: BTreeMap<usize, Link> = linked.into_iter().map(|at| (at, self.link(table, at))).collect();
        let mut measured = FxHashMap::<usize, Heritage>::default();
        let mut links = Vec::new();
        while let Some((_, first)) = waiting.pop_first() {
            let mut chain = Vec::from_iter(std::iter::successors(Some(first), |link| waiting.remove(&link.parent?)));
            let end = chain.last().and_then(|link| link.parent);
            let cycle = chain.iter().position(|link| Some(link.at) == end);
            if let Some(start) = cycle {
                self.report_cycle(&chain[start..]);
            }
            while let Some(mut link) = chain.pop() {
                link.broken |= cycle.is_some();
                if let Some(parent) = link.parent.filter(|_| !link.broken) {
                    let Heritage { ancestors: above, bytes: inherited } =
                        measured.get(&parent).copied().unwrap_or_default();
                    link.broken = above >= LONGEST_CHAIN;
                    if above == LONGEST_CHAIN {
                        self.report(
                            &link,
                            at_extends(Code::TooLarge, "this chain of `extends` is more than 64 long".into()),
                        );
                    } else if !link.broken {
                        link.inherited = inherited + written_bytes(&self.catalog.namespace(table)[parent]);
                    }
                    measured.insert(link.at, Heritage { ancestors: above + 1, bytes: link.inherited });
                }
                links.push(link);
            }
        }
        links
    }

    fn report_cycle(&mut self, cycle: &[Link]) {
        let id = |link: &Link| &*self.catalog.namespace(link.table)[link.at].definition.key.id;
        let ids: Vec<_> = cycle.iter().take(8).map(id).collect();
        let message = format!("`{0}` extends itself: {1} > {0}", ids[0], ids.join(" > "));
        self.report(&cycle[0], at_extends(Code::ExtendsCycle, message));
    }

    /// The definition of the last check, if it is the same.
    fn read(&self, key: &Key, value: Value) -> Arc<Definition> {
        let json = json::canonical_in(key.table, &value);
        let unchanged = self
            .before
            .get(key.table, &key.id)
            .map(|entry| &entry.definition)
            .filter(|old| *old.json == json && old.key == *key && old.body.is_some() && old.own.is_none());
        unchanged.cloned().unwrap_or_else(|| Arc::new(Definition::read(key.clone(), json.into(), value)))
    }
}
