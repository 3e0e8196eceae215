//! What the editor needs from the machine, in a tab of a browser.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use eframe::egui::Context;
use eframe::epaint::text::FallbackRequest;
use halfgrid_compiler::Workspace;
use halfgrid_compiler::storage::Files;
use halfgrid_jobs::JobError;
use halfgrid_sample::Template;
use halfgrid_words::{Language, say};

use super::intake::Intake;
use super::messages::{File, Post, Report, Request, Setup};
use super::store::{EDITOR, GAMES, Moment, PROJECTS, SITES_GAME, Store};
use super::worker_pool::WorkerPool;
use crate::kit::fonts;
use crate::model::application::recent::Recent;
use crate::model::commands::dialog::{Purpose, Wants};
use crate::model::host::{Host, Job, Listed};
use crate::model::notices::{Topic, Trouble};
use crate::model::{Command, Model};
use crate::platform::interface::Platform;

pub struct Browser {
    pub post: Post,
    store: Arc<Store>,
    worker_pool: Mutex<WorkerPool>,
    /// What the page's picker was last opened for.
    picking: Mutex<Option<Purpose>>,
    /// The games that were brought in this visit.
    brought_games: Mutex<Vec<PathBuf>>,
    /// By the store's edition and a project's folder, whether it is nowhere else.
    only_copies: Mutex<BTreeMap<(u64, PathBuf), bool>>,
    /// The clipboard, until a frame takes it.
    pasted: Mutex<Option<String>>,
    is_attached: OnceLock<()>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A project may be one file in its folder.
fn folder_of(project: &Path) -> Option<&Path> {
    project.ancestors().find(|it| it.parent() == Some(PROJECTS.as_ref()))
}

/// The list of languages names Korean in Korean, which is no reason to fetch megabytes. The browser draws that name.
fn calls_for_font(letters: &str) -> bool {
    let is_hangul = |c| matches!(c, 'ᄀ'..='ᇿ' | 'ㄱ'..='ㆎ' | '가'..='힣');
    letters.chars().any(|c| is_hangul(c) && !Language::all().any(|it| it.name().contains(c)))
}

impl Browser {
    pub fn new(setup: &Setup, files: &[File]) -> Self {
        let post = Post::default();
        let store = Store::new(files, setup.replay.is_none().then(|| post.clone())).into();
        let (picking, brought_games, only_copies, pasted, is_attached) = Default::default();
        Self {
            post,
            store,
            worker_pool: WorkerPool::new(setup.workers).into(),
            picking,
            brought_games,
            only_copies,
            pasted,
            is_attached,
        }
    }

    /// Removes the games that none of these projects builds on.
    pub fn keep_only_games_of(&self, projects: &[Recent]) -> io::Result<()> {
        let is_unused = |game: &PathBuf| !projects.iter().any(|it| it.bases.contains(game));
        let games = self.store.all_below(GAMES.as_ref()).into_iter().map(|(path, _)| path);
        games.filter(is_unused).try_for_each(|game| self.store.set(&game, []))
    }

    pub fn take_paste(&self) -> Option<String> {
        locked(&self.pasted).take()
    }

    /// Hands out the work that this frame has asked for.
    pub fn direct(&self, window: &Context) {
        if locked(&self.worker_pool).direct(window.input(|input| input.time), &self.store, &self.post) {
            window.request_repaint_after(Duration::from_millis(100));
        }
    }

    fn take_in(&self, files: Vec<File>, purpose: Option<Purpose>, model: &Model) -> Command {
        Intake { store: &self.store, model, brought: &self.brought_games }
            .take(files, purpose)
            .unwrap_or_else(Command::Report)
    }

    /// Gives the command that follows from it.
    pub fn hear(&self, report: Report, files: Vec<File>, model: &Model, window: &Context) -> Option<Command> {
        let failure = |topic, text| Some(Command::Report(Trouble::Failed(topic, text)));
        match report {
            Report::Dropped | Report::Picked if model.is_playtest => {}
            Report::Dropped | Report::Picked if model.is_waiting() => {
                return Some(Command::refusal(say!("answer-first").into()));
            }
            Report::Dropped => return Some(self.take_in(files, None, model)),
            Report::Picked => return Some(self.take_in(files, locked(&self.picking).take(), model)),
            Report::NotRead { why } => return failure(Topic::Open, say!("not-opened-error", error = why)),
            Report::TooMuch => return failure(Topic::Open, say!("too-much-was-dropped").into()),
            Report::Pasted { text } => *locked(&self.pasted) = Some(text),
            Report::NotCopied => return Some(Command::refusal(say!("browser-refused-copy").into())),
            Report::NotPasted => return Some(Command::refusal(say!("browser-refused-paste").into())),
            Report::Kept => return Some(Command::Dismiss(Topic::Browser)),
            Report::NotKept { why } => return failure(Topic::Browser, say!("browser-cant-keep", why)),
            Report::NoFont { why } => return failure(Topic::Font, say!("font-was-not-loaded", why)),
            Report::Font { is_bold } => {
                files
                    .iter()
                    .for_each(|(name, bytes)| fonts::add(window, &name.to_string_lossy(), bytes.to_vec(), is_bold));
            }
            Report::News { worker, news } => locked(&self.worker_pool).hear(worker, &news),
            Report::WorkerStopped { worker, why } => locked(&self.worker_pool).lose(worker, &why),
            Report::Leaving => return Some(Command::Keep),
        }
        None
    }

    fn download(&self, file: &Path, bytes: &[u8]) -> PathBuf {
        let name = PathBuf::from(file.file_name().unwrap_or_default());
        self.post.send(Request::Download, vec![(name.clone(), bytes.into())]);
        name
    }
}

impl Platform for Browser {
    fn attach(&self, window: &Context) {
        if self.is_attached.set(()).is_ok() {
            let (post, is_asked) = (self.post.clone(), OnceLock::new());
            window.add_font_provider(Arc::new(move |request: &FallbackRequest<'_>| {
                if calls_for_font(request.cluster) && is_asked.set(()).is_ok() {
                    post.send(Request::LoadFont, Vec::new());
                }
                None
            }));
        }
    }

    /// One tab at a time has the store, so nobody else changes a file.
    fn watch(&self, _: Option<&Workspace>, _: &Context) -> io::Result<()> {
        Ok(())
    }

    fn take_changes(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Only a file to read is asked about. New projects get a folder of their own, and new files are downloaded.
    fn pick(&self, purpose: &Purpose, suggestion: &Path) -> Option<Vec<PathBuf>> {
        let extensions = match (purpose, purpose.wants()) {
            (Purpose::NewProject, _) => return Some(vec![self.store.room_for("my-game", |_| false)]),
            (Purpose::NewMod(_), _) => return Some(vec![self.store.room_for("my-mod", |_| false)]),
            (Purpose::BaseOfNewMod, _) if let Some(game) = self.games().into_iter().next() => return Some(vec![game]),
            (Purpose::BaseOfNewMod | Purpose::Base, _) => &["hgpack", "zip"][..],
            (_, Wants::NewFile(_)) => return Some(vec![suggestion.into()]),
            (_, Wants::File(extensions)) => extensions,
            (_, Wants::Folder) => &[],
        };
        *locked(&self.picking) = Some(purpose.clone());
        self.post.send(Request::Pick { extensions }, Vec::new());
        None
    }

    fn set_title(&self, _: &Context, text: String) {
        self.post.send(Request::Title { text }, Vec::new());
    }

    /// eframe would not tell us of a refusal.
    fn copy(&self, _: &Context, text: String) {
        self.post.send(Request::Copy { text }, Vec::new());
    }

    fn ask_for_clipboard(&self, _: &Context) {
        self.post.send(Request::Paste, Vec::new());
    }
}

impl Host for Browser {
    fn send(&self, order: Box<dyn Job>) {
        locked(&self.worker_pool).queue(order);
    }

    fn files(&self) -> Arc<dyn Files> {
        self.store.clone()
    }

    fn holds_projects(&self) -> bool {
        true
    }

    fn games(&self) -> Vec<PathBuf> {
        let mut games = Vec::from_iter(
            [SITES_GAME, GAMES].into_iter().flat_map(|it| self.store.all_below(it.as_ref())).map(|it| it.0),
        );
        let brought = locked(&self.brought_games);
        games.sort_by_key(|game| std::cmp::Reverse(brought.iter().rposition(|it| it == game)));
        games
    }

    fn held_files(&self, folder: &Path) -> Vec<File> {
        self.store.all_below(folder)
    }

    fn has_only_copy(&self, project: &Path) -> bool {
        let (Some(folder), edition) = (folder_of(project), self.store.edition()) else { return false };
        let mut known = locked(&self.only_copies);
        known.retain(|(then, _), _| *then == edition);
        let is_elsewhere = || Moment::ALL.iter().any(|&moment| self.store.is_unchanged_since(moment, folder));
        *known.entry((edition, folder.into())).or_insert_with(|| !is_elsewhere())
    }

    fn note_download(&self, folder: &Path) -> io::Result<()> {
        self.store.note(Moment::Download, folder)
    }

    fn found(&self, template: Template, folder: &Path) -> io::Result<()> {
        if self.store.kind(folder).is_ok() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let files = template.files(&folder.file_name().unwrap_or_default().to_string_lossy());
        self.store.set(folder, files.into_iter().map(|(name, bytes)| (folder.join(name), bytes)))?;
        // Anyone can make the sample again.
        if template == Template::Sample { self.note_download(folder) } else { Ok(()) }
    }

    fn remove(&self, project: &Path) -> io::Result<PathBuf> {
        let folder = folder_of(project).ok_or(io::ErrorKind::NotFound)?;
        Moment::ALL.iter().try_for_each(|moment| self.store.set(&moment.receipt(folder), []))?;
        self.store.set(folder, []).map(|()| folder.into())
    }

    fn deliver(&self, _: &Workspace, file: &Path, bytes: &[u8]) -> Result<PathBuf, JobError> {
        Ok(self.download(file, bytes))
    }

    fn deliver_inside(&self, _: &Workspace, name: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
        Ok(self.download(name, bytes))
    }

    fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.store.all_below(&Path::new(EDITOR).join(name)).pop().map(|(_, bytes)| bytes.to_vec()))
    }

    fn store(&self, name: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        let path = Path::new(EDITOR).join(name);
        self.store.set(&path, bytes.map(|bytes| (path.clone(), bytes.into())))
    }

    fn claim(&self, _: &str) -> io::Result<Option<halfgrid_compiler::storage::Lock>> {
        // The page lets only one tab have the store.
        Ok(Some(Box::new(())))
    }

    /// With a space, so that no dropped folder is likely to have its name.
    fn sample_folder(&self) -> PathBuf {
        Path::new(PROJECTS).join("halfgrid sample")
    }

    fn home_folder(&self) -> PathBuf {
        PROJECTS.into()
    }

    /// The page's own picker is the only one here.
    fn list(&self, _: &Path) -> io::Result<Vec<Listed>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn has_picker(&self) -> bool {
        true
    }
}
