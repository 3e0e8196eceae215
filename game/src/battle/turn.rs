//! One turn: the order of actions, acting or idling, the turn's end and the battle's.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use halfgrid_schemas::content::{Outcome, Status, ZoneKind};
use halfgrid_schemas::pack::{BlockTrigger, Direction, Skill, Trigger, When};
use halfgrid_schemas::{Num, Side};
use schemars::JsonSchema;
use serde::Serialize;
use smallvec::SmallVec;

use super::script::Act;
use super::state::{Frame, Group, Ix, Order, Presence};
use super::{Run, stats::WEAKENED};
use crate::EventKind;

/// Why a unit idles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Idling {
    #[error("its condition does not hold")]
    Condition,
    #[error("no target is in range")]
    NoTarget,
    #[error("it is calm")]
    Calm,
    #[error("it is afraid")]
    Fear,
}

#[inline]
pub fn period(skill: &Skill) -> u32 {
    skill.period.numerator.clamp(1, u32::MAX.into()) as u32
}

impl Run<'_> {
    pub fn turn(&mut self) {
        self.state.turn += 1;
        self.state.deploying = false;
        self.state.mid_turn = true;
        self.emit(|_| EventKind::TurnStarted);
        if let Some(notes) = &mut self.state.notes {
            notes.hits.clear();
        }
        if self.state.triggers & 1 << Trigger::Halo as u32 != 0 {
            self.shine_halos();
            self.settle();
        }
        for &unit in self.order().as_slice() {
            if self.state.is_over() {
                return;
            }
            self.take_place(unit);
        }
        if !self.state.is_over() {
            self.end_turn();
            self.tally_steps();
        }
    }

    #[inline]
    pub fn order(&mut self) -> Order {
        self.state.order.unwrap_or_else(|| self.line_up())
    }

    #[inline(never)]
    fn line_up(&mut self) -> Order {
        let mut keys = ArrayVec::<(Reverse<i64>, u32), 50>::new();
        for (index, unit) in self.state.standing() {
            let place = u32::from_be_bytes([unit.side as u8, unit.at.core.row as u8, unit.depth, index]);
            keys.push((Reverse(unit.pace), place));
        }
        keys.sort_unstable();
        let order = self.state.order.insert(Order::new());
        order.set_len(keys.len());
        order.iter_mut().zip(&keys).for_each(|(unit, &(_, place))| *unit = place as Ix);
        *order
    }

    #[inline]
    fn take_place(&mut self, unit: Ix) {
        let paused = self.state.paused;
        let fighter = &mut self.state.units[usize::from(unit)];
        if paused || !fighter.stands() || fighter.is(Status::Stun) {
            return;
        }
        let is_character = fighter.gauge.is_some();
        if let Some(index) = fighter.skill {
            fighter.count -= 1;
            if fighter.count == 0 {
                fighter.count = period(&self.tables.skills[index as usize]);
                self.take_action(unit, index);
                self.settle();
            }
        }
        if is_character {
            self.charge_soul(unit);
        }
    }

    /// Whether a unit would act now, and the targets that its range finds if they had to be looked for.
    #[inline(always)]
    pub fn decide(&mut self, unit: Ix, skill: &Skill) -> Result<Option<Group>, Idling> {
        match self.unit(unit) {
            fighter if fighter.is(Status::Fear) => return Err(Idling::Fear),
            fighter if fighter.is(Status::Calm) => return Err(Idling::Calm),
            _ if !self.field().holds(unit, skill) => return Err(Idling::Condition),
            _ => {}
        }
        let has_script = skill.when == When::Script;
        if !skill.aims && !has_script {
            return Ok(None);
        }
        let targets = self.field().targets(unit, &skill.range);
        if has_script && self.evaluate(&skill.condition, &Frame::new(unit, targets.first().copied())).is_zero() {
            return Err(Idling::Condition);
        }
        if skill.aims && targets.is_empty() { Err(Idling::NoTarget) } else { Ok(Some(targets)) }
    }

    #[inline(never)]
    fn take_action(&mut self, unit: Ix, index: u32) {
        let skill = &self.tables.skills[index as usize];
        match self.decide(unit, skill) {
            Ok(targets) => {
                match (self.plain_attack(unit, index), &targets) {
                    (Some(attack), Some(targets)) => self.attack_plainly(unit, skill, attack, targets),
                    _ => self.use_skill(index, &mut Act::aimed(unit, &skill.range, targets)),
                }
                let fighter = self.unit_mut(unit);
                fighter.idles_in_a_row = 0;
                fighter.tally.actions += 1;
                if skill.damages && !self.state.zones.is_empty() {
                    for amount in self.zones_under(unit, ZoneKind::Fire) {
                        self.burn(unit, amount);
                    }
                }
            }
            Err(reason) => self.idle(unit, skill, reason),
        }
    }

    /// Runs an intent's, weapon's or soul's action.
    pub fn use_skill(&mut self, index: u32, act: &mut Act) {
        let unit = act.frame.caster;
        let skill = &self.tables.skills[index as usize];
        self.emit(|field| EventKind::Acted { unit: field.id(unit), skill: skill.id.clone() });
        if self.has_blocks(unit) || self.unit(unit).traits.has(Trigger::OnSkill) {
            let steps = self.steps;
            let frame = Frame::new(unit, act.expected.as_ref().and_then(|found| found.first().copied()));
            self.fire_blocks(BlockTrigger::OnSkill, Some(index), frame);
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

    fn idle(&mut self, unit: Ix, skill: &Skill, reason: Idling) {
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
            fighter.traits.stats |= WEAKENED;
            self.emit(|field| EventKind::Weakened { unit: field.id(unit) });
        }
    }

    /// A cell has at most one zone of each kind, and a unit covers at most four.
    fn zones_under(&self, unit: Ix, kind: ZoneKind) -> SmallVec<[Num; 4]> {
        let fighter = self.unit(unit);
        let under = self
            .state
            .zones
            .iter()
            .filter(|zone| zone.kind == kind && zone.side == fighter.side && fighter.at.covers(zone.cell));
        under.map(|zone| zone.amount).collect()
    }

    fn end_turn(&mut self) {
        let turn = self.state.turn;
        for index in 0..self.state.zones.len() {
            let zone = self.state.zones[index];
            let on_it = self.state.occupant(zone.side, zone.cell, self.stage.encounter.grid);
            if let Some(unit) = on_it.filter(|_| zone.kind == ZoneKind::Heal) {
                self.heal(None, unit, zone.amount);
            }
        }
        if !self.state.held.is_empty() {
            self.run_each_turn();
            self.expire_buffs();
        }
        self.state.zones.retain(|zone| zone.until > turn);
        if self.state.has_characters {
            self.charge_resonance();
        }
        self.run_due_tasks();
        if let Some(notes) = &mut self.state.notes {
            notes.hits.clear();
        }
        self.set_cost(i64::from(self.state.cost) + i64::from(self.rules.cost_per_turn));
        self.state.played = 0;
        self.state.mid_turn = false;
        self.settle();
        if turn >= self.stage.encounter.turn_limit && !self.state.is_over() {
            self.end(Outcome::Defeat);
        }
        if self.stage.encounter.wave_turns.is_some() && !self.state.is_over() {
            self.bring_due_waves();
        }
    }

    #[inline]
    pub fn set_cost(&mut self, cost: i64) {
        let cost = cost.clamp(0, self.rules.cost_max.into()) as u32;
        if std::mem::replace(&mut self.state.cost, cost) != cost {
            self.emit(|_| EventKind::CostChanged { cost });
        }
    }

    /// Ends the battle if a side is beaten.
    #[inline]
    pub fn settle(&mut self) {
        if self.state.shaken {
            self.judge();
        }
    }

    #[inline(never)]
    fn judge(&mut self) {
        let is_decided = |run: &Self| run.state.is_over() || run.state.verdict.is_some();
        if self.stage.encounter.wave_turns.is_some()
            && !is_decided(self)
            && !self.is_beaten(Side::Ally)
            && !self.is_beaten(Side::Enemy)
        {
            self.refill_field();
        }
        self.state.shaken = false;
        if !self.state.is_over() {
            let outcome = match (self.is_beaten(Side::Ally), self.is_beaten(Side::Enemy)) {
                (true, true) => Some(Outcome::Draw),
                (true, false) => Some(Outcome::Defeat),
                (false, true) => Some(Outcome::Victory),
                (false, false) => None,
            };
            if let Some(outcome) = self.state.verdict.or(outcome) {
                self.end(outcome);
            }
        }
    }

    fn is_beaten(&self, side: Side) -> bool {
        let mut standing = false;
        let mut leading = false;
        let mut leader_down = false;
        for unit in self.state.units.iter().filter(|unit| unit.side == side) {
            let is_in_it = match unit.presence {
                Presence::Retreated => return true,
                Presence::OffBoard => continue,
                Presence::Standing => true,
                // Allies that have yet to come can't hold the field.
                Presence::Waiting if side == Side::Ally => continue,
                Presence::Waiting => true,
                Presence::Fallen | Presence::Captured => false,
            };
            standing |= is_in_it;
            leading |= unit.leader && is_in_it;
            leader_down |= unit.leader && !is_in_it;
        }
        !standing || leader_down && (side == Side::Ally || !leading)
    }

    fn end(&mut self, outcome: Outcome) {
        self.state.outcome = Some(outcome);
        self.emit(|_| EventKind::Ended { outcome });
    }
}
