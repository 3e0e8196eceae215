//! What earlier imports took from exported sheets. Without it, a cell that is changed back looks like one that nobody touched.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use halfgrid_compiler::storage::{Files, NewFile};
use halfgrid_compiler::{ReadError, Workspace, json, read_json};
use halfgrid_schemas::schema::EDITOR_FOLDER;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::JobError;

/// The last import of one value.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Taken {
    /// The name of the sheet's file.
    pub file: String,
    pub exported: Option<Value>,
    pub value: Option<Value>,
}

/// By the definition and the column.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History(pub BTreeMap<String, Taken>);

fn path(workspace: &Workspace) -> PathBuf {
    workspace.root().join(EDITOR_FOLDER).join("imports.json")
}

impl History {
    pub fn read(files: &dyn Files, workspace: &Workspace) -> Result<Self, JobError> {
        let path = path(workspace);
        match read_json(files, &path) {
            Ok(history) => Ok(history),
            Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            Err(ReadError::Io(error)) => Err(JobError::io("read", &path)(error)),
            Err(ReadError::Problems(..)) => {
                Err(JobError::Content(format!("{} is damaged: delete it, and export the sheet again", path.display())))
            }
        }
    }

    pub fn write(&self, files: &dyn Files, workspace: &Workspace) -> Result<(), JobError> {
        let new = NewFile { path: path(workspace), bytes: Some(json::pretty(self).into()), replaces: None };
        files.replace(workspace.root(), &[new]).map_err(|failed| JobError::io("write", &failed.path)(failed.error))
    }
}
