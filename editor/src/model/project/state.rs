//! One open project, and what views may ask of it.

use std::path::Path;
use std::sync::Arc;

use halfgrid_compiler::{Definition, Key, Usage, Workspace};
use halfgrid_game::{Battle, Cell, Pack, Party, Progress};
use halfgrid_jobs::packs;
use halfgrid_jobs::sheet::Import;
use halfgrid_lab::Policy;
use halfgrid_schemas::Table;
use halfgrid_words::{Language, say};

use super::marks::Marks;
use crate::model::board::{Board, encounter};
use crate::model::cast::Cast;
use crate::model::dialog::Incoming;
use crate::model::document::Document;
use crate::model::drill::Practice;
use crate::model::heat::{self, Glimpse};
use crate::model::host::Host;
use crate::model::job::Job;
use crate::model::journey::{Journey, Survey, Surveying};
use crate::model::keepsake::{Bookmark, Keepsake};
use crate::model::latest::{Answer, Latest};
use crate::model::memo::Memo;
use crate::model::notices::Notices;
use crate::model::odds::{Odds, Rate};
use crate::model::place::{Place, Trail};
use crate::model::preview::Preview;
use crate::model::reading::Reading;
use crate::model::sheet::{Sheet, Subject};
use crate::model::studies::Studies;
use crate::model::telling::{Amounts, Teller, reasons};
use crate::model::verdicts::{Unmet, Verifying};

/// A battle as it would start, or as it would be when a wave has come.
pub struct Opening {
    pub battle: Battle,
    pub reading: Reading,
}

/// All that an opening depends on.
#[derive(PartialEq)]
struct Staging {
    revision: u64,
    encounter: Key,
    party: Option<Party>,
    wave: u8,
}

pub struct Project {
    pub document: Document,
    pub place: Place,
    pub trail: Trail,
    /// The language of the content's names.
    pub language: String,
    pub board: Board,
    pub preview: Preview,
    pub journey: Journey,
    pub practice: Practice,
    pub odds: Odds,
    pub studies: Studies,
    /// The party that is tried in place of the stand-ins.
    pub party: Option<Party>,
    /// A player's progress, made up for trying unlocks on.
    pub pretend: Progress,
    pub shows_problems: bool,
    pub(super) host: Arc<dyn Host>,
    pub(super) keepsake: Keepsake,
    /// The revision and the party that the odds and the trial are of.
    pub(super) followed: (u64, Option<Party>),
    /// Whether a save waits for conflicts to be settled.
    pub(super) is_saving: bool,
    pub(super) import: Memo<(u64, Incoming), Result<Import, String>>,
    /// By the revision too.
    pub(super) survey: Latest<(u64, Surveying), Survey>,
    unmet: Latest<(u64, Language), Vec<Unmet>>,
    amounts: Amounts,
    opening: Memo<Staging, Result<Opening, String>>,
    usages: Memo<(u64, Key), Vec<Usage>>,
    unlocks: Memo<u64, Result<Pack, String>>,
    cast: Memo<u64, Cast>,
    marks: Memo<(u64, usize), Marks>,
    sheet: Memo<(u64, Subject), Sheet>,
}

impl Project {
    pub fn new(workspace: Workspace, host: Arc<dyn Host>, notices: &mut Notices) -> Self {
        let document = Document::new(workspace);
        let mut keepsake = Keepsake::load(&*host, &document, notices);
        let workspace = document.workspace();
        let spoken = Language::spoken().tag();
        let language = if workspace.languages().any(|it| it == spoken) { spoken } else { "en" };
        let first = || Bookmark { place: Place::first(workspace), language: language.into() };
        let Bookmark { mut place, language } = keepsake.bookmark.get_or_insert_with(first).clone();
        // A page that only the backup has is waited for.
        if !place.page.exists_in(workspace) && keepsake.offer.is_none() {
            place = Place::first(workspace);
        }
        Self {
            followed: (document.revision(), None),
            shows_problems: workspace.has_errors(),
            document,
            place,
            trail: Trail::default(),
            language,
            board: Board::default(),
            preview: Preview::default(),
            journey: Journey::default(),
            practice: Practice::default(),
            odds: Odds::default(),
            studies: Studies::default(),
            party: None,
            pretend: Progress::default(),
            host,
            keepsake,
            is_saving: false,
            import: Memo::default(),
            survey: Latest::default(),
            unmet: Latest::default(),
            amounts: Amounts::default(),
            opening: Memo::default(),
            usages: Memo::default(),
            unlocks: Memo::default(),
            cast: Memo::default(),
            marks: Memo::default(),
            sheet: Memo::default(),
        }
    }

    pub fn workspace(&self) -> &Workspace {
        self.document.workspace()
    }

    /// The workspace, as it would be if the drag under way were dropped.
    pub fn shown(&self) -> &Workspace {
        self.board.trial.as_ref().map_or(self.workspace(), |trial| &trial.workspace)
    }

    pub fn teller(&self) -> Teller<'_> {
        Teller { workspace: self.workspace(), language: &self.language, amounts: &self.amounts }
    }

    pub fn definition(&self, key: &Key) -> Option<&Definition> {
        self.workspace().definition(key.table, &key.id)
    }

    /// A definition's name, or its id if it has none or is gone.
    pub fn name_of<'a>(&'a self, key: &'a Key) -> &'a str {
        self.teller().name(key.table, &key.id)
    }

    /// A file's path from the project's folder.
    pub fn file_name(&self, path: &Path) -> String {
        path.strip_prefix(self.workspace().root()).unwrap_or(path).display().to_string()
    }

    /// How many files an earlier run left unsaved, until the designer has decided on them.
    pub fn backup_on_offer(&self) -> Option<usize> {
        self.keepsake.offer.as_ref().map(|offer| offer.edited.len())
    }

    /// The party that is being tried, if this encounter has a slot for one.
    pub fn party_for(&self, key: &Key) -> Option<&Party> {
        let has_slot =
            encounter(self.workspace(), key).is_some_and(|it| it.placements.iter().any(|placed| placed.slot));
        self.party.as_ref().filter(|_| has_slot)
    }

    /// The battle that the board takes HP, countdowns and targets from.
    pub fn opening(&self, key: &Key) -> Arc<Result<Opening, String>> {
        let (party, wave) = (self.party_for(key), self.board.wave);
        let start = || {
            let scenario = packs::scenario_with(self.workspace(), key, party).map_err(reasons::of_job)?;
            let battle = scenario.start(1, &mut ()).at_wave(wave);
            Ok(Opening { reading: Reading::of(&battle), battle })
        };
        self.opening.get(
            Staging { revision: self.document.revision(), encounter: key.clone(), party: party.cloned(), wave },
            start,
        )
    }

    pub fn rate(&self, encounter: &Key, policy: Policy) -> Rate {
        self.odds.rate(&*self.host, self.workspace(), encounter, self.party_for(encounter), policy)
    }

    pub fn heat(&self, subject: heat::Subject, workspace: Option<&Workspace>, pointed: Option<Cell>) -> Glimpse {
        let party = self.party_for(&subject.encounter);
        self.odds.heat.glimpse(&*self.host, subject, workspace, party, pointed)
    }

    pub fn usages(&self, key: &Key) -> Arc<Vec<Usage>> {
        self.usages.get((self.document.revision(), key.clone()), || self.workspace().usages(key))
    }

    pub fn cast(&self) -> Arc<Cast> {
        self.cast.get(self.document.revision(), || Cast::of(self.workspace()))
    }

    pub fn marks(&self) -> Arc<Marks> {
        self.marks.get((self.document.revision(), self.document.unsaved_count()), || Marks::of(&self.document))
    }

    pub fn sheet(&self, subject: Subject) -> Arc<Sheet> {
        self.sheet.get((self.document.revision(), subject), || Sheet::of(self.workspace(), subject))
    }

    /// The unlocks that earn a character.
    pub fn unlocks_of(&self, character: &str) -> Vec<Key> {
        let earns_it = |it: &&Definition| {
            it.body.as_ref().and_then(|body| body.unlock()).is_some_and(|it| *it.character == *character)
        };
        self.workspace().definitions(Table::Unlocks).filter(earns_it).map(|it| it.key.clone()).collect()
    }

    /// A pack in which the runtime can judge the unlocks.
    pub fn unlocks(&self) -> Arc<Result<Pack, String>> {
        let first = self.workspace().definitions(Table::Unlocks).next().map(|it| &it.key);
        self.unlocks
            .get(self.document.revision(), || packs::pack(self.workspace(), first, &[]).map_err(reasons::of_job))
    }

    /// The expectations that did not hold when they were last run. Asking runs them again, once typing has ended.
    pub fn unmet(&self) -> Answer<Vec<Unmet>> {
        if self.document.gesture().is_none() {
            let question = (self.document.revision(), Language::spoken());
            self.unmet.ask(question, || Job::send(&*self.host, self.workspace(), Verifying));
        }
        self.unmet.answer().unwrap_or_else(|| Ok(Arc::default()))
    }

    /// What many runs of a campaign came to when they were last played.
    pub fn survey(&self, campaign: &Key) -> Option<Answer<Survey>> {
        let errand = Surveying { campaign: campaign.clone(), party: self.party.clone(), policy: self.odds.policy };
        self.survey
            .ask((self.document.revision(), errand.clone()), || Job::send(&*self.host, self.workspace(), errand));
        let is_of_it =
            |answer: &Answer<Survey>| answer.as_ref().map_or(!self.survey.is_working(), |it| it.campaign == *campaign);
        self.survey.answer().filter(is_of_it)
    }

    /// What is being worked on in the background.
    pub fn work(&self) -> Option<&'static str> {
        let jobs = [
            (self.odds.is_seeking(), say!("looking-for-winning-line")),
            (self.studies.is_searching(), say!("work-searching")),
            (self.studies.is_reviewing(), say!("work-reviewing")),
            (self.survey.is_working(), say!("playing-campaign")),
            (self.odds.is_working(), say!("playing-battles")),
            (self.unmet.is_working(), say!("checking-expectations")),
        ];
        jobs.into_iter().find_map(|(is_running, what)| is_running.then_some(what))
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
