//! Carries out one instruction.

use halfgrid_schemas::content::{Outcome, Status};
use halfgrid_schemas::pack::{HostCall, Instruction, LayZone, Op, SetVariable, Spawn, Who, WhoKind, Written};
use halfgrid_schemas::{Cell, Footprint, Num, Side};

use super::script::Act;
use crate::battle::state::{
    BattleMut, BattleRef, FOREVER, Fighter, Frame, Group, Identity, Presence, UnitIndex, Work, Zone,
};
use crate::{EventKind, Warning};

fn side_of(number: Num) -> Side {
    if number.is_zero() { Side::Ally } else { Side::Enemy }
}

impl<'a> BattleMut<'a> {
    #[inline]
    pub fn has_left(&self, unit: UnitIndex) -> bool {
        !matches!(self.unit(unit).presence, Presence::Standing | Presence::OffBoard)
    }

    /// The unit that a script names.
    pub fn one(&mut self, who: &Who, frame: &Frame) -> Option<UnitIndex> {
        let name = who.name.as_deref().unwrap_or("");
        match who.kind {
            WhoKind::Target => frame.target,
            WhoKind::Player => self.read().player(),
            WhoKind::AllyMaster => Some(self.off_board(Identity::Master, Side::Ally)),
            WhoKind::EnemyMaster => Some(self.off_board(Identity::Master, Side::Enemy)),
            WhoKind::RandomEnemy | WhoKind::RandomFriend => {
                let members = self.members(if who.kind == WhoKind::RandomEnemy { Side::Enemy } else { Side::Ally });
                members.get(self.state.dice.between(0, members.len().checked_sub(1)? as i64) as usize).copied()
            }
            WhoKind::Named => {
                let of_kind =
                    || self.state.standing().find(|(_, unit)| Some(unit.definition) == who.unit).map(|(unit, _)| unit);
                let mut aliases = self.layout.encounter.aliases.iter().flatten();
                let alias = aliases.find(|it| it.name == name && who.package.as_ref() == Some(&it.package));
                self.read().find(alias.map_or(name, |it| &it.id)).or_else(of_kind)
            }
            WhoKind::Emitter => {
                let (index, emitter) =
                    (0..).zip(&self.layout.encounter.emitters).find(|(_, emitter)| emitter.id == name)?;
                Some(self.off_board(Identity::Emitter(index), emitter.side.into()))
            }
            WhoKind::Itself | WhoKind::Caster => Some(frame.caster),
            // These stand for groups, which no script line can name.
            WhoKind::Targets
            | WhoKind::Allies
            | WhoKind::AlliesBehind
            | WhoKind::AlliesInFront
            | WhoKind::AlliesInRow
            | WhoKind::WeakestAlly => None,
        }
    }

    #[inline]
    fn recipients(&mut self, who: &Who, act: &mut Act) -> Group {
        let caster = act.frame.caster;
        match who.kind {
            WhoKind::Targets => {
                let expected = act.expected.take();
                let range = act.range;
                *act.targets.get_or_insert_with(|| expected.unwrap_or_else(|| self.read().targets(caster, range)))
            }
            WhoKind::Allies => self.read().allies(caster, |_, _| true),
            WhoKind::AlliesBehind => self.read().allies(caster, |me, ally| ally.depth > me.depth),
            WhoKind::AlliesInFront => self.read().allies(caster, |me, ally| ally.depth < me.depth),
            WhoKind::AlliesInRow => {
                self.read().allies(caster, |me, ally| !std::ptr::eq(me, ally) && ally.rows & me.rows != 0)
            }
            WhoKind::WeakestAlly => self.read().weakest_ally(caster).into_iter().collect(),
            WhoKind::Itself
            | WhoKind::Caster
            | WhoKind::Target
            | WhoKind::Player
            | WhoKind::AllyMaster
            | WhoKind::EnemyMaster
            | WhoKind::RandomEnemy
            | WhoKind::RandomFriend
            | WhoKind::Named
            | WhoKind::Emitter => self.one(who, &act.frame).into_iter().collect(),
        }
    }

    #[inline]
    pub fn execute(&mut self, instruction: &'a Instruction, act: &mut Act) {
        let recipients = self.recipients(&instruction.to, act);
        self.spend(recipients.len().saturating_sub(1));
        let mut first_hit = None;
        for &unit in &recipients {
            // A step's formulas see each recipient as the target. A skill line's keep its own, except in a hit.
            let aimed = Frame { target: Some(unit), ..act.frame };
            match &instruction.op {
                Op::Hit(hit) if self.unit(unit).stands() => {
                    first_hit = first_hit.or(Some((hit, unit)));
                    self.strike(hit, unit, &aimed);
                }
                op => {
                    let frame = if instruction.written() == Written::Step { aimed } else { act.frame };
                    self.apply(op, unit, &frame, act);
                }
            }
        }
        if let Some((hit, unit)) = first_hit.filter(|_| !self.state.triggers.is_empty()) {
            self.count_attack(hit, act.frame.caster, unit);
        }
    }

    #[inline(never)]
    fn apply(&mut self, op: &'a Op, unit: UnitIndex, frame: &Frame, act: &mut Act) {
        let Fighter { side, at, .. } = *self.unit(unit);
        let aimed = act.spot.filter(|_| unit == frame.caster);
        let spot = aimed.unwrap_or((side, at.core));
        match op {
            Op::LayZone(zone) if aimed.is_some() => self.lay_zone(zone, spot, frame),
            Op::Heal(_)
            | Op::Shield(_)
            | Op::ChangeMp(_)
            | Op::Capture(_)
            | Op::AddBuff(_)
            | Op::RemoveBuff(_)
            | Op::Move(_)
            | Op::Swap(_)
            | Op::Push(_)
            | Op::SwitchIntent(_)
            | Op::LayZone(_)
            | Op::Fell(_)
            | Op::Taunt(_)
                if !self.unit(unit).stands() => {}
            Op::Heal(number) => {
                let amount = self.evaluate(&number.amount, frame);
                self.heal(Some(frame.caster), unit, amount);
            }
            Op::Shield(number) => {
                let amount = self.evaluate(&number.amount, frame);
                self.add_shield(unit, amount);
            }
            Op::ChangeMp(number) => {
                let amount = self.evaluate(&number.amount, frame);
                self.change_mp(unit, amount);
            }
            Op::Capture(number) => {
                let amount = self.evaluate(&number.amount, frame);
                self.capture(unit, amount);
            }
            Op::AddBuff(add) => self.add_buff(unit, add, frame),
            Op::RemoveBuff(buff) => _ = self.drop_held(|held| held.holder == unit && held.buff == buff.index),
            Op::Move(step) => {
                let named = (step.col > 0).then(|| Cell::new(step.col.into(), step.row.into()));
                act.obstacle =
                    act.obstacle.or(self.walk(unit, step.direction, step.distance, named.or(act.cell)).err());
            }
            // A step has its partner from the play, and a script line has its target.
            Op::Swap(_) => act.obstacle = act.obstacle.or(self.swap(unit, act.partner.or(frame.target)).err()),
            Op::Push(_) => self.push(unit),
            Op::SwitchIntent(to) => self.switch_intent(unit, to.index),
            Op::LayZone(zone) => self.lay_zone(zone, spot, frame),
            Op::Fell(_) => {
                self.unit_mut(unit).hp = 0;
                self.fall_if_spent(Frame::new(unit, Some(frame.caster)));
            }
            Op::Taunt(by) => {
                if let Some(taunter) = self.one(by, frame) {
                    self.give_status(unit, taunter, Status::Taunt, self.rules.taunt_turns);
                }
            }
            // `execute` strikes those that stand, and `run_line` waits.
            Op::Hit(_) | Op::Wait(_) => {}
            Op::RunLines(lines) => {
                if let Some(routine) = lines.index.filter(|_| !self.has_left(unit)) {
                    self.call(routine, *frame);
                }
            }
            Op::RunScript(script) => {
                if let Some(it) = script.index {
                    self.call(self.tables[it].body, *frame);
                }
            }
            Op::UseSkill(skill) => {
                if let Some(index) = skill.index.filter(|_| !self.has_left(unit)) {
                    let skill = &self.tables[index];
                    self.nested(skill.action, false, |run| {
                        run.use_skill(index, &mut Act::aimed(unit, &skill.range, None));
                    });
                }
            }
            Op::Summon(summon) => {
                let count = self.optional(&summon.count, frame).map_or(1, Num::round);
                self.summon(spot, summon.unit, count, summon.size.into());
            }
            Op::GainCost(_) if self.unit(frame.caster).side == Side::Enemy || self.unit(unit).side == Side::Enemy => {}
            Op::GainCost(gain) => {
                let gain = self.evaluate(&gain.amount, frame).round();
                self.set_cost(gain.saturating_add(self.state.cost.into()));
            }
            Op::SetTimer(timer) => {
                let seconds = self.evaluate(&timer.seconds, frame);
                let work = timer.script.map_or(Work::UnitTimer { name: timer.name, unit }, |script| Work::Timer {
                    name: timer.name,
                    script,
                });
                let due = self.schedule(work, seconds, *frame);
                let name = &self.tables[timer.name];
                self.emit(|_| EventKind::TimerSet { name: name.clone(), due });
            }
            Op::KillAll(side) => {
                let side = side_of(self.evaluate(&side.amount, frame));
                for unit in self.members(side) {
                    self.fall(Frame::new(unit, None));
                }
            }
            Op::Retreat(side) => {
                let side = side_of(self.evaluate(&side.amount, frame));
                self.retreat(side);
            }
            Op::Finish(won) => {
                let lost = self.optional(&won.amount, frame).is_some_and(Num::is_zero);
                self.state.verdict.get_or_insert(if lost { Outcome::Defeat } else { Outcome::Victory });
                self.state.may_have_ended = true;
            }
            Op::Pause(_) | Op::Resume(_) => {
                self.state.paused = matches!(op, Op::Pause(_));
                self.emit(|field| if field.state.paused { EventKind::Paused } else { EventKind::Resumed });
            }
            Op::Swallow(_) => act.swallowed = true,
            Op::Stop(_) => act.stopped = true,
            Op::Say(say) => self.say(say, unit, frame),
            Op::SetVariable(set) => self.set_variable(set, frame),
            Op::Spawn(spawn) => self.spawn_at(spawn, frame),
            Op::HostCall(call) => self.call_host(call, frame),
        }
    }

    fn lay_zone(&mut self, lay: &LayZone, (side, cell): (Side, Cell), frame: &Frame) {
        let amount = self.optional(&lay.amount, frame).unwrap_or(Num::ONE);
        let kind = lay.kind.into();
        let until = lay.turns.map_or(FOREVER, |turns| self.state.turn.saturating_add(turns));
        self.state.zones.retain(|zone| (zone.kind, zone.side, zone.cell) != (kind, side, cell));
        self.state.zones.push(Zone { kind, side, cell, amount, until });
        self.emit(|_| EventKind::ZoneLaid { zone: kind, side, cell });
    }

    fn set_variable(&mut self, set: &SetVariable, frame: &Frame) {
        let number = self.evaluate(&set.value, frame).round();
        let adds = !self.evaluate(&set.add, frame).is_zero();
        let variable = self.state.extras_mut().variables.entry(set.variable).or_default();
        let value = if adds { variable.saturating_add(number) } else { number };
        *variable = value;
        let name = &self.tables[set.variable];
        self.emit(|_| EventKind::VariableSet { name: name.clone(), value, label: set.label.clone() });
    }

    fn spawn_at(&mut self, spawn: &Spawn, frame: &Frame) {
        let side = side_of(self.evaluate(&spawn.side, frame));
        let [col, row] = [&spawn.col, &spawn.row]
            .map(|line| self.optional(line, frame).map_or(1, |line| line.round().clamp(0, 99) as i16));
        let at = Footprint::new(Cell::new(col, row), spawn.size.into());
        if self.can_spawn(side, at) {
            self.spawn(spawn.unit, side, at);
        } else {
            let id = &self.tables[spawn.unit].id;
            self.emit(|_| Warning::SpawnBlocked { definition: id.clone(), side, cell: at.core }.into());
        }
    }

    fn call_host(&mut self, call: &HostCall, frame: &Frame) {
        self.spend(call.arguments.len());
        let arguments = call.arguments.iter().map(|argument| match (&argument.text, &argument.unit) {
            (Some(text), _) => self.fill(text, frame),
            (_, Some(who)) => self.one(who, frame).map(|unit| self.read().id(unit)).unwrap_or_default(),
            _ => self.evaluate(&argument.number, frame).to_string(),
        });
        let arguments = arguments.collect();
        let command = &self.tables[call.command].id;
        self.emit(|field| EventKind::HostCommand {
            command: command.clone(),
            caster: field.id(frame.caster),
            arguments,
        });
    }
}

impl BattleRef<'_> {
    /// The ally leader, else the first ally.
    pub fn player(self) -> Option<UnitIndex> {
        let mut allies = self.state.side(Side::Ally);
        allies.clone().find(|(_, ally)| ally.leader).or(allies.next()).map(|(ally, _)| ally)
    }
}
