//! Gives the items of three versions their identities, and finds the order in which merged items stand.

use std::collections::BTreeSet;
use std::hash::Hash;

use halfgrid_schemas::schema::Shape;
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;
use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::conflict::Versions;
use super::identity::{Pairing, gaps, identity, merging};
use crate::parse::json;

/// For each version, an identity for each of its items. An item of the base has its position there as its identity.
pub struct Known(Versions<Vec<usize>>);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Name {
    InBase(usize),
    /// Both sides may add the same.
    Added(String),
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

    /// For the lines of a script, where equal items are common and mean nothing.
    pub fn of_lines(lists: Versions<&[Value]>) -> Self {
        let texts = lists.map(|list| Vec::from_iter(list.iter().map(json::canonical)));
        let names = |list: &Vec<String>| {
            let operations = capture_diff_slices(Algorithm::Myers, &texts.base, list);
            let of_operation = |it: DiffOp| {
                // Two different blocks may well end in the same line, so only a whole run at one place is the same.
                let run = std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, &list[it.new_range()]);
                let added = Name::Added(format!("{} {run}", it.old_range().end));
                it.old_range().map(Name::InBase).chain(std::iter::repeat(added)).take(it.new_range().len())
            };
            numbered(operations.into_iter().flat_map(of_operation))
        };
        Self::by_name(texts.as_ref().map(names))
    }

    /// `None` if there is more than one way to read what the two sides did, and they would merge differently.
    pub fn of_items(lists: Versions<&[Value]>, shape: Option<Shape>) -> Option<Self> {
        let rules = merging(shape);
        let [ours, theirs] = [lists.ours, lists.theirs].map(|list| Pairing::new(lists.base, list, shape));
        let names = |side: &str, list: &[Value], pairing: &Pairing| {
            let added = |item| {
                if rules.repeats { side.into() } else { identity(item, shape).unwrap_or_else(|| json::canonical(item)) }
            };
            numbered(
                list.iter()
                    .zip(&pairing.origins)
                    .map(|(item, at)| at.map_or_else(|| Name::Added(added(item)), Name::InBase)),
            )
        };
        let known = Self::by_name(Versions {
            base: numbered((0..lists.base.len()).map(Name::InBase)),
            ours: names("ours", lists.ours, &ours),
            theirs: names("theirs", lists.theirs, &theirs),
        });

        let sides = [(&ours, &known.0.theirs, lists.theirs), (&theirs, &known.0.ours, lists.ours)];
        for (pairing, other, other_items) in sides {
            let is_news = |item: &Value| rules.repeats || !other_items.contains(item);
            let (is_moved, other) = (known.is_reordered(other), FxHashSet::from_iter(other));
            if pairing.doubtful(is_news).iter().any(|at| is_moved || !other.contains(at)) {
                return None;
            }
        }
        let is_unclear =
            known.has_two_orders() || rules.repeats && known.has_unclear_additions(lists, rules.is_ordered);
        (!is_unclear).then_some(known)
    }

    fn is_reordered(&self, side: &[usize]) -> bool {
        !side.iter().filter(|&&identity| identity < self.0.base.len()).is_sorted()
    }

    /// The items of the base that both sides still have, in our order and in theirs.
    fn survivors(&self) -> [Vec<usize>; 2] {
        let Versions { base, ours, theirs } = &self.0;
        [(ours, theirs), (theirs, ours)].map(|(side, other)| {
            let other = FxHashSet::from_iter(other);
            side.iter().copied().filter(|it| *it < base.len() && other.contains(it)).collect()
        })
    }

    /// Whether both sides moved items, and not to the same places.
    fn has_two_orders(&self) -> bool {
        let [ours, theirs] = self.survivors();
        ours != theirs && !ours.is_sorted() && !theirs.is_sorted()
    }

    /// Whether both sides added at one place, or one added between two items that the other has parted.
    fn has_unclear_additions(&self, lists: Versions<&[Value]>, is_ordered: bool) -> bool {
        let [ours, theirs] = self.survivors();
        let order = if ours.is_sorted() { theirs } else { ours };
        let survives = FxHashSet::from_iter(&order);
        let additions = |side: &[usize], list: &[Value]| {
            let items = side.iter().zip(list).filter(|(it, _)| **it >= self.0.base.len() || survives.contains(it));
            let (paired, items): (Vec<_>, Vec<_>) =
                items.map(|(it, item)| (survives.contains(it).then_some(*it), item)).unzip();
            // Where order means nothing, only the same thing at the same place may be one addition or two.
            let what = |item: &Value| if is_ordered { String::new() } else { json::canonical(item) };
            BTreeSet::from_iter(gaps(&paired).into_iter().zip(items).filter_map(|(gap, item)| Some((gap?, what(item)))))
        };
        let (ours, theirs) = (additions(&self.0.ours, lists.ours), additions(&self.0.theirs, lists.theirs));
        let ends = || order.iter().copied().map(Some);
        let open = BTreeSet::from_iter([None].into_iter().chain(ends()).zip(ends().chain([None])));
        let is_parted = |side: &BTreeSet<_>| side.iter().any(|(gap, _): &(_, String)| !open.contains(gap));
        !ours.is_disjoint(&theirs) || is_ordered && (is_parted(&ours) || is_parted(&theirs))
    }
}

/// Every item that either side has, in the merged order, as its position in each version.
pub fn weave(known: &Known) -> Vec<Versions<Option<usize>>> {
    let Versions { ours, theirs, .. } = &known.0;
    // What is already on disk or in history keeps its place, unless we are the ones who moved things.
    let (frame, other) = if known.survivors()[0].is_sorted() { (theirs, ours) } else { (ours, theirs) };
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
