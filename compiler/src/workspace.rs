//! The sources of a project, unsaved text included, and what checking them found.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::mem::replace;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use halfgrid_schemas::content::{Level, Package};
use halfgrid_schemas::{Code, Rules, Table, schema::Shape};
use serde_json::Value;

use crate::catalog::{Catalog, Entry};
use crate::diagnostic::Place;
use crate::load::{self, Form, Origin};
use crate::lower::{self, Lowered};
use crate::source::Role;
use crate::{Definition, Diagnostic, Key, Location, OpenError, Packages, Source, grade, json, locate, merge};

/// A project with its bases and mods. It is always checked: each change rechecks what it can affect. A clone is cheap.
#[derive(Clone)]
pub struct Workspace {
    pub(crate) origins: Vec<Origin>,
    /// Which of `origins` is the project.
    pub(crate) own: usize,
    /// Sorted by path.
    sources: Vec<Arc<Source>>,
    pub(crate) catalog: Arc<Catalog>,
    pub(crate) lowered: Arc<Lowered>,
    diagnostics: Arc<Vec<Diagnostic>>,
}

impl Workspace {
    pub fn open(packages: &Packages) -> Result<Self, OpenError> {
        let bases = packages.bases.iter().map(|path| Origin::new(path, false, true));
        let mods = packages.mods.iter().map(|path| Origin::new(path, false, false));
        let origins =
            bases.chain([Origin::new(&packages.project, true, false)]).chain(mods).collect::<Result<Vec<_>, _>>()?;
        let mut sources = Vec::new();
        for (package, origin) in origins.iter().enumerate() {
            sources.extend(origin.load(package)?.into_iter().map(Arc::new));
        }
        sources.sort_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
        Ok(Self::checked(origins, packages.bases.len(), sources))
    }

    /// A workspace of one content file that exists nowhere.
    pub fn from_text(text: String) -> Self {
        let origin = Origin { path: crate::MANIFEST.into(), form: Form::File, prefix: String::new(), is_base: false };
        let source = origin.blank(0, &origin.path).with_text(text);
        Self::checked(vec![origin], 0, vec![Arc::new(source)])
    }

    fn checked(origins: Vec<Origin>, own: usize, sources: Vec<Arc<Source>>) -> Self {
        let (catalog, lowered, diagnostics) = Default::default();
        let mut workspace = Self { origins, own, sources, catalog, lowered, diagnostics };
        workspace.check();
        workspace
    }

    /// The project's folder.
    pub fn root(&self) -> &Path {
        self.origins[self.own].folder()
    }

    pub fn package(&self) -> &Package {
        &self.catalog.packages[self.own].package
    }

    pub fn rules(&self) -> &Rules {
        &self.catalog.rules
    }

    pub fn lints(&self) -> &BTreeMap<Code, Level> {
        &self.catalog.lints
    }

    /// In order of file and position.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.sources.iter().map(|source| &**source)
    }

    fn find(&self, path: &Path) -> Result<usize, usize> {
        self.sources.binary_search_by(|source| source.path.as_os_str().cmp(path.as_os_str()))
    }

    pub fn source(&self, path: &Path) -> Option<&Source> {
        self.find(path).ok().map(|at| &*self.sources[at])
    }

    /// Whether a file is the project's own, and so may be edited.
    pub fn owns(&self, source: &Source) -> bool {
        source.package == self.own && source.role != Role::Packed
    }

    /// The definitions of one table, by id.
    pub fn definitions(&self, table: Table) -> impl Iterator<Item = &Definition> + Clone {
        self.catalog.definitions(table)
    }

    /// Looking among the units finds a character too, and the other way round.
    pub fn definition(&self, table: Table, id: &str) -> Option<&Definition> {
        self.catalog.get(table, &halfgrid_schemas::content::nfc(id)).map(|entry| &*entry.definition)
    }

    /// The keys that are written for a definition, without those that it inherits.
    pub fn own_value(&self, key: &Key) -> Option<Value> {
        self.catalog.get(key.table, &key.id).map(Entry::own_value)
    }

    /// A definition's own keys in the order in which they are written, for making a copy of it.
    pub fn written_value(&self, key: &Key) -> Option<Value> {
        let entry = self.catalog.get(key.table, &key.id)?;
        let in_file = || json::value(entry.home.source.text())?.get(key.table.key())?.get(&*key.id).cloned();
        (entry.patches.is_empty() && !entry.home.written.bare).then(in_file).flatten().or_else(|| self.own_value(key))
    }

    /// The least value of a shape, in which each reference is to the first definition of its table.
    pub fn skeleton(&self, shape: Shape) -> Value {
        shape.skeleton(&|table| self.definitions(table).next().map_or("missing", |it| &it.key.id).to_owned())
    }

    /// The id in a table that a misspelt one most likely stands for.
    pub fn nearest(&self, table: Table, id: &str) -> Option<&str> {
        self.catalog.nearest(table, id)
    }

    /// The file that a definition is written in.
    pub fn home(&self, key: &Key) -> Option<&Source> {
        self.catalog.get(key.table, &key.id).map(|entry| &*entry.home.source)
    }

    /// Where a definition's id is written.
    pub fn location(&self, key: &Key) -> Option<Location> {
        locate::locate(&[&locate::site(&self.catalog.get(key.table, &key.id)?.home, &Place::key(""))]).pop()
    }

    /// The file of a unit's sprite, if it passed the check.
    pub fn sprite(&self, unit: &str) -> Option<PathBuf> {
        let at = self.catalog.position(Table::Units, unit)? as usize;
        self.lowered.notes(Table::Units, at).sprite.clone()
    }

    /// Whether one of these paths may be a sprite, so that a change to it calls for another check.
    pub fn may_hold_sprites(&self, paths: &[PathBuf]) -> bool {
        let sprites = self.lowered.tables.units.iter().filter_map(|unit| Path::new(unit.sprite.as_ref()?).extension());
        let extensions: BTreeSet<_> = sprites.map(OsStr::to_ascii_lowercase).collect();
        let fits = |path: &PathBuf| path.extension().is_none_or(|it| extensions.contains(&it.to_ascii_lowercase()));
        !extensions.is_empty() && paths.iter().any(fits)
    }

    /// The folders and files that the workspace was read from.
    pub fn watched(&self) -> impl Iterator<Item = &Path> {
        self.origins.iter().map(|origin| origin.path.as_path())
    }

    fn exclusions(&self, package: usize) -> globset::GlobSet {
        self.source(&self.origins[package].path.join(crate::MANIFEST)).map(load::exclusions).unwrap_or_default()
    }

    /// Whether a new file there would be content of the project.
    pub(crate) fn would_hold(&self, path: &Path) -> bool {
        self.origins[self.own].would_hold(&self.exclusions(self.own), path)
    }

    fn put(&mut self, path: &Path, source: Option<Source>) {
        match (self.find(path), source) {
            (Ok(at), Some(source)) => self.sources[at] = Arc::new(source),
            (Ok(at), None) => _ = self.sources.remove(at),
            (Err(at), Some(source)) => self.sources.insert(at, Arc::new(source)),
            (Err(_), None) => {}
        }
    }

    /// Puts unsaved text in place of files; `None` removes one. A path that could not be content is passed over.
    pub fn set_texts(&mut self, texts: impl IntoIterator<Item = (PathBuf, Option<String>)>) {
        for (path, text) in texts {
            let holder = || {
                (0..self.origins.len())
                    .find(|&package| self.origins[package].would_hold(&self.exclusions(package), &path))
            };
            let source = text.and_then(|text| match self.source(&path) {
                Some(old) => Some(old.with_text(text)),
                None => holder().map(|package| self.origins[package].blank(package, &path).with_text(text)),
            });
            self.put(&path, source);
        }
        self.check();
    }

    /// A copy with one more content file that exists nowhere, for trying something out.
    pub fn with_scratch(&self, text: String) -> Self {
        let mut copy = self.clone();
        let path = self.root().join(".scratch.json");
        copy.put(&path, Some(Source::new(path.clone(), "scratch".into(), self.own, Role::Content).with_text(text)));
        copy.check();
        copy
    }

    /// What is on disk now at or below `paths`: each file that the workspace has or should have, and `None` if it is gone.
    pub fn read_disk(&self, paths: &[PathBuf]) -> Result<Vec<(PathBuf, Option<Source>)>, OpenError> {
        let mut found = BTreeMap::new();
        for (package, origin) in self.origins.iter().enumerate() {
            let inside = paths.iter().filter(|path| path.starts_with(&origin.path));
            // A manifest decides which files are content, and one further down takes its folder away.
            for start in inside.map(|path| {
                path.parent().filter(|_| path.ends_with(crate::MANIFEST) && origin.form == Form::Folder).unwrap_or(path)
            }) {
                let from = self.find(start).unwrap_or_else(|at| at);
                let below = self.sources[from..].iter().take_while(|it| {
                    it.path.as_os_str().as_encoded_bytes().starts_with(start.as_os_str().as_encoded_bytes())
                });
                found.extend(
                    below
                        .filter(|it| it.package == package && it.path.starts_with(start))
                        .map(|it| (it.path.clone(), None)),
                );
                let read = if start == origin.path {
                    origin.load(package)?
                } else {
                    let files = origin.files(&self.exclusions(package), start)?;
                    files.iter().map(|(path, is_link)| origin.read(package, path, *is_link)).collect()
                };
                found.extend(read.into_iter().map(|source| (source.path.clone(), Some(source))));
            }
        }
        Ok(found.into_iter().collect())
    }

    /// Takes in files that [`Workspace::read_disk`] gave.
    pub fn accept(&mut self, files: Vec<(PathBuf, Option<Source>)>) {
        for (path, source) in files {
            self.put(&path, source);
        }
        self.check();
    }

    fn check(&mut self) {
        let (catalog, reports) = merge::merge(&self.origins, &self.sources, &self.catalog);
        let lowered = lower::lower(&catalog, (&self.catalog, &self.lowered));
        self.diagnostics = Arc::new(grade::diagnostics(&self.origins, &self.sources, &catalog, &lowered, reports));
        let old = (replace(&mut self.catalog, Arc::new(catalog)), replace(&mut self.lowered, Arc::new(lowered)));
        // Freeing takes a good part of a recheck, and nobody needs to wait for it.
        rayon::spawn(move || drop(old));
    }
}
