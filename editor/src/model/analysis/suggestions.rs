//! The changes that would give a fight the win rate that is wanted.

use halfgrid_compiler::Workspace;
use halfgrid_jobs::JobError;
use halfgrid_jobs::suggest::{self, Wish};
use halfgrid_lab::Sampling;
use halfgrid_lab::suggest::Advice;
use halfgrid_schemas::content::Encounter;
use halfgrid_words::say;
use serde::{Deserialize, Serialize};

use crate::model::tasks::Task;

#[derive(Serialize, Deserialize)]
pub struct Suggestions {
    pub advice: Advice,
    /// The encounter as each suggestion would leave it.
    pub boards: Vec<Encounter>,
}

impl Task for Wish {
    type Answer = Suggestions;

    fn activity() -> &'static str {
        say!("work-searching")
    }

    fn answer(
        self,
        workspace: &Workspace,
        sampling: Sampling,
        _: &dyn Fn(Suggestions),
    ) -> Result<Suggestions, JobError> {
        let (advice, key) = (suggest::advice(workspace, &self, sampling)?, &self.encounter);
        let board = |mends| suggest::encounter(&suggest::mended(workspace, key, mends)?, key).cloned();
        Ok(Suggestions {
            boards: advice.suggestions.iter().map(|it| board(&it.mends)).collect::<Result<_, _>>()?,
            advice,
        })
    }
}
