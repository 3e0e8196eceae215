//! Tells which item of a changed list is which of the list before. It pairs only those of which it is sure.

use std::collections::BTreeSet;
use std::hash::Hash;

use halfgrid_schemas::schema::{Merging, Shape};
use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::parse::json;

/// The paired items before and after a stretch of others, by their old positions.
type Gap = (Option<usize>, Option<usize>);

struct Item<'a> {
    value: &'a Value,
    text: String,
    /// What an edit is taken to leave alone: its first identity, or else its kind.
    group: String,
}

/// Two versions of a list.
pub struct Pairing<'a> {
    shape: Option<Shape>,
    old: Vec<Item<'a>>,
    new: Vec<Item<'a>>,
    /// For each new item, its old position.
    pub origins: Vec<Option<usize>>,
    is_kept: Vec<bool>,
}

pub fn merging(item: Option<Shape>) -> Merging {
    item.map_or(Merging { identities: &[&["id"]], ..Merging::default() }, Shape::merging)
}

/// The values of some keys, if it has them all.
fn values_of(item: &Value, keys: &[&str]) -> Option<String> {
    keys.iter().map(|&key| Some(format!("{key}:{},", item.get(key)?))).collect()
}

pub fn identity(item: &Value, shape: Option<Shape>) -> Option<String> {
    merging(shape).identities.iter().find_map(|keys| values_of(item, keys))
}

impl<'a> Pairing<'a> {
    /// `shape` is that of an item.
    pub fn new(old: &'a [Value], new: &'a [Value], shape: Option<Shape>) -> Self {
        let item = |value: &'a Value| {
            let (text, kind) = (json::canonical(value), || format!("{:?}", shape.and_then(|it| it.variant_of(value))));
            Item {
                value,
                group: if value.is_object() { identity(value, shape).unwrap_or_else(kind) } else { text.clone() },
                text,
            }
        };
        let [old, new] = [old, new].map(|list| Vec::from_iter(list.iter().map(item)));
        let mut pairing = Self { shape, origins: vec![None; new.len()], is_kept: vec![false; old.len()], old, new };
        let unedited = pairing.unedited_groups();
        pairing.pair_unique(false, |it| unedited.contains(&it.group).then(|| it.text.clone()));
        pairing.pair_by_identity(false);
        pairing.pair_equal_gaps();
        // Beside a new item of its kind, an item may as well be the one that was edited, and its twin the new one.
        let groups = pairing.unpaired_by(|it, gap| Some((it.group.clone(), gap)));
        let grown = groups.into_iter().filter(|[old, new]| merging(shape).repeats && new.len() > old.len());
        let grown = BTreeSet::from_iter(grown.flat_map(|[old, _]| old).map(|at| pairing.old[at].text.clone()));
        pairing.pair_unique(true, |it| (!grown.contains(&it.text)).then(|| it.text.clone()));
        pairing.pair_by_identity(true);
        pairing.pair_unique(true, |it| Some(it.group.clone()));
        pairing
    }

    /// Those that only lost items, or only gained some that can't be twins. In any other, an edit may have made one item what another was.
    fn unedited_groups(&self) -> BTreeSet<String> {
        let mut texts = FxHashMap::<&str, [BTreeSet<&str>; 2]>::default();
        for (version, list) in [&self.old, &self.new].into_iter().enumerate() {
            list.iter().for_each(|it| _ = texts.entry(&it.group).or_default()[version].insert(&it.text));
        }
        texts
            .into_iter()
            .filter(|(_, [old, new])| new.is_subset(old) || old.is_subset(new) && !merging(self.shape).repeats)
            .map(|it| it.0.into())
            .collect()
    }

    /// For each old item and each new one, the gap that it is in, or `None` if it is paired.
    fn gaps(&self) -> [Vec<Option<Gap>>; 2] {
        let old = Vec::from_iter(self.is_kept.iter().enumerate().map(|(at, is_kept)| is_kept.then_some(at)));
        [&old, &self.origins].map(|paired| gaps(paired))
    }

    /// The unpaired items of each version, by their names.
    fn unpaired_by<N: Eq + Hash>(&self, name: impl Fn(&Item, Gap) -> Option<N>) -> Vec<[Vec<usize>; 2]> {
        let mut named = FxHashMap::<N, [Vec<usize>; 2]>::default();
        for (version, (list, gaps)) in [&self.old, &self.new].into_iter().zip(self.gaps()).enumerate() {
            for (at, name) in
                list.iter().zip(gaps).enumerate().filter_map(|(at, (it, gap))| Some((at, name(it, gap?)?)))
            {
                named.entry(name).or_default()[version].push(at);
            }
        }
        named.into_values().collect()
    }

    fn pair(&mut self, from: usize, to: usize) {
        (self.is_kept[from], self.origins[to]) = (true, Some(from));
    }

    /// Pairs the items that are the only ones of their name, in the whole list or else between the same neighbours.
    fn pair_unique(&mut self, is_within_gaps: bool, name: impl Fn(&Item) -> Option<String>) {
        for [old, new] in self.unpaired_by(|it, gap| Some((name(it)?, is_within_gaps.then_some(gap)))) {
            if let ([from], [to]) = (&old[..], &new[..]) {
                self.pair(*from, *to);
            }
        }
    }

    fn pair_by_identity(&mut self, is_within_gaps: bool) {
        for keys in merging(self.shape).identities {
            self.pair_unique(is_within_gaps, |it| values_of(it.value, keys));
        }
    }

    fn pair_equal_gaps(&mut self) {
        for [old, new] in self.unpaired_by(|_, gap| Some(gap)) {
            if old.iter().map(|&at| &self.old[at].text).eq(new.iter().map(|&at| &self.new[at].text)) {
                old.into_iter().zip(new).for_each(|(from, to)| self.pair(from, to));
            }
        }
    }

    /// The old items that are not surely gone, since one of the new items for which `counts` may be them.
    pub fn doubtful(&self, counts: impl Fn(&Value) -> bool) -> BTreeSet<usize> {
        let all_but = |it: &Item, key: &str| {
            let mut rest = it.value.as_object()?.clone();
            rest.shift_remove(key).map(|_| json::canonical(&rest.into()))
        };
        let mut alike = self.unpaired_by(|it, _| Some(it.group.clone()));
        alike.extend(self.unpaired_by(|it, gap| (!it.value.is_object()).then_some(gap)));
        for keys in merging(self.shape).identities {
            alike.extend(self.unpaired_by(|it, _| values_of(it.value, keys)));
            // What names it may be the very thing that was edited.
            alike.extend(self.unpaired_by(|it, gap| Some((all_but(it, keys[0])?, gap))));
        }
        alike
            .into_iter()
            .filter(|[_, new]| new.iter().any(|&at| counts(self.new[at].value)))
            .flat_map(|[old, _]| old)
            .collect()
    }
}

/// For each `None`, the items before and after it.
pub fn gaps(items: &[Option<usize>]) -> Vec<Option<Gap>> {
    let mut gaps = Vec::new();
    let mut before = None;
    for run in items.chunk_by(|a, b| a.is_none() && b.is_none()) {
        let after = items.get(gaps.len() + run.len()).copied().flatten();
        gaps.extend(run.iter().map(|it| it.is_none().then_some((before, after))));
        before = run[0].or(before);
    }
    gaps
}

/// For each item of `new`, the position in `old` of the item that it was. `shape` is that of an item.
pub fn item_origins(old: &[Value], new: &[Value], shape: Option<Shape>) -> Vec<Option<usize>> {
    let mut pairing = Pairing::new(old, new, shape);
    // With no other side to wrong, any of several equal items will do.
    for [old, new] in pairing.unpaired_by(|it, _| Some(it.text.clone())) {
        old.into_iter().zip(new).for_each(|(from, to)| pairing.pair(from, to));
    }
    pairing.pair_by_identity(false);
    pairing.origins
}
