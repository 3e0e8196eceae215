//! Decides in which file each finding must be mended, and works out its span there.

use std::{ops::Range, sync::Arc};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::catalog::{Catalog, Entry, Layer};
use crate::diagnostic::{Finding, Part, Place};
use crate::json::{self, join_pointer, split_pointer};
use crate::{Diagnostic, Key, Location, Related, Severity, Source};

/// A place in a file.
pub type Site = (Arc<Source>, Place);

/// A finding with its file.
#[derive(Clone)]
pub struct Report {
    pub finding: Finding,
    pub site: Site,
    pub subject: Option<Key>,
    pub related: Option<(Site, &'static str)>,
}

/// Turns a place in a definition into one in its file.
pub fn site(layer: &Layer, place: &Place) -> Site {
    let written = &layer.written;
    let inside = if written.bare { place.pointer.strip_prefix("/lines").unwrap_or("") } else { &place.pointer };
    let top = join_pointer(&["patch", written.key.table.key(), &written.key.id][usize::from(!written.is_patch)..]);
    (layer.source.clone(), Place { pointer: top + inside, part: place.part.clone() })
}

/// The last of an entry's layers that writes the value at `pointer`.
pub fn writer<'a>(entry: &'a Entry, pointer: &str) -> Option<&'a Layer> {
    if entry.patches.is_empty() && entry.home.written.parent.is_none() {
        return Some(&entry.home);
    }
    let writes =
        |layer: &&Layer| json::value(&layer.written.json).is_some_and(|value| value.pointer(pointer).is_some());
    entry.layers().rev().find(writes)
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
        let lineage =
            entries.flat_map(|entry| std::iter::successors(Some(entry), |entry| catalog.parent(entry)).take(65));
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

fn spans(source: &Source, places: &[&Place]) -> Vec<Range<usize>> {
    let (text, paths) = (source.text(), places.iter().map(|place| split_pointer(&place.pointer)).collect::<Vec<_>>());
    if source.is_script() {
        let starts: Vec<_> = std::iter::once(0).chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect();
        let span = |(place, path): (&&Place, &Vec<String>)| {
            let start = path.get(2).and_then(|line| starts.get(line.parse::<usize>().ok()?)).copied().unwrap_or(0);
            match &place.part {
                Part::Bytes(span) => span.clone(),
                Part::Inside(span) => {
                    text.floor_char_boundary(start + span.start)..text.ceil_char_boundary(start + span.end)
                }
                _ => start..start + text[start..].lines().next().map_or(0, str::len),
            }
        };
        return places.iter().zip(&paths).map(span).collect();
    }
    let span = |(place, (member, exact)): (&&Place, (json::Member, bool))| match &place.part {
        Part::Bytes(span) => span.clone(),
        Part::Inside(inside) if exact => json::raw_span(text, member.value, inside),
        Part::Value if exact && !text[member.value.clone()].contains('\n') => member.value,
        _ => member.key.unwrap_or(member.value),
    };
    places.iter().zip(json::locate_all(text, &paths)).map(span).collect()
}

fn locations(source: &Source, places: &[&Place]) -> Vec<Location> {
    let (text, spans) = (source.text(), spans(source, places));
    let mut offsets: Vec<_> = spans.iter().flat_map(|span| [span.start, span.end]).collect();
    offsets.sort_unstable();
    let (mut positions, mut from, mut line, mut column) = (FxHashMap::default(), 0, 1, 1);
    for offset in offsets {
        for c in text.get(from..offset).unwrap_or("").chars() {
            (line, column) = if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        from = offset;
        positions.insert(offset, (line, column));
    }
    let location = |(span, place): (Range<usize>, &&Place)| {
        let ((line, column), (end_line, end_column)) = (positions[&span.start], positions[&span.end]);
        Location {
            file: source.name.clone(),
            line,
            column,
            end_line,
            end_column,
            pointer: place.pointer.clone(),
            path: source.path.clone(),
            span,
        }
    };
    spans.into_iter().zip(places).map(location).collect()
}

/// Reads each file once, however many places are in it.
pub fn locate(sites: &[&Site]) -> Vec<Location> {
    let mut by_file = FxHashMap::<usize, Vec<usize>>::default();
    sites
        .iter()
        .enumerate()
        .for_each(|(index, site)| by_file.entry(Arc::as_ptr(&site.0) as usize).or_default().push(index));
    let of_file = |(_, indices): (usize, Vec<usize>)| {
        let found = locations(&sites[indices[0]].0, &indices.iter().map(|&index| &sites[index].1).collect::<Vec<_>>());
        indices.into_iter().zip(found)
    };
    let mut found: Vec<_> = by_file.into_par_iter().flat_map_iter(of_file).collect();
    found.sort_unstable_by_key(|(index, _)| *index);
    found.into_iter().map(|(_, location)| location).collect()
}

fn diagnostic(finding: Finding, severity: Severity, location: Location) -> Diagnostic {
    let Finding { code, message, help, fix, .. } = finding;
    Diagnostic { code, severity, message, location, help, fix, related: Vec::new(), subject: None }
}

/// In order of file and position.
pub fn diagnostics(reports: Vec<(Report, Severity)>) -> Vec<Diagnostic> {
    let sites = reports
        .iter()
        .flat_map(|(report, _)| std::iter::once(&report.site).chain(report.related.as_ref().map(|(site, _)| site)));
    let mut found = locate(&sites.collect::<Vec<_>>()).into_iter();
    let mut next = || found.next().unwrap_or_default();
    let mut all = Vec::from_iter(reports.into_iter().map(|(Report { finding, subject, related, .. }, severity)| {
        let (location, subject) = (next(), subject.map(|key| (key, finding.place.pointer.clone())));
        let related =
            related.map(|(_, message)| Related { message: message.into(), location: next() }).into_iter().collect();
        Diagnostic { related, subject, ..diagnostic(finding, severity, location) }
    }));
    all.sort_by(|a, b| {
        (&a.location.file, a.location.span.start, a.code, &a.message).cmp(&(
            &b.location.file,
            b.location.span.start,
            b.code,
            &b.message,
        ))
    });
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
