//! Patches that add, change or remove single items of an encounter's lists, so that two mods can share a list.
//!
//! An item keeps its name through every patch. `e2` is then the same enemy for each mod, whatever the others remove.

use halfgrid_schemas::content::EncounterList;
use halfgrid_schemas::{Code, Side};
use serde_json::{Map, Value};

use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::nearest::nearest;
use crate::diagnostic::pointer::join_pointer;
use crate::diagnostic::wording::{either, excerpt};

/// Far more than any list may hold. Each name is looked for in the whole list.
pub const MOST: usize = 1000;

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
    /// Its place among all that the list has had.
    pub number: usize,
    /// Its value before any patch changed it.
    pub first: Value,
    /// The package whose patch added it.
    pub added_by: Option<usize>,
}

/// What a patch's name for an item comes to.
pub enum Meaning {
    /// The item of that [`Item::number`].
    Item(usize),
    /// It meant this, which the list no longer has.
    Gone(String),
    Nothing,
}

/// The next default id after `count` that is not taken.
pub fn numbered_id(side: Side, count: &mut usize, is_taken: impl Fn(&str) -> bool) -> String {
    loop {
        *count += 1;
        let id = side.default_id(*count);
        if !is_taken(&id) {
            return id;
        }
    }
}

/// One list, as some layers leave it.
#[derive(Clone, Debug)]
pub struct Listing {
    pub list: EncounterList,
    pub items: Vec<Item>,
    removed: Vec<Item>,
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
            listing.push(name, value, writers, None);
        }
        listing
    }

    fn push(&mut self, name: String, value: &Value, writers: Vec<Writer>, added_by: Option<usize>) {
        let number = self.items.len() + self.removed.len();
        self.items.push(Item { name, value: value.clone(), writers, number, first: value.clone(), added_by });
    }

    /// Every item that it has had, in the order in which they came.
    pub fn history(&self) -> Vec<&Item> {
        let mut all = Vec::from_iter(self.items.iter().chain(&self.removed));
        all.sort_by_key(|item| item.number);
        all
    }

    /// The item for which `is_it` holds. One that stands comes before one that was removed.
    pub fn find(&self, is_it: impl Fn(&Item) -> bool) -> Meaning {
        self.items
            .iter()
            .chain(&self.removed)
            .find(|it| is_it(it))
            .map_or(Meaning::Nothing, |it| Meaning::Item(it.number))
    }

    fn name_next(&mut self, item: &Value) -> String {
        match self.list {
            EncounterList::Placements => {
                let side = side_of(item);
                self.placed[side as usize] += 1;
                item["id"].as_str().map_or_else(|| side.default_id(self.placed[side as usize]), String::from)
            }
            EncounterList::Zones => ["kind", "side", "col", "row"].map(|key| plain(&item[key])).join(" "),
            EncounterList::Cards => plain(item),
            EncounterList::Emitters => plain(&item["id"]),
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

    /// Lays on what one layer of `package` writes for the list, and gives what is wrong with that.
    pub fn apply(
        &mut self,
        (layer, package): (usize, usize),
        written: &Value,
        meaning: &dyn Fn(&str) -> Meaning,
    ) -> Vec<Finding> {
        let Some(patch) = written.as_object() else {
            *self = Self::whole(self.list, written, Some(layer));
            return Vec::new();
        };
        let mut findings = Vec::from_iter(patch.iter().filter_map(|(key, value)| self.malformed(key, value)));
        if findings.is_empty() {
            // Names are those from before the patch, so what it adds comes last.
            findings.extend(self.change(layer, &written["change"], meaning));
            findings.extend(self.remove(&written["remove"], meaning));
            self.add((layer, package), &written["add"]);
        }
        findings
    }

    fn malformed(&self, key: &str, value: &Value) -> Option<Finding> {
        const KEYS: [&str; 3] = ["add", "change", "remove"];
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

    /// The position of the item that a patch names, or `None` if another patch has removed it.
    fn position(&self, name: &str, meaning: Meaning, place: Place) -> Result<Option<usize>, Box<Finding>> {
        let (message, help) = match meaning {
            Meaning::Item(number) if number < self.items.len() + self.removed.len() => {
                return Ok(self.items.iter().position(|item| item.number == number));
            }
            Meaning::Gone(what) => (
                format!(
                    "`{}` was the {what} when this mod was packaged, and the base no longer has that",
                    excerpt(name)
                ),
                "the mod needs a new version for this version of its base".into(),
            ),
            Meaning::Item(_) | Meaning::Nothing => (
                format!("none of the {} is called `{}`", self.list, excerpt(name)),
                match &self.items[..] {
                    [] => "there are none".into(),
                    items => format!("name {}", either(items.iter().map(|item| &*item.name))),
                },
            ),
        };
        Err(Finding::new(Code::UnknownReference, place, message).help(help).into())
    }

    fn change(&mut self, layer: usize, changes: &Value, meaning: &dyn Fn(&str) -> Meaning) -> Vec<Finding> {
        let mut findings = Vec::new();
        for (name, patch) in changes.as_object().into_iter().flatten() {
            let pointer = join_pointer(&[self.list.word(), "change", name]);
            match self.position(name, meaning(name), Place::key(&pointer)) {
                Ok(Some(position)) => {
                    json_patch::merge(&mut self.items[position].value, patch);
                    self.items[position].writers.push(Writer { layer, pointer });
                }
                Ok(None) => {}
                Err(finding) => findings.push(*finding),
            }
        }
        findings
    }

    fn remove(&mut self, names: &Value, meaning: &dyn Fn(&str) -> Meaning) -> Vec<Finding> {
        let mut findings = Vec::new();
        for (index, name) in names.as_array().into_iter().flatten().map(plain).enumerate() {
            match self.position(&name, meaning(&name), Place::value(format!("/{}/remove/{index}", self.list))) {
                Ok(position) => {
                    // A hand may have one card twice, and then each mention takes one away.
                    let twin = || self.items.iter().position(|it| self.list == EncounterList::Cards && it.name == name);
                    let position = position.or_else(twin);
                    self.removed.extend(position.map(|position| self.items.remove(position)));
                }
                Err(finding) => findings.push(*finding),
            }
        }
        findings
    }

    pub fn add(&mut self, (layer, package): (usize, usize), items: &Value) {
        for (index, value) in items.as_array().into_iter().flatten().enumerate().take(MOST) {
            let has_default_id = self.list == EncounterList::Placements && !value["id"].is_string();
            let mut name = self.name_next(value);
            while has_default_id && self.items.iter().any(|item| item.name == name) {
                name = self.name_next(value);
            }
            self.push(
                name,
                value,
                vec![Writer { layer, pointer: format!("/{}/add/{index}", self.list) }],
                Some(package),
            );
        }
    }
}
