//! Gives each definition the patches of mods, and tells where two disagree.

use halfgrid_schemas::Code;
use serde_json::Value;

use super::{Merger, duplicate};
use crate::catalog::Layer;
use crate::diagnostic::{Finding, Place};
use crate::json::join_pointer;
use crate::report::Report;

/// The pointers at which two merge patches set different values.
fn disagreements(mine: &Value, theirs: &Value) -> Vec<String> {
    let (Value::Object(mine), Value::Object(theirs)) = (mine, theirs) else {
        return if mine == theirs { Vec::new() } else { vec![String::new()] };
    };
    let mut found = Vec::new();
    for (key, value) in mine {
        if let Some(other) = theirs.get(key) {
            found.extend(disagreements(value, other).into_iter().map(|rest| join_pointer(&[key]) + &rest));
        }
    }
    found
}

impl Merger<'_> {
    /// `patches` are in load order.
    pub(super) fn patch_all(&mut self, patches: Vec<Layer>) {
        for patch in patches {
            self.patch(patch);
        }
        for entries in &mut self.catalog.tables {
            entries.retain(|entry| !self.catalog.removed.contains_key(&entry.definition.key));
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
            let [loser, winner] = [earlier.source.package, package].map(|at| &self.catalog.packages[at].package.id);
            for pointer in disagreements(patch.written.value(), earlier.written.value()) {
                let message = format!(
                    "`{loser}` and `{winner}` both set {key}{pointer}, differently; `{winner}` wins because it loads later"
                );
                let place = Place::value(pointer);
                let finding = Finding::new(Code::PatchConflict, place.clone(), message)
                    .help("make one depend on the other, or load them in the order that you want");
                self.reports.push(Report::in_layer(&patch, finding).with(earlier, place, "this is overridden"));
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
