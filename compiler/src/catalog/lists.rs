//! Patches that add, change or remove single items of an encounter's lists, so that two mods can share a list.
//!
//! An item keeps its name through every patch. `e2` is then the same enemy for each mod, whatever the others remove.

use halfgrid_schemas::content::{EncounterList, KnownEncounterList};
use halfgrid_schemas::{Code, Side};
use serde_json::{Map, Value};

use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::nearest::nearest;
use crate::diagnostic::pointer::join_pointer;
use crate::diagnostic::wording::{either, excerpt};

/// Where a layer writes an item or a part of one.
#[derive(Clone, Debug)]
pub struct Writer {
    /// The layer's position in its entry.
    pub layer: usize,
    pub pointer: String,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub name: String,
    pub value: Value,
    /// In load order. An inherited item may have none.
    pub writers: Vec<Writer>,
}

/// One list, as some layers leave it.
#[derive(Clone, Debug)]
pub struct Listing {
    pub list: EncounterList,
    pub items: Vec<Item>,
    removed: Vec<String>,
    /// How many placements each side has had, removed ones included.
    placed: [usize; 2],
}

fn side_of(placement: &Value) -> Side {
    placement["side"].as_str().and_then(Side::from_word).unwrap_or_default()
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

impl Listing {
    /// A list that is written whole, by `layer` or else by the definition's parent.
    pub fn whole(list: EncounterList, items: &Value, layer: Option<usize>) -> Self {
        let mut listing = Self { list, items: Vec::new(), removed: Vec::new(), placed: [0, 0] };
        for (index, value) in items.as_array().into_iter().flatten().enumerate() {
            let writers = Vec::from_iter(layer.map(|layer| Writer { layer, pointer: format!("/{list}/{index}") }));
            let name = listing.name_next(value);
            listing.items.push(Item { name, value: value.clone(), writers });
        }
        listing
    }

    fn name_next(&mut self, item: &Value) -> String {
        match self.list.known() {
            KnownEncounterList::Placements => {
                let side = side_of(item);
                self.placed[side as usize] += 1;
                item["id"].as_str().map_or_else(|| side.default_id(self.placed[side as usize]), String::from)
            }
            KnownEncounterList::Zones => ["kind", "side", "col", "row"].map(|key| plain(&item[key])).join(" "),
            KnownEncounterList::Cards => plain(item),
            KnownEncounterList::Emitters => plain(&item["id"]),
        }
    }

    /// The list as content has it. A placement that no longer stands where its default id says is given that id.
    pub fn value(&self) -> Value {
        let mut placed = [0, 0];
        let with_id = |Item { name, value, .. }: &Item| {
            let mut value = value.clone();
            if self.list == EncounterList::Placements && value.is_object() {
                let side = side_of(&value);
                placed[side as usize] += 1;
                if value.get("id").is_none() && *name != side.default_id(placed[side as usize]) {
                    value["id"] = name.clone().into();
                }
            }
            value
        };
        self.items.iter().map(with_id).collect()
    }

    /// Lays on what one layer writes for the list, and gives what is wrong with that.
    pub fn apply(&mut self, layer: usize, written: &Value) -> Vec<Finding> {
        let Some(patch) = written.as_object() else {
            *self = Self::whole(self.list, written, Some(layer));
            return Vec::new();
        };
        let mut findings = Vec::from_iter(patch.iter().filter_map(|(key, value)| self.malformed(key, value)));
        if findings.is_empty() {
            // Names are those from before the patch, so what it adds comes last.
            findings.extend(self.change(layer, &written["change"]));
            findings.extend(self.remove(&written["remove"]));
            self.add(layer, &written["add"]);
        }
        findings
    }

    fn malformed(&self, key: &str, value: &Value) -> Option<Finding> {
        const KEYS: [&str; 3] = ["add", "change", "remove"];
        /// Far more than any list may hold. Each name is looked for in the whole list.
        const MOST: usize = 1000;
        let pointer = join_pointer(&[self.list.word(), key]);
        let length = value.as_array().map(Vec::len).or(value.as_object().map(Map::len));
        let rule = match key {
            _ if length > Some(MOST) => "have at most 1000 items",
            "add" if !value.is_array() => "be a list of new items",
            "change" if !value.is_object() => "be an object with a patch for each name",
            "remove" if !value.as_array().is_some_and(|names| names.iter().all(Value::is_string)) => {
                "be a list of names"
            }
            _ if KEYS.contains(&key) => return None,
            _ => {
                let finding = Finding::new(
                    Code::UnknownField,
                    Place::key(pointer),
                    format!("`{}` is not a key here", excerpt(key)),
                );
                return Some(finding.help("the keys are add, change, remove").suggest(key, nearest(key, KEYS)));
            }
        };
        Some(Finding::new(Code::Schema, Place::value(pointer), format!("`{key}` must {rule}")))
    }

    /// `None` if another patch has removed that item.
    fn unknown(&self, name: &str, place: Place) -> Option<Finding> {
        let names = || self.items.iter().map(|item| &*item.name);
        let message = format!("none of the {} is called `{}`", self.list, excerpt(name));
        let finding = Finding::new(Code::UnknownReference, place, message);
        let help = if self.items.is_empty() { "there are none".into() } else { format!("name {}", either(names())) };
        (!self.removed.iter().any(|it| it == name)).then(|| finding.help(help))
    }

    fn change(&mut self, layer: usize, changes: &Value) -> Vec<Finding> {
        let mut findings = Vec::new();
        for (name, patch) in changes.as_object().into_iter().flatten() {
            let pointer = join_pointer(&[self.list.word(), "change", name]);
            match self.items.iter_mut().find(|item| item.name == *name) {
                Some(item) => {
                    json_patch::merge(&mut item.value, patch);
                    item.writers.push(Writer { layer, pointer });
                }
                None => findings.extend(self.unknown(name, Place::key(pointer))),
            }
        }
        findings
    }

    fn remove(&mut self, names: &Value) -> Vec<Finding> {
        let mut findings = Vec::new();
        for (index, name) in names.as_array().into_iter().flatten().map(plain).enumerate() {
            match self.items.iter().position(|item| item.name == name) {
                Some(position) => self.removed.push(self.items.remove(position).name),
                None => findings.extend(self.unknown(&name, Place::value(format!("/{}/remove/{index}", self.list)))),
            }
        }
        findings
    }

    fn add(&mut self, layer: usize, items: &Value) {
        for (index, value) in items.as_array().into_iter().flatten().enumerate() {
            let has_default_id = self.list == EncounterList::Placements && !value["id"].is_string();
            let mut name = self.name_next(value);
            while has_default_id && self.items.iter().any(|item| item.name == name) {
                name = self.name_next(value);
            }
            let writers = vec![Writer { layer, pointer: format!("/{}/add/{index}", self.list) }];
            self.items.push(Item { name, value: value.clone(), writers });
        }
    }
}
