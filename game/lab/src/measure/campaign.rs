//! Plays many runs of a campaign: how often it is cleared, where runs end, and how many runs each unlock takes.

use std::collections::BTreeMap;

use halfgrid_game::campaign::{Next, Outline, Run};
use halfgrid_game::{Error, Outcome, Pack, Party, Progress};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::estimate::{Estimate, interval};
use super::journey::Journey;
use super::sampling::{Sampling, Stopped, Sum};
use super::worth::Appraiser;
use crate::Policy;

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
    /// By offer and option.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub options: BTreeMap<String, BTreeMap<String, Picks>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picks {
    pub shown: u64,
    pub taken: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageTotals {
    /// The runs that came this far, and those that ended here.
    pub reached: u64,
    pub ended: u64,
    /// By encounter. A rest has none.
    pub fights: BTreeMap<String, FightTotals>,
    /// The runs that went to each offer that it can be.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub offers: BTreeMap<String, u64>,
}

impl FightTotals {
    pub fn won(self) -> Estimate {
        Estimate { wins: self.fought - self.lost, battles: self.fought }
    }
}

impl StageTotals {
    /// By the runs that fight here.
    pub fn won(&self) -> Estimate {
        self.fights.values().fold(Estimate::default(), |sum, it| sum + it.won())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightTotals {
    pub fought: u64,
    pub lost: u64,
}

/// How long one unlock takes players who start with nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// How many earned it in each stage.
    #[serde(default)]
    pub by_stage: Vec<usize>,
}

impl UnlockPace {
    /// Takes in other players.
    pub fn add(&mut self, more: Self) {
        self.players += more.players;
        self.runs.extend(more.runs);
        self.runs.sort_unstable();
        self.by_stage.resize(self.by_stage.len().max(more.by_stage.len()), 0);
        self.by_stage.iter_mut().zip(more.by_stage).for_each(|(own, more)| *own += more);
        self.median_runs = self.runs.get(self.players.saturating_sub(1) / 2).copied();
        self.stage = (0..self.by_stage.len()).max_by_key(|&stage| self.by_stage[stage]);
    }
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
        let has_been = |stage, id: &str| {
            let is_fought = run.fought().iter().any(|it| it.stage == stage);
            !is_fought && run.visits().iter().find(|it| it.stage == stage).is_some_and(|it| it.offer == id)
        };
        let stage = |(position, encounters): (usize, Vec<&str>)| StageTotals {
            offers: run
                .outline()
                .offers(position)
                .into_iter()
                .map(|id| (id.into(), has_been(position, id).into()))
                .collect(),
            reached: (position <= run.stage()).into(),
            ended: (position == run.stage() && run.next() == Next::Lost).into(),
            fights: encounters.into_iter().map(|id| (id.into(), FightTotals::default())).collect(),
        };
        let mut stages = Vec::from_iter(run.outline().stages().into_iter().enumerate().map(stage));
        for fight in run.fought() {
            let totals = FightTotals { fought: 1, lost: (fight.outcome != Outcome::Victory).into() };
            stages[fight.stage].fights.insert(fight.encounter.clone(), totals);
        }
        let mut totals = Self { runs: 1, cleared: is_cleared.into(), stages, options: BTreeMap::new() };
        for visit in run.visits() {
            for option in &visit.shown {
                totals.count(
                    &visit.offer,
                    option.clone(),
                    Picks { shown: 1, taken: visit.taken.contains(option).into() },
                );
            }
        }
        totals
    }

    fn count(&mut self, offer: &str, option: String, more: Picks) {
        let picks = self.options.entry(offer.into()).or_default().entry(option).or_default();
        *picks = Picks { shown: picks.shown + more.shown, taken: picks.taken + more.taken };
    }
}

impl Sum for RunTotals {
    fn merge(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.cleared += other.cleared;
        for (offer, options) in other.options {
            options.into_iter().for_each(|(option, more)| self.count(&offer, option, more));
        }
        self.stages.resize(self.stages.len().max(other.stages.len()), StageTotals::default());
        for (own, other) in self.stages.iter_mut().zip(other.stages) {
            own.reached += other.reached;
            own.ended += other.ended;
            other.offers.into_iter().for_each(|(offer, more)| *own.offers.entry(offer).or_default() += more);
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

    pub(super) fn appraiser(self) -> Result<Appraiser<'a>, Error> {
        Appraiser::new(self.pack, self.campaign, self.party()?)
    }

    /// A run by a new player.
    pub(super) fn set_out<'b>(
        self,
        appraiser: &'b Appraiser<'b>,
        policy: Policy,
        seed: u64,
    ) -> Result<Journey<'b>, Error> {
        let run = Run::rehearse(self.pack, self.campaign, seed, appraiser.party(), self.curses)?;
        Ok(Journey::new(run, Progress::default(), policy, appraiser, seed))
    }

    /// A run for each seed, by a new player.
    pub fn totals(self, policy: Policy, sampling: Sampling) -> Result<RunTotals, Stopped> {
        self.totals_up_to(usize::MAX, policy, sampling)
    }

    /// Each run is left off once it has passed the stage `last`.
    pub fn totals_up_to(self, last: usize, policy: Policy, sampling: Sampling) -> Result<RunTotals, Stopped> {
        let appraiser = self.appraiser()?;
        sampling.sum(&(), |(), totals: &mut RunTotals, seed| {
            let mut journey = self.set_out(&appraiser, policy, seed)?;
            while !journey.is_over() && journey.run.stage() <= last {
                journey.step()?;
            }
            *totals = std::mem::take(totals).merge(RunTotals::of(&journey.run));
            Ok::<_, Error>(())
        })
    }

    /// The stage at which each seed's run is lost, in their order. `None` for one that is cleared.
    pub fn losses(self, policy: Policy, sampling: Sampling) -> Result<Vec<Option<usize>>, Stopped> {
        let appraiser = self.appraiser()?;
        sampling.each(|seed| {
            let mut journey = self.set_out(&appraiser, policy, seed)?;
            journey.finish().map(|is_cleared| (!is_cleared).then(|| journey.run.stage()))
        })
    }

    /// The party with which each run that reaches `stage` would enter `encounter`. `None` is the stand-ins. Runs are
    /// added, up to eight times as many, until half of [`Sampling::battles`] have come.
    pub fn arrivals(
        self,
        (stage, encounter): (usize, &str),
        policy: Policy,
        sampling: Sampling,
    ) -> Result<Vec<Option<Party>>, Stopped> {
        let appraiser = self.appraiser()?;
        let add = |(): &(), parties: &mut Vec<_>, seed| {
            let mut journey = self.set_out(&appraiser, policy, seed)?;
            while !journey.is_over() && journey.run.stage() < stage {
                journey.step()?;
            }
            if !journey.is_over() {
                parties.push(journey.run.party_for(encounter)?);
            }
            Ok::<_, Error>(())
        };
        let is_enough = |parties: &Vec<_>| 2 * parties.len() as u64 >= sampling.battles;
        sampling.until(8 * sampling.battles, |more| more.quiet().sum(&(), add), is_enough)
    }

    /// The runs that one unlock takes a player for each seed. `None` is more than [`MOST_RUNS`].
    pub(super) fn runs_to_earn(
        self,
        unlock: &str,
        policy: Policy,
        sampling: Sampling,
    ) -> Result<Vec<Option<u32>>, Stopped> {
        let is_done = |earned: &Career| earned.contains_key(unlock);
        let appraiser = self.appraiser()?;
        sampling.each(|seed| {
            self.career(&appraiser, policy, seed, sampling, is_done).map(|it| it.get(unlock).map(|&(runs, _)| runs))
        })
    }

    /// By unlock, the run and stage in which one player earns it. The player buys what an unlock needs as soon as they
    /// can, and takes as many curses as one needs once they are open.
    fn career(
        self,
        appraiser: &Appraiser,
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
            let mut journey = CampaignSetup { curses: &curses, ..self }.set_out(appraiser, policy, dice.next_u64())?;
            journey.progress = progress;
            while !journey.is_over() {
                let stage = journey.run.stage();
                journey.step()?;
                for item in journey.progress.wishes(self.pack).items {
                    let _bought_later = journey.progress.buy(self.pack, &item);
                }
                for status in journey.progress.unlocks(self.pack).into_iter().filter(|status| status.goal.is_met()) {
                    earned.entry(status.unlock).or_insert((number, stage));
                }
            }
            progress = journey.progress;
            if is_done(&earned) {
                break;
            }
        }
        if sampling.is_wanted() { Ok(earned) } else { Err(Stopped::CalledOff) }
    }

    /// Lets a player for each seed play run after run.
    pub fn unlock_paces(self, policy: Policy, sampling: Sampling) -> Result<Vec<UnlockPace>, Stopped> {
        let unlocks = Progress::default().unlocks(self.pack);
        let appraiser = self.appraiser()?;
        let career = |seed| self.career(&appraiser, policy, seed, sampling, |earned| earned.len() == unlocks.len());
        let careers = if unlocks.is_empty() { Vec::new() } else { sampling.each(career)? };
        let paces = unlocks.into_iter().map(|status| {
            let mut pace = UnlockPace { unlock: status.unlock, character: status.character, ..UnlockPace::default() };
            for earned in Vec::from_iter(careers.iter().map(|career| career.get(&pace.unlock))) {
                let by_stage = earned.map(|&(_, stage)| (0..=stage).map(|at| usize::from(at == stage)).collect());
                let (runs, by_stage) = (Vec::from_iter(earned.map(|it| it.0)), by_stage.unwrap_or_default());
                pace.add(UnlockPace { players: 1, runs, by_stage, ..UnlockPace::default() });
            }
            pace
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
