//! Asks the questions about a project that take long, and acts on their answers.

use std::sync::{Arc, PoisonError};

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::{Cell, Side};
use halfgrid_jobs::report::mends::Adviser;
use halfgrid_jobs::runs::Runs;
use halfgrid_jobs::suggest::{self, Wish};
use halfgrid_lab::review::{Builds, CampaignReview, Review};
use halfgrid_lab::{Estimate, Policy};
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::state::Project;
use crate::model::analysis::{
    ArrivingParties, CampaignRuns, ComparisonOfBuilds, DrawnCurve, Expectations, HeatMap, ReviewOfCampaign,
    ReviewOfFight, Suggestions, Trace, TunableNumber, Tuning, Unmet, WinRate,
};
use crate::model::commands::command::AnalysisCommand;
use crate::model::document::place::{Page, Place, Tab};
use crate::model::document::proposal::Proposal;
use crate::model::notices::{Notices, Outcome, Trouble, refuse};
use crate::model::tasks::State;
use halfgrid_jobs::lineup::Lineup;
use halfgrid_jobs::pacing::{Pace, Paced};

impl Project {
    pub fn rate(&self, encounter: &Key, policy: Policy) -> State<Estimate> {
        self.rate_with(encounter, self.lineup_for(encounter), policy)
    }

    pub fn arriving_parties(&self, encounter: &Key) -> State<usize> {
        self.tasks.ask(self.workspace(), ArrivingParties { encounter: encounter.clone() })
    }

    /// What is wanted of a campaign, once it is known how it goes now.
    pub fn pace(&self, campaign: &Key) -> Option<Pace> {
        Some(self.curve.pace(campaign, self.policy, &self.runs(campaign).ok()??.totals))
    }

    /// The search that was started for that.
    pub fn paced(&self, campaign: &Key) -> Option<State<Paced>> {
        self.tasks.started::<Pace>().filter(|(it, _)| Some(it) == self.pace(campaign).as_ref()).map(|(_, state)| state)
    }

    fn open_campaign(&self) -> Outcome<Key> {
        let open = self.place.definition().filter(|key| key.table == Table::Campaigns);
        open.cloned().map_or_else(|| refuse(say!("open-a-campaign-first")), Ok)
    }

    fn curve_applied(&self) -> Outcome<Proposal> {
        let Some(State::Done(paced)) = self.paced(&self.open_campaign()?) else {
            return refuse(say!("suggestion-gone"));
        };
        let change = paced.changes.change(self.workspace())?;
        let remark = Some(say!("curve-applied", count = paced.changes.count()));
        Ok(Proposal { remark, ..Proposal::new(say!("step-apply-curve"), change, &self.place) })
    }

    pub fn rate_with(&self, encounter: &Key, lineup: Lineup, policy: Policy) -> State<Estimate> {
        let task = WinRate { encounter: encounter.clone(), lineup, policy };
        // A heat map has every core to itself.
        match self.tasks.is_working_on::<HeatMap>() {
            true => self.tasks.peek(&task).unwrap_or_default(),
            false => self.tasks.ask(self.workspace(), task),
        }
    }

    /// It starts as soon as there is a `workspace` in which the placement stands somewhere.
    pub fn heat_map(
        &self,
        (encounter, side, placement): (&Key, Side, usize),
        workspace: Option<&Workspace>,
        pointed: Option<Cell>,
    ) -> Option<State<Vec<(Cell, Estimate)>>> {
        *self.pointed.lock().unwrap_or_else(PoisonError::into_inner) = pointed;
        let rate = WinRate { encounter: encounter.clone(), lineup: self.lineup_for(encounter), policy: self.policy };
        let task = HeatMap { rate, side, placement, pointed: self.pointed.clone() };
        let workspace = workspace.or_else(|| self.tasks.peek(&task).map(|_| self.workspace()))?;
        Some(self.tasks.ask(workspace, task))
    }

    /// The expectations that are known not to hold. They are run once typing has ended.
    pub fn unmet(&self) -> Result<Arc<Vec<Unmet>>, String> {
        let state = match self.document.gesture() {
            Some(_) => self.tasks.peek(&Expectations).unwrap_or_default(),
            None => self.tasks.ask(self.workspace(), Expectations),
        };
        state.best().map(Option::unwrap_or_default)
    }

    /// For a report, which is in English: each expectation that fails, or why that is not known.
    pub(super) fn about_expectations(&self) -> Vec<String> {
        let failing = |it: &Unmet| format!("expectation `{}` fails: {}", it.expectation.id, it.failures.join("; "));
        match self.tasks.peek(&Expectations).unwrap_or_default() {
            _ if self.workspace().definitions(Table::Expectations).next().is_none() => Vec::new(),
            State::Done(unmet) => unmet.iter().map(failing).collect(),
            State::Failed(why) => vec![format!("the expectations can't be played: {why}")],
            State::Working { .. } => vec!["the expectations are still being played".into()],
        }
    }

    /// What many runs of a campaign come to, once they have been played.
    pub fn runs(&self, campaign: &Key) -> Result<Option<Arc<Runs>>, String> {
        let task = CampaignRuns { campaign: campaign.clone(), party: self.party.clone(), policy: self.policy };
        self.tasks.ask(self.workspace(), task).best()
    }

    pub fn review(&self, encounter: &Key) -> State<Review> {
        self.tasks
            .ask(self.workspace(), ReviewOfFight { encounter: encounter.clone(), lineup: self.lineup_for(encounter) })
    }

    pub fn builds(&self) -> State<Builds> {
        self.tasks.ask(self.workspace(), ComparisonOfBuilds { policy: self.policy })
    }

    pub fn campaign_review(&self, campaign: &Key) -> State<CampaignReview> {
        self.tasks.ask(self.workspace(), ReviewOfCampaign { campaign: campaign.clone(), party: self.party.clone() })
    }

    pub fn suggestions(&self, encounter: &Key) -> Option<(Wish, State<Suggestions>)> {
        self.tasks.started::<Wish>().filter(|(wish, _)| self.is_wished(wish, encounter))
    }

    pub fn trace(&self, encounter: &Key, tuned: &TunableNumber) -> Option<(Tuning, State<Trace>)> {
        self.tasks.started::<Tuning>().filter(|(it, _)| self.is_wished(&it.wish, encounter) && it.tuned == *tuned)
    }

    /// Whether a search was made for what is asked of a fight now.
    fn is_wished(&self, wish: &Wish, encounter: &Key) -> bool {
        wish.encounter == *encounter && self.wish().is_ok_and(|now| now == *wish)
    }

    pub(super) fn wish(&self) -> Outcome<Wish> {
        let Some(key) = self.place.definition().filter(|key| key.table == Table::Encounters) else {
            return refuse(say!("open-a-fight-first"));
        };
        let (lineup, target) = (self.lineup_for(key), self.target / 100.0);
        Ok(Wish { encounter: key.clone(), lineup, policy: self.policy, target })
    }

    fn suggestion(&self, position: usize) -> Outcome<Proposal> {
        let (workspace, key) = (self.workspace(), self.wish()?.encounter);
        let Some((_, State::Done(found))) = self.suggestions(&key) else {
            return refuse(say!("suggestion-gone"));
        };
        let Some(suggestion) = found.advice.suggestions.get(position) else { return refuse(say!("suggestion-gone")) };
        let refused = |why: halfgrid_jobs::JobError| Trouble::Refused(why.to_string());
        let encounter = suggest::encounter(workspace, &key).map_err(refused)?;
        let change = suggest::change(workspace, &key, &suggestion.mends).map_err(refused)?;
        let mends = Adviser { workspace, encounter, language: &self.language }.mends(&suggestion.mends);
        let proposal = Proposal::new(say!("step-apply-suggestion"), change, &self.place);
        Ok(Proposal {
            remark: Some(say!("suggestion-applied", mends)),
            after: Place::new(Page::Definition(key)),
            ..proposal
        })
    }

    pub(super) fn on_analysis(&mut self, command: AnalysisCommand, notices: &mut Notices) -> Outcome {
        match command {
            AnalysisCommand::SetTarget(percent) => self.target = percent,
            AnalysisCommand::Suggest => {
                let wish = self.wish()?;
                self.go(Place::new(Page::Definition(wish.encounter.clone())));
                self.tasks.start(self.document.workspace(), wish);
            }
            AnalysisCommand::Apply(position) => {
                self.apply(self.suggestion(position)?, notices);
                self.place.selection.clear();
            }
            AnalysisCommand::Tune(tuned) => {
                let tuning = Tuning { wish: self.wish()?, tuned };
                self.tasks.start(self.document.workspace(), tuning);
            }
            AnalysisCommand::UseStandIns(are_used) => self.uses_stand_ins = are_used,
            AnalysisCommand::SetCurve(slope, clear) => {
                self.curve = DrawnCurve { slope, clear, ..DrawnCurve::default() }
            }
            AnalysisCommand::DragTarget(fights, target) => {
                _ = self.curve.dragged.insert((self.open_campaign()?, fights), target)
            }
            AnalysisCommand::FitCurve => {
                let Some(pace) = self.pace(&self.open_campaign()?) else { return refuse(say!("curve-waits-for-runs")) };
                self.tasks.start(self.document.workspace(), pace);
            }
            AnalysisCommand::ApplyCurve => self.apply(self.curve_applied()?, notices),
            AnalysisCommand::Dismiss => {
                self.tasks.cancel::<Pace>();
                self.tasks.cancel::<Wish>();
                self.tasks.cancel::<Tuning>();
            }
            AnalysisCommand::Watch(replay) => {
                let key = Key::new(Table::Encounters, &replay.encounter);
                if replay.party.is_some() {
                    self.party.clone_from(&replay.party);
                }
                self.preview.load(&key, *replay);
                self.preview.is_playing = true;
                self.go(Place { tab: Tab::Preview, ..Place::new(Page::Definition(key)) });
            }
        }
        Ok(())
    }
}
