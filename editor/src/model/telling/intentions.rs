//! What a unit in a battle is about to do, in words.

use halfgrid_compiler::Key;
use halfgrid_game::{Battle, Idling, UnitView};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Effect;

use super::steps::condition;
use super::teller::{Teller, listed};
use crate::model::reading::{Deed, Intention};

impl Teller<'_> {
    /// The intent or weapon that a unit acts by.
    pub fn skill(self, unit: UnitView) -> Option<Key> {
        let id = unit.intent()?.id;
        let is_weapon = unit.gauge().is_some() && self.workspace.definition(Table::Weapons, id).is_some();
        Some(Key::new(if is_weapon { Table::Weapons } else { Table::Intents }, id))
    }

    /// What the action of an intent or weapon mainly is.
    pub fn deed(self, skill: &Key) -> Deed {
        let Some(intent) = self.body(skill).and_then(|body| body.intent()) else { return Deed::Attack };
        let mut effects = intent.action.iter().map(|step| &step.effect);
        let main = effects.clone().find(|it| matches!(it, Effect::Damage { .. })).or(effects.next());
        main.map_or(Deed::Other, Deed::of)
    }

    /// Such as "no enemy in row 3".
    pub fn why_idle(self, unit: UnitView, intention: &Intention) -> Option<String> {
        let rows = Vec::from_iter(intention.rows.iter().map(i16::to_string));
        let when = || condition(&self.body(&self.skill(unit)?)?.intent()?.when);
        Some(match intention.idles? {
            Idling::NoTarget if !rows.is_empty() => format!("no enemy in row {}", listed(&rows, "or")),
            Idling::Condition if let Some(when) = when() => format!("it acts only if {when}"),
            other => other.to_string(),
        })
    }

    /// Such as "On turn 2, Press On hits Pojol for 9."
    pub fn forecast(self, battle: &Battle, unit: UnitView, intention: &Intention) -> String {
        let turn = battle.turn() + intention.countdown;
        if let Some(why) = self.why_idle(unit, intention) {
            return format!("Will idle on turn {turn}: {why}.");
        }
        let name = |index: u8| battle.unit_at(index).map_or(String::new(), |it| it.name(self.language));
        let hits = intention.blows.iter().filter(|blow| blow.damage > 0.0);
        let hits = Vec::from_iter(hits.map(|blow| format!("{} for {:.0}", name(blow.unit), blow.damage)));
        let skill = self.skill(unit).map_or(String::new(), |skill| self.name(skill.table, &skill.id).into());
        match (hits.is_empty(), Vec::from_iter(intention.targets.iter().map(|&target| name(target)))) {
            (false, _) => format!("On turn {turn}, {skill} hits {}.", listed(&hits, "and")),
            (true, targets) if targets.is_empty() => format!("On turn {turn}, it uses {skill}."),
            (true, targets) => format!("On turn {turn}, it uses {skill} on {}.", listed(&targets, "and")),
        }
    }
}
