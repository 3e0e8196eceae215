//! The steps that passives, relics and buffs run when something happens.

use halfgrid_schemas::content::Trigger;
use halfgrid_schemas::pack::{BuffIndex, BuffKind, Reaction};
use smallvec::SmallVec;

use super::script::Act;
use crate::EventKind;
use crate::battle::state::{BattleMut, Frame, Group, UnitIndex};

impl<'a> BattleMut<'a> {
    /// Whether no member before this one has seen to a party's relic, or will.
    fn is_first_to_carry(&self, unit: UnitIndex, relic: BuffIndex, trigger: Trigger) -> bool {
        let bearers = self.state.held.iter().filter(|it| it.buff == Some(relic)).map(|it| it.holder);
        // A member that comes with a wave does not start the battle again.
        let is_there = |&it: &UnitIndex| match trigger {
            Trigger::BattleStart => self.read().wave(it) < self.read().wave(unit) || self.unit(it).stands(),
            _ => self.unit(it).stands(),
        };
        bearers.filter(is_there).min_by_key(|&it| (self.read().wave(it), it)) == Some(unit)
    }

    /// Those of the holder's passives, and then of its relics and buffs in the order in which it got them.
    pub fn react(&mut self, trigger: Trigger, frame: Frame) {
        let holder = frame.caster;
        self.spend((self.opened.passives.len() + self.state.held.len()) / 16);
        for &passive in &self.opened.passives {
            let value = self.read().attribute(holder, passive);
            if !value.is_zero() {
                self.run_reactions(&self.tables[passive].reactions, trigger, Frame { value, ..frame });
            }
        }
        let held = self.state.held.iter().filter(|it| it.holder == holder).filter_map(|it| Some((it.buff?, it.stacks)));
        for (buff, stacks) in SmallVec::<[_; 8]>::from_iter(held.filter(|&(it, _)| self.tables[it].reactions.is_some()))
        {
            let answers = match self.tables[buff].kind {
                BuffKind::Plain => trigger != Trigger::BattleStart,
                BuffKind::PartyRelic if trigger.is_shared() => self.is_first_to_carry(holder, buff, trigger),
                BuffKind::Level | BuffKind::Relic | BuffKind::PartyRelic => true,
            };
            if answers {
                self.run_reactions(&self.tables[buff].reactions, trigger, Frame { stacks, ..frame });
            }
        }
    }

    pub fn run_reactions(&mut self, reactions: &'a Option<Vec<Reaction>>, trigger: Trigger, frame: Frame) {
        for reaction in reactions.iter().flatten().filter(|it| it.trigger == trigger.into()) {
            if !self.unit(frame.caster).stands() || self.chain.iter().any(|link| link.routine == reaction.routine) {
                continue;
            }
            let source = &self.tables[reaction.routine].source;
            self.emit(|field| EventKind::Reacted { unit: field.id(frame.caster), source: source.clone() });
            let opponent = || Group::from_iter(frame.target.filter(|&it| self.unit(it).stands()));
            let mut act =
                Act { range: &reaction.range, targets: trigger.has_opponent().then(opponent), ..Act::new(frame) };
            self.nested(reaction.routine, true, |run| run.run(reaction.routine, 0, &mut act));
        }
    }
}
