//! Keeps each placement's id through an edit of its list. A default id is a position, so one that would shift is written out.

use halfgrid_schemas::content::{Placed, is_default_id};
use serde_json::Value;

use crate::catalog::lists::{MOST, numbered_id};

/// An encounter's placements as a change has left them so far.
#[derive(Clone)]
pub struct PlacementIds {
    items: Vec<Value>,
    ids: Vec<String>,
    /// Those that placements have had. A newcomer gets none of them, since a script or a save may still say it.
    used: Vec<String>,
}

/// Each with the id that the text gives it.
fn as_written(items: &[Value]) -> Vec<Placed> {
    let mut counts = [0, 0];
    let placed = |item: &Value| {
        let mut it = Placed::written(item["id"].as_str().unwrap_or_default(), item);
        counts[it.side as usize] += 1;
        if it.id.is_empty() {
            it.id = it.side.default_id(counts[it.side as usize]);
        }
        it
    };
    items.iter().map(placed).collect()
}

impl PlacementIds {
    pub fn new(list: &Value) -> Self {
        let items = list.as_array().cloned().unwrap_or_default();
        let ids = Vec::from_iter(as_written(&items).into_iter().map(|it| it.id));
        Self { items, used: ids.clone(), ids }
    }

    /// Follows an edit at `path` in the list, and gives the position and the id of each placement that needs one written.
    pub fn set(&mut self, path: &[String], value: Option<&Value>) -> Vec<(usize, String)> {
        let old = Vec::from_iter(self.ids.iter().zip(&self.items).map(|(id, item)| Placed::written(id, item)));
        let had_own_id = Vec::from_iter(self.items.iter().map(|it| it["id"].is_string()));
        let mut origins = Vec::from_iter((0..old.len()).map(Some));
        let index = path.first().and_then(|it| it.parse::<usize>().ok());
        match (path, index.filter(|&at| at < old.len()), value) {
            ([], _, list) => {
                self.items = list.and_then(Value::as_array).filter(|it| it.len() <= MOST).cloned().unwrap_or_default();
                origins = origins_of(&as_written(&self.items), &old);
            }
            ([_], Some(at), None) => _ = (self.items.remove(at), origins.remove(at)),
            ([_], Some(at), Some(item)) => self.items[at] = item.clone(),
            ([_], None, Some(item)) => _ = (self.items.push(item.clone()), origins.push(None)),
            ([_, key], Some(at), value) if self.items[at].is_object() => self.items[at][key] = value.cloned().into(),
            _ => {}
        }

        let new = as_written(&self.items);
        let kept = |at: usize| {
            let was = origins[at].filter(|&was| old[was].side == new[at].side || !is_default_id(&old[was].id));
            match self.items[at]["id"].as_str() {
                Some(own) if was.is_some() || origins[at].is_none_or(|was| old[was].id != own) => Some(own.to_owned()),
                // Its id was taken out on purpose.
                None if was.is_some_and(|was| had_own_id[was]) => Some(new[at].id.clone()),
                _ => was.map(|was| old[was].id.clone()),
            }
        };
        let kept = Vec::from_iter((0..new.len()).map(kept));
        self.used.extend(kept.iter().flatten().filter(|id| !self.ids.contains(id)).cloned());
        self.ids.clear();
        for (it, kept) in new.iter().zip(kept) {
            let is_taken = |id: &str| self.used.iter().any(|it| it == id);
            let own = Some(&it.id).filter(|id| id.starts_with(&it.side.default_id(1)[..1]));
            let mut position =
                own.and_then(|id| id.get(1..)).and_then(|it| it.parse::<usize>().ok()).unwrap_or(1).saturating_sub(1);
            let id = kept.unwrap_or_else(|| numbered_id(it.side, &mut position, is_taken));
            if !is_taken(&id) {
                self.used.push(id.clone());
            }
            self.ids.push(id);
        }
        let shifted = (0..new.len()).filter(|&at| new[at].id != self.ids[at] && self.items[at].is_object());
        let shifted = Vec::from_iter(shifted.map(|at| (at, self.ids[at].clone())));
        shifted.iter().for_each(|(at, id)| self.items[*at]["id"] = id.as_str().into());
        shifted
    }
}

/// For a list that is written whole. A unit that stands in the list where one has left has replaced it.
fn origins_of(new: &[Placed], old: &[Placed]) -> Vec<Option<usize>> {
    if new.iter().map(|it| (&it.unit, it.side)).eq(old.iter().map(|it| (&it.unit, it.side))) {
        let cells = |all: &[Placed]| {
            std::collections::BTreeSet::from_iter(all.iter().map(|it| (it.side, it.cell.col, it.cell.row)))
        };
        if cells(new) != cells(old) {
            return (0..old.len()).map(Some).collect();
        }
    }
    let found = Placed::find_each(new, old);
    let replaced = |at: usize| Some(at).filter(|&at| at < old.len() && !found.contains(&Some(at)));
    found.iter().enumerate().map(|(at, origin)| origin.or_else(|| replaced(at))).collect()
}
