//! Changes by definition: whichever file it is in, and through a patch if it is another package's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use halfgrid_schemas::content::is_id;
use halfgrid_schemas::{Table, schema::Shape};
use serde_json::Value;

use super::{Change, ChangeError, Changed};
use crate::catalog::{Entry, Layer};
use crate::diagnostic::Place;
use crate::json::{self, join_pointer};
use crate::source::Role;
use crate::{Key, Location, locate};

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
    fn entry(&self, key: &Key) -> Result<&'a Entry, ChangeError> {
        self.workspace.catalog.get(key.table, &key.id).ok_or_else(|| ChangeError::Unknown(key.clone()))
    }

    fn spot(&self, entry: &'a Entry) -> Spot<'a> {
        let key = &entry.definition.key;
        let layer = entry.layers().rev().find(|layer| self.workspace.owns(&layer.source));
        let is_patch = layer.is_none_or(|layer| layer.written.is_patch);
        let top = is_patch.then_some("patch").into_iter().chain([key.table.key(), &key.id]).map(String::from).collect();
        let file = layer.map_or_else(|| self.workspace.root().join("patches.json"), |layer| layer.source.path.clone());
        Spot { file, top, layer, is_patch }
    }

    /// Sets a value inside a definition, or with `None` removes the written one.
    pub fn set(&mut self, key: &Key, path: &[impl AsRef<str>], value: Option<&Value>) -> Changed {
        let entry = self.entry(key)?;
        let path: Vec<String> = path.iter().map(|step| step.as_ref().into()).collect();
        let spot = self.spot(entry);
        let merged = entry.definition.value();
        if spot.layer.is_some_and(|layer| layer.written.bare) {
            let edited = json::set(&merged.to_string(), &path, value).as_deref().and_then(json::value);
            return self.set_script(&spot, &edited.unwrap_or_default());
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
        self.set_in_file(&spot.file, &[spot.top, path].concat(), value.as_ref())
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

    fn vacant(&self, key: &Key) -> Changed {
        if !is_id(&key.id) || key.id.starts_with('.') {
            return Err(ChangeError::NotAnId(key.id.to_string()));
        }
        match self.workspace.catalog.get(key.table, &key.id) {
            Some(_) => Err(ChangeError::Taken(key.id.to_string())),
            None => Ok(()),
        }
    }

    /// Adds a definition where others of its table are. Without `value` it is the least that its schema allows.
    pub fn create(&mut self, key: &Key, value: Option<Value>) -> Changed {
        self.vacant(key)?;
        let Key { table, ref id } = *key;
        let workspace = self.workspace;
        let value = value.unwrap_or_else(|| match table {
            Table::Scripts => serde_json::json!({ "lines": [] }),
            _ => workspace.skeleton(Shape::of(table)),
        });
        if let Some(lines) = only_lines(&value).and_then(Value::as_array).filter(|_| table == Table::Scripts) {
            return self
                .set_text(&workspace.root().join("scripts").join(format!("{id}.hgs")), script_text(lines, "\n"));
        }
        let mut homes = workspace.catalog.entries(table).map(|entry| &entry.home.source);
        let file = match homes.find(|source| workspace.owns(source) && source.role == Role::Content) {
            _ if table == Table::Encounters => workspace.root().join("encounters").join(format!("{id}.json")),
            Some(neighbour) => neighbour.path.clone(),
            None => workspace.root().join(format!("{table}.json")),
        };
        self.set_in_file(&file, &[table.key(), id], Some(&value))
    }

    /// Removes a definition. One of another package is removed by a patch.
    pub fn delete(&mut self, key: &Key) -> Changed {
        let entry = self.entry(key)?;
        let spot = self.spot(entry);
        if entry.home.source.is_script() && entry.home.source.path == spot.file {
            self.drafts.insert(spot.file, None);
            return Ok(());
        }
        self.set_in_file(&spot.file, &spot.top, spot.is_patch.then_some(&Value::Null))
    }

    /// Gives a definition another id, and mends every reference to it. Call it on a fresh change.
    pub fn rename(&mut self, key: &Key, id: &str) -> Changed {
        let entry = self.entry(key)?;
        let new = Key::new(key.table, id);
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
        self.splice(edits)?;
        let home = &entry.home.source;
        if home.is_script() {
            self.move_file(&home.path, &home.path.with_file_name(format!("{}.hgs", new.id)))?;
        }
        Ok(())
    }

    fn move_file(&mut self, from: &Path, to: &Path) -> Changed {
        let text = self.text(from)?.clone();
        self.drafts.insert(from.into(), None);
        self.set_text(to, text)
    }
}
