//! Why a change is refused.

use std::io;
use std::path::PathBuf;

use crate::diagnostic::key::Key;

/// Why a change can't be made.
#[derive(Debug, thiserror::Error)]
pub enum ChangeError {
    #[error("there is no {} `{}`", .0.table.noun(), .0.id)]
    Unknown(Key),
    #[error("`{0}` is already taken")]
    Taken(String),
    #[error("`{id}` is a former id of `{now}`, and saves and mods may still mean that by it")]
    Former { id: String, now: String },
    #[error("`{0}` can't be an id: use letters, digits, `_`, `-` and `.`")]
    NotAnId(String),
    #[error("{0} can't be read, so mend it first")]
    Unreadable(String),
    #[error("{0} is not part of this project, so it can't be changed")]
    ReadOnly(String),
    #[error("{0} would not be content: the project is one file, or `package.exclude` leaves that place out")]
    Excluded(String),
    #[error("a .hgs file holds nothing but its lines")]
    OnlyLines,
    #[error("can't write {}: {error}", path.display())]
    Io { path: PathBuf, error: io::Error },
    #[error("{0} is a zip, which is only read: unpack it to change it")]
    Zipped(String),
    #[error("{0} is a pack, which can't be changed: name the folder that it was built from")]
    Packed(String),
    #[error("{0} was changed meanwhile, so nothing was written: try again")]
    Stale(String),
    #[error("{file} was changed meanwhile at {place}, which this changes too, so nothing was written")]
    Conflict { file: String, place: String },
    #[error("that would change what the content does: {0}")]
    ChangesMeaning(String),
}

pub type Changed = Result<(), ChangeError>;
