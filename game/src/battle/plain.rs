//! The short way through the commonest action: an attack that nobody watches, and that leaves nothing to chance or to
//! a trigger. It must end exactly as the long way does, which is the one that a battle with a listener takes.

use halfgrid_schemas::Stat;
use halfgrid_schemas::pack::{BattleOption, Hit, Op, Skill, Written};

use super::state::{Frame, Ix};
use super::strike::DEFENSIVE_CHANCES;
use super::{Run, Running, stats::bit};
use crate::pack::PlainAttack;

const OFFENCE: u32 = bit(Stat::Atk) | bit(Stat::DamageDealt);
const DEFENCE: u32 = bit(Stat::Def) | bit(Stat::MagicDef) | bit(Stat::DamageTaken);

impl<'a> Run<'a> {
    /// The attack, if that is all that this unit's use of a skill comes to.
    #[inline(always)]
    pub fn plain_attack(&self, unit: Ix, skill: u32) -> Option<&'a PlainAttack> {
        self.opened.plain_attacks[skill as usize].as_ref().filter(|_| self.sink.is_none() && self.is_plain(unit))
    }

    #[inline(always)]
    fn is_plain(&self, attacker: Ix) -> bool {
        let fighter = self.unit(attacker);
        !fighter.scripted && fighter.traits.triggers | fighter.nonzero & bit(Stat::Crit) == 0 && fighter.statuses == 0
    }

    fn only_hit(&self, skill: &Skill) -> Option<&'a Hit> {
        match &self.tables.routines[skill.action as usize].instructions.first()?.op {
            Op::Hit(hit) => Some(hit),
            _ => None,
        }
    }

    /// What [`Run::use_skill`] does with a [`Run::plain_attack`].
    #[inline(always)]
    pub fn attack_plainly(&mut self, unit: Ix, skill: &Skill, attack: &PlainAttack, targets: &[Ix]) {
        let outer = std::mem::replace(&mut self.running, Running { routine: skill.action, written: Written::Step });
        self.spend(1);
        if self.state.halt.is_none() {
            self.spend(targets.len().saturating_sub(1));
            // What a victim does about a hit may change the attacker.
            let mut is_quiet = !self.stage.has(BattleOption::CrossFire);
            for &victim in targets {
                if is_quiet && let Some(damage) = self.whole_damage(attack, unit, victim) {
                    self.land(unit, victim, damage);
                } else {
                    self.strike_in_fractions(skill, attack, unit, victim);
                }
                is_quiet &= targets.len() == 1 || self.is_plain(unit);
            }
            if self.state.triggers != 0
                && let Some((hit, &first)) = self.only_hit(skill).zip(targets.first())
            {
                self.count_attack(hit, unit, first);
            }
        }
        self.running = outer;
        if skill.gauge != 0 {
            self.move_gauge(unit, skill.gauge);
        }
    }

    #[inline(always)]
    fn is_plain_victim(&self, victim: Ix) -> bool {
        let fighter = self.unit(victim);
        fighter.stands() && fighter.traits.triggers | fighter.nonzero & DEFENSIVE_CHANCES == 0
    }

    #[inline(always)]
    fn whole_damage(&self, attack: &PlainAttack, attacker: Ix, victim: Ix) -> Option<i64> {
        let stats = |unit: Ix, that_count: u32| {
            let fighter = self.unit(unit);
            self.opened.plain_stats[fighter.definition as usize]
                .as_ref()
                .filter(|_| fighter.traits.stats & that_count == 0)
        };
        if !self.is_plain_victim(victim) {
            return None;
        }
        Some(attack.damage(stats(attacker, OFFENCE)?, stats(victim, DEFENCE)?))
    }

    #[inline(never)]
    fn strike_in_fractions(&mut self, skill: &Skill, attack: &PlainAttack, attacker: Ix, victim: Ix) {
        if self.is_plain(attacker) && self.is_plain_victim(victim) && !self.stage.has(BattleOption::CrossFire) {
            let field = self.field();
            let arithmetic = attack.arithmetic(|stat| field.stat(attacker, stat), |stat| field.stat(victim, stat));
            self.land(attacker, victim, arithmetic.total());
        } else if let Some(hit) = self.only_hit(skill).filter(|_| self.unit(victim).stands()) {
            self.strike(hit, victim, &Frame::new(attacker, Some(victim)));
        }
    }

    #[inline(always)]
    fn land(&mut self, attacker: Ix, victim: Ix, damage: i64) {
        self.unit_mut(victim).last_hit = self.state.turn;
        let (_, lost) = self.take_damage(victim, damage);
        self.tally_damage(attacker, victim, damage);
        let hurt = || Frame { damage, ..Frame::new(victim, Some(attacker)) };
        if self.unit(victim).hp == 0 || self.may_react_to_hurt(victim) {
            self.fall_if_spent(hurt());
            self.after_hurt(hurt(), lost);
        }
    }
}
