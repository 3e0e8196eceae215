//! All that a player has, as one value.

use serde::{Deserialize, Serialize};

use super::run::Run;
use super::save::Save;
use crate::{Error, Pack, Progress, Sink};

/// The progress and the run under way. A crash between storing one and storing the other would count a fight twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub progress: Progress,
    pub run: Option<Save>,
}

impl SavedGame {
    pub fn new(progress: &Progress, run: Option<&Run>) -> Self {
        let mut progress = progress.clone();
        run.iter().for_each(|run| run.credit(&mut progress));
        Self { progress, run: run.map(Run::save) }
    }

    /// Goes on, on this or a later build of the pack. A run whose campaign is gone is `Error::NoCampaign`, and
    /// `progress` is then still good.
    pub fn resume(&self, pack: &Pack, sink: &mut dyn Sink) -> Result<(Progress, Option<Run>), Error> {
        let run = self.run.as_ref().map(|save| Run::resume(pack, save, sink)).transpose()?;
        let mut progress = self.progress.clone();
        progress.update(pack);
        run.iter().for_each(|run| run.credit(&mut progress));
        Ok((progress, run))
    }
}
