//! A unit's action slots: what they hold, when each comes due, and acting or idling.

use halfgrid_schemas::content::{Status, Trigger, ZoneKind};
use halfgrid_schemas::pack::{BlockTrigger, Direction, Range, Skill, SkillIndex, When};
use halfgrid_schemas::{Num, Stat, soul_period};
use smallvec::SmallVec;

use crate::battle::effects::Act;
use crate::battle::state::{ActionSlot, BattleMut, BattleRef, Frame, Group, LOWERED_BY_IDLING, SlotKind, UnitIndex};
use crate::{EventKind, Idling};

/// However short its period, a soul is cast no more often than this in a turn.
const MOST_CASTS: usize = 10;

#[inline]
pub fn period(skill: &Skill) -> u32 {
    skill.period.numerator.clamp(1, u32::MAX.into()) as u32
}

impl BattleRef<'_> {
    /// A character's weapon: the one that its placement or its party gives it, or else its own.
    pub fn weapon(self, unit: UnitIndex) -> Option<SkillIndex> {
        self.placement(unit).and_then(|it| it.weapon).or(self.definition(unit).weapon())
    }

    /// What a slot holds when the unit enters the battle.
    pub fn first_skill(self, unit: UnitIndex, kind: SlotKind) -> Option<SkillIndex> {
        let own = self.definition(unit);
        match kind {
            SlotKind::Main => self.weapon(unit).or(own.own_intents().first().copied()),
            SlotKind::SecondWeapon => self.placement(unit)?.second_weapon,
            SlotKind::Soul => self.placement(unit).and_then(|it| it.soul).or(own.character.as_ref()?.soul),
        }
    }
}

impl BattleMut<'_> {
    pub fn fill_slot(&mut self, unit: UnitIndex, kind: SlotKind, skill: Option<SkillIndex>) {
        self.unit_mut(unit).slots[kind as usize] = skill.map_or(ActionSlot::Empty, |skill| match kind {
            SlotKind::Main | SlotKind::SecondWeapon => {
                ActionSlot::Counting { skill, turns: period(&self.tables[skill]) }
            }
            SlotKind::Soul => ActionSlot::Charging { skill, charge: Num::ZERO },
        });
    }

    /// Lets a turn pass for each of a unit's slots.
    #[inline]
    pub(super) fn take_place(&mut self, unit: UnitIndex) {
        if self.state.paused || !self.unit(unit).stands() || self.unit(unit).is(Status::Stun) {
            return;
        }
        if let Some(skill) = self.count_down(unit, SlotKind::Main) {
            self.take_action(unit, skill);
            self.end_if_decided();
        }
        // Only a character has the other slots.
        if self.unit(unit).gauge.is_some() {
            self.use_other_slots(unit);
        }
    }

    /// The skill of a slot whose count has run out.
    #[inline(always)]
    fn count_down(&mut self, unit: UnitIndex, kind: SlotKind) -> Option<SkillIndex> {
        let ActionSlot::Counting { skill, turns } = &mut self.state.units[unit.position()].slots[kind as usize] else {
            return None;
        };
        let is_due = *turns < 2;
        *turns = if is_due { period(&self.tables[*skill]) } else { *turns - 1 };
        is_due.then_some(*skill)
    }

    #[inline(never)]
    fn use_other_slots(&mut self, unit: UnitIndex) {
        if let Some(index) = self.count_down(unit, SlotKind::SecondWeapon)
            && self.unit(unit).stands()
            && !(self.unit(unit).is(Status::Stun) || self.state.is_over() || self.state.paused)
        {
            // It is no idling to have one weapon of two out of range.
            let skill = &self.tables[index];
            if let Ok(targets) = self.decide(unit, skill) {
                self.act(unit, index, targets);
            }
            self.end_if_decided();
        }
        if let ActionSlot::Charging { skill, charge } = self.unit(unit).slots[SlotKind::Soul as usize] {
            let charge = self.cast_while_full(unit, skill, charge + Num::ONE);
            self.unit_mut(unit).slots[SlotKind::Soul as usize] = ActionSlot::Charging { skill, charge };
        }
    }

    /// Gives the charge that is left. A full soul that can't be cast waits.
    #[inline(never)]
    fn cast_while_full(&mut self, unit: UnitIndex, index: SkillIndex, mut charge: Num) -> Num {
        let (soul, field) = (&self.tables[index], self.read());
        let zone = field.gauge_zone(unit).map_or(Num::ZERO, |zone| zone.soul_cooldown.into());
        let period = soul_period(soul.period.into(), zone, field.stat(unit, Stat::SoulCooldownDown));
        let wider =
            field.stat(unit, Stat::SoulAreaUp).checked_div(self.rules.soul_area_step.into()).unwrap_or_default();
        let depth = i64::from(soul.range.depth).saturating_add(wider.floor()).clamp(1, 5) as u8;
        let range = Range { depth, ..soul.range };
        for _ in 0..MOST_CASTS {
            let fighter = self.unit(unit);
            let hindered = [Status::Stun, Status::Silence, Status::Calm, Status::Fear].iter().any(|&it| fighter.is(it));
            if charge < period || hindered || !fighter.stands() || self.state.is_over() || self.state.paused {
                break;
            }
            let targets = self.read().targets(unit, &range);
            if targets.is_empty() {
                break;
            }
            charge = charge - period;
            self.use_skill(index, &mut Act::aimed(unit, &range, Some(targets)));
            self.end_if_decided();
        }
        if charge < period { charge } else { (period - Num::ONE).at_least_zero() }
    }

    /// Whether a unit would act now, and the targets that its range finds if they had to be looked for.
    #[inline(always)]
    pub fn decide(&mut self, unit: UnitIndex, skill: &Skill) -> Result<Option<Group>, Idling> {
        match self.unit(unit) {
            fighter if fighter.is(Status::Fear) => return Err(Idling::Fear),
            fighter if fighter.is(Status::Calm) => return Err(Idling::Calm),
            _ if !self.read().holds(unit, skill) => return Err(Idling::Condition),
            _ => {}
        }
        let has_script = skill.when == When::Script;
        if !skill.aims && !has_script {
            return Ok(None);
        }
        let targets = self.read().targets(unit, &skill.range);
        if has_script && self.evaluate(&skill.condition, &Frame::new(unit, targets.first().copied())).is_zero() {
            return Err(Idling::Condition);
        }
        if skill.aims && targets.is_empty() { Err(Idling::NoTarget) } else { Ok(Some(targets)) }
    }

    #[inline(never)]
    fn take_action(&mut self, unit: UnitIndex, index: SkillIndex) {
        let (skill, fighter) = (&self.tables[index], self.unit_mut(unit));
        fighter.moves_on = fighter.has_intent_order;
        match self.decide(unit, skill) {
            Ok(targets) => self.act(unit, index, targets),
            Err(reason) => self.idle(unit, skill, reason),
        }
        if self.unit(unit).moves_on {
            self.follow_intent_order(unit);
        }
    }

    #[inline(always)]
    fn act(&mut self, unit: UnitIndex, index: SkillIndex, targets: Option<Group>) {
        let skill = &self.tables[index];
        self.use_skill(index, &mut Act::aimed(unit, &skill.range, targets));
        let fighter = self.unit_mut(unit);
        fighter.idles_in_a_row = 0;
        fighter.tally.actions += 1;
        if skill.damages && !self.state.zones.is_empty() {
            for amount in self.zones_under(unit, ZoneKind::Fire) {
                self.burn(unit, amount);
            }
        }
    }

    /// Runs an intent's, weapon's or soul's action.
    #[inline(always)]
    pub fn use_skill(&mut self, index: SkillIndex, act: &mut Act) {
        let unit = act.frame.caster;
        let skill = &self.tables[index];
        self.emit(|field| EventKind::Acted { unit: field.id(unit), skill: skill.id.clone() });
        if self.has_blocks(unit) || self.unit(unit).traits.has(Trigger::OnSkill) {
            let steps = self.steps;
            let frame = Frame::new(unit, act.expected.as_ref().and_then(|found| found.first().copied()));
            self.fire_blocks(BlockTrigger::OnSkill, Some(skill.first_level.unwrap_or(index).into()), frame);
            let tags = skill.info.as_ref().map_or(&[][..], |info| &info.tags);
            self.fire(Trigger::OnSkill, frame, |attribute| attribute.words.iter().all(|tag| tags.contains(tag)));
            if self.steps != steps {
                act.expected = None;
            }
        }
        self.run(skill.action, 0, act);
        if skill.gauge != 0 {
            self.move_gauge(unit, skill.gauge);
        }
    }

    fn idle(&mut self, unit: UnitIndex, skill: &Skill, reason: Idling) {
        self.emit(|field| EventKind::Idled { unit: field.id(unit), reason });
        if let Some(routine) = skill.idle {
            self.run(routine, 0, &mut Act::aimed(unit, &skill.range, None));
        }
        if reason == Idling::Fear && self.unit(unit).stands() {
            let _blocked = self.walk(unit, Direction::Back, 1, None);
        }
        let limit = self.rules.idle_after;
        let fighter = self.unit_mut(unit);
        fighter.tally.idles += 1;
        fighter.idles_in_a_row += 1;
        if fighter.idles_in_a_row == limit {
            fighter.traits.stats |= LOWERED_BY_IDLING;
            self.emit(|field| EventKind::Weakened { unit: field.id(unit) });
        }
    }

    /// A cell has at most one zone of each kind, and a unit covers at most four.
    fn zones_under(&self, unit: UnitIndex, kind: ZoneKind) -> SmallVec<[Num; 4]> {
        let fighter = self.unit(unit);
        let under = self
            .state
            .zones
            .iter()
            .filter(|zone| zone.kind == kind && zone.side == fighter.side && fighter.at.covers(zone.cell));
        under.map(|zone| zone.amount).collect()
    }
}
