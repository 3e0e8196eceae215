//! `never-acts`. It speaks only when it is sure: nobody in the encounter can move, arrive or change intent.

use halfgrid_schemas::content::{Condition, Effect, Encounter, Placement, Recipients, Rows, Step};
use halfgrid_schemas::{Body, Code, Table};

use crate::catalog::Catalog;
use crate::diagnostic::Finding;
use crate::lower::{At, Cx, Profile};

/// What a unit does each time.
#[derive(PartialEq)]
pub enum Habit {
    /// It could change the field, or can't be judged.
    Unknown,
    Obstacle,
    /// `aims` is the rows of its range, if it needs a target.
    Acts {
        when: Condition,
        aims: Option<Rows>,
    },
}

fn is_still(steps: &[Step]) -> bool {
    let still = |step: &Step| {
        matches!(step.effect, Effect::Damage { expr: None, .. } | Effect::Heal { .. } | Effect::Shield { .. })
    };
    steps.iter().all(still)
}

impl Habit {
    pub fn of(catalog: &Catalog, unit: &Body) -> Option<Self> {
        let find = |table, id: &str| catalog.get(table, id)?.definition.body.as_ref();
        unit.fighter().filter(|unit| unit.attached_script.is_none() && unit.attributes.is_empty())?;
        if let Some(character) = unit.character() {
            let weapon = find(Table::Weapons, &character.weapon)?.weapon()?;
            let plain = character.soul.is_none() && character.passives.values().is_empty();
            let habit = Self::Acts { when: Condition::Always, aims: Some(weapon.range.rows) };
            return (plain && is_still(&weapon.after) && is_still(&weapon.idle)).then_some(habit);
        }
        let Some(first) = unit.unit()?.intents.first() else { return Some(Self::Obstacle) };
        let intent = find(Table::Intents, first)?.intent().filter(|it| is_still(&it.action) && is_still(&it.idle))?;
        let aims = intent.action.iter().any(|step| step.recipients() == Recipients::Targets);
        Some(Self::Acts { when: intent.when.clone(), aims: aims.then_some(intent.range.rows) })
    }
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
        Rows::All => 5,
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

pub fn check(cx: &mut Cx, encounter: &Encounter, units: &[Option<&Profile>]) {
    let scripted = encounter.on_start.is_some()
        || encounter.placements.iter().any(|it| it.attached_script.is_some() || it.weapon.is_some());
    let unknown = units.iter().any(|unit| unit.is_none_or(|unit| unit.habit == Habit::Unknown));
    if scripted || unknown || !encounter.cards.is_empty() || !encounter.deploy_cols.is_empty() {
        return;
    }
    for (index, (it, unit)) in encounter.placements.iter().zip(units.iter().flatten()).enumerate() {
        if let Habit::Acts { when, aims } = &unit.habit
            && let Some(reason) = hindrance(encounter, it, when, *aims)
        {
            let message = format!("`{}` can never act: {reason}, and nothing here moves", it.unit);
            let finding = Finding::new(Code::NeverActs, At::top("placements").index(index).value(), message);
            cx.report(finding.help("move it, or give its intent an `idle` that moves"));
        }
    }
}
