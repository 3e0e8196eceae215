//! The questions about a campaign.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::Party;
use halfgrid_jobs::runs::Runs;
use halfgrid_jobs::{JobError, packs};
use halfgrid_lab::campaign::CampaignSetup;
use halfgrid_lab::review::{CampaignReview, review_campaign};
use halfgrid_lab::{Policy, Sampling};
use halfgrid_words::say;
use serde::{Deserialize, Serialize};

use crate::model::tasks::Task;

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
        Runs::play(setup, self.policy, sampling.suited_to(self.policy))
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
