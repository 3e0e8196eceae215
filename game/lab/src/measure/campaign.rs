//! Plays many runs of a campaign.

use std::collections::BTreeMap;

use halfgrid_game::campaign::{Outline, Run};
use halfgrid_game::{Error, Outcome, Pack, Party, Progress};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::estimate::Estimate;
use super::journey::{Journey, Paused};
pub use super::run_totals::{FightTotals, MOST_RUNS, Picks, RunTotals, StageTotals, UnlockPace};
use super::sampling::{Sampling, Stopped, Sum};
use super::worth::Appraiser;
use crate::Policy;

/// Who sets out on which campaign.
#[derive(Clone, Copy, Debug)]
pub struct CampaignSetup<'a> {
    pub pack: &'a Pack,
    pub campaign: &'a str,
    /// `None` is the party that the campaign offers.
    pub party: Option<&'a Party>,
    pub curses: &'a [&'a str],
}

/// Plays a setup. What options are worth is worked out once, for all that it is asked.
pub struct Runner<'a> {
    pub setup: CampaignSetup<'a>,
    appraiser: Appraiser<'a>,
}

/// Runs that have been played up to one stage. They can go on in a pack whose later fights differ.
pub struct Cohort(Vec<Paused>);

impl Cohort {
    fn runs(&self) -> impl Iterator<Item = &Run> {
        self.0.iter().map(|it| &it.run)
    }

    /// The share of the runs that are not over.
    pub fn share_left(&self) -> f64 {
        self.runs().filter(|it| !it.is_over()).count() as f64 / self.0.len().max(1) as f64
    }

    /// The party with which each of those would enter `encounter`. `None` is the stand-ins.
    pub fn parties(&self, encounter: &str) -> Result<Vec<Option<Party>>, Error> {
        self.runs().filter(|it| !it.is_over()).map(|it| it.party_for(encounter)).collect()
    }

    /// By the runs that have fought at a stage.
    pub fn won(&self, stage: usize) -> Estimate {
        let fights = self.runs().flat_map(Run::fought).filter(|it| it.stage == stage);
        fights.map(|it| it.outcome == Outcome::Victory).collect()
    }
}

impl<'a> CampaignSetup<'a> {
    pub fn party(self) -> Result<Party, Error> {
        self.party.cloned().map_or_else(|| Ok(Outline::new(self.pack, self.campaign)?.offered_party()), Ok)
    }

    pub fn runner(self) -> Result<Runner<'a>, Error> {
        Ok(Runner { setup: self, appraiser: Appraiser::new(self.pack, self.campaign, self.party()?)? })
    }
}

impl Runner<'_> {
    /// A run by a new player.
    pub(super) fn set_out(&self, policy: Policy, seed: u64) -> Result<Journey<'_>, Error> {
        self.set_out_with(self.setup.curses, policy, seed)
    }

    fn set_out_with(&self, curses: &[&str], policy: Policy, seed: u64) -> Result<Journey<'_>, Error> {
        let run = Run::rehearse(self.setup.pack, self.setup.campaign, seed, self.appraiser.party(), curses)?;
        Ok(Journey::new(run, Progress::default(), policy, &self.appraiser, seed))
    }

    /// A run for each seed, by a new player.
    pub fn totals(&self, policy: Policy, sampling: Sampling) -> Result<RunTotals, Stopped> {
        sampling.sum(&(), |(), totals: &mut RunTotals, seed| {
            let mut journey = self.set_out(policy, seed)?;
            journey.finish()?;
            *totals = std::mem::take(totals).merge(RunTotals::of(&journey.run));
            Ok::<_, Error>(())
        })
    }

    /// A run for each seed, at its start.
    pub fn cohort(&self, policy: Policy, sampling: Sampling) -> Result<Cohort, Stopped> {
        sampling.each(|seed| self.set_out(policy, seed).map(Journey::pause)).map(Cohort)
    }

    /// The same runs, played on until they stand before `stage`.
    pub fn advance(&self, cohort: &Cohort, stage: usize, sampling: Sampling) -> Result<Cohort, Stopped> {
        let play = |number: u64| -> Result<_, Error> {
            let mut journey = cohort.0[number as usize].resume(self.setup.pack, &self.appraiser)?;
            journey.play_up_to(stage)?;
            Ok(journey.pause())
        };
        sampling.starting_at(0).with_battles(cohort.0.len() as u64).each(play).map(Cohort)
    }

    /// The stage at which each seed's run is lost, in their order. `None` for one that is cleared.
    pub fn losses(&self, policy: Policy, sampling: Sampling) -> Result<Vec<Option<usize>>, Stopped> {
        sampling.each(|seed| {
            let mut journey = self.set_out(policy, seed)?;
            journey.finish().map(|is_cleared| (!is_cleared).then(|| journey.run.stage()))
        })
    }

    /// The party with which each run that reaches `stage` would enter `encounter`. `None` is the stand-ins. Runs are
    /// added, up to eight times as many, until half of [`Sampling::battles`] have come.
    pub fn arrivals(
        &self,
        (stage, encounter): (usize, &str),
        policy: Policy,
        sampling: Sampling,
    ) -> Result<Vec<Option<Party>>, Stopped> {
        let add = |(): &(), parties: &mut Vec<_>, seed| {
            let mut journey = self.set_out(policy, seed)?;
            journey.play_up_to(stage)?;
            if !journey.run.is_over() {
                parties.push(journey.run.party_for(encounter)?);
            }
            Ok::<_, Error>(())
        };
        let is_enough = |parties: &Vec<_>| 2 * parties.len() as u64 >= sampling.battles;
        sampling.until(8 * sampling.battles, |more| more.quiet().sum(&(), add), is_enough)
    }

    /// The runs that one unlock takes a player for each seed. `None` is more than [`MOST_RUNS`].
    pub(super) fn runs_to_earn(
        &self,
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
        &self,
        policy: Policy,
        seed: u64,
        sampling: Sampling,
        is_done: impl Fn(&Career) -> bool,
    ) -> Result<Career, Stopped> {
        let (pack, outline) = (self.setup.pack, Outline::new(self.setup.pack, self.setup.campaign)?);
        let mut dice = Pcg32::seed_from_u64(seed);
        let mut progress = Progress::default();
        let mut earned = Career::new();
        for number in (1..=MOST_RUNS).take_while(|_| sampling.is_wanted()) {
            let mut curses = outline.open_curses(&progress);
            let wished = progress.wishes(pack).curses.first().map(|&count| count as usize);
            curses.truncate(wished.filter(|&count| count <= curses.len()).unwrap_or(0));
            let mut journey = self.set_out_with(&curses, policy, dice.next_u64())?;
            journey.progress = progress;
            while !journey.run.is_over() {
                let stage = journey.run.stage();
                journey.step()?;
                for item in journey.progress.wishes(pack).items {
                    let _bought_later = journey.progress.buy(pack, &item);
                }
                for status in journey.progress.unlocks(pack).into_iter().filter(|status| status.goal.is_met()) {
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
    pub fn unlock_paces(&self, policy: Policy, sampling: Sampling) -> Result<Vec<UnlockPace>, Stopped> {
        let unlocks = Progress::default().unlocks(self.setup.pack);

        let career = |seed| self.career(policy, seed, sampling, |earned| earned.len() == unlocks.len());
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
