//! The questions that the editor asks.

use std::path::PathBuf;

use halfgrid_compiler::{Key, Packages};
use halfgrid_schemas::Table;

/// A way of leaving the open project, before which its work may need saving.
#[derive(Clone, Debug)]
pub enum Exit {
    New(PathBuf),
    Open(Packages),
    Sample,
    Close,
    Quit,
}

/// What a file or folder is picked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    NewProject,
    OpenProject,
    ChartLog,
}

impl Purpose {
    pub fn title(self) -> &'static str {
        match self {
            Self::NewProject => "Choose an empty folder for the new project",
            Self::OpenProject => "Choose a project's folder",
            Self::ChartLog => "Choose a playtest log",
        }
    }

    pub fn wants_folder(self) -> bool {
        self != Self::ChartLog
    }
}

#[derive(Clone, Debug)]
pub enum Dialog {
    GoTo,
    Commands,
    Shortcuts,
    Pick(Purpose),
    Create(Table),
    Duplicate(Key),
    Rename(Key),
    Delete(Key),
    Unsaved(Exit),
}

/// A dialog that is open.
#[derive(Clone, Debug)]
pub struct Asking {
    pub dialog: Dialog,
    /// Why the last answer did not work.
    pub error: Option<String>,
    /// Tells this opening from earlier ones.
    pub serial: u64,
}
