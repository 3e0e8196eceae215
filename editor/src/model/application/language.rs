//! The language that the editor speaks. That of the content's names is the project's own choice.

use std::io;

use halfgrid_words::Language;

use crate::model::host::Host;

const FILE: &str = "language.json";

pub struct LanguageChoice {
    /// `None` follows the system.
    pub chosen: Option<Language>,
    pub of_system: Language,
}

impl Default for LanguageChoice {
    fn default() -> Self {
        Self { chosen: None, of_system: Language::english() }
    }
}

impl LanguageChoice {
    pub fn wanted(&self) -> Language {
        self.chosen.unwrap_or(self.of_system)
    }

    pub fn load(&mut self, host: &dyn Host) -> io::Result<()> {
        self.chosen = host.load_json::<Option<String>>(FILE)?.flatten().and_then(|tag| Language::find(&tag));
        Ok(())
    }

    pub fn choose(&mut self, host: &dyn Host, language: Option<Language>) -> io::Result<()> {
        self.chosen = language;
        host.store_json(FILE, &language.map(Language::tag))
    }
}
