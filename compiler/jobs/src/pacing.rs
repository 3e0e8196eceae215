//! Scales a campaign's fights until each stage is won as often as it should be. It works forward, so that each fight meets
//! the survivors of those before it as they will be.

use std::collections::{BTreeMap, BTreeSet};

use halfgrid_compiler::{Change, Key, Workspace};
use halfgrid_game::Side;
use halfgrid_lab::campaign::{CampaignSetup, RunTotals};
use halfgrid_lab::{Policy, Sampling};
use halfgrid_schemas::{Num, Table};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::error::JobError;
use crate::lineup::Parties;
use crate::{packs, suggest};

/// Enough that the luck of the search's own seeds is well within the tolerance.
pub const BATTLES: u64 = 600;
/// A stage that is so near its target on fresh seeds has met it.
pub const TOLERANCE: f64 = 0.07;
/// A stage or a fight that is so near is left as it is.
const NEAR: f64 = 0.03;
/// To meet a clear rate, a stage may stray so far from its target, making up for those before it.
const LEEWAY: f64 = 0.03;
/// A figure is scaled to between these, in percent.
const REACH: (f64, f64) = (2.0, 2000.0);
/// It is a cliff if a twentieth more or less of a figure moves the win rate by this much.
const STEEP: f64 = 0.2;

/// How the difficulty goes from the first fight to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slope {
    Flat,
    Rising,
    /// Half of the danger is in the last fight.
    Finale,
}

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

/// Which of a fight's own figures are scaled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lever {
    /// Its `enemy_strength`.
    Strength,
    /// That figure of each enemy's placement.
    Attack,
    Hp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scaling {
    pub stage: usize,
    pub encounter: String,
    pub lever: Lever,
    /// Of what it is now.
    pub percent: f64,
}

/// The nearest that a search came. Its totals are of seeds that had no part in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paced {
    pub scalings: Vec<Scaling>,
    pub before: RunTotals,
    pub after: RunTotals,
    /// The stages that are farther than [`TOLERANCE`] from their targets.
    pub missed: Vec<usize>,
}

impl Slope {
    pub const ALL: [Self; 3] = [Self::Flat, Self::Rising, Self::Finale];

    /// A target for each stage with a fight, so that `clear` of the runs get through. `now` tells how many runs go round each.
    pub fn targets(self, clear: f64, now: &RunTotals) -> BTreeMap<usize, f64> {
        let stages = Vec::from_iter(now.stages.iter().enumerate().filter(|(_, it)| !it.fights.is_empty()));
        let danger = |at: usize| match self {
            Self::Flat => 1.0,
            Self::Rising => at as f64 + 0.5,
            Self::Finale if at + 1 == stages.len() => at.max(1) as f64,
            Self::Finale => 1.0,
        };
        let with = |scale: f64| stages.iter().enumerate().map(move |(at, it)| (it.0, (-scale * danger(at)).exp()));
        let cleared = |scale| with(scale).map(|(stage, target)| passing(now, stage, target)).product::<f64>();
        let halve = |(low, high): (f64, f64), _| match low.midpoint(high) {
            middle if cleared(middle) > clear => (middle, high),
            middle => (low, middle),
        };
        with((0..40).fold((0.0, 8.0), halve).0)
            .map(|(stage, target)| (stage, (target * 100.0).round() / 100.0))
            .collect()
    }
}

/// The share of those at a stage who pass it, if its fights are won at `rate` and as many go round them as in `totals`.
pub fn passing(totals: &RunTotals, stage: usize, rate: f64) -> f64 {
    let round =
        totals.stages.get(stage).map_or(0.0, |it| it.offers.values().sum::<u64>() as f64 / it.reached.max(1) as f64);
    round + (1.0 - round) * rate
}

/// The change that makes these scalings.
pub fn change<'a>(workspace: &'a Workspace, scalings: &[Scaling]) -> Result<Change<'a>, JobError> {
    let mut change = workspace.change();
    for Scaling { encounter, lever, percent, .. } in scalings {
        let key = Key::new(Table::Encounters, encounter);
        let fight = suggest::encounter(workspace, &key)?;
        let whole = |now: f64, most: f64| (now * percent / 100.0).round().clamp(1.0, most) as u32;
        if *lever == Lever::Strength {
            let strength = Some(whole(fight.enemy_strength.into(), 10_000.0));
            change.set(&key, &["enemy_strength"], strength.map(|it| json!(it)).as_ref())?;
            continue;
        }
        for (index, it) in fight.placements.iter().enumerate().filter(|(_, it)| it.side == Side::Enemy) {
            let unit = workspace.definition(Table::Units, &it.unit).and_then(|it| it.body.as_ref()?.fighter());
            let (figure, now) = match lever {
                Lever::Hp => ("hp", it.figures.hp.or(unit.map(|it| it.hp)).map(f64::from)),
                _ => ("atk", it.figures.atk.or(unit.map(|it| it.atk))),
            };
            let Some(now) = now.filter(|&now| now > 0.0) else { continue };
            let scaled =
                if *lever == Lever::Hp { whole(now, 1e9).into() } else { (now * percent / 10.0).round() / 10.0 };
            if scaled != now {
                change.set(
                    &key,
                    &["placements", &index.to_string(), "figures", figure],
                    Some(&json!(Num::from_f64(scaled))),
                )?;
            }
        }
    }
    Ok(change)
}

fn scaled(workspace: &Workspace, scalings: &[Scaling]) -> Result<Workspace, JobError> {
    let mut scaled = workspace.clone();
    scaled.set_texts(change(workspace, scalings)?.into_texts());
    Ok(scaled)
}

/// One fight, with those who come to it.
struct Fight<'a> {
    stage: usize,
    key: Key,
    /// Without the other fights.
    workspace: Workspace,
    arrivals: Parties,
    policy: Policy,
    sampling: Sampling<'a>,
}

/// Some scalings of one fight, and how they play.
struct Tried {
    scalings: Vec<Scaling>,
    rate: f64,
    miss: f64,
    steepness: f64,
}

impl Tried {
    /// A point off the target counts as much as four of steepness, or a fifth more of a figure, or half of another change.
    fn fault(&self) -> f64 {
        let size = self.scalings.iter().map(|it| 0.02 + 0.05 * (it.percent / 100.0).ln().abs()).sum::<f64>();
        (self.miss - NEAR / 2.0).max(0.0) + (self.steepness - STEEP).max(0.0) / 4.0 + size
    }
}

impl Fight<'_> {
    fn rate(&self, scalings: &[Scaling]) -> Result<f64, JobError> {
        let scenario = packs::scenario(&scaled(&self.workspace, scalings)?, &self.key, None)?;
        Ok(self.sampling.win_rate(&scenario.shared_among(self.arrivals.clone()), self.policy)?.rate())
    }

    /// The best that one lever does on top of `first`, which is won at `now`. It strides out until it has passed the target,
    /// and then halves the gap.
    fn pull(&self, (first, now): (&[Scaling], f64), lever: Lever, target: f64) -> Result<Tried, JobError> {
        let with = |percent: f64| {
            let last = Scaling { stage: self.stage, encounter: self.key.id.to_string(), lever, percent };
            Vec::from_iter(first.iter().cloned().chain((percent != 100.0).then_some(last)))
        };
        let (mut short, mut past, mut best) = (100.0_f64, None, (100.0, now));
        let mut stride: f64 = if now > target { 1.4 } else { 0.7 };
        while (best.1 - target).abs() > NEAR / 3.0 {
            let next = past.map_or(short * stride, |past: f64| (short * past).sqrt()).round().clamp(REACH.0, REACH.1);
            if next == short || Some(next) == past {
                break;
            }
            let rate = self.rate(&with(next))?;
            best = if (rate - target).abs() < (best.1 - target).abs() { (next, rate) } else { best };
            (short, past) = if (rate > target) == (now > target) { (next, past) } else { (short, Some(next)) };
            stride = stride.powf(1.5);
        }
        let (percent, rate) = best;
        let [below, above] = [0.95, 1.05].map(|near| self.rate(&with(percent * near)));
        let steepness = (below? - rate).abs().max((above? - rate).abs());
        Ok(Tried { scalings: with(percent), rate, miss: (rate - target).abs(), steepness })
    }

    fn search(&self, target: f64) -> Result<Vec<Scaling>, JobError> {
        let now = self.rate(&[])?;
        let mut best = Tried { scalings: Vec::new(), rate: now, miss: (now - target).abs(), steepness: 0.0 };
        let mut by_hp = (Vec::new(), now);
        for (lever, is_second) in
            [(Lever::Strength, false), (Lever::Attack, false), (Lever::Hp, false), (Lever::Attack, true)]
        {
            if best.miss <= NEAR && best.steepness <= STEEP {
                break;
            }
            let tried = self.pull(if is_second { (&by_hp.0, by_hp.1) } else { (&[], now) }, lever, target)?;
            if lever == Lever::Hp {
                by_hp = (tried.scalings.clone(), tried.rate);
            }
            best = if tried.fault() < best.fault() { tried } else { best };
        }
        Ok(best.scalings)
    }
}

impl Pace {
    /// How the campaign goes as it is, up to a stage.
    pub fn totals(&self, workspace: &Workspace, last: usize, sampling: Sampling) -> Result<RunTotals, JobError> {
        let pack = &packs::pack(workspace, Some(&self.campaign), &[])?;
        let setup = CampaignSetup { pack, campaign: &self.campaign.id, party: None, curses: &[] };
        Ok(setup.totals_up_to(last, self.policy, sampling)?)
    }

    /// The stage's target, moved a little if the stages before it have let too many through or too few.
    fn aim(&self, stage: usize, so_far: &RunTotals, before: &RunTotals) -> f64 {
        let target = self.targets[&stage];
        let Some(clear) = self.clear else { return target };
        let ahead = self.targets.range(stage..).map(|(&at, &it)| passing(before, at, it)).product::<f64>();
        let wanted = clear * so_far.runs as f64 / so_far.stages[stage].reached.max(1) as f64;
        let aim = target.powf(wanted.min(1.0).ln() / ahead.min(0.999).ln());
        if aim.is_finite() { aim.clamp(target - LEEWAY, target + LEEWAY) } else { target }
    }

    /// [`Sampling::battles`] is the number of battles or runs that each figure rests on.
    pub fn search(&self, workspace: &Workspace, sampling: Sampling) -> Result<Paced, JobError> {
        /// Players take the easier of two fights, so a stage with several may need its aim corrected.
        const ROUNDS: usize = 3;
        let runs = sampling.quiet().suited_to(self.policy);
        let fresh = runs.only(8 * runs.battles..10 * runs.battles);
        let before = self.totals(workspace, usize::MAX, fresh)?;
        if let Some(stage) =
            self.targets.keys().find(|&&at| before.stages.get(at).is_none_or(|it| it.fights.is_empty()))
        {
            return Err(JobError::Request(format!("stage {} has no fight, so it can't have a target", stage + 1)));
        }
        let (mut scalings, mut settled) = (Vec::new(), BTreeSet::new());
        for (stage, known) in before.stages.iter().enumerate() {
            sampling.report(stage as f64 / before.stages.len() as f64);
            // A fight that an earlier stage has too keeps what that made of it.
            let free = Vec::from_iter(known.fights.keys().filter(|id| settled.insert(*id)));
            if free.is_empty() || !self.targets.contains_key(&stage) {
                continue;
            }
            let so_far = scaled(workspace, &scalings)?;
            // Where there is no other way, the fight's rate is the stage's, and needs no runs to bear it out.
            let is_only_way = known.fights.len() + known.offers.len() == 1;
            let totals =
                self.totals(&so_far, stage, if is_only_way { runs } else { runs.with_battles(2 * runs.battles) })?;
            let (aim, mut rate) = (self.aim(stage, &totals, &before), totals.stages[stage].won());
            let pack = &packs::pack(&so_far, Some(&self.campaign), &[])?;
            let setup = CampaignSetup { pack, campaign: &self.campaign.id, party: None, curses: &[] };
            let (mut best, mut own_aim, mut fights) = (((rate.rate() - aim).abs(), Vec::new()), aim, Vec::new());
            for id in free.into_iter().filter(|_| best.0 > NEAR && totals.stages[stage].reached > 0) {
                let key = Key::new(Table::Encounters, id);
                let arrivals = setup.arrivals((stage, id), self.policy, runs.with_battles(2 * runs.battles))?.into();
                let workspace = so_far.narrowed_to(&key);
                fights.push(Fight { stage, key, workspace, arrivals, policy: self.policy, sampling: runs });
            }
            for _ in 0..ROUNDS {
                if fights.is_empty() || best.0 <= NEAR {
                    break;
                }
                let found = fights.iter().map(|it| it.search(own_aim)).collect::<Result<Vec<_>, _>>()?.concat();
                if is_only_way {
                    best.1 = found;
                    break;
                }
                rate = self.totals(&scaled(&so_far, &found)?, stage, runs.with_battles(2 * runs.battles))?.stages
                    [stage]
                    .won();
                own_aim = (own_aim + aim - rate.rate()).clamp(0.0, 1.0);
                if rate.battles > 0 && (rate.rate() - aim).abs() < best.0 {
                    best = ((rate.rate() - aim).abs(), found);
                }
            }
            scalings.extend(best.1);
        }
        let after = self.totals(&scaled(workspace, &scalings)?, usize::MAX, fresh)?;
        // Where every run takes the way round the fights, nobody can meet or miss their target.
        let is_missed = |&(&stage, &target): &(&usize, &f64)| match (&after.stages[stage], after.stages[stage].won()) {
            (stage, won) if won.battles == 0 => stage.reached == 0,
            (_, won) => (won.rate() - target).abs() > TOLERANCE,
        };
        let missed = self.targets.iter().filter(is_missed).map(|(&stage, _)| stage).collect();
        Ok(Paced { scalings, before, after, missed })
    }
}
