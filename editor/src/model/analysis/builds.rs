//! The question of which builds are too good.

use halfgrid_compiler::Workspace;
use halfgrid_jobs::JobError;
use halfgrid_jobs::builds::{self, USUAL_BUDGET};
use halfgrid_lab::review::Builds;
use halfgrid_lab::{Policy, Sampling};
use halfgrid_words::say;
use serde::{Deserialize, Serialize};

use crate::model::tasks::Task;

#[derive(Clone, Serialize, Deserialize)]
pub struct ComparisonOfBuilds {
    pub policy: Policy,
}

impl Task for ComparisonOfBuilds {
    type Answer = Builds;

    fn activity() -> &'static str {
        say!("comparing-builds")
    }

    fn answer(self, workspace: &Workspace, sampling: Sampling, so_far: &dyn Fn(Builds)) -> Result<Builds, JobError> {
        builds::compare(workspace, self.policy, (sampling.suited_to(self.policy), USUAL_BUDGET), so_far)
    }
}
