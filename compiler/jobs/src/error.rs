//! Why a job was not done.

use std::io;
use std::path::{Path, PathBuf};

use halfgrid_compiler::{Blocked, ChangeError, OpenError};
use halfgrid_game::Halt;
use halfgrid_lab::Stopped;
use halfgrid_schemas::PackError;

/// Why a job was not done.
#[derive(Debug, thiserror::Error)]
pub enum JobError {
    /// What was asked for makes no sense, whatever the content is.
    #[error("{0}")]
    Request(String),
    /// The content, or a file that came with it, does not allow it.
    #[error("{0}")]
    Content(String),
    #[error("can't {verb} {}: {error}", path.display())]
    Io { verb: &'static str, path: PathBuf, error: io::Error },
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Change(#[from] ChangeError),
    #[error(transparent)]
    Blocked(#[from] Blocked),
    #[error(transparent)]
    Play(#[from] halfgrid_game::Error),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl JobError {
    /// For work on many encounters, where a script's halt must say in which.
    pub(crate) fn in_encounter(id: &str) -> impl FnOnce(Stopped) -> Self {
        move |why| match why {
            Stopped::Play(error @ halfgrid_game::Error::Halted(_)) => Self::Content(format!("in `{id}`, {error}")),
            why => why.into(),
        }
    }
    pub(crate) fn io<'a>(verb: &'static str, path: &'a Path) -> impl FnOnce(io::Error) -> Self + 'a {
        move |error| Self::Io { verb, path: path.into(), error }
    }
}

impl From<PackError> for JobError {
    fn from(error: PackError) -> Self {
        Self::Play(error.into())
    }
}

impl From<Halt> for JobError {
    fn from(halt: Halt) -> Self {
        Self::Play(halt.into())
    }
}
