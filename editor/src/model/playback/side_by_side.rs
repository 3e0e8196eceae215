//! One seed of a fight in two versions of the content.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::Replay;
use halfgrid_jobs::{JobError, packs};
use halfgrid_lab::{Policy, record};
use serde_json::json;

use super::battle::{Moment, Timeline};

pub struct SideBySide {
    /// Before and after.
    pub timelines: [Timeline; 2],
    /// The first turn after which they differ in more than the HP that units have.
    pub parting: usize,
}

impl SideBySide {
    pub fn play(versions: [(&Workspace, &Key); 2], policy: Policy, seed: u64) -> Result<Self, JobError> {
        let [before, after] = versions.map(|(workspace, key)| {
            let plays =
                record(&packs::scenario(workspace, key, None)?, policy, seed).map_err(halfgrid_game::Error::from)?;
            Timeline::of(workspace, key, &Replay::new(&key.id, seed, 0, plays))
        });
        let timelines = [before?, after?];
        let course = |it: &Moment| {
            let standing = it.battle.units().filter(|unit| unit.stands());
            json!([it.battle.is_over(), Vec::from_iter(standing.map(|unit| (unit.id(), unit.footprint().core)))])
        };
        let both = timelines[0].moments.iter().zip(&timelines[1].moments);
        Ok(Self {
            parting: both.map(|(a, b)| course(a) != course(b)).position(|differ| differ).unwrap_or(0),
            timelines,
        })
    }

    pub fn last_turn(&self) -> usize {
        self.timelines[0].last_turn().max(self.timelines[1].last_turn())
    }
}
