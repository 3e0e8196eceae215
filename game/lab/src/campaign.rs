//! Plays many runs of a campaign: how often it is cleared, where runs end, and how many runs each unlock takes.

use std::collections::BTreeMap;

use halfgrid_game::campaign::{Next, Outline, Run};
use halfgrid_game::{Error, Outcome, Pack, Party, Progress};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::policy::Player;
use crate::{Plan, Policy, interval};

/// A simulated player who has not earned an unlock after so many runs gives up.
pub const MOST_RUNS: u32 = 100;

/// Who sets out on which campaign.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Expedition<'a> {
    pub pack: &'a Pack,
    pub campaign: &'a str,
    pub party: &'a Party,
    pub curses: &'a [&'a str],
}

/// The sums of many runs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RunTotals {
    pub runs: u64,
    pub cleared: u64,
    pub stages: Vec<StageTotals>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StageTotals {
    /// The runs that came this far, and those that ended here.
    pub reached: u64,
    pub ended: u64,
    /// By encounter. A rest has none.
    pub fights: BTreeMap<String, FightTotals>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FightTotals {
    pub fought: u64,
    pub lost: u64,
}

/// How long one unlock takes players who start with nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Earning {
    pub unlock: String,
    pub character: String,
    pub players: usize,
    /// The runs that it took each player who earned it within [`MOST_RUNS`], sorted.
    pub runs: Vec<u32>,
    /// `None` if half of the players did not earn it.
    pub median_runs: Option<u32>,
    /// The stage, from 0, in which it was most often earned.
    pub stage: Option<usize>,
}

impl RunTotals {
    /// From 0 to 1.
    pub fn clear_rate(&self) -> f64 {
        self.cleared as f64 / self.runs.max(1) as f64
    }

    /// Wilson's 95% interval for the clear rate.
    pub fn interval(&self) -> (f64, f64) {
        interval(self.cleared, self.runs)
    }

    fn of(run: &Run) -> Self {
        let is_cleared = run.next() == Next::Cleared;
        let stage = |(position, encounters): (usize, Vec<&str>)| StageTotals {
            reached: (position <= run.stage()).into(),
            ended: (position == run.stage() && !is_cleared).into(),
            fights: encounters.into_iter().map(|id| (id.into(), FightTotals::default())).collect(),
        };
        let mut stages = Vec::from_iter(run.outline().stages().into_iter().enumerate().map(stage));
        for fight in run.fought() {
            let totals = FightTotals { fought: 1, lost: (fight.outcome != Outcome::Victory).into() };
            stages[fight.stage].fights.insert(fight.encounter.clone(), totals);
        }
        Self { runs: 1, cleared: is_cleared.into(), stages }
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.cleared += other.cleared;
        self.stages.resize(self.stages.len().max(other.stages.len()), StageTotals::default());
        for (own, other) in self.stages.iter_mut().zip(other.stages) {
            own.reached += other.reached;
            own.ended += other.ended;
            for (encounter, more) in other.fights {
                let fight = own.fights.entry(encounter).or_default();
                fight.fought += more.fought;
                fight.lost += more.lost;
            }
        }
        self
    }
}

impl<'a> Expedition<'a> {
    pub fn new(pack: &'a Pack, campaign: &'a str, party: &'a Party, curses: &'a [&'a str]) -> Self {
        Self { pack, campaign, party, curses }
    }

    /// Plays one run to its end. At a choice the player picks at random. `passed` is told of each stage that is left.
    fn play(
        self,
        policy: Policy,
        seed: u64,
        progress: &mut Progress,
        mut passed: impl FnMut(usize, &mut Progress),
    ) -> Result<Run, Error> {
        let mut run = Run::rehearse(self.pack, self.campaign, seed, self.party, self.curses)?;
        let mut dice = Pcg32::seed_from_u64(seed);
        loop {
            let stage = run.stage();
            match run.next() {
                Next::Fight(offered) => {
                    let encounter = offered[dice.next_u32() as usize % offered.len()].to_owned();
                    run.enter(&encounter, &mut ())?;
                    fight(&mut run, Player::new(policy, dice.next_u64()))?;
                    run.conclude(progress)?
                }
                Next::Rest => run.rest(progress)?,
                _ => return Ok(run),
            };
            passed(stage, progress);
        }
    }

    pub(crate) fn one_run(self, policy: Policy, seed: u64) -> Result<RunTotals, Error> {
        Ok(RunTotals::of(&self.play(policy, seed, &mut Progress::default(), |_, _| ())?))
    }

    /// Run `i` has the seed `plan.seed + i`, and `plan.battles` is the number of runs. `progress` is told of each.
    pub fn simulate(self, plan: Plan, progress: &(dyn Fn(u64) + Sync)) -> Result<RunTotals, Error> {
        let play = |number: u64| {
            let totals = self.one_run(plan.policy, plan.seed.wrapping_add(number))?;
            progress(1);
            Ok(totals)
        };
        (0..plan.battles).into_par_iter().map(play).reduce(|| Ok(RunTotals::default()), |a, b| Ok(a?.merge(b?)))
    }

    /// By unlock, the run and stage in which one player earns it. The player buys what an unlock needs as soon as they
    /// can, and takes as many curses as one needs once they are open. `None` if `wanted` turns false.
    fn career(self, policy: Policy, seed: u64, wanted: &dyn Fn() -> bool) -> Result<Option<Career>, Error> {
        let outline = Outline::new(self.pack, self.campaign)?;
        let mut dice = Pcg32::seed_from_u64(seed);
        let mut progress = Progress::default();
        let mut earned = Career::new();
        let unlocks = progress.unlocks(self.pack).len();
        for number in (1..=MOST_RUNS).take_while(|_| wanted()) {
            let mut curses = outline.open_curses(&progress);
            let wished = progress.wishes(self.pack).curses.first().map(|&count| count as usize);
            curses.truncate(wished.filter(|&count| count <= curses.len()).unwrap_or(0));
            let note_unlocks = |stage: usize, progress: &mut Progress| {
                for item in progress.wishes(self.pack).items {
                    let _bought_later = progress.buy(self.pack, &item);
                }
                for status in progress.unlocks(self.pack).into_iter().filter(|status| status.unlocked) {
                    earned.entry(status.unlock).or_insert((number, stage));
                }
            };
            Expedition { curses: &curses, ..self }.play(policy, dice.next_u64(), &mut progress, note_unlocks)?;
            if earned.len() == unlocks {
                break;
            }
        }
        Ok(wanted().then_some(earned))
    }

    /// Lets `players` players each play run after run. `None` if `wanted` turns false.
    pub fn earnings(
        self,
        policy: Policy,
        seed: u64,
        players: usize,
        wanted: &(dyn Fn() -> bool + Sync),
    ) -> Result<Option<Vec<Earning>>, Error> {
        let unlocks = Progress::default().unlocks(self.pack);
        let players = if unlocks.is_empty() { 0 } else { players };
        let careers =
            (0..players).into_par_iter().map(|player| self.career(policy, seed.wrapping_add(player as u64), wanted));
        let Some(careers) = careers.collect::<Result<Option<Vec<_>>, _>>()? else { return Ok(None) };
        let earnings = unlocks.into_iter().map(|status| {
            let earned = careers.iter().filter_map(|career| career.get(&status.unlock));
            let (mut runs, stages): (Vec<u32>, Vec<usize>) = earned.copied().unzip();
            runs.sort_unstable();
            let stage = stages.iter().copied().max_by_key(|stage| stages.iter().filter(|it| *it == stage).count());
            let median_runs = runs.get(players.saturating_sub(1) / 2).copied();
            Earning { unlock: status.unlock, character: status.character, players, runs, median_runs, stage }
        });
        Ok(Some(earnings.collect()))
    }
}

/// By unlock: the run, from 1, and the stage in which it was earned.
type Career = BTreeMap<String, (u32, usize)>;

/// Plays the battle that is under way to its end.
fn fight(run: &mut Run, mut player: Player) -> Result<(), Error> {
    let Some(mut battle) = run.session().map(|session| session.battle().clone()) else { return Ok(()) };
    let mut plays = Vec::new();
    player.finish(&mut battle, Some(&mut plays))?;
    let mut plays = plays.into_iter().peekable();
    while let Some(now) = run.session().map(|session| session.battle()).filter(|now| !now.is_over()) {
        match plays.next_if(|play| play.turn == now.turn() + 1) {
            Some(play) => run.play(play.action, &mut ())?,
            None => run.step(&mut ())?,
        }
    }
    Ok(())
}
