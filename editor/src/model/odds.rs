//! Win rates and winning lines, worked out in the background.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::{Party, Play};
use halfgrid_jobs::{JobError, packs};
use halfgrid_lab::{Bench, Estimate, Policy, Solution, estimate, solve};
use serde::{Deserialize, Serialize};

use super::heat::Heat;
use super::host::Host;
use super::job::{Errand, Job};

const BATTLES: u64 = 500;
/// For the players who play battles out before they choose: each of theirs costs many of any other's.
const SEARCHED_BATTLES: u64 = 50;
const POSITIONS_TO_SOLVE: u64 = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Question {
    encounter: Key,
    policy: Policy,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rate {
    Awaited,
    Known(Estimate),
    /// Why there is none.
    Failed(String),
}

struct Asked {
    job: Job<Estimate>,
    is_still_asked: bool,
}

pub struct Odds {
    pub policy: Policy,
    pub heat: Heat,
    rates: RefCell<HashMap<Question, Asked>>,
    line: Option<(Key, Job<Line>)>,
}

impl Default for Odds {
    fn default() -> Self {
        Self { policy: Policy::Regular, heat: Heat::default(), rates: RefCell::default(), line: None }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Rating {
    question: Question,
    party: Option<Party>,
}

impl Errand for Rating {
    type Answer = Estimate;

    fn run(self, workspace: &Workspace, bench: Bench) -> Result<Estimate, JobError> {
        let Question { encounter, policy } = self.question;
        let scenario = packs::scenario_with(workspace, &encounter, self.party.as_ref())?;
        let battles = if matches!(policy, Policy::Search | Policy::Expert) { SEARCHED_BATTLES } else { BATTLES };
        // Nobody reads the rate of work that was called off.
        Ok(estimate(&scenario, policy, battles, bench.is_wanted)?.unwrap_or_default())
    }
}

/// What the search for a winning line came to.
#[derive(Clone, Serialize, Deserialize)]
pub enum Line {
    Won(Vec<Play>),
    Impossible,
    NotFound,
    Halted(String),
}

#[derive(Serialize, Deserialize)]
pub struct Seeking {
    encounter: Key,
    party: Option<Party>,
    seed: u64,
}

impl Errand for Seeking {
    type Answer = Line;

    fn run(self, workspace: &Workspace, bench: Bench) -> Result<Line, JobError> {
        let scenario = packs::scenario_with(workspace, &self.encounter, self.party.as_ref())?;
        Ok(match solve(&scenario, self.seed, POSITIONS_TO_SOLVE, bench.is_wanted) {
            Solution::Won(plays) => Line::Won(plays),
            Solution::Impossible => Line::Impossible,
            Solution::Halted(halt) => Line::Halted(halt.to_string()),
            _ => Line::NotFound,
        })
    }
}

impl Odds {
    /// Asking for a rate starts the work on it.
    pub fn rate(
        &self,
        host: &dyn Host,
        workspace: &Workspace,
        encounter: &Key,
        party: Option<&Party>,
        policy: Policy,
    ) -> Rate {
        let question = Question { encounter: encounter.clone(), policy };
        let mut rates = self.rates.borrow_mut();
        // A heat map has every core to itself.
        if self.heat.is_filling() && rates.get(&question).is_none_or(|asked| asked.job.result().is_none()) {
            return Rate::Awaited;
        }
        let asked = rates.entry(question).or_insert_with_key(|question| {
            let job = Job::send(host, workspace, Rating { question: question.clone(), party: party.cloned() });
            Asked { job, is_still_asked: true }
        });
        asked.is_still_asked = true;
        match asked.job.result() {
            None => Rate::Awaited,
            Some(Ok(rate)) => Rate::Known(*rate),
            Some(Err(reason)) => Rate::Failed(reason),
        }
    }

    /// Stops the work on rates that nobody has asked for since the last call.
    pub fn stop_unasked(&mut self) {
        self.heat.stop_unasked();
        let is_kept = |asked: &mut Asked| std::mem::take(&mut asked.is_still_asked) || asked.job.result().is_some();
        self.rates.get_mut().retain(|_, asked| is_kept(asked));
    }

    /// Drops all results, since the content has changed.
    pub fn forget(&mut self) {
        *self = Self { policy: self.policy, ..Self::default() };
    }

    pub fn seek_line(
        &mut self,
        host: &dyn Host,
        workspace: &Workspace,
        encounter: &Key,
        party: Option<Party>,
        seed: u64,
    ) {
        let job = Job::send(host, workspace, Seeking { encounter: encounter.clone(), party, seed });
        self.line = Some((encounter.clone(), job));
    }

    pub fn is_working(&self) -> bool {
        self.rates.borrow().values().any(|asked| asked.job.result().is_none())
    }

    pub fn is_seeking(&self) -> bool {
        self.line.is_some()
    }

    /// The search's result, once. It is given up if the designer is no longer looking at its encounter.
    pub fn take_line(&mut self, shown: Option<&Key>) -> Option<Result<Line, String>> {
        self.line.take_if(|(encounter, _)| Some(&*encounter) != shown);
        let (_, job) = self.line.take_if(|(_, job)| job.result().is_some())?;
        Some(job.result()?.map(Arc::unwrap_or_clone))
    }
}
