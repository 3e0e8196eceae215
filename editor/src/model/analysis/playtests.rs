//! The questions of what testers played, and which simulated player plays as they do.

use std::sync::Arc;

use halfgrid_compiler::Workspace;
use halfgrid_jobs::playtests::{Playtest, Reading, USUAL_LOSSES};
use halfgrid_jobs::{JobError, packs};
use halfgrid_lab::Sampling;
use halfgrid_lab::fit::Fit;
use halfgrid_words::say;
use serde::{Deserialize, Serialize};

use crate::model::tasks::Task;

/// It carries the files' texts, since a browser's worker has no other way to them.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct TestersFiles {
    /// Tells one choice of files from the next.
    pub serial: u64,
    pub texts: Arc<Vec<(String, Result<String, String>)>>,
}

impl Task for TestersFiles {
    type Answer = Playtest;

    fn activity() -> &'static str {
        say!("reading-playtests")
    }

    fn identity(&self) -> String {
        self.serial.to_string()
    }

    fn answer(
        self,
        workspace: &Workspace,
        sampling: Sampling,
        so_far: &dyn Fn(Playtest),
    ) -> Result<Playtest, JobError> {
        let pack = packs::pack(workspace, None, &[])?;
        let reading = Reading::new(&*self.texts, &pack, sampling.part(0.0, 0.2))?;
        Playtest::of(&reading, USUAL_LOSSES, sampling.part(0.2, 1.0), &|it| so_far(it.clone()))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Fitting(pub TestersFiles);

impl Task for Fitting {
    type Answer = Option<Fit>;

    fn activity() -> &'static str {
        say!("fitting-player")
    }

    fn identity(&self) -> String {
        self.0.identity()
    }

    fn answer(
        self,
        workspace: &Workspace,
        sampling: Sampling,
        _: &dyn Fn(Option<Fit>),
    ) -> Result<Option<Fit>, JobError> {
        let pack = packs::pack(workspace, None, &[])?;
        Reading::new(&*self.0.texts, &pack, sampling.part(0.0, 0.1))?.fit(sampling.part(0.1, 1.0))
    }
}
