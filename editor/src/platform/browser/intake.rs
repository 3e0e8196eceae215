//! Takes in what was dropped or picked: a project in a folder, a zip or one file, a game's pack, or a file for the
//! open project.

use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use halfgrid_compiler::storage::Memory;
use halfgrid_compiler::{MANIFEST, OpenError, Packages, Workspace, file_stem, read_json, unzip};
use halfgrid_game::{PlayLog, Replay};
use halfgrid_schemas::{Code, Table};
use halfgrid_words::say;

use super::messages::File;
use super::store::{BROUGHT, GAMES, Moment, Store};
use crate::model::commands::dialog::{Dialog, Exit, Purpose};
use crate::model::notices::{Outcome, Topic, Trouble, refuse};
use crate::model::wording::reasons;
use crate::model::{Command, Model};

fn not_opened(error: impl std::fmt::Display) -> Trouble {
    Trouble::Failed(Topic::Open, say!("not-opened-error", error))
}

fn unreadable(error: OpenError) -> Trouble {
    not_opened(reasons::of_open(&error))
}

fn ends_in(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|it| extensions.iter().any(|wanted| it.eq_ignore_ascii_case(wanted)))
}

fn in_memory(files: &[File]) -> Arc<Memory> {
    let memory = Memory::default();
    files.iter().for_each(|(path, bytes)| memory.insert(path, bytes));
    memory.into()
}

fn errors(workspace: &Workspace) -> usize {
    workspace.diagnostics().iter().filter(|it| it.is_error()).count()
}

/// A project that has arrived, among files of its own.
struct Arrival {
    files: Arc<Memory>,
    folder: PathBuf,
    /// If it is one content file with no manifest.
    lone_file: Option<PathBuf>,
}

impl Arrival {
    fn among(files: &[File]) -> Outcome<Self> {
        let top = |(path, _): &File| PathBuf::from_iter(path.iter().take(1));
        let is_one_folder = files.iter().all(|it| it.0.iter().count() > 1 && top(it) == top(&files[0]));
        let into =
            |folder: &Path| in_memory(&Vec::from_iter(files.iter().map(|it| (folder.join(&it.0), it.1.clone()))));
        Ok(match files {
            _ if is_one_folder => Self { files: in_memory(files), folder: top(&files[0]), lone_file: None },
            [(zip, _)] if ends_in(zip, &["zip"]) => {
                let files = unzip(&*in_memory(files), zip).map_err(unreadable)?.into();
                Self { files, folder: zip.clone(), lone_file: None }
            }
            [(file, _)] if !file.ends_with(MANIFEST) => {
                let folder = file.with_extension("");
                Self { files: into(&folder), folder, lone_file: Some(file.clone()) }
            }
            _ => Self { files: into("my-mod".as_ref()), folder: "my-mod".into(), lone_file: None },
        })
    }

    fn project_in(&self, folder: &Path) -> PathBuf {
        self.lone_file.as_ref().map_or(folder.into(), |file| folder.join(file))
    }
}

pub struct Intake<'a> {
    pub store: &'a Arc<Store>,
    pub model: &'a Model,
    /// The games that are brought are added to it.
    pub brought: &'a Mutex<Vec<PathBuf>>,
}

impl Intake<'_> {
    /// `purpose` is what they were picked for, unless they were dropped.
    pub fn take(&self, files: Vec<File>, purpose: Option<Purpose>) -> Outcome<Command> {
        let is_plain = |(path, _): &File| path.components().all(|part| matches!(part, Component::Normal(_)));
        if files.is_empty() || !files.iter().all(is_plain) {
            return refuse(say!("nothing-to-open"));
        }
        match purpose.or(self.model.shows_playtests().then_some(Purpose::TestersFiles)) {
            None | Some(Purpose::OpenProject | Purpose::OpenFile) => self.open(files),
            Some(purpose @ (Purpose::Base | Purpose::BaseOfNewMod)) => {
                Ok(Command::Picked(purpose, self.keep_games(&files)?))
            }
            Some(purpose) => Ok(Command::Picked(purpose, self.put_aside(&files)?)),
        }
    }

    fn open(&self, files: Vec<File>) -> Outcome<Command> {
        let is_game = |(path, _): &File| path.iter().count() == 1 && ends_in(path, &["hgpack"]);
        let (games, files): (Vec<_>, Vec<_>) = files.into_iter().partition(is_game);
        let games = self.keep_games(&games)?;
        let has_project = self.model.project().is_some();
        match &files[..] {
            [] if has_project => Ok(Command::Ask(Dialog::BuildOn(games))),
            [] => refuse(say!("now-drop-a-mod", game = games[0].file_name().unwrap_or_default().display())),
            [(file, _)] if file.iter().count() == 1 && !self.could_be_project(&files) => match has_project {
                true => Ok(Command::Dropped(self.put_aside(&files)?.remove(0), None)),
                false => refuse(say!("no-mod-open-project-first", file = file.display())),
            },
            _ => self.adopt(&Arrival::among(&files)?, games),
        }
    }

    fn could_be_project(&self, files: &[File]) -> bool {
        let file = &files[0].0;
        ends_in(file, &["zip", "json", "jsonc"])
            && read_json::<Replay>(&*in_memory(files), file).is_err()
            && read_json::<PlayLog>(&*in_memory(files), file).is_err()
    }

    fn put_aside(&self, files: &[File]) -> Outcome<Vec<PathBuf>> {
        let placed = Vec::from_iter(files.iter().map(|(name, bytes)| (Path::new(BROUGHT).join(name), bytes.to_vec())));
        let paths = placed.iter().map(|(path, _)| path.clone()).collect();
        self.store.set(BROUGHT.as_ref(), placed).map_err(not_opened)?;
        Ok(paths)
    }

    /// Each is named for its package, and none takes the place of another that a kept mod may build on.
    fn keep_games(&self, games: &[File]) -> Outcome<Vec<PathBuf>> {
        let keep = |(name, bytes): &File| {
            let game = Workspace::open_in(in_memory(games), &Packages::new(name)).map_err(unreadable)?;
            let stem = file_stem(&format!("{}-{}", game.package().id, game.package().version)).into_owned();
            let extension = name.extension().unwrap_or_default().display();
            let endings = std::iter::once(String::new()).chain((2..).map(|number| format!("-{number}")));
            let mut paths = endings.map(|ending| Path::new(GAMES).join(format!("{stem}{ending}.{extension}")));
            let path =
                paths.find(|path| self.store.all_below(path).iter().all(|it| it.1 == *bytes)).unwrap_or_default();
            self.store.set(&path, [(path.clone(), bytes.to_vec())]).map_err(not_opened)?;
            self.brought.lock().unwrap_or_else(PoisonError::into_inner).push(path.clone());
            Ok(path)
        };
        games.iter().map(keep).collect()
    }

    /// The game that a project names, or else the likeliest. One with fights of its own is a mod only if that mends it.
    fn usual_base(&self, packages: &Packages) -> Outcome<Option<PathBuf>> {
        let open = |packages: &Packages| Workspace::open_in(self.store.clone(), packages);
        let (alone, games) = (open(packages).map_err(unreadable)?, self.model.host().games());
        let on = |game: &PathBuf| open(&Packages { bases: vec![game.clone()], ..packages.clone() });
        if !alone.package().depends.is_empty() {
            let meets_needs = |it: Workspace| it.diagnostics().iter().all(|it| it.code != Code::MissingDependency);
            return Ok(games.iter().find(|game| on(game).is_ok_and(meets_needs)).or(games.first()).cloned());
        }
        let has_fights = alone.definitions(Table::Encounters).next().is_some();
        let is_a_mod_of = |game: &PathBuf| !has_fights || on(game).is_ok_and(|it| errors(&it) < errors(&alone));
        Ok(games.into_iter().next().filter(is_a_mod_of))
    }

    /// Copies a project into the store. It replaces an earlier copy only if that was never edited here.
    fn adopt(&self, arrival: &Arrival, games: Vec<PathBuf>) -> Outcome<Command> {
        let alone = Packages::new(arrival.project_in(&arrival.folder));
        Workspace::open_in(arrival.files.clone(), &alone).map_err(unreadable)?;
        let is_untouched =
            |folder: &Path| !self.model.has_unsaved_work() && self.store.is_unchanged_since(Moment::Arrival, folder);
        let name =
            if ends_in(&arrival.folder, &["zip"]) { arrival.folder.with_extension("") } else { arrival.folder.clone() };
        let folder = self.store.room_for(&name.to_string_lossy(), is_untouched);
        let files = arrival.files.all_below(&arrival.folder);
        let moved =
            |(path, bytes): &File| (folder.join(path.strip_prefix(&arrival.folder).unwrap_or(path)), bytes.to_vec());
        self.store.set(&folder, files.iter().map(moved)).map_err(not_opened)?;
        self.store.note(Moment::Arrival, &folder).map_err(not_opened)?;
        let mut packages = Packages::new(arrival.project_in(&folder));
        packages.bases = if games.is_empty() { Vec::from_iter(self.usual_base(&packages)?) } else { games };
        Ok(Command::Leave(Exit::Check(packages)))
    }
}
