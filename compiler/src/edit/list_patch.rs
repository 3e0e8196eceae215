//! Writes a change to an encounter's list as a patch of single items, so that it gets along with other mods.

use halfgrid_schemas::Table;
use halfgrid_schemas::content::EncounterList;
use halfgrid_schemas::schema::Shape;
use serde_json::{Map, Value, json};

use super::change::Change;
use super::error::ChangeError;
use super::three_way;
use crate::catalog::entry::Entry;
use crate::catalog::layering::Layering;
use crate::catalog::lists::{Item, Listing};
use crate::catalog::placement_names;
use crate::parse::json;

/// The merge patch that turns `old` into `new`.
fn difference(old: &Value, new: &Value) -> Value {
    let (Some(old), Some(new)) = (old.as_object(), new.as_object()) else { return new.clone() };
    let changed =
        new.iter().filter(|(key, value)| old.get(*key) != Some(value)).map(|(key, value)| (key, value.clone()));
    changed.chain(old.keys().filter(|key| !new.contains_key(*key)).map(|key| (key, Value::Null))).collect()
}

/// An item without the id that it was only given to keep its name.
fn as_written(wanted: &Value, was: Option<&Item>) -> Value {
    let mut item = wanted.clone();
    if was.is_some_and(|was| was.value.get("id").is_none() && wanted["id"] == *was.name) {
        json_patch::merge(&mut item, &json!({ "id": null }));
    }
    item
}

/// The patch that turns `under` into `wanted`. `now` is `under` with the patch so far, which the layer `own` writes.
/// `None` if no such patch can say it, as when items change places.
fn patch_for(
    layering: Layering,
    under: &Listing,
    now: &Listing,
    (own, package): (usize, usize),
    wanted: &[Value],
) -> Option<Value> {
    let names = match now.list {
        EncounterList::Placements => {
            placement_names::of(layering.catalog, package, &layering.entry.definition.key.id, now)
        }
        _ => Vec::new(),
    };
    let name = |item: &Item| {
        names.iter().find(|it| it.item == Some(item.number)).map_or(&item.name, |it| &it.meant.id).clone()
    };
    let is_added = |item: &Item| item.writers.first().is_some_and(|it| it.layer == own && it.pointer.contains("/add/"));
    let origins = three_way::item_origins(
        now.value().as_array()?,
        wanted,
        Shape::of(Table::Encounters).at(&Value::Null, &[now.list.word(), "0"]),
    );
    let mut left = under.items.iter();
    let (mut add, mut change, mut remove) = (Vec::new(), Map::new(), Vec::new());
    for (item, origin) in wanted.iter().zip(origins) {
        let was = origin.map(|at| &now.items[at]);
        let item = as_written(item, was);
        let Some(was) = was.filter(|was| !is_added(was)) else {
            add.push(item);
            continue;
        };
        let old = loop {
            match left.next()? {
                old if old.name == was.name => break old,
                passed => remove.push(name(passed)),
            }
        };
        if old.value != item {
            change.insert(name(old), difference(&old.value, &item));
        }
    }
    remove.extend(left.map(name));

    let parts = [("add", json!(add)), ("change", json!(change)), ("remove", json!(remove))];
    let patch: Value = parts.into_iter().filter(|(_, part)| *part != json!([]) && *part != json!({})).collect();
    let mut result = under.clone();
    let is_sound = layering.apply(&mut result, (own, package), &patch).is_empty();
    let is_as_wanted = |(got, wanted): (&Item, &Value)| without_id(&got.value) == without_id(wanted);
    (is_sound && result.items.len() == wanted.len() && result.items.iter().zip(wanted).all(is_as_wanted))
        .then_some(patch)
}

fn without_id(item: &Value) -> Value {
    let mut item = item.clone();
    if let Some(keys) = item.as_object_mut() {
        keys.shift_remove("id");
    }
    item
}

impl Change<'_> {
    /// What the project must write for `list`, for the value at `path` in it to be `value`.
    pub(super) fn list_patch(
        &mut self,
        entry: &Entry,
        list: EncounterList,
        path: &[String],
        value: Option<&Value>,
    ) -> Result<Value, ChangeError> {
        let checked = self.checked;
        let key = &entry.definition.key;
        let own_rank = checked.catalog.packages[checked.own].rank;
        let below = entry.layers().take_while(|layer| checked.catalog.rank(&layer.source) < own_rank).count();
        let own_layer = entry.layers().enumerate().filter(|(_, layer)| checked.owns(&layer.source)).last();
        let own = own_layer.map_or(below, |(position, _)| position);

        let layering = Layering { catalog: &checked.catalog, entry, parent: checked.catalog.parent(entry) };
        let (under, _) = layering.listing(list, own);
        let own = (own, checked.own);
        let mut now = under.clone();
        let written = own_layer.and_then(|(_, layer)| layer.written.value().get(list.word()));
        if let Some(so_far) = self.list_patches.get(&(key.clone(), list)).or(written) {
            // Writing it anew would drop the part that is at fault.
            if !layering.apply(&mut now, own, so_far).is_empty() {
                return Err(ChangeError::Unreadable(format!("the patch of the {list} of `{}`", key.id)));
            }
        }
        let wanted =
            json::set(&now.value().to_string(), path, value).as_deref().and_then(json::value).unwrap_or_default();
        let patch = wanted.as_array().and_then(|items| patch_for(layering, &under, &now, own, items)).unwrap_or(wanted);
        self.list_patches.insert((key.clone(), list), patch.clone());
        Ok(patch)
    }
}
