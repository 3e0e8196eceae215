//! Changes by definition: whichever file it is in, and through a patch if it is another package's.

use std::path::{Path, PathBuf};

use halfgrid_schemas::Table;
use halfgrid_schemas::content::{EncounterList, is_id};

use serde_json::{Map, Value};

use super::change::Change;
use super::error::{ChangeError, Changed};
use super::placement_ids::PlacementIds;
use crate::catalog::entry::{Entry, Layer};
use crate::catalog::texts;
use crate::diagnostic::key::Key;
use crate::diagnostic::pointer::join_pointer;
use crate::files::names::file_stem;
use crate::parse::json;
use crate::parse::origin::Form;
use crate::parse::source::Role;

/// Where a definition is edited.
struct Spot<'a> {
    file: PathBuf,
    /// The path from the top of the file.
    top: Vec<String>,
    /// What the project itself writes there, if anything yet.
    layer: Option<&'a Layer>,
    is_patch: bool,
}

/// The lines of a script that has no other key.
fn only_lines(script: &Value) -> Option<&Value> {
    script.as_object().filter(|keys| keys.len() == 1)?.get("lines")
}

fn script_text(lines: &[Value], newline: &str) -> String {
    lines.iter().filter_map(Value::as_str).flat_map(|line| [line, newline]).collect()
}

impl<'a> Change<'a> {
    pub(super) fn entry(&self, key: &Key) -> Result<&'a Entry, ChangeError> {
        self.checked.catalog.get(key.table, &key.id).ok_or_else(|| ChangeError::Unknown(key.clone()))
    }

    /// A project of one file has no other.
    fn own_file(&self, name: &str) -> PathBuf {
        let project = self.checked.project();
        if project.form == Form::File { project.path.clone() } else { project.folder().join(name) }
    }

    fn spot(&self, entry: &'a Entry) -> Spot<'a> {
        let key = &entry.definition.key;
        let layer = entry.layers().rev().find(|layer| self.checked.owns(&layer.source));
        let is_patch = layer.is_none_or(|layer| layer.written.is_patch);
        // A patch may still have a former id.
        let Key { table, id } = layer.map_or(key, |layer| &layer.written.key);
        let top = is_patch.then_some("patch").into_iter().chain([table.key(), id]).map(String::from).collect();
        let file = layer.map_or_else(|| self.own_file("patches.json"), |layer| layer.source.path.clone());
        Spot { file, top, layer, is_patch }
    }

    /// Sets a value inside a definition, or with `None` removes the written one.
    pub fn set(&mut self, key: &Key, path: &[impl AsRef<str>], value: Option<&Value>) -> Changed {
        let entry = self.entry(key)?;
        let path: Vec<String> = path.iter().map(|step| step.as_ref().into()).collect();
        let is_spoken = key.table == Table::Translations
            && path.len() <= 2
            && path.first().is_some_and(|it| it == "line" || it == "text");
        match is_spoken.then_some(1).or_else(|| texts::depth(key.table, self.checked.catalog.shape(key.table), &path)) {
            Some(depth) => self.set_words(entry, depth, &path, value),
            None => self.set_plainly(entry, &path, value),
        }
    }

    pub(super) fn set_plainly(&mut self, entry: &'a Entry, path: &[String], value: Option<&Value>) -> Changed {
        let spot = self.spot(entry);
        let merged = entry.definition.value();
        if spot.layer.is_some_and(|layer| layer.written.bare) {
            let edited = json::set(&merged.to_string(), path, value).as_deref().and_then(json::value);
            return self.set_script(&spot, &edited.unwrap_or_default());
        }
        if let Some(list) = self.patched_list(entry, &spot, path, value) {
            let patch = self.list_patch(entry, list, &path[1..], value)?;
            let is_empty = patch.as_object().is_some_and(Map::is_empty);
            return self.set_in_file(&spot.file, &[&spot.top, &path[..1]].concat(), (!is_empty).then_some(&patch));
        }
        let merged_at = |length: usize| merged.pointer(&join_pointer(&path[..length]));
        let list = (0..path.len()).find_map(|length| Some((length, merged_at(length).filter(|it| it.is_array())?)));
        let mut value = value.cloned();
        if let Some((length, list)) = list {
            self.take_over_list(&spot, &path[..length], list)?;
        } else if (spot.is_patch || entry.definition.common.extends.is_some())
            && let (Some(Value::Object(new)), Some(Value::Object(old))) = (&mut value, merged_at(path.len()))
        {
            // An object that replaces an inherited one must remove the keys that it lacks.
            for key in old.keys() {
                new.entry(key).or_insert(Value::Null);
            }
        }
        self.set_in_file(&spot.file, &[&spot.top, path].concat(), value.as_ref())?;
        let key = &entry.definition.key;
        if key.table == Table::Encounters && path.first().is_some_and(|it| it == "placements") {
            let ids = self.placements.entry(key.clone()).or_insert_with(|| PlacementIds::new(&merged["placements"]));
            for (position, id) in ids.set(&path[1..], value.as_ref()) {
                let place = [&spot.top[..], &path[..1], &[position.to_string(), "id".into()]].concat();
                self.set_in_file(&spot.file, &place, Some(&id.into()))?;
            }
        }
        Ok(())
    }

    /// The list that `path` leads into, if a change to it is written item by item. That of a mod or a variant is,
    /// unless it has written the list whole.
    fn patched_list(
        &self,
        entry: &Entry,
        spot: &Spot,
        path: &[String],
        value: Option<&Value>,
    ) -> Option<EncounterList> {
        let key = &entry.definition.key;
        let list = EncounterList::from_word(path.first()?).filter(|_| key.table == Table::Encounters)?;
        let is_about_items = path.len() > 1 || value.is_some_and(Value::is_array);
        let written = spot.layer.and_then(|layer| layer.written.value().get(list.word()));
        let is_layered = spot.is_patch || entry.definition.common.extends.is_some();
        let is_by_item = self.list_patches.get(&(key.clone(), list)).or(written).map_or(is_layered, Value::is_object);
        (is_about_items && is_by_item).then_some(list)
    }

    /// Lists are not merged, so an inherited or patched one is copied whole before an item of it changes.
    fn take_over_list(&mut self, spot: &Spot, path: &[String], list: &Value) -> Changed {
        if spot.layer.is_some_and(|layer| layer.written.value().pointer(&join_pointer(path)).is_some()) {
            return Ok(());
        }
        let place = [&spot.top, path].concat();
        let so_far = json::value(self.text(&spot.file)?).unwrap_or_default();
        match so_far.pointer(&join_pointer(&place)) {
            Some(_) => Ok(()),
            None => self.set_in_file(&spot.file, &place, Some(list)),
        }
    }

    /// Replaces a script that is written as just its lines, and keeps that form where it can.
    fn set_script(&mut self, spot: &Spot, script: &Value) -> Changed {
        if spot.layer.is_none_or(|layer| !layer.source.is_script()) {
            return self.set_in_file(&spot.file, &spot.top, only_lines(script).or(Some(script)));
        }
        let lines = only_lines(script).and_then(Value::as_array).ok_or(ChangeError::OnlyLines)?;
        let text = self.text(&spot.file)?;
        *text = script_text(lines, if text.contains("\r\n") { "\r\n" } else { "\n" });
        Ok(())
    }

    pub(super) fn vacant(&self, key: &Key) -> Changed {
        if !is_id(&key.id) || key.id.starts_with('.') {
            return Err(ChangeError::NotAnId(key.id.to_string()));
        }
        if key.table == Table::Tables && Table::named(&key.id).is_none() {
            return Err(ChangeError::Taken(key.id.to_string()));
        }
        match self.checked.catalog.get(key.table, &key.id) {
            Some(entry) if entry.definition.key.id == key.id => Err(ChangeError::Taken(key.id.to_string())),
            Some(entry) => {
                Err(ChangeError::Former { id: key.id.to_string(), now: entry.definition.key.id.to_string() })
            }
            None => Ok(()),
        }
    }

    /// Adds a definition where others of its table are. Without `value` it is the least that its schema allows.
    pub fn create(&mut self, key: &Key, value: Option<Value>) -> Changed {
        self.vacant(key)?;
        let Key { table, ref id } = *key;
        let checked = self.checked;
        let value = value.unwrap_or_else(|| match table {
            Table::Scripts => serde_json::json!({ "lines": [] }),
            _ => checked.skeleton(checked.catalog.shape(table)),
        });
        let lines = only_lines(&value).and_then(Value::as_array).filter(|_| table == Table::Scripts);
        match lines.zip(self.script_file(&checked.root().join("scripts"), id)) {
            Some((lines, file)) => self.set_text(&file, script_text(lines, "\n")),
            None => self.set_in_file(&self.json_file_for(key), &[table.key(), id], Some(&value)),
        }
    }

    /// A script's id is the name of its `.hgs` file, so one that not every system takes for a name gets no such file.
    pub(super) fn script_file(&self, folder: &Path, id: &str) -> Option<PathBuf> {
        let has_folder = self.checked.project().form != Form::File;
        Some(folder.join(format!("{id}.hgs"))).filter(|file| has_folder && file_stem(id) == id && !self.has_twin(file))
    }

    /// An encounter gets a file of its own, and anything else goes where others of its table are.
    pub(super) fn json_file_for(&self, Key { table, id }: &Key) -> PathBuf {
        let checked = self.checked;
        if *table == Table::Encounters {
            let endings = std::iter::once(String::new()).chain((2..).map(|number| format!("-{number}")));
            let mut files = endings.map(|ending| self.own_file(&format!("encounters/{}{ending}.json", file_stem(id))));
            return files.find(|file| !self.has_twin(file)).unwrap_or_default();
        }
        let mut homes = checked.catalog.entries(*table).map(|entry| &entry.home.source);
        let neighbour = homes.find(|source| checked.owns(source) && source.role == Role::Content);
        neighbour.map_or_else(|| self.own_file(&format!("{table}.json")), |it| it.path.clone())
    }

    /// Removes a definition, and a table's rows with it. One of another package is removed by a patch.
    pub fn delete(&mut self, key: &Key) -> Changed {
        let entry = self.entry(key)?;
        let spot = self.spot(entry);
        if entry.home.source.is_script() && entry.home.source.path == spot.file {
            self.remove_file(&spot.file);
            return Ok(());
        }
        for (file, top) in self.rows_of(key) {
            self.set_in_file(&file, &top, None)?;
        }
        self.set_in_file(&spot.file, &spot.top, spot.is_patch.then_some(&Value::Null))
    }

    /// If a definition declares an own table: each file of the project that has rows of it, and the path to them.
    pub(super) fn rows_of(&self, key: &Key) -> Vec<(PathBuf, Vec<String>)> {
        let catalog = &self.checked.catalog;
        let own = catalog.table_called(&key.id).filter(|it| key.table == Table::Tables && it.is_own());
        let sources = self.checked.sources.iter().filter(|it| own.is_some() && self.checked.owns(it));
        let keys = sources.flat_map(|source| source.unknown_keys.iter().map(move |it| (source, it)));
        let of_it = keys.filter(|(_, (table, _))| table.and_then(|it| catalog.table_now(it)) == own);
        of_it.map(|(source, (_, it))| (source.path.clone(), json::split_pointer(&it.place.pointer))).collect()
    }
}
