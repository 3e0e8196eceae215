//! Losing and regaining HP, and leaving the battle.

use halfgrid_schemas::content::{BattleOption, Trigger};
use halfgrid_schemas::pack::BlockTrigger;
use halfgrid_schemas::{Num, Side};

use crate::EventKind;
use crate::battle::state::{BattleMut, Fighter, Frame, Group, Presence, UnitIndex, rows_of};

impl BattleMut<'_> {
    /// Gives what the shield took and the HP that was lost.
    #[inline]
    pub fn take_damage(&mut self, unit: UnitIndex, damage: i64) -> (i64, i64) {
        let fighter = self.unit_mut(unit);
        let absorbed = damage.min(fighter.shield);
        let lost = (damage - absorbed).min(fighter.hp);
        fighter.shield -= absorbed;
        fighter.hp -= lost;
        (absorbed, lost)
    }

    pub fn burn(&mut self, unit: UnitIndex, amount: Num) {
        if self.unit(unit).stands() {
            let damage = amount.round().max(0);
            let (_, lost) = self.take_damage(unit, damage);
            self.emit(|field| EventKind::Burned { unit: field.id(unit), damage, hp: field.unit(unit).hp });
            let frame = Frame { damage, ..Frame::new(unit, None) };
            self.fall_if_spent(frame);
            self.after_hurt(frame, lost);
        }
    }

    pub fn heal(&mut self, healer: Option<UnitIndex>, unit: UnitIndex, amount: Num) {
        let fighter = self.unit_mut(unit);
        let amount = amount.round().min(fighter.max_hp - fighter.hp);
        if amount > 0 {
            fighter.hp += amount;
            if let Some(healer) = healer {
                let tally = &mut self.unit_mut(healer).tally;
                tally.healing = tally.healing.saturating_add(amount as u64);
            }
            self.emit(|field| EventKind::Healed { unit: field.id(unit), amount, hp: field.unit(unit).hp });
        }
    }

    pub fn add_shield(&mut self, unit: UnitIndex, amount: Num) {
        let fighter = self.unit_mut(unit);
        let amount = amount.round().max(0);
        fighter.shield = fighter.shield.saturating_add(amount);
        self.emit(|field| EventKind::Shielded { unit: field.id(unit), amount, shield: field.unit(unit).shield });
    }

    pub fn change_mp(&mut self, unit: UnitIndex, amount: Num) {
        let fighter = self.unit_mut(unit);
        fighter.mp = fighter.mp.saturating_add(amount.round()).max(0);
        self.emit(|field| EventKind::ManaChanged { unit: field.id(unit), mp: field.unit(unit).mp });
    }

    /// What follows a loss of HP by `frame.caster`.
    #[inline]
    pub fn after_hurt(&mut self, frame: Frame, lost: i64) {
        if lost > 0 && (self.rules.collapse_damage_total.is_some() || self.has_blocks(frame.caster)) {
            self.react_to_hurt(frame, lost);
        }
    }

    #[inline(never)]
    fn react_to_hurt(&mut self, frame: Frame, lost: i64) {
        let Fighter { side, rows, .. } = *self.unit(frame.caster);
        if let Some(total) = self.rules.collapse_damage_total.filter(|_| side == Side::Ally) {
            for row in rows_of(rows) {
                let damage = &mut self.state.extras_mut().row_damage[row];
                *damage = damage.saturating_add(lost);
                if *damage > total.into() {
                    self.mark_row(Side::Ally, row);
                }
            }
        }
        if self.has_blocks(frame.caster) {
            if self.definition(frame.caster).phases.is_some() {
                self.enter_phases(frame.caster);
            }
            for trigger in [BlockTrigger::GetHurt, BlockTrigger::HpPct] {
                if self.unit(frame.caster).stands() {
                    self.fire_blocks(trigger, None, frame);
                }
            }
        }
    }

    /// If `frame.caster` has no HP left it falls, unless an `on_dead` attribute stops that. `frame.target` felled it.
    #[inline]
    pub fn fall_if_spent(&mut self, frame: Frame) {
        let fighter = self.unit(frame.caster);
        if fighter.hp == 0 && fighter.stands() && !fighter.falling {
            self.try_to_fall(frame);
        }
    }

    #[inline(never)]
    fn try_to_fall(&mut self, frame: Frame) {
        let unit = frame.caster;
        self.unit_mut(unit).falling = true;
        let stopped = self.fire(Trigger::OnDead, frame, |_| true);
        let fighter = self.unit_mut(unit);
        fighter.falling = false;
        if stopped && fighter.stands() {
            fighter.hp = fighter.hp.max(1);
            return self.emit(|field| EventKind::Survived { unit: field.id(unit), hp: field.unit(unit).hp });
        }
        self.fall(frame);
    }

    /// `frame.caster` falls, with nothing to stop it.
    pub fn fall(&mut self, frame: Frame) {
        let unit = frame.caster;
        let side = self.unit(frame.caster).side;
        if !self.unit(unit).stands() {
            return;
        }
        self.unit_mut(unit).hp = 0;
        self.emit(|field| EventKind::Fell { unit: field.id(unit) });
        self.leave(unit, Presence::Fallen);
        self.fire_blocks(BlockTrigger::Dead, None, frame);
        if self.state.triggers.is_empty() {
            return;
        }
        let about_it = |holder: UnitIndex| Frame { damage: frame.damage, ..Frame::new(holder, Some(unit)) };
        if let Some(killer) = frame.target.filter(|&killer| self.unit(killer).side != side) {
            self.fire(Trigger::DefeatTag, about_it(killer), |_| true);
        }
        for (watchers, trigger) in [(side, Trigger::OnFrienddown), (side.other(), Trigger::OnEnemydown)] {
            for watcher in self.members(watchers) {
                if self.unit(watcher).stands() {
                    self.fire(trigger, about_it(watcher), |_| true);
                }
            }
        }
    }

    pub fn members(&self, side: Side) -> Group {
        self.state.side(side).map(|(unit, _)| unit).collect()
    }

    pub fn capture(&mut self, unit: UnitIndex, most_hp_percent: Num) {
        if self.read().hp_percent(unit) <= most_hp_percent {
            self.emit(|field| EventKind::Captured { unit: field.id(unit) });
            self.leave(unit, Presence::Captured);
        }
    }

    pub fn retreat(&mut self, side: Side) {
        self.emit(|_| EventKind::Retreated { side });
        for unit in self.members(side) {
            self.leave(unit, Presence::Retreated);
        }
    }

    fn leave(&mut self, unit: UnitIndex, presence: Presence) {
        self.state.lift(unit);
        let fighter = self.unit_mut(unit);
        fighter.presence = presence;
        let Fighter { side, rows, leader, .. } = *fighter;
        self.state.may_have_ended |=
            leader || presence == Presence::Retreated || self.state.row_counts.contains(&[0; 5]);
        for row in rows_of(rows) {
            if self.state.row_counts[side as usize][row] == 0 && presence != Presence::Retreated {
                self.mark_row(side, row);
            }
        }
    }

    /// A side has lost a row, which collapses or is fortified if the encounter has that option.
    fn mark_row(&mut self, loser: Side, row: usize) {
        let number = row as i16 + 1;
        let (option, rows, event) = match loser {
            Side::Ally => {
                (BattleOption::RowCollapse, &mut self.state.collapsed, EventKind::RowCollapsed { row: number })
            }
            Side::Enemy => {
                (BattleOption::RowFortify, &mut self.state.fortified, EventKind::RowFortified { row: number })
            }
        };
        if self.layout.has(option) && *rows & 1 << row == 0 {
            *rows |= 1 << row;
            self.emit(|_| event);
        }
    }
}
