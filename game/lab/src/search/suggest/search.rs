//! Tries one mend, then two, then three, and then exchanges one of the three. Many candidates play a few battles, and the
//! nearest to the target play more.

use halfgrid_game::{Battle, Scenario, Side};
use halfgrid_schemas::content::Encounter;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::mend::Mend;
use super::stock::Stock;
use crate::measure::{is_won, side_share};
use crate::{Estimate, Policy, Sampling, Stopped};

pub const MOST_MENDS: usize = 3;
/// How near the target a suggestion must come on fresh seeds.
pub const TOLERANCE: f64 = 0.05;
const OFFERED: usize = 3;
const CANDIDATES: usize = 110;
/// How many candidates play in each heat, and up to how many battles. Fewer do if the rest are clearly off the target.
const HEATS: [(usize, u64); 3] = [(CANDIDATES, 16), (40, 64), (14, 256)];
const FINALISTS: usize = 6;
const FINAL_BATTLES: u64 = 600;
/// These begin after the last seed that any candidate has met.
const FRESH_BATTLES: u64 = 800;
/// How many of the nearest misses are given one more mend.
const PARENTS: usize = 8;
/// While nothing has been found, a mend is exchanged in up to so many more rounds, until so many turns have been played.
const MOST_EXCHANGES: usize = 12;
const MOST_TURNS: u64 = 500_000;

/// What is wanted.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    pub encounter: &'a Encounter,
    pub stock: &'a Stock,
    pub policy: Policy,
    /// From 0 to 1.
    pub target: f64,
    /// Whether some mends break nothing outside the encounter. It is slow, and is asked only of the best.
    pub suits_the_project: &'a (dyn Fn(&[Mend]) -> bool + Sync),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    pub mends: Vec<Mend>,
    /// On seeds that had no part in choosing it.
    pub rate: Estimate,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub now: Estimate,
    /// Nothing is looked for then.
    pub is_on_target: bool,
    /// The smallest first. No two change the same thing in the same way.
    pub suggestions: Vec<Suggestion>,
    /// If there are none, what came nearest.
    pub nearest: Option<Suggestion>,
    /// How many changed encounters were played.
    pub tried: usize,
}

struct Candidate {
    mends: Vec<Mend>,
    scenario: Scenario,
    rate: Estimate,
    /// The sum of the allies' HP after each win, less the enemies' after each loss. It still moves where the rate is stuck
    /// at 0% or 100%.
    leeway: f64,
    turns: u64,
}

/// Some mends to build on, and the leeway that they are thought to leave.
struct Parent {
    mends: Vec<Mend>,
    leeway: f64,
}

impl Candidate {
    fn new(mends: Vec<Mend>, scenario: Scenario) -> Self {
        Self { mends, scenario, rate: Estimate::default(), leeway: 0.0, turns: 0 }
    }

    fn mean_leeway(&self) -> f64 {
        self.leeway / self.rate.battles.max(1) as f64
    }

    fn weight(&self) -> u32 {
        self.mends.iter().map(Mend::weight).sum()
    }
}

struct Search<'a> {
    brief: Brief<'a>,
    sampling: Sampling<'a>,
    build: &'a (dyn Fn(&[Mend]) -> Option<Scenario> + Sync),
    dice: Pcg32,
    /// Each single mend that was played, and what it does to the leeway.
    effects: Vec<(Mend, f64)>,
    /// Every set of mends that has been thought of.
    known: Vec<Vec<Mend>>,
    turns: u64,
    advice: Advice,
}

fn is_alike(these: &[Mend], those: &[Mend]) -> bool {
    let is_same_idea =
        |a: &Mend, b: &Mend| std::mem::discriminant(a) == std::mem::discriminant(b) && a.shares_a_subject(b);
    these.iter().any(|a| those.iter().any(|b| is_same_idea(a, b)))
}

impl Search<'_> {
    fn miss(&self, rate: Estimate) -> f64 {
        (rate.rate() - self.brief.target).abs()
    }

    /// A fight that is won half of the time has a leeway of about 0.
    fn wanted_leeway(&self) -> f64 {
        (self.brief.target - 0.5) * 0.6
    }

    fn distance(&self, it: &Candidate) -> f64 {
        self.miss(it.rate) + 0.2 * (it.mean_leeway() - self.wanted_leeway()).abs()
    }

    fn play_up_to(&self, it: &mut Candidate, battles: u64) -> Result<(), Stopped> {
        let note = |ends: &mut Vec<_>, end: &Battle, _| {
            let leeway = if is_won(end) { side_share(end, Side::Ally) } else { -side_share(end, Side::Enemy) };
            ends.push((is_won(end), leeway, end.turn()));
        };
        let sampling = self.sampling.quiet().only(it.rate.battles..self.share_of(battles));
        for (is_won, leeway, turns) in sampling.ends(&it.scenario, self.brief.policy, note)? {
            it.rate = it.rate + Estimate::of_one(is_won);
            it.leeway += leeway;
            it.turns += u64::from(turns);
        }
        Ok(())
    }

    fn share_of(&self, battles: u64) -> u64 {
        self.sampling.with_battles(battles).suited_to(self.brief.policy).battles
    }

    fn on_fresh_seeds(&self, it: &Candidate) -> Result<Suggestion, Stopped> {
        let fresh = self.sampling.quiet().only(FINAL_BATTLES..FINAL_BATTLES + self.share_of(FRESH_BATTLES));
        Ok(Suggestion { mends: it.mends.clone(), rate: fresh.win_rate(&it.scenario, self.brief.policy)? })
    }

    /// Every mend, in a random order that takes from each kind in turn.
    fn shuffled_mends(&mut self) -> Vec<Mend> {
        let mut kinds = self.brief.stock.mends(self.brief.encounter);
        let mut mends = Vec::new();
        while kinds.iter().any(|kind| !kind.is_empty()) {
            for kind in kinds.iter_mut().filter(|kind| !kind.is_empty()) {
                mends.push(kind.swap_remove(self.dice.next_u32() as usize % kind.len()));
            }
        }
        mends
    }

    /// Each parent with one more mend: by turns one whose effect should close its gap, and one at random.
    fn offspring(&mut self, parents: &[Parent]) -> Vec<Vec<Mend>> {
        let mut broods = Vec::new();
        for parent in parents {
            let gap = self.wanted_leeway() - parent.leeway;
            let mut likely = self.effects.clone();
            likely.sort_by(|a, b| (a.1 - gap).abs().total_cmp(&(b.1 - gap).abs()));
            let mut likely = likely.into_iter().map(|(mend, _)| mend);
            let mixed = self.shuffled_mends().into_iter().flat_map(|any| likely.next().into_iter().chain([any]));
            let fitting = mixed.filter(|mend| parent.mends.iter().all(|it| it.goes_with(mend)));
            broods.push(Vec::from_iter(fitting.take(CANDIDATES).map(|mend| [&parent.mends[..], &[mend]].concat())));
        }
        let ranks = (0..CANDIDATES).flat_map(|rank| broods.iter().filter_map(move |brood| brood.get(rank)));
        ranks.cloned().collect()
    }

    /// A candidate with each of its mends left out in turn.
    fn trimmed(&self, it: &Candidate) -> Vec<Parent> {
        let without = |left_out: &Mend| {
            let effect = self.effects.iter().find(|(mend, _)| mend == left_out).map_or(0.0, |(_, effect)| *effect);
            let mends = it.mends.iter().filter(|&mend| mend != left_out).cloned().collect();
            Parent { mends, leeway: it.mean_leeway() - effect }
        };
        it.mends.iter().map(without).collect()
    }

    /// The first of these that are new and legal.
    fn built(&mut self, ideas: Vec<Vec<Mend>>) -> Vec<Candidate> {
        const MOST_TRIED: usize = 4 * CANDIDATES;
        let is_new = |idea: &Vec<Mend>| {
            let is_same = |old: &Vec<Mend>| old.len() == idea.len() && old.iter().all(|mend| idea.contains(mend));
            let is_new = !self.known.iter().any(is_same);
            self.known.extend(is_new.then(|| idea.clone()));
            is_new
        };
        let mut new = ideas.into_iter().filter(is_new).take(MOST_TRIED).peekable();
        let (mut candidates, build) = (Vec::new(), self.build);
        while candidates.len() < CANDIDATES && new.peek().is_some() && self.sampling.is_wanted() {
            let batch = Vec::from_iter(new.by_ref().take(CANDIDATES - candidates.len()));
            let lay_out = |mends: Vec<Mend>| build(&mends).map(|scenario| Candidate::new(mends, scenario));
            candidates.par_extend(batch.into_par_iter().filter_map(lay_out));
        }
        candidates
    }

    /// Leaves the nearest first.
    fn race(&self, candidates: &mut [Candidate], progress: impl Fn(f64)) -> Result<(), Stopped> {
        for (heat, (count, battles)) in (1..).zip(HEATS) {
            let has_a_chance =
                |it: &&mut Candidate| self.miss(it.rate) <= it.rate.margin() + 2.0 * TOLERANCE || heat == 1;
            let runners = Vec::from_iter(candidates.iter_mut().filter(has_a_chance).take(count));
            runners.into_par_iter().try_for_each(|it| self.play_up_to(it, battles))?;
            candidates.sort_by(|a, b| self.distance(a).total_cmp(&self.distance(b)));
            progress(f64::from(heat) / (HEATS.len() + 1) as f64);
        }
        Ok(())
    }

    fn choose(&mut self, candidates: &mut [Candidate]) -> Result<(), Stopped> {
        let has_run = |it: &Candidate| it.rate.battles >= self.share_of(HEATS[2].1);
        let mut near = Vec::from_iter(candidates.iter_mut().filter(|it| has_run(it) && self.miss(it.rate) <= 0.07));
        near.sort_by_key(|it| it.weight());
        let mut finals = 0;
        for it in near {
            let offered = &self.advice.suggestions;
            if finals == FINALISTS
                || offered.len() == OFFERED
                || offered.iter().any(|old| is_alike(&old.mends, &it.mends))
                || !(self.brief.suits_the_project)(&it.mends)
            {
                continue;
            }
            finals += 1;
            self.play_up_to(it, FINAL_BATTLES)?;
            if self.miss(it.rate) <= TOLERANCE {
                let suggestion = self.on_fresh_seeds(it)?;
                let holds = self.miss(suggestion.rate) <= TOLERANCE;
                self.advice.suggestions.extend(holds.then_some(suggestion));
            }
        }
        Ok(())
    }

    /// Offers the best of `ideas`, and gives them all as they have played, the nearest first.
    fn round(&mut self, number: usize, ideas: Vec<Vec<Mend>>) -> Result<Vec<Candidate>, Stopped> {
        let mut candidates = self.built(ideas);
        // How many rounds there will be is not known, and most searches end by the third.
        self.race(&mut candidates, |done| self.sampling.report(1.0 - 0.6_f64.powf(number as f64 - 1.0 + done)))?;
        self.choose(&mut candidates)?;
        self.advice.tried += candidates.len();
        self.turns += candidates.iter().map(|it| it.turns).sum::<u64>();
        Ok(candidates)
    }

    fn run(&mut self, unchanged: Candidate) -> Result<(), Stopped> {
        let mut ideas = Vec::from_iter(self.shuffled_mends().into_iter().map(|mend| vec![mend]));
        let mut misses = Vec::new();
        for size in 1..=MOST_MENDS {
            let mut candidates = self.round(size, std::mem::take(&mut ideas))?;
            // A larger change is not looked for to fill the last place.
            if self.advice.suggestions.len() + 1 >= OFFERED {
                return Ok(());
            }
            if size == 1 {
                let effect = |it: &Candidate| (it.mends[0].clone(), it.mean_leeway() - unchanged.mean_leeway());
                self.effects = candidates.iter().map(effect).collect();
            }
            candidates.retain(|it| self.advice.suggestions.iter().all(|old| !is_alike(&old.mends, &it.mends)));
            candidates.truncate(PARENTS);
            if size < MOST_MENDS {
                let parent = |it: &Candidate| Parent { mends: it.mends.clone(), leeway: it.mean_leeway() };
                ideas = self.offspring(&Vec::from_iter(candidates.iter().map(parent)));
            }
            misses.extend(candidates);
        }
        for exchange in 0..=MOST_EXCHANGES {
            misses.sort_by(|a, b| self.distance(a).total_cmp(&self.distance(b)));
            misses.truncate(PARENTS / 2);
            if !self.advice.suggestions.is_empty() || self.turns > MOST_TURNS || exchange == MOST_EXCHANGES {
                break;
            }
            let ideas = self.offspring(&Vec::from_iter(misses.iter().flat_map(|it| self.trimmed(it))));
            misses.extend(self.round(MOST_MENDS + 1 + exchange, ideas)?);
        }
        let is_offered =
            |it: &&Candidate| self.advice.suggestions.is_empty() && (self.brief.suits_the_project)(&it.mends);
        if let Some(nearest) = misses.iter().find(is_offered) {
            self.advice.nearest = Some(self.on_fresh_seeds(nearest)?);
        }
        Ok(())
    }
}

/// `scenario` is the encounter as it is. `build` lays it out with mends, or gives `None` if they break a rule. The search
/// has a size of its own, and does not read [`Sampling::battles`].
pub fn suggest(
    brief: Brief,
    scenario: &Scenario,
    build: &(dyn Fn(&[Mend]) -> Option<Scenario> + Sync),
    sampling: Sampling,
) -> Result<Advice, Stopped> {
    let advice =
        Advice { now: Estimate::default(), is_on_target: false, suggestions: Vec::new(), nearest: None, tried: 0 };
    let (dice, effects, known) = (Pcg32::seed_from_u64(sampling.seed), Vec::new(), Vec::new());
    let mut search = Search { brief, sampling, build, dice, effects, known, turns: 0, advice };
    let mut unchanged = Candidate::new(Vec::new(), scenario.clone());
    search.play_up_to(&mut unchanged, FINAL_BATTLES)?;
    search.advice.now = unchanged.rate;
    search.advice.is_on_target = search.miss(unchanged.rate) <= TOLERANCE;
    if !search.advice.is_on_target {
        search.run(unchanged)?;
    }
    if sampling.is_wanted() { Ok(search.advice) } else { Err(Stopped::CalledOff) }
}
