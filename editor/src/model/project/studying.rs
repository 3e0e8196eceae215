//! Starts a project's studies, and acts on what they found.

use halfgrid_compiler::Key;
use halfgrid_jobs::report::mends::Adviser;
use halfgrid_jobs::suggest::{self, Wish};
use halfgrid_lab::review::{CampaignReview, Review};
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::state::Project;
use crate::model::job::State;
use crate::model::notices::{Notices, Outcome, Trouble, refuse};
use crate::model::place::{Page, Place, Tab};
use crate::model::proposal::Proposal;
use crate::model::studies::{StudyCommand, Tuning};

impl Project {
    /// Asking for a review starts the work on it.
    pub fn review(&self, encounter: &Key) -> State<Review> {
        self.studies.review(&*self.host, self.workspace(), encounter, self.party_for(encounter))
    }

    pub fn campaign_review(&self, campaign: &Key) -> State<CampaignReview> {
        self.studies.campaign(&*self.host, self.workspace(), campaign, self.party.as_ref())
    }

    fn wish(&self) -> Outcome<Wish> {
        let Some(key) = self.place.definition().filter(|key| key.table == Table::Encounters) else {
            return refuse(say!("open-a-fight-first"));
        };
        let (party, target) = (self.party_for(key).cloned(), self.studies.target / 100.0);
        Ok(Wish { encounter: key.clone(), party, policy: self.odds.policy, target })
    }

    fn suggestion(&self, position: usize) -> Outcome<Proposal> {
        let (workspace, key) = (self.workspace(), self.wish()?.encounter);
        let Some((_, State::Done(counsel))) = self.studies.counsel(&key) else {
            return refuse(say!("suggestion-gone"));
        };
        let Some(suggestion) = counsel.advice.suggestions.get(position) else { return refuse(say!("suggestion-gone")) };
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

    pub(super) fn on_study(&mut self, command: StudyCommand, notices: &mut Notices) -> Outcome {
        match command {
            StudyCommand::SetTarget(percent) => self.studies.target = percent,
            StudyCommand::Suggest => {
                let wish = self.wish()?;
                self.go(Place::new(Page::Definition(wish.encounter.clone())));
                self.studies.suggest(&*self.host, self.document.workspace(), wish);
            }
            StudyCommand::Apply(position) => {
                self.apply(self.suggestion(position)?, notices);
                self.place.selection.clear();
            }
            StudyCommand::Tune(dial) => {
                let tuning = Tuning { wish: self.wish()?, dial };
                self.studies.tune(&*self.host, self.document.workspace(), tuning);
            }
            StudyCommand::Dismiss => self.studies.dismiss(),
            StudyCommand::Watch(replay) => {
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
