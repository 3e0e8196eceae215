//! One hit, from the dodge roll to the last trigger that it sets off.

use enumset::{EnumSet, enum_set};
use halfgrid_schemas::content::{BattleOption, Status, Trigger};
use halfgrid_schemas::pack::{Attribute, Hit, HitKind};
use halfgrid_schemas::{Arithmetic, Num, Side, Stat};

use crate::battle::state::{BattleMut, Frame, UnitIndex};
use crate::{EventKind, damage};

const DEFENSIVE_CHANCES: EnumSet<Stat> = enum_set!(Stat::Dodge | Stat::Block | Stat::EtherealShield | Stat::IgnoreHit);

fn answers(hit: &Hit) -> impl Fn(&Attribute) -> bool + Copy {
    |attribute| attribute.mask & 1 << hit.kind as u32 != 0
}

impl BattleMut<'_> {
    /// Most hits leave nothing to chance, and skipping their rolls changes no result.
    #[inline]
    pub(super) fn is_certain(&self, hit: &Hit, attacker: UnitIndex, victim: UnitIndex) -> bool {
        self.unit(victim).nonzero.is_disjoint(DEFENSIVE_CHANCES)
            && !self.unit(attacker).nonzero.contains(Stat::Crit)
            && hit.accuracy.len() + hit.block.len() + hit.crit.len() == 0
    }

    /// `frame.target` is whom the formulas see as the target; it is `victim` too.
    #[inline(always)]
    pub fn strike(&mut self, hit: &Hit, victim: UnitIndex, frame: &Frame) {
        match self.known_damage(hit, frame.caster, victim) {
            Some(damage) => self.land(hit, victim, frame, damage, None),
            None => self.roll_and_strike(hit, victim, frame),
        }
    }

    #[inline(never)]
    fn roll_and_strike(&mut self, hit: &Hit, victim: UnitIndex, frame: &Frame) {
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
        let eventful = !self.state.triggers.is_empty();
        let certain = self.is_certain(hit, attacker, victim);
        if !certain && damage::dodges(hit, &mut self.scope(frame)) {
            self.emit(|field| EventKind::Dodged { attacker: field.id(attacker), unit: field.id(victim) });
            if hit.triggers {
                self.fire(Trigger::OnDodge, Frame::new(victim, Some(attacker)), answers(hit));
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
        let mut arithmetic = if certain { damage::without_rolls(hit, scope) } else { damage::roll(hit, rules, scope) };
        if eventful {
            self.add_buff_bonuses(&mut arithmetic, attacker, victim);
        }
        if self.layout.has(BattleOption::CrossFire) && self.crosses_fire(attacker, victim) {
            arithmetic.dealt += self.rules.cross_fire_damage.into();
        }
        if hit.kind == HitKind::Nothing {
            arithmetic.physical = Num::ZERO;
            arithmetic.defence = Num::ZERO;
            arithmetic.fixed = Num::ZERO;
        }
        let damage = arithmetic.total();
        if eventful && hit.triggers {
            if self.fire(Trigger::HitChance, Frame { damage, ..Frame::new(attacker, Some(victim)) }, answers(hit)) {
                return self.cancel(attacker, victim, "swallow_dmg");
            }
            if !self.unit(victim).stands() {
                return;
            }
        }
        self.land(hit, victim, frame, damage, Some(&arithmetic));
    }

    /// With no `arithmetic`, nobody listens, and neither unit has a trigger.
    #[inline(always)]
    fn land(&mut self, hit: &Hit, victim: UnitIndex, frame: &Frame, damage: i64, arithmetic: Option<&Arithmetic>) {
        let attacker = frame.caster;
        self.unit_mut(victim).last_hit = self.state.turn;
        let (absorbed, lost) = self.take_damage(victim, damage);
        if attacker != victim {
            let tally = &mut self.unit_mut(attacker).tally;
            tally.damage = tally.damage.saturating_add(damage as u64);
        }
        if let Some(arithmetic) = arithmetic {
            self.emit(|field| EventKind::Hit {
                attacker: field.id(attacker),
                unit: field.id(victim),
                damage,
                absorbed,
                hp: field.unit(victim).hp,
                arithmetic: Box::new(*arithmetic),
                flinch: hit.flinch,
                effect: hit.effect.clone(),
            });
        }
        let defence = Frame { damage, ..Frame::new(victim, Some(attacker)) };
        self.fall_if_spent(defence);
        if let Some(add) = &hit.buff {
            self.add_buff(victim, add, frame);
        }
        if let Some(arithmetic) = arithmetic.filter(|_| hit.triggers && !self.state.triggers.is_empty()) {
            let (crit, block) = (arithmetic.crit.is_some(), arithmetic.block.is_some());
            let reactions = [
                (crit, Trigger::DoCrit, Frame { damage, ..Frame::new(attacker, Some(victim)) }),
                (true, Trigger::HitBy, defence),
                (crit, Trigger::OnCrit, defence),
                (block, Trigger::OnBlock, defence),
            ];
            for (_, trigger, frame) in reactions.into_iter().filter(|(happened, ..)| *happened) {
                self.fire(trigger, frame, answers(hit));
            }
        }
        self.after_hurt(defence, lost);
    }

    /// Counts one damage step or line as an attack, however many it reaches.
    pub fn count_attack(&mut self, hit: &Hit, attacker: UnitIndex, first_target: UnitIndex) {
        if hit.triggers && hit.kind.is_attack() {
            let fighter = self.unit_mut(attacker);
            fighter.attacks = (fighter.attacks + 1) % 5;
            if fighter.attacks == 0 {
                self.fire(Trigger::Every5Hits, Frame::new(attacker, Some(first_target)), |_| true);
            }
        }
    }

    fn cancel(&mut self, attacker: UnitIndex, victim: UnitIndex, by: &'static str) {
        self.emit(|field| EventKind::Cancelled { attacker: field.id(attacker), unit: field.id(victim), by });
    }

    #[inline(never)]
    fn add_buff_bonuses(&mut self, arithmetic: &mut Arithmetic, attacker: UnitIndex, victim: UnitIndex) {
        let bonuses = [
            (attacker, Trigger::BuffWeaken, &mut arithmetic.dealt),
            (victim, Trigger::BuffDmgadd, &mut arithmetic.taken),
        ];
        for (holder, trigger, percent) in bonuses {
            for (_, attribute, value) in self.attributes_on(holder, trigger) {
                let stacks = attribute.subjects.first().map_or(0, |&buff| self.read().stacks(victim, buff.into()));
                *percent += value * stacks.into();
            }
        }
    }

    /// Whether an ally one core row away has hit the victim this turn. It also notes this hit.
    #[inline(never)]
    fn crosses_fire(&mut self, attacker: UnitIndex, victim: UnitIndex) -> bool {
        let me = self.unit(attacker);
        if me.side != Side::Ally || !me.stands() || self.unit(victim).side != Side::Enemy {
            return false;
        }
        let beside = |&(ally, target): &(UnitIndex, UnitIndex)| {
            target == victim && (self.unit(ally).at.core.row - me.at.core.row).abs() == 1
        };
        let crosses = self.state.extra_list(|extras| &extras.hits).iter().any(beside);
        let hits = &mut self.state.extras_mut().hits;
        if !hits.contains(&(attacker, victim)) {
            hits.push((attacker, victim));
        }
        crosses
    }
}
