//! What adding, renaming, retyping or removing a column does to a table's schema and to its rows.

use std::collections::BTreeMap;
use std::path::PathBuf;

use halfgrid_compiler::texts::{self, RECORD};
use halfgrid_compiler::{Change, ChangeError, Key, Workspace};
use halfgrid_schemas::Table;
use serde_json::{Value, json};

use super::kind::{ColumnKind, NOTES, OF_GROUP, empty_schema};
use crate::error::JobError;

pub struct Column {
    /// The keys of the groups that it is in, and its own.
    pub path: Vec<String>,
    /// `None` for one whose schema is written by hand.
    pub kind: Option<ColumnKind>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ColumnEdit {
    Add(ColumnKind),
    /// With no kind, it keeps the one that it has.
    Change {
        key: String,
        kind: Option<ColumnKind>,
    },
    Remove,
}

/// What happens to one value of a row.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Moves,
    Becomes(Value),
    /// It stays as it is, and is an error until someone mends it.
    Misfits,
    Goes,
}

pub struct Plan {
    pub texts: BTreeMap<PathBuf, Option<String>>,
    /// Each with its row and the value that it has now.
    pub effects: Vec<(Key, Value, Effect)>,
}

/// That of a table's own columns, if it has any.
pub fn schema_of(workspace: &Workspace, table: Table) -> Option<&Value> {
    Some(&workspace.definition(Table::Tables, table.key())?.body.as_ref()?.table_schema()?.schema)
}

/// The path from a column's schema to that of what it holds, through any lists.
fn past_lists(mut schema: &Value) -> Vec<String> {
    std::iter::from_fn(|| schema.get("items").map(|items| schema = items).map(|()| "items".into())).collect()
}

/// Each group is followed by its own columns.
pub fn columns(workspace: &Workspace, table: Table) -> Vec<Column> {
    fn walk(schema: &Value, above: &[String], found: &mut Vec<Column>) {
        for (key, inner) in texts::at(schema, &past_lists(schema))["properties"].as_object().into_iter().flatten() {
            let path = [above, std::slice::from_ref(key)].concat();
            found.push(Column { path: path.clone(), kind: ColumnKind::of(inner) });
            walk(inner, &path, found);
        }
    }
    let mut found = Vec::new();
    schema_of(workspace, table).into_iter().for_each(|schema| walk(schema, &[], &mut found));
    found
}

/// The path in a schema to the group of these keys.
fn group_at(schema: &Value, keys: &[String]) -> Vec<String> {
    keys.iter().fold(Vec::new(), |path, key| {
        let column = [&path[..], &["properties".into(), key.clone()]].concat();
        [&column[..], &past_lists(texts::at(schema, &column))].concat()
    })
}

/// Adds columns to a table, which is declared if it is not yet. A group comes before its own columns.
pub fn add(
    change: &mut Change,
    workspace: &Workspace,
    table: Table,
    new: &[(&[String], &ColumnKind)],
) -> Result<(), ChangeError> {
    let (key, declared) = (Key::new(Table::Tables, table.key()), schema_of(workspace, table));
    let mut schema = declared.cloned().unwrap_or_else(empty_schema);
    for (path, kind) in new {
        let Some((name, groups)) = path.split_last() else { continue };
        let path = [&group_at(&schema, groups)[..], &["properties".into(), name.clone()]].concat();
        *texts::place(&mut schema, &path) = kind.schema();
        if declared.is_some() {
            change.set(&key, &[&["schema".into()], &path[..]].concat(), Some(&kind.schema()))?;
        }
    }
    // What definitions hold in `extra` already stays allowed.
    let is_undeclared = |extra: &Value| {
        extra.as_object().is_some_and(|it| it.keys().any(|key| schema["properties"].get(key).is_none()))
    };
    if workspace.definitions(table).filter_map(|it| it.common.extra.as_ref()).any(is_undeclared) {
        schema.as_object_mut().map(|keys| keys.shift_remove("additionalProperties"));
    }
    if declared.is_none() { change.create(&key, Some(json!({ "schema": schema }))) } else { Ok(()) }
}

/// The paths of a column's values in one row.
fn places(value: &Value, keys: &[String], path: Vec<String>) -> Vec<Vec<String>> {
    let below = |step: String| [&path[..], &[step]].concat();
    match (value, keys) {
        (Value::Null, _) => Vec::new(),
        (_, []) => vec![path],
        (Value::Array(items), _) => {
            items.iter().enumerate().flat_map(|(at, it)| places(it, keys, below(at.to_string()))).collect()
        }
        (_, [key, rest @ ..]) => places(&value[key], rest, below(key.clone())),
    }
}

/// A column's schema with another kind. Its notes stay, and so do its own columns if it is still a group.
fn retyped(old: &Value, kind: &ColumnKind) -> Value {
    let mut new = kind.schema();
    NOTES.into_iter().filter(|it| old.get(it).is_some()).for_each(|note| new[note] = old[note].clone());
    let group = texts::at(old, &past_lists(old));
    if kind.has_group() && group.get(OF_GROUP[0]).is_some() {
        let path = past_lists(&new);
        *texts::place(&mut new, &path) = group.clone();
    }
    new
}

struct Planner {
    workspace: Workspace,
    plan: Plan,
}

impl Planner {
    fn apply(&mut self, make: impl FnOnce(&mut Change) -> Result<(), ChangeError>) -> Result<(), ChangeError> {
        let mut change = self.workspace.change();
        make(&mut change)?;
        let texts = change.into_tidy_texts();
        self.plan.texts.extend(texts.clone());
        self.workspace.set_texts(texts);
        Ok(())
    }
}

/// `path` is that of a [`Column`]. Whoever calls it sees to it that a new key is free.
pub fn plan(workspace: &Workspace, table: Table, path: &[String], edit: &ColumnEdit) -> Result<Plan, JobError> {
    let mut planner =
        Planner { workspace: workspace.clone(), plan: Plan { texts: BTreeMap::new(), effects: Vec::new() } };
    let (new_key, kind) = match edit {
        ColumnEdit::Add(kind) => {
            return Ok(planner
                .apply(|change| add(change, workspace, table, &[(path, kind)]))
                .map(|()| planner.plan)?);
        }
        ColumnEdit::Change { key, kind } => (Some(key), kind.as_ref()),
        ColumnEdit::Remove => (None, None),
    };
    let (declaration, missing) =
        (Key::new(Table::Tables, table.key()), || JobError::Content("there is no such column".into()));
    let (schema, (name, groups)) = schema_of(workspace, table).zip(path.split_last()).ok_or_else(missing)?;
    let (group, holder) =
        (texts::at(schema, &group_at(schema, groups)), [vec!["schema".into()], group_at(schema, groups)].concat());
    let old = group["properties"].get(name).ok_or_else(missing)?;
    let kind = kind.filter(|it| ColumnKind::of(old).is_some_and(|now| now != **it));
    let in_schema =
        |steps: &[&str]| Vec::from_iter(holder.iter().cloned().chain(steps.iter().map(|it| it.to_string())));

    let keys = Vec::from_iter((!table.is_own()).then(|| "extra".into()).into_iter().chain(path.iter().cloned()));
    let (mut sets, mut renames) = (Vec::new(), Vec::new());
    for key in workspace.definitions(table).map(|it| &it.key) {
        let own = workspace.own_value(key).unwrap_or_default();
        for place in places(&own, &keys, Vec::new()) {
            let value = texts::at(&own, &place);
            let effect = match (new_key, kind.map(|it| it.convert(workspace, value))) {
                (None, _) => Some(Effect::Goes),
                (_, Some(None)) => Some(Effect::Misfits),
                (_, Some(Some(new))) if new != *value => Some(Effect::Becomes(new)),
                (Some(new_key), _) => (new_key != name).then_some(Effect::Moves),
            };
            let dotted = place.join(".");
            let is_about_it = |noted: &&String| {
                noted.strip_prefix(&dotted).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            for noted in own[RECORD].as_object().into_iter().flat_map(|it| it.keys()).filter(is_about_it) {
                let record = vec![RECORD.to_owned(), noted.clone()];
                match new_key {
                    Some(new_key) => renames.push((
                        key.clone(),
                        record,
                        format!("{}{new_key}{}", &dotted[..dotted.len() - name.len()], &noted[dotted.len()..]),
                    )),
                    None => sets.push((key, record, None)),
                }
            }
            match &effect {
                Some(Effect::Goes) => sets.push((key, place.clone(), None)),
                Some(Effect::Becomes(new)) => sets.push((key, place.clone(), Some(new.clone()))),
                _ => {}
            }
            renames.extend(new_key.map(|it| (key.clone(), place, it.clone())));
            planner.plan.effects.extend(effect.map(|it| (key.clone(), value.clone(), it)));
        }
    }
    if new_key.is_none() || kind.is_some() {
        sets.push((&declaration, in_schema(&["properties", name]), kind.map(|it| retyped(old, it))));
    }
    if let Some(required) = group["required"].as_array().filter(|it| it.contains(&json!(name))) {
        let kept =
            required.iter().filter_map(|it| if it == name { new_key.map(|new| json!(new)) } else { Some(it.clone()) });
        sets.push((&declaration, in_schema(&["required"]), Some(kept.collect())));
    }
    planner.apply(|change| sets.iter().try_for_each(|(key, path, value)| change.set(key, path, value.as_ref())))?;
    if let Some(new_key) = new_key.filter(|it| *it != name) {
        renames.push((declaration.clone(), in_schema(&["properties", name]), new_key.clone()));
        planner.apply(|change| change.rename_keys(&renames))?;
    }
    Ok(planner.plan)
}
