//! The order of a turn: its start, each unit's place in it, and its end.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use halfgrid_schemas::Side;
use halfgrid_schemas::content::{Outcome, Trigger, ZoneKind};

use halfgrid_schemas::pack::TimeGoal;

use crate::battle::state::{Battle, BattleMut, Order, UnitIndex};
use crate::{EventKind, Halt, Sink};

/// A unit's place in a turn. The lowest acts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    speed: Reverse<i64>,
    side: Side,
    row: i16,
    depth: u8,
    unit: UnitIndex,
}

impl Battle {
    /// Plays the next turn, unless the battle is over.
    pub fn step(&mut self, sink: &mut dyn Sink) -> Result<(), Halt> {
        if !self.is_over() {
            BattleMut::new(&self.layout, &mut self.state, sink).turn();
        }
        self.halt().map_or(Ok(()), |halt| Err(halt.clone()))
    }
}

impl BattleMut<'_> {
    fn turn(&mut self) {
        self.state.turn += 1;
        self.state.deploying = false;
        self.state.mid_turn = true;
        self.emit(|_| EventKind::TurnStarted);
        if let Some(extras) = &mut self.state.extras {
            extras.hits.clear();
        }
        if self.state.triggers.contains(Trigger::Halo) {
            self.shine_halos();
            self.end_if_decided();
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
        let mut places = ArrayVec::<Place, 50>::new();
        for (unit, it) in self.state.standing() {
            places.push(Place { speed: Reverse(it.speed), side: it.side, row: it.at.core.row, depth: it.depth, unit });
        }
        places.sort_unstable();
        *self.state.order.insert(places.iter().map(|it| it.unit).collect())
    }

    fn end_turn(&mut self) {
        let turn = self.state.turn;
        for index in 0..self.state.zones.len() {
            let zone = self.state.zones[index];
            let on_it = self.state.occupant(zone.side, zone.cell, self.layout.encounter.grid);
            if let Some(unit) = on_it.filter(|_| zone.kind == ZoneKind::Heal) {
                self.heal(None, unit, zone.amount);
            }
        }
        if self.state.triggers.contains(Trigger::TurnEnd) {
            self.fire_for_all(Trigger::TurnEnd, &Vec::from_iter(self.state.standing().map(|(unit, _)| unit)));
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
        if let Some(extras) = &mut self.state.extras {
            extras.hits.clear();
        }
        self.set_cost(i64::from(self.state.cost) + i64::from(self.rules.cost_per_turn));
        self.state.played = 0;
        self.state.mid_turn = false;
        self.end_if_decided();
        if turn >= self.layout.encounter.turn_limit && !self.state.is_over() {
            self.end(if self.layout.encounter.time_goal == TimeGoal::Survive {
                Outcome::Victory
            } else {
                Outcome::Defeat
            });
        }
        self.refill_hand();
        if self.layout.encounter.wave_turns.is_some() && !self.state.is_over() {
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
}
