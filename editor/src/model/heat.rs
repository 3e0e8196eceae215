//! The heat map of the drag under way, which fills in the background.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::{Cell, Party, Side};
use halfgrid_jobs::{JobError, packs};
use halfgrid_lab::{Bench, Estimate, HeatMap, Policy};
use halfgrid_words::say;
use serde::{Deserialize, Serialize};

use super::board::encounter;
use super::host::Host;
use super::job::{Errand, Job};
use super::telling::reasons;

/// Enough for ±5 points at any rate.
const BATTLES: u64 = 400;

/// What a heat map is of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub encounter: Key,
    pub policy: Policy,
    pub side: Side,
    pub placement: usize,
}

/// A heat map as it stands.
#[derive(Default)]
pub struct Glimpse {
    pub cells: Vec<(Cell, Estimate)>,
    pub is_filling: bool,
    /// Why it will not fill.
    pub failure: Option<String>,
}

type Cells = Vec<(Cell, Estimate)>;

/// Clones that run on threads fill one map together.
#[derive(Clone, Serialize, Deserialize)]
pub struct Heating {
    subject: Subject,
    party: Option<Party>,
    pointed: Option<Cell>,
    /// Made by whichever comes first, from one pack.
    #[serde(skip)]
    map: Arc<OnceLock<Result<HeatMap, String>>>,
}

impl Heating {
    fn lay_out(&self, workspace: &Workspace) -> Result<HeatMap, String> {
        let Subject { encounter: key, placement, policy, .. } = &self.subject;
        let grid = encounter(workspace, key).ok_or(say!("fight-cant-be-read"))?.grid;
        let scenario = packs::scenario_with(workspace, key, self.party.as_ref()).map_err(reasons::of_job)?;
        let map = HeatMap::new(&scenario, grid, *placement, *policy, BATTLES);
        map.point_at(self.pointed);
        Ok(map)
    }
}

impl Errand for Heating {
    type Answer = Cells;

    fn run(self, workspace: &Workspace, bench: Bench) -> Result<Cells, JobError> {
        self.run_aloud(workspace, bench, &drop)
    }

    fn run_aloud(self, workspace: &Workspace, bench: Bench, so_far: &dyn Fn(Cells)) -> Result<Cells, JobError> {
        let map = self.map.get_or_init(|| self.lay_out(workspace));
        let map = map.as_ref().map_err(|why| JobError::Request(why.clone()))?;
        while (bench.is_wanted)() && map.refine()? {
            so_far(map.estimates());
        }
        Ok(map.estimates())
    }
}

struct Filling {
    errand: Heating,
    workers: Vec<Job<Cells>>,
    is_still_asked: bool,
}

impl Filling {
    fn start(host: &dyn Host, workspace: &Workspace, errand: Heating) -> Self {
        let workers = (0..host.threads()).map(|_| Job::send(host, workspace, errand.clone())).collect();
        Self { errand, workers, is_still_asked: true }
    }

    /// Those of the worker that has seen the most.
    fn cells(&self) -> Cells {
        let battles = |cells: &Arc<Cells>| cells.iter().map(|(_, estimate)| estimate.battles).sum::<u64>();
        self.workers.iter().filter_map(Job::so_far).max_by_key(battles).map(Arc::unwrap_or_clone).unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Heat(RefCell<Option<Filling>>);

impl Heat {
    /// Asking starts the work, as soon as there is a `workspace` in which the unit stands somewhere.
    pub fn glimpse(
        &self,
        host: &dyn Host,
        subject: Subject,
        workspace: Option<&Workspace>,
        party: Option<&Party>,
        pointed: Option<Cell>,
    ) -> Glimpse {
        let mut filling = self.0.borrow_mut();
        if filling.as_ref().is_none_or(|it| it.errand.subject != subject) {
            let errand = Heating { subject, party: party.cloned(), pointed, map: Arc::default() };
            *filling = workspace.map(|workspace| Filling::start(host, workspace, errand));
        }
        let Some(filling) = filling.as_mut() else { return Glimpse::default() };
        filling.is_still_asked = true;
        let is_filling = filling.workers.iter().any(|it| it.result().is_none());
        let failure = filling.workers.iter().find_map(|it| it.result()?.err());
        if let Some(Ok(map)) = filling.errand.map.get() {
            map.point_at(pointed);
        }
        Glimpse { cells: filling.cells(), is_filling, failure }
    }

    pub fn is_filling(&self) -> bool {
        self.0.borrow().iter().flat_map(|it| &it.workers).any(|it| it.result().is_none())
    }

    /// Drops the map if nobody has asked for it since the last call.
    pub fn stop_unasked(&mut self) {
        self.0.get_mut().take_if(|it| !std::mem::take(&mut it.is_still_asked));
    }
}
