//! The whole editor: the open project if there is one, the open dialog, and what the designer has been told.

use std::path::Path;
use std::sync::Arc;

use halfgrid_compiler::{MANIFEST, Packages, Workspace};
use halfgrid_sample::Template;
use halfgrid_words::say;

use super::language::LanguageChoice;
use super::new_project;
use super::recent::{self, Recent};
use crate::model::commands::command::{Command, Effect, ProjectCommand};
use crate::model::commands::dialog::{Asking, Dialog, Exit};
use crate::model::document::backup;
use crate::model::document::gesture::Gesture;
use crate::model::host::Host;
use crate::model::notices::{Notices, Outcome, Topic, Trouble, refuse};
use crate::model::project::Project;
use crate::model::wording::reasons;

/// What is being typed in a box whose text counts only once it is finished.
struct Draft {
    gesture: Gesture,
    outcome: Result<Box<Command>, String>,
}

pub struct Model {
    pub language: LanguageChoice,
    /// Whether it shows one fight or campaign to a playtester, and nothing else.
    pub is_playtest: bool,
    host: Arc<dyn Host>,
    project: Option<Project>,
    /// How many projects have been opened, which tells one opening from the next.
    openings: u64,
    recent: Vec<Recent>,
    asking: Option<Asking>,
    askings: u64,
    draft: Option<Draft>,
    notices: Notices,
    effects: Vec<Effect>,
}

impl Model {
    pub fn new(host: Arc<dyn Host>) -> Self {
        let mut notices = Notices::default();
        let mut language = LanguageChoice::default();
        if let Err(error) = language.load(&*host) {
            notices.report(Trouble::Failed(Topic::Storage, say!("your-choice-of-language-cant-be-read", error)));
        }
        language.wanted().speak();
        let recent = recent::load(&*host).unwrap_or_else(|error| {
            notices.report(Trouble::Failed(Topic::Storage, say!("recent-projects-cant-be-read", error)));
            Vec::new()
        });
        Self {
            language,
            is_playtest: false,
            host,
            project: None,
            openings: 0,
            recent,
            asking: None,
            askings: 0,
            draft: None,
            notices,
            effects: Vec::new(),
        }
    }

    pub fn host(&self) -> &dyn Host {
        &*self.host
    }

    pub fn project(&self) -> Option<&Project> {
        self.project.as_ref()
    }

    pub fn openings(&self) -> u64 {
        self.openings
    }

    pub fn recent(&self) -> &[Recent] {
        &self.recent
    }

    pub fn asking(&self) -> Option<&Asking> {
        self.asking.as_ref()
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// Whether some question must be answered before work goes on.
    pub fn is_waiting(&self) -> bool {
        let project_asks = |it: &Project| it.backup_on_offer().is_some() || it.document.clash().is_some();
        self.asking.is_some() || self.project().is_some_and(project_asks)
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.draft.is_some() || self.project().is_some_and(|project| project.document.unsaved_count() > 0)
    }

    /// The dragging or typing that is under way.
    pub fn gesture(&self) -> Option<Gesture> {
        self.draft.as_ref().map(|draft| draft.gesture).or_else(|| self.project()?.document.gesture())
    }

    pub fn is_drafting(&self, gesture: Gesture) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.gesture == gesture)
    }

    pub fn report(&mut self, trouble: Trouble) {
        self.notices.report(trouble);
    }

    /// The oldest one that the window has yet to carry out.
    pub fn take_effect(&mut self) -> Option<Effect> {
        (!self.effects.is_empty()).then(|| self.effects.remove(0))
    }

    /// Whatever goes wrong is told in the notices, or in the dialog that was answered.
    pub fn run(&mut self, command: impl Into<Command>) {
        let command = command.into();
        match &command {
            Command::CancelGesture => self.draft = None,
            // Undo in the middle of typing a number takes back the typing.
            Command::Project(ProjectCommand::Travel(_)) if self.draft.take().is_some() => return,
            Command::Draft(gesture, _) if self.gesture() == Some(*gesture) => {}
            // These come from no designer's hand, so they must not cut typing short.
            Command::Project(ProjectCommand::DiskChanged(_) | ProjectCommand::EndWord) | Command::Report(_) => {}
            Command::Dismiss(Topic::Browser) => {}
            Command::Project(ProjectCommand::Preview(_) | ProjectCommand::Drill(_)) => {}
            _ => self.finish_draft(),
        }
        self.attempt(command);
        // A save that waited for conflicts to be settled has answered the question.
        if let Some(Asking { dialog: Dialog::Unsaved(exit), .. }) = &self.asking
            && !self.has_unsaved_work()
        {
            let exit = exit.clone();
            self.asking = None;
            self.attempt(Command::Leave(exit));
        }
    }

    fn attempt(&mut self, command: Command) {
        if let Err(trouble) = self.execute(command) {
            self.notices.report(trouble);
        }
        self.catch_up();
    }

    fn finish_draft(&mut self) {
        match self.draft.take().map(|draft| draft.outcome) {
            Some(Ok(command)) => self.attempt(*command),
            Some(Err(why)) => self.notices.report(Trouble::Refused(why)),
            None => {}
        }
    }

    /// Has the open project show a playtester what their link names.
    pub fn welcome_tester(&mut self, id: &str, seed: Option<u64>, random: u32) {
        match self.project.as_mut().map(|it| it.welcome_tester(id, seed, random, &mut self.notices)) {
            Some(Ok(true)) => self.ask(Dialog::HowToPlay),
            Some(Err(trouble)) => self.notices.report(trouble),
            Some(Ok(false)) | None => {}
        }
    }

    pub fn set_clock(&mut self, seconds: f64) {
        self.project.iter_mut().flat_map(|it| &mut it.tester).for_each(|it| it.now = (seconds * 1000.0) as u64);
    }

    /// Takes in the results of background work.
    pub fn catch_up(&mut self) {
        if let Some(project) = &mut self.project {
            project.catch_up(&mut self.notices);
        }
    }

    /// Drops all that was put into words, since another language is spoken now.
    pub fn forget_words(&mut self) {
        self.notices.last = None;
        self.project.iter_mut().for_each(|project| project.document.touch());
    }

    pub fn frame_drawn(&mut self) {
        self.project.iter_mut().for_each(Project::frame_drawn);
    }

    /// Backs up unsaved work, and remembers where the designer is.
    pub fn keep(&mut self) {
        if let Some(project) = &mut self.project {
            project.keep(&mut self.notices);
        }
    }

    fn execute(&mut self, command: Command) -> Outcome {
        match command {
            Command::Project(command) => {
                let Some(project) = &mut self.project else { return refuse(say!("no-project-is-open")) };
                project.run(command, &mut self.notices, &mut self.effects)?;
            }
            Command::Leave(exit) if self.has_unsaved_work() => self.ask(Dialog::Unsaved(exit)),
            Command::Leave(exit) | Command::DiscardAndLeave(exit) => self.leave(exit)?,
            Command::SaveAndLeave(exit) => {
                self.execute(ProjectCommand::Save.into())?;
                self.leave(exit)?;
            }
            Command::Ask(dialog) => self.ask(dialog),
            Command::AskAbout(dialog) => match self.project().and_then(|it| it.place.definition()) {
                Some(key) => self.ask(dialog(key.clone())),
                None => return refuse(say!("open-something-from-list-first")),
            },
            Command::Answer(answer) => self.answer(*answer)?,
            Command::CloseDialog => self.asking = None,
            Command::Pick(purpose) if self.host.has_picker() => self.effects.push(Effect::SystemPicker(purpose)),
            Command::Pick(purpose) => self.ask(Dialog::Pick(purpose)),
            Command::Picked(purpose, paths) => self.execute(self.picked(purpose, paths)?)?,
            Command::Dropped(path, unit) => self.execute(self.dropped(path, unit)?)?,
            Command::BuildOn(bases) => {
                let Some(project) = self.project() else { return refuse(say!("no-project-is-open")) };
                self.execute(Command::Leave(Exit::Check(Packages { bases, ..project.workspace().packages() })))?;
            }
            Command::Remove(project) => self.remove(&project)?,
            Command::Draft(gesture, outcome) => self.draft = Some(Draft { gesture, outcome }),
            Command::FinishGesture => self.project.iter_mut().for_each(|it| it.document.end_gesture()),
            Command::Keep => {
                self.execute(Command::FinishGesture)?;
                self.keep();
            }
            Command::CancelGesture => self.project.iter_mut().for_each(|it| it.document.cancel_gesture()),
            Command::Report(trouble) => return Err(trouble),
            Command::Dismiss(topic) => self.notices.clear(topic),
            Command::Window(effect) => self.effects.push(effect),
            Command::Speak(language) => self
                .language
                .choose(&*self.host, language)
                .map_err(|error| Trouble::Failed(Topic::Storage, say!("your-choice-of-language-cant", error)))?,
        }
        Ok(())
    }

    fn ask(&mut self, dialog: Dialog) {
        self.askings += 1;
        self.asking = Some(Asking { dialog, error: None, serial: self.askings });
    }

    fn answer(&mut self, answer: Command) -> Outcome {
        let Some(asked) = self.asking.take() else { return self.execute(answer) };
        if let Err(trouble) = self.execute(answer) {
            self.asking = Some(Asking { error: Some(trouble.to_string()), ..asked });
        }
        Ok(())
    }

    /// If the way out fails, the open project stays, with all its work.
    fn leave(&mut self, exit: Exit) -> Outcome {
        match exit {
            Exit::New(folder) => self.open(&new_project::game(self.host(), &folder)?)?,
            Exit::NewMod { folder, base } => self.open(&new_project::mod_on(self.host(), &base, &folder)?)?,
            Exit::Open(packages) => self.open(&packages)?,
            Exit::Check(packages) => {
                self.open(&packages)?;
                self.project.iter_mut().for_each(Project::show_first_problem);
                let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
                let bases = self.project().map(|it| it.workspace().packages().bases).unwrap_or_default();
                let (project, games) = (name(&packages.project), Vec::from_iter(bases.iter().map(|it| name(it))));
                self.notices.say(match games.join(", ") {
                    games if games.is_empty() => say!("checked-alone", project),
                    games => say!("checked-against", project, games),
                });
            }
            Exit::Sample => {
                let folder = self.host.sample_folder();
                if self.host().has(&folder.join(MANIFEST)) {
                    self.open(&Packages::new(folder))?;
                } else {
                    self.open(&new_project::project(self.host(), Template::Sample, &folder)?)?;
                }
            }
            Exit::Close => self.close(),
            Exit::Quit => {
                self.close();
                self.effects.push(Effect::Quit);
            }
        }
        Ok(())
    }

    fn remove(&mut self, project: &Path) -> Outcome {
        let removed = self.host.remove(project).and_then(|folder| backup::forget(self.host(), &folder));
        let removed = removed.and_then(|()| recent::remove(&*self.host, &mut self.recent, project));
        removed.map_err(|error| Trouble::Failed(Topic::Storage, say!("project-cant-be-removed", error)))?;
        self.notices.say(say!("removed-project", name = project.file_name().unwrap_or_default().display()));
        Ok(())
    }

    fn close(&mut self) {
        self.notices.last = None;
        self.notices.failures.retain(|topic, _| matches!(topic, Topic::Storage | Topic::Browser | Topic::Font));
        if let Some(project) = self.project.take() {
            project.close(&mut self.notices);
        }
    }

    fn open(&mut self, packages: &Packages) -> Outcome {
        let open = |packages| Workspace::open_in(self.host.files(), packages).map_err(|error| reasons::of_open(&error));
        let failed = |error| Trouble::Failed(Topic::Open, say!("not-opened-error", error));
        let alone = Packages::new(&packages.project);
        let (workspace, lack) = match open(packages) {
            Ok(workspace) => (workspace, None),
            // There is no other way to its files.
            Err(why) if self.host.holds_projects() => (open(&alone).map_err(failed)?, Some(why)),
            Err(why) => return Err(failed(why)),
        };
        self.close();
        let Packages { project: root, mut bases, .. } = workspace.packages();
        if let Some(why) = lack {
            self.notices.report(Trouble::Failed(Topic::Open, say!("opened-without-its-game", why)));
            bases.clone_from(&packages.bases);
        }
        if let Err(error) = recent::add(&*self.host, &mut self.recent, Recent { root, bases }) {
            self.notices.report(Trouble::Failed(Topic::Storage, say!("recent-projects-cant-be-kept", error)));
        }
        self.project = Some(Project::new(workspace, self.host.clone(), &mut self.notices));
        self.openings += 1;
        Ok(())
    }
}
