//! The tables of a simulation.

use halfgrid_game::Party;
use halfgrid_lab::{Totals, UnitTotals};

use super::rows::Rows;
use crate::simulation::{Simulated, Simulation};

const ENCOUNTER: [&str; 6] = ["encounter", "battles", "win %", "low %", "high %", "turns"];
const UNIT: [&str; 6] = ["id", "unit", "damage", "healing", "idle %", "survival %"];
const DRAWS: [&str; 1] = ["draw %"];

pub fn percent(share: f64) -> String {
    format!("{:.1}", share * 100.0)
}

fn encounter_cells(it: &Simulated) -> [String; 6] {
    let (low, high) = it.interval;
    [
        it.encounter.clone(),
        it.totals.battles.to_string(),
        percent(it.win_rate),
        percent(low),
        percent(high),
        format!("{:.1}", it.mean_turns),
    ]
}

fn unit_cells(totals: &Totals, it: &UnitTotals) -> [String; 6] {
    let mean = |sum| format!("{:.1}", totals.mean(sum));
    [
        it.id.clone(),
        it.unit.clone(),
        mean(it.damage),
        mean(it.healing),
        percent(it.idle_share()),
        percent(totals.mean(it.survived)),
    ]
}

fn draws(it: &Simulated) -> [String; 1] {
    [percent(it.totals.mean(it.totals.draws))]
}

pub fn members(party: &Party) -> String {
    Vec::from_iter(party.members.iter().map(ToString::to_string)).join(",")
}

pub fn title(simulation: &Simulation) -> String {
    let party = simulation.party.as_ref().map_or(String::new(), |party| format!(", party {}", members(party)));
    format!("Policy {}{party}, from seed {}. Low and high are the 95% interval.", simulation.policy, simulation.seed)
}

/// A row for each encounter.
pub fn overview(simulation: &Simulation) -> Rows {
    let mut rows = Rows::new(&[&ENCOUNTER[..], &DRAWS].concat());
    for it in &simulation.encounters {
        rows.push(encounter_cells(it).into_iter().chain(draws(it)));
    }
    rows
}

/// A row for each placement of one encounter.
pub fn units(it: &Simulated) -> Rows {
    let mut rows = Rows::new(&UNIT);
    for unit in &it.totals.units {
        rows.push(unit_cells(&it.totals, unit));
    }
    rows
}

/// A row for each placement of every encounter.
pub fn everything(simulation: &Simulation) -> Rows {
    let mut rows = Rows::new(&[&ENCOUNTER[..], &UNIT, &DRAWS].concat());
    for it in &simulation.encounters {
        for unit in &it.totals.units {
            rows.push(encounter_cells(it).into_iter().chain(unit_cells(&it.totals, unit)).chain(draws(it)));
        }
    }
    rows
}

pub fn notable(it: &Simulated) -> String {
    Vec::from_iter(it.notable().map(|(name, it)| format!("{name}: seed {}, {} turns", it.seed, it.turns))).join("; ")
}
