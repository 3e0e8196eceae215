//! JSON files beside the content: plays, a drill's inputs, a player's progress, earlier results.

use std::io;
use std::path::Path;

use halfgrid_schemas::Code;
use halfgrid_schemas::content::{Play, TimedInput};
use serde::de::DeserializeOwned;

use super::json;
use super::source::Source;
use super::spans::errors_in;
use super::validate::salvage::salvage;
use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::problem::Diagnostic;
use crate::files::interface::{Files, MAX_FILE_BYTES};

/// Why a file beside the content can't be used.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file's text, and what is wrong in it.
    #[error("the file has errors")]
    Problems(String, Vec<Diagnostic>),
}

/// Reads a `--plays` file.
pub fn read_plays(files: &dyn Files, path: &Path) -> Result<Vec<Play>, ReadError> {
    read(files, path, Some("Plays"))
}

/// Reads a drill's recorded inputs.
pub fn read_inputs(files: &dyn Files, path: &Path) -> Result<Vec<TimedInput>, ReadError> {
    read(files, path, Some("Inputs"))
}

/// Reads a file that has no schema. Like content, it may have comments and a byte-order mark.
pub fn read_json<T: DeserializeOwned>(files: &dyn Files, path: &Path) -> Result<T, ReadError> {
    read(files, path, None)
}

fn read<T: DeserializeOwned>(files: &dyn Files, path: &Path, schema: Option<&str>) -> Result<T, ReadError> {
    let mut source = Source::plain(path, &files.read(path, MAX_FILE_BYTES)?);
    let (value, findings) = if source.is_text() { json::parse(source.text()) } else { (None, Vec::new()) };
    source.findings.extend(findings);
    if let Some(mut value) = value {
        if let Some(name) = schema {
            source.findings.extend(salvage(name, &mut value).findings);
        }
        if source.findings.is_empty() {
            match T::deserialize(&value) {
                Ok(read) => return Ok(read),
                Err(error) => source.findings.push(Finding::new(Code::Schema, Place::value(""), error.to_string())),
            }
        }
    }
    Err(ReadError::Problems(source.text().into(), errors_in(&source, &source.findings)))
}
