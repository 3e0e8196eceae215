//! The one table of named commands. The menus, the shortcuts, the command palette and the help are all made from it.

use std::sync::{LazyLock, OnceLock};

use halfgrid_schemas::{Cell, Table};
use halfgrid_words::{Language, say};

use super::command::{AnalysisCommand, ChangesCommand, Command, Effect, ProjectCommand, Theme};
use super::dialog::{Dialog, Exit, Purpose};
use crate::model::document::overview;
use crate::model::document::place::{Tab, Way};
use crate::model::editing::board::BoardCommand;
use crate::model::editing::edit::Edit;
use crate::model::playback::battle::PreviewCommand;
use crate::model::wording::labels;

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
            Self::File => say!("file"),
            Self::Edit => say!("edit"),
            Self::New => say!("new"),
            Self::Definition => say!("actions"),
            Self::Board => say!("units"),
            Self::BoardKeys => say!("on-board"),
            Self::Preview => say!("battle"),
            Self::Go => say!("go"),
            Self::View => say!("view"),
            Self::Help => say!("help"),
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

#[rustfmt::skip] // One command to a line.
fn table() -> Vec<Action> {
    use {BoardCommand as OnBoard, Group as In, ProjectCommand as Do};
    const BOARD: Needs = Needs::Tab(Tab::Board);
    const PREVIEW: Needs = Needs::Tab(Tab::Preview);
    let [left, right, up, down] = [Cell::new(-1, 0), Cell::new(1, 0), Cell::new(0, -1), Cell::new(0, 1)];
    let tab = |tab: Tab, keys| action(In::View, &say!("tab-tab", tab = tab.name()), keys, Needs::TabToOpen(tab), Do::OpenTab(tab));
    let mut actions = vec![
        action(In::File, say!("menu-new-game"),               &["Ctrl+N"], Needs::Nothing, Command::Pick(Purpose::NewProject)),
        action(In::File, say!("menu-new-mod"),                &[],         Needs::Nothing, Command::Pick(Purpose::BaseOfNewMod)),
        action(In::File, say!("open-project"),           &["Ctrl+O"], Needs::Nothing, Command::Pick(Purpose::OpenProject)),
        action(In::File, say!("menu-open-zip-or-file"),   &[],         Needs::Nothing, Command::Pick(Purpose::OpenFile)),
        action(In::File, say!("menu-open-sample"),         &[],         Needs::Nothing, Command::Leave(Exit::Sample)),
        action(In::File, say!("save"),                    &["Ctrl+S"], Needs::Project, Do::Save),
        action(In::File, say!("build-pack"),              &["Ctrl+B"], Needs::Project, Do::Build),
        action(In::File, say!("package-as-zip"),       &[],         Needs::Project, Command::Pick(Purpose::Package)),
        action(In::File, say!("menu-import-sheet"),         &[],         Needs::Project, Command::Pick(Purpose::ImportSheet)),
        action(In::File, say!("export-tables"),          &[],         Needs::Project, Command::Pick(Purpose::ExportTables)),
        action(In::File, say!("export-for-translation"), &[],         Needs::Project, Command::Pick(Purpose::ExportNames)),
        action(In::File, say!("open-replay"),          &[],         Needs::Project, Command::Pick(Purpose::Replay)),
        action(In::File, say!("choose-mods-base"),  &[],         Needs::Project, Command::Pick(Purpose::Base)),
        action(In::File, say!("close-project"),           &["Ctrl+W"], Needs::Project, Command::Leave(Exit::Close)),
        action(In::File, say!("quit"),                    &["Ctrl+Q"], Needs::Nothing, Command::Leave(Exit::Quit)),

        action(In::Edit, say!("undo"), &["Ctrl+Z"],                 Needs::Step(Way::Back),    Do::Travel(Way::Back)),
        action(In::Edit, say!("redo"), &["Ctrl+Shift+Z", "Ctrl+Y"], Needs::Step(Way::Forward), Do::Travel(Way::Forward)),
        action(In::Edit, say!("menu-fix-all"),     &[], Needs::Project, Edit::FixAll),
        action(In::Edit, say!("menu-copy-report"), &[], Needs::Project, Do::CopyReport),
        action(In::Edit, say!("copy-patch-notes"), &[], Needs::Project, ChangesCommand::CopyNotes),

        action(In::New, say!("make-harder-one"), &[], Needs::TabToOpen(Tab::Board), Do::MakeVariant { is_harder: true }),
        action(In::New, say!("make-easier-one"), &[], Needs::TabToOpen(Tab::Board), Do::MakeVariant { is_harder: false }),

        action(In::Definition, say!("menu-duplicate"), &[],     Needs::Definition, Command::AskAbout(Dialog::Duplicate)),
        action(In::Definition, say!("change-id"), &["F2"], Needs::Definition, Command::AskAbout(Dialog::Rename)),
        action(In::Definition, say!("menu-delete"),    &[],     Needs::Definition, Command::AskAbout(Dialog::Delete)),

        action(In::Board, say!("select-all-units"), &["Ctrl+A"],              BOARD,            OnBoard::SelectAll),
        action(In::Board, say!("deselect"),         &["Escape"],              BOARD,            OnBoard::Deselect),
        action(In::Board, say!("cut-units"),        &["Ctrl+X"],              Needs::Selection, OnBoard::Cut),
        action(In::Board, say!("copy-units"),       &["Ctrl+C"],              Needs::Selection, OnBoard::Copy),
        action(In::Board, say!("paste-units"),      &["Ctrl+V"],              BOARD,            Effect::Paste),
        action(In::Board, say!("duplicate-units"),  &["Ctrl+D"],              Needs::Selection, OnBoard::Duplicate),
        action(In::Board, say!("remove-units"),     &["Delete", "Backspace"], Needs::Selection, OnBoard::Remove),
        action(In::Board, say!("choose-art"),      &[],                      Needs::Selection, Command::Pick(Purpose::Art)),
        action(In::Board, say!("show-all-threats"), &["T"],                   BOARD,            Do::ToggleThreats),
        action(In::Board, say!("menu-add-wave"),       &[],                      BOARD,            OnBoard::AddWave),
        action(In::Board, say!("suggest-changes"),  &[],                      BOARD,            AnalysisCommand::Suggest),

        action(In::BoardKeys, say!("move-left"),    &["Left"],        BOARD,            OnBoard::Nudge(left)),
        action(In::BoardKeys, say!("move-right"),   &["Right"],       BOARD,            OnBoard::Nudge(right)),
        action(In::BoardKeys, say!("move-up"),      &["Up"],          BOARD,            OnBoard::Nudge(up)),
        action(In::BoardKeys, say!("move-down"),    &["Down"],        BOARD,            OnBoard::Nudge(down)),
        action(In::BoardKeys, say!("cursor-left"),  &["Shift+Left"],  BOARD,            OnBoard::MoveCursor(left)),
        action(In::BoardKeys, say!("cursor-right"), &["Shift+Right"], BOARD,            OnBoard::MoveCursor(right)),
        action(In::BoardKeys, say!("cursor-up"),    &["Shift+Up"],    BOARD,            OnBoard::MoveCursor(up)),
        action(In::BoardKeys, say!("cursor-down"),  &["Shift+Down"],  BOARD,            OnBoard::MoveCursor(down)),
        action(In::BoardKeys, say!("narrower"),     &["Alt+Left"],    Needs::Selection, OnBoard::Resize(left)),
        action(In::BoardKeys, say!("wider"),        &["Alt+Right"],   Needs::Selection, OnBoard::Resize(right)),
        action(In::BoardKeys, say!("shorter"),      &["Alt+Up"],      Needs::Selection, OnBoard::Resize(up)),
        action(In::BoardKeys, say!("taller"),       &["Alt+Down"],    Needs::Selection, OnBoard::Resize(down)),
        action(In::BoardKeys, say!("select-unit-at-cursor"), &["Space"], BOARD, OnBoard::SelectAtCursor),
        action(In::BoardKeys, say!("place-or-paint-at-cursor"),  &["Enter"], BOARD, OnBoard::UseAtCursor),

        action(In::Preview, say!("play-or-pause"),       &["Space"], PREVIEW,                        PreviewCommand::PlayOrPause),
        action(In::Preview, say!("menu-next-turn"),           &["Right"], PREVIEW,                        PreviewCommand::Step),
        action(In::Preview, say!("menu-previous-turn"),       &["Left"],  PREVIEW,                        PreviewCommand::StepBack),
        action(In::Preview, say!("menu-save-replay"),     &[],        PREVIEW,                        Do::SaveReplay),
        action(In::Preview, say!("menu-keep-expectation"), &[],        PREVIEW,                        Do::KeepAsExpectation),
        action(In::Preview, say!("menu-find-line"), &[],        Needs::TabToOpen(Tab::Preview), Do::SeekLine),

        action(In::Go, say!("back"),               &["Ctrl+OpenBracket"],  Needs::Trail(Way::Back),    Do::Retrace(Way::Back)),
        action(In::Go, say!("forward"),            &["Ctrl+CloseBracket"], Needs::Trail(Way::Forward), Do::Retrace(Way::Forward)),
        action(In::Go, say!("menu-go-to"),    &["Ctrl+P"],            Needs::Project,             Command::Ask(Dialog::GoTo)),

        tab(Tab::Board,   &["Ctrl+1"]),
        tab(Tab::Preview, &["Ctrl+2"]),
        tab(Tab::Form,    &["Ctrl+3"]),
        tab(Tab::Source,  &["Ctrl+4"]),
        tab(Tab::Drill,   &["Ctrl+5"]),
        tab(Tab::Map,     &["Ctrl+6"]),
        tab(Tab::Script,  &["Ctrl+7"]),
        tab(Tab::Review,  &["Ctrl+8"]),
        tab(Tab::Tune,    &["Ctrl+9"]),
        action(In::View, say!("list-problems"),  &["F8"],                       Needs::Project, Do::ToggleProblems),
        action(In::View, say!("zoom-in"),        &["Ctrl+Plus", "Ctrl+Equals"], Needs::Nothing, Effect::ZoomIn),
        action(In::View, say!("zoom-out"),       &["Ctrl+Minus"],               Needs::Nothing, Effect::ZoomOut),
        action(In::View, say!("actual-size"),    &["Ctrl+0"],                   Needs::Nothing, Effect::ActualSize),
        action(In::View, say!("systems-theme"), &[],                           Needs::Nothing, Effect::Theme(Theme::System)),
        action(In::View, say!("dark-theme"),     &[],                           Needs::Nothing, Effect::Theme(Theme::Dark)),
        action(In::View, say!("light-theme"),    &[],                           Needs::Nothing, Effect::Theme(Theme::Light)),

        action(In::Help, say!("menu-find-command"), &["Ctrl+K", "Ctrl+Shift+P"], Needs::Nothing, Command::Ask(Dialog::Commands)),
        action(In::Help, say!("shortcuts"),       &["F1"],           Needs::Nothing, Command::Ask(Dialog::Shortcuts)),
    ];
    actions.extend(overview::all().map(|it| action(In::Go, it.name, it.shortcuts, Needs::Project, it.page)));
    for (language, extension) in [("Rust", "rs"), ("C", "h"), ("C++", "hpp"), ("C#", "cs")] {
        actions.push(action(In::File, &say!("export-ids-for-language", language), &[], Needs::Project, Command::Pick(Purpose::ExportIds(extension))));
    }
    let create = |table: Table| Command::Ask(Dialog::Create(table));
    actions.push(action(In::View, say!("systems-language"), &[], Needs::Nothing, Command::Speak(None)));
    actions.extend(Language::all().map(|it| action(In::View, &format!("{} ({})", it.name(), it.tag()), &[], Needs::Nothing, Command::Speak(Some(it)))));
    actions.extend(Table::ALL.iter().map(|&it| action(In::New, &say!("menu-new", noun = labels::noun(it)), &[], Needs::Project, create(it))));
    actions
}

/// In the language that is spoken.
pub fn all() -> &'static [Action] {
    static TABLES: LazyLock<Vec<OnceLock<Vec<Action>>>> =
        LazyLock::new(|| Language::all().map(|_| OnceLock::new()).collect());
    TABLES[Language::all().position(|it| it == Language::spoken()).unwrap_or(0)].get_or_init(table)
}

pub fn of(group: Group) -> impl Iterator<Item = &'static Action> {
    all().iter().filter(move |action| action.group == group)
}
