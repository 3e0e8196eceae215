//! One planner for three players, who differ only in how much they think and how often they slip.
//!
//! It tries what the player may do on copies of the battle, plays on from the likeliest, and takes what turns out best.
//! Every copy has dice of the planner's own.

use std::cmp::Reverse;

use halfgrid_game::{Action, Battle, CardPlay, Halt, Outcome, Play, Side, UnitView};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::Policy;
use crate::judgement::{Scales, margin, position, threats};

/// What a victory is worth, and a defeat costs, in thousandths of a unit's HP.
const VICTORY: i64 = 2000;
/// What each point of cost must earn, or else it is saved.
const PRICE: i64 = 2;
/// What each turn takes from a victory.
const DELAY: i64 = 5;
/// For how many imagined turns it [`react`]s, and to how many plays.
const REFLEX_TURNS: u32 = 5;
const REFLEX_GLANCES: usize = 8;
/// Each changes one ally's cell, so this many can arrange any party.
const MOST_DEPLOYMENTS: usize = 8;

/// How much a player thinks.
#[derive(Clone, Copy)]
pub struct Skill {
    /// How many legal plays it looks at, drawn at random.
    glances: usize,
    /// How many of the ones that look best it plays on from.
    options: usize,
    /// For how many turns.
    horizon: u32,
    /// How many rounds of that, each on other dice. After each, the worse half of the options is dropped.
    rounds: u32,
    /// The percentage of turns in which it does not think at all.
    slips: u32,
}

impl Skill {
    /// `None` for a policy that is not the planner's.
    pub fn of(policy: Policy) -> Option<Self> {
        match policy {
            Policy::Novice => Some(Self { glances: 5, options: 1, horizon: 1, rounds: 1, slips: 50 }),
            Policy::Regular => Some(Self { glances: 12, options: 2, horizon: 2, rounds: 1, slips: 2 }),
            Policy::Expert => Some(Self { glances: usize::MAX, options: 20, horizon: 30, rounds: 4, slips: 0 }),
            _ => None,
        }
    }
}

/// Something that the player may do.
#[derive(Clone, PartialEq)]
enum Step {
    Card(CardPlay),
    Other(Action),
}

impl Step {
    /// Makes `after` the battle after this step, and says whether it is legal.
    fn try_on(&self, battle: &Battle, after: &mut Battle) -> bool {
        match self {
            Self::Card(play) => battle.try_on(*play, after),
            Self::Other(action) => {
                after.clone_from(battle);
                after.play(action, &mut ()).is_ok()
            }
        }
    }
}

struct Candidate {
    step: Step,
    price: u32,
    /// Whether all that it does is move allies, which a glance can judge.
    only_moves: bool,
    /// First how it looks, and then the sum of how it turned out.
    score: i64,
}

pub struct Planner<'a> {
    skill: Skill,
    dice: Pcg32,
    scales: Scales,
    scales_ahead: Scales,
    /// The battle as the planner imagines it now, after a step, and as it is played on. They keep their memory.
    now: Battle,
    after: Battle,
    ahead: Battle,
    plays: Option<&'a mut Vec<Play>>,
}

fn rows_from_a_foe(battle: &Battle, unit: UnitView) -> Option<u16> {
    let foes = battle.units().filter(|it| it.side() == Side::Enemy && it.stands());
    foes.flat_map(|it| it.footprint().rows()).map(|row| row.abs_diff(unit.footprint().core.row)).min()
}

/// The first ally from `first` on that has nobody to hit: its index, its row, and how far it is from a foe.
fn next_idle(battle: &Battle, first: usize) -> Option<(u8, i16, Option<u16>)> {
    let is_idle =
        |it: &UnitView| it.side() == Side::Ally && it.stands() && it.intent().is_some() && it.aim().next().is_none();
    let unit = battle.units().skip(first).find(is_idle)?;
    Some((unit.index(), unit.footprint().core.row, rows_from_a_foe(battle, unit)))
}

/// What the planner expects of itself in later turns: an ally with nobody to hit is walked toward somebody.
fn walk_the_idle(battle: &mut Battle, spare: &mut Battle) {
    let mut first = 0;
    while battle.cost() > 0
        && let Some((index, row, far)) = next_idle(battle, first)
    {
        let mut plays =
            battle.candidate_plays_on(index).into_iter().filter(|play| play.cell.is_some_and(|cell| cell.row != row));
        if plays.any(|play| {
            battle.try_on(play, spare) && spare.unit_at(index).is_some_and(|it| rows_from_a_foe(spare, it) < far)
        }) {
            std::mem::swap(battle, spare);
        }
        first = usize::from(index) + 1;
    }
}

/// What a player who thinks far ahead expects of itself besides: the best-looking of a few plays, if that helps.
fn react(battle: &mut Battle, spare: &mut Battle, scales: &mut Scales, dice: &mut Pcg32) {
    let plays = battle.candidate_plays();
    if plays.is_empty() {
        return;
    }
    let glanced = (0..REFLEX_GLANCES).map(|_| plays[dice.next_u32() as usize % plays.len()]);
    if scales.best(battle, glanced, spare).is_some_and(|play| battle.try_on(play, spare)) {
        std::mem::swap(battle, spare);
    }
}

impl<'a> Planner<'a> {
    /// What it plays is added to `plays`.
    pub fn new(skill: Skill, seed: u64, battle: &Battle, plays: Option<&'a mut Vec<Play>>) -> Self {
        let [now, after, ahead] = std::array::from_fn(|_| battle.clone());
        Self {
            skill,
            dice: Pcg32::seed_from_u64(seed),
            scales: Scales::default(),
            scales_ahead: Scales::default(),
            now,
            after,
            ahead,
            plays,
        }
    }

    fn below(&mut self, end: usize) -> usize {
        self.dice.next_u32() as usize % end
    }

    /// How things turn out after a step or none, on the dice of `seed`.
    fn play_on(&mut self, step: Option<&Step>, seed: u64) -> i64 {
        let battle = &mut self.ahead;
        self.now.reseed(seed);
        match step {
            Some(step) if !step.try_on(&self.now, battle) => return i64::from(i32::MIN),
            Some(_) => {}
            None => battle.clone_from(&self.now),
        }
        let mut dice = Pcg32::seed_from_u64(!seed);
        for turn in 0..self.skill.horizon {
            if turn > 1 || turn == 1 && self.skill.horizon > 2 {
                walk_the_idle(battle, &mut self.after);
                if turn <= REFLEX_TURNS && self.skill.rounds > 1 {
                    react(battle, &mut self.after, &mut self.scales_ahead, &mut dice);
                }
            }
            if battle.step(&mut ()).is_err() || battle.is_over() {
                break;
            }
        }
        match battle.outcome() {
            Some(Outcome::Victory) => margin(battle) + VICTORY - DELAY * i64::from(battle.turn()),
            None if !battle.is_over() => margin(battle) + threats(battle),
            _ => margin(battle) - VICTORY,
        }
    }

    /// The legal steps that it looks at, the best-looking first. Of several ways to one cell it keeps the cheapest.
    fn glance(&mut self, mut steps: Vec<Step>) -> Vec<Candidate> {
        let mut seen = Vec::<(Option<_>, Candidate)>::new();
        while !steps.is_empty() && seen.len() < self.skill.glances {
            // Interactions come last in the list, and are never overlooked.
            let is_interaction = matches!(steps.last(), Some(Step::Other(Action::Interact { .. })));
            let drawn = if is_interaction { steps.len() - 1 } else { self.below(steps.len()) };
            let step = steps.swap_remove(drawn);
            if !step.try_on(&self.now, &mut self.after) {
                continue;
            }
            let (shift, score) = match step {
                Step::Card(play) => {
                    (self.scales.shift(play, &self.after), self.scales.weigh(&self.now, play, &self.after))
                }
                Step::Other(_) if is_interaction => (None, i64::MAX),
                Step::Other(_) => (None, position(&self.after)),
            };
            let price = self.now.cost().saturating_sub(self.after.cost());
            let candidate = Candidate { step, price, only_moves: shift.is_some(), score };
            match seen.iter_mut().find(|(known, _)| shift.is_some() && *known == shift) {
                Some((_, twin)) if price < twin.price => *twin = candidate,
                Some(_) => {}
                None => seen.push((shift, candidate)),
            }
        }
        let mut candidates = Vec::from_iter(seen.into_iter().map(|(_, candidate)| candidate));
        candidates.sort_by_key(|it| Reverse(it.score));
        candidates
    }

    /// The options worth playing on from. A move that looks no better than staying comes after a card whose worth a
    /// glance can't see, such as a buff, and is tried only by a player with options to spare.
    fn shortlist(&mut self, steps: Vec<Step>) -> Vec<Candidate> {
        let staying = self.scales.position;
        let mut options = self.glance(steps);
        let is_dull = |it: &Candidate| it.only_moves && it.score <= staying;
        options.sort_by_key(is_dull);
        if self.skill.rounds == 1 {
            options.retain(|it| !is_dull(it));
        }
        options.truncate(self.skill.options);
        options
    }

    fn choose(&mut self, battle: &Battle, steps: Vec<Step>) -> Option<Step> {
        if steps.is_empty() {
            return None;
        }
        self.now.clone_from(battle);
        self.now.reseed(self.dice.next_u64());
        self.scales.set(&self.now);
        let mut options = self.shortlist(steps);
        options.iter_mut().for_each(|it| it.score = 0);
        for round in 0..self.skill.rounds {
            for _ in 0..if options.is_empty() { 0 } else { 1 << round.saturating_sub(1) } {
                // All options meet the same dice, so that luck does not pass for merit.
                let seed = self.dice.next_u64();
                let waiting = self.play_on(None, seed);
                for option in &mut options {
                    option.score += self.play_on(Some(&option.step), seed) - waiting - PRICE * i64::from(option.price);
                }
            }
            options.sort_by_key(|it| Reverse(it.score));
            options.truncate(options.len().div_ceil(2));
            if round > 0 {
                options.retain(|it| it.score > 0);
            }
        }
        options.into_iter().next().filter(|best| best.score > 0).map(|best| best.step)
    }

    /// Says whether the battle accepted it.
    fn take(&mut self, battle: &mut Battle, step: &Step) -> bool {
        if !step.try_on(battle, &mut self.after) {
            return false;
        }
        if let Some(plays) = &mut self.plays {
            let action = match step {
                Step::Card(play) => battle.describe(*play),
                Step::Other(action) => Some(action.clone()),
            };
            plays.extend(action.map(|action| Play { turn: battle.turn() + 1, action }));
        }
        std::mem::swap(battle, &mut self.after);
        true
    }

    /// Half of the time it plays nothing, and otherwise tries the first card that comes to hand.
    fn slip(&mut self, battle: &mut Battle) {
        let plays = battle.candidate_plays();
        if !plays.is_empty() && self.below(2) == 0 {
            let play = plays[self.below(plays.len())];
            self.take(battle, &Step::Card(play));
        }
    }

    fn think(&mut self, battle: &mut Battle) {
        for _ in 0..MOST_DEPLOYMENTS {
            let steps = battle.legal_deployments().into_iter().map(Step::Other).collect();
            if !self.choose(battle, steps).is_some_and(|step| self.take(battle, &step)) {
                break;
            }
        }
        // A unit can be interacted with any number of times. The planner does so once a turn.
        let mut taken = Vec::new();
        while !battle.is_over() {
            let interactive = battle.units().filter(|unit| battle.is_interactive(unit.index()));
            let interactions = interactive.map(|unit| Step::Other(Action::Interact { interact: unit.id().into() }));
            let cards = battle.candidate_plays().into_iter().map(Step::Card);
            let steps = cards.chain(interactions.filter(|step| !taken.contains(step))).collect();
            let Some(step) = self.choose(battle, steps).filter(|step| self.take(battle, step)) else { return };
            taken.push(step);
        }
    }

    pub fn finish(&mut self, battle: &mut Battle) -> Result<(), Halt> {
        while !battle.is_over() {
            if self.dice.next_u32() % 100 < self.skill.slips {
                self.slip(battle);
            } else {
                self.think(battle);
            }
            battle.step(&mut ())?;
        }
        battle.halt().cloned().map_or(Ok(()), Err)
    }
}
