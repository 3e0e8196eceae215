//! The one entry to the compiler.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use halfgrid_schemas::content::{Level, Package};
use halfgrid_schemas::schema::Shape;
use halfgrid_schemas::{Code, Rules, Table};
use serde_json::Value;

use super::packages::Packages;
use crate::catalog::entry::Entry;
use crate::catalog::locate::{Site, locate};
use crate::check::checked::Checked;
use crate::diagnostic::finding::Place;
use crate::diagnostic::key::Key;
use crate::diagnostic::problem::{Diagnostic, Location, Severity};
use crate::files::folder::Disk;
use crate::files::interface::Files;
use crate::parse::definition::Definition;
use crate::parse::json;
use crate::parse::open_error::OpenError;
use crate::parse::origin::{Origin, Standing};
use crate::parse::project_folder::MANIFEST;
use crate::parse::source::Source;

/// A project with its bases and mods. It is always checked: each change rechecks what it can affect. A clone is cheap.
#[derive(Clone)]
pub struct Workspace {
    pub(super) checked: Checked,
}

/// A project's change to a definition of another package.
#[derive(Clone, Debug)]
pub struct Patch {
    pub written: Value,
    /// The whole definition without it.
    pub base: Value,
}

impl Workspace {
    /// Opens packages on disk.
    pub fn open(packages: &Packages) -> Result<Self, OpenError> {
        Self::open_in(Arc::new(Disk), packages)
    }

    /// Opens packages that are kept in `files`. It reads and writes nothing else.
    pub fn open_in(files: Arc<dyn Files>, packages: &Packages) -> Result<Self, OpenError> {
        let bases = packages.bases.iter().map(|path| (path, Standing::Base));
        let mods = packages.mods.iter().map(|path| (path, Standing::Mod));
        let paths = bases.chain([(&packages.project, Standing::Project)]).chain(mods);
        let origins =
            paths.map(|(path, standing)| Origin::new(files.clone(), path, standing)).collect::<Result<_, _>>()?;
        Ok(Self { checked: Checked::read(origins, packages.bases.len())? })
    }

    /// The same with one more package, which is then the project. All that is here is its base.
    pub fn under(&self, files: Arc<dyn Files>, path: &Path) -> Result<Self, OpenError> {
        Ok(Self { checked: self.checked.under(Origin::new(files, path, Standing::Mod)?)? })
    }

    /// A workspace of one content file that exists nowhere.
    pub fn from_text(text: String) -> Self {
        let origin = Origin::nowhere();
        let source = origin.blank(0, &origin.path).with_text(text);
        let checked = Checked::new(vec![origin], 0, vec![source]);
        checked.ledger.note(Path::new(MANIFEST), None);
        Self { checked }
    }

    /// The project's folder.
    pub fn root(&self) -> &Path {
        self.checked.root()
    }

    /// The paths that it was opened from.
    pub fn packages(&self) -> Packages {
        let standing =
            |wanted| self.checked.origins.iter().filter(move |it| it.standing == wanted).map(|it| it.path.clone());
        let mods = standing(Standing::Mod).filter(|it| *it != self.checked.project().path).collect();
        Packages { project: self.checked.project().path.clone(), bases: standing(Standing::Base).collect(), mods }
    }

    pub fn package(&self) -> &Package {
        &self.checked.catalog.packages[self.checked.own].package
    }

    /// The project's, and then those that other packages add. Several packages may add the same one.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        let own = &self.package().languages;
        let of_all = self.checked.catalog.packages.iter().flat_map(|it| &it.package.languages);
        own.iter().chain(of_all.filter(|it| !own.contains(it))).map(|it| &**it)
    }

    /// The language of the plain strings of a definition's package, or else of the project's. `None` if that names none.
    pub fn source_language(&self, of: Option<&Key>) -> Option<&str> {
        let home = of.and_then(|key| self.home(key)).map_or(self.checked.own, |source| source.package);
        self.checked.catalog.source_language(home)
    }

    pub fn rules(&self) -> &Rules {
        &self.checked.catalog.rules
    }

    pub fn lints(&self) -> &BTreeMap<Code, Level> {
        &self.checked.catalog.lints
    }

    /// In order of file and position.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.checked.diagnostics
    }

    pub fn has_errors(&self) -> bool {
        self.checked.diagnostics.iter().any(Diagnostic::is_error)
    }

    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.checked.sources.iter().map(|source| &**source)
    }

    pub fn source(&self, path: &Path) -> Option<&Source> {
        self.checked.source(path)
    }

    /// Whether a file is the project's own, and so may be edited.
    pub fn owns(&self, source: &Source) -> bool {
        self.checked.owns(source)
    }

    /// The built-in tables, and then those that are declared.
    pub fn tables(&self) -> impl Iterator<Item = Table> + Clone {
        self.checked.catalog.all.iter().copied()
    }

    /// A former id of an own table finds it too.
    pub fn table(&self, key: &str) -> Option<Table> {
        self.checked.catalog.table_called(key)
    }

    /// The shape of a table's definitions, with the columns that are declared for it.
    pub fn shape(&self, table: Table) -> Shape {
        self.checked.catalog.shape(table)
    }

    /// The definitions of one table, by id.
    pub fn definitions(&self, table: Table) -> impl Iterator<Item = &Definition> + Clone {
        self.checked.catalog.definitions(table)
    }

    /// Looking among the units finds a character too, and the other way round.
    pub fn definition(&self, table: Table, id: &str) -> Option<&Definition> {
        self.checked.catalog.get(table, &halfgrid_schemas::content::nfc(id)).map(|entry| &*entry.definition)
    }

    /// The keys that are written for a definition, without those that it inherits.
    pub fn own_value(&self, key: &Key) -> Option<Value> {
        self.checked.catalog.get(key.table, &key.id).map(Entry::own_value)
    }

    /// A definition's own keys in the order in which they are written, for making a copy of it.
    pub fn written_value(&self, key: &Key) -> Option<Value> {
        let entry = self.checked.catalog.get(key.table, &key.id)?;
        let in_file = || json::value(entry.home.source.text())?.get(key.table.key())?.get(&*key.id).cloned();
        let in_file = (entry.patches.is_empty() && !entry.home.written.bare).then(in_file).flatten();
        let mut value = in_file.unwrap_or_else(|| entry.own_value());
        crate::parse::former_ids::strip(&mut value);
        Some(value)
    }

    /// How this project patches a definition of another package, if it does.
    pub fn patch(&self, key: &Key) -> Option<Patch> {
        let entry = self.checked.catalog.get(key.table, &key.id)?;
        let position = entry.patches.iter().position(|layer| self.checked.owns(&layer.source))?;
        let base = self.checked.form_before(entry, position + 1).definition.value();
        Some(Patch { written: entry.patches[position].written.value().clone(), base })
    }

    /// The least value of a shape, in which each reference is to the first definition of its table.
    pub fn skeleton(&self, shape: Shape) -> Value {
        self.checked.skeleton(shape)
    }

    /// The id in a table that a misspelt one most likely stands for.
    pub fn nearest(&self, table: Table, id: &str) -> Option<&str> {
        self.checked.catalog.nearest(table, id)
    }

    /// The file that a definition is written in.
    pub fn home(&self, key: &Key) -> Option<&Source> {
        self.checked.catalog.get(key.table, &key.id).map(|entry| &*entry.home.source)
    }

    /// Where a definition's id is written.
    pub fn location(&self, key: &Key) -> Option<Location> {
        locate(&[&Site::in_layer(&self.checked.catalog.get(key.table, &key.id)?.home, &Place::key(""))]).pop()
    }

    /// Where the project writes a value of a definition, or else its id.
    pub fn own_location(&self, key: &Key, pointer: &str) -> Option<Location> {
        let entry = self.checked.catalog.get(key.table, &key.id)?;
        let layer = entry.layers().rfind(|layer| self.checked.owns(&layer.source))?;
        locate(&[&Site::in_layer(layer, &Place::key(pointer))]).pop()
    }

    /// How grave a code is by the project's lints. `None` if it is allowed.
    pub fn severity(&self, code: Code) -> Option<Severity> {
        crate::check::grade::level(&self.checked.catalog, code)
    }

    /// The file of a unit's sprite, if it passed the check.
    pub fn sprite(&self, unit: &str) -> Option<PathBuf> {
        let at = self.checked.catalog.position(Table::Units, unit)? as usize;
        self.checked.lowered.notes(Table::Units, at).sprite.clone()
    }

    /// Whether one of these paths may be a sprite, so that a change to it calls for another check.
    pub fn may_hold_sprites(&self, paths: &[PathBuf]) -> bool {
        let sprites =
            self.checked.lowered.tables.units.iter().filter_map(|unit| Path::new(unit.sprite.as_ref()?).extension());
        let extensions: BTreeSet<_> = sprites.map(OsStr::to_ascii_lowercase).collect();
        let fits = |path: &PathBuf| path.extension().is_none_or(|it| extensions.contains(&it.to_ascii_lowercase()));
        !extensions.is_empty() && paths.iter().any(fits)
    }

    /// The folders and files that the workspace was read from.
    pub fn watched(&self) -> impl Iterator<Item = &Path> {
        self.checked.origins.iter().map(|origin| origin.path.as_path())
    }

    /// The files of all sprites that passed the check.
    pub fn sprites(&self) -> impl Iterator<Item = &Path> {
        self.checked.lowered.notes[&Table::Units].iter().filter_map(|notes| notes.sprite.as_deref())
    }

    /// Reads a file of one of the packages, such as a sprite, wherever that package is kept.
    pub fn read_file(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.checked.read_file(path)
    }

    /// Puts unsaved text in place of files; `None` removes one. A path that could not be content is passed over.
    pub fn set_texts(&mut self, texts: impl IntoIterator<Item = (PathBuf, Option<String>)>) {
        self.checked.set_texts(texts);
    }

    /// Whether a new file there would be read as content of one of the packages.
    pub fn would_hold(&self, path: &Path) -> bool {
        self.checked.holder(path).is_some()
    }

    /// A copy with one more content file that exists nowhere, for trying something out.
    pub fn with_scratch(&self, text: String) -> Self {
        let mut copy = self.clone();
        copy.checked.add_scratch(text);
        copy
    }

    /// What is on disk now at or below `paths`: each file that the workspace has or should have, and `None` if it is gone.
    pub fn read_disk(&self, paths: &[PathBuf]) -> Result<Vec<(PathBuf, Option<Source>)>, OpenError> {
        self.checked.reread(paths)
    }

    /// Takes in files that [`Workspace::read_disk`] gave.
    pub fn accept(&mut self, files: Vec<(PathBuf, Option<Source>)>) {
        self.checked.accept(files);
    }
}
