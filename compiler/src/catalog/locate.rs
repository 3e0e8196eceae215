//! Finds the file in which a value of a definition is written, and its span there.

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::entry::{Entry, Layer};
use super::lists::Item;
use crate::diagnostic::finding::Place;
use crate::diagnostic::pointer::{join_pointer, split_pointer};
use crate::diagnostic::problem::Location;
use crate::parse::source::Source;
use crate::parse::spans::locations;

/// A place in a file.
#[derive(Clone)]
pub struct Site {
    pub source: Arc<Source>,
    pub place: Place,
}

impl Site {
    pub fn new(source: &Arc<Source>, place: Place) -> Self {
        Self { source: source.clone(), place }
    }

    /// Turns a place in what one layer writes into a place in its file.
    pub fn in_layer(layer: &Layer, place: &Place) -> Self {
        let written = &layer.written;
        let inside = if written.bare { place.pointer.strip_prefix("/lines").unwrap_or("") } else { &place.pointer };
        let patch = if written.is_patch { "/patch" } else { "" };
        let top = join_pointer(&[written.key.table.key(), &written.key.id]);
        Self::new(&layer.source, Place { pointer: format!("{patch}{top}{inside}"), part: place.part.clone() })
    }

    /// Where a place in a merged definition is written, unless it is inherited.
    pub fn in_entry(entry: &Entry, place: &Place) -> Option<Self> {
        let (layer, pointer) = writer(entry, &place.pointer)?;
        Some(Self::in_layer(layer, &Place { pointer, part: place.part.clone() }))
    }
}

/// The item of a patched list that `pointer` leads into, and the rest of the pointer.
fn listed_item<'a>(entry: &'a Entry, pointer: &str) -> Option<(&'a Item, String)> {
    let path = split_pointer(pointer);
    let [list, index, rest @ ..] = &path[..] else { return None };
    let listing = entry.listings.iter().find(|it| it.list.word() == list)?;
    Some((listing.items.get(index.parse::<usize>().ok()?)?, join_pointer(rest)))
}

/// The last of an entry's layers that writes the value at `pointer`, and that value's pointer there.
pub fn writer<'a>(entry: &'a Entry, pointer: &str) -> Option<(&'a Layer, String)> {
    if entry.patches.is_empty() && entry.home.written.whole.is_some() {
        return Some((&entry.home, pointer.into()));
    }
    let is_written = |(layer, pointer): &(&Layer, String)| layer.written.value().pointer(pointer).is_some();
    let Some((item, rest)) = listed_item(entry, pointer) else {
        return entry.layers().rev().map(|layer| (layer, pointer.into())).find(is_written);
    };
    let mut writers =
        item.writers.iter().rev().filter_map(|it| Some((entry.layers().nth(it.layer)?, it.pointer.clone() + &rest)));
    writers.clone().find(is_written).or_else(|| writers.next())
}

/// Reads each file once, however many places are in it.
pub fn locate(sites: &[&Site]) -> Vec<Location> {
    let mut by_file = FxHashMap::<usize, Vec<usize>>::default();
    for (index, site) in sites.iter().enumerate() {
        by_file.entry(Arc::as_ptr(&site.source) as usize).or_default().push(index);
    }
    let of_file = |(_, indices): (usize, Vec<usize>)| {
        let found =
            locations(&sites[indices[0]].source, &indices.iter().map(|&index| &sites[index].place).collect::<Vec<_>>());
        indices.into_iter().zip(found)
    };
    let mut found: Vec<_> = by_file.into_par_iter().flat_map_iter(of_file).collect();
    found.sort_unstable_by_key(|(index, _)| *index);
    found.into_iter().map(|(_, location)| location).collect()
}
