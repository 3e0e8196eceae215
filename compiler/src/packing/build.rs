//! Writes a checked workspace as a pack.

use std::borrow::Cow;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::path::Path;
use std::sync::Arc;

use halfgrid_schemas::content::{Action, Play};
use halfgrid_schemas::pack::{self, Part, Walk};
use halfgrid_schemas::{Code, Table};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::check::checked::Checked;
use crate::diagnostic::finding::Finding;
use crate::diagnostic::key::Key;
use crate::parse::definition::Definition;
use crate::parse::origin::Form;
use crate::resolve::context::info;
use crate::resolve::lowered::Arena;
use crate::resolve::lowering::lower_tables;
use crate::resolve::notes::{Notes, Slot};
use crate::resolve::own::for_game;

/// What goes into a pack.
#[derive(Clone, Copy, Debug, Default)]
pub struct Build<'a> {
    /// Leaves out the definitions as JSON, which only tools read.
    pub strip: bool,
    /// Puts the files of the units' sprites in.
    pub images: bool,
    /// Builds just what this encounter, drill or campaign needs. Only errors that the runtime could not run past, in it or in
    /// what it uses, then stand in the way.
    pub preview: Option<&'a Key>,
    /// Further encounters to build beside `preview`, so that many can share one pack.
    pub beside: &'a [Key],
    /// Plays that will be made. The console commands among them are compiled in.
    pub plays: &'a [Play],
}

impl<'a> Build<'a> {
    /// A pack for playing at once: stripped, and narrowed to `preview` if that is given.
    pub fn for_play(preview: Option<&'a Key>, plays: &'a [Play]) -> Self {
        Self { strip: true, images: false, preview, beside: &[], plays }
    }
}

/// Why no pack was built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Blocked {
    #[error("the content has errors")]
    Errors,
    #[error("the {} `{}` has an error", .0.table.noun(), .0.id)]
    By(Key),
    #[error("{0}")]
    Console(String),
    #[error("the pack would be larger than 1 GiB, and so could not be opened")]
    TooLarge,
    #[error("an image can't be read: {0}")]
    Image(String),
}

impl Checked {
    /// The encounters that go into the pack, if nothing stands in its way.
    fn arenas_for(&self, options: Build) -> Result<Vec<&Arc<Arena>>, Blocked> {
        let Some(first) = options.preview else {
            return if self.errors().next().is_some() {
                Err(Blocked::Errors)
            } else {
                Ok(self.lowered.arenas.iter().collect())
            };
        };
        let slot = |key: &Key| Slot::of(&self.catalog, key).ok_or_else(|| Blocked::By(key.clone()));
        let mut slots = iter::once(first).chain(options.beside).map(slot).collect::<Result<Vec<_>, _>>()?;
        let campaigns = slots.iter().filter(|it| it.namespace == Table::Campaigns);
        let fights =
            Vec::from_iter(campaigns.flat_map(|it| &self.lowered.notes(it.namespace, it.position as usize).uses));
        slots.extend(fights);
        self.obstacle_finder()(slots.clone()).map_or(Ok(()), |key| Err(Blocked::By(key.clone())))?;
        let positions =
            BTreeSet::from_iter(slots.iter().filter(|it| it.namespace == Table::Encounters).map(|it| it.position));
        Ok(positions.into_iter().map(|at| &self.lowered.arenas[at as usize]).collect())
    }

    pub fn build(&self, options: Build) -> Result<Vec<u8>, Blocked> {
        let arenas = self.arenas_for(options)?;
        let tables = self.tables_with(options.plays)?;
        let encounters: Vec<_> = arenas.iter().flat_map(|arena| &arena.packed).collect();
        let source = (!options.strip).then(|| self.carried_json());
        let images = options.images.then(|| self.images()).transpose()?;
        let mut builder = planus::Builder::with_capacity(source.as_ref().map_or(0, |text| text.len() * 2));
        let t = &*tables;
        let root = pack::Pack::create(
            &mut builder,
            format_of(t, &encounters),
            &t.packages,
            &t.rules,
            &t.stats,
            &t.units,
            &t.skills,
            &t.buffs,
            &t.cards,
            encounters,
            &t.formations,
            &t.scripts,
            &t.attributes,
            &t.commands,
            &t.items,
            &t.curses,
            &t.unlocks,
            &t.charge_styles,
            &t.drills,
            &t.expectations,
            &t.routines,
            &t.queries,
            &t.variables,
            &t.names,
            source.as_ref().map(String::as_bytes),
            &t.campaigns,
            &t.translations,
            images,
            &t.former_ids,
            &t.offers,
            &t.currencies,
            options.preview.is_none().then(|| self.own_tables()).filter(|it| !it.is_empty()),
            &t.players,
        );
        // planus 1.3 puts a file identifier in the wrong place, so there is none.
        let bytes = pack::seal(builder.finish(root, None));
        if bytes.len() > pack::MAX_BYTES { Err(Blocked::TooLarge) } else { Ok(bytes) }
    }

    fn own_tables(&self) -> Vec<pack::OwnTable> {
        let catalog = &*self.catalog;
        let row = |entry| {
            let json = for_game(catalog, entry)?.to_string();
            Some(pack::OwnRow { id: entry.definition.key.id.to_string(), info: info(catalog, entry), json })
        };
        let rows =
            |id: &str| catalog.table_called(id).filter(|it| it.is_own()).map_or(&[][..], |it| catalog.namespace(it));
        let tables = catalog.entries(Table::Tables).map(|entry| pack::OwnTable {
            id: entry.definition.key.id.to_string(),
            info: info(catalog, entry),
            rows: rows(&entry.definition.key.id).par_iter().filter_map(row).collect(),
        });
        tables.collect()
    }

    /// The lowered tables, with a script for each console command.
    fn tables_with(&self, plays: &[Play]) -> Result<Cow<'_, pack::Pack>, Blocked> {
        let commands = console_commands(plays);
        if commands.is_empty() {
            return Ok(Cow::Borrowed(&self.lowered.tables));
        }
        let tables = lower_tables(&self.catalog, &commands);
        match tables.console_notes.iter().find_map(console_fault) {
            Some(fault) => Err(Blocked::Console(fault)),
            None => Ok(Cow::Owned(tables.pack)),
        }
    }

    pub fn console_faults<'p>(&self, plays: &'p [Play]) -> BTreeMap<&'p str, String> {
        let commands = console_commands(plays);
        let notes = lower_tables(&self.catalog, &commands).console_notes;
        commands.into_iter().zip(&notes).filter_map(|(command, notes)| Some((command, console_fault(notes)?))).collect()
    }

    /// Gives, for some definitions, the first among them and all that they use with an error that stops a battle.
    pub fn obstacle_finder<'a>(&'a self) -> impl Fn(Vec<Slot>) -> Option<&'a Key> {
        let fatal = self.diagnostics.iter().filter(|it| !it.code.can_be_lowered() && it.code != Code::Asset);
        let broken: FxHashSet<_> = fatal.filter_map(|it| Some(&it.subject.as_ref()?.0)).collect();
        move |slots| {
            let blocks = |(definition, notes): &(&Definition, &Notes)| {
                broken.contains(&definition.key) || !definition.is_sound() || notes.incomplete
            };
            self.closure(slots).find(blocks).map(|(definition, _)| &definition.key)
        }
    }

    /// Some definitions and all that they use, however indirectly.
    pub fn closure(&self, start: Vec<Slot>) -> impl Iterator<Item = (&Definition, &Notes)> {
        self.lowered.closure(&self.catalog, start)
    }

    /// The images of the packages that are packs, by package and path.
    fn images_of_packs(&self) -> Result<BTreeMap<(String, String), Vec<u8>>, Blocked> {
        let mut images = BTreeMap::new();
        for origin in self.origins.iter().filter(|it| it.form == Form::Pack) {
            let mut read = || -> Result<(), Box<dyn std::error::Error>> {
                for image in
                    pack::unseal(&origin.files.read(&origin.path, pack::MAX_BYTES)?)?.images()?.into_iter().flatten()
                {
                    let pack::Image { package, path, bytes } = image?.try_into()?;
                    images.insert((package, path), bytes);
                }
                Ok(())
            };
            read().map_err(|error| unreadable(&origin.path, error))?;
        }
        Ok(images)
    }

    /// The files of the units' sprites, each once.
    fn images(&self) -> Result<Vec<pack::Image>, Blocked> {
        let (mut images, mut packed) = (BTreeMap::new(), self.images_of_packs()?);
        for (unit, notes) in self.lowered.tables.units.iter().zip(&self.lowered.notes[&Table::Units]) {
            let Some(name) = unit.sprite_package.clone().zip(unit.sprite.clone()) else { continue };
            match (images.entry(name), &notes.sprite) {
                (Entry::Vacant(slot), Some(file)) => {
                    _ = slot.insert(self.read_file(file).map_err(|error| unreadable(file, error))?)
                }
                (Entry::Vacant(slot), None) => _ = packed.remove(slot.key()).map(|bytes| slot.insert(bytes)),
                (Entry::Occupied(_), _) => {}
            }
            if images.values().map(Vec::len).sum::<usize>() > pack::MAX_BYTES {
                return Err(Blocked::TooLarge);
            }
        }
        Ok(images.into_iter().map(|((package, path), bytes)| pack::Image { package, path, bytes }).collect())
    }
}

fn unreadable(file: &Path, error: impl std::fmt::Display) -> Blocked {
    Blocked::Image(format!("{}: {error}", file.display()))
}

/// The lowest format whose runtime would play the pack rightly.
fn format_of(tables: &pack::Pack, encounters: &[&pack::Encounter]) -> u32 {
    // No field shows this one: a runtime of format 1 takes a swap's partner only from a play.
    let is_scripted_swap =
        |it: &pack::Instruction| matches!(it.op, pack::Op::Swap(_)) && it.written() != pack::Written::Step;
    let has_scripted_swap = tables.routines.iter().flat_map(|it| &it.instructions).any(is_scripted_swap);
    // Nor these, which are words.
    let has_new_word = encounters.iter().any(|it| it.time_goal == pack::TimeGoal::Survive)
        || tables.attributes.iter().any(|it| matches!(it.trigger, pack::Trigger::BattleStart | pack::Trigger::TurnEnd));
    let mut format = if has_new_word { 3 } else { 1 + u32::from(has_scripted_swap) };
    let mut raise = |part: Part| {
        if let Part::Format(needed) = part {
            format = format.max(needed);
        }
    };
    tables.walk(&mut raise);
    encounters.iter().for_each(|it| it.walk(&mut raise));
    format
}

/// Each console command once, in the order of the plays.
fn console_commands(plays: &[Play]) -> Vec<&str> {
    let mut seen = FxHashSet::default();
    let commands = plays
        .iter()
        .filter_map(|play| if let Action::Console { console } = &play.action { Some(&**console) } else { None });
    commands.filter(|command| seen.insert(*command)).collect()
}

fn console_fault(notes: &Notes) -> Option<String> {
    let Finding { message, help, .. } = notes.findings.iter().find(|finding| !finding.code.is_warning())?;
    Some(help.iter().fold(message.clone(), |message, help| format!("{message}: {help}")))
}
