//! Takes in what was dropped or picked: a project in a folder, a zip or one file, a game's pack, or a file for the
//! open project.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use halfgrid_compiler::storage::{Files, Memory};
use halfgrid_compiler::{MANIFEST, Packages, Workspace, read_json, unzip};
use halfgrid_game::Replay;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::messages::File;
use super::store::{BROUGHT, EDITOR, GAMES, Store};
use crate::model::commands::dialog::{Exit, Purpose};
use crate::model::notices::{Outcome, Topic, Trouble, refuse};
use crate::model::{Command, Model};

fn not_opened(error: impl std::fmt::Display) -> Trouble {
    Trouble::Failed(Topic::Open, say!("not-opened-error", error))
}

fn ends_in(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|it| extensions.iter().any(|wanted| it.eq_ignore_ascii_case(wanted)))
}

fn in_memory(files: &[File]) -> Arc<Memory> {
    let memory = Memory::default();
    files.iter().for_each(|(path, bytes)| memory.insert(path, bytes));
    memory.into()
}

fn digest(files: &[File], folder: &Path) -> Vec<u8> {
    let mut hasher = blake3::Hasher::new();
    for (path, bytes) in files {
        hasher.update(path.strip_prefix(folder).unwrap_or(path).as_os_str().as_encoded_bytes());
        hasher.update(blake3::hash(bytes).as_bytes());
    }
    hasher.finalize().as_bytes().into()
}

/// Where the digest of a project as it arrived is kept.
fn receipt(folder: &Path) -> PathBuf {
    Path::new(EDITOR).join("arrived").join(folder.file_name().unwrap_or_default())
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
                let files = unzip(&*in_memory(files), zip).map_err(not_opened)?.into();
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
}

impl Intake<'_> {
    /// `purpose` is what they were picked for, unless they were dropped.
    pub fn take(&self, files: Vec<File>, purpose: Option<Purpose>) -> Outcome<Command> {
        let is_plain = |(path, _): &File| path.components().all(|part| matches!(part, Component::Normal(_)));
        if files.is_empty() || !files.iter().all(is_plain) {
            return refuse(say!("nothing-to-open"));
        }
        match purpose {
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
            [] if has_project => Ok(Command::Picked(Purpose::Base, games)),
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
        ends_in(file, &["zip", "json", "jsonc"]) && read_json::<Replay>(&*in_memory(files), file).is_err()
    }

    fn put_aside(&self, files: &[File]) -> Outcome<Vec<PathBuf>> {
        let placed = Vec::from_iter(files.iter().map(|(name, bytes)| (Path::new(BROUGHT).join(name), bytes.to_vec())));
        let paths = placed.iter().map(|(path, _)| path.clone()).collect();
        self.store.set(BROUGHT.as_ref(), placed).map_err(not_opened)?;
        Ok(paths)
    }

    /// One that can't be opened does not take the place of an earlier one with its name.
    fn keep_games(&self, games: &[File]) -> Outcome<Vec<PathBuf>> {
        let keep = |(name, bytes): &File| {
            Workspace::open_in(in_memory(games), &Packages::new(name)).map_err(not_opened)?;
            let path = Path::new(GAMES).join(name);
            self.store.set(&path, [(path.clone(), bytes.to_vec())]).map_err(not_opened)?;
            Ok(path)
        };
        games.iter().map(keep).collect()
    }

    /// The host's game, unless the project is that game, or a whole game of its own.
    fn usual_base(&self, alone: &Workspace) -> Outcome<Option<PathBuf>> {
        let is_whole = !alone.has_errors() && alone.definitions(Table::Encounters).next().is_some();
        let Some(game) = self.model.host().game().filter(|_| !is_whole) else { return Ok(None) };
        let opened = Workspace::open_in(self.store.clone(), &Packages::new(&game)).map_err(not_opened)?;
        Ok((opened.package().id != alone.package().id).then_some(game))
    }

    /// Copies a project into the store. It replaces an earlier copy only if that was never edited here.
    fn adopt(&self, arrival: &Arrival, games: Vec<PathBuf>) -> Outcome<Command> {
        let alone = Packages::new(arrival.project_in(&arrival.folder));
        let alone = Workspace::open_in(arrival.files.clone(), &alone).map_err(not_opened)?;
        let bases = if games.is_empty() { Vec::from_iter(self.usual_base(&alone)?) } else { games };

        let is_untouched = |folder: &Path| {
            let as_it_is = digest(&self.store.all_below(folder), folder);
            !self.model.has_unsaved_work() && self.store.read(&receipt(folder), 64).is_ok_and(|it| it == as_it_is)
        };
        let name =
            if ends_in(&arrival.folder, &["zip"]) { arrival.folder.with_extension("") } else { arrival.folder.clone() };
        let folder = self.store.room_for(&name.to_string_lossy(), is_untouched);
        let files = arrival.files.all_below(&arrival.folder);
        let moved =
            |(path, bytes): &File| (folder.join(path.strip_prefix(&arrival.folder).unwrap_or(path)), bytes.to_vec());
        self.store.set(&folder, files.iter().map(moved)).map_err(not_opened)?;
        let (receipt, digest) = (receipt(&folder), digest(&files, &arrival.folder));
        self.store.set(&receipt, [(receipt.clone(), digest)]).map_err(not_opened)?;

        let mut packages = Packages::new(arrival.project_in(&folder));
        packages.bases = bases;
        Ok(Command::Leave(Exit::Check(packages)))
    }
}
