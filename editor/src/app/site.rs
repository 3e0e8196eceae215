//! The editor on a web page.

use std::io;
use std::sync::Arc;

use eframe::egui::{Context, Event, Ui};
use halfgrid_compiler::Packages;
use halfgrid_schemas::content::wider_languages;
use halfgrid_words::{Language, say};
use serde::{Deserialize, Serialize};

use super::editor::Editor;
use crate::kit::menu;
use crate::model::commands::command::{PlaytestsCommand, ProjectCommand, Theme};
use crate::model::notices::{Topic, Trouble};
use crate::platform::browser::messages::{File, Parcel, Report, Setup};
use crate::platform::browser::{Browser, SITES_GAME};

pub struct Site {
    pub editor: Editor,
    browser: Arc<Browser>,
    /// As they are kept. `None` until the first frame has put them in force.
    looks: Option<Looks>,
}

/// On a desktop, eframe keeps these.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Looks {
    theme: Theme,
    zoom: f32,
}

const LOOKS: &str = "looks.json";

impl Looks {
    fn of(window: &Context) -> Self {
        let chosen = window.options(|options| options.theme_preference);
        let theme = [Theme::Dark, Theme::Light].into_iter().find(|&it| menu::preference(it) == chosen);
        Self { theme: theme.unwrap_or(Theme::System), zoom: window.zoom_factor() }
    }
}

impl Site {
    /// `files` are those that the page has kept, and the site's pack.
    pub fn new(setup: &Setup, files: &[File]) -> Self {
        let browser = Arc::new(Browser::new(setup, files));
        let mut editor = Editor::on(browser.clone());
        let language = &mut editor.model.language;
        language.of_system =
            setup.languages.iter().find_map(|tag| Language::find(tag)).unwrap_or_else(Language::english);
        language.wanted().speak();
        let mut site = Self { editor, browser, looks: None };
        match (&setup.play, &setup.replay) {
            (Some(id), _) => site.play(id, setup),
            (None, Some(replay)) => site.watch(replay),
            (None, None) => site.resume(),
        }
        site
    }

    /// Closing a tab is no crash, so unsaved work comes back unasked.
    fn resume(&mut self) {
        // With the list unreadable, any game may be in use.
        if self.editor.model.notices().failures.is_empty() {
            self.report(self.browser.keep_only_games_of(self.editor.model.recent()));
        }
        self.editor.reopen();
        if self.editor.model.project().is_some_and(|project| project.backup_on_offer().is_some()) {
            self.editor.run(ProjectCommand::RestoreBackup);
        }
    }

    fn refuse_link(&mut self, why: impl std::fmt::Display) {
        self.editor.model.report(Trouble::Failed(Topic::Open, say!("link-leads-to-no-battle", why)));
    }

    fn play(&mut self, id: &str, setup: &Setup) {
        self.editor.model.is_playtest = true;
        let Ok(seed) = setup.seed.as_deref().map(str::parse).transpose() else {
            return self.refuse_link(say!("seed-is-no-number", seed = setup.seed.as_deref().unwrap_or_default()));
        };
        self.editor.open(&Packages::new(SITES_GAME));
        // The game may be in languages that the editor is not.
        let known = Vec::from_iter(self.editor.workspace().into_iter().flat_map(|it| it.languages()));
        let wanted = setup.languages.iter().flat_map(|it| wider_languages(it)).find(|it| known.contains(it));
        wanted.into_iter().for_each(|it| self.editor.run(ProjectCommand::SetLanguage(it.into())));
        self.editor.model.welcome_tester(id, seed, setup.random);
    }

    fn watch(&mut self, replay: &str) {
        self.editor.open(&Packages::new(SITES_GAME));
        match serde_json::from_str(replay) {
            Ok(replay) => self.editor.run(PlaytestsCommand::Watch(replay)),
            Err(why) => self.refuse_link(why),
        }
    }

    pub fn hear(&mut self, window: &Context, report: Report, files: Vec<File>) {
        if let Some(command) = self.browser.hear(report, files, &self.editor.model, window) {
            self.editor.run(command);
        }
        // A tab in the background draws no frames, but its work goes on.
        self.browser.direct(window);
        window.request_repaint();
    }

    fn report(&mut self, outcome: io::Result<()>) {
        if let Err(why) = outcome {
            self.editor.model.report(Trouble::Failed(Topic::Storage, say!("browser-cant-keep", why)));
        }
    }

    fn follow_looks(&mut self, window: &Context) -> io::Result<()> {
        let (host, now) = (self.editor.model.host(), Looks::of(window));
        match self.looks.replace(now) {
            None if let Some(kept) = host.load_json::<Looks>(LOOKS)? => {
                window.set_theme(menu::preference(kept.theme));
                window.set_zoom_factor(kept.zoom);
                self.looks = Some(kept);
            }
            Some(last) if last != now => host.store_json(LOOKS, &now)?,
            _ => {}
        }
        Ok(())
    }

    pub fn show(&mut self, ui: &mut Ui) {
        ui.input_mut(|input| input.events.extend(self.browser.take_paste().map(Event::Paste)));
        self.editor.show(ui);
        let followed = self.follow_looks(ui.ctx());
        self.report(followed);
        self.browser.direct(ui.ctx());
    }

    /// What the page is to do, in order.
    pub fn take_requests(&self) -> Vec<Parcel> {
        self.browser.post.take()
    }
}
