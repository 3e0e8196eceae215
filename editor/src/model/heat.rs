//! The heat map of the drag under way, which fills in the background.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::{Cell, Party, Side};
use halfgrid_jobs::packs;
use halfgrid_lab::{Estimate, HeatMap, Policy};

use super::board::encounter;
use super::host::Host;
use super::job::Job;

/// Enough for ±5 points at any rate.
const BATTLES: u64 = 400;

/// What a heat map is of.
#[derive(Clone, Debug, PartialEq)]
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

struct Filling {
    subject: Subject,
    /// Made by whichever worker comes first, from one pack.
    map: Arc<OnceLock<Result<HeatMap, String>>>,
    workers: Vec<Job<()>>,
    is_still_asked: bool,
}

impl Filling {
    fn start(
        host: &dyn Host,
        subject: Subject,
        workspace: &Workspace,
        party: Option<&Party>,
        pointed: Option<Cell>,
    ) -> Self {
        let map = Arc::new(OnceLock::new());
        let worker = |_| {
            let (map, subject, workspace, party) = (map.clone(), subject.clone(), workspace.clone(), party.cloned());
            Job::start(host, move |is_wanted| {
                let map = map.get_or_init(|| lay_out(&subject, &workspace, party.as_ref(), pointed));
                let map = map.as_ref().map_err(String::clone)?;
                while is_wanted() && map.refine().map_err(|halt| halt.to_string())? {}
                Ok(())
            })
        };
        let workers = (0..std::thread::available_parallelism().map_or(1, usize::from)).map(worker).collect();
        Self { subject, map, workers, is_still_asked: true }
    }
}

fn lay_out(
    subject: &Subject,
    workspace: &Workspace,
    party: Option<&Party>,
    pointed: Option<Cell>,
) -> Result<HeatMap, String> {
    let grid = encounter(workspace, &subject.encounter).ok_or("the fight can't be read")?.grid;
    let scenario = packs::scenario_with(workspace, &subject.encounter, party).map_err(|why| why.to_string())?;
    let map = HeatMap::new(&scenario, grid, subject.placement, subject.policy, BATTLES);
    map.point_at(pointed);
    Ok(map)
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
        if filling.as_ref().is_none_or(|it| it.subject != subject) {
            *filling = workspace.map(|workspace| Filling::start(host, subject, workspace, party, pointed));
        }
        let Some(filling) = filling.as_mut() else { return Glimpse::default() };
        filling.is_still_asked = true;
        let is_filling = filling.workers.iter().any(|it| it.result().is_none());
        let failure = filling.workers.iter().find_map(|it| it.result()?.clone().err());
        let map = filling.map.get().and_then(|map| map.as_ref().ok()).inspect(|map| map.point_at(pointed));
        Glimpse { cells: map.map(HeatMap::estimates).unwrap_or_default(), is_filling, failure }
    }

    pub fn is_filling(&self) -> bool {
        self.0.borrow().iter().flat_map(|it| &it.workers).any(|it| it.result().is_none())
    }

    /// Drops the map if nobody has asked for it since the last call.
    pub fn stop_unasked(&mut self) {
        self.0.get_mut().take_if(|it| !std::mem::take(&mut it.is_still_asked));
    }
}
