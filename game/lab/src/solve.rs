//! Looks for plays that win one seed.

use std::collections::{HashSet, VecDeque};

use halfgrid_game::{Action, Battle, Cell, Outcome, Play, Scenario, Side};

use crate::{Policy, policy::Player};

/// What a search came to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Solution {
    Won(Vec<Play>),
    /// Every deployment and every sequence of cards was tried.
    Impossible,
    /// The budget ran out, or a unit can be interacted with, which can be done any number of times.
    NotFound,
}

type Line = (Battle, Vec<Play>);

fn then(line: &Line, action: Action) -> Option<Line> {
    let (mut battle, mut plays) = line.clone();
    battle.play(&action, &mut ()).ok()?;
    plays.push(Play { turn: battle.turn() + 1, action });
    Some((battle, plays))
}

/// Each arrangement that deployment allows, the given one first.
fn deployments(start: Battle) -> impl Iterator<Item = Line> {
    let layout = |battle: &Battle| battle.units().map(|unit| unit.footprint().core).collect::<Vec<_>>();
    let mut seen = HashSet::from([layout(&start)]);
    let mut queue = VecDeque::from([(start, Vec::new())]);
    std::iter::from_fn(move || {
        let line = queue.pop_front()?;
        for ally in line.0.units().filter(|unit| unit.side() == Side::Ally && line.0.is_deploying()) {
            let moved = Cell::all(line.0.grid())
                .filter_map(|cell| then(&line, Action::Deploy { deploy: ally.id().into(), cell }));
            queue.extend(moved.filter(|(battle, _)| seen.insert(layout(battle))));
        }
        Some(line)
    })
}

/// `budget` is roughly the number of positions to look at. `wanted` is asked now and then whether to go on.
pub fn solve(scenario: &Scenario, seed: u64, budget: u64, wanted: &dyn Fn() -> bool) -> Solution {
    let start = scenario.start(seed, &mut ());
    let won = |battle: &Battle| battle.outcome() == Some(Outcome::Victory);
    let tries = if start.hand().next().is_some() { budget / 5000 } else { 0 };
    let policies =
        [Policy::Passive, Policy::Greedy].into_iter().chain((0..tries).flat_map(|_| [Policy::Search, Policy::Random]));
    let openings: Vec<_> = deployments(start.clone()).take(40).collect();
    for (policy, attempt) in policies.zip(0..).take_while(|_| wanted()) {
        let (mut battle, mut plays) = openings[(attempt as usize / 2).saturating_sub(1) % openings.len()].clone();
        let mut player = Player::new(policy, attempt);
        player.foresees = true;
        if player.finish(&mut battle, Some(&mut plays)).is_ok() && won(&battle) {
            return Solution::Won(plays);
        }
    }
    let mut openings = deployments(start);
    let mut stack = Vec::<Line>::new();
    let mut complete = true;
    for _ in (0..budget).take_while(|_| wanted()) {
        let Some(line) = stack.pop().or_else(|| openings.next()) else {
            return if complete { Solution::Impossible } else { Solution::NotFound };
        };
        if won(&line.0) {
            return Solution::Won(line.1);
        }
        if line.0.is_over() {
            continue;
        }
        let cards = line.0.candidate_plays().into_iter().filter_map(|play| line.0.describe(play));
        let interactions: Vec<_> = line
            .0
            .units()
            .filter(|unit| line.0.is_interactive(unit.index()))
            .map(|unit| Action::Interact { interact: unit.id().into() })
            .collect();
        complete &= interactions.is_empty();
        let is_fresh = |action: &Action| !line.1.iter().any(|play| play.turn > line.0.turn() && play.action == *action);
        stack.extend(cards.chain(interactions.into_iter().filter(is_fresh)).filter_map(|action| then(&line, action)));
        let (mut battle, plays) = line;
        if battle.step(&mut ()).is_ok() {
            stack.push((battle, plays));
        }
    }
    Solution::NotFound
}
