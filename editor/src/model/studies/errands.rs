//! What each study asks, and how it is answered.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::Party;
use halfgrid_game::campaign::Outline;
use halfgrid_jobs::suggest::{self, Wish};
use halfgrid_jobs::tune::Knob;
use halfgrid_jobs::{JobError, packs};
use halfgrid_lab::campaign::Expedition;
use halfgrid_lab::review::{CampaignReview, Review, review, review_campaign};
use halfgrid_lab::suggest::Advice;
use halfgrid_lab::{Bench, Cliff, Sample};
use halfgrid_schemas::content::Encounter;
use serde::{Deserialize, Serialize};

use super::knobs::Dial;
use crate::model::job::Errand;

/// A run is many battles, so a campaign's rates rest on fewer.
const RUNS: u64 = 120;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Reviewing {
    pub encounter: Key,
    pub party: Option<Party>,
}

impl Errand for Reviewing {
    type Answer = Review;

    fn run(self, workspace: &Workspace, bench: Bench) -> Result<Review, JobError> {
        let pack = packs::pack(workspace, Some(&self.encounter), &[])?;
        Ok(review(&pack, &self.encounter.id, self.party.as_ref(), bench)?)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReviewingCampaign {
    pub campaign: Key,
    pub party: Option<Party>,
}

impl Errand for ReviewingCampaign {
    type Answer = CampaignReview;

    fn run(self, workspace: &Workspace, mut bench: Bench) -> Result<CampaignReview, JobError> {
        let (pack, id) = (packs::pack(workspace, Some(&self.campaign), &[])?, &self.campaign.id);
        let party = self.party.unwrap_or(Outline::new(&pack, id)?.offered_party());
        bench.battles = RUNS;
        Ok(review_campaign(Expedition::new(&pack, id, &party, &[]), bench)?)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Counsel {
    pub advice: Advice,
    /// The encounter as each suggestion would leave it.
    pub boards: Vec<Encounter>,
}

impl Errand for Wish {
    type Answer = Counsel;

    fn run(self, workspace: &Workspace, bench: Bench) -> Result<Counsel, JobError> {
        let (advice, key) = (suggest::advice(workspace, &self, bench)?, &self.encounter);
        let board = |mends| suggest::encounter(&suggest::mended(workspace, key, mends)?, key).cloned();
        Ok(Counsel { boards: advice.suggestions.iter().map(|it| board(&it.mends)).collect::<Result<_, _>>()?, advice })
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub wish: Wish,
    pub dial: Dial,
}

/// A win rate against a number.
#[derive(Serialize, Deserialize)]
pub struct Trace {
    pub now: f64,
    /// The value that came nearest to the target, and its win rate.
    pub best: (f64, f64),
    pub samples: Vec<Sample>,
    pub cliff: Option<Cliff>,
}

impl Errand for Tuning {
    type Answer = Trace;

    fn run(self, workspace: &Workspace, bench: Bench) -> Result<Trace, JobError> {
        let knob = Knob::new(workspace, &self.dial.pointer(), None, None)?;
        let found = knob.search_for(workspace, &self.wish, bench)?;
        let (samples, cliff) = (found.curve.samples().into(), found.curve.cliff());
        Ok(Trace { now: knob.now, best: (found.value, found.win_rate), samples, cliff })
    }
}
