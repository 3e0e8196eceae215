//! Undoes one difference, and leaves the others.

use halfgrid_compiler::json::join_pointer;
use halfgrid_compiler::{Change, ChangeError, Key, MANIFEST, Workspace};
use serde_json::{Value, json};

use super::compare::{changes, earlier};
use super::difference::{Difference, Who};
use crate::error::JobError;
use crate::rename;

/// A definition of the newer version, or its rules.
#[derive(Clone, Copy)]
struct Subject<'a, 'k> {
    new: &'a Workspace,
    key: Option<&'k Key>,
}

impl<'a> Subject<'a, '_> {
    fn set(self, change: &mut Change, path: &[String], value: Option<&Value>) -> Result<(), ChangeError> {
        match self.key {
            Some(key) => change.set(key, path, value),
            None => change.set_in_file(&self.new.root().join(MANIFEST), &[&["rules".into()], path].concat(), value),
        }
    }

    fn with(self, path: &[String], value: Option<&Value>) -> Result<Change<'a>, ChangeError> {
        let mut change = self.new.change();
        self.set(&mut change, path, value).map(|()| change)
    }

    fn with_list(self, path: &[String], edit: impl FnOnce(&mut Vec<Value>)) -> Result<Change<'a>, ChangeError> {
        let definition = self.key.and_then(|key| self.new.definition(key.table, &key.id));
        let whole = definition.map_or_else(|| json!(self.new.rules()), |it| it.value());
        let mut list = whole.pointer(&join_pointer(path)).and_then(Value::as_array).cloned().unwrap_or_default();
        edit(&mut list);
        self.with(path, Some(&list.into()))
    }

    /// A value that was inherited, or a default, is so again if that gives what it was.
    fn with_old_value(self, old: &Workspace, path: &[String], value: &Value) -> Result<Change<'a>, ChangeError> {
        let was = self.key.and_then(|key| earlier(old, self.new, key));
        let was_written =
            was.and_then(|it| old.own_value(&it.key)).is_some_and(|it| it.pointer(&join_pointer(path)).is_some());
        if !was_written && path.last().is_some_and(|step| step.parse::<usize>().is_err()) {
            let (removal, mut tried) = (self.with(path, None)?, self.new.clone());
            tried.set_texts(removal.clone().into_texts());
            let left =
                changes(old, &tried).into_iter().filter(|it| it.key.as_ref() == self.key).flat_map(|it| it.changes);
            let is_here = |it: &Difference| matches!(it, Difference::Value { path: at, .. } if at == path);
            if !left.into_iter().any(|it| is_here(&it))
                && (value.is_null() || tried.has_errors() <= self.new.has_errors())
            {
                return Ok(removal);
            }
        }
        self.with(path, Some(value))
    }
}

/// The change to `new` that makes one thing as it is in `old`. `key` is `None` for the rules.
pub fn take_back<'a>(
    old: &Workspace,
    new: &'a Workspace,
    key: Option<&Key>,
    difference: &Difference,
) -> Result<Change<'a>, JobError> {
    let (subject, mut change) = (Subject { new, key }, new.change());
    let placements = ["placements".to_owned()];
    let inside = |who: &Who, key: &str| [placements[0].clone(), who.at.to_string(), key.into()];
    let definition = || key.ok_or_else(|| JobError::Request("the rules are no definition".into()));
    match difference {
        Difference::New => change.delete(definition()?)?,
        Difference::Removed => change.create(definition()?, old.written_value(definition()?))?,
        Difference::Renamed { from } => change = rename::change(new, definition()?, from)?,
        Difference::Value { path, old: value, .. } => change = subject.with_old_value(old, path, value)?,
        Difference::Gained { path, at, .. } => {
            subject.set(&mut change, &[path, &[at.to_string()][..]].concat(), None)?
        }
        Difference::Lost { path, at, item } => {
            change = subject.with_list(path, |list| list.insert(list.len().min(*at), item.clone()))?
        }
        Difference::Reordered { path, origins } => {
            change = subject.with_list(path, |list| {
                let places = Vec::from_iter((0..list.len().min(origins.len())).filter(|&at| origins[at].is_some()));
                let mut items = Vec::from_iter(places.iter().map(|&at| (origins[at], list[at].take())));
                items.sort_by_key(|(origin, _)| *origin);
                places.into_iter().zip(items).for_each(|(at, (_, item))| list[at] = item);
            })?
        }
        Difference::Joined { who, .. } => subject.set(&mut change, &inside(who, "")[..2], None)?,
        Difference::Left { at, id, .. } => {
            let key = definition()?;
            let was = earlier(old, new, key);
            let ids = was.and_then(|it| it.body.as_ref()?.encounter()).map(|it| it.placement_ids()).unwrap_or_default();
            let written =
                was.zip(ids.iter().position(|it| it == id)).map(|(it, at)| it.value()["placements"][at].take());
            let mut item = written.ok_or_else(|| ChangeError::Unknown(key.clone()))?;
            // Scripts, saves and mods know it by this.
            let now = new.definition(key.table, &key.id).and_then(|it| it.body.as_ref()?.encounter());
            if now.is_some_and(|it| !it.placement_ids().contains(id)) {
                item["id"] = id.as_str().into();
            }
            change = subject.with_list(&placements, |list| list.insert(list.len().min(*at), item))?;
        }
        Difference::Moved { who, from } => {
            subject.set(&mut change, &inside(who, "col"), Some(&from.col.into()))?;
            subject.set(&mut change, &inside(who, "row"), Some(&from.row.into()))?;
        }
        Difference::Relabelled { who, from, .. } => {
            subject.set(&mut change, &inside(who, "id"), Some(&from.as_str().into()))?
        }
    }
    Ok(change)
}
