//! Finds the differences between two workspaces.

use std::collections::BTreeSet;

use halfgrid_compiler::json::join_pointer;
use halfgrid_compiler::three_way::item_origins;
use halfgrid_compiler::{Definition, Key, Workspace};
use halfgrid_schemas::content::{Encounter, Placed};
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Body, Table};
use serde::Serialize;
use serde_json::{Value, json};

use super::difference::{Difference, Who};

/// The changes to one definition, or to the rules.
#[derive(Serialize)]
pub struct Changed {
    /// `None` for the rules.
    #[serde(skip)]
    pub key: Option<Key>,
    /// Such as `unit wisp`.
    pub what: String,
    pub changes: Vec<Difference>,
}

impl Changed {
    /// Those that were made to it, and not to the definition that it extends.
    pub fn own<'a>(&'a self, all: &'a [Self], new: &Workspace) -> impl Iterator<Item = &'a Difference> + use<'a> {
        let parent = self.key.as_ref().and_then(|key| {
            let parent = new.definition(key.table, new.definition(key.table, &key.id)?.common.extends.as_ref()?)?;
            Some((all.iter().find(|it| it.key.as_ref() == Some(&parent.key))?, new.own_value(key)?))
        });
        self.changes.iter().filter(move |change| {
            let Some((parent, written)) = &parent else { return true };
            let is_own = match change {
                Difference::New | Difference::Removed | Difference::Renamed { .. } => true,
                Difference::Value { path, .. } => written.pointer(&join_pointer(path)).is_some(),
                _ => false,
            };
            is_own || !parent.changes.iter().any(|it| it.ends_like(change))
        })
    }
}

/// Collects the differences of one definition.
struct Finder<'a> {
    new: &'a Workspace,
    /// The placement that is being compared.
    of: Option<Who>,
    found: Vec<Difference>,
}

/// Where an old item that is gone would stand among the new ones.
fn gap(origins: &[Option<usize>], old: usize) -> usize {
    origins.iter().rposition(|it| it.is_some_and(|origin| origin < old)).map_or(0, |at| at + 1)
}

impl Finder<'_> {
    /// A reference that has followed a rename is no change.
    fn now(&self, value: &Value, shape: Option<Shape>) -> Value {
        let Some(shape) = shape else { return value.clone() };
        match (value, shape.narrowed(value).kind()) {
            (Value::String(id), Kind::Reference(table)) => {
                self.new.definition(table, id).map_or(&**id, |it| &it.key.id).into()
            }
            (Value::Array(items), _) => items.iter().map(|it| self.now(it, shape.child(value, "0"))).collect(),
            (Value::Object(keys), _) => {
                keys.iter().map(|(key, it)| (key, self.now(it, shape.child(value, key)))).collect()
            }
            _ => value.clone(),
        }
    }

    /// `shape` supplies the default of a key that one side leaves out.
    fn values(&mut self, path: &[String], old: &Value, new: &Value, shape: Option<Shape>) {
        let default = shape.and_then(Shape::default).unwrap_or(&Value::Null);
        let [old, new] = [old, new].map(|value| if value.is_null() { default } else { value });
        // Half of such a value would mean nothing.
        let is_one = shape.is_some_and(|it| it.fixed_length().is_some() || it.variant_of(old) != it.variant_of(new));
        let (empty, is_list) = (Vec::new(), |it: &Value| it.is_array() || it.is_null());
        match (old, new) {
            _ if old == new || old.is_number() && old.as_f64() == new.as_f64() => {}
            (Value::Object(old_keys), Value::Object(new_keys)) if !is_one => {
                // What it inherits is among its keys already, and the rest is the tools' own record.
                let untold = ["extends", "former_ids", halfgrid_compiler::texts::RECORD];
                let is_told = |key: &&String| !(path.is_empty() && untold.contains(&&***key));
                for key in BTreeSet::from_iter(old_keys.keys().chain(new_keys.keys()).filter(is_told)) {
                    let below = [path, std::slice::from_ref(key)].concat();
                    self.values(&below, &old[key], &new[key], shape.and_then(|it| it.child(new, key)));
                }
            }
            _ if !is_one && is_list(old) && is_list(new) => {
                let item = shape.and_then(|it| it.child(if new.is_null() { old } else { new }, "0"));
                self.items(path, old.as_array().unwrap_or(&empty), new.as_array().unwrap_or(&empty), item)
            }
            _ => self.found.push(Difference::Value {
                of: self.of.clone(),
                path: path.into(),
                old: old.clone(),
                new: new.clone(),
            }),
        }
    }

    fn items(&mut self, path: &[String], old: &[Value], new: &[Value], shape: Option<Shape>) {
        let mut origins = item_origins(old, new, shape);
        // An item that stands where one has gone is that one, changed.
        for at in 0..new.len() {
            if old.len() == new.len() && origins[at].is_none() && !origins.contains(&Some(at)) {
                origins[at] = Some(at);
            }
        }
        let kept = BTreeSet::from_iter(origins.iter().flatten().copied());
        for (was, item) in old.iter().enumerate().filter(|(at, _)| !kept.contains(at)) {
            self.found.push(Difference::Lost { path: path.into(), at: gap(&origins, was), item: item.clone() });
        }
        for (at, (item, origin)) in new.iter().zip(&origins).enumerate() {
            match origin {
                Some(origin) => self.values(&[path, &[at.to_string()]].concat(), &old[*origin], item, shape),
                None => self.found.push(Difference::Gained { path: path.into(), at, item: item.clone() }),
            }
        }
        if !origins.iter().flatten().is_sorted() {
            self.found.push(Difference::Reordered { path: path.into(), origins });
        }
    }

    /// `written` are the lists as they are written.
    fn placements(&mut self, old: &Encounter, new: &Encounter, written: [Value; 2]) {
        let origins = Placed::find_each(&new.placed(), &old.placed());
        let (old_ids, new_ids) = (old.placement_ids(), new.placement_ids());
        let mut has_other_ids = false;
        for (at, (it, &origin)) in new.placements.iter().zip(&origins).enumerate() {
            let who = Who::new(at, it);
            let Some(origin) = origin else {
                self.found.push(Difference::Joined { who, wave: it.wave });
                continue;
            };
            let from = old.placements[origin].footprint().core;
            if from != who.cell {
                self.found.push(Difference::Moved { who: who.clone(), from });
            }
            if old_ids[origin] != new_ids[at] {
                has_other_ids = true;
                let (from, to) = (old_ids[origin].clone(), new_ids[at].clone());
                self.found.push(Difference::Relabelled { who: who.clone(), from, to });
            }
            let (mut was, now) = (written[0][origin].clone(), &written[1][at]);
            if let Some(was) = was.as_object_mut() {
                was.extend(["col", "row", "id"].map(|key| (key.into(), now[key].clone())));
            }
            self.of = Some(who);
            self.values(&["placements".into(), at.to_string()], &was, now, Shape::named("Placement"));
            self.of = None;
        }
        for (was, it) in old.placements.iter().enumerate().filter(|(at, _)| !origins.contains(&Some(*at))) {
            let (at, id) = (gap(&origins, was), old_ids[was].clone());
            self.found.push(Difference::Left { at, id, was: Box::new(it.clone()) });
        }
        if !origins.iter().flatten().is_sorted() && !has_other_ids {
            self.found.push(Difference::Reordered { path: vec!["placements".into()], origins });
        }
    }

    fn definition(&mut self, old: &Definition, new: &Definition) {
        let shape = Some(self.new.shape(new.key.table));
        let (mut before, mut after) = (self.now(&old.value(), shape), self.now(&new.value(), shape));
        if let [Some(old), Some(new)] = [old, new].map(|it| it.body.as_ref().and_then(Body::encounter)) {
            let [mut old, mut new] = [old.clone(), new.clone()];
            for it in old.placements.iter_mut().chain(&mut new.placements) {
                if let Some(unit) = self.new.definition(Table::Units, &it.unit) {
                    it.unit = (*unit.key.id).into();
                }
            }
            self.placements(&old, &new, [before["placements"].take(), after["placements"].take()]);
        }
        self.values(&[], &before, &after, shape);
        self.found.extend((old.key.id != new.key.id).then(|| Difference::Renamed { from: old.key.id.to_string() }));
    }
}

/// What a definition was in an older version, under its id or a former one, and its table's.
pub fn earlier<'a>(old: &'a Workspace, new: &Workspace, key: &Key) -> Option<&'a Definition> {
    let now = new.definition(key.table, &key.id)?;
    earlier_in(old, former_table(old, new, now.key.table), now)
}

fn former_table(old: &Workspace, new: &Workspace, table: Table) -> Table {
    old.tables().find(|it| it.is_own() && *it != table && new.table(it.key()) == Some(table)).unwrap_or(table)
}

fn earlier_in<'a>(
    old: &'a Workspace,
    table: Table,
    Definition { key, common, .. }: &Definition,
) -> Option<&'a Definition> {
    let mut ids = [&*key.id].into_iter().chain(common.former_ids.iter().map(|id| &**id));
    ids.find_map(|id| old.definition(table, id).filter(|it| it.key.table == table))
}

/// The rules first, and then each definition by table and id.
pub fn changes(old: &Workspace, new: &Workspace) -> Vec<Changed> {
    let finder = || Finder { new, of: None, found: Vec::new() };
    let mut rules = finder();
    rules.values(&[], &json!(old.rules()), &json!(new.rules()), Shape::named("Rules"));

    let mut found = Vec::new();
    for table in new.tables() {
        let former_table = former_table(old, new, table);
        for after in new.definitions(table) {
            let mut finder = finder();
            match earlier_in(old, former_table, after) {
                Some(before) if before.key.id == after.key.id && before.is_like(after) => {}
                Some(before) => finder.definition(before, after),
                None => finder.found.push(Difference::New),
            }
            found.extend((!finder.found.is_empty()).then_some((&after.key, finder.found)));
        }
    }
    let is_gone = |it: &&Definition| {
        let table = new.table(it.key.table.key());
        table.and_then(|table| new.definition(table, &it.key.id)).is_none_or(|now| Some(now.key.table) != table)
    };
    found.extend(
        old.tables().flat_map(|it| old.definitions(it)).filter(is_gone).map(|it| (&it.key, vec![Difference::Removed])),
    );
    found.sort_by_key(|(key, _)| *key);
    let changed = |(key, changes): (&Key, _)| Changed {
        key: Some(key.clone()),
        what: format!("{} {}", key.table.noun(), key.id),
        changes,
    };
    let rules = (!rules.found.is_empty()).then(|| Changed { key: None, what: "rules".into(), changes: rules.found });
    rules.into_iter().chain(found.into_iter().map(changed)).collect()
}
