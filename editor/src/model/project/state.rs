//! One open project, and what views may ask of it.

use std::path::Path;
use std::sync::Arc;

use halfgrid_compiler::{Definition, Key, Usage, Workspace};
use halfgrid_game::{Battle, Pack, Progress};
use halfgrid_schemas::Table;

use crate::model::board::Board;
use crate::model::document::Document;
use crate::model::drill::Practice;
use crate::model::host::Host;
use crate::model::keepsake::{Bookmark, Keepsake};
use crate::model::memo::Memo;
use crate::model::notices::Notices;
use crate::model::odds::{Move, Odds, Rate};
use crate::model::place::Place;
use crate::model::preview::Preview;
use halfgrid_jobs::packs;

pub struct Project {
    pub document: Document,
    pub place: Place,
    /// The language of the content's names.
    pub language: String,
    pub board: Board,
    pub preview: Preview,
    pub practice: Practice,
    pub odds: Odds,
    /// A player's progress, made up for trying unlocks on.
    pub pretend: Progress,
    pub(super) host: Arc<dyn Host>,
    pub(super) keepsake: Keepsake,
    /// The revision that the odds and the trial are of.
    pub(super) followed: u64,
    /// Whether a save waits for conflicts to be settled.
    pub(super) is_saving: bool,
    opening: Memo<(u64, Key), Result<Battle, String>>,
    usages: Memo<(u64, Key), Vec<Usage>>,
    unlocks: Memo<u64, Result<Pack, String>>,
}

impl Project {
    pub fn new(workspace: Workspace, host: Arc<dyn Host>, notices: &mut Notices) -> Self {
        let document = Document::new(workspace);
        let mut keepsake = Keepsake::load(&*host, &document, notices);
        let workspace = document.workspace();
        let first = || Bookmark { place: Place::first(workspace), language: "en".into() };
        let Bookmark { mut place, language } = keepsake.bookmark.get_or_insert_with(first).clone();
        // A page that only the backup has is waited for.
        if !place.page.exists_in(workspace) && keepsake.offer.is_none() {
            place = Place::first(workspace);
        }
        Self {
            followed: document.revision(),
            document,
            place,
            language,
            board: Board::default(),
            preview: Preview::default(),
            practice: Practice::default(),
            odds: Odds::default(),
            pretend: Progress::default(),
            host,
            keepsake,
            is_saving: false,
            opening: Memo::default(),
            usages: Memo::default(),
            unlocks: Memo::default(),
        }
    }

    pub fn workspace(&self) -> &Workspace {
        self.document.workspace()
    }

    /// The workspace, as it would be if the drag under way were dropped.
    pub fn shown(&self) -> &Workspace {
        self.board.trial.as_ref().map_or(self.workspace(), |trial| &trial.workspace)
    }

    pub fn definition(&self, key: &Key) -> Option<&Definition> {
        self.workspace().definition(key.table, &key.id)
    }

    /// A definition's name, or its id if it has none or is gone.
    pub fn name_of<'a>(&'a self, key: &'a Key) -> &'a str {
        self.definition(key).map_or(&key.id, |it| it.name(&self.language))
    }

    /// A file's path from the project's folder.
    pub fn file_name(&self, path: &Path) -> String {
        path.strip_prefix(self.workspace().root()).unwrap_or(path).display().to_string()
    }

    /// How many files an earlier run left unsaved, until the designer has decided on them.
    pub fn backup_on_offer(&self) -> Option<usize> {
        self.keepsake.offer.as_ref().map(|offer| offer.edited.len())
    }

    /// The battle as it would start, from which the board takes HP, countdowns and targets.
    pub fn opening(&self, encounter: &Key) -> Arc<Result<Battle, String>> {
        let start =
            || Ok(packs::scenario(self.workspace(), encounter).map_err(|why| why.to_string())?.start(1, &mut ()));
        self.opening.get((self.document.revision(), encounter.clone()), start)
    }

    pub fn rate(&self, encounter: &Key, moved: Option<Move>) -> Rate {
        self.odds.rate(&*self.host, self.workspace(), encounter, moved)
    }

    pub fn usages(&self, key: &Key) -> Arc<Vec<Usage>> {
        self.usages.get((self.document.revision(), key.clone()), || self.workspace().usages(key))
    }

    /// A pack in which the runtime can judge the unlocks.
    pub fn unlocks(&self) -> Arc<Result<Pack, String>> {
        let first = self.workspace().definitions(Table::Unlocks).next().map(|it| &it.key);
        self.unlocks
            .get(self.document.revision(), || packs::pack(self.workspace(), first, &[]).map_err(|why| why.to_string()))
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark { place: Place { target: None, ..self.place.clone() }, language: self.language.clone() }
    }

    /// Whether a crash now would lose an edit or the place.
    pub fn needs_keeping(&self) -> bool {
        self.keepsake.is_behind(&self.document, &self.bookmark())
    }

    pub fn keep(&mut self, notices: &mut Notices) {
        self.keepsake.keep(&*self.host, &self.document, self.bookmark(), notices);
    }

    /// Removes the backup of work that was saved or given up. One that is still on offer stays.
    pub fn close(mut self, notices: &mut Notices) {
        self.keep(notices);
        if self.keepsake.offer.is_none() && self.document.unsaved_count() > 0 {
            self.keepsake.discard(&*self.host, notices);
        }
    }
}
