//! One hit, from the dodge roll to the last trigger that it sets off.

use halfgrid_schemas::content::Status;
use halfgrid_schemas::pack::{Attribute, BattleOption, Hit, HitKind, Trigger};
use halfgrid_schemas::{Num, Side, Stat};

use super::state::{Frame, Ix};
use super::{Run, stats::bit};
use crate::EventKind;
use crate::damage::{self, Arithmetic};

pub const DEFENSIVE_CHANCES: u32 =
    bit(Stat::Dodge) | bit(Stat::Block) | bit(Stat::EtherealShield) | bit(Stat::IgnoreHit);

impl Run<'_> {
    /// `frame.target` is whom the formulas see as the target; it is `victim` too.
    pub fn strike(&mut self, hit: &Hit, victim: Ix, frame: &Frame) {
        let attacker = frame.caster;
        match hit.kind {
            HitKind::Heal | HitKind::Mana => {
                let amount = self.evaluate(&hit.fixed, frame);
                if hit.kind == HitKind::Heal {
                    self.heal(Some(attacker), victim, amount);
                } else {
                    self.change_mp(victim, amount);
                }
                if let Some(add) = &hit.buff {
                    self.add_buff(victim, add, frame);
                }
                return;
            }
            HitKind::Skill if self.unit(attacker).is(Status::Silence) => {
                return self.cancel(attacker, victim, "silence");
            }
            HitKind::Melee | HitKind::Ranged | HitKind::Skill | HitKind::Nothing => {}
        }
        let eventful = self.state.triggers != 0;
        let answers = |attribute: &Attribute| attribute.mask & 1 << hit.kind as u32 != 0;
        let mut offence = Frame::new(attacker, Some(victim));
        let mut defence = Frame::new(victim, Some(attacker));
        // Most hits leave nothing to chance, and skipping their rolls changes no result.
        let certain = self.unit(victim).nonzero & DEFENSIVE_CHANCES == 0
            && self.unit(attacker).nonzero & bit(Stat::Crit) == 0
            && hit.accuracy.len() + hit.block.len() + hit.crit.len() == 0;
        if !certain && damage::dodges(hit, &mut self.scope(frame)) {
            self.emit(|field| EventKind::Dodged { attacker: field.id(attacker), unit: field.id(victim) });
            if hit.triggers {
                self.fire(Trigger::OnDodge, defence, answers);
            }
            return;
        }
        if certain {
            self.unit_mut(victim).last_hit = self.state.turn;
        } else if let Some(passive) = self.ward_off(victim) {
            return self.cancel(attacker, victim, passive);
        }
        let rules = self.rules;
        let scope = &mut self.scope(frame);
        let mut arithmetic = if certain { Arithmetic::plain(hit, scope) } else { Arithmetic::roll(hit, rules, scope) };
        if eventful {
            self.add_buff_bonuses(&mut arithmetic, attacker, victim);
        }
        if self.stage.has(BattleOption::CrossFire) && self.crosses_fire(attacker, victim) {
            arithmetic.dealt += self.rules.cross_fire_damage.into();
        }
        if hit.kind == HitKind::Nothing {
            arithmetic.physical = Num::ZERO;
            arithmetic.defence = Num::ZERO;
            arithmetic.fixed = Num::ZERO;
        }
        let damage = arithmetic.total();
        offence.damage = damage;
        defence.damage = damage;
        if eventful && hit.triggers {
            if self.fire(Trigger::HitChance, offence, answers) {
                return self.cancel(attacker, victim, "swallow_dmg");
            }
            if !self.unit(victim).stands() {
                return;
            }
        }
        let (absorbed, lost) = self.take_damage(victim, damage);
        self.tally_damage(attacker, victim, damage);
        self.emit(|field| EventKind::Hit {
            attacker: field.id(attacker),
            unit: field.id(victim),
            damage,
            absorbed,
            hp: field.unit(victim).hp,
            arithmetic: Box::new(arithmetic),
            flinch: hit.flinch,
            effect: hit.effect.clone(),
        });
        self.fall_if_spent(defence);
        if let Some(add) = &hit.buff {
            self.add_buff(victim, add, frame);
        }
        if eventful && hit.triggers {
            let crit = arithmetic.crit.is_some();
            let block = arithmetic.block.is_some();
            let reactions = [
                (crit, Trigger::DoCrit, offence),
                (true, Trigger::HitBy, defence),
                (crit, Trigger::OnCrit, defence),
                (block, Trigger::OnBlock, defence),
            ];
            for (_, trigger, frame) in reactions.into_iter().filter(|(happened, ..)| *happened) {
                self.fire(trigger, frame, answers);
            }
        }
        self.after_hurt(defence, lost);
    }

    #[inline]
    pub fn tally_damage(&mut self, attacker: Ix, victim: Ix, damage: i64) {
        if attacker != victim {
            let tally = &mut self.unit_mut(attacker).tally;
            tally.damage = tally.damage.saturating_add(damage as u64);
        }
    }

    /// Counts one damage step or line as an attack, however many it reaches.
    pub fn count_attack(&mut self, hit: &Hit, attacker: Ix, first_target: Ix) {
        if hit.triggers && hit.kind.is_attack() {
            let fighter = self.unit_mut(attacker);
            fighter.attacks = (fighter.attacks + 1) % 5;
            if fighter.attacks == 0 {
                self.fire(Trigger::Every5Hits, Frame::new(attacker, Some(first_target)), |_| true);
            }
        }
    }

    fn cancel(&mut self, attacker: Ix, victim: Ix, by: &'static str) {
        self.emit(|field| EventKind::Cancelled { attacker: field.id(attacker), unit: field.id(victim), by });
    }

    #[inline(never)]
    fn add_buff_bonuses(&mut self, arithmetic: &mut Arithmetic, attacker: Ix, victim: Ix) {
        let bonuses = [
            (attacker, Trigger::BuffWeaken, &mut arithmetic.dealt),
            (victim, Trigger::BuffDmgadd, &mut arithmetic.taken),
        ];
        for (holder, trigger, percent) in bonuses {
            for (_, attribute, value) in self.attributes_on(holder, trigger) {
                let stacks = attribute.subjects.first().map_or(0, |&buff| self.field().stacks(victim, buff));
                *percent += value * stacks.into();
            }
        }
    }

    /// Whether an ally one core row away has hit the victim this turn. It also notes this hit.
    #[inline(never)]
    fn crosses_fire(&mut self, attacker: Ix, victim: Ix) -> bool {
        let me = self.unit(attacker);
        if me.side != Side::Ally || !me.stands() || self.unit(victim).side != Side::Enemy {
            return false;
        }
        let beside =
            |&(ally, target): &(Ix, Ix)| target == victim && (self.unit(ally).at.core.row - me.at.core.row).abs() == 1;
        let crosses = self.state.noted(|notes| &notes.hits).iter().any(beside);
        let hits = &mut self.state.notes_mut().hits;
        if !hits.contains(&(attacker, victim)) {
            hits.push((attacker, victim));
        }
        crosses
    }
}
