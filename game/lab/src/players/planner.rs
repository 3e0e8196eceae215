//! One planner for three players, who differ only in how much they think and how often they slip.
//!
//! It glances at what the player may do, plays on from the likeliest on copies of the battle, and takes what turns out
//! best. Every copy has dice of the planner's own.

use std::ops::RangeInclusive;

use halfgrid_game::{Action, Battle, Halt, Play, Side};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::candidates::{Candidate, Step, glance};
use super::habit::Habit;
use super::lookahead::{Line, Lookahead};
use super::names::FAR_HORIZON;
use super::style::Style;
use crate::Policy;

/// Each changes one ally's cell, so this many can arrange any party.
const MOST_DEPLOYMENTS: usize = 8;
/// [`Habit::Press`] costs ten times as much to imagine as the others, so it gets few options and rounds.
const PRESSED_OPTIONS: usize = 6;
const PRESSED_ROUNDS: u32 = 2;

/// How much a player thinks.
#[derive(Clone, Copy)]
pub struct Skill {
    /// How many legal plays it looks at, drawn at random.
    glances: usize,
    /// Whether it also tries moves that look no better than staying.
    keeps_dull: bool,
    /// How many of the ones that look best it plays on from.
    options: usize,
    /// For how many turns.
    horizon: u32,
    /// A play that looks so much better than staying is made without that.
    obvious: i64,
    /// In how many rounds of a [`Lookahead::race`].
    rounds: u32,
    /// The ways of playing on that it imagines, the cheapest first. It stops at the first that is sure to win.
    habits: &'static [Habit],
    /// After how many turns without hurting the enemy it gives up on its plan, and tries something else.
    patience: u32,
    /// The percentage of turns in which it does not think at all.
    slips: u32,
    /// Whether it has a [`Style`]. Without one, all units count the same.
    weighs_units: bool,
}

/// The most that a regular player thinks.
const REGULAR: Skill = Skill {
    glances: 11,
    keeps_dull: false,
    options: 2,
    horizon: 2,
    obvious: 20,
    rounds: 1,
    habits: &[Habit::Wait],
    patience: 2,
    slips: 2,
    weighs_units: true,
};
const NOVICE: Skill = Skill { glances: 3, options: 1, horizon: 1, patience: u32::MAX, slips: 55, ..REGULAR };
/// It sees a stalemate coming, so it has no need to lose patience.
const EXPERT: Skill = Skill {
    glances: usize::MAX,
    keeps_dull: true,
    options: 16,
    horizon: 30,
    obvious: i64::MAX,
    rounds: 4,
    habits: &[Habit::Wait, Habit::React, Habit::Press],
    patience: u32::MAX,
    slips: 0,
    weighs_units: true,
};

impl Skill {
    /// That of the player with this seed. `None` for a policy that is not the planner's.
    pub fn of(policy: Policy, seed: u64) -> Option<Self> {
        let mut dice = Pcg32::seed_from_u64(!seed);
        let mut within =
            |range: RangeInclusive<u32>| range.start() + dice.next_u32() % (range.end() - range.start() + 1);
        match policy {
            Policy::Novice => Some(NOVICE),
            Policy::Regular => Some(Self {
                glances: within(7..=REGULAR.glances as u32) as usize,
                options: within(1..=REGULAR.options as u32) as usize,
                horizon: within(1..=REGULAR.horizon),
                obvious: within(0..=REGULAR.obvious as u32).into(),
                ..REGULAR
            }),
            Policy::Expert => Some(EXPERT),
            Policy::Own { settings, .. } => Some(Self {
                glances: settings.glances as usize,
                keeps_dull: settings.options > 4,
                options: settings.options as usize,
                horizon: settings.horizon,
                obvious: if settings.horizon == 0 {
                    0
                } else if settings.options > 2 {
                    i64::MAX
                } else {
                    REGULAR.obvious / 2
                },
                rounds: settings.options.next_power_of_two().ilog2().max(1),
                habits: match settings.horizon {
                    0..=3 => REGULAR.habits,
                    4..FAR_HORIZON => &EXPERT.habits[..2],
                    _ => EXPERT.habits,
                },
                patience: if settings.patience == 0 { u32::MAX } else { settings.patience },
                slips: settings.slips,
                weighs_units: settings.weighs_units,
            }),
            _ => None,
        }
    }
}

enum Decision<'a> {
    Take(Step<'a>),
    /// To follow [`Habit::Press`] for the rest of the turn.
    Press,
    EndTurn,
}

pub struct Planner<'a> {
    skill: Skill,
    style: Style,
    lookahead: Lookahead,
    plays: Option<&'a mut Vec<Play>>,
}

fn enemy_hp(battle: &Battle) -> i128 {
    battle.units().filter(|it| it.side() == Side::Enemy && it.stands()).map(|it| i128::from(it.hp())).sum()
}

impl<'a> Planner<'a> {
    /// What it plays is added to `plays`.
    pub fn new(skill: Skill, seed: u64, battle: &Battle, plays: Option<&'a mut Vec<Play>>) -> Self {
        let mut lookahead = Lookahead::new(battle, seed, skill.horizon);
        let mut skill = skill;
        if lookahead.habits.has_captive {
            // What looks good may kill the captive, and what looks dull may spare it.
            (skill.obvious, skill.options, skill.keeps_dull) =
                (i64::MAX, skill.options.max(skill.glances / 2).min(EXPERT.options), true);
        }
        if battle.is_survival() {
            skill.patience = u32::MAX;
        }
        let style = Style::draw(&mut lookahead.dice);
        Self { skill, style, lookahead, plays }
    }

    fn below(&mut self, end: usize) -> usize {
        self.lookahead.dice.next_u32() as usize % end
    }

    fn shortlist<'s>(&mut self, battle: &Battle, steps: Vec<Step<'s>>) -> Vec<Candidate<'s>> {
        if steps.is_empty() {
            return Vec::new();
        }
        self.lookahead.imagine(battle);
        let Lookahead { now, habits, dice, .. } = &mut self.lookahead;
        let looking = (self.skill.glances, self.skill.keeps_dull);
        let mut options = glance(now, steps, looking, &mut habits.scorer, &mut habits.spare, dice);
        options.truncate(self.skill.options);
        options
    }

    /// Pressing is tried alone. With so few tries an option often beats it by luck, so options are tried only when there
    /// is little to lose.
    fn consider_pressing<'c>(&mut self, options: &[Candidate<'c>], best: Line<'c>) -> Line<'c> {
        let pressing = self.lookahead.race(&[], Habit::Press, PRESSED_ROUNDS + 1);
        if !pressing.is_bleak() || !best.is_bleak() {
            return best.or_better(pressing);
        }
        let raced = self.lookahead.race(&options[..options.len().min(PRESSED_OPTIONS)], Habit::Press, PRESSED_ROUNDS);
        best.or_better(pressing).or_better(raced)
    }

    fn decide<'s>(&mut self, battle: &Battle, steps: Vec<Step<'s>>) -> Decision<'s> {
        let options = self.shortlist(battle, steps);
        let [first, others @ ..] = self.skill.habits else { return Decision::EndTurn };
        match options.first() {
            None => return Decision::EndTurn,
            // What an interaction does is not known at a glance.
            Some(it) if it.gain > self.skill.obvious && !it.step.is_interaction() => return Decision::Take(it.step),
            Some(_) => {}
        }
        let mut best = self.lookahead.race(&options, *first, self.skill.rounds);
        for &habit in others {
            best = match habit {
                _ if best.is_sure() => break,
                Habit::Press => self.consider_pressing(&options, best),
                _ => best.or_better(self.lookahead.race(&options, habit, self.skill.rounds)),
            };
        }
        match best.first {
            Some(option) => Decision::Take(option.step),
            None if best.habit == Habit::Press => Decision::Press,
            None => Decision::EndTurn,
        }
    }

    /// Says whether the battle accepted it.
    fn take(&mut self, battle: &mut Battle, step: Step) -> bool {
        if !step.try_on(battle, &mut self.lookahead.habits.spare) {
            return false;
        }
        if let Some(plays) = &mut self.plays {
            let action = match step {
                Step::Card(play) => battle.describe(play),
                Step::Other(action) => Some(action.clone()),
            };
            plays.extend(action.map(|action| Play { turn: battle.turn() + 1, action }));
        }
        std::mem::swap(battle, &mut self.lookahead.habits.spare);
        true
    }

    /// Half of the time it plays nothing, and otherwise tries the first card that comes to hand.
    fn slip(&mut self, battle: &mut Battle) {
        let plays = battle.candidate_plays();
        if !plays.is_empty() && self.below(2) == 0 {
            let play = plays[self.below(plays.len())];
            self.take(battle, Step::Card(play));
        }
    }

    fn press(&mut self, battle: &mut Battle) {
        loop {
            self.lookahead.imagine(battle);
            let play = self.lookahead.habits.best(&mut self.lookahead.now, battle.candidate_plays());
            if !play.is_some_and(|play| self.take(battle, Step::Card(play))) {
                return;
            }
        }
    }

    fn walk_the_idle(&mut self, battle: &mut Battle) {
        let mut first = 0;
        loop {
            self.lookahead.imagine(battle);
            let Some(play) = self.lookahead.habits.next_walk(&self.lookahead.now, &mut first) else { return };
            self.take(battle, Step::Card(play));
        }
    }

    /// Nobody who has a fight's goal before them overlooks the card that meets it.
    fn capture(&mut self, battle: &mut Battle) {
        while self.lookahead.habits.has_captive {
            self.lookahead.imagine(battle);
            let play = self.lookahead.habits.next_capture(&self.lookahead.now);
            if !play.is_some_and(|play| self.take(battle, Step::Card(play))) {
                return;
            }
        }
    }

    fn think(&mut self, battle: &mut Battle) {
        if self.skill.weighs_units {
            self.style.appraise(battle, &mut self.lookahead.habits.scorer.worths);
        }
        for _ in 0..MOST_DEPLOYMENTS {
            let deployments = battle.legal_deployments();
            let decision = self.decide(battle, deployments.iter().map(Step::Other).collect());
            if !matches!(decision, Decision::Take(step) if self.take(battle, step)) {
                break;
            }
        }
        // A unit can be interacted with any number of times. The planner does so once a turn.
        let mut taken = Vec::new();
        while !battle.is_over() {
            let interactive = battle.units().filter(|unit| battle.is_interactive(unit.index()));
            let interactions = interactive.map(|unit| Action::Interact { interact: unit.id().into() });
            let interactions = Vec::from_iter(interactions.filter(|it| !taken.contains(it)));
            let cards = battle.candidate_plays().into_iter().map(Step::Card);
            match self.decide(battle, cards.chain(interactions.iter().map(Step::Other)).collect()) {
                Decision::Take(step) if self.take(battle, step) => {
                    if let Step::Other(action) = step {
                        taken.push(action.clone());
                    }
                }
                Decision::Press => return self.press(battle),
                Decision::Take(_) | Decision::EndTurn => return,
            }
        }
    }

    /// `stalled` is the number of turns in a row that have not hurt the enemy.
    fn play_turn(&mut self, battle: &mut Battle, stalled: u32) {
        if self.lookahead.dice.next_u32() % 100 < self.skill.slips {
            return self.slip(battle);
        }
        if stalled >= self.skill.patience {
            self.walk_the_idle(battle);
        }
        if stalled > self.skill.patience { self.slip(battle) } else { self.think(battle) }
    }

    pub fn finish(&mut self, battle: &mut Battle) -> Result<(), Halt> {
        let mut stalled = 0;
        while !battle.is_over() {
            let before = enemy_hp(battle);
            self.capture(battle);
            self.play_turn(battle, stalled);
            self.capture(battle);
            battle.step(&mut ())?;
            stalled = if enemy_hp(battle) < before { 0 } else { stalled + 1 };
        }
        battle.halt().cloned().map_or(Ok(()), Err)
    }
}
