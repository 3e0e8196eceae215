//! Why a command fails, and whose fault that is.

use std::{fmt::Display, io, path::Path, process::ExitCode};

use halfgrid_compiler::{Blocked, ChangeError, OpenError};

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

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Content(message) => (1, message),
            Self::Call(message) => (2, message),
        };
        if !message.is_empty() {
            crate::output::note(&format!("error: {message}"));
        }
        status.into()
    }
}

impl From<OpenError> for Failure {
    fn from(error: OpenError) -> Self {
        if matches!(error, OpenError::Pack { .. } | OpenError::Stripped(_)) {
            Self::content(error)
        } else {
            Self::call(error)
        }
    }
}

impl From<ChangeError> for Failure {
    fn from(error: ChangeError) -> Self {
        if matches!(error, ChangeError::Io { .. }) { Self::call(error) } else { Self::content(error) }
    }
}

macro_rules! of_content {
    ($($error:ty),*) => { $(impl From<$error> for Failure { fn from(error: $error) -> Self { Self::content(error) } })* };
}

of_content!(Blocked, halfgrid_game::Error, halfgrid_game::Halt, halfgrid_game::PackError);
