//! Goes from the first stage to the last with the same runs, so that each fight meets the survivors of those before it as
//! they will be.

use std::collections::{BTreeMap, BTreeSet};

use halfgrid_compiler::{Key, Workspace};
use halfgrid_lab::campaign::{CampaignSetup, Cohort, RunTotals, Runner};
use halfgrid_lab::{Policy, Sampling};
use halfgrid_schemas::Table;
use serde::{Deserialize, Serialize};

use super::changes::Changes;
use super::fight::{Fight, NEAR};
use super::slope::passing;
use crate::error::JobError;
use crate::packs;

/// Enough that the luck of the search's own seeds is well within the tolerance.
pub const BATTLES: u64 = 600;
/// A stage that is so near its target on fresh seeds has met it.
pub const TOLERANCE: f64 = 0.07;
/// To meet a clear rate, a stage may stray so far from its target, making up for those before it.
const LEEWAY: f64 = 0.02;
/// So many runs set out for each of [`Sampling::battles`], since most may be lost on the way.
const RUNS_A_BATTLE: u64 = 4;
/// Players take the easier of two ways, so a stage with several may need its aim corrected.
const ROUNDS: usize = 3;

/// What is wanted of a campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    pub campaign: Key,
    pub policy: Policy,
    /// By stage, from 0: the share of the runs that fight there which win. Other stages are left alone.
    pub targets: BTreeMap<usize, f64>,
    /// The share of runs that clear it, if the targets were made for that.
    pub clear: Option<f64>,
}

/// The nearest that a search came. Its totals are of seeds that had no part in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paced {
    #[serde(flatten)]
    pub changes: Changes,
    pub before: RunTotals,
    pub after: RunTotals,
    /// The stages that are farther than [`TOLERANCE`] from their targets.
    pub missed: Vec<usize>,
    /// The other campaigns and fights that change with these.
    pub also_changed: Vec<Key>,
}

/// A stage, and the runs that stand before it.
struct Stage<'a> {
    number: usize,
    /// Those that may be changed.
    fights: Vec<&'a String>,
    has_one_way: bool,
    cohort: &'a Cohort,
    aim: f64,
}

impl Pace {
    fn with_runner<T>(
        &self,
        workspace: &Workspace,
        ask: impl FnOnce(&Runner) -> Result<T, halfgrid_lab::Stopped>,
    ) -> Result<T, JobError> {
        let pack = &packs::pack(workspace, Some(&self.campaign), &[])?;
        Ok(ask(&CampaignSetup { pack, campaign: &self.campaign.id, party: None, curses: &[] }.runner()?)?)
    }

    /// How the campaign goes as it is.
    pub fn totals(&self, workspace: &Workspace, sampling: Sampling) -> Result<RunTotals, JobError> {
        self.with_runner(workspace, |runner| runner.totals(self.policy, sampling))
    }

    /// The stage's target, moved a little if the stages before it have let too many through or too few.
    fn aim(&self, stage: usize, share_left: f64, before: &RunTotals) -> f64 {
        let target = self.targets[&stage];
        let Some(clear) = self.clear else { return target };
        let ahead = self.targets.range(stage..).map(|(&at, &it)| passing(before, at, it)).product::<f64>();
        let aim = target.powf((clear / share_left).min(1.0).ln() / ahead.min(0.999).ln());
        if aim.is_finite() { aim.clamp(target - LEEWAY, target + LEEWAY) } else { target }
    }

    /// The changes that bring a stage nearest to its aim, and its runs once they are through it.
    fn fit(&self, workspace: &Workspace, stage: Stage, sampling: Sampling) -> Result<(Changes, Cohort), JobError> {
        let play = |changes: Changes| -> Result<_, JobError> {
            let through = |runner: &Runner| runner.advance(stage.cohort, stage.number + 1, sampling);
            let cohort = self.with_runner(&changes.applied(workspace)?, through)?;
            Ok((changes, cohort))
        };
        let shortfall = |cohort: &Cohort| {
            Some(cohort.won(stage.number)).filter(|it| it.battles > 0).map(|it| stage.aim - it.rate())
        };
        let (mut best, mut own_aim) = (play(Changes::default())?, stage.aim);
        for _ in 0..if stage.has_one_way { 1 } else { ROUNDS } {
            let miss = shortfall(&best.1).map_or(stage.aim, f64::abs);
            if miss <= NEAR {
                break;
            }
            let mut changes = Changes::default();
            for id in &stage.fights {
                let (key, arrivals) = (Key::new(Table::Encounters, id), stage.cohort.parties(id)?.into());
                let fight = Fight { stage: stage.number, key, workspace, arrivals, policy: self.policy, sampling };
                changes.extend(fight.search(own_aim)?);
            }
            let tried = play(changes)?;
            let Some(shortfall) = shortfall(&tried.1) else { break };
            own_aim = (own_aim + shortfall).clamp(0.0, 1.0);
            if shortfall.abs() < miss {
                best = tried;
            }
        }
        Ok(best)
    }

    /// [`Sampling::battles`] is the usual number of battles that a figure rests on.
    pub fn search(&self, workspace: &Workspace, sampling: Sampling) -> Result<Paced, JobError> {
        let battles = sampling.quiet().suited_to(self.policy);
        let runs = RUNS_A_BATTLE * battles.battles;
        let fresh = battles.only(2 * runs..3 * runs);
        let before = self.totals(workspace, fresh.with_battles(runs / 2))?;
        let has_no_fight = |at: &&usize| before.stages.get(**at).is_none_or(|it| it.fights.is_empty());
        if let Some(stage) = self.targets.keys().find(has_no_fight) {
            return Err(JobError::Request(format!("stage {} has no fight, so it can't have a target", stage + 1)));
        }
        let mut cohort = self.with_runner(workspace, |it| it.cohort(self.policy, battles.only(runs..2 * runs)))?;
        let (mut changes, mut settled, mut so_far) = (Changes::default(), BTreeSet::new(), workspace.clone());
        for (number, known) in before.stages.iter().enumerate() {
            sampling.report(number as f64 / (before.stages.len() + 1) as f64);
            // A fight that an earlier stage has too keeps what that made of it.
            let fights = Vec::from_iter(known.fights.keys().filter(|id| settled.insert(*id)));
            if fights.is_empty() || !self.targets.contains_key(&number) {
                continue;
            }
            cohort = self.with_runner(&so_far, |runner| runner.advance(&cohort, number, battles))?;
            if cohort.share_left() == 0.0 {
                break;
            }
            let (has_one_way, aim) =
                (known.fights.len() + known.offers.len() == 1, self.aim(number, cohort.share_left(), &before));
            let (found, through) =
                self.fit(&so_far, Stage { number, fights, has_one_way, cohort: &cohort, aim }, battles)?;
            (so_far, cohort) = (found.applied(&so_far)?, through);
            changes.extend(found);
        }
        let after = if changes.count() == 0 { before.clone() } else { self.totals(&so_far, fresh)? };
        // Where every run takes the way round the fights, nobody can meet or miss their target.
        let is_missed = |&(&stage, &target): &(&usize, &f64)| match (&after.stages[stage], after.stages[stage].won()) {
            (stage, won) if won.battles == 0 => stage.reached == 0,
            (_, won) => (won.rate() - target).abs() > TOLERANCE,
        };
        let missed = self.targets.iter().filter(is_missed).map(|(&stage, _)| stage).collect();
        let also_changed = changes.users(workspace).into_iter().filter(|it| *it != self.campaign).collect();
        Ok(Paced { changes, before, after, missed, also_changed })
    }
}
