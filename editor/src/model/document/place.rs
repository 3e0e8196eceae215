//! Where the designer is: the page, its tab, and what is selected on it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use halfgrid_compiler::{Diagnostic, Key, MANIFEST, Workspace};
use halfgrid_schemas::{Code, Table};
use halfgrid_words::say;
use serde::{Deserialize, Serialize};

/// Through the undo steps, or along the trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Page {
    Definition(Key),
    Table(Table),
    File(PathBuf),
    Settings,
    Roster,
    Unlocks,
    Difficulty,
    Reviews,
    Playtests,
    Gallery,
    Translations,
    Update,
    Changes,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tab {
    Board,
    Preview,
    Review,
    Tune,
    Drill,
    Map,
    Script,
    Form,
    Source,
}

/// A part of a page to bring into view.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// A JSON pointer into what the form shows.
    Field(String),
    /// A byte of the source.
    Byte(usize),
}

/// Positions in an encounter's placements.
pub type Selection = BTreeSet<usize>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub page: Page,
    pub tab: Tab,
    pub selection: Selection,
    /// The file that the Source tab shows. It stays while half-typed text hides the definition.
    pub file: Option<PathBuf>,
    /// It lasts for one frame.
    #[serde(skip)]
    pub target: Option<Target>,
}

impl Tab {
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => say!("board"),
            Self::Preview => say!("preview"),
            Self::Review => say!("tab-review"),
            Self::Tune => say!("tab-tune"),
            Self::Drill => say!("drill"),
            Self::Map => say!("map"),
            Self::Script => say!("script"),
            Self::Form => say!("details"),
            Self::Source => say!("text"),
        }
    }
}

impl Page {
    pub fn tabs(&self) -> &'static [Tab] {
        match self {
            Self::Definition(key) if key.table == Table::Encounters => {
                &[Tab::Board, Tab::Preview, Tab::Review, Tab::Tune, Tab::Form, Tab::Source]
            }
            Self::Definition(key) if key.table == Table::Drills => &[Tab::Drill, Tab::Form, Tab::Source],
            Self::Definition(key) if key.table == Table::Campaigns => &[Tab::Map, Tab::Preview, Tab::Form, Tab::Source],
            Self::Definition(key) if key.table == Table::Scripts => &[Tab::Script, Tab::Form, Tab::Source],
            Self::Definition(_) | Self::Settings => &[Tab::Form, Tab::Source],
            Self::File(_) => &[Tab::Source],
            _ => &[],
        }
    }

    pub fn exists_in(&self, workspace: &Workspace) -> bool {
        match self {
            Self::Definition(key) => workspace
                .definition(key.table, &key.id)
                .is_some_and(|it| it.key.id == key.id && it.key.table.namespace() == key.table.namespace()),
            Self::File(path) => workspace.source(path).is_some(),
            Self::Table(table) => workspace.table(table.key()) == Some(*table),
            _ => true,
        }
    }
}

impl Place {
    pub fn new(page: Page) -> Self {
        let tab = page.tabs().first().copied().unwrap_or(Tab::Form);
        let file = if let Page::File(path) = &page { Some(path.clone()) } else { None };
        Self { page, tab, selection: Selection::new(), file, target: None }
    }

    /// Where a project opens for the first time: on a file that must be mended, or else on its first encounter.
    pub fn first(workspace: &Workspace) -> Self {
        let broken = workspace.sources().find(|it| !it.is_readable()).map(|it| Page::File(it.path().into()));
        let encounter = || workspace.definitions(Table::Encounters).next().map(|it| Page::Definition(it.key.clone()));
        Self::new(broken.or_else(encounter).unwrap_or(Page::Settings))
    }

    /// Where a problem is mended: on the board, in a form, or in the source if no form has a field for it.
    pub fn of_problem(problem: &Diagnostic) -> Self {
        let has_field = ![Code::UnknownField, Code::DuplicateId].contains(&problem.code);
        match &problem.subject {
            Some((key, pointer)) if has_field && key.table != Table::Scripts => {
                let is_on_board = key.table == Table::Encounters && pointer.starts_with("/placements");
                Self {
                    tab: if is_on_board { Tab::Board } else { Tab::Form },
                    selection: placement_at(pointer).into_iter().collect(),
                    target: Some(Target::Field(pointer.clone())),
                    ..Self::new(Page::Definition(key.clone()))
                }
            }
            _ => Self {
                target: Some(Target::Byte(problem.location.span.start)),
                ..Self::new(Page::File(problem.location.path.clone()))
            },
        }
    }

    pub fn definition(&self) -> Option<&Key> {
        if let Page::Definition(key) = &self.page { Some(key) } else { None }
    }

    /// The definition, if it is shown on this tab.
    pub fn on_tab(&self, tab: Tab) -> Option<&Key> {
        self.definition().filter(|_| self.tab == tab)
    }

    pub fn open_tab(&mut self, tab: Tab, workspace: &Workspace) {
        if !self.page.tabs().contains(&tab) {
            return;
        }
        self.tab = tab;
        if tab != Tab::Source {
            return;
        }
        if let Some(location) = self.definition().and_then(|key| workspace.location(key)) {
            self.file = Some(location.path);
            self.target = Some(Target::Byte(location.span.start));
        } else if self.page == Page::Settings {
            self.file = Some(workspace.root().join(MANIFEST));
        }
    }
}

/// The pages that were left, for Back and Forward.
#[derive(Default)]
pub struct Trail {
    behind: Vec<Place>,
    ahead: Vec<Place>,
}

impl Trail {
    const LONGEST: usize = 100;

    pub fn leave(&mut self, place: Place) {
        self.ahead.clear();
        self.behind.push(place);
        if self.behind.len() > Self::LONGEST {
            self.behind.remove(0);
        }
    }

    pub fn leads(&self, way: Way) -> bool {
        !(if way == Way::Back { &self.behind } else { &self.ahead }).is_empty()
    }

    /// The nearest place that way which is still there.
    pub fn follow(&mut self, way: Way, here: &Place, workspace: &Workspace) -> Option<Place> {
        let Self { behind, ahead } = self;
        let (from, to) = if way == Way::Back { (behind, ahead) } else { (ahead, behind) };
        let there = std::iter::from_fn(|| from.pop()).find(|place| place.page.exists_in(workspace))?;
        to.push(here.clone());
        Some(there)
    }
}

/// The position in `placements` that a pointer into an encounter is about.
pub fn placement_at(pointer: &str) -> Option<usize> {
    pointer.strip_prefix("/placements/")?.split('/').next()?.parse().ok()
}
