//! Finds the bytes, lines and columns of places in one file.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::json::{self, Literal};
use super::source::Source;
use crate::diagnostic::finding::{Finding, Part, Place};
use crate::diagnostic::pointer::split_pointer;
use crate::diagnostic::problem::{Diagnostic, Location, Severity};

fn spans(source: &Source, places: &[&Place]) -> Vec<Range<usize>> {
    let text = source.text();
    let paths = places.iter().map(|place| split_pointer(&place.pointer)).collect::<Vec<_>>();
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
    let mut literals = FxHashMap::default();
    let span = |(place, (member, exact)): (&&Place, (json::Member, bool))| match &place.part {
        Part::Bytes(span) => span.clone(),
        Part::Inside(inside) if exact => {
            let literal =
                literals.entry(member.value.start).or_insert_with(|| Literal::new(text, member.value.clone()));
            literal.as_ref().map_or(member.value, |literal| literal.span(text, inside))
        }
        Part::Value if exact && !text[member.value.clone()].contains('\n') => member.value,
        _ => member.key.unwrap_or(member.value),
    };
    places.iter().zip(json::locate_all(text, &paths)).map(span).collect()
}

pub fn locations(source: &Source, places: &[&Place]) -> Vec<Location> {
    let text = source.text();
    let spans = spans(source, places);
    let mut offsets: Vec<_> = spans.iter().flat_map(|span| [span.start, span.end]).collect();
    offsets.sort_unstable();
    let mut positions = FxHashMap::default();
    let mut from = 0;
    let mut line = 1;
    let mut column = 1;
    for offset in offsets {
        for c in text.get(from..offset).unwrap_or("").chars() {
            (line, column) = if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        from = offset;
        positions.insert(offset, (line, column));
    }
    let location = |(span, place): (Range<usize>, &&Place)| {
        let (line, column) = positions[&span.start];
        let (end_line, end_column) = positions[&span.end];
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

/// Findings of one file as errors, in their order.
pub fn errors_in(source: &Source, findings: &[Finding]) -> Vec<Diagnostic> {
    let found = locations(source, &Vec::from_iter(findings.iter().map(|finding| &finding.place)));
    findings.iter().zip(found).map(|(finding, location)| finding.clone().shown(Severity::Error, location)).collect()
}
