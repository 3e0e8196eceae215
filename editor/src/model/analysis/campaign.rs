//! The questions about a campaign.

use std::collections::BTreeMap;

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::Party;
use halfgrid_jobs::pacing::{self, Pace, Paced, Slope};
use halfgrid_jobs::runs::Runs;
use halfgrid_jobs::{JobError, packs};
use halfgrid_lab::campaign::{CampaignSetup, RunTotals};
use halfgrid_lab::review::{CampaignReview, review_campaign};
use halfgrid_lab::{Policy, Sampling};
use halfgrid_words::say;
use serde::{Deserialize, Serialize};

use crate::model::tasks::Task;

/// How hard the designer wants a campaign to be.
pub struct DrawnCurve {
    pub slope: Slope,
    /// In percent.
    pub clear: f64,
    /// The targets that were dragged away from the slope, by the campaign and the stage's fights, so that they move with it.
    pub dragged: BTreeMap<(Key, Vec<String>), f64>,
}

impl Default for DrawnCurve {
    fn default() -> Self {
        Self { slope: Slope::Rising, clear: 40.0, dragged: BTreeMap::new() }
    }
}

impl DrawnCurve {
    pub fn pace(&self, campaign: &Key, policy: Policy, now: &RunTotals) -> Pace {
        let (mut targets, mut clear) = (self.slope.targets(self.clear / 100.0, now), Some(self.clear / 100.0));
        for (&stage, target) in &mut targets {
            if let Some(&own) =
                self.dragged.get(&(campaign.clone(), now.stages[stage].fights.keys().cloned().collect()))
            {
                (*target, clear) = (own, None);
            }
        }
        Pace { campaign: campaign.clone(), policy, targets, clear }
    }
}

impl Task for Pace {
    type Answer = Paced;

    fn activity() -> &'static str {
        say!("work-searching")
    }

    fn answer(self, workspace: &Workspace, sampling: Sampling, _: &dyn Fn(Paced)) -> Result<Paced, JobError> {
        self.search(workspace, sampling.with_battles(pacing::BATTLES))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct CampaignRuns {
    pub campaign: Key,
    pub party: Option<Party>,
    pub policy: Policy,
}

impl Task for CampaignRuns {
    type Answer = Runs;

    fn activity() -> &'static str {
        say!("playing-campaign")
    }

    fn answer(self, workspace: &Workspace, sampling: Sampling, _: &dyn Fn(Runs)) -> Result<Runs, JobError> {
        let pack = &packs::pack(workspace, Some(&self.campaign), &[])?;
        let setup = CampaignSetup { pack, campaign: &self.campaign.id, party: self.party.as_ref(), curses: &[] };
        Runs::play(&setup.runner()?, self.policy, None, sampling.suited_to(self.policy))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ReviewOfCampaign {
    pub campaign: Key,
    pub party: Option<Party>,
}

impl Task for ReviewOfCampaign {
    type Answer = CampaignReview;

    fn activity() -> &'static str {
        say!("work-reviewing")
    }

    fn answer(
        self,
        workspace: &Workspace,
        sampling: Sampling,
        _: &dyn Fn(CampaignReview),
    ) -> Result<CampaignReview, JobError> {
        let pack = &packs::pack(workspace, Some(&self.campaign), &[])?;
        let setup = CampaignSetup { pack, campaign: &self.campaign.id, party: self.party.as_ref(), curses: &[] };
        Ok(review_campaign(setup, sampling)?)
    }
}
