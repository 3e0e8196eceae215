//! Gathers the findings of every check, and decides which are shown and how.

use std::sync::Arc;

use halfgrid_schemas::{Code, content::Level};
use rustc_hash::FxHashSet;

use crate::catalog::{Catalog, Entry};
use crate::diagnostic::Finding;
use crate::load::Origin;
use crate::lower::Lowered;
use crate::report::{self, Report};
use crate::{Diagnostic, Severity, Source, locate, rules};

/// `reports` are what merging found.
pub fn diagnostics(
    origins: &[Origin],
    sources: &[Arc<Source>],
    catalog: &Catalog,
    lowered: &Lowered,
    mut reports: Vec<Report>,
) -> Vec<Diagnostic> {
    for source in sources {
        reports.extend(source.findings.iter().map(|finding| Report::in_file(source, finding.clone())));
    }
    reports.extend(of_definitions(catalog, lowered));
    let graded = reports.into_iter().filter_map(|report| {
        let report = report.blame_patches(catalog);
        let severity = severity(catalog, &report)?;
        // A modder can do nothing about a base's warnings.
        (severity == Severity::Error || !origins[report.site.0.package].is_base).then_some((report, severity))
    });
    report::diagnostics(graded.collect())
}

/// What a definition only inherits is left out, since it is reported at the parent.
fn of_definitions(catalog: &Catalog, lowered: &Lowered) -> Vec<Report> {
    let across = rules::across(catalog, lowered);
    let mut found: Vec<(&Entry, &Finding)> = across.iter().map(|(entry, finding)| (*entry, finding)).collect();
    for (entry, notes) in lowered.each(catalog) {
        found.extend(entry.definition.findings.iter().chain(&notes.findings).map(|finding| (entry, finding)));
    }
    let places: FxHashSet<_> =
        found.iter().map(|(entry, it)| (&entry.definition.key, it.code, &it.place.pointer)).collect();
    let is_inherited = |entry: &Entry, finding: &Finding| {
        let Some(parent) = catalog.parent(entry) else { return false };
        let is_missing_key = finding.code == Code::Schema && finding.message.ends_with("is missing");
        places.contains(&(&parent.definition.key, finding.code, &finding.place.pointer))
            && (is_missing_key || locate::writer(entry, &finding.place.pointer).is_none())
    };
    let own = found.iter().filter(|(entry, finding)| !is_inherited(entry, finding));
    own.map(|&(entry, finding)| Report::in_entry(entry, finding.clone())).collect()
}

/// `None` if the code is allowed, for the project or for this definition.
fn severity(catalog: &Catalog, report: &Report) -> Option<Severity> {
    let code = report.finding.code;
    let entry = || report.subject.as_ref().and_then(|key| catalog.get(key.table, &key.id));
    match catalog.lints.get(&code) {
        _ if !code.can_be_lowered() => Some(Severity::Error),
        _ if entry().is_some_and(|entry| entry.definition.common.allow.0.contains_key(&code)) => None,
        Some(Level::Allow) => None,
        Some(Level::Warn) => Some(Severity::Warning),
        None if code.is_warning() => Some(Severity::Warning),
        _ => Some(Severity::Error),
    }
}
