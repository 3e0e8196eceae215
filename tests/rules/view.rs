//! All that a host game can see of a battle, as one value.

use halfgrid_game::{Battle, UnitIndex, UnitView};
use halfgrid_schemas::Stat;
use serde_json::{Value, json};

use crate::case::merge;

fn ids(battle: &Battle, indices: impl IntoIterator<Item = UnitIndex>) -> Vec<String> {
    indices.into_iter().map(|index| battle.unit_at(index).unwrap().id()).collect()
}

/// The lowest and highest damage of its intent on its first target.
fn spread(battle: &Battle, unit: UnitView) -> Option<Value> {
    let spread = battle.spread(unit.index(), unit.aim().next()?)?;
    Some(json!({ "lowest": spread.lowest, "mean": spread.mean.round(), "highest": spread.highest }))
}

fn of_unit(battle: &Battle, unit: UnitView, with_spread: bool) -> Value {
    let mut view = json!({
        "name": unit.name("en"),
        "label": battle.label(&unit.id(), "en"),
        "placed": unit.is_placed(),
        "atk": unit.stat(Stat::Atk),
        "leader": unit.is_leader(),
        "warded": unit.is_warded(),
        "interactive": battle.is_interactive(unit.index()),
        "looks": Vec::from_iter(unit.looks().map(|look| look.attribute)),
        "tally": unit.tally(),
        "aim": ids(battle, unit.aim()),
        "forecast": battle.forecast(unit.index()).map(|it| json!({ "idles": it.idles, "targets": ids(battle, it.targets) })),
        "spread": with_spread.then(|| spread(battle, unit)),
    });
    // The methods that hosts call agree with the JSON.
    let told = json!({ "hp": unit.hp(), "max_hp": unit.max_hp(), "shield": unit.shield(), "gauge": unit.gauge() });
    let printed = json!(unit);
    for (key, value) in told.as_object().unwrap() {
        assert_eq!(&printed[key], value, "{key}");
    }
    assert_eq!(unit.gauge().map(|_| json!(unit.resonance())).as_ref(), printed.get("resonance"));
    merge(&mut view, printed);
    view
}

/// What `halfgrid play` prints, with each unit at the top level under its id, and what only the library tells.
pub fn state(battle: &Battle, with_spread: bool) -> Value {
    let rows = || 0..=i16::from(battle.grid()) + 1;
    let mut state = json!({
        "paused": battle.is_paused(),
        "deploying": battle.is_deploying(),
        "rolled": battle.has_rolled(),
        "timers": battle.timers(),
        "collapsed": Vec::from_iter(rows().filter(|&row| battle.is_collapsed(row))),
        "fortified": Vec::from_iter(rows().filter(|&row| battle.is_fortified(row))),
        "payable": Vec::from_iter((0..battle.hand().count() as u8).map(|card| battle.card_refusal(card).is_none())),
        "candidates": battle.candidate_plays().len(),
        "legal_plays": battle.legal_plays(),
    });
    merge(&mut state, json!(battle));
    for unit in battle.units() {
        state[unit.id()] = of_unit(battle, unit, with_spread);
    }
    state
}
