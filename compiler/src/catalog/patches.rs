//! Gives each definition the patches of mods, and tells where two disagree.

use halfgrid_schemas::Code;

use super::disputes::{self, Verdict};
use super::duplicates::duplicate;
use super::entry::Layer;
use super::merger::Merger;
use super::report::Report;
use crate::diagnostic::finding::{Finding, Place};

impl Merger<'_> {
    /// `patches` are in load order.
    pub(super) fn patch_all(&mut self, patches: Vec<Layer>) {
        for patch in patches {
            self.patch(patch);
        }
        for entries in &mut self.catalog.tables {
            let removed = entries.extract_if(.., |entry| self.catalog.removed.contains_key(&entry.definition.key));
            self.catalog.removed_entries.extend(removed);
        }
    }

    fn patch(&mut self, patch: Layer) {
        let key = &patch.written.key;
        let position = self.catalog.position(key.table, &key.id).map(|at| at as usize);
        let Some(at) = position.filter(|&at| self.catalog.namespace(key.table)[at].definition.key == *key) else {
            return self.report_unknown(&patch);
        };
        let package = patch.source.package;
        let entry = &mut self.catalog.tables[key.table.namespace() as usize][at];
        for earlier in entry.patches.iter().filter(|earlier| !self.needs[package].contains(&earlier.source.package)) {
            if earlier.source.package == package {
                return self.reports.push(duplicate(earlier, &patch));
            }
            let [first, second] = [earlier.source.package, package].map(|at| &self.catalog.packages[at].package.id);
            for dispute in disputes::in_patches(key.table, patch.written.value(), earlier.written.value()) {
                let report = Report::in_layer(&patch, dispute.finding(key, first, second));
                let note =
                    if dispute.verdict == Verdict::LaterWins { "this is overridden" } else { "it is removed here" };
                self.reports.push(report.with(earlier, Place::value(dispute.in_earlier), note));
            }
        }
        entry.patches.push(patch.clone());
        if &*patch.written.json == "null" {
            self.catalog.removed.insert(key.clone(), patch);
        }
    }

    fn report_unknown(&mut self, patch: &Layer) {
        let key = &patch.written.key;
        if !self.catalog.may_hide(&key.id) {
            let message = format!("there is no {} `{}` to patch", key.table.noun(), key.id);
            let meant = self.catalog.nearest(key.table, &key.id).filter(|near| **near != *key.id);
            let finding = Finding::new(Code::UnknownReference, Place::key(""), message).suggest(&key.id, meant);
            self.reports.push(Report::in_layer(patch, finding));
        }
    }
}
