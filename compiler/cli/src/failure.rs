//! Why a command fails, and whose fault that is.

use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use halfgrid_compiler::{Blocked, ChangeError, OpenError};
use halfgrid_jobs::JobError;

pub type Done = Result<(), Failure>;

pub enum Failure {
    /// The content, a play or an expectation is at fault. An empty message means that it has been told already.
    Content(String),
    /// The call or the machine is at fault.
    Call(String),
}

impl Failure {
    pub const TOLD: Self = Self::Content(String::new());

    pub fn content(message: impl Display) -> Self {
        Self::Content(message.to_string())
    }

    pub fn call(message: impl Display) -> Self {
        Self::Call(message.to_string())
    }

    pub fn io<'a>(verb: &'a str, path: &'a Path) -> impl FnOnce(io::Error) -> Self + 'a {
        move |error| {
            let message = format!("can't {verb} {}: {error}", path.display());
            if error.kind() == io::ErrorKind::FileTooLarge && verb == "read" {
                Self::Content(message)
            } else {
                Self::Call(message)
            }
        }
    }

    /// The same failure, told after `lead`.
    pub fn after(self, lead: &str) -> Self {
        match self {
            Self::Content(message) => Self::Content(format!("{lead} {message}")),
            Self::Call(message) => Self::Call(format!("{lead} {message}")),
        }
    }

    pub fn status(&self) -> ExitCode {
        match self {
            Self::Content(_) => 1.into(),
            Self::Call(_) => 2.into(),
        }
    }
}

impl From<JobError> for Failure {
    fn from(error: JobError) -> Self {
        match error {
            JobError::Request(message) => Self::Call(message),
            JobError::Io { verb, path, error } => Self::io(verb, &path)(error),
            JobError::Open(error) => error.into(),
            JobError::Change(error) => error.into(),
            error => Self::content(error),
        }
    }
}

impl From<OpenError> for Failure {
    fn from(error: OpenError) -> Self {
        if matches!(error, OpenError::Pack { .. } | OpenError::Stripped(_) | OpenError::Zip { .. }) {
            Self::content(error)
        } else {
            Self::call(error)
        }
    }
}

impl From<ChangeError> for Failure {
    fn from(error: ChangeError) -> Self {
        if matches!(error, ChangeError::Io { .. } | ChangeError::Zipped(_)) {
            Self::call(error)
        } else {
            Self::content(error)
        }
    }
}

macro_rules! of_content {
    ($($error:ty),*) => { $(impl From<$error> for Failure { fn from(error: $error) -> Self { Self::content(error) } })* };
}

of_content!(Blocked, halfgrid_game::Error, halfgrid_game::Halt, halfgrid_game::PackError);
