//! The numbers that can be tuned for a fight, and its win rate against one of them.

use halfgrid_compiler::json::join_pointer;
use halfgrid_compiler::{Key, Workspace};
use halfgrid_jobs::JobError;
use halfgrid_jobs::suggest::Wish;
use halfgrid_jobs::tune::Knob;
use halfgrid_lab::{Cliff, Sample, Sampling};
use halfgrid_schemas::Side;
use halfgrid_schemas::content::Encounter;
use halfgrid_words::say;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::model::tasks::Task;

const FIGURES: [&str; 4] = ["hp", "atk", "def", "speed"];

/// One number of a definition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TunableNumber {
    pub key: Key,
    pub path: Vec<String>,
}

impl TunableNumber {
    fn new(key: &Key, path: &[&str]) -> Self {
        Self { key: key.clone(), path: path.iter().map(|step| step.to_string()).collect() }
    }

    pub fn pointer(&self) -> String {
        join_pointer(&[&[self.key.table.key().into(), self.key.id.to_string()], &self.path[..]].concat())
    }
}

/// The enemies' come first. Where a placement has a figure of its own, that is the one that counts.
pub fn tunable_numbers(
    key: &Key,
    encounter: &Encounter,
    occupant: impl Fn(usize) -> Option<Key>,
) -> Vec<TunableNumber> {
    let mut placements = Vec::from_iter(encounter.placements.iter().enumerate());
    placements.sort_by_key(|(_, it)| (it.side == Side::Ally, !it.leader));
    let mut tunable_numbers = Vec::new();
    for (index, placement) in placements {
        let Some(unit) = occupant(index) else { continue };
        let own = json!(placement.figures);
        for figure in FIGURES {
            let tuned = match own[figure].is_null() {
                true => TunableNumber::new(&unit, &[figure]),
                false => TunableNumber::new(key, &["placements", &index.to_string(), "figures", figure]),
            };
            tunable_numbers.extend(Some(tuned).filter(|tuned| !tunable_numbers.contains(tuned)));
        }
    }
    tunable_numbers.extend(encounter.turn_limit.map(|_| TunableNumber::new(key, &["turn_limit"])));
    tunable_numbers
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Tuning {
    pub wish: Wish,
    pub tuned: TunableNumber,
}

/// A win rate against a number.
#[derive(Serialize, Deserialize)]
pub struct Trace {
    pub now: f64,
    /// The value that came nearest to the target, and its win rate.
    pub best: (f64, f64),
    /// Whether that is clearly nearer than the present value.
    pub is_better: bool,
    pub samples: Vec<Sample>,
    pub cliff: Option<Cliff>,
}

impl Task for Tuning {
    type Answer = Trace;

    fn activity() -> &'static str {
        say!("work-searching")
    }

    fn answer(self, workspace: &Workspace, sampling: Sampling, _: &dyn Fn(Trace)) -> Result<Trace, JobError> {
        let knob = Knob::new(workspace, &self.tuned.pointer(), None, None)?;
        let found = knob.search(workspace, &self.wish, sampling.suited_to(self.wish.policy))?;
        let (samples, cliff) = (found.curve.samples().into(), found.curve.cliff());
        Ok(Trace { now: knob.now, best: (found.value, found.win_rate), is_better: found.is_better, samples, cliff })
    }
}
