//! What is made from a workspace.

use std::collections::{BTreeMap, HashSet};

use crate::resolve::names::Names;
use halfgrid_schemas::{Table, pack};

use halfgrid_schemas::content::{Placed, Play};

use super::entry::Workspace;
use crate::diagnostic::key::Key;
use crate::files::archive;
use crate::packing::build::{Blocked, Build};
use crate::parse::definition::Definition;
use crate::parse::open_error::OpenError;
use crate::resolve::notes::Slot;

/// A project as one file.
pub struct Zip {
    /// The names of the files in it, sorted.
    pub names: Vec<String>,
    pub bytes: Vec<u8>,
}

/// Words that a script or step has for players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spoken {
    pub line: String,
    /// The first definition that says it.
    pub said_in: Key,
    /// Its translation, or if it has none, the one to make for it.
    pub translation: Key,
}

impl Workspace {
    /// Every spoken line, once each.
    pub fn spoken(&self) -> Vec<Spoken> {
        let (catalog, lowered) = (&self.checked.catalog, &self.checked.lowered);
        let mut seen = HashSet::new();
        let all = Names::new(catalog, lowered).spoken(catalog, lowered);
        let spoken = all.into_iter().filter(|(_, it)| seen.insert(&it.name)).map(|(entry, it)| {
            let said_in = entry.definition.key.clone();
            // The same words get the same id on every export, whatever is added around them.
            let short_id: String = said_in.id.chars().take(100).collect();
            let new = || Key::new(Table::Translations, &format!("{short_id}.{}", &pack::digest(&it.name)[..6]));
            let known = catalog
                .translations(&it.name, entry.home.source.package)
                .first()
                .map(|(entry, _)| entry.definition.key.clone());
            Spoken { line: it.name.clone(), translation: known.unwrap_or_else(new), said_in }
        });
        spoken.collect()
    }

    /// Compiles a pack. The same content always gives the same bytes.
    pub fn build(&self, options: Build) -> Result<Vec<u8>, Blocked> {
        self.checked.build(options)
    }

    /// Tells whether a definition and all that it uses are free of errors that stop a battle.
    pub fn playable(&self) -> impl Fn(&Key) -> bool {
        let (obstacle, is_sound) = (self.checked.obstacle_finder(), !self.has_errors());
        move |key| is_sound || Slot::of(&self.checked.catalog, key).is_some_and(|slot| obstacle(vec![slot]).is_none())
    }

    /// For each encounter that the project shares with other packages, the placements under the names that it has for them.
    pub fn placement_names(&self) -> Vec<(&Key, Vec<Placed>)> {
        self.checked.placement_names()
    }

    /// What is wrong with each console command among `plays` that does not compile.
    pub fn console_faults<'p>(&self, plays: &'p [Play]) -> BTreeMap<&'p str, String> {
        self.checked.console_faults(plays)
    }

    /// A definition and all that it uses, however indirectly.
    pub fn dependencies(&self, key: &Key) -> impl Iterator<Item = &Definition> {
        let start = Vec::from_iter(Slot::of(&self.checked.catalog, key));
        self.checked.closure(start).map(|(definition, _)| definition)
    }

    /// The JSON Schemas of its files, and of its own rows as a pack holds them, each with the name of its file.
    pub fn schemas(&self) -> Vec<(String, serde_json::Value)> {
        self.checked.schemas()
    }

    /// All of the content as one file, with patches and `extends` worked in.
    pub fn flattened(&self) -> String {
        self.checked.flattened()
    }

    /// The project's stored files as a zip, without what is hidden, excluded or made from them.
    /// The same files always give the same bytes.
    pub fn zip(&self) -> Result<Zip, OpenError> {
        self.zip_with([])
    }

    /// The same with more files, by their names in it. None takes the place of one that is shipped.
    pub fn zip_with(&self, more: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Zip, OpenError> {
        let files = BTreeMap::from_iter(more.into_iter().chain(self.checked.shipped_files()?));
        let bytes = archive::pack(&files).map_err(|error| OpenError::Io { path: self.root().into(), error })?;
        Ok(Zip { names: files.into_keys().collect(), bytes })
    }
}
