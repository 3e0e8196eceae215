//! What picking a path, or dropping one on the window, comes to.

use std::path::{Path, PathBuf};

use halfgrid_compiler::{Key, MANIFEST, Packages, read_json};
use halfgrid_game::PlayLog;
use halfgrid_words::say;

use super::state::Model;
use crate::model::commands::command::{Baseline, ChangesCommand, Command, PlaytestsCommand, ProjectCommand};
use crate::model::commands::dialog::{Dialog, Exit, Purpose, Wants};
use crate::model::document::place::Page;
use crate::model::notices::{Outcome, refuse};
use crate::model::project::RUNS;

/// A system's picker gives a file or a folder, never either, so a project is picked by its manifest.
fn as_base(path: PathBuf) -> PathBuf {
    path.parent().filter(|_| path.ends_with(MANIFEST)).map_or(path.clone(), Into::into)
}

impl Model {
    /// A project, with the bases that it was last opened with.
    fn packages_at(&self, path: &Path) -> Packages {
        let known = self.recent().iter().find(|recent| recent.root == path && !recent.bases.is_empty());
        known.map_or_else(|| Packages::around(path), |recent| recent.packages())
    }

    /// The path that a picker starts with.
    pub fn suggestion(&self, purpose: &Purpose) -> PathBuf {
        let Some(workspace) = self.project().map(|project| project.workspace()) else {
            return self.host().home_folder();
        };
        let (root, package) = (workspace.root(), workspace.package());
        // The sample lives among the editor's own files, where nobody keeps their work.
        let beside =
            root.parent().filter(|_| root != self.host().sample_folder()).map_or(self.host().home_folder(), Into::into);
        match purpose {
            Purpose::Replay | Purpose::ChartLog => root.join(RUNS),
            Purpose::ExportTables => beside.join(format!("{}.xlsx", package.id)),
            Purpose::ExportNames => beside.join(format!("{}-names.xlsx", package.id)),
            Purpose::ExportIds(extension) => beside.join(format!("ids.{extension}")),
            Purpose::Package => beside.join(format!("{}-{}.zip", package.id, package.version)),
            _ => beside,
        }
    }

    pub(super) fn picked(&self, purpose: Purpose, paths: Vec<PathBuf>) -> Outcome<Command> {
        let Some(first) = paths.first().cloned() else {
            return refuse(say!("systems-picker-gave-nothing-if"));
        };
        if let (Wants::NewFile(extension), false) = (purpose.wants(), purpose.takes(&first)) {
            return refuse(say!("files-name-must-end", extension));
        }
        Ok(match purpose {
            Purpose::NewProject => Command::Leave(Exit::New(first)),
            Purpose::OpenProject | Purpose::OpenFile => Command::Leave(Exit::Open(self.packages_at(&first))),
            Purpose::BaseOfNewMod => {
                let base = as_base(first);
                super::new_project::base_package(self.host(), &base)?;
                Command::Pick(Purpose::NewMod(base))
            }
            Purpose::NewMod(base) => Command::Leave(Exit::NewMod { folder: first, base }),
            Purpose::Base => Command::BuildOn(paths.into_iter().map(as_base).collect()),
            Purpose::Baseline => ChangesCommand::CompareWith(Baseline::Pack(first)).into(),
            Purpose::Art => ProjectCommand::SetArt(None, first).into(),
            Purpose::Replay => ProjectCommand::OpenReplay(first).into(),
            Purpose::ChartLog => ProjectCommand::ChartLogs(paths).into(),
            Purpose::TestersFiles | Purpose::TestersFolder => PlaytestsCommand::Add(paths).into(),
            Purpose::ImportSheet => Command::Ask(Dialog::Import(first)),
            Purpose::ExportTables => ProjectCommand::ExportTables(first).into(),
            Purpose::ExportNames => ProjectCommand::ExportNames(first).into(),
            Purpose::ExportIds(_) => ProjectCommand::ExportIds(first).into(),
            Purpose::Package => ProjectCommand::Package(first).into(),
            Purpose::ShippedPack | Purpose::ShippedMod | Purpose::ShippedSave => {
                let mut shipped = self.project().map(|it| it.shipped.clone()).unwrap_or_default();
                let list = if purpose == Purpose::ShippedMod { &mut shipped.mods } else { &mut shipped.saves };
                if purpose == Purpose::ShippedPack {
                    shipped.pack = first;
                } else {
                    let paths = Vec::from_iter(paths.into_iter().map(as_base));
                    list.retain(|it| !paths.contains(it));
                    list.extend(paths);
                }
                ProjectCommand::SetShipped(shipped).into()
            }
        })
    }

    pub fn shows_playtests(&self) -> bool {
        self.project().is_some_and(|it| it.place.page == Page::Playtests)
    }

    fn wants_as_playtest(&self, path: &Path) -> bool {
        self.shows_playtests() || self.project().is_some() && read_json::<PlayLog>(&*self.host().files(), path).is_ok()
    }

    /// `unit` is the one that it was dropped on.
    pub(super) fn dropped(&self, path: PathBuf, unit: Option<Key>) -> Outcome<Command> {
        if self.wants_as_playtest(&path) {
            return Ok(PlaytestsCommand::Add(vec![path]).into());
        }
        if self.project().is_none() || path.ends_with(MANIFEST) || self.host().list(&path).is_ok() {
            return self.picked(Purpose::OpenProject, vec![as_base(path)]);
        }
        if Purpose::Art.takes(&path) {
            return Ok(ProjectCommand::SetArt(unit, path).into());
        }
        match [Purpose::ImportSheet, Purpose::Replay, Purpose::ChartLog].into_iter().find(|it| it.takes(&path)) {
            Some(purpose) => self.picked(purpose, vec![path]),
            None => refuse(say!("drop-projects-folder-png-jpeg")),
        }
    }
}
