//! Gathers the findings of every check, and decides which are shown and how.

use std::sync::Arc;

use halfgrid_schemas::Code;
use halfgrid_schemas::content::Level;
use rustc_hash::FxHashSet;

use super::judge::{self, Verdicts};
use crate::catalog::entry::Entry;
use crate::catalog::index::Catalog;
use crate::catalog::locate;
use crate::catalog::report::{self, Report};
use crate::diagnostic::finding::Finding;
use crate::diagnostic::problem::{Diagnostic, Severity};
use crate::parse::origin::Standing;
use crate::parse::source::Source;
use crate::resolve::lowered::Lowered;
use crate::resolve::names::Names;

/// `reports` are what merging found. `bases_have` tells whether the bases have a problem with no other package too.
pub fn diagnostics(
    sources: &[Arc<Source>],
    catalog: &Catalog,
    lowered: &Lowered,
    verdicts: &Verdicts,
    mut reports: Vec<Report>,
    mut bases_have: impl FnMut(&Report) -> bool,
) -> Vec<Diagnostic> {
    for source in sources {
        reports.extend(source.findings.iter().map(|finding| Report::in_file(source, finding.clone())));
    }
    reports.extend(of_definitions(catalog, lowered, verdicts));
    let graded = reports.into_iter().filter_map(|report| {
        let report = report.blame_patches(catalog);
        let severity = severity(catalog, &report)?;
        // A modder can do nothing about a base's warnings, and does not take them on by patching something else.
        let is_base = |source: &Source| catalog.packages[source.package].origin.standing == Standing::Base;
        let subject = || report.subject.as_ref().and_then(|key| catalog.get(key.table, &key.id));
        let mut is_the_bases = || {
            is_base(&report.site.source) || subject().is_some_and(|it| is_base(&it.home.source)) && bases_have(&report)
        };
        (severity == Severity::Error || !is_the_bases()).then_some((report, severity))
    });
    report::diagnostics(graded.collect())
}

/// What a definition only inherits is left out, since it is reported at the parent.
fn of_definitions(catalog: &Catalog, lowered: &Lowered, verdicts: &Verdicts) -> Vec<Report> {
    let names = Names::new(catalog, lowered);
    let mut across = judge::all(catalog, lowered, &names, verdicts);
    across.extend(names.unknown(catalog, lowered));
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
    let is_waived =
        code.can_be_lowered() && entry().is_some_and(|entry| entry.definition.common.allow.0.contains_key(&code));
    level(catalog, code).filter(|_| !is_waived)
}

pub fn level(catalog: &Catalog, code: Code) -> Option<Severity> {
    match catalog.lints.get(&code) {
        _ if !code.can_be_lowered() => Some(Severity::Error),
        Some(Level::Allow) => None,
        Some(Level::Warn) => Some(Severity::Warning),
        None if code.is_warning() => Some(Severity::Warning),
        _ => Some(Severity::Error),
    }
}
