//! What every part of lowering needs: where it is, how to resolve an id, and where to report.

use std::cell::LazyCell;
use std::path::PathBuf;

use halfgrid_schemas::content::{Dict, Reference, StatId, Text, nfc};
use halfgrid_schemas::{Code, Num, Stat, Table, pack};
use rustc_hash::FxHashMap;

use super::notes::{Mention, Mentioned, Notes, Slot};
use super::sprite_files::Folders;
use crate::catalog::entry::Entry;
use crate::catalog::former_ids::still_said;
use crate::catalog::index::Catalog;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::key::Key;
use crate::diagnostic::nearest::nearest;
use crate::diagnostic::wording::excerpt;
use crate::parse::definition::Definition;

/// Strings, numbered in order of first use.
#[derive(Default)]
pub struct Interner(FxHashMap<String, u32>);

impl Interner {
    pub fn index<I: From<u32>>(&mut self, name: &str) -> I {
        let next = self.0.len() as u32;
        I::from(*self.0.entry(name.into()).or_insert(next))
    }

    pub fn into_list(self) -> Vec<String> {
        let mut list: Vec<_> = self.0.into_iter().collect();
        list.sort_unstable_by_key(|(_, index)| *index);
        list.into_iter().map(|(name, _)| name).collect()
    }
}

/// The parts of a pack that all definitions add to.
#[derive(Default)]
pub struct Program {
    pub routines: Vec<pack::Routine>,
    pub queries: Vec<pack::Query>,
    pub variables: Interner,
    pub names: Interner,
    /// These two follow the project's own.
    pub extra_buffs: Vec<pack::Buff>,
    pub extra_skills: Vec<pack::Skill>,
    pub folders: Folders,
}

pub struct Cx<'a> {
    pub catalog: &'a Catalog,
    pub entry: &'a Entry,
    pub definition: &'a Definition,
    pub program: &'a mut Program,
    notes: Notes,
    tracks: bool,
}

pub fn ratio(number: f64) -> pack::Ratio {
    Num::from_f64(number).into()
}

impl<'a> Cx<'a> {
    pub fn new(catalog: &'a Catalog, entry: &'a Entry, program: &'a mut Program, tracks: bool) -> Self {
        let mut cx = Self { catalog, entry, definition: &entry.definition, program, notes: Notes::default(), tracks };
        let table = entry.definition.key.table;
        if let Some(parent) =
            entry.definition.common.extends.as_ref().and_then(|parent| catalog.position(table, parent))
        {
            cx.note_use(table, parent, &|| At::top("extends").value());
        }
        if let Some(own) = &entry.definition.own {
            let places = LazyCell::new(|| own.schema.places_of_references(&entry.definition.json));
            for (at, (table, id)) in own.found.references.iter().enumerate() {
                cx.find(*table, id, &|| places[at].clone());
            }
        }
        cx
    }

    pub fn finish(self) -> Notes {
        self.notes
    }

    /// Whether the places of references are wanted, as they are for a rename.
    pub fn tracks(&self) -> bool {
        self.tracks
    }

    pub fn id(&self) -> &'a str {
        &self.definition.key.id
    }

    /// Whether the value at `at` is a stand-in for one that the schema refused.
    pub fn is_tainted(&self, at: At) -> bool {
        !self.definition.is_sound() && self.definition.is_tainted(&at.pointer())
    }

    pub fn report(&mut self, finding: Finding) {
        if !self.definition.is_tainted(&finding.place.pointer) {
            self.notes.findings.push(finding);
        }
    }

    pub fn no_effect(&mut self, place: Place, message: impl Into<String>) {
        self.report(Finding::new(Code::NoEffect, place, message));
    }

    pub fn mention(&mut self, mention: Mention, name: &str, place: Place) {
        let name = match mention {
            Mention::Attaches | Mention::Runs => self.catalog.current_id(Table::Scripts, name),
            Mention::Spawns | Mention::Captures => self.catalog.current_id(Table::Units, name),
            _ => name,
        };
        self.notes.mentions.push(Mentioned { kind: mention, name: name.into(), place });
    }

    pub fn note_sprite(&mut self, file: PathBuf) {
        self.notes.sprite = Some(file);
    }

    pub fn note_use(&mut self, table: Table, position: u32, place: &dyn Fn() -> Place) {
        self.notes.uses.push(Slot { namespace: table.namespace(), position });
        self.notes.places.extend(self.tracks.then(place));
    }

    fn note_former(&mut self, table: Table, id: &str, place: &dyn Fn() -> Place) {
        let current = self.catalog.current_id(table, id);
        if current != id {
            self.report(still_said(table, id, current, place()));
        }
    }

    /// The package that wrote what is at `at`.
    pub fn author(&self, at: At) -> usize {
        if self.catalog.packages.len() == 1 {
            return 0;
        }
        let pointer = at.pointer();
        let key = pointer.split('/').nth(1).unwrap_or_default();
        let writes_it = |entry: &&Entry| entry.layers().any(|it| it.written.value().get(key).is_some());
        self.catalog.lineage(self.entry).find(writes_it).unwrap_or(self.entry).author_of(key)
    }

    /// The position of a definition in its table, or `None` after reporting that there is none.
    pub fn find(&mut self, table: Table, id: &str, place: &dyn Fn() -> Place) -> Option<u32> {
        let catalog = self.catalog;
        let id = &*nfc(id);
        let fits = |&at: &u32| {
            table != Table::Characters || catalog.namespace(table)[at as usize].definition.key.table == table
        };
        let found = catalog.position(table, id).filter(fits);
        match found {
            Some(position) => {
                self.note_use(table, position, place);
                self.note_former(table, id, place);
            }
            None if catalog.may_hide(id) => self.notes.incomplete = true,
            None => {
                let finding = Finding::new(
                    Code::UnknownReference,
                    place(),
                    format!("there is no {} `{}`", table.noun(), excerpt(id)),
                );
                let cause = [table, Table::Characters]
                    .map(|table| Key::new(table, catalog.current_id(table, id)))
                    .into_iter()
                    .find(|key| catalog.removed.contains_key(key));
                self.report(
                    Finding { cause, ..finding }.suggest(id, catalog.nearest(table, id).filter(|near| *near != id)),
                );
            }
        }
        found
    }

    /// The index in the pack of the definition at `position` of a table.
    pub fn packed<I: From<u32>>(&self, table: Table, position: u32) -> I {
        I::from(position + self.catalog.first_packed(table))
    }

    pub fn resolve<R: Reference>(&mut self, id: &R, at: At) -> Option<R::Index> {
        self.find(R::TABLE, id, &|| at.value()).map(|position| self.packed(R::TABLE, position))
    }

    /// Those of a list's ids that are known.
    pub fn resolve_all<R: Reference>(&mut self, ids: &[R], list: At) -> Vec<R::Index> {
        ids.iter().enumerate().filter_map(|(index, id)| self.resolve(id, list.index(index))).collect()
    }

    /// The index of a stat or attribute.
    pub fn stat(&mut self, name: &str, place: &dyn Fn() -> Place) -> Option<u32> {
        let catalog = self.catalog;
        let name = &*nfc(name);
        if let Some(stat) = Stat::from_word(name) {
            return Some(stat as u32);
        }
        if let Some(position) = catalog.position(Table::Attributes, name) {
            self.note_use(Table::Attributes, position, place);
            self.note_former(Table::Attributes, name, place);
            return Some(Stat::ALL.len() as u32 + position);
        }
        self.notes.incomplete = true;
        if !catalog.may_hide(name) {
            let meant =
                nearest(name, Stat::ALL.iter().map(|stat| stat.word()).chain(catalog.nearest(Table::Attributes, name)));
            let meant = meant.or((nearest(name, ["attack"]).is_some()).then_some("atk"));
            let finding = Finding::new(
                Code::UnknownReference,
                place(),
                format!("`{}` is neither a stat nor an attribute", excerpt(name)),
            );
            self.report(finding.caused_by(Key::new(Table::Attributes, name)).suggest(name, meant));
        }
        None
    }

    /// The `add` or `percent` of a buff.
    pub fn modifiers(&mut self, values: &Dict<StatId, f64>, at: At) -> Vec<pack::Modifier> {
        let modifier = |(name, &value): (&StatId, &f64)| {
            if Stat::from_word(name).is_some_and(|stat| !stat.is_writable()) {
                let finding =
                    Finding::new(Code::Schema, at.key(name).name(), format!("`{name}` can be read, but not changed"));
                self.report(if **name == *"max_hp" { finding.help("`hp` changes the maximum") } else { finding });
            }
            Some(pack::Modifier { stat: self.stat(name, &|| at.key(name).name())?, value: ratio(value) })
        };
        values.iter().filter_map(modifier).collect()
    }

    pub fn routine(&mut self, instructions: Vec<pack::Instruction>) -> pack::RoutineIndex {
        self.program.routines.push(pack::Routine { source: self.definition.key.to_string(), instructions });
        (self.program.routines.len() as u32 - 1).into()
    }

    /// Adds a buff that no definition of `buffs` stands for.
    pub fn extra_buff(&mut self, buff: pack::Buff) -> pack::BuffIndex {
        self.program.extra_buffs.push(buff);
        ((self.catalog.namespace(Table::Buffs).len() + self.program.extra_buffs.len() - 1) as u32).into()
    }

    pub fn info(&self) -> Option<Box<pack::Info>> {
        info(self.catalog, self.entry)
    }
}

pub fn info(catalog: &Catalog, entry: &Entry) -> Option<Box<pack::Info>> {
    let common = &entry.definition.common;
    let translation =
        |language: &str, text: &str| pack::Translation { language: language.into(), text: nfc(text).into() };
    let texts = |text: &Option<Text>| match text {
        None => Vec::new(),
        Some(Text::Plain(text)) => vec![translation("", text)],
        Some(Text::Translated(texts)) => texts.iter().map(|(language, text)| translation(language, text)).collect(),
    };
    let declared = (!entry.definition.key.table.is_own()).then(|| super::own::for_game(catalog, entry)).flatten();
    let declared = declared.filter(|it| common.extra.is_some() || *it != serde_json::json!({}));
    let extra = declared.or_else(|| common.extra.clone()).map(|mut extra| {
        extra.sort_all_objects();
        extra.to_string()
    });
    let info = pack::Info {
        name: texts(&common.name),
        description: texts(&common.description),
        tags: common.tags.iter().map(|tag| tag.to_string()).collect(),
        extra,
    };
    (info != pack::Info::default()).then(|| Box::new(info))
}
