//! What a unit in a battle is about to do, in words.

use halfgrid_compiler::Key;
use halfgrid_game::{Battle, Idling, UnitView};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Effect;
use halfgrid_words::say;

use super::reasons;
use super::steps::condition;
use super::teller::{Teller, all_of, any_of};
use crate::model::forecast::{Deed, Intention};

impl Teller<'_> {
    /// The intent or weapon that a unit acts by.
    pub fn skill(self, unit: UnitView) -> Option<Key> {
        let intent = unit.intent()?;
        Some(Key::new(if intent.is_weapon { Table::Weapons } else { Table::Intents }, intent.id))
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
            Idling::NoTarget if !rows.is_empty() => say!("no-enemy-in-row-rows", rows = any_of(&rows)),
            Idling::Condition if let Some(when) = when() => say!("it-acts-only-if-when", when),
            other => reasons::of_idling(other).into(),
        })
    }

    /// Such as "On turn 2, Press On hits Pojol for 9."
    pub fn forecast(self, battle: &Battle, unit: UnitView, intention: &Intention) -> String {
        let turn = battle.turn() + intention.countdown;
        if let Some(why) = self.why_idle(unit, intention) {
            return say!("will-idle-on-turn-turn", turn, why);
        }
        let name = |index| battle.unit_at(index).map_or(String::new(), |it| it.name(self.language));
        let hits = intention.blows.iter().filter(|blow| blow.damage > 0.0);
        let hits = Vec::from_iter(
            hits.map(|blow| say!("unit-for-damage", unit = name(blow.unit), damage = format!("{:.0}", blow.damage))),
        );
        let skill = self.skill(unit).map_or(String::new(), |skill| self.name(skill.table, &skill.id).into());
        match (hits.is_empty(), Vec::from_iter(intention.targets.iter().map(|&target| name(target)))) {
            (false, _) => say!("on-turn-turn-skill-hits", turn, skill, hits = all_of(&hits)),
            (true, targets) if targets.is_empty() => say!("on-turn-turn-it-uses", turn, skill),
            (true, targets) => say!("on-turn-turn-it-uses-skill", turn, skill, targets = all_of(&targets)),
        }
    }
}
