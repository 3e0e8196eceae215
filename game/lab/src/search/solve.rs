//! Looks for plays that win one seed.

use std::collections::{HashSet, VecDeque};

use halfgrid_game::{Action, Battle, Cell, Halt, Outcome, Play, Scenario, Side};

use crate::{Policy, players::Player};

/// What a search came to.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Solution {
    Won(Vec<Play>),
    /// Every deployment and every sequence of cards was tried.
    Impossible,
    /// The budget ran out, or a unit can be interacted with, which can be done any number of times.
    NotFound,
    /// No win was found, and a script stopped the battle on some line, so nothing can be said of that line.
    Halted(String),
}

/// How many positions of the budget buy one more try by a simulated player.
const POSITIONS_A_TRY: u64 = 5000;
/// How many deployments simulated players start from.
const MOST_OPENINGS: usize = 40;

/// A position, and the plays that led to it.
#[derive(Clone)]
struct Line {
    battle: Battle,
    plays: Vec<Play>,
}

impl Line {
    fn then(&self, action: Action) -> Option<Self> {
        let mut next = self.clone();
        next.battle.play(&action, &mut ()).ok()?;
        next.plays.push(Play { turn: next.battle.turn() + 1, action });
        Some(next)
    }

    fn is_won(&self) -> bool {
        self.battle.outcome() == Some(Outcome::Victory)
    }

    fn interactions(&self) -> Vec<Action> {
        let units = self.battle.units().filter(|unit| self.battle.is_interactive(unit.index()));
        units.map(|unit| Action::Interact { interact: unit.id().into() }).collect()
    }

    fn has_played_this_turn(&self, action: &Action) -> bool {
        self.plays.iter().any(|play| play.turn > self.battle.turn() && play.action == *action)
    }
}

/// Each arrangement that deployment allows, the given one first.
fn deployments(start: &Battle) -> impl Iterator<Item = Line> + use<> {
    let layout = |battle: &Battle| battle.units().map(|unit| unit.footprint().core).collect::<Vec<_>>();
    let mut seen = HashSet::from([layout(start)]);
    let mut queue = VecDeque::from([Line { battle: start.clone(), plays: Vec::new() }]);
    std::iter::from_fn(move || {
        let line = queue.pop_front()?;
        let battle = &line.battle;
        for ally in battle.units().filter(|unit| unit.side() == Side::Ally && battle.is_deploying()) {
            let moved = Cell::all(battle.grid())
                .filter_map(|cell| line.then(Action::Deploy { deploy: ally.id().into(), cell }));
            queue.extend(moved.filter(|next| seen.insert(layout(&next.battle))));
        }
        Some(line)
    })
}

/// Lets simulated players try, who may see the dice. That finds most wins long before a full search would.
fn by_players(start: &Battle, budget: u64, wanted: &dyn Fn() -> bool) -> Option<Vec<Play>> {
    let tries = if start.hand().next().is_some() { budget / POSITIONS_A_TRY } else { 0 };
    let openings = Vec::from_iter(deployments(start).take(MOST_OPENINGS));
    let plain = [Policy::Passive, Policy::Greedy].map(|policy| (policy, &openings[0]));
    let varied = (0..tries).zip(openings.iter().cycle());
    let varied = varied.flat_map(|(_, opening)| [Policy::Search, Policy::Random].map(|policy| (policy, opening)));
    plain.into_iter().chain(varied).zip(0..).take_while(|_| wanted()).find_map(|((policy, opening), attempt)| {
        let mut line = opening.clone();
        let mut player = Player::new(policy, attempt);
        player.foresees = true;
        let finished = player.finish(&mut line.battle, Some(&mut line.plays));
        (finished.is_ok() && line.is_won()).then_some(line.plays)
    })
}

fn by_full_search(start: &Battle, budget: u64, wanted: &dyn Fn() -> bool) -> Solution {
    let mut openings = deployments(start);
    let mut stack = Vec::<Line>::new();
    let mut is_complete = true;
    let mut halt = None;
    for _ in (0..budget).take_while(|_| wanted()) {
        let Some(mut line) = stack.pop().or_else(|| openings.next()) else {
            return halt.map_or(if is_complete { Solution::Impossible } else { Solution::NotFound }, Solution::Halted);
        };
        if line.is_won() {
            return Solution::Won(line.plays);
        }
        if line.battle.is_over() {
            halt = halt.or(line.battle.halt().map(Halt::to_string));
            continue;
        }
        let cards = line.battle.candidate_plays().into_iter().filter_map(|play| line.battle.describe(play));
        let interactions = line.interactions();
        is_complete &= interactions.is_empty();
        let fresh = interactions.into_iter().filter(|action| !line.has_played_this_turn(action));
        stack.extend(cards.chain(fresh).filter_map(|action| line.then(action)));
        match line.battle.step(&mut ()) {
            Ok(()) => stack.push(line),
            Err(stopped) => halt = halt.or(Some(stopped.to_string())),
        }
    }
    halt.map_or(Solution::NotFound, Solution::Halted)
}

/// `budget` is roughly the number of positions to look at. `wanted` is asked now and then whether to go on.
pub fn solve(scenario: &Scenario, seed: u64, budget: u64, wanted: &dyn Fn() -> bool) -> Solution {
    let start = scenario.start(seed, &mut ());
    by_players(&start, budget, wanted).map_or_else(|| by_full_search(&start, budget, wanted), Solution::Won)
}
