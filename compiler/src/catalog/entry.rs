//! One definition, with every file that has a say in it.

use std::sync::Arc;

use halfgrid_schemas::content::Placed;
use serde_json::Value;

use super::lists::Listing;
use crate::parse::definition::Definition;
use crate::parse::json;
use crate::parse::source::Source;
use crate::parse::written::Written;

/// A definition or patch, and the file that it is in.
#[derive(Clone, Debug)]
pub struct Layer {
    pub source: Arc<Source>,
    pub written: Arc<Written>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub definition: Arc<Definition>,
    pub home: Layer,
    /// In load order.
    pub patches: Vec<Layer>,
    /// Those of its lists that are patched item by item.
    pub listings: Vec<Listing>,
    /// Of an encounter that several packages have a say in: its placements, and what each package calls them.
    pub shared: Option<Arc<SharedPlacements>>,
}

#[derive(Debug)]
pub struct SharedPlacements {
    pub listing: Listing,
    pub names: Vec<(usize, Vec<Name>)>,
}

/// What one package calls a placement.
#[derive(Clone, Debug)]
pub struct Name {
    /// With that name as its id, and as it was first written.
    pub meant: Placed,
    /// The [`Item::number`](super::lists::Item::number), unless the base no longer has it.
    pub item: Option<usize>,
}

impl SharedPlacements {
    /// Each package's names that are not the placement's id, with that id. It is empty for a placement that is gone.
    pub fn aliases(&self) -> impl Iterator<Item = (usize, &Name, &str)> {
        let id =
            |name: &Name| self.listing.items.iter().find(|it| Some(it.number) == name.item).map_or("", |it| &it.name);
        let all =
            self.names.iter().flat_map(move |(package, names)| names.iter().map(move |it| (*package, it, id(it))));
        // One that a patch has removed needs none while its id finds nobody.
        let is_used = |name: &Name| name.item.is_none() || self.listing.items.iter().any(|it| it.name == name.meant.id);
        all.filter(move |(_, name, id)| name.meant.id != *id && (!id.is_empty() || is_used(name)))
    }
}

impl Entry {
    /// The package of the layer that writes its key `key`, or else of its home.
    pub fn author_of(&self, key: &str) -> usize {
        let patch = self.patches.iter().rfind(|it| it.written.value().get(key).is_some());
        patch.unwrap_or(&self.home).source.package
    }

    pub fn new(definition: Arc<Definition>, home: Layer) -> Self {
        Self { definition, home, patches: Vec::new(), listings: Vec::new(), shared: None }
    }

    /// The same entry as it is before the layer at `position` is laid on it. The home is at 0.
    pub fn before(&self, position: usize) -> Self {
        Self { patches: self.patches[..position - 1].to_vec(), ..Self::new(self.definition.clone(), self.home.clone()) }
    }

    pub fn layers(&self) -> impl DoubleEndedIterator<Item = &Layer> + Clone {
        std::iter::once(&self.home).chain(&self.patches)
    }

    /// Its own keys with its patches. A `null` stays, to remove what is inherited.
    pub fn own_value(&self) -> Value {
        let mut own = Value::Null;
        for layer in self.layers() {
            overlay(&mut own, json::value(&layer.written.json).unwrap_or_default());
        }
        for listing in &self.listings {
            let key = listing.list.word();
            let writers = self.layers().filter(|layer| layer.written.value().get(key).is_some()).count();
            // Two changes to one list can't be written as one, so the list that they give stands for them.
            if writers > 1 || !own["extends"].is_string() {
                own[key] = listing.value();
            }
        }
        own
    }
}

fn overlay(own: &mut Value, patch: Value) {
    match (own, patch) {
        (Value::Object(own), Value::Object(patch)) => {
            for (key, inner) in patch {
                overlay(own.entry(key).or_insert(Value::Null), inner);
            }
        }
        (own, patch) => *own = patch,
    }
}
