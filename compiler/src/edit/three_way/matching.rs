//! Works out which item of one version is which of another, and the order in which merged items stand.

use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;
use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::conflict::Versions;
use crate::parse::json;

/// The keys that say what an item of a list is, the most telling first. It stays itself while its other keys change.
const NAMING_KEYS: [&str; 4] = ["id", "unit", "do", "kind"];

/// Changed items are compared each with each. Past this many pairs, which no legal list reaches, they count as new.
const MOST_PAIRS: usize = 250_000;

/// For each version, an identity for each of its items. An item of the base has its position there as its identity.
pub struct Known(Versions<Vec<usize>>);

/// What a list holds, which decides how its items are matched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListKind {
    /// The lines of a script, where equal items are common and mean nothing.
    Lines,
    Values,
}

/// Tells equal names apart by how many of them came before.
pub fn numbered<T: Clone + Eq + Hash>(names: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = FxHashMap::<T, usize>::default();
    let number = |name: T| {
        let count = counts.entry(name.clone()).or_default();
        *count += 1;
        (name, *count)
    };
    names.map(number).collect()
}

impl Known {
    /// Items with equal names are the same item. No version may have a name twice.
    pub fn by_name<T: Eq + Hash>(names: Versions<Vec<T>>) -> Self {
        let mut identities = FxHashMap::default();
        let mut identify = |name: T| {
            let next = identities.len();
            *identities.entry(name).or_insert(next)
        };
        Self(names.map(|names| names.into_iter().map(&mut identify).collect()))
    }

    /// Items of lists have no names, so they are known by what they hold.
    pub fn by_value(lists: Versions<&[Value]>, kind: ListKind) -> Self {
        #[derive(PartialEq, Eq, Hash)]
        enum Name {
            InBase(usize),
            /// What was added, and how many like it its side had added before. Both sides may add the same.
            Added(String, usize),
        }
        let names = |list: &[Value]| {
            let origins = origins(lists.base, list, kind);
            let mut added = numbered(added_items(list, &origins, kind).into_iter()).into_iter();
            let mut name = |origin: &Option<usize>| match origin {
                Some(position) => Some(Name::InBase(*position)),
                None => added.next().map(|(what, count)| Name::Added(what, count)),
            };
            origins.iter().filter_map(&mut name).collect()
        };
        Self::by_name(lists.map(names))
    }

    fn is_reordered(&self, side: &[usize]) -> bool {
        !side.iter().filter(|&&identity| identity < self.0.base.len()).is_sorted()
    }

    /// Whether both sides moved items, and not to the same places.
    pub fn has_two_orders(&self) -> bool {
        let Versions { base, ours, theirs } = &self.0;
        let shared = |side: &[usize], other: &[usize]| {
            let other = FxHashSet::from_iter(other);
            Vec::from_iter(side.iter().copied().filter(|it| *it < base.len() && other.contains(it)))
        };
        let (ours, theirs) = (shared(ours, theirs), shared(theirs, ours));
        ours != theirs && self.is_reordered(&ours) && self.is_reordered(&theirs)
    }
}

/// Every item that either side has, in the merged order, as its position in each version.
pub fn weave(known: &Known) -> Vec<Versions<Option<usize>>> {
    let Versions { ours, theirs, .. } = &known.0;
    // What is already on disk or in history keeps its place, unless we are the ones who moved things.
    let (frame, other) = if known.is_reordered(ours) { (ours, theirs) } else { (theirs, ours) };
    let in_frame = FxHashSet::from_iter(frame);

    let mut before = FxHashMap::default();
    let mut waiting = Vec::new();
    for identity in other {
        if in_frame.contains(identity) {
            before.insert(identity, std::mem::take(&mut waiting));
        } else {
            waiting.push(identity);
        }
    }
    let mut order = Vec::new();
    for identity in frame {
        order.extend(before.remove(identity).unwrap_or_default());
        order.push(identity);
    }
    order.extend(waiting);

    let positions = known.0.as_ref().map(|side| FxHashMap::from_iter(side.iter().zip(0..)));
    order.into_iter().map(|identity| positions.as_ref().map(|side| side.get(identity).copied())).collect()
}

/// Names each item that has no origin, in such a way that the other side's adding the same gives the same name.
fn added_items(list: &[Value], origins: &[Option<usize>], kind: ListKind) -> Vec<String> {
    let items: Vec<_> = list.iter().zip(origins).collect();
    let mut names = Vec::new();
    let mut follows = None;
    for run in items.chunk_by(|a, b| a.1.is_none() && b.1.is_none()) {
        match (run[0].1, kind) {
            (Some(origin), _) => follows = Some(origin),
            (None, ListKind::Values) => {
                names.extend(run.iter().map(|(item, _)| json::canonical(item.get("id").unwrap_or(item))));
            }
            // Two different blocks may well end in the same line, so only a whole run at one place counts as the same.
            (None, ListKind::Lines) => {
                let lines = Vec::from_iter(run.iter().map(|(line, _)| line.to_string()));
                let whole = std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, lines);
                names.extend(run.iter().map(|_| format!("{follows:?} {whole}")));
            }
        }
    }
    names
}

fn origins(old: &[Value], new: &[Value], kind: ListKind) -> Vec<Option<usize>> {
    // In a pair such as a window's first and last frame, the position is the meaning.
    if old.len() == new.len() && old.iter().chain(new).all(Value::is_number) {
        return (0..new.len()).map(Some).collect();
    }
    let texts = |list: &[Value]| Vec::from_iter(list.iter().map(json::canonical));
    let (old_texts, new_texts) = (texts(old), texts(new));
    let operations = capture_diff_slices(Algorithm::Myers, &old_texts, &new_texts);

    let mut pairs = Pairs { origins: vec![None; new.len()], is_taken: vec![false; old.len()] };
    for unchanged in operations.iter().filter(|it| matches!(it, DiffOp::Equal { .. })) {
        unchanged.old_range().zip(unchanged.new_range()).for_each(|(from, to)| pairs.join(from, to));
    }
    if kind == ListKind::Values {
        pairs.join_moved(&old_texts, &new_texts);
        pairs.join_alike(old, new);
    }
    for replaced in operations.iter().filter(|it| matches!(it, DiffOp::Replace { .. })) {
        let gone = Vec::from_iter(replaced.old_range().filter(|&from| !pairs.is_taken[from] && !old[from].is_object()));
        let come = Vec::from_iter(replaced.new_range().filter(|&to| pairs.origins[to].is_none()));
        gone.into_iter().zip(come).for_each(|(from, to)| pairs.join(from, to));
    }
    pairs.origins
}

struct Pairs {
    origins: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl Pairs {
    fn join(&mut self, from: usize, to: usize) {
        if !self.is_taken[from] && self.origins[to].is_none() {
            self.is_taken[from] = true;
            self.origins[to] = Some(from);
        }
    }

    fn gone(&self) -> Vec<usize> {
        (0..self.is_taken.len()).filter(|&from| !self.is_taken[from]).collect()
    }

    fn come(&self) -> Vec<usize> {
        (0..self.origins.len()).filter(|&to| self.origins[to].is_none()).collect()
    }

    fn join_moved(&mut self, old: &[String], new: &[String]) {
        let mut gone = FxHashMap::<&str, VecDeque<usize>>::default();
        for from in self.gone() {
            gone.entry(&old[from]).or_default().push_back(from);
        }
        for to in self.come() {
            if let Some(from) = gone.get_mut(&*new[to]).and_then(VecDeque::pop_front) {
                self.join(from, to);
            }
        }
    }

    fn join_alike(&mut self, old: &[Value], new: &[Value]) {
        let (gone, come) = (self.gone(), self.come());
        if gone.len().saturating_mul(come.len()) > MOST_PAIRS {
            return;
        }
        let mut candidates = Vec::new();
        for &from in &gone {
            for &to in &come {
                candidates.extend(unlikeness(&old[from], &new[to]).map(|rank| (rank, from.abs_diff(to), from, to)));
            }
        }
        candidates.sort();
        for (_, _, from, to) in candidates {
            self.join(from, to);
        }
    }
}

/// How far an edit took an object. The least is the likeliest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Unlikeness {
    has_other_name: bool,
    changed_keys: usize,
}

/// `None` if `new` is no edit of `old`: it has another name, and that is not all that changed.
fn unlikeness(old: &Value, new: &Value) -> Option<Unlikeness> {
    let (old, new) = (old.as_object()?, new.as_object()?);
    let added_keys = new.keys().filter(|key| !old.contains_key(*key)).count();
    let changed_keys = added_keys + old.iter().filter(|(key, value)| new.get(*key) != Some(value)).count();
    let naming_key = NAMING_KEYS.into_iter().find(|key| old.contains_key(*key) && new.contains_key(*key));
    let has_other_name = naming_key.is_some_and(|key| old[key] != new[key]);
    (!has_other_name || changed_keys == 1).then_some(Unlikeness { has_other_name, changed_keys })
}

/// For each item of `new`, the position in `old` of the item that it was.
pub fn item_origins(old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    origins(old, new, ListKind::Values)
}
