//! One open project, and what views may ask of it.

use std::path::Path;
use std::sync::{Arc, Mutex};

use halfgrid_compiler::{Definition, Key, Usage, Workspace};
use halfgrid_game::{Battle, Cell, Pack, Party, Progress, UnitIndex};
use halfgrid_jobs::sheet::Import;
use halfgrid_jobs::update::{self, Shipped};
use halfgrid_jobs::{packs, parties};
use halfgrid_lab::Policy;
use halfgrid_schemas::Table;
use halfgrid_words::Language;

use super::art::Art;
use super::baseline::Changes;
use super::marks::Marks;
use crate::model::analysis::{DrawnCurve, TestersFiles};
use crate::model::commands::dialog::Incoming;
use crate::model::document::Document;
use crate::model::document::backup::{Backup, Bookmark};
use crate::model::document::place::{Place, Trail};
use crate::model::editing::board::{Board, encounter};
use crate::model::editing::cast::Cast;
use crate::model::editing::table::{Sheet, Subject};
use crate::model::forecast::Forecasts;
use crate::model::host::Host;
use crate::model::memo::Memo;
use crate::model::notices::Notices;
use crate::model::playback::tester::Tester;
use crate::model::playback::{battle::Preview, campaign::CampaignPreview, drill::DrillPreview};
use crate::model::tasks::Tasks;
use crate::model::wording::{Amounts, Target, Teller, reasons};
use halfgrid_jobs::lineup::{self, Lineup};

const USUAL_TARGET: f64 = 60.0;

/// A battle as it would start, or as it would be when a wave has come.
pub struct Opening {
    pub battle: Battle,
    pub reading: Forecasts,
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
    pub campaign: CampaignPreview,
    pub drill: DrillPreview,
    pub tasks: Tasks,
    pub changes: Changes,
    /// The simulated player whose rates are shown.
    pub policy: Policy,
    /// The win rate that suggestions and tuning aim at, in percent.
    pub target: f64,
    /// The party that is tried in place of the stand-ins.
    pub party: Option<Party>,
    /// Whether a campaign's fights are judged with their stand-ins, and not with the parties that arrive.
    pub uses_stand_ins: bool,
    pub curve: DrawnCurve,
    /// A player's progress, made up for trying unlocks on.
    pub pretend: Progress,
    /// What the content is held against as an update.
    pub shipped: Shipped,
    pub(super) update: Memo<u64, Result<Vec<halfgrid_compiler::Diagnostic>, String>>,
    pub testers_files: TestersFiles,
    /// It is there if the page shows a playtester one fight or campaign, and nothing else.
    pub tester: Option<Tester>,
    pub shows_problems: bool,
    pub(super) host: Arc<dyn Host>,
    pub(super) backup: Backup,
    /// The revision and the party that the tasks and the trial are of.
    pub(super) followed: (u64, Option<Party>),
    /// The content at that revision.
    pub(super) followed_content: Workspace,
    pub(super) art: Art,
    /// Whether a save waits for conflicts to be settled.
    pub(super) is_saving: bool,
    pub(super) import: Memo<(u64, Incoming), Result<Import, String>>,
    /// The cell that a heat map favours.
    pub(super) pointed: Arc<Mutex<Option<Cell>>>,
    amounts: Amounts,
    opening: Memo<Staging, Result<Opening, String>>,
    usages: Memo<(u64, Key), Vec<Usage>>,
    dependents: Memo<(u64, Key), Vec<Key>>,
    offered_party: Memo<(u64, Key), Vec<String>>,
    campaign_with: Memo<(u64, Key), Option<Key>>,
    unlocks: Memo<u64, Result<Pack, String>>,
    cast: Memo<u64, Cast>,
    marks: Memo<(u64, usize), Marks>,
    sheet: Memo<(u64, Subject), Sheet>,
}

impl Project {
    pub fn new(workspace: Workspace, host: Arc<dyn Host>, notices: &mut Notices) -> Self {
        let document = Document::new(workspace);
        let mut backup = Backup::load(&*host, &document, notices);
        let workspace = document.workspace();
        let spoken = Language::spoken().tag();
        let language = if workspace.languages().any(|it| it == spoken) { spoken } else { "en" };
        let first = || Bookmark { place: Place::first(workspace), language: language.into() };
        let Bookmark { mut place, language } = backup.bookmark.get_or_insert_with(first).clone();
        // A page that only the backup has is waited for.
        if !place.page.exists_in(workspace) && backup.offer.is_none() {
            place = Place::first(workspace);
        }
        Self {
            followed: (document.revision(), None),
            followed_content: workspace.clone(),
            changes: Changes::new(workspace, host.has_git(workspace.root())),
            shows_problems: workspace.has_errors(),
            document,
            place,
            trail: Trail::default(),
            language,
            board: Board::default(),
            preview: Preview::default(),
            campaign: CampaignPreview::default(),
            drill: DrillPreview::default(),
            tasks: Tasks::new(host.clone()),
            policy: Policy::Regular,
            target: USUAL_TARGET,
            party: None,
            uses_stand_ins: false,
            curve: DrawnCurve::default(),
            campaign_with: Memo::default(),
            pretend: Progress::default(),
            shipped: Shipped::default(),
            testers_files: TestersFiles::default(),
            tester: None,
            update: Memo::default(),
            host,
            backup,
            is_saving: false,
            import: Memo::default(),
            pointed: Arc::default(),
            amounts: Amounts::default(),
            opening: Memo::default(),
            usages: Memo::default(),
            dependents: Memo::default(),
            offered_party: Memo::default(),
            art: Art::default(),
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
        Teller {
            workspace: self.workspace(),
            language: &self.language,
            amounts: &self.amounts,
            is_compressed: false,
            target: Target::InRange,
        }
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
        self.backup.offer.as_ref().map(|offer| offer.edited.len())
    }

    /// The party that is being tried, if this encounter has a slot for one.
    pub fn party_for(&self, key: &Key) -> Option<&Party> {
        let has_slot =
            encounter(self.workspace(), key).is_some_and(|it| it.placements.iter().any(|placed| placed.slot));
        self.party.as_ref().filter(|_| has_slot)
    }

    /// The campaign whose parties arrive at a fight.
    pub fn campaign_with(&self, key: &Key) -> Arc<Option<Key>> {
        self.campaign_with
            .get((self.document.revision(), key.clone()), || lineup::campaign_with(self.workspace(), key).cloned())
    }

    /// Who fills a fight's slots for its rates.
    pub fn lineup_for(&self, key: &Key) -> Lineup {
        match self.party_for(key) {
            Some(party) => Lineup::Party(party.clone()),
            None if self.uses_stand_ins || self.campaign_with(key).is_none() => Lineup::StandIns,
            None => Lineup::Arrivals,
        }
    }

    /// The battle that the board takes HP, countdowns and targets from.
    pub fn opening(&self, key: &Key) -> Arc<Result<Opening, String>> {
        let (party, wave) = (self.party_for(key), self.board.wave);
        let start = || {
            let scenario = packs::scenario(self.workspace(), key, party).map_err(reasons::of_job)?;
            let battle = scenario.start(1, &mut ()).at_wave(wave);
            Ok(Opening { reading: Forecasts::of(&battle), battle })
        };
        self.opening.get(
            Staging { revision: self.document.revision(), encounter: key.clone(), party: party.cloned(), wave },
            start,
        )
    }

    /// Who stands in a placement: in a slot, that is the member of the party being tried. `None` for a slot that is left over.
    pub fn occupant(&self, key: &Key, index: usize) -> Option<Key> {
        let (placement, opening) = (encounter(self.workspace(), key)?.placements.get(index)?, self.opening(key));
        let id = match &*opening {
            Ok(opening) if placement.slot && self.party.is_some() => {
                opening.battle.unit_at(UnitIndex::of_placement(index)).filter(|it| it.member().is_some())?.about().id()
            }
            _ => &placement.unit,
        };
        Some(
            self.workspace()
                .definition(Table::Units, id)
                .map_or_else(|| Key::new(Table::Units, id), |it| it.key.clone()),
        )
    }

    /// The characters that a campaign offers a new player.
    pub fn offered_party(&self, campaign: &Key) -> Arc<Vec<String>> {
        // The map says why, if it can't be played.
        let offered = || parties::offered(self.workspace(), campaign).unwrap_or_default();
        self.offered_party.get((self.document.revision(), campaign.clone()), offered)
    }

    pub fn usages(&self, key: &Key) -> Arc<Vec<Usage>> {
        self.usages.get((self.document.revision(), key.clone()), || self.workspace().usages(key))
    }

    /// All that uses a definition, however indirectly.
    pub fn dependents(&self, key: &Key) -> Arc<Vec<Key>> {
        let workspace = self.workspace();
        let all = workspace.tables().filter(|&it| it != Table::Expectations).flat_map(|it| workspace.definitions(it));
        let uses_it = |user: &&Key| *user != key && workspace.dependencies(user).any(|it| it.key == *key);
        self.dependents
            .get((self.document.revision(), key.clone()), || all.map(|it| &it.key).filter(uses_it).cloned().collect())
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

    /// What shipping the content would do to those who have `shipped`.
    pub fn update_problems(&self) -> Arc<Result<Vec<halfgrid_compiler::Diagnostic>, String>> {
        let check = || update::check(&self.host.files(), &self.shipped, self.workspace()).map_err(reasons::of_job);
        self.update.get(self.document.revision(), check)
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark { place: Place { target: None, ..self.place.clone() }, language: self.language.clone() }
    }

    /// Whether a crash now would lose an edit or the place.
    pub fn needs_keeping(&self) -> bool {
        self.backup.is_behind(&self.document, &self.bookmark())
    }

    pub fn keep(&mut self, notices: &mut Notices) {
        self.backup.keep(&*self.host, &self.document, self.bookmark(), notices);
    }

    /// Removes the backup of work that was saved or given up. One that is still on offer stays.
    pub fn close(mut self, notices: &mut Notices) {
        self.keep(notices);
        if self.backup.offer.is_none() && self.document.unsaved_count() > 0 {
            self.backup.discard(&*self.host, notices);
        }
        let saved = self.document.saved_texts();
        let stored = self.workspace().sources().filter(|it| !saved.contains_key(it.path())).map(|it| it.text());
        if let Err(trouble) =
            self.art.keep_only(&*self.host, stored.chain(saved.values().flatten().map(String::as_str)))
        {
            notices.report(trouble);
        }
    }
}
