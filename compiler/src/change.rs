//! Changes to content, as new text for the files that they touch. Forms, drags, fixes, renames and imports all come here.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use halfgrid_schemas::content::is_id;
use halfgrid_schemas::{Table, schema::Shape};
use serde_json::{Value, json};

use crate::catalog::{Entry, Layer};
use crate::diagnostic::Place;
use crate::disk::Staged;
use crate::locate::{self, Site};
use crate::source::Role;
use crate::{Diagnostic, Key, Location, Workspace, json, lower};

/// Why a change can't be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ChangeError {
    #[error("there is no {} `{}`", .0.table.noun(), .0.id)]
    Unknown(Key),
    #[error("`{0}` is already taken")]
    Taken(String),
    #[error("`{0}` can't be an id: use letters, digits, `_`, `-` and `.`")]
    NotAnId(String),
    #[error("{0} can't be read, so mend it first")]
    Unreadable(String),
    #[error("{0} is not part of this project, so it can't be changed")]
    ReadOnly(String),
    #[error("can't write {}: {error}", path.display())]
    Io { path: PathBuf, error: io::Error },
}

/// A place where a definition is used.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Usage {
    /// The definition that refers, and the one referred to.
    pub user: Key,
    pub used: Key,
    pub location: Location,
}

/// New text for some files of a workspace; `None` removes a file. Nothing happens until it is applied or written.
#[derive(Clone)]
pub struct Change<'a> {
    workspace: &'a Workspace,
    texts: BTreeMap<PathBuf, Option<String>>,
}

type Changed = Result<(), ChangeError>;

impl Workspace {
    pub fn change(&self) -> Change<'_> {
        Change { workspace: self, texts: BTreeMap::new() }
    }

    /// The keys that are written for a definition, without those that it inherits.
    pub fn own_value(&self, key: &Key) -> Option<Value> {
        self.catalog.get(key.table, &key.id).map(crate::merge::own_value)
    }

    /// A definition's own keys in the order in which they are written, for making a copy of it.
    pub fn written_value(&self, key: &Key) -> Option<Value> {
        let entry = self.catalog.get(key.table, &key.id)?;
        let in_file = || json::value(entry.home.source.text())?.get(key.table.key())?.get(&*key.id).cloned();
        (entry.patches.is_empty() && !entry.home.written.bare).then(in_file).flatten().or_else(|| self.own_value(key))
    }

    fn usages_in<'a>(
        &'a self,
        entries: impl Iterator<Item = &'a Entry>,
        wanted: impl Fn((Table, u32)) -> bool,
    ) -> Vec<Usage> {
        let mut found = Vec::<(Site, &Key, &Key)>::new();
        for entry in entries {
            let notes = lower::tracked(&self.catalog, entry);
            for (&(table, at), place) in notes.uses.iter().zip(&notes.places).filter(|(used, _)| wanted(**used)) {
                let used = &self.catalog.namespace(table)[at as usize].definition.key;
                found.extend(
                    locate::writer(entry, &place.pointer)
                        .map(|layer| (locate::site(layer, place), &entry.definition.key, used)),
                );
            }
        }
        let locations = locate::locate(&found.iter().map(|it| &it.0).collect::<Vec<_>>());
        found
            .into_iter()
            .zip(locations)
            .map(|((_, user, used), location)| Usage { user: user.clone(), used: used.clone(), location })
            .collect()
    }

    /// Every place that refers to a definition, in scripts too.
    pub fn usages(&self, key: &Key) -> Vec<Usage> {
        let Some(wanted) = self.catalog.position(key.table, &key.id).map(|at| (key.table.namespace(), at)) else {
            return Vec::new();
        };
        let users = self.lowered.each(&self.catalog).filter(|(_, notes)| notes.uses.contains(&wanted));
        self.usages_in(users.map(|(entry, _)| entry), |used| used == wanted)
    }

    /// The definition whose id is written at a byte of a file, with the span of that id.
    pub fn definition_at(&self, path: &Path, offset: usize) -> Option<(Key, std::ops::Range<usize>)> {
        let source = self.source(path)?;
        let members = if source.is_script() { Vec::new() } else { json::path_at(source.text(), offset) };
        let members = &members[usize::from(members.first().is_some_and(|top| top.name == "patch"))..];
        let key = match members {
            [table, id, ..] => Key::new(Table::from_key(&table.name)?, &id.name),
            _ => source.written.first().filter(|_| source.is_script())?.key.clone(),
        };
        if let Some(span) = members.get(1).and_then(|id| id.key.clone()).filter(|span| span.contains(&offset)) {
            return Some((key, span));
        }
        let usages = self.usages_in(self.catalog.get(key.table, &key.id).into_iter(), |_| true);
        let here =
            |it: &Usage| it.location.path == path && (it.location.span.start..=it.location.span.end).contains(&offset);
        usages.into_iter().find(here).map(|it| (it.used, it.location.span))
    }
}

impl<'a> Change<'a> {
    /// The files whose text really differs.
    pub fn into_texts(self) -> Vec<(PathBuf, Option<String>)> {
        self.texts
            .into_iter()
            .filter(|(path, text)| self.workspace.source(path).map(|source| source.text()) != text.as_deref())
            .collect()
    }

    /// Writes the files that differ, each in its own encoding, and gives their paths. All are staged before any is replaced.
    pub fn write(self) -> Result<Vec<PathBuf>, ChangeError> {
        let (workspace, mut staged) = (self.workspace, Vec::new());
        let failed = |path: &Path, error| ChangeError::Io { path: path.into(), error };
        for (path, text) in self.into_texts() {
            let bytes =
                text.map(|text| workspace.source(&path).and_then(|source| source.encode(&text)).unwrap_or(text.into()));
            staged.push((
                bytes.map(|bytes| Staged::new(&path, &bytes)).transpose().map_err(|error| failed(&path, error))?,
                path,
            ));
        }
        staged.sort_by_key(|(file, _)| file.is_none());
        let finish = |(file, path): (Option<Staged>, PathBuf)| {
            file.map_or_else(|| std::fs::remove_file(&path), Staged::commit)
                .map_err(|error| failed(&path, error))
                .map(|()| path)
        };
        staged.into_iter().map(finish).collect()
    }

    fn text(&self, path: &Path) -> Result<&str, ChangeError> {
        match (self.texts.get(path), self.workspace.source(path)) {
            (Some(text), _) => Ok(text.as_deref().unwrap_or("")),
            (None, Some(source)) if !self.workspace.owns(source) => Err(ChangeError::ReadOnly(source.name.clone())),
            (None, Some(source)) if source.encoding.is_none() => Err(ChangeError::Unreadable(source.name.clone())),
            (None, Some(source)) => Ok(source.text()),
            // A file that is excluded from the content must not be replaced by a new one.
            (None, None)
                if path.exists() || self.workspace.origins[self.workspace.own].form != crate::load::Form::Folder =>
            {
                Err(ChangeError::ReadOnly(path.display().to_string()))
            }
            (None, None) => Ok(""),
        }
    }

    /// Replaces a file's whole text.
    pub fn set_text(&mut self, path: &Path, text: String) -> Changed {
        self.text(path)?;
        self.texts.insert(path.into(), Some(text));
        Ok(())
    }

    /// Sets or removes a value of a file by its path from the top.
    pub fn set_in_file(&mut self, file: &Path, path: &[impl AsRef<str>], value: Option<&Value>) -> Changed {
        let edited = json::set(self.text(file)?, path, value)
            .ok_or_else(|| ChangeError::Unreadable(file.display().to_string()))?;
        self.set_text(file, edited)
    }

    fn entry(&self, key: &Key) -> Result<&'a Entry, ChangeError> {
        self.workspace.catalog.get(key.table, &key.id).ok_or_else(|| ChangeError::Unknown(key.clone()))
    }

    /// The project's own layer of a definition, if it has one.
    fn own_layer(&self, entry: &'a Entry) -> Option<&'a Layer> {
        entry.layers().rev().find(|layer| self.workspace.owns(&layer.source))
    }

    /// The file and path at which a definition is edited. One of another package is edited through a patch.
    fn spot(&self, entry: &'a Entry) -> (PathBuf, Vec<String>) {
        let (key, layer) = (&entry.definition.key, self.own_layer(entry));
        let path = ["patch", key.table.key(), &key.id]
            [usize::from(layer.is_some_and(|layer| !layer.written.is_patch))..]
            .iter()
            .map(|step| step.to_string())
            .collect();
        (layer.map_or_else(|| self.workspace.root().join("patches.json"), |layer| layer.source.path.clone()), path)
    }

    /// Sets a value inside a definition, or with `None` removes the written one. An inherited or patched list is copied
    /// whole before an item of it changes, since lists are not merged.
    pub fn set(&mut self, key: &Key, path: &[impl AsRef<str>], value: Option<&Value>) -> Changed {
        let (entry, path) = (self.entry(key)?, path.iter().map(|step| step.as_ref().to_owned()).collect::<Vec<_>>());
        let ((file, top), layer, merged) = (self.spot(entry), self.own_layer(entry), entry.definition.value());
        if layer.is_some_and(|layer| layer.written.bare) {
            let mut whole =
                json::value(&json::set(&merged.to_string(), &path, value).unwrap_or_default()).unwrap_or_default();
            let only_lines = whole.as_object().is_some_and(|keys| keys.len() == 1);
            let whole = if only_lines { whole["lines"].take() } else { whole };
            if layer.is_none_or(|layer| layer.source.role != Role::Script) {
                return self.set_in_file(&file, &top, Some(&whole));
            }
            let lines = whole
                .as_array()
                .filter(|_| only_lines)
                .ok_or_else(|| ChangeError::ReadOnly("a .hgs file holds only lines; the rest".into()))?;
            let newline = if self.text(&file)?.contains("\r\n") { "\r\n" } else { "\n" };
            return self
                .set_text(&file, lines.iter().filter_map(Value::as_str).flat_map(|line| [line, newline]).collect());
        }
        let at = |value: &Value, length: usize| value.pointer(&json::join_pointer(&path[..length])).cloned();
        let own = layer.and_then(|layer| json::value(&layer.written.json)).unwrap_or_default();
        if let Some((length, list)) = (0..path.len())
            .find_map(|length| Some((length, at(&merged, length).filter(Value::is_array)?)))
            .filter(|(length, _)| at(&own, *length).is_none())
        {
            let so_far = json::value(self.text(&file)?).unwrap_or_default();
            let place = [&top, &path[..length]].concat();
            if so_far.pointer(&json::join_pointer(&place)).is_none() {
                self.set_in_file(&file, &place, Some(&list))?;
            }
        }
        // An object that replaces an inherited one must remove the keys that it lacks.
        let merges = (top.len() == 3 || entry.definition.common.extends.is_some())
            && (0..path.len()).all(|length| at(&merged, length).is_none_or(|it| !it.is_array()));
        let mut value = value.cloned();
        if let (Some(Value::Object(new)), Some(Value::Object(old)), true) =
            (&mut value, at(&merged, path.len()), merges)
        {
            old.keys().for_each(|key| _ = new.entry(key).or_insert(Value::Null));
        }
        self.set_in_file(&file, &[top, path].concat(), value.as_ref())
    }

    fn vacant(&self, key: &Key) -> Changed {
        match () {
            () if !is_id(&key.id) || key.id.starts_with('.') => Err(ChangeError::NotAnId(key.id.to_string())),
            () if self.workspace.catalog.get(key.table, &key.id).is_some() => {
                Err(ChangeError::Taken(key.id.to_string()))
            }
            () => Ok(()),
        }
    }

    /// Adds a definition where others of its table are. Without `value` it is the least that its schema allows.
    pub fn create(&mut self, key: &Key, value: Option<Value>) -> Changed {
        self.vacant(key)?;
        let (workspace, table) = (self.workspace, key.table);
        let first = |table: Table| {
            workspace.definitions(table).next().map_or_else(|| "missing".into(), |it| it.key.id.to_string())
        };
        let value = value.unwrap_or_else(|| Shape::of(table).skeleton(&first));
        if let Some(lines) = value["lines"]
            .as_array()
            .filter(|_| table == Table::Scripts && value.as_object().is_some_and(|keys| keys.len() == 1))
        {
            let text = lines.iter().filter_map(Value::as_str).flat_map(|line| [line, "\n"]).collect();
            return self.set_text(&workspace.root().join("scripts").join(format!("{}.hgs", key.id)), text);
        }
        let neighbour = workspace
            .catalog
            .entries(table)
            .map(|entry| &entry.home.source)
            .find(|source| workspace.owns(source) && source.role == Role::Content);
        let file = match neighbour {
            _ if table == Table::Encounters => workspace.root().join("encounters").join(format!("{}.json", key.id)),
            Some(source) => source.path.clone(),
            None => workspace.root().join(format!("{table}.json")),
        };
        self.set_in_file(&file, &[table.key(), &key.id], Some(&value))
    }

    /// Removes a definition. One of another package is removed by a patch.
    pub fn delete(&mut self, key: &Key) -> Changed {
        let entry = self.entry(key)?;
        let (file, path) = self.spot(entry);
        if entry.home.source.role == Role::Script && entry.home.source.path == file {
            self.texts.insert(file, None);
            return Ok(());
        }
        self.set_in_file(&file, &path, (path.len() == 3).then_some(&json!(null)))
    }

    /// Gives a definition another id, and mends every reference to it. Call it on a fresh change.
    pub fn rename(&mut self, key: &Key, id: &str) -> Changed {
        let (entry, new) = (self.entry(key)?, Key::new(key.table, id));
        self.vacant(&new)?;
        // A reference in something that can't be read would be missed.
        if let Some(broken) = self.workspace.sources().find(|source| !source.is_readable()) {
            return Err(ChangeError::Unreadable(broken.name.clone()));
        }
        let names: Vec<_> = entry
            .layers()
            .filter(|layer| !layer.source.is_script())
            .map(|layer| locate::site(layer, &Place::key("")))
            .collect();
        let usages = self.workspace.usages(key).into_iter().map(|usage| usage.location);
        let mut edits = BTreeMap::<PathBuf, Vec<_>>::new();
        for Location { path, span, .. } in locate::locate(&names.iter().collect::<Vec<_>>()).into_iter().chain(usages) {
            let quote = if self.text(&path)?[span.clone()].starts_with('"') { "\"" } else { "" };
            edits.entry(path).or_default().push((span, format!("{quote}{}{quote}", new.id)));
        }
        for (path, edits) in edits {
            self.set_text(&path, json::splice(self.text(&path)?, edits))?;
        }
        if let Some(old) = Some(&entry.home.source).filter(|source| source.is_script()).map(|source| &source.path) {
            self.set_text(&old.with_file_name(format!("{}.hgs", new.id)), self.text(old)?.into())?;
            self.texts.insert(old.clone(), None);
        }
        Ok(())
    }

    /// Applies the fixes of these problems. Call it on a fresh change.
    pub fn fix<'d>(&mut self, problems: impl IntoIterator<Item = &'d Diagnostic>) -> Changed {
        let mut edits = BTreeMap::<&Path, Vec<_>>::new();
        for (problem, fix) in problems.into_iter().filter_map(|problem| Some((problem, problem.fix.as_ref()?))) {
            edits
                .entry(&problem.location.path)
                .or_default()
                .push((problem.location.span.clone(), fix.replacement.clone()));
        }
        edits.into_iter().try_for_each(|(path, edits)| self.set_text(path, json::splice(self.text(path)?, edits)))
    }
}
