//! What changed between two versions of the content, in a designer's words.

use std::collections::{BTreeSet, HashSet};

use halfgrid_compiler::three_way::item_origins;
use halfgrid_compiler::{Definition, Key, Workspace};
use halfgrid_schemas::content::{Encounter, Placed, Placement};
use halfgrid_schemas::schema::Shape;
use halfgrid_schemas::{Body, Table};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

/// The changes to one definition, or to the rules.
#[derive(Serialize)]
pub struct Changed {
    /// `None` for the rules.
    #[serde(skip)]
    pub key: Option<Key>,
    /// Such as `unit wisp`.
    pub what: String,
    pub changes: Vec<String>,
}

/// Collects the sentences about one definition.
#[derive(Default)]
struct Teller(Vec<String>);

impl Teller {
    /// `shape` supplies the default of a key that one side leaves out.
    fn values(&mut self, path: &str, old: &Value, new: &Value, shape: Option<Shape>) {
        let default = shape.and_then(Shape::default).unwrap_or(&Value::Null);
        let [old, new] = [old, new].map(|value| if value.is_null() { default } else { value });
        let below = |key: &str| format!("{path} {key}").trim().to_owned();
        let shape_of = |key: &str| shape.and_then(|shape| shape.child(new, key));
        match (old, new) {
            _ if old == new => {}
            (Value::Object(old_keys), Value::Object(new_keys)) => {
                // What it inherits is among its keys already.
                let is_told = |key: &&String| !(path.is_empty() && ["extends", "former_ids"].contains(&&***key));
                for key in BTreeSet::from_iter(old_keys.keys().chain(new_keys.keys()).filter(is_told)) {
                    self.values(&below(key), &old[key], &new[key], shape_of(key));
                }
            }
            (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
                for (number, (old, new)) in (1..).zip(old.iter().zip(new)) {
                    self.values(&below(&number.to_string()), old, new, shape_of("0"));
                }
            }
            (Value::Array(old), Value::Array(new)) => self.items(path, old, new),
            (Value::Null, _) => self.0.push(format!("{path} is now {new}")),
            (_, Value::Null) => self.0.push(format!("{path} is no longer {old}")),
            _ => self.0.push(format!("{path} goes from {old} to {new}")),
        }
    }

    fn items(&mut self, path: &str, old: &[Value], new: &[Value]) {
        let is_same = |(item, origin): (&Value, Option<usize>)| origin.filter(|&at| old[at] == *item);
        let origins = Vec::from_iter(new.iter().zip(item_origins(old, new, None)).map(is_same));
        let kept = HashSet::<usize>::from_iter(origins.iter().flatten().copied());
        let lost = old.iter().enumerate().filter(|(at, _)| !kept.contains(at));
        self.0.extend(lost.map(|(_, item)| format!("{path} loses {item}")));
        let gained = new.iter().zip(&origins).filter(|(_, origin)| origin.is_none());
        self.0.extend(gained.map(|(item, _)| format!("{path} gains {item}")));
        if !origins.iter().flatten().is_sorted() {
            self.0.push(format!("{path} is in another order"));
        }
    }

    fn placements(&mut self, old: &Encounter, new: &Encounter) {
        let who = |it: &Placement| format!("{} {}", it.side, it.unit);
        let origins = Placed::find_each(&new.placed(), &old.placed());
        let (old_ids, new_ids) = (old.placement_ids(), new.placement_ids());
        let mut has_other_ids = false;
        for ((it, id), &origin) in new.placements.iter().zip(&new_ids).zip(&origins) {
            let to = it.footprint().core;
            let Some(origin) = origin else {
                let wave = it.wave.map_or(String::new(), |wave| format!(" in wave {wave}"));
                self.0.push(format!("{} joins at {to}{wave}", who(it)));
                continue;
            };
            let mut was = old.placements[origin].clone();
            let from = was.footprint().core;
            if from != to {
                self.0.push(format!("{} moves from {from} to {to}", who(it)));
            }
            if old_ids[origin] != *id {
                has_other_ids = true;
                self.0.push(format!("{} at {to} is now called {id}, not {}", who(it), old_ids[origin]));
            }
            (was.col, was.row, was.id) = (it.col, it.row, it.id.clone());
            self.values(&who(it), &json!(was), &json!(it), None);
        }
        let gone = old.placements.iter().enumerate().filter(|(at, _)| !origins.contains(&Some(*at)));
        self.0.extend(gone.map(|(_, it)| format!("{} leaves {}", who(it), it.footprint().core)));
        if !origins.iter().flatten().is_sorted() && !has_other_ids {
            self.0.push("the placements are in another order".into());
        }
    }
}

fn definition(old: Option<&Definition>, new: Option<&Definition>) -> Vec<String> {
    let (Some(old), Some(new)) = (old, new) else {
        return vec![if new.is_some() { "is new" } else { "is removed" }.into()];
    };
    let [mut before, mut after] = [old, new].map(Definition::value);
    let mut teller = Teller::default();
    if let [Some(old), Some(new)] = [old, new].map(|it| it.body.as_ref().and_then(Body::encounter)) {
        teller.placements(old, new);
        before["placements"] = Value::Null;
        after["placements"] = Value::Null;
    }
    teller.values("", &before, &after, Some(Shape::of(new.key.table)));
    teller.0
}

/// What a definition was in an older version, under its id or a former one.
pub fn earlier<'a>(old: &'a Workspace, Definition { key, common, .. }: &Definition) -> Option<&'a Definition> {
    let mut ids = [&*key.id].into_iter().chain(common.former_ids.iter().map(|id| &**id));
    ids.find_map(|id| old.definition(key.table, id).filter(|it| it.key.table == key.table))
}

/// The rules first, and then each definition by table and id.
pub fn changes(old: &Workspace, new: &Workspace) -> Vec<Changed> {
    let mut rules = Teller::default();
    rules.values("", &json!(old.rules()), &json!(new.rules()), None);
    let all = Table::ALL.iter().flat_map(|&table| old.definitions(table).chain(new.definitions(table)));
    let changed = |key: &Key| {
        let now =
            |it: &Key| new.definition(it.table, &it.id).map(|found| &found.key).filter(|found| found.table == it.table);
        let after = new.definition(key.table, &key.id).filter(|found| found.key == *key);
        let before = after.map_or_else(
            || old.definition(key.table, &key.id).filter(|it| it.key.table == key.table),
            |it| earlier(old, it),
        );
        let mut changes = if after.is_none() && now(key).is_some() { Vec::new() } else { definition(before, after) };
        changes.extend(before.filter(|it| it.key != *key).map(|it| format!("was called {}", it.key.id)));
        Changed { key: Some(key.clone()), what: format!("{} {}", key.table.noun(), key.id), changes }
    };
    let mut changes = vec![Changed { key: None, what: "rules".into(), changes: rules.0 }];
    changes.par_extend(BTreeSet::from_iter(all.map(|it| &it.key)).into_par_iter().map(changed));
    changes.retain(|it| !it.changes.is_empty());
    changes
}
