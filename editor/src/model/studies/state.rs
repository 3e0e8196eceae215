//! The studies that have been asked for since the last edit.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::{Party, Replay};
use halfgrid_jobs::suggest::Wish;
use halfgrid_lab::review::{CampaignReview, Review};

use super::errands::{Counsel, Reviewing, ReviewingCampaign, Trace, Tuning};
use super::knobs::Dial;
use crate::model::host::Host;
use crate::model::job::{Job, State};
use crate::model::shelf::Shelf;

const USUAL_TARGET: f64 = 60.0;

#[derive(Clone, Debug)]
pub enum StudyCommand {
    /// In percent.
    SetTarget(f64),
    Suggest,
    /// The suggestion at this position.
    Apply(usize),
    Tune(Dial),
    /// Stops the search for suggestions or for a value, or puts its result away.
    Dismiss,
    Watch(Box<Replay>),
}

pub struct Studies {
    /// The win rate that is wanted, in percent.
    pub target: f64,
    reviews: Shelf<Reviewing>,
    campaigns: Shelf<ReviewingCampaign>,
    counsel: Option<(Wish, Job<Counsel>)>,
    trace: Option<(Tuning, Job<Trace>)>,
}

impl Default for Studies {
    fn default() -> Self {
        Self {
            target: USUAL_TARGET,
            reviews: Shelf::default(),
            campaigns: Shelf::default(),
            counsel: None,
            trace: None,
        }
    }
}

impl Studies {
    pub fn review(&self, host: &dyn Host, workspace: &Workspace, key: &Key, party: Option<&Party>) -> State<Review> {
        self.reviews.ask(host, workspace, Reviewing { encounter: key.clone(), party: party.cloned() })
    }

    pub fn campaign(
        &self,
        host: &dyn Host,
        workspace: &Workspace,
        key: &Key,
        party: Option<&Party>,
    ) -> State<CampaignReview> {
        self.campaigns.ask(host, workspace, ReviewingCampaign { campaign: key.clone(), party: party.cloned() })
    }

    pub fn suggest(&mut self, host: &dyn Host, workspace: &Workspace, wish: Wish) {
        self.counsel = Some((wish.clone(), Job::send(host, workspace, wish)));
    }

    pub fn tune(&mut self, host: &dyn Host, workspace: &Workspace, tuning: Tuning) {
        self.trace = Some((tuning.clone(), Job::send(host, workspace, tuning)));
    }

    pub fn counsel(&self, encounter: &Key) -> Option<(&Wish, State<Counsel>)> {
        self.counsel.as_ref().filter(|(wish, _)| wish.encounter == *encounter).map(|(wish, job)| (wish, job.state()))
    }

    pub fn trace(&self, encounter: &Key) -> Option<(&Tuning, State<Trace>)> {
        self.trace.as_ref().filter(|(it, _)| it.wish.encounter == *encounter).map(|(it, job)| (it, job.state()))
    }

    pub fn dismiss(&mut self) {
        (self.counsel, self.trace) = (None, None);
    }

    pub fn is_reviewing(&self) -> bool {
        self.reviews.is_working() || self.campaigns.is_working()
    }

    pub fn is_searching(&self) -> bool {
        self.counsel.as_ref().is_some_and(|(_, job)| job.result().is_none())
            || self.trace.as_ref().is_some_and(|(_, job)| job.result().is_none())
    }

    /// Stops the reviews that nobody has asked for since the last call.
    pub fn stop_unasked(&mut self) {
        self.reviews.stop_unasked();
        self.campaigns.stop_unasked();
    }

    /// Drops all results, since the content has changed.
    pub fn forget(&mut self) {
        *self = Self { target: self.target, ..Self::default() };
    }
}
