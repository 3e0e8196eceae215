//! The cheap win: keeping to rows that have no enemy, while idle steps and gauges do the work.

use halfgrid_game::{Action, Battle, Halt, Play, Scenario, Side, UnitView};

use super::finding::{Finding, Found};
use super::watch::Fight;
use crate::measure::is_won;
use crate::players::Player;
use crate::{Estimate, Policy, Sampling, Stopped, interval};

/// How long to wait before playing as usual. `None` waits to the end.
const WAITS: [Option<u32>; 4] = [None, Some(4), Some(8), Some(16)];
const FEWEST_TURNS: u32 = 3;
/// A cheap win is at least this sure.
const SURE: f64 = 0.6;
/// If the allies come out to fight, the wait must have added this much to the win rate.
const GAIN: f64 = 0.15;

struct Waited {
    seed: u64,
    plays: Vec<Play>,
    end: Battle,
    /// It was won, and the allies did spend most of the wait in empty rows.
    is_cheap_win: bool,
}

fn standing(battle: &Battle, side: Side) -> impl Iterator<Item = UnitView<'_>> {
    battle.units().filter(move |it| it.side() == side && it.stands())
}

/// For each ally, how many rows it is from an empty one.
fn exposures(battle: &Battle) -> impl Iterator<Item = u16> {
    let is_empty = move |row: i16| standing(battle, Side::Enemy).all(|it| !it.footprint().rows().contains(&row));
    let from_cover =
        move |row: i16| (1..=battle.grid().into()).filter(|&it| is_empty(it)).map(|it| it.abs_diff(row)).min();
    let allies = standing(battle, Side::Ally).filter(|it| it.is_placed());
    allies.map(move |ally| ally.footprint().rows().map(|row| from_cover(row).unwrap_or(9)).max().unwrap_or(0))
}

/// The play that brings the allies nearest to empty rows, if one helps.
fn next_step_aside(battle: &Battle) -> Option<Action> {
    let exposure = |battle: &Battle| exposures(battle).sum::<u16>();
    let now = Some(exposure(battle)).filter(|&now| now > 0)?;
    let moves = battle.candidate_plays().into_iter().filter(|play| play.cell.is_some() || play.with.is_some());
    let actions = battle.legal_deployments().into_iter().chain(moves.filter_map(|play| battle.describe(play)));
    let tried = actions.filter_map(|action| {
        let mut after = battle.clone();
        after.play(&action, &mut ()).ok().map(|()| (exposure(&after), action))
    });
    tried.min_by_key(|(after, _)| *after).filter(|(after, _)| *after < now).map(|(_, action)| action)
}

fn wait(scenario: &Scenario, turns: Option<u32>, seed: u64) -> Result<Waited, Halt> {
    let (mut battle, mut plays) = (scenario.start(seed, &mut ()), Vec::new());
    let (mut hidden, mut exposed) = (0, 0);
    while !battle.is_over() && turns.is_none_or(|turns| battle.turn() < turns) {
        while let Some(action) = next_step_aside(&battle).filter(|action| battle.play(action, &mut ()).is_ok()) {
            plays.push(Play { turn: battle.turn() + 1, action });
        }
        exposures(&battle).for_each(|rows| if rows == 0 { hidden += 1 } else { exposed += 1 });
        battle.step(&mut ())?;
    }
    let has_waited = battle.turn() >= FEWEST_TURNS && hidden >= 2 * exposed;
    if has_waited {
        Player::new(Policy::Regular, seed).finish(&mut battle, Some(&mut plays))?;
    }
    Ok(Waited { seed, plays, is_cheap_win: has_waited && is_won(&battle), end: battle })
}

pub fn finding(fight: Fight, regular: Estimate, sampling: Sampling) -> Result<Option<Finding>, Stopped> {
    let rate = |battles: &[Waited]| Estimate::from_iter(battles.iter().map(|it| it.is_cheap_win));
    let glance = sampling.battles.div_ceil(8);
    for turns in WAITS {
        let needed = if turns.is_some() { SURE.max(regular.rate() + GAIN) } else { SURE };
        let play = |numbers| sampling.only(numbers).each(|seed| wait(fight.scenario, turns, seed));
        if needed > 1.0 || rate(&play(0..glance)?).rate() < needed - 0.1 {
            continue;
        }
        let battles = play(glance..glance + sampling.battles)?;
        let waiting = rate(&battles);
        let is_clear =
            interval(waiting.wins, waiting.battles).0 >= SURE && (turns.is_none() || regular.is_clearly_below(waiting));
        if let Some(shown) = battles.into_iter().find(|it| it.is_cheap_win && is_clear && waiting.rate() >= needed) {
            let found = Found::CheapWin { turns, waiting, regular };
            return Ok(Some(fight.finding_of(found, shown.seed, shown.plays, &shown.end)));
        }
    }
    Ok(None)
}
