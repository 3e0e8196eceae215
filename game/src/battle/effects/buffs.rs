//! Gaining and losing buffs and statuses.

use halfgrid_schemas::content::{Status, Trigger};
use halfgrid_schemas::pack::{AddBuff, BuffIndex};
use halfgrid_schemas::{Num, Stat};
use smallvec::SmallVec;

use super::script::Act;
use crate::EventKind;
use crate::battle::state::{BattleMut, FOREVER, Frame, HeldBuff, UnitIndex};

impl BattleMut<'_> {
    pub fn add_buff(&mut self, holder: UnitIndex, add: &AddBuff, frame: &Frame) {
        let buff = &self.tables[add.buff];
        let turns = match self.optional(&add.seconds, frame) {
            Some(seconds) => (seconds >= Num::ZERO).then(|| self.turns(seconds)),
            None => add.turns.or(buff.turns),
        };
        let count = |number: Num| number.round().clamp(0, u32::MAX.into()) as u32;
        let stacks = self.optional(&add.stacks, frame).map_or(1, count);
        let most = self.optional(&add.max_stacks, frame).map_or(buff.max_stacks, count);
        let status = buff.status.map(Status::from);
        self.hold(
            HeldBuff {
                holder,
                source: frame.caster,
                buff: Some(add.buff),
                status,
                stacks,
                until: turns.unwrap_or(FOREVER),
            },
            most,
        );
    }

    /// Gives one stack of a buff as its definition has it.
    pub fn give_buff(&mut self, holder: UnitIndex, source: UnitIndex, buff: BuffIndex) {
        self.add_buff(holder, &AddBuff { buff, ..AddBuff::default() }, &Frame::new(source, None));
    }

    pub fn give_status(&mut self, holder: UnitIndex, source: UnitIndex, status: Status, turns: u32) {
        if turns > 0 {
            self.hold(HeldBuff { holder, source, buff: None, status: Some(status), stacks: 1, until: turns }, 1);
        }
    }

    /// `new.until` comes in as a number of turns.
    fn hold(&mut self, mut new: HeldBuff, most: u32) {
        if !self.unit(new.holder).stands() || new.stacks.min(most) == 0 {
            return;
        }
        let inflicted = new.status.is_some() && self.unit(new.source).side != self.unit(new.holder).side;
        let extra = self.read().gauge_zone(new.source).filter(|_| inflicted).map_or(0, |zone| zone.status_turns);
        new.until = new.until.saturating_add(self.state.turn).saturating_add(extra.into());
        let full_mp = self.read().stat(new.holder, Stat::Mp);
        self.spend(self.state.held.len() / 16);
        let same = |held: &&mut HeldBuff| (held.holder, held.buff, held.status) == (new.holder, new.buff, new.status);
        let count = self.state.held.len();
        let grew = match self.state.held.iter_mut().find(same) {
            Some(held) => {
                let before = held.stacks;
                new.stacks = before.saturating_add(new.stacks).min(most).max(before);
                *held = HeldBuff { until: held.until.max(new.until), ..new };
                new.stacks > before
            }
            None => {
                new.stacks = new.stacks.min(most);
                self.state.held.push(new);
                true
            }
        };
        if let Some(buff) = new.buff.map(|buff| &self.tables[buff]) {
            self.emit(|field| EventKind::BuffGained {
                unit: field.id(new.holder),
                buff: buff.id.clone(),
                stacks: new.stacks,
            });
        }
        let gained = new.buff.filter(|_| self.state.held.len() > count);
        if grew {
            self.apply_buff_change(new.holder, Some(new.source), full_mp);
        }
        if let Some(buff) = gained {
            let frame = Frame { stacks: new.stacks, ..Frame::new(new.holder, None) };
            self.run_reactions(&self.tables[buff].reactions, Trigger::BattleStart, frame);
        }
    }

    /// Removes the first buff or status that `matches`, and says whether there was one.
    pub fn drop_held(&mut self, matches: impl Fn(&HeldBuff) -> bool) -> bool {
        let Some(index) = self.state.held.iter().position(matches) else { return false };
        let full_mp = self.read().stat(self.state.held[index].holder, Stat::Mp);
        let held = self.state.held.remove(index);
        self.spend(self.state.held.len() / 16);
        if self.unit(held.holder).stands() {
            if let Some(buff) = held.buff.map(|buff| &self.tables[buff]) {
                self.emit(|field| EventKind::BuffLost { unit: field.id(held.holder), buff: buff.id.clone() });
            }
            self.apply_buff_change(held.holder, None, full_mp);
        }
        true
    }

    /// Does all that follows from a change to a unit's buffs.
    fn apply_buff_change(&mut self, unit: UnitIndex, source: Option<UnitIndex>, full_mp_before: Num) {
        let traits = self.unit(unit).traits;
        let statuses = self.unit(unit).statuses;
        self.refresh_traits(unit);
        let now = *self.unit(unit);
        if (traits.stats | now.traits.stats).iter().any(|stat| stat == Stat::Hp || stat == Stat::Mp) {
            self.fit_pools(unit, full_mp_before.round());
        }
        if !(traits.triggers | now.traits.triggers).is_empty() {
            self.update_looks(unit);
        }
        for status in statuses ^ now.statuses {
            let gained = now.is(status);
            self.emit(|field| match field.id(unit) {
                unit if gained => EventKind::StatusGained { unit, status },
                unit => EventKind::StatusLost { unit, status },
            });
            let trigger = if gained { Trigger::InAbnormal } else { Trigger::OutAbnormal };
            self.fire(trigger, Frame::new(unit, source), |attribute| attribute.mask & 1 << status as u32 != 0);
        }
    }

    pub fn run_each_turn(&mut self) {
        let routine = |held: &HeldBuff| Some((held.holder, held.buff?, self.tables[held.buff?].each_turn?));
        let ticking: SmallVec<[_; 8]> = self.state.held.iter().filter_map(routine).collect();
        for (holder, buff, routine) in ticking {
            let stacks = self.read().stacks(holder, buff);
            if stacks > 0 && self.unit(holder).stands() {
                self.run(routine, 0, &mut Act::new(Frame { stacks, ..Frame::new(holder, None) }));
            }
        }
    }

    pub fn expire_buffs(&mut self) {
        let turn = self.state.turn;
        while self.state.halt.is_none() && self.drop_held(|held| held.until <= turn) {}
    }
}
