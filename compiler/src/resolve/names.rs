//! The names that scripts share, such as those of variables and placements. Only the whole project can resolve them.

use std::cell::LazyCell;

use halfgrid_schemas::{Code, Table};
use rustc_hash::FxHashSet;

use super::lowered::Lowered;
use super::notes::{Mention, Mentioned, Notes};
use super::script::signature::special_unit_ids;
use crate::catalog::entry::Entry;
use crate::catalog::index::Catalog;
use crate::diagnostic::finding::Finding;
use crate::diagnostic::nearest::{Speller, nearest};
use halfgrid_schemas::content::is_default_id;

pub struct Names<'a> {
    mentions: Vec<(&'a Entry, &'a Mentioned)>,
    made: FxHashSet<(Mention, &'a str)>,
    /// Whether all content could be read. If not, any name may be in what could not.
    is_complete: bool,
}

impl<'a> Names<'a> {
    pub fn new(catalog: &'a Catalog, lowered: &'a Lowered) -> Self {
        let of_entry =
            |(entry, notes): (&'a Entry, &'a Notes)| notes.mentions.iter().map(move |mention| (entry, mention));
        let mentions = Vec::from_iter(lowered.each(catalog).flat_map(of_entry));
        let made = mentions.iter().map(|(_, it)| (it.kind, it.name.as_str())).collect();
        let is_complete = catalog.stray_ids.is_empty() && lowered.arenas.iter().all(|arena| arena.packed.is_some());
        Self { mentions, made, is_complete }
    }

    pub fn has(&self, kind: Mention, name: &str) -> bool {
        self.made.contains(&(kind, name))
    }

    pub fn of(&self, kind: Mention) -> impl Iterator<Item = &'a str> {
        self.made.iter().filter(move |(other, _)| *other == kind).map(|(_, name)| *name)
    }

    pub fn speller(&self, kind: Mention) -> Speller {
        Speller::new(self.of(kind).map(String::from).collect())
    }

    /// What `judge` finds of each mention.
    pub fn judge(&self, judge: impl Fn(&Mentioned) -> Option<Finding>) -> Vec<(&'a Entry, Finding)> {
        let mentions = self.mentions.iter().filter(|_| self.is_complete);
        mentions.filter_map(|&(entry, mention)| Some((entry, judge(mention)?))).collect()
    }

    /// Each place where words for players stand. A speaker that is a unit has a name of its own, and is left out.
    pub fn spoken(&self, catalog: &Catalog, lowered: &Lowered) -> Vec<(&'a Entry, &'a Mentioned)> {
        let placements = || lowered.arenas.iter().flat_map(|arena| &arena.packed).flat_map(|it| &it.placements);
        let placed = LazyCell::new(|| FxHashSet::from_iter(placements().flat_map(|it| &it.id)));
        let is_unit = |name: &String| {
            is_default_id(name) || catalog.position(Table::Units, name).is_some() || placed.contains(name)
        };
        let is_spoken = |(_, it): &(&Entry, &Mentioned)| {
            it.kind == Mention::Says || it.kind == Mention::NamesSpeaker && !it.name.is_empty() && !is_unit(&it.name)
        };
        self.mentions.iter().copied().filter(is_spoken).collect()
    }

    /// The placements and emitters that scripts name and no encounter has.
    pub fn unknown(&self, catalog: &Catalog, lowered: &Lowered) -> Vec<(&'a Entry, Finding)> {
        let encounters = || lowered.arenas.iter().flat_map(|arena| &arena.packed);
        let placements = LazyCell::new(|| Known::new(encounters().flat_map(|it| &it.placements).flat_map(|it| &it.id)));
        let emitters = LazyCell::new(|| Known::new(encounters().flat_map(|it| &it.emitters).map(|it| &it.id)));
        self.judge(|Mentioned { kind, name, place }| {
            let finding = |message: String| Finding::new(Code::UnknownReference, place.clone(), message);
            match kind {
                Mention::NamesPlacement if !placements.ids.contains(name) => {
                    let near = placements.speller.nearest(name).into_iter().chain(catalog.nearest(Table::Units, name));
                    let meant = nearest(name, special_unit_ids().into_iter().chain(near));
                    Some(finding(format!("no placement or unit is called `{name}`")).suggest(name, meant))
                }
                Mention::NamesEmitter if !emitters.ids.contains(name) => Some(
                    finding(format!("no encounter has an emitter `{name}`"))
                        .suggest(name, emitters.speller.nearest(name)),
                ),
                _ => None,
            }
        })
    }
}

struct Known<'a> {
    ids: FxHashSet<&'a String>,
    speller: Speller,
}

impl<'a> Known<'a> {
    fn new(ids: impl Iterator<Item = &'a String>) -> Self {
        let ids = FxHashSet::from_iter(ids);
        Self { speller: Speller::new(ids.iter().map(|id| id.to_string()).collect()), ids }
    }
}
