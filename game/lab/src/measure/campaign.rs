//! Plays many runs of a campaign: how often it is cleared, where runs end, and how many runs each unlock takes.

use std::collections::BTreeMap;

use halfgrid_game::campaign::{Next, Outline, Run};
use halfgrid_game::{Error, Outcome, Pack, Party, Progress, Side};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::estimate::interval;
use super::sampling::{Sampling, Stopped, Sum, is_won, side_share};
use crate::Policy;
use crate::players::Player;

/// A simulated player who has not earned an unlock after so many runs gives up.
pub const MOST_RUNS: u32 = 100;

/// Who sets out on which campaign.
#[derive(Clone, Copy, Debug)]
pub struct CampaignSetup<'a> {
    pub pack: &'a Pack,
    pub campaign: &'a str,
    /// `None` is the party that the campaign offers.
    pub party: Option<&'a Party>,
    pub curses: &'a [&'a str],
}

/// The sums of many runs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunTotals {
    pub runs: u64,
    pub cleared: u64,
    pub stages: Vec<StageTotals>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageTotals {
    /// The runs that came this far, and those that ended here.
    pub reached: u64,
    pub ended: u64,
    /// By encounter. A rest has none.
    pub fights: BTreeMap<String, FightTotals>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightTotals {
    pub fought: u64,
    pub lost: u64,
}

/// How long one unlock takes players who start with nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnlockPace {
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

    /// The 95% interval for the clear rate.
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
}

impl Sum for RunTotals {
    fn merge(mut self, other: Self) -> Self {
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

impl<'a> CampaignSetup<'a> {
    pub fn party(self) -> Result<Party, Error> {
        self.party.cloned().map_or_else(|| Ok(Outline::new(self.pack, self.campaign)?.offered_party()), Ok)
    }

    /// Plays one run to its end. `passed` is told of each stage that is left.
    fn play(
        self,
        policy: Policy,
        seed: u64,
        progress: &mut Progress,
        mut passed: impl FnMut(usize, &mut Progress),
    ) -> Result<Run, Error> {
        let mut run = Run::rehearse(self.pack, self.campaign, seed, &self.party()?, self.curses)?;
        let mut dice = Pcg32::seed_from_u64(seed);
        loop {
            let stage = run.stage();
            match run.next() {
                Next::Fight(offered) => {
                    let encounter = choose(&run, &offered, policy, &mut dice)?;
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

    /// A run for each seed, by a new player.
    pub fn totals(self, policy: Policy, sampling: Sampling) -> Result<RunTotals, Stopped> {
        sampling.sum(&(), |(), totals: &mut RunTotals, seed| {
            let run = self.play(policy, seed, &mut Progress::default(), |_, _| ());
            run.map(|run| *totals = std::mem::take(totals).merge(RunTotals::of(&run)))
        })
    }

    /// The stage at which each seed's run is lost, in their order. `None` for one that is cleared.
    pub fn losses(self, policy: Policy, sampling: Sampling) -> Result<Vec<Option<usize>>, Stopped> {
        sampling.each(|seed| {
            let run = self.play(policy, seed, &mut Progress::default(), |_, _| ());
            run.map(|run| (run.next() != Next::Cleared).then(|| run.stage()))
        })
    }

    /// The runs that one unlock takes a player for each seed. `None` is more than [`MOST_RUNS`].
    pub(super) fn runs_to_earn(
        self,
        unlock: &str,
        policy: Policy,
        sampling: Sampling,
    ) -> Result<Vec<Option<u32>>, Stopped> {
        let is_done = |earned: &Career| earned.contains_key(unlock);
        sampling
            .each(|seed| self.career(policy, seed, sampling, is_done).map(|it| it.get(unlock).map(|&(runs, _)| runs)))
    }

    /// By unlock, the run and stage in which one player earns it. The player buys what an unlock needs as soon as they
    /// can, and takes as many curses as one needs once they are open.
    fn career(
        self,
        policy: Policy,
        seed: u64,
        sampling: Sampling,
        is_done: impl Fn(&Career) -> bool,
    ) -> Result<Career, Stopped> {
        let outline = Outline::new(self.pack, self.campaign)?;
        let mut dice = Pcg32::seed_from_u64(seed);
        let mut progress = Progress::default();
        let mut earned = Career::new();
        for number in (1..=MOST_RUNS).take_while(|_| sampling.is_wanted()) {
            let mut curses = outline.open_curses(&progress);
            let wished = progress.wishes(self.pack).curses.first().map(|&count| count as usize);
            curses.truncate(wished.filter(|&count| count <= curses.len()).unwrap_or(0));
            let note_unlocks = |stage: usize, progress: &mut Progress| {
                for item in progress.wishes(self.pack).items {
                    let _bought_later = progress.buy(self.pack, &item);
                }
                for status in progress.unlocks(self.pack).into_iter().filter(|status| status.goal.is_met()) {
                    earned.entry(status.unlock).or_insert((number, stage));
                }
            };
            CampaignSetup { curses: &curses, ..self }.play(policy, dice.next_u64(), &mut progress, note_unlocks)?;
            if is_done(&earned) {
                break;
            }
        }
        if sampling.is_wanted() { Ok(earned) } else { Err(Stopped::CalledOff) }
    }

    /// Lets a player for each seed play run after run.
    pub fn unlock_paces(self, policy: Policy, sampling: Sampling) -> Result<Vec<UnlockPace>, Stopped> {
        let unlocks = Progress::default().unlocks(self.pack);
        let career = |seed| self.career(policy, seed, sampling, |earned| earned.len() == unlocks.len());
        let careers = if unlocks.is_empty() { Vec::new() } else { sampling.each(career)? };
        let players = careers.len();
        let paces = unlocks.into_iter().map(|status| {
            let earned = careers.iter().filter_map(|career| career.get(&status.unlock));
            let (mut runs, stages): (Vec<u32>, Vec<usize>) = earned.copied().unzip();
            runs.sort_unstable();
            let stage = stages.iter().copied().max_by_key(|stage| stages.iter().filter(|it| *it == stage).count());
            let median_runs = median(careers.iter().map(|career| Some(career.get(&status.unlock)?.0)).collect());
            UnlockPace { unlock: status.unlock, character: status.character, players, runs, median_runs, stage }
        });
        Ok(paces.collect())
    }
}

/// By unlock: the run, from 1, and the stage in which it was earned.
type Career = BTreeMap<String, (u32, usize)>;

/// `None` is more than any number.
pub(super) fn median(mut runs: Vec<Option<u32>>) -> Option<u32> {
    runs.sort_by_key(|it| it.unwrap_or(u32::MAX));
    *runs.get(runs.len().saturating_sub(1) / 2)?
}

/// A player who thinks imagines each fight on dice of their own, and takes the one that they win with most HP left. The
/// others pick at random, and so does anyone between fights that look alike.
fn choose(run: &Run, offered: &[&str], policy: Policy, dice: &mut Pcg32) -> Result<String, Error> {
    let tries = match policy {
        Policy::Passive | Policy::Random | Policy::Novice => 0,
        Policy::Greedy | Policy::Regular => 1,
        Policy::Search | Policy::Expert => 6,
    };
    let first = dice.next_u32() as usize % offered.len();
    let mut best = (0.0, offered[first]);
    for &encounter in offered[first..].iter().chain(&offered[..first]).filter(|_| tries > 0 && offered.len() > 1) {
        let (mut imagined, mut worth) = (run.clone(), 0.0);
        imagined.enter(encounter, &mut ())?;
        for mut battle in (0..tries).filter_map(|_| imagined.session().map(|it| it.battle().clone())) {
            battle.reseed(dice.next_u64());
            Player::new(Policy::Regular, dice.next_u64()).finish(&mut battle, None)?;
            worth += if is_won(&battle) { 1.0 + side_share(&battle, Side::Ally) } else { 0.0 };
        }
        if worth > best.0 {
            best = (worth, encounter);
        }
    }
    Ok(best.1.into())
}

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
