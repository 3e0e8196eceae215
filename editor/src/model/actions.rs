//! The one table of named commands. The menus, the shortcuts, the command palette and the help are all made from it.

use std::sync::LazyLock;

use halfgrid_schemas::{Cell, Table};

use super::board::BoardCommand;
use super::command::{Command, Effect, ProjectCommand, Theme};
use super::dialog::{Dialog, Exit, Purpose};
use super::place::{Page, Tab, Way};
use super::preview::PreviewCommand;
use super::root::Model;
use super::telling::labels;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    File,
    Edit,
    New,
    /// What can be done to the definition that is open.
    Definition,
    Board,
    /// The board's keys, which would be no use in a menu.
    BoardKeys,
    Preview,
    Go,
    View,
    Help,
}

impl Group {
    pub const ALWAYS_IN_BAR: [Self; 6] = [Self::File, Self::Edit, Self::New, Self::Go, Self::View, Self::Help];
    pub const SOMETIMES_IN_BAR: [Self; 2] = [Self::Board, Self::Preview];

    pub fn title(self) -> &'static str {
        match self {
            Self::File => "File",
            Self::Edit => "Edit",
            Self::New => "New",
            Self::Definition => "Actions",
            Self::Board => "Units",
            Self::BoardKeys => "On the board",
            Self::Preview => "Battle",
            Self::Go => "Go",
            Self::View => "View",
            Self::Help => "Help",
        }
    }
}

/// What must hold for a command to make sense.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Needs {
    Nothing,
    Project,
    Step(Way),
    Trail(Way),
    Definition,
    /// The page has this tab.
    TabToOpen(Tab),
    /// This tab is open.
    Tab(Tab),
    Selection,
}

pub struct Action {
    pub group: Group,
    pub name: String,
    /// Such as `Ctrl+Shift+Z`, where Ctrl is Command on a Mac. The first is the one that menus show.
    pub shortcuts: &'static [&'static str],
    pub needs: Needs,
    pub command: Command,
}

fn action(group: Group, name: &str, shortcuts: &'static [&str], needs: Needs, command: impl Into<Command>) -> Action {
    Action { group, name: name.into(), shortcuts, needs, command: command.into() }
}

#[rustfmt::skip] // One command to a line, in columns.
fn table() -> Vec<Action> {
    use {BoardCommand as OnBoard, Group as In, ProjectCommand as Do};
    const BOARD: Needs = Needs::Tab(Tab::Board);
    const PREVIEW: Needs = Needs::Tab(Tab::Preview);
    let [left, right, up, down] = [Cell::new(-1, 0), Cell::new(1, 0), Cell::new(0, -1), Cell::new(0, 1)];
    let tab = |tab: Tab, keys| action(In::View, &format!("{} Tab", tab.name()), keys, Needs::TabToOpen(tab), Do::OpenTab(tab));
    let mut actions = vec![
        action(In::File, "New Game…",               &["Ctrl+N"], Needs::Nothing, Command::Pick(Purpose::NewProject)),
        action(In::File, "New Mod…",                &[],         Needs::Nothing, Command::Pick(Purpose::BaseOfNewMod)),
        action(In::File, "Open Project…",           &["Ctrl+O"], Needs::Nothing, Command::Pick(Purpose::OpenProject)),
        action(In::File, "Open the Sample",         &[],         Needs::Nothing, Command::Leave(Exit::Sample)),
        action(In::File, "Save",                    &["Ctrl+S"], Needs::Project, Do::Save),
        action(In::File, "Build Pack",              &["Ctrl+B"], Needs::Project, Do::Build),
        action(In::File, "Package as a Zip…",       &[],         Needs::Project, Command::Pick(Purpose::Package)),
        action(In::File, "Import a Sheet…",         &[],         Needs::Project, Command::Pick(Purpose::ImportSheet)),
        action(In::File, "Export Tables…",          &[],         Needs::Project, Command::Pick(Purpose::ExportTables)),
        action(In::File, "Export for Translation…", &[],         Needs::Project, Command::Pick(Purpose::ExportNames)),
        action(In::File, "Open a Replay…",          &[],         Needs::Project, Command::Pick(Purpose::Replay)),
        action(In::File, "Choose the Mod's Base…",  &[],         Needs::Project, Command::Pick(Purpose::Base)),
        action(In::File, "Close Project",           &["Ctrl+W"], Needs::Project, Command::Leave(Exit::Close)),
        action(In::File, "Quit",                    &["Ctrl+Q"], Needs::Nothing, Command::Leave(Exit::Quit)),

        action(In::Edit, "Undo", &["Ctrl+Z"],                 Needs::Step(Way::Back),    Do::Travel(Way::Back)),
        action(In::Edit, "Redo", &["Ctrl+Shift+Z", "Ctrl+Y"], Needs::Step(Way::Forward), Do::Travel(Way::Forward)),

        action(In::Definition, "Duplicate…", &[],     Needs::Definition, Command::AskAbout(Dialog::Duplicate)),
        action(In::Definition, "Change Id…", &["F2"], Needs::Definition, Command::AskAbout(Dialog::Rename)),
        action(In::Definition, "Delete…",    &[],     Needs::Definition, Command::AskAbout(Dialog::Delete)),

        action(In::Board, "Select All Units", &["Ctrl+A"],              BOARD,            OnBoard::SelectAll),
        action(In::Board, "Deselect",         &["Escape"],              BOARD,            OnBoard::Deselect),
        action(In::Board, "Cut Units",        &["Ctrl+X"],              Needs::Selection, OnBoard::Cut),
        action(In::Board, "Copy Units",       &["Ctrl+C"],              Needs::Selection, OnBoard::Copy),
        action(In::Board, "Paste Units",      &["Ctrl+V"],              BOARD,            Effect::Paste),
        action(In::Board, "Duplicate Units",  &["Ctrl+D"],              Needs::Selection, OnBoard::Duplicate),
        action(In::Board, "Remove Units",     &["Delete", "Backspace"], Needs::Selection, OnBoard::Remove),
        action(In::Board, "Choose Art…",      &[],                      Needs::Selection, Command::Pick(Purpose::Art)),
        action(In::Board, "Show All Threats", &["T"],                   BOARD,            Do::ToggleThreats),
        action(In::Board, "Add a Wave",       &[],                      BOARD,            OnBoard::AddWave),

        action(In::BoardKeys, "Move Left",    &["Left"],        BOARD,            OnBoard::Nudge(left)),
        action(In::BoardKeys, "Move Right",   &["Right"],       BOARD,            OnBoard::Nudge(right)),
        action(In::BoardKeys, "Move Up",      &["Up"],          BOARD,            OnBoard::Nudge(up)),
        action(In::BoardKeys, "Move Down",    &["Down"],        BOARD,            OnBoard::Nudge(down)),
        action(In::BoardKeys, "Cursor Left",  &["Shift+Left"],  BOARD,            OnBoard::MoveCursor(left)),
        action(In::BoardKeys, "Cursor Right", &["Shift+Right"], BOARD,            OnBoard::MoveCursor(right)),
        action(In::BoardKeys, "Cursor Up",    &["Shift+Up"],    BOARD,            OnBoard::MoveCursor(up)),
        action(In::BoardKeys, "Cursor Down",  &["Shift+Down"],  BOARD,            OnBoard::MoveCursor(down)),
        action(In::BoardKeys, "Narrower",     &["Alt+Left"],    Needs::Selection, OnBoard::Resize(left)),
        action(In::BoardKeys, "Wider",        &["Alt+Right"],   Needs::Selection, OnBoard::Resize(right)),
        action(In::BoardKeys, "Shorter",      &["Alt+Up"],      Needs::Selection, OnBoard::Resize(up)),
        action(In::BoardKeys, "Taller",       &["Alt+Down"],    Needs::Selection, OnBoard::Resize(down)),
        action(In::BoardKeys, "Select the Unit at the Cursor", &["Space"], BOARD, OnBoard::SelectAtCursor),
        action(In::BoardKeys, "Place or Paint at the Cursor",  &["Enter"], BOARD, OnBoard::UseAtCursor),

        action(In::Preview, "Play or Pause",       &["Space"], PREVIEW,                        PreviewCommand::PlayOrPause),
        action(In::Preview, "Next Turn",           &["Right"], PREVIEW,                        PreviewCommand::Step),
        action(In::Preview, "Previous Turn",       &["Left"],  PREVIEW,                        PreviewCommand::StepBack),
        action(In::Preview, "Save the Replay",     &[],        PREVIEW,                        Do::SaveReplay),
        action(In::Preview, "Keep as Expectation", &[],        PREVIEW,                        Do::KeepAsExpectation),
        action(In::Preview, "Find a Winning Line", &[],        Needs::TabToOpen(Tab::Preview), Do::SeekLine),

        action(In::Go, "Back",               &["Ctrl+OpenBracket"],  Needs::Trail(Way::Back),    Do::Retrace(Way::Back)),
        action(In::Go, "Forward",            &["Ctrl+CloseBracket"], Needs::Trail(Way::Forward), Do::Retrace(Way::Forward)),
        action(In::Go, "Go to Anything…",    &["Ctrl+P"],            Needs::Project,             Command::Ask(Dialog::GoTo)),
        action(In::Go, "Gallery",            &[],                    Needs::Project,             Page::Gallery),
        action(In::Go, "Difficulty",         &[],                    Needs::Project,             Page::Difficulty),
        action(In::Go, "Roster",             &[],                    Needs::Project,             Page::Roster),
        action(In::Go, "Unlock map",         &[],                    Needs::Project,             Page::Unlocks),
        action(In::Go, "Languages",          &[],                    Needs::Project,             Page::Translations),
        action(In::Go, "Settings and rules", &["Ctrl+Comma"],        Needs::Project,             Page::Settings),

        tab(Tab::Board,   &["Ctrl+1"]),
        tab(Tab::Preview, &["Ctrl+2"]),
        tab(Tab::Form,    &["Ctrl+3"]),
        tab(Tab::Source,  &["Ctrl+4"]),
        tab(Tab::Drill,   &["Ctrl+5"]),
        tab(Tab::Map,     &["Ctrl+6"]),
        tab(Tab::Script,  &["Ctrl+7"]),
        action(In::View, "List Problems",  &["F8"],                       Needs::Project, Do::ToggleProblems),
        action(In::View, "Zoom In",        &["Ctrl+Plus", "Ctrl+Equals"], Needs::Nothing, Effect::ZoomIn),
        action(In::View, "Zoom Out",       &["Ctrl+Minus"],               Needs::Nothing, Effect::ZoomOut),
        action(In::View, "Actual Size",    &["Ctrl+0"],                   Needs::Nothing, Effect::ActualSize),
        action(In::View, "System's Theme", &[],                           Needs::Nothing, Effect::Theme(Theme::System)),
        action(In::View, "Dark Theme",     &[],                           Needs::Nothing, Effect::Theme(Theme::Dark)),
        action(In::View, "Light Theme",    &[],                           Needs::Nothing, Effect::Theme(Theme::Light)),

        action(In::Help, "Find a Command…", &["Ctrl+Shift+P"], Needs::Nothing, Command::Ask(Dialog::Commands)),
        action(In::Help, "Shortcuts",       &["F1"],           Needs::Nothing, Command::Ask(Dialog::Shortcuts)),
    ];
    let create = |table: Table| Command::Ask(Dialog::Create(table));
    actions.extend(Table::ALL.iter().map(|&it| action(In::New, &format!("New {}…", labels::noun(it)), &[], Needs::Project, create(it))));
    actions
}

pub fn all() -> &'static [Action] {
    static ALL: LazyLock<Vec<Action>> = LazyLock::new(table);
    &ALL
}

pub fn of(group: Group) -> impl Iterator<Item = &'static Action> {
    all().iter().filter(move |action| action.group == group)
}

/// The pages that are about no one definition, with their names.
pub fn pages() -> impl Iterator<Item = (&'static Page, &'static str)> {
    all().iter().filter_map(|action| match &action.command {
        Command::Project(ProjectCommand::Go(page)) => Some((page, &*action.name)),
        _ => None,
    })
}

impl Action {
    /// Its name as things stand. Undo and Redo name their step.
    pub fn label(&self, model: &Model) -> String {
        let step = match self.needs {
            Needs::Step(way) => model.project().and_then(|project| project.document.next_step(way)),
            _ => None,
        };
        step.map_or_else(|| self.name.clone(), |step| format!("{}: {step}", self.name))
    }

    /// Why it can't be done now.
    pub fn hindrance(&self, model: &Model) -> Option<String> {
        let Some(project) = model.project() else {
            return (self.needs != Needs::Nothing).then(|| "No project is open.".into());
        };
        let place = &project.place;
        let unless = |holds: bool, why: String| (!holds).then_some(why);
        match self.needs {
            Needs::Nothing | Needs::Project => None,
            Needs::Step(way) => {
                unless(project.document.next_step(way).is_some(), format!("Nothing to {}.", self.name.to_lowercase()))
            }
            Needs::Trail(way) => unless(project.trail.leads(way), "There is no page that way.".into()),
            Needs::Definition => unless(place.definition().is_some(), "Open something from the list first.".into()),
            Needs::TabToOpen(tab) => {
                unless(place.page.tabs().contains(&tab), format!("This page has no {} tab.", tab.name()))
            }
            Needs::Tab(tab) => unless(place.on_tab(tab).is_some(), format!("Open a fight's {} first.", tab.name())),
            Needs::Selection => {
                let has_selection = place.on_tab(Tab::Board).is_some() && !place.selection.is_empty();
                unless(has_selection, "Select a unit on a board first.".into())
            }
        }
    }

    /// Whether its keys belong to a text box or a focused button, when there is one.
    pub fn yields_to_focus(&self) -> bool {
        matches!(self.needs, Needs::Tab(_) | Needs::Selection)
    }
}
