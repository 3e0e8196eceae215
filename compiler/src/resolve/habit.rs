//! What a unit does each turn, where that can be told without a battle.

use halfgrid_schemas::content::{Condition, Effect, IntentOrder, Recipients, Rows, Step};
use halfgrid_schemas::{Body, Table};

use crate::catalog::index::Catalog;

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
        unit.fighter()
            .filter(|unit| unit.attached_script.is_none() && unit.attributes.is_empty() && unit.phases.is_empty())
            .filter(|unit| unit.intent_order == IntentOrder::Same)?;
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
