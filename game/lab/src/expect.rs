//! Runs a designer's expectations.

use halfgrid_game::{Error, Pack, Replay, Scenario, Session};
use halfgrid_schemas::content::Expectation;

use crate::{Plan, simulate};

/// What turned out otherwise than expected; nothing if the expectation holds.
pub fn check_expectation(pack: &Pack, expected: &Expectation) -> Vec<String> {
    differences(pack, expected).unwrap_or_else(|error| vec![error.to_string()])
}

fn outside(what: &str, value: f64, band: Option<[f64; 2]>) -> Option<String> {
    band.filter(|[low, high]| value < low - 1e-9 || value > high + 1e-9)
        .map(|[low, high]| format!("{what} is {value:.1}, and should be from {low} to {high}"))
}

fn differences(pack: &Pack, expected: &Expectation) -> Result<Vec<String>, Error> {
    let seed = expected.seed.into();
    if let Some(policy) = expected.policy {
        let totals = simulate(
            &Scenario::with_party(pack, &expected.encounter, expected.party.as_ref())?,
            Plan::new(policy, seed, expected.battles.unwrap_or(200).into()),
            &|_| (),
        )?;
        let rate =
            outside(&format!("the win rate in percent under `{policy}`"), totals.win_rate() * 100.0, expected.win_rate);
        return Ok(rate
            .into_iter()
            .chain(outside("the mean number of turns", totals.mean_turns(), expected.turns))
            .collect());
    }
    let session = Session::resume(
        pack,
        &Replay::new(&expected.encounter, seed, expected.after_turn.unwrap_or(u32::MAX), expected.plays.clone())
            .with_party(expected.party.clone()),
        &mut (),
    )?;
    let battle = session.battle();
    let mut found = Vec::new();
    if let Some(outcome) = expected.outcome.filter(|&outcome| battle.outcome() != Some(outcome)) {
        found.push(format!(
            "the outcome is {}, and should be {outcome}",
            battle.outcome().map_or("open", |it| it.word())
        ));
    }
    found.extend(expected.hp.iter().filter_map(|(id, &hp)| match battle.unit(id) {
        Some(unit) => {
            (unit.hp() != i64::from(hp)).then(|| format!("`{id}` has {} HP, and should have {hp}", unit.hp()))
        }
        None => Some(format!("no unit is called `{id}`")),
    }));
    found.extend(outside("the number of turns", battle.turn().into(), expected.turns));
    Ok(found)
}
