//! Everything that can be asked of the editor. Views send commands, and the model runs them after the frame.

use std::path::PathBuf;

use halfgrid_compiler::Key;
use halfgrid_compiler::three_way::Choice;
use halfgrid_game::{Party, Progress, Replay};
use halfgrid_lab::Policy;
use halfgrid_words::Language;

use super::dialog::{Dialog, Exit, Incoming, Purpose};
use crate::model::analysis::{OneChange, TunableNumber};
use crate::model::document::gesture::Gesture;
use crate::model::document::place::{Page, Place, Tab, Way};
use crate::model::editing::board::BoardCommand;
use crate::model::editing::edit::Edit;
use crate::model::notices::{Topic, Trouble};
use crate::model::playback::battle::PreviewCommand;
use crate::model::playback::campaign::CampaignCommand;
use crate::model::playback::drill::DrillCommand;

#[derive(Clone, Debug)]
pub enum Command {
    Project(ProjectCommand),
    /// Leaves the project, after asking about unsaved work.
    Leave(Exit),
    SaveAndLeave(Exit),
    DiscardAndLeave(Exit),
    Ask(Dialog),
    /// Asks something about the definition that is open.
    AskAbout(fn(Key) -> Dialog),
    /// Answers the open dialog, which closes if this works and otherwise says why not.
    Answer(Box<Command>),
    CloseDialog,
    Pick(Purpose),
    Picked(Purpose, Vec<PathBuf>),
    /// A file or folder was dropped on the window, perhaps on a unit.
    Dropped(PathBuf, Option<Key>),
    /// Opens the project again as a mod of these games, or with none as a game of its own.
    BuildOn(Vec<PathBuf>),
    /// Removes a project that the host holds.
    Remove(PathBuf),
    /// What a box will do, or why it won't, once its typing is finished.
    Draft(Gesture, Result<Box<Command>, String>),
    /// Ends the gesture under way, and backs the work up at once.
    Keep,
    FinishGesture,
    CancelGesture,
    Report(Trouble),
    Dismiss(Topic),
    Window(Effect),
    /// With `None`, the system's language.
    Speak(Option<Language>),
}

/// What needs an open project.
#[derive(Clone, Debug)]
pub enum ProjectCommand {
    Go(Page),
    GoTo(Place),
    /// Back or Forward.
    Retrace(Way),
    OpenTab(Tab),
    ToggleProblems,
    CopyReport,
    ToggleThreats,
    SetLanguage(String),
    Edit(Edit),
    /// The next edit of the gesture under way begins a new undo step.
    EndWord,
    Travel(Way),
    Save,
    Build,
    Package(PathBuf),
    ExportTables(PathBuf),
    ExportNames(PathBuf),
    ExportIds(PathBuf),
    Import(Incoming),
    /// With no unit named, it is for the one in view.
    SetArt(Option<Key>, PathBuf),
    DiskChanged(Vec<PathBuf>),
    /// A choice for each conflict of the file that is asked about.
    Settle(Vec<Choice>),
    RestoreBackup,
    DiscardBackup,
    Board(BoardCommand),
    SetPolicy(Policy),
    SeekLine,
    Analysis(AnalysisCommand),
    Changes(ChangesCommand),
    /// Of the fight that is open.
    MakeVariant {
        is_harder: bool,
    },
    Preview(PreviewCommand),
    TryParty(Option<Party>),
    Campaign(CampaignCommand),
    SaveReplay,
    OpenReplay(PathBuf),
    Tester(TesterCommand),
    Playtests(PlaytestsCommand),
    KeepAsExpectation,
    Drill(DrillCommand),
    KeepInputs,
    KeepLog,
    ChartLogs(Vec<PathBuf>),
    SetShipped(halfgrid_jobs::update::Shipped),
    Pretend(Box<Progress>),
}

#[derive(Clone, Debug)]
pub enum AnalysisCommand {
    /// In percent.
    SetTarget(f64),
    Suggest,
    /// The suggestion at this position.
    Apply(usize),
    Tune(TunableNumber),
    /// Whether a campaign's fights are judged with their stand-ins, and not with the parties that arrive.
    UseStandIns(bool),
    /// A slope and a clear rate in percent, in place of any dragged targets.
    SetCurve(halfgrid_jobs::pacing::Slope, f64),
    /// The win rate that is wanted of the open campaign's stage with these fights.
    DragTarget(Vec<String>, f64),
    FitCurve,
    ApplyCurve,
    /// Stops the search for suggestions or for a value, or puts its result away.
    Dismiss,
    Watch(Box<Replay>),
}

#[derive(Clone, Debug)]
pub enum TesterCommand {
    StartAgain,
    /// All that the tester has played, as one file.
    Download,
}

#[derive(Clone, Debug)]
pub enum PlaytestsCommand {
    /// Files, folders or zips.
    Add(Vec<PathBuf>),
    Clear,
    Watch(Box<Replay>),
    Fit,
    Keep(halfgrid_schemas::content::Player),
}

/// What the content is compared with.
#[derive(Clone, Debug, PartialEq)]
pub enum Baseline {
    Opened,
    Saved,
    Commit,
    Pack(PathBuf),
}

#[derive(Clone, Debug)]
pub enum ChangesCommand {
    CompareWith(Baseline),
    TakeBack(Box<OneChange>),
    /// A fight and a seed, or `None` to stop watching.
    Watch(Option<(Key, u64)>),
    CopyNotes,
}

/// What only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Quit,
    Copy(String),
    /// Asks the system for the clipboard, which then arrives as a paste.
    Paste,
    SystemPicker(Purpose),
    Theme(Theme),
    ZoomIn,
    ZoomOut,
    ActualSize,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Theme {
    System,
    Dark,
    Light,
}

impl Command {
    /// Tells the designer why something is not done.
    pub fn refusal(why: String) -> Self {
        Self::Report(Trouble::Refused(why))
    }
}

impl From<ProjectCommand> for Command {
    fn from(command: ProjectCommand) -> Self {
        Self::Project(command)
    }
}

impl From<Effect> for Command {
    fn from(effect: Effect) -> Self {
        Self::Window(effect)
    }
}

macro_rules! project_commands {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Command {
            fn from(inner: $inner) -> Self {
                ProjectCommand::$variant(inner).into()
            }
        }
    )*};
}

project_commands! {
Edit(Edit), Go(Page), Board(BoardCommand), Preview(PreviewCommand), Drill(DrillCommand), Campaign(CampaignCommand),
Analysis(AnalysisCommand), Changes(ChangesCommand), Tester(TesterCommand), Playtests(PlaytestsCommand) }
