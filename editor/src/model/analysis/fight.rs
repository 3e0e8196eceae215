//! The questions about one fight as it is.

use std::sync::{Arc, Mutex, PoisonError};

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::{Cell, Party, Side, UnitIndex};
use halfgrid_jobs::lineup::Lineup;
use halfgrid_jobs::{JobError, packs};
use halfgrid_lab::review::{Review, review_among};
use halfgrid_lab::{Estimate, Policy, Sampling, Solution, heat_map, solve};
use halfgrid_words::say;
use serde::{Deserialize, Serialize};

use crate::model::tasks::{Lifetime, Task};

const POSITIONS_TO_SOLVE: u64 = 200_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct ArrivingParties {
    pub encounter: Key,
}

impl Task for ArrivingParties {
    /// How many there are.
    type Answer = usize;

    fn activity() -> &'static str {
        say!("playing-campaign")
    }

    fn answer(self, workspace: &Workspace, sampling: Sampling, _: &dyn Fn(usize)) -> Result<usize, JobError> {
        Ok(Lineup::Arrivals.arrivals(workspace, &self.encounter, sampling)?.len())
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct WinRate {
    pub encounter: Key,
    pub lineup: Lineup,
    pub policy: Policy,
}

impl Task for WinRate {
    type Answer = Estimate;

    fn activity() -> &'static str {
        say!("playing-battles")
    }

    fn answer(self, workspace: &Workspace, sampling: Sampling, _: &dyn Fn(Estimate)) -> Result<Estimate, JobError> {
        let scenario = self.lineup.scenario(workspace, &self.encounter, sampling)?;
        Ok(sampling.quiet().suited_to(self.policy).win_rate(&scenario, self.policy)?)
    }
}

/// A win rate, with one placement on each cell.
#[derive(Clone, Serialize, Deserialize)]
pub struct HeatMap {
    pub rate: WinRate,
    pub side: Side,
    pub placement: usize,
    /// The cell under the pointer. A browser's worker does not hear of it.
    #[serde(skip)]
    pub pointed: Arc<Mutex<Option<Cell>>>,
}

impl Task for HeatMap {
    type Answer = Vec<(Cell, Estimate)>;
    /// The next drag may be of another new unit.
    const LIFETIME: Lifetime = Lifetime::WhileAsked;

    fn activity() -> &'static str {
        say!("playing-battles")
    }

    fn answer(
        self,
        workspace: &Workspace,
        sampling: Sampling,
        so_far: &dyn Fn(Self::Answer),
    ) -> Result<Self::Answer, JobError> {
        let WinRate { encounter, lineup, policy } = self.rate;
        let scenario = lineup.scenario(workspace, &encounter, sampling)?;
        let pointed = || *self.pointed.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(heat_map((&scenario, UnitIndex::of_placement(self.placement)), policy, sampling, pointed, so_far)?)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ReviewOfFight {
    pub encounter: Key,
    pub lineup: Lineup,
}

impl Task for ReviewOfFight {
    type Answer = Review;

    fn activity() -> &'static str {
        say!("work-reviewing")
    }

    fn answer(self, workspace: &Workspace, sampling: Sampling, _: &dyn Fn(Review)) -> Result<Review, JobError> {
        let pack = packs::pack(workspace, Some(&self.encounter), &[])?;
        let arrivals = self.lineup.arrivals(workspace, &self.encounter, sampling)?;
        Ok(review_among(&pack, &self.encounter.id, self.lineup.party(), arrivals, sampling)?)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct WinningLine {
    pub encounter: Key,
    pub party: Option<Party>,
    pub seed: u64,
}

impl Task for WinningLine {
    type Answer = Solution;

    fn activity() -> &'static str {
        say!("looking-for-winning-line")
    }

    fn answer(self, workspace: &Workspace, sampling: Sampling, _: &dyn Fn(Solution)) -> Result<Solution, JobError> {
        let scenario = packs::scenario(workspace, &self.encounter, self.party.as_ref())?;
        Ok(solve(&scenario, self.seed, POSITIONS_TO_SOLVE, &|| sampling.is_wanted()))
    }
}
