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
    CampaignRuns, ComparisonOfBuilds, Expectations, HeatMap, ReviewOfCampaign, ReviewOfFight, Suggestions, Trace,
    TunableNumber, Tuning, Unmet, WinRate,
};
use crate::model::commands::command::AnalysisCommand;
use crate::model::document::place::{Page, Place, Tab};
use crate::model::document::proposal::Proposal;
use crate::model::notices::{Notices, Outcome, Trouble, refuse};
use crate::model::tasks::State;

impl Project {
    fn win_rate(&self, encounter: &Key, policy: Policy) -> WinRate {
        WinRate { encounter: encounter.clone(), party: self.party_for(encounter).cloned(), policy }
    }

    pub fn rate(&self, encounter: &Key, policy: Policy) -> State<Estimate> {
        let task = self.win_rate(encounter, policy);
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
        let task =
            HeatMap { rate: self.win_rate(encounter, self.policy), side, placement, pointed: self.pointed.clone() };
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
        let party = self.party_for(encounter).cloned();
        self.tasks.ask(self.workspace(), ReviewOfFight { encounter: encounter.clone(), party })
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
        let (party, target) = (self.party_for(key).cloned(), self.target / 100.0);
        Ok(Wish { encounter: key.clone(), party, policy: self.policy, target })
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
            AnalysisCommand::Dismiss => {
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
