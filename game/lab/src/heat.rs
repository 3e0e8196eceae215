//! A quick win rate for the editor, which asks for many and may lose interest in each.

use halfgrid_game::{Halt, Outcome, Scenario};

use crate::planner::Skill;
use crate::{Estimate, Policy, play_out};

/// The share of `battles` that are won, from seed 1, on this thread. `None` if `wanted` turns false or a script halts.
pub fn win_rate(scenario: &Scenario, policy: Policy, battles: u64, wanted: &dyn Fn() -> bool) -> Option<f64> {
    try_win_rate(scenario, policy, battles, wanted).ok().flatten()
}

/// Like [`win_rate`], but it tells of a script that halts. `None` means only that `wanted` turned false.
pub fn try_win_rate(
    scenario: &Scenario,
    policy: Policy,
    battles: u64,
    wanted: &dyn Fn() -> bool,
) -> Result<Option<f64>, Halt> {
    Ok(estimate(scenario, policy, battles, wanted)?.map(Estimate::rate))
}

/// Like [`try_win_rate`], with the counts.
pub fn estimate(
    scenario: &Scenario,
    policy: Policy,
    battles: u64,
    wanted: &dyn Fn() -> bool,
) -> Result<Option<Estimate>, Halt> {
    let plays_only_cards = Skill::of(policy).is_none();
    let mut wins = 0;
    for seed in 1..=battles {
        if !wanted() {
            return Ok(None);
        }
        let battle = play_out(scenario, policy, seed)?;
        let won = battle.outcome() == Some(Outcome::Victory);
        // With no dice in the battle and no cards to choose, every seed gives this same battle.
        if !battle.has_rolled() && (policy == Policy::Passive || plays_only_cards && battle.hand().next().is_none()) {
            return Ok(Some(Estimate { wins: u64::from(won) * battles, battles }));
        }
        wins += u64::from(won);
    }
    Ok(Some(Estimate { wins, battles }))
}
