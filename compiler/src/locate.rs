//! Finds the file in which a value of a definition is written, and its span there.

use std::{ops::Range, sync::Arc};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::catalog::{Entry, Layer};
use crate::diagnostic::{Part, Place};
use crate::json::{self, Literal, join_pointer, split_pointer};
use crate::{Location, Source};

/// A place in a file.
pub type Site = (Arc<Source>, Place);

/// Turns a place in a definition into one in its file.
pub fn site(layer: &Layer, place: &Place) -> Site {
    let written = &layer.written;
    let inside = if written.bare { place.pointer.strip_prefix("/lines").unwrap_or("") } else { &place.pointer };
    let top = join_pointer(&["patch", written.key.table.key(), &written.key.id][usize::from(!written.is_patch)..]);
    (layer.source.clone(), Place { pointer: top + inside, part: place.part.clone() })
}

/// The last of an entry's layers that writes the value at `pointer`.
pub fn writer<'a>(entry: &'a Entry, pointer: &str) -> Option<&'a Layer> {
    if entry.patches.is_empty() && entry.home.written.whole.is_some() {
        return Some(&entry.home);
    }
    entry.layers().rev().find(|layer| layer.written.value().pointer(pointer).is_some())
}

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

/// Reads each file once, however many places are in it.
pub fn locate(sites: &[&Site]) -> Vec<Location> {
    let mut by_file = FxHashMap::<usize, Vec<usize>>::default();
    for (index, site) in sites.iter().enumerate() {
        by_file.entry(Arc::as_ptr(&site.0) as usize).or_default().push(index);
    }
    let of_file = |(_, indices): (usize, Vec<usize>)| {
        let found = locations(&sites[indices[0]].0, &indices.iter().map(|&index| &sites[index].1).collect::<Vec<_>>());
        indices.into_iter().zip(found)
    };
    let mut found: Vec<_> = by_file.into_par_iter().flat_map_iter(of_file).collect();
    found.sort_unstable_by_key(|(index, _)| *index);
    found.into_iter().map(|(_, location)| location).collect()
}
