//! Decides where each finding must be mended, and turns it into a diagnostic.

use std::sync::Arc;

use halfgrid_schemas::Code;

use super::entry::{Entry, Layer};
use super::index::Catalog;
use super::locate::{Site, locate, writer};
use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::key::Key;
use crate::diagnostic::problem::{Diagnostic, Related, Severity};
use crate::parse::source::Source;

/// Another place that a report is about.
#[derive(Clone)]
pub struct Aside {
    pub site: Site,
    pub message: &'static str,
}

/// A finding with its file.
#[derive(Clone)]
pub struct Report {
    pub finding: Finding,
    pub site: Site,
    pub subject: Option<Key>,
    pub related: Option<Aside>,
}

/// A misspelt key can't become one that is written beside it.
fn withhold_fix_of_twin(finding: &mut Finding, written: &serde_json::Value, pointer: &str) {
    let holder = pointer.rsplit_once('/').and_then(|(holder, _)| written.pointer(holder));
    let meant = finding.fix.as_ref().map(|fix| fix.replacement.trim_matches('"').to_owned());
    if let Some(meant) = meant.filter(|meant| holder.is_some_and(|it| it.get(meant).is_some())) {
        (finding.fix, finding.help) = (None, Some(format!("`{meant}` is here too: keep one of the two")));
    }
}

impl Report {
    fn new(finding: Finding, subject: Option<&Key>, site_of: impl Fn(&Place) -> Site) -> Self {
        let related = finding.also.as_ref().map(|(place, message)| Aside { site: site_of(place), message });
        Self { site: site_of(&finding.place), subject: subject.cloned(), related, finding }
    }

    pub fn in_file(source: &Arc<Source>, mut finding: Finding) -> Self {
        if finding.code == Code::UnknownField {
            let pointer = finding.place.pointer.clone();
            withhold_fix_of_twin(&mut finding, &source.manifest.clone().into(), &pointer);
        }
        Self::new(finding, None, |place| Site::new(source, place.clone()))
    }

    pub fn in_layer(layer: &Layer, finding: Finding) -> Self {
        Self::new(finding, Some(&layer.written.key), |place| Site::in_layer(layer, place))
    }

    /// A value that the entry inherits is reported at its `extends`.
    pub fn in_entry(entry: &Entry, mut finding: Finding) -> Self {
        match writer(entry, &finding.place.pointer) {
            None => (finding.fix, finding.also) = (None, None),
            Some((layer, pointer)) if finding.code == Code::UnknownField => {
                withhold_fix_of_twin(&mut finding, layer.written.value(), &pointer)
            }
            Some(_) => {}
        }
        let extends = Place::value("/extends");
        let site_of = |place: &Place| {
            let written = Site::in_entry(entry, place).or_else(|| Site::in_entry(entry, &extends));
            written.unwrap_or_else(|| Site::in_layer(&entry.home, &extends))
        };
        Self::new(finding, Some(&entry.definition.key), site_of)
    }

    pub fn with(self, layer: &Layer, place: Place, message: &'static str) -> Self {
        Self { related: Some(Aside { site: Site::in_layer(layer, &place), message }), ..self }
    }

    /// Moves a problem in one package to the patch of a later one that changed what it is about.
    pub fn blame_patches(mut self, catalog: &Catalog) -> Self {
        let keys = || self.subject.iter().chain(&self.finding.cause);
        let entries = keys().filter_map(|key| catalog.get(key.table, &key.id));
        let last_patches = entries.flat_map(|entry| catalog.lineage(entry)).filter_map(|entry| entry.patches.last());
        let removals = keys().filter_map(|key| catalog.removed.get(key));
        let latest = removals.chain(last_patches).max_by_key(|patch| catalog.rank(&patch.source));
        let is_later = |patch: &&Layer| catalog.rank(&patch.source) > catalog.rank(&self.site.source);
        if let Some(patch) = latest.filter(is_later).filter(|_| self.finding.code != Code::PatchConflict) {
            let site = std::mem::replace(&mut self.site, Site::in_layer(patch, &Place::key("")));
            self.related = Some(Aside { site, message: "the patch causes it here" });
            self.finding.fix = None;
        }
        self
    }
}

/// In order of file and position.
pub fn diagnostics(reports: Vec<(Report, Severity)>) -> Vec<Diagnostic> {
    let own_places = locate(&Vec::from_iter(reports.iter().map(|(report, _)| &report.site)));
    let asides = reports.iter().filter_map(|(report, _)| report.related.as_ref());
    let mut other_places = locate(&Vec::from_iter(asides.map(|aside| &aside.site))).into_iter();
    let mut all = Vec::new();
    for ((Report { finding, subject, related, .. }, severity), location) in reports.into_iter().zip(own_places) {
        let subject = subject.map(|key| (key, finding.place.pointer.clone()));
        let related =
            related.and_then(|aside| Some(Related { message: aside.message.into(), location: other_places.next()? }));
        all.push(Diagnostic { related: Vec::from_iter(related), subject, ..finding.shown(severity, location) });
    }
    fn order(it: &Diagnostic) -> impl Ord {
        (&it.location.file, it.location.span.start, it.code, &it.message)
    }
    all.sort_by(|a, b| order(a).cmp(&order(b)));
    all.dedup_by(|a, b| (&a.location, a.code, &a.message) == (&b.location, b.code, &b.message));
    all
}
