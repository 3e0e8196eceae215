//! What an import would do, and what stands in its way.

use std::collections::{BTreeMap, HashMap};

use halfgrid_compiler::storage::Files;
use halfgrid_compiler::{Change, Diagnostic, Key, Workspace, json, texts};
use serde_json::{Value, json};

use super::inference::{NewColumn, declare};
use super::own_keys::{own_keys, spread};
use crate::error::JobError;

/// One value that changes.
#[derive(Clone, Debug)]
pub struct Edit {
    pub key: Key,
    pub path: Vec<String>,
    /// `None` where the key is absent.
    pub old: Option<Value>,
    pub new: Option<Value>,
    /// Such as `units, cell C4`.
    pub place: String,
}

/// Something in a sheet that can't be taken.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Fault {
    pub place: String,
    pub cause: String,
}

#[derive(Default)]
pub struct Import {
    /// What the cells ask for.
    pub(super) edits: Vec<Edit>,
    /// Every value that then differs, read from the changed content itself.
    pub changes: Vec<Edit>,
    pub(super) history: super::history::History,
    /// The definitions that are new, each with the place of its row. Their keys are among `changes`.
    pub added: BTreeMap<Key, String>,
    /// A sentence for each sheet, column and row that is not content.
    pub passed_over: Vec<String>,
    /// What the sheets have and the project lacks.
    pub new_columns: Vec<NewColumn>,
    /// Whether they are made.
    pub(super) declares: bool,
    /// If there is any, nothing may be written.
    pub faults: Vec<Fault>,
}

impl Import {
    pub(super) fn refuse(&mut self, place: &str, cause: impl Into<String>) {
        self.faults.push(Fault { place: place.into(), cause: cause.into() });
    }

    /// All the edits, as one change.
    pub fn change<'a>(&self, workspace: &'a Workspace) -> Result<Change<'a>, JobError> {
        let mut change = workspace.change();
        declare(&mut change, workspace, if self.declares { &self.new_columns } else { &[] })?;
        let mut added = BTreeMap::from_iter(self.added.keys().map(|key| (key, json!({}))));
        for Edit { key, path, new, .. } in &self.edits {
            match added.get_mut(key) {
                Some(value) => *texts::place(value, path) = new.clone().unwrap_or_default(),
                None => change.set(key, path, new.as_ref())?,
            }
        }
        for (key, mut value) in added {
            let source = workspace.source_language(None).unwrap_or("en");
            for path in texts::paths(key.table, workspace.shape(key.table), &value) {
                let text = texts::place(&mut value, &path);
                if text.as_object().is_some_and(|it| it.len() == 1 && it.contains_key(source)) {
                    *text = text[source].take();
                }
            }
            change.create(key, Some(value))?;
        }
        Ok(change)
    }

    /// Notes in the project what was taken, once the change is made, so that the same sheet can be imported again.
    pub fn remember(&self, files: &dyn Files, workspace: &Workspace) -> Result<(), JobError> {
        let has_news = !self.changes.is_empty() && !self.history.0.is_empty();
        if has_news { self.history.write(files, workspace) } else { Ok(()) }
    }

    /// The values of one definition that differ, in the order of its `edits`.
    fn differences(before: &Workspace, after: &Workspace, edits: &[&Edit]) -> Vec<Edit> {
        let key = &edits[0].key;
        let source = after.source_language(Some(key)).unwrap_or("en");
        let own = [before, after].map(|it| own_keys(it, key).unwrap_or(json!({})));
        let shape = after.shape(key.table);
        let by_language =
            own.iter().any(|it| texts::paths(key.table, shape, it).iter().any(|path| texts::at(it, path).is_object()));
        let [old, new] = if by_language { own.map(|it| spread(key.table, shape, &it, source)) } else { own };
        let mut found = json::differences(&old, &new);
        found.sort_by_key(|path| edits.iter().position(|it| it.path.starts_with(path) || path.starts_with(&it.path)));
        let change = |path: Vec<String>| {
            let [old, new] = [&old, &new].map(|it| it.pointer(&json::join_pointer(&path)).cloned());
            Edit { path, old, new, ..edits[0].clone() }
        };
        found.into_iter().map(change).collect()
    }

    /// Checks the content as it would be, and blames each error on the cell that causes it.
    pub(super) fn check(&mut self, workspace: &Workspace) -> Result<(), JobError> {
        let mut after = workspace.clone();
        after.set_texts(self.change(workspace)?.into_texts());
        let mut by_key = HashMap::<&Key, Vec<&Edit>>::new();
        for edit in &self.edits {
            by_key.entry(&edit.key).or_default().push(edit);
        }
        let mut listed = std::collections::HashSet::new();
        let keys = self.edits.iter().map(|it| &it.key).filter(|key| listed.insert(*key));
        self.changes = keys.flat_map(|key| Self::differences(workspace, &after, &by_key[key])).collect();
        let place_of = |(key, pointer): &(Key, String)| {
            let path = json::split_pointer(pointer);
            let edits = by_key.get(key).map_or(&[][..], Vec::as_slice);
            let cause = edits.iter().find(|edit| path.starts_with(&edit.path)).map(|edit| &edit.place);
            cause.or(self.added.get(key)).or(edits.first().map(|edit| &edit.place)).cloned()
        };
        let fault = |error: &Diagnostic| {
            let in_file = || format!("{}:{}", error.location.file, error.location.line);
            Fault {
                place: error.subject.as_ref().and_then(place_of).unwrap_or_else(in_file),
                cause: error.sentence().replace("\nhelp:", ";"),
            }
        };
        self.faults = after.diagnostics().iter().filter(|it| it.is_error()).map(fault).collect();
        Ok(())
    }
}
