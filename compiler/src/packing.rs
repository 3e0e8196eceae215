//! Writes a checked workspace as a pack.

use std::borrow::Cow;

use halfgrid_schemas::content::{Action, Play};
use halfgrid_schemas::{Code, Table, pack};
use rustc_hash::FxHashSet;

use crate::diagnostic::Finding;
use crate::{Definition, Key, Workspace, lower};

/// What goes into a pack.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Build<'a> {
    /// Leaves out the definitions as JSON, which only tools read.
    pub strip: bool,
    /// Builds just what this encounter or drill needs. Only errors that the runtime could not run past, in it or in
    /// what it uses, then stand in the way.
    pub preview: Option<&'a Key>,
    /// Plays that will be made. The console commands among them are compiled in.
    pub plays: &'a [Play],
}

impl<'a> Build<'a> {
    /// A pack for playing at once: stripped, and narrowed to `preview` if that is given.
    pub fn for_play(preview: Option<&'a Key>, plays: &'a [Play]) -> Self {
        Self { strip: true, preview, plays }
    }
}

/// Why no pack was built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Blocked {
    #[error("the content has errors")]
    Errors,
    #[error("the {} `{}` has an error", .0.table.noun(), .0.id)]
    By(Key),
    #[error("{0}")]
    Console(String),
    #[error("the pack would be larger than 1 GiB, and so could not be opened")]
    TooLarge,
}

impl Workspace {
    /// The same content always gives the same bytes.
    pub fn build(&self, options: Build) -> Result<Vec<u8>, Blocked> {
        let mut arenas = &self.lowered.arenas[..];
        match options.preview {
            Some(key) => {
                let at = self.catalog.position(key.table, &key.id).ok_or_else(|| Blocked::By(key.clone()))?;
                self.clear_to_run(key.table.namespace(), at)?;
                arenas = if key.table == Table::Encounters { &arenas[at as usize..=at as usize] } else { &[] };
            }
            None if self.has_errors() => return Err(Blocked::Errors),
            None => {}
        }
        let tables = self.tables_with(options.plays)?;
        let encounters: Vec<_> = arenas.iter().flat_map(|arena| &arena.packed).collect();
        let source = (!options.strip).then(|| self.carried_json());
        let mut builder = planus::Builder::with_capacity(source.as_ref().map_or(0, |text| text.len() * 2));
        let t = &*tables;
        let root = pack::Pack::create(
            &mut builder,
            t.format,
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
        );
        // planus 1.3 puts a file identifier in the wrong place, so there is none.
        let bytes = pack::seal(builder.finish(root, None));
        if bytes.len() > pack::MAX_BYTES { Err(Blocked::TooLarge) } else { Ok(bytes) }
    }

    /// The lowered tables, with a script for each console command.
    fn tables_with(&self, plays: &[Play]) -> Result<Cow<'_, pack::Pack>, Blocked> {
        let commands = Vec::from_iter(plays.iter().filter_map(|play| match &play.action {
            Action::Console { console } => Some(console.as_str()),
            _ => None,
        }));
        if commands.is_empty() {
            return Ok(Cow::Borrowed(&self.lowered.tables));
        }
        let (tables, _, notes) = lower::tables(&self.catalog, &commands);
        match notes.iter().flat_map(|notes| &notes.findings).find(|finding| !finding.code.is_warning()) {
            Some(Finding { message, help: Some(help), .. }) => Err(Blocked::Console(format!("{message}: {help}"))),
            Some(Finding { message, .. }) => Err(Blocked::Console(message.clone())),
            None => Ok(Cow::Owned(tables)),
        }
    }

    fn clear_to_run(&self, table: Table, position: u32) -> Result<(), Blocked> {
        let fatal = self.diagnostics().iter().filter(|it| !it.code.can_be_lowered() && it.code != Code::Asset);
        let broken: FxHashSet<_> = fatal.filter_map(|it| Some(&it.subject.as_ref()?.0)).collect();
        let blocks = |(definition, notes): &(&Definition, &lower::Notes)| {
            broken.contains(&definition.key) || !definition.is_sound() || notes.incomplete
        };
        self.closure(table, position)
            .find(blocks)
            .map_or(Ok(()), |(definition, _)| Err(Blocked::By(definition.key.clone())))
    }

    fn closure(&self, table: Table, position: u32) -> impl Iterator<Item = (&Definition, &lower::Notes)> {
        let mut queue = vec![(table, position)];
        let mut seen = FxHashSet::default();
        std::iter::from_fn(move || {
            let (table, position) = queue.pop()?;
            let notes = self.lowered.notes(table, position as usize);
            queue.extend(notes.uses.iter().filter(|used| seen.insert(**used)));
            Some((&*self.catalog.namespace(table)[position as usize].definition, notes))
        })
    }

    /// A definition and all that it uses, however indirectly.
    pub fn dependencies(&self, key: &Key) -> impl Iterator<Item = &Definition> {
        let table = key.table.namespace();
        self.catalog
            .position(table, &key.id)
            .into_iter()
            .flat_map(move |at| self.closure(table, at))
            .map(|(definition, _)| definition)
    }
}
