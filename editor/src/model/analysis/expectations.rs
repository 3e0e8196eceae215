//! Which of the project's expectations do not hold.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_jobs::JobError;
use halfgrid_jobs::expectations::{self, Failure, Tested};
use halfgrid_lab::Sampling;
use halfgrid_words::say;
use serde::{Deserialize, Serialize};

use crate::model::tasks::Task;
use crate::model::wording::reasons;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unmet {
    pub expectation: Key,
    /// The encounter or campaign.
    pub subject: Key,
    pub failures: Vec<String>,
    /// The values, by their paths, with which it would hold. `None` if no values would do.
    pub new_values: Option<Vec<(Vec<String>, serde_json::Value)>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Expectations;

impl Task for Expectations {
    type Answer = Vec<Unmet>;

    fn activity() -> &'static str {
        say!("checking-expectations")
    }

    fn answer(self, workspace: &Workspace, sampling: Sampling, _: &dyn Fn(Vec<Unmet>)) -> Result<Vec<Unmet>, JobError> {
        let sentence = |failure| match failure {
            Failure::Missed(miss) => reasons::of_miss(&miss),
            Failure::Unplayable(error) => reasons::of_play(&error),
            Failure::Console(fault) => fault,
        };
        let unmet = |Tested { expectation, subject, failures }| Unmet {
            new_values: failures.iter().map(Failure::new_value).collect(),
            expectation,
            subject,
            failures: failures.into_iter().map(sentence).collect(),
        };
        Ok(expectations::run(workspace, sampling)?
            .into_iter()
            .filter(|it| !it.failures.is_empty())
            .map(unmet)
            .collect())
    }
}
