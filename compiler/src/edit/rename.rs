//! Gives a definition another id. A rename that would change any battle is refused.

use std::collections::BTreeMap;
use std::path::PathBuf;

use halfgrid_schemas::Table;
use halfgrid_schemas::content::{Trigger, is_default_id};
use rustc_hash::FxHashSet;

use super::change::Change;
use super::error::{ChangeError, Changed};
use super::store::Reach;
use crate::catalog::entry::{Entry, Layer};
use crate::catalog::locate::Site;
use crate::catalog::locate::locate;
use crate::check::checked::Checked;
use crate::diagnostic::finding::Place;
use crate::diagnostic::key::Key;
use crate::diagnostic::problem::Location;
use crate::parse::definition::Definition;
use crate::parse::{former_ids, json};
use crate::resolve::lowering::tracked;
use crate::resolve::notes::{Mention, Notes, Slot};

impl Change<'_> {
    /// Gives a definition another id, and mends the project's references to it. The old id stays among its former ones.
    /// Given the id that it has, it mends the references that still say a former one. Call it on a fresh change.
    pub fn rename(&mut self, key: &Key, id: &str) -> Changed {
        let checked = self.checked;
        let entry = self.entry(key)?;
        let old = &entry.definition.key;
        let new = Key::new(old.table, id);
        if !self.entry(&new).is_ok_and(|it| std::ptr::eq(it, entry)) || entry.home.written.former_ids.is_empty() {
            self.vacant(&new)?;
        }
        if old.table == Table::Tables && [old, &new].iter().any(|it| Table::from_key(&it.id).is_some()) {
            return Err(ChangeError::ChangesMeaning(
                "under the id of a built-in table stand that table's own columns".into(),
            ));
        }
        // A reference in something that can't be read would be missed.
        if let Some(broken) = checked.sources.iter().find(|source| !source.is_readable()) {
            return Err(ChangeError::Unreadable(broken.name.clone()));
        }
        let mut renamed = self.clone();
        renamed.rewrite(entry, &new)?;
        let mut after = checked.clone();
        after.set_texts(renamed.clone().into_texts());
        if let Some(harm) = (Renaming { before: checked, after: &after, old, new: &new }).harm() {
            return Err(ChangeError::ChangesMeaning(harm));
        }
        *self = renamed;
        self.reach = Reach::Exact;
        Ok(())
    }

    /// Makes all that refers to a definition refer to `other`. Call it on a fresh change.
    pub fn redirect(&mut self, key: &Key, other: &Key) -> Changed {
        self.entry(other)?;
        self.write_id(self.checked.usages(key).into_iter().map(|usage| usage.location), &other.id)
    }

    /// Gives keys inside definitions other names, wherever the project writes them. Call it on a fresh change.
    pub fn rename_keys(&mut self, keys: &[(Key, Vec<String>, String)]) -> Changed {
        let mut sites = Vec::new();
        for (key, path, name) in keys {
            let pointer = json::join_pointer(path);
            let writes_it =
                |it: &&Layer| self.checked.owns(&it.source) && it.written.value().pointer(&pointer).is_some();
            sites.extend(
                self.entry(key)?.layers().filter(writes_it).map(|it| (Site::in_layer(it, &Place::key(&pointer)), name)),
            );
        }
        let mut edits = BTreeMap::<PathBuf, Vec<_>>::new();
        for (location, (_, name)) in locate(&Vec::from_iter(sites.iter().map(|it| &it.0))).into_iter().zip(&sites) {
            edits
                .entry(location.path)
                .or_default()
                .push((location.span, serde_json::Value::from(&***name).to_string()));
        }
        self.splice(edits)
    }

    fn write_id(&mut self, places: impl Iterator<Item = Location>, id: &str) -> Changed {
        let mut edits = BTreeMap::<PathBuf, Vec<_>>::new();
        for Location { path, span, .. } in places {
            let quote = if self.text(&path)?[span.clone()].starts_with('"') { "\"" } else { "" };
            edits.entry(path).or_default().push((span, format!("{quote}{id}{quote}")));
        }
        self.splice(edits)
    }

    fn rewrite(&mut self, entry: &Entry, new: &Key) -> Changed {
        let in_json = entry.layers().filter(|layer| !layer.source.is_script());
        let mut names = Vec::from_iter(in_json.map(|layer| Site::in_layer(layer, &Place::key(""))));
        for (file, top) in self.rows_of(&entry.definition.key) {
            let source = self.checked.find(&file).ok().map(|at| &self.checked.sources[at]);
            names.extend(source.map(|it| Site::new(it, Place::key(json::join_pointer(&top)))));
        }
        let usages = self.checked.usages(&entry.definition.key).into_iter().map(|usage| usage.location);
        let checked = self.checked;
        // Other packages go on saying the former id.
        let is_own = |it: &Location| checked.source(&it.path).is_some_and(|source| checked.owns(source));
        let home = &entry.home.source;
        self.text(&home.path)?;
        self.write_id(locate(&Vec::from_iter(&names)).into_iter().chain(usages).filter(is_own), &new.id)?;
        if entry.definition.key == *new {
            return Ok(());
        }

        let former = entry.home.written.former_ids.iter().cloned().chain([entry.definition.key.id.to_string()]);
        let former = Vec::from_iter(former.filter(|id| **id != *new.id));
        let path = [entry.home.written.key.table.key(), &new.id, former_ids::KEY];
        // With its file written first, a rename that is killed leaves a sound project, in which it can be run again.
        self.first = Some(home.path.clone());
        if home.is_script() {
            let text = former_ids::in_script(self.text(&home.path)?, &former);
            self.remove_file(&home.path);
            let file = self.script_file(home.path.parent().unwrap_or(&home.path), &new.id);
            self.first = Some(file.clone().unwrap_or_else(|| self.json_file_for(new)));
            let script = serde_json::json!({ "lines": Vec::from_iter(text.lines()) });
            return match file {
                Some(file) => self.set_text(&file, text),
                None => self.set_in_file(&self.json_file_for(new), &path[..2], Some(&script)),
            };
        }
        if entry.home.written.bare {
            let text = self.text(&home.path)?;
            let member =
                |span, name: &&str| Some(json::members(text, span).into_iter().find(|it| it.name == **name)?.value);
            let span = json::root(text).and_then(|root| path[..2].iter().try_fold(root, member));
            let span = span.ok_or_else(|| ChangeError::Unreadable(home.name.clone()))?;
            text.replace_range(span.clone(), &format!("{{ \"lines\": {} }}", &text[span]));
        }
        self.set_in_file(&home.path, &path, Some(&former.into()))
    }
}

/// The project on either side of a rename.
struct Renaming<'a> {
    before: &'a Checked,
    after: &'a Checked,
    old: &'a Key,
    new: &'a Key,
}

impl<'a> Renaming<'a> {
    /// How the content would behave otherwise afterwards, if it would.
    fn harm(&self) -> Option<String> {
        self.new_error()
            .or_else(|| (self.old.table != Table::Tables).then(|| self.other_references()).flatten())
            .or_else(|| self.shared_with_placement())
            .or_else(|| self.other_order())
    }

    fn new_error(&self) -> Option<String> {
        let mut known = Vec::from_iter(self.before.errors().map(|it| it.code));
        let mut is_known = |code| known.iter().position(|it| *it == code).map(|at| known.swap_remove(at)).is_some();
        self.after.errors().find(|it| !is_known(it.code)).map(|it| it.message.clone())
    }

    fn renamed(&self, key: &'a Key) -> &'a Key {
        if key == self.old { self.new } else { key }
    }

    /// The new id may be a word of the script dialect, or a name that a script uses for something else.
    fn other_references(&self) -> Option<String> {
        let used = |checked: &'a Checked, entry: &Entry, notes: &Notes| {
            let is_played = entry.definition.key.table == Table::Expectations;
            let slots = if is_played { tracked(&checked.catalog, entry).uses } else { notes.uses.clone() };
            let mut keys = Vec::from_iter(
                slots.into_iter().map(|slot| self.renamed(&slot.entry(&checked.catalog).definition.key)),
            );
            keys.sort();
            keys
        };
        self.before.lowered.each(&self.before.catalog).find_map(|(entry, notes)| {
            let key = &entry.definition.key;
            let slot = Slot::of(&self.after.catalog, self.renamed(key))?;
            let notes_after = self.after.lowered.notes(slot.namespace, slot.position as usize);
            let differs =
                used(self.before, entry, notes) != used(self.after, slot.entry(&self.after.catalog), notes_after);
            differs.then(|| format!("`{}` has another meaning in the {} `{}`", self.new.id, key.table.noun(), key.id))
        })
    }

    /// Where a script names a unit, a placement of that id is meant first.
    fn shared_with_placement(&self) -> Option<String> {
        let catalog = &self.before.catalog;
        let names_unit =
            |notes: &Notes| notes.mentions.iter().any(|it| it.kind == Mention::NamesUnit && it.name == *self.old.id);
        let in_content = self.before.lowered.each(catalog).any(|(_, notes)| names_unit(notes));
        let in_plays = || catalog.entries(Table::Expectations).any(|entry| names_unit(&tracked(catalog, entry)));
        if self.old.table.namespace() != Table::Units || !in_content && !in_plays() {
            return None;
        }
        let encounters = self.before.lowered.arenas.iter().flat_map(|arena| &arena.packed);
        let placed = FxHashSet::from_iter(encounters.flat_map(|it| &it.placements).filter_map(|it| it.id.as_deref()));
        let id = [&self.old.id, &self.new.id].into_iter().find(|id| is_default_id(id) || placed.contains(&***id))?;
        Some(format!(
            "a script names `{}`, and `{id}` is also the id of a placement, which scripts look for first",
            self.old.id
        ))
    }

    /// A unit's attributes fire in the order of their ids.
    fn other_order(&self) -> Option<String> {
        let catalog = &self.before.catalog;
        let trigger =
            |it: &Definition| it.body.as_ref()?.attribute().map(|it| it.trigger).filter(|it| *it != Trigger::ByCode);
        let own_trigger = trigger(&catalog.get(self.old.table, &self.old.id)?.definition)?;
        let holders = |key: &Key| {
            let slot = Slot::of(catalog, key);
            let users = self
                .before
                .lowered
                .each(catalog)
                .filter(move |(_, notes)| slot.is_some_and(|it| notes.uses.contains(&it)));
            Vec::from_iter(users.map(|(entry, _)| &entry.definition.key))
        };
        // Any unit may come to hold what a buff or another attribute gives.
        let is_given = |holders: &[&Key]| holders.iter().any(|it| matches!(it.table, Table::Buffs | Table::Attributes));
        let own_holders = holders(self.old);
        let may_meet = |other: &[&Key]| {
            !other.is_empty()
                && (is_given(&own_holders) || is_given(other) || other.iter().any(|it| own_holders.contains(it)))
        };
        let is_passed =
            |it: &&Definition| it.key != *self.old && (it.key.id < self.old.id) != (it.key.id < self.new.id);
        let mut passed = catalog.definitions(Table::Attributes).filter(is_passed);
        let other = passed.find(|it| trigger(it) == Some(own_trigger) && may_meet(&holders(&it.key)))?;
        Some(format!(
            "attributes fire in the order of their ids, and this one would change places with `{}`",
            other.key.id
        ))
    }
}
