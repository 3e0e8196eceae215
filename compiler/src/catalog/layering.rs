//! Lays a definition's own keys and its patches over what it inherits.

use halfgrid_schemas::Table;
use halfgrid_schemas::content::EncounterList;
use serde_json::{Value, json};

use super::entry::{Entry, Layer};
use super::lists::Listing;
use crate::diagnostic::finding::Finding;
use crate::parse::definition::Definition;

pub struct Layered {
    pub value: Value,
    pub listings: Vec<Listing>,
    /// What is wrong with patches to lists.
    pub faults: Vec<(Layer, Finding)>,
}

/// One list of an encounter, after the first `layers` of its entry.
pub fn listing(
    entry: &Entry,
    inherited: &Value,
    list: EncounterList,
    layers: usize,
) -> (Listing, Vec<(Layer, Finding)>) {
    let mut listing = Listing::whole(list, &inherited[list.word()], None);
    let mut faults = Vec::new();
    for (position, layer) in entry.layers().enumerate().take(layers) {
        if let Some(written) = layer.written.value().get(list.word()) {
            faults.extend(listing.apply(position, written).into_iter().map(|finding| (layer.clone(), finding)));
        }
    }
    (listing, faults)
}

/// A definition that extends nothing is no patch, so a `null` in its `extra` is data.
fn patched(entry: &Entry) -> Value {
    let home = entry.home.written.value();
    let mut value = json!({});
    json_patch::merge(&mut value, home);
    if let Some(extra) = home.get("extra") {
        value["extra"] = extra.clone();
    }
    for patch in &entry.patches {
        json_patch::merge(&mut value, patch.written.value());
    }
    value
}

pub fn layered(entry: &Entry, parent: Option<&Definition>) -> Layered {
    let inherited = parent.map(Definition::value);
    let value = match inherited.clone() {
        Some(mut value) => {
            json_patch::merge(&mut value, &entry.own_value());
            value
        }
        None => patched(entry),
    };
    let mut layered = Layered { value, listings: Vec::new(), faults: Vec::new() };
    let is_encounter = entry.definition.key.table == Table::Encounters;
    for &list in EncounterList::ALL.iter().filter(|_| is_encounter) {
        if layered.value[list.word()].is_object() {
            let (listing, faults) = listing(entry, inherited.as_ref().unwrap_or(&Value::Null), list, usize::MAX);
            layered.value[list.word()] = listing.value();
            layered.listings.push(listing);
            layered.faults.extend(faults);
        }
    }
    layered
}
