//! Decides where each finding must be mended, and turns it into a diagnostic.

use std::sync::Arc;

use crate::catalog::{Catalog, Entry, Layer};
use crate::diagnostic::{Finding, Place};
use crate::locate::{Site, locate, locations, site, writer};
use crate::{Diagnostic, Key, Location, Related, Severity, Source};

/// A finding with its file.
#[derive(Clone)]
pub struct Report {
    pub finding: Finding,
    pub site: Site,
    pub subject: Option<Key>,
    pub related: Option<(Site, &'static str)>,
}

impl Report {
    pub fn in_file(source: &Arc<Source>, finding: Finding) -> Self {
        let related = finding.also.clone().map(|(place, message)| ((source.clone(), place), message));
        Self { site: (source.clone(), finding.place.clone()), subject: None, related, finding }
    }

    pub fn in_layer(layer: &Layer, finding: Finding) -> Self {
        let related = finding.also.as_ref().map(|(place, message)| (site(layer, place), *message));
        Self { site: site(layer, &finding.place), subject: Some(layer.written.key.clone()), related, finding }
    }

    /// A value that the entry inherits is reported at its `extends`.
    pub fn in_entry(entry: &Entry, finding: Finding) -> Self {
        match writer(entry, &finding.place.pointer) {
            Some(layer) => Self::in_layer(layer, finding),
            None => {
                let layer = writer(entry, "/extends").unwrap_or(&entry.home);
                Self {
                    site: site(layer, &Place::value("/extends")),
                    related: None,
                    ..Self::in_layer(layer, Finding { fix: None, ..finding })
                }
            }
        }
    }

    pub fn with(self, layer: &Layer, place: Place, message: &'static str) -> Self {
        Self { related: Some((site(layer, &place), message)), ..self }
    }

    /// Moves a problem in one package to the patch of a later one that changed what it is about.
    pub fn blame_patches(mut self, catalog: &Catalog) -> Self {
        let keys = || self.subject.iter().chain(&self.finding.cause);
        let entries = keys().filter_map(|key| catalog.get(key.table, &key.id));
        let lineage = entries.flat_map(|entry| catalog.lineage(entry));
        let patches =
            keys().filter_map(|key| catalog.removed.get(key)).chain(lineage.filter_map(|entry| entry.patches.last()));
        if let Some(patch) = patches
            .filter(|patch| catalog.rank(&patch.source) > catalog.rank(&self.site.0))
            .max_by_key(|patch| catalog.rank(&patch.source))
        {
            self.related =
                Some((std::mem::replace(&mut self.site, site(patch, &Place::key(""))), "the patch causes it here"));
            self.finding.fix = None;
        }
        self
    }
}

/// Messages quote users' text, whose line breaks could otherwise pass for further messages in a log.
fn one_line(text: String) -> String {
    if !text.contains(char::is_control) {
        return text;
    }
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() }).collect()
}

fn diagnostic(finding: Finding, severity: Severity, location: Location) -> Diagnostic {
    let Finding { code, message, help, fix, .. } = finding;
    Diagnostic {
        code,
        severity,
        message: one_line(message),
        location,
        help: help.map(one_line),
        fix,
        related: Vec::new(),
        subject: None,
    }
}

/// In order of file and position.
pub fn diagnostics(reports: Vec<(Report, Severity)>) -> Vec<Diagnostic> {
    let sites = reports
        .iter()
        .flat_map(|(report, _)| std::iter::once(&report.site).chain(report.related.as_ref().map(|(site, _)| site)));
    let mut found = locate(&sites.collect::<Vec<_>>()).into_iter();
    let mut next = || found.next().unwrap_or_default();
    let mut all = Vec::from_iter(reports.into_iter().map(|(Report { finding, subject, related, .. }, severity)| {
        let location = next();
        let subject = subject.map(|key| (key, finding.place.pointer.clone()));
        let related =
            related.map(|(_, message)| Related { message: message.into(), location: next() }).into_iter().collect();
        Diagnostic { related, subject, ..diagnostic(finding, severity, location) }
    }));
    fn order(it: &Diagnostic) -> impl Ord {
        (&it.location.file, it.location.span.start, it.code, &it.message)
    }
    all.sort_by(|a, b| order(a).cmp(&order(b)));
    all.dedup_by(|a, b| (&a.location, a.code, &a.message) == (&b.location, b.code, &b.message));
    all
}

pub fn in_one_file(source: &Source) -> Vec<Diagnostic> {
    let found = locations(source, &source.findings.iter().map(|finding| &finding.place).collect::<Vec<_>>());
    source
        .findings
        .iter()
        .zip(found)
        .map(|(finding, location)| diagnostic(finding.clone(), Severity::Error, location))
        .collect()
}
