//! The questions that the editor asks.

use std::path::PathBuf;

use halfgrid_compiler::{Key, Packages};
use halfgrid_schemas::{Code, Table};
use halfgrid_words::say;

/// A way of leaving the open project, before which its work may need saving.
#[derive(Clone, Debug)]
pub enum Exit {
    New(PathBuf),
    NewMod {
        folder: PathBuf,
        base: PathBuf,
    },
    Open(Packages),
    /// Opens it with its problems in view.
    Check(Packages),
    Sample,
    Close,
    Quit,
}

/// What a file or folder is picked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    NewProject,
    OpenProject,
    /// A zip of a project, or one content file.
    OpenFile,
    BaseOfNewMod,
    /// The folder of a new mod on this base.
    NewMod(PathBuf),
    /// The base of the mod that is open.
    Base,
    Art,
    Replay,
    ChartLog,
    TestersFiles,
    TestersFolder,
    ImportSheet,
    ExportTables,
    ExportNames,
    /// As constants, in a file with this extension.
    ExportIds(&'static str),
    Package,
    ShippedPack,
    ShippedMod,
    ShippedSave,
    /// A pack to compare with.
    Baseline,
}

/// What a picker is to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wants {
    Folder,
    /// One that is there, with one of these extensions.
    File(&'static [&'static str]),
    /// One to write, with this extension.
    NewFile(&'static str),
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::NewProject => say!("choose-new-game"),
            Self::OpenProject => say!("choose-projects-folder"),
            Self::OpenFile => say!("choose-zip-or-file"),
            Self::BaseOfNewMod | Self::Base => say!("choose-game-that-mod-builds"),
            Self::NewMod(_) => say!("choose-new-mod"),
            Self::Art => say!("choose-image"),
            Self::Replay => say!("choose-replay"),
            Self::ChartLog => say!("choose-playtest-log"),
            Self::TestersFiles => say!("choose-testers-files"),
            Self::TestersFolder => say!("choose-testers-folder"),
            Self::ImportSheet => say!("choose-sheet-to-import"),
            Self::ExportTables => say!("export-all-tables-as-workbook"),
            Self::ExportNames => say!("export-names-and-lines"),
            Self::ExportIds(_) => say!("export-ids-as-constants"),
            Self::Package => say!("package-project-as-zip"),
            Self::ShippedPack => say!("choose-shipped-pack"),
            Self::Baseline => say!("choose-pack-to-compare"),
            Self::ShippedMod => say!("add-shipped-mod"),
            Self::ShippedSave => say!("add-players-save"),
        }
    }

    pub fn wants(&self) -> Wants {
        match self {
            Self::NewProject | Self::OpenProject | Self::NewMod(_) | Self::TestersFolder => Wants::Folder,
            Self::BaseOfNewMod | Self::Base => Wants::File(&["hgpack", "zip", "json"]),
            Self::OpenFile => Wants::File(&["zip", "json", "jsonc", "hgpack"]),
            Self::Art => Wants::File(&["png", "jpg", "jpeg", "webp"]),
            Self::Replay | Self::ShippedSave => Wants::File(&["json"]),
            Self::ShippedPack | Self::Baseline => Wants::File(&["hgpack"]),
            Self::ShippedMod | Self::TestersFiles => Wants::File(&["zip", "json"]),
            Self::ChartLog => Wants::File(&["jsonl"]),
            Self::ImportSheet => Wants::File(halfgrid_jobs::sheet::EXTENSIONS),
            Self::ExportTables | Self::ExportNames => Wants::NewFile("xlsx"),
            Self::ExportIds(extension) => Wants::NewFile(extension),
            Self::Package => Wants::NewFile("zip"),
        }
    }

    /// Whether a file's name ends as this purpose wants.
    pub fn takes(&self, path: &std::path::Path) -> bool {
        let ends_in = |wanted: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted));
        match self.wants() {
            Wants::Folder => false,
            Wants::File(extensions) => extensions.iter().any(|it| ends_in(it)),
            Wants::NewFile(extension) => ends_in(extension),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Dialog {
    GoTo,
    Commands,
    Shortcuts,
    HowToPlay,
    StartAgain,
    Explain(Code),
    Pick(Purpose),
    Create(Table),
    Duplicate(Key),
    Rename(Key),
    Delete(Key),
    /// Why a definition may have problems of this kind.
    Allow(Key, Code),
    /// A new own column of a table, in the group of these keys.
    AddColumn(Table, Vec<String>),
    ChangeColumn(Table, Vec<String>),
    RemoveColumn(Table, Vec<String>),
    Import(PathBuf),
    Unsaved(Exit),
    Remove(PathBuf),
    /// Whether the project is a mod of these games.
    BuildOn(Vec<PathBuf>),
}

/// A sheet to import.
#[derive(Clone, Debug, PartialEq)]
pub struct Incoming {
    pub file: PathBuf,
    /// Whether the sheet wins where the project has changed a value too.
    pub overwrites: bool,
    /// Whether sheets and columns that the project lacks become its own.
    pub declares: bool,
    /// Tells one reading of the file from the next.
    pub serial: u64,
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
