//! Makes each definition answer to the ids that it once had, and keeps anything else from taking one.

use halfgrid_schemas::{Code, Table};

use super::entry::Layer;
use super::merger::Merger;
use super::report::Report;
use crate::diagnostic::finding::{Finding, Place};

/// For a place that still says `former`.
pub fn still_said(table: Table, former: &str, id: &str, place: Place) -> Finding {
    let finding = Finding::new(Code::FormerId, place, format!("the {} `{former}` is now called `{id}`", table.noun()));
    finding.suggest(former, Some(id)).help("the old id keeps working")
}

impl Merger<'_> {
    /// `layer` is a definition, or a patch of the one that has the id `id`.
    pub(super) fn note_former_ids(&mut self, layer: &Layer, id: &std::sync::Arc<str>) {
        let table = self.catalog.table_now(layer.written.key.table).unwrap_or(layer.written.key.table);
        for former in &layer.written.former_ids {
            let Some(other) = self.catalog.get(table, former).filter(|it| it.definition.key.id != *id) else {
                if **former != **id {
                    self.catalog.former_ids.entry(table.namespace()).or_default().insert(former.clone(), id.clone());
                }
                continue;
            };
            let help = if *other.definition.key.id == **former {
                "choose another id: saves and mods that say this one mean the renamed definition"
            } else {
                "take it out of the `former_ids` of one of them"
            };
            let finding =
                Finding::new(Code::DuplicateId, Place::key(""), format!("`{former}` is a former id of `{id}`"));
            let report = Report::in_layer(&other.home, finding.help(help)).with(layer, Place::key(""), "that is here");
            self.reports.push(report);
        }
    }
}
