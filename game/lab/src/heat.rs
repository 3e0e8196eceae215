//! A quick win rate for the editor, which asks for many and may lose interest in each.

use halfgrid_game::{Outcome, Scenario};

use crate::{Policy, play_out};

/// The share of `battles` that are won, from seed 1, on this thread. `None` if `wanted` turns false or a script halts.
pub fn win_rate(scenario: &Scenario, policy: Policy, battles: u64, wanted: &dyn Fn() -> bool) -> Option<f64> {
    let mut wins = 0_u32;
    for seed in 1..=battles {
        let battle = play_out(scenario, policy, wanted().then_some(seed)?).ok()?;
        let won = battle.outcome() == Some(Outcome::Victory);
        // With no dice in the battle and no cards to choose, every seed gives this same battle.
        if !battle.has_rolled() && (policy == Policy::Passive || battle.hand().next().is_none()) {
            return Some(u8::from(won).into());
        }
        wins += u32::from(won);
    }
    Some(f64::from(wins) / battles.max(1) as f64)
}
