//! Win rates and winning lines, worked out in the background.

use std::cell::RefCell;
use std::collections::HashMap;

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::Party;
use halfgrid_lab::{Estimate, Policy, Solution, solve, try_win_rate};

use super::heat::Heat;
use super::host::Host;
use super::job::Job;
use halfgrid_jobs::packs;

const BATTLES: u64 = 500;
/// For the players who play battles out before they choose: each of theirs costs many of any other's.
const SEARCHED_BATTLES: u64 = 50;
const POSITIONS_TO_SOLVE: u64 = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    line: Option<(Key, Job<Solution>)>,
}

impl Default for Odds {
    fn default() -> Self {
        Self { policy: Policy::Regular, heat: Heat::default(), rates: RefCell::default(), line: None }
    }
}

fn work_out(
    workspace: &Workspace,
    question: &Question,
    party: Option<&Party>,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Estimate, String> {
    let scenario = packs::scenario_with(workspace, &question.encounter, party).map_err(|why| why.to_string())?;
    let battles = if matches!(question.policy, Policy::Search | Policy::Expert) { SEARCHED_BATTLES } else { BATTLES };
    let rate = try_win_rate(&scenario, question.policy, battles, is_wanted).map_err(|halt| halt.to_string())?;
    let wins = (rate.ok_or("it was no longer wanted")? * battles as f64).round() as u64;
    Ok(Estimate { wins, battles })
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
            let (workspace, question, party) = (workspace.clone(), question.clone(), party.cloned());
            let job = Job::start(host, move |is_wanted| work_out(&workspace, &question, party.as_ref(), is_wanted));
            Asked { job, is_still_asked: true }
        });
        asked.is_still_asked = true;
        match asked.job.result() {
            None => Rate::Awaited,
            Some(Ok(rate)) => Rate::Known(*rate),
            Some(Err(reason)) => Rate::Failed(reason.clone()),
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
        let (workspace, key) = (workspace.clone(), encounter.clone());
        let job = Job::start(host, move |is_wanted| {
            Ok(solve(
                &packs::scenario_with(&workspace, &key, party.as_ref()).map_err(|why| why.to_string())?,
                seed,
                POSITIONS_TO_SOLVE,
                is_wanted,
            ))
        });
        self.line = Some((encounter.clone(), job));
    }

    pub fn is_working(&self) -> bool {
        self.rates.borrow().values().any(|asked| asked.job.result().is_none())
    }

    pub fn is_seeking(&self) -> bool {
        self.line.is_some()
    }

    /// The search's result, once. It is given up if the designer is no longer looking at its encounter.
    pub fn take_line(&mut self, shown: Option<&Key>) -> Option<Result<Solution, String>> {
        self.line.take_if(|(encounter, _)| Some(&*encounter) != shown);
        let (_, job) = self.line.take_if(|(_, job)| job.result().is_some())?;
        job.result().cloned()
    }
}
