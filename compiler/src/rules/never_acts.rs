//! `never-acts`. It speaks only when it is sure: nobody in the encounter can move, arrive or change intent.

use halfgrid_schemas::content::{Condition, Effect, Encounter, Placement, Range, Recipients, Rows, Step};
use halfgrid_schemas::{Code, Table};

use crate::Definition;
use crate::catalog::Catalog;
use crate::diagnostic::Finding;
use crate::lower::{At, Cx};

/// A unit's condition, its range and whether it aims. `None` if it could change the field or can't be judged.
fn habit<'a>(catalog: &'a Catalog, unit: &'a Definition) -> Option<Option<(&'a Condition, &'a Range, bool)>> {
    let still = |steps: &[Step]| {
        steps.iter().all(|step| {
            matches!(step.effect, Effect::Damage { expr: None, .. } | Effect::Heal { .. } | Effect::Shield { .. })
        })
    };
    let (body, find) = (unit.body.as_ref()?, |table, id: &str| catalog.get(table, id)?.definition.body.as_ref());
    body.fighter().filter(|unit| unit.attached_script.is_none() && unit.attributes.is_empty())?;
    if let Some(character) = body.character() {
        let weapon = find(Table::Weapons, &character.weapon)?.weapon()?;
        let plain = character.soul.is_none()
            && character.passives.values().is_empty()
            && still(&weapon.after)
            && still(&weapon.idle);
        return plain.then_some(Some((&Condition::Always, &weapon.range, true)));
    }
    let Some(first) = body.unit()?.intents.first() else { return Some(None) };
    let intent = find(Table::Intents, first)?.intent().filter(|intent| still(&intent.action) && still(&intent.idle))?;
    Some(Some((&intent.when, &intent.range, intent.action.iter().any(|step| step.recipients() == Recipients::Targets))))
}

pub fn check(cx: &mut Cx, encounter: &Encounter, units: &[Option<&Definition>]) {
    let scripted = encounter.on_start.is_some()
        || encounter.placements.iter().any(|it| it.attached_script.is_some() || it.weapon.is_some());
    if scripted || !encounter.cards.is_empty() || !encounter.deploy_cols.is_empty() {
        return;
    }
    let Some(habits) = units.iter().map(|unit| habit(cx.catalog, (*unit)?)).collect::<Option<Vec<_>>>() else { return };
    for (index, (it, (when, range, aims))) in encounter
        .placements
        .iter()
        .zip(habits)
        .enumerate()
        .filter_map(|(index, (it, habit))| Some((index, (it, habit?))))
    {
        let (at, depth) = (it.footprint(), |it: &Placement| it.footprint().depth(it.side, encounter.grid));
        let others =
            |side| encounter.placements.iter().filter(move |other| other.side == side && !std::ptr::eq(*other, it));
        let near = |other: &Placement, rows: i16| {
            other.row <= at.corner().row + rows && at.core.row <= other.footprint().corner().row + rows
        };
        let in_row = others(it.side.other()).filter(|enemy| near(enemy, 0)).count();
        let reach = match range.rows {
            Rows::All => 5,
            rows => i16::from(rows == Rows::Adjacent || rows == Rows::Same && it.compressed),
        };
        let reason = match when {
            _ if aims && !others(it.side.other()).any(|enemy| near(enemy, reach)) => "no enemy is in its range",
            Condition::EnemyInRow if in_row == 0 => "no enemy is in its row",
            Condition::EnemiesInRow(bounds) if in_row < bounds.min as usize => "too few enemies are in its row",
            Condition::AllyInRow if !others(it.side).any(|ally| near(ally, 0)) => "no ally is in its row",
            Condition::AllyInFront if !others(it.side).any(|ally| depth(ally) < depth(it)) => {
                "no ally is in front of it"
            }
            Condition::AllyBehind if !others(it.side).any(|ally| depth(ally) > depth(it)) => "no ally is behind it",
            _ => continue,
        };
        let finding = Finding::new(
            Code::NeverActs,
            At::top("placements").index(index).value(),
            format!("`{}` can never act: {reason}, and nothing here moves", it.unit),
        );
        cx.report(finding.help("move it, or give its intent an `idle` that moves"));
    }
}
