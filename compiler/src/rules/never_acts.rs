//! `never-acts`.

use halfgrid_schemas::Code;
use halfgrid_schemas::content::{Condition, Encounter, Placement, Rows};

use super::rule::{Field, PLACEMENTS};
use crate::diagnostic::finding::Finding;
use crate::resolve::habit::Habit;

rule! {
    /// It is reported only where that is certain: the encounter has no cards, deployment, slots, waves or scripts, and none of its
    /// units can move anything.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "units": { "imp": { "hp": 9, "intents": ["hit"] } },
    ///   "intents": { "hit": { "action": [{ "do": "damage", "amount": 1 }] } },
    ///   "encounters": { "bridge": {
    ///     "grid": 3, "allow": { "density": "a duel" },
    ///     "placements": [
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 1 },
    ///       { "unit": "imp", "side": "enemy", "col": 1, "row": 2 }
    ///     ]
    ///   } }
    /// }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// {
    ///   "units": { "imp": { "hp": 9, "intents": ["hit"] } },
    ///   "intents": { "hit": { "action": [{ "do": "damage", "amount": 1 }] } },
    ///   "encounters": { "bridge": {
    ///     "grid": 3, "allow": { "density": "a duel" },
    ///     "placements": [
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 1 },
    ///       { "unit": "imp", "side": "enemy", "col": 1, "row": 1 }
    ///     ]
    ///   } }
    /// }
    /// ```
    NeverActs: Encounter(check)
}

/// Why a placement can't act where it stands, if it can't.
fn hindrance(encounter: &Encounter, it: &Placement, when: &Condition, aims: Option<Rows>) -> Option<&'static str> {
    let at = it.footprint();
    let depth = |it: &Placement| it.footprint().depth(it.side, encounter.grid);
    let enemies = || encounter.placements.iter().filter(|other| other.side != it.side);
    let mut allies = encounter.placements.iter().filter(|other| other.side == it.side && !std::ptr::eq(*other, it));
    let near = |other: &Placement, rows: i16| {
        other.row <= at.corner().row + rows && at.core.row <= other.footprint().corner().row + rows
    };
    let in_row = enemies().filter(|enemy| near(enemy, 0)).count();
    let reach = aims.map(|rows| match rows {
        Rows::All => encounter.grid.into(),
        rows => i16::from(rows == Rows::Adjacent || rows == Rows::Same && it.compressed),
    });
    Some(match when {
        _ if reach.is_some_and(|reach| !enemies().any(|enemy| near(enemy, reach))) => "no enemy is in its range",
        Condition::EnemyInRow if in_row == 0 => "no enemy is in its row",
        Condition::EnemiesInRow(bounds) if in_row < bounds.min as usize => "too few enemies are in its row",
        Condition::AllyInRow if !allies.any(|ally| near(ally, 0)) => "no ally is in its row",
        Condition::AllyInFront if !allies.any(|ally| depth(ally) < depth(it)) => "no ally is in front of it",
        Condition::AllyBehind if !allies.any(|ally| depth(ally) > depth(it)) => "no ally is behind it",
        _ => return None,
    })
}

/// It speaks only when it is sure: nobody in the encounter can move, arrive or change intent.
fn check(field: &Field) -> Vec<Finding> {
    let encounter = field.encounter;
    let is_scripted = encounter.on_start.is_some()
        || encounter.placements.iter().any(|it| it.attached_script.is_some() || it.weapon.is_some());
    let is_scripted = is_scripted || encounter.placements.iter().any(|it| it.slot || it.wave.is_some());
    let has_unknown = field.units.iter().any(|unit| unit.is_none_or(|unit| unit.habit == Habit::Unknown));
    let player_can_act = !encounter.cards.is_empty() || !encounter.deploy_cols.is_empty();
    if field.is_broken || is_scripted || has_unknown || player_can_act {
        return Vec::new();
    }
    let stuck = |(index, it): (usize, &Placement)| {
        let Habit::Acts { when, aims } = &field.units[index]?.habit else { return None };
        let reason = hindrance(encounter, it, when, *aims)?;
        let message = format!("`{}` can never act: {reason}, and nothing here moves", it.unit);
        let finding = Finding::new(Code::NeverActs, PLACEMENTS.index(index).value(), message);
        Some(finding.help("move it, or give its intent an `idle` that moves"))
    };
    field.placed().filter_map(stuck).collect()
}
