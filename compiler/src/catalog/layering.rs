//! Lays a definition's own keys and its patches over what it inherits.

use std::collections::BTreeSet;
use std::sync::Arc;

use halfgrid_schemas::Table;
use halfgrid_schemas::content::EncounterList;
use serde_json::{Value, json};

use super::entry::{Entry, Layer, SharedPlacements};
use super::index::Catalog;
use super::lists::{Listing, MOST, Meaning};
use super::{placement_names, texts};
use crate::diagnostic::finding::Finding;
use crate::diagnostic::pointer::join_pointer;
use crate::parse::former_ids;

pub struct Layered {
    pub value: Value,
    pub listings: Vec<Listing>,
    /// What is wrong with patches to lists.
    pub faults: Vec<(Layer, Finding)>,
}

/// An entry, and where to look up what its patches name.
#[derive(Clone, Copy)]
pub struct Layering<'a> {
    pub catalog: &'a Catalog,
    pub entry: &'a Entry,
    pub parent: Option<&'a Entry>,
}

impl Layering<'_> {
    fn inherited(self) -> Option<Value> {
        let mut value = self.parent?.definition.value();
        former_ids::strip(&mut value);
        Some(value)
    }

    /// Lays on what the layer at `position`, which is of `package`, writes for a list.
    pub fn apply(self, listing: &mut Listing, (position, package): (usize, usize), written: &Value) -> Vec<Finding> {
        let Self { catalog, entry, .. } = self;
        let before = listing.clone();
        let mut names = Vec::new();
        if listing.list == EncounterList::Placements && catalog.packages.len() > 1 && listing.items.len() <= MOST {
            let mut with_own = before.clone();
            with_own.add((position, package), &written["add"]);
            names = placement_names::of(catalog, package, &entry.definition.key.id, &with_own);
        }
        let card = |id: &str| catalog.current_id(Table::Cards, id).to_owned();
        let meaning = |name: &str| match names.iter().rfind(|it| it.meant.id == name) {
            Some(it) => it.item.map_or_else(|| Meaning::Gone(it.meant.to_string()), Meaning::Item),
            None if before.list == EncounterList::Cards => {
                before.find(|it| card(&it.name) == catalog.current_id(Table::Cards, name))
            }
            None => before.find(|it| it.name == name),
        };
        listing.apply((position, package), written, &meaning)
    }

    /// One list of an encounter, after the first `layers` of its entry.
    pub fn listing(self, list: EncounterList, layers: usize) -> (Listing, Vec<(Layer, Finding)>) {
        let mut listing = Listing::whole(list, &self.inherited().unwrap_or_default()[list.word()], None);
        let shared = self.parent.and_then(|it| it.shared.as_ref()).filter(|_| list == EncounterList::Placements);
        for (item, source) in listing.items.iter_mut().zip(shared.iter().flat_map(|it| &it.listing.items)) {
            (item.first, item.added_by) = (source.first.clone(), source.added_by);
        }
        let mut faults = Vec::new();
        for (position, layer) in self.entry.layers().enumerate().take(layers) {
            if let Some(written) = layer.written.value().get(list.word()) {
                let found = self.apply(&mut listing, (position, layer.source.package), written);
                faults.extend(found.into_iter().map(|finding| (layer.clone(), finding)));
            }
        }
        (listing, faults)
    }

    pub fn shared_placements(self) -> Option<Arc<SharedPlacements>> {
        let Self { catalog, entry, parent } = self;
        let key = Some(&entry.definition.key).filter(|it| it.table == Table::Encounters)?;
        let layers = parent.into_iter().flat_map(|it| catalog.lineage(it)).chain([entry]).flat_map(Entry::layers);
        let packages = Some(BTreeSet::from_iter(layers.map(|it| it.source.package))).filter(|it| it.len() > 1)?;
        let listing =
            Some(self.listing(EncounterList::Placements, usize::MAX).0).filter(|it| it.items.len() <= MOST)?;
        let names = packages.into_iter().map(|it| (it, placement_names::of(catalog, it, &key.id, &listing))).collect();
        Some(Arc::new(SharedPlacements { listing, names }))
    }

    /// A definition that extends nothing is no patch, so a `null` in its `extra` or its own columns is data.
    fn patched(self) -> Value {
        let home = self.entry.home.written.value();
        let table = self.entry.definition.key.table;
        if table.is_own() || table == Table::Tables {
            return self.entry.patches.iter().fold(home.clone(), |mut value, patch| {
                json_patch::merge(&mut value, patch.written.value());
                value
            });
        }
        let mut value = json!({});
        json_patch::merge(&mut value, home);
        if let Some(extra) = home.get("extra") {
            value["extra"] = extra.clone();
        }
        for patch in &self.entry.patches {
            json_patch::merge(&mut value, patch.written.value());
        }
        value
    }

    /// A text of its own is another text than its parent's, so it takes none of that one's translations.
    fn lay_texts(self, value: &mut Value) {
        let home = self.entry.home.written.value();
        let source = self.catalog.source_language(self.entry.home.source.package).unwrap_or("en");
        let table = self.entry.definition.key.table;
        let written =
            self.entry.layers().flat_map(|it| texts::paths(table, self.catalog.shape(table), it.written.value()));
        // A list is replaced whole, with its texts.
        let is_in_list = |path: &Vec<String>| (1..path.len()).any(|depth| texts::at(value, &path[..depth]).is_array());
        for path in BTreeSet::from_iter(written.filter(|it| !is_in_list(it))) {
            let (key, pointer, own) = (&*path.join("."), join_pointer(&path), texts::at(home, &path));
            let is_own = own.as_object().map_or(own.is_string(), |texts| texts.values().any(Value::is_string));
            let inherited = self.inherited().filter(|_| !is_own).unwrap_or_default();
            let layers = self.entry.layers().filter_map(|it| it.written.value().pointer(&pointer));
            let text =
                layers.fold(texts::at(&inherited, &path).clone(), |text, patch| texts::patched(&text, patch, source));
            if let Some(laid) = value.pointer_mut(&pointer).filter(|_| !text.is_null()) {
                *laid = text;
            }
            if is_own && self.parent.is_some() && value[texts::RECORD].get(key).is_some() {
                json_patch::merge(value, &json!({ texts::RECORD: { key: null } }));
                json_patch::merge(
                    value,
                    &json!({ texts::RECORD: { key: self.entry.own_value()[texts::RECORD][key] } }),
                );
            }
        }
    }

    pub fn layered(self) -> Layered {
        let mut value = match self.inherited() {
            Some(mut value) => {
                json_patch::merge(&mut value, &self.entry.own_value());
                value
            }
            None => self.patched(),
        };
        self.lay_texts(&mut value);
        let mut layered = Layered { value, listings: Vec::new(), faults: Vec::new() };
        let is_encounter = self.entry.definition.key.table == Table::Encounters;
        for &list in EncounterList::ALL.iter().filter(|_| is_encounter) {
            if layered.value[list.word()].is_object() {
                let (listing, faults) = self.listing(list, usize::MAX);
                layered.value[list.word()] = listing.value();
                layered.listings.push(listing);
                layered.faults.extend(faults);
            }
        }
        layered
    }
}
