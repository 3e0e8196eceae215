//! The editor on a web page.

use std::sync::Arc;

use eframe::egui::{Context, Ui};
use halfgrid_compiler::Packages;
use halfgrid_words::{Language, say};

use super::editor::Editor;
use crate::model::commands::command::ProjectCommand;
use crate::model::notices::{Topic, Trouble};
use crate::platform::browser::messages::{File, Parcel, Report, Setup};
use crate::platform::browser::{Browser, SITES_GAME};

pub struct Site {
    pub editor: Editor,
    browser: Arc<Browser>,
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
        let mut site = Self { editor, browser };
        match &setup.play {
            Some(encounter) => site.play(encounter, setup.seed.as_deref().unwrap_or("1")),
            None => site.resume(),
        }
        site
    }

    /// Closing a tab is no crash, so unsaved work comes back unasked.
    fn resume(&mut self) {
        self.editor.reopen();
        if self.editor.model.project().is_some_and(|project| project.backup_on_offer().is_some()) {
            self.editor.run(ProjectCommand::RestoreBackup);
        }
    }

    fn play(&mut self, encounter: &str, seed: &str) {
        self.editor.model.is_playtest = true;
        let Ok(seed) = seed.parse() else {
            let why = say!("seed-is-no-number", seed);
            return self.editor.model.report(Trouble::Failed(Topic::Open, say!("link-leads-to-no-battle", why)));
        };
        self.editor.open(&Packages::new(SITES_GAME));
        if self.editor.model.project().is_some() {
            self.editor.run(ProjectCommand::Play { encounter: encounter.into(), seed });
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

    pub fn show(&mut self, ui: &mut Ui) {
        self.editor.show(ui);
        self.browser.direct(ui.ctx());
    }

    /// What the page is to do, in order.
    pub fn take_requests(&self) -> Vec<Parcel> {
        self.browser.post.take()
    }
}
