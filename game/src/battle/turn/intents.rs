//! Which intent a unit has next.

use halfgrid_schemas::pack::{IntentOrder, SkillIndex};

use crate::EventKind;
use crate::battle::state::{BattleMut, SlotKind, UnitIndex};

impl<'a> BattleMut<'a> {
    /// Its weapon, if it has one, and then its intents.
    fn round(&self, unit: UnitIndex) -> impl Iterator<Item = SkillIndex> + Clone + use<'a> {
        self.read().weapon(unit).into_iter().chain(self.definition(unit).own_intents().iter().copied())
    }

    fn take_intent(&mut self, unit: UnitIndex, intent: SkillIndex, position: Option<usize>) {
        self.fill_slot(unit, SlotKind::Main, Some(intent));
        let fighter = self.unit_mut(unit);
        (fighter.moves_on, fighter.intent_position) = (false, position.map_or(u16::MAX, |it| it as u16));
        self.emit(|field| EventKind::IntentSwitched {
            unit: field.id(unit),
            intent: field.pack.tables[intent].id.clone(),
        });
    }

    /// With no intent given, the main slot takes the next of the unit's weapon and intents.
    pub fn switch_intent(&mut self, unit: UnitIndex, to: Option<SkillIndex>) {
        let mut round = self.round(unit).enumerate();
        let now = match self.definition(unit).intent_order {
            IntentOrder::Same => {
                self.round(unit).position(|it| Some(it) == self.unit(unit).main_action().map(|it| it.0))
            }
            // A list that is gone through may hold an intent twice.
            IntentOrder::Cycle | IntentOrder::Weighted => Some(self.unit(unit).intent_position.into()),
        };
        let following = now.and_then(|now| round.clone().nth(now + 1));
        match to {
            Some(intent) => self.take_intent(unit, intent, self.round(unit).position(|it| it == intent)),
            None => {
                following.or(round.next()).into_iter().for_each(|(at, next)| self.take_intent(unit, next, Some(at)))
            }
        }
    }

    /// After it has acted or idled, unless a step has given it another intent meanwhile.
    #[inline(never)]
    pub(super) fn follow_intent_order(&mut self, unit: UnitIndex) {
        if !self.unit(unit).stands() {
            return;
        }
        let Some(weights) = &self.definition(unit).intent_weights else { return self.switch_intent(unit, None) };
        let drawn = self.state.dice.by_weight(weights.iter().copied());
        if let Some(intent) = drawn.and_then(|at| self.round(unit).nth(at)) {
            self.take_intent(unit, intent, drawn);
        }
    }
}
