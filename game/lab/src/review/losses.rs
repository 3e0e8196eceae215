//! How a fight is lost.

use std::collections::{BTreeMap, BTreeSet};

use halfgrid_game::{Battle, GoalKind, GoalState, Presence, Side};
use serde::{Deserialize, Serialize};

use super::finding::{Finding, Found, Named};
use super::watch::{Fight, Watched, length, typical};
use crate::{Estimate, Policy, interval};

/// Fewer losses than this tell nothing.
pub const FEWEST_LOSSES: usize = 10;
/// A way of losing is told if it is clearly behind this share of the losses.
const WORTH_TELLING: f64 = 0.15;

/// The mean share of their HP that the sides have, from before turn 1. A battle that is over keeps its last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HpByTurn {
    pub policy: Policy,
    /// Whether it is of the lost battles. If too few are lost, it is of all.
    pub of_losses: bool,
    pub allies: Vec<f64>,
    pub enemies: Vec<f64>,
}

impl HpByTurn {
    pub(super) fn of(battles: &[&Watched], policy: Policy, of_losses: bool) -> Self {
        let longest = battles.iter().map(|it| it.hp.len()).max().unwrap_or(0);
        let mean = |side: usize, turn: usize| {
            battles.iter().map(|it| it.hp[turn.min(it.hp.len() - 1)][side]).sum::<f64>() / battles.len() as f64
        };
        let [allies, enemies] = [0, 1].map(|side| (0..longest).map(|turn| mean(side, turn)).collect());
        Self { policy, of_losses, allies, enemies }
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cause {
    Deaths,
    TurnLimit,
    Goal(GoalKind, Option<Named>),
    Script,
}

pub(super) fn cause(end: &Battle) -> Cause {
    let mut allies = end.units().filter(|it| it.side() == Side::Ally);
    let missed = end.goals().into_iter().find(|it| it.state == GoalState::Missed && it.kind != GoalKind::Survive);
    if allies.clone().any(|it| it.presence() == Presence::Retreated) {
        Cause::Script
    } else if !allies.any(|it| it.stands()) {
        Cause::Deaths
    } else if let Some(goal) = missed {
        Cause::Goal(goal.kind, goal.unit.and_then(|id| end.unit(&id)).map(Named::of))
    } else if end.turn() >= end.turn_limit() {
        Cause::TurnLimit
    } else {
        Cause::Script
    }
}

fn is_worth_telling(share: Estimate) -> bool {
    interval(share.wins, share.battles).0 > WORTH_TELLING
}

fn lost_to(wanted: Cause, fight: Fight, policy: Policy, lost: &[&Watched]) -> Option<Finding> {
    let these = Vec::from_iter(lost.iter().copied().filter(|it| cause(&it.end) == wanted));
    let losses = Estimate { wins: these.len() as u64, battles: lost.len() as u64 };
    let shown = typical(these.iter().copied(), length).filter(|_| is_worth_telling(losses))?;
    let turn = shown.end.turn();
    let found = match wanted {
        Cause::Deaths => Found::LostToDeaths { policy, losses, turn },
        Cause::Goal(goal, unit) => Found::MissedGoal { policy, losses, goal, unit, turn },
        Cause::Script => Found::LostToScript { policy, losses, turn },
        Cause::TurnLimit => {
            let enemy_hp_left = *HpByTurn::of(&these, policy, true).enemies.last()?;
            Found::LostToTurnLimit { policy, losses, turn_limit: turn, enemy_hp_left }
        }
    };
    Some(fight.finding(found, shown))
}

/// The unit that `whom` names most often, with those battles, if it is clearly ahead of the next.
fn clear_favourite<'a>(
    battles: &[&'a Watched],
    whom: impl Fn(&'a Watched) -> Option<&'a Named>,
) -> Option<(&'a Named, Vec<&'a Watched>)> {
    let mut groups = BTreeMap::<&Named, Vec<&Watched>>::new();
    for (unit, battle) in battles.iter().filter_map(|&battle| Some((whom(battle)?, battle))) {
        groups.entry(unit).or_default().push(battle);
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, group)| group.len());
    let share = |count: usize| Estimate { wins: count as u64, battles: battles.len() as u64 };
    let first = groups.pop()?;
    let (most, next) = (share(first.1.len()), share(groups.last().map_or(0, |(_, group)| group.len())));
    (next.is_clearly_below(most) && is_worth_telling(most)).then_some(first)
}

fn falls_first(fight: Fight, policy: Policy, lost: &[&Watched]) -> Option<Finding> {
    let (ally, these) = clear_favourite(lost, |it| Some(&it.first_fall.as_ref()?.ally))?;
    let losses = Estimate { wins: these.len() as u64, battles: lost.len() as u64 };
    let killer = clear_favourite(&these, |it| it.first_fall.as_ref()?.to.as_ref());
    let (to, these) = killer.map_or((None, these), |(to, these)| (Some(to.clone()), these));
    let turn = |it: &Watched| it.first_fall.as_ref().map_or(0, |fall| fall.turn);
    let shown = typical(these, turn)?;
    Some(fight.finding(Found::FallsFirst { policy, losses, ally: ally.clone(), to, turn: turn(shown) }, shown))
}

pub fn findings(fight: Fight, policy: Policy, lost: &[&Watched]) -> Vec<Finding> {
    let causes = BTreeSet::from_iter(lost.iter().map(|it| cause(&it.end)));
    causes
        .into_iter()
        .filter_map(|cause| lost_to(cause, fight, policy, lost))
        .chain(falls_first(fight, policy, lost))
        .collect()
}
