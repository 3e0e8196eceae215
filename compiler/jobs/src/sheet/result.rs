//! What an import would do, and what stands in its way.

use std::collections::{BTreeMap, HashMap};

use halfgrid_compiler::{Change, Diagnostic, Key, Workspace, json};
use serde_json::{Value, json};

use crate::error::JobError;

/// One value that changes.
#[derive(Clone, Debug)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Fault {
    pub place: String,
    pub cause: String,
}

#[derive(Default)]
#[non_exhaustive]
pub struct Import {
    pub edits: Vec<Edit>,
    /// The definitions that are new, each with the place of its row. Their keys are among `edits`.
    pub added: BTreeMap<Key, String>,
    /// A sentence for each sheet, column and row that is not content.
    pub passed_over: Vec<String>,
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
        let mut added = BTreeMap::from_iter(self.added.keys().map(|key| (key, json!({}))));
        for Edit { key, path, new, .. } in &self.edits {
            match added.get_mut(key) {
                Some(value) => *path.iter().fold(value, object_member) = new.clone().unwrap_or_default(),
                None => change.set(key, path, new.as_ref())?,
            }
        }
        added.into_iter().try_for_each(|(key, value)| change.create(key, Some(value)))?;
        Ok(change)
    }

    /// Checks the content as it would be, and blames each error on the cell that causes it.
    pub(super) fn check(&mut self, workspace: &Workspace) -> Result<(), JobError> {
        let mut after = workspace.clone();
        after.set_texts(self.change(workspace)?.into_texts());
        let mut by_key = HashMap::<&Key, Vec<&Edit>>::new();
        for edit in &self.edits {
            by_key.entry(&edit.key).or_default().push(edit);
        }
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

fn object_member<'a>(holder: &'a mut Value, key: &String) -> &'a mut Value {
    if !holder.is_object() {
        *holder = json!({});
    }
    &mut holder[key]
}
