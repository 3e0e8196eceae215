//! Gives each definition the patches of mods, and tells where two disagree.

use halfgrid_schemas::Code;

use super::disputes::{self, Verdict};
use super::duplicates::duplicate;
use super::entry::Layer;
use super::former_ids::still_said;
use super::merger::Merger;
use super::report::Report;
use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::key::Key;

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
        let table = self.catalog.table_now(patch.written.key.table).unwrap_or(patch.written.key.table);
        let written = &Key { table, id: patch.written.key.id.clone() };
        let position = self.catalog.position(written.table, &written.id).map(|at| at as usize);
        let key_at = |at: usize| &self.catalog.namespace(written.table)[at].definition.key;
        let Some((at, key)) = position.map(|at| (at, key_at(at).clone())).filter(|it| it.1.table == written.table)
        else {
            return self.report_unknown(&patch);
        };
        let key = &key;
        if key != written {
            self.reports.push(Report::in_layer(&patch, still_said(key.table, &written.id, &key.id, Place::key(""))));
        }
        self.note_former_ids(&patch, &key.id);
        let package = patch.source.package;
        let needs = &self.catalog.packages[package].needs;
        let number = self.catalog.number(key.table);
        let entry = &mut self.catalog.tables[number][at];
        for earlier in entry.patches.iter().filter(|earlier| !needs.contains(&earlier.source.package)) {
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
