//! A unit's stats at this moment: its definition, its buffs and where it stands.

use halfgrid_schemas::pack::{BattleOption, Figures};
use halfgrid_schemas::{Num, Side, Stat};

use super::state::Ix;
use super::{Field, Run};
use crate::pack::modifier;

pub const fn bit(stat: Stat) -> u32 {
    1 << stat as u32
}

/// What the idle penalty lowers.
pub const WEAKENED: u32 = bit(Stat::Atk) | bit(Stat::Def);

impl<'a> Field<'a> {
    /// What a unit's placement gives it in place of its definition's values.
    #[inline]
    pub fn figures(self, unit: Ix) -> Option<&'a Figures> {
        self.placement(unit)?.figures.as_deref()
    }

    /// A stat that buffs can change. For `hp` and `mp` that is the full amount, not what is left.
    #[inline(always)]
    pub fn stat(self, unit: Ix, stat: Stat) -> Num {
        let fighter = self.unit(unit);
        if fighter.nonzero & bit(stat) == 0 {
            Num::ZERO
        } else if fighter.traits.stats & bit(stat) != 0 {
            self.modified(unit, stat as u32, Num::ZERO)
        } else {
            self.definition(unit).stats[stat as usize].into()
        }
    }

    /// A stat or attribute by its index, as formulas see it.
    #[inline]
    pub fn read(self, unit: Ix, index: u32) -> Num {
        let fighter = self.unit(unit);
        match Stat::ALL.get(index as usize) {
            Some(Stat::Hp) => fighter.hp.into(),
            Some(Stat::Mp) => fighter.mp.into(),
            Some(Stat::MaxHp) => fighter.max_hp.into(),
            Some(Stat::Shield) => fighter.shield.into(),
            Some(Stat::YinYang) => u32::from(fighter.gauge.unwrap_or(0)).into(),
            Some(Stat::Side) => u32::from(fighter.side == Side::Enemy).into(),
            Some(&stat) => self.stat(unit, stat),
            None => self.modified(unit, index, Num::ZERO),
        }
    }

    pub fn attribute(self, unit: Ix, attribute: usize) -> Num {
        self.modified(unit, (Stat::ALL.len() + attribute) as u32, Num::ZERO)
    }

    /// `(base + bonus + adds) × (100 + percents) / 100`.
    pub fn modified(self, unit: Ix, index: u32, bonus: Num) -> Num {
        let fighter = self.unit(unit);
        let definition = self.definition(unit);
        let rules = &self.pack.tables.rules;
        let base = definition
            .stats
            .get(index as usize)
            .map(|&base| base.into())
            .or_else(|| modifier(&definition.attributes, index));
        let stat = Stat::ALL.get(index as usize);
        let own = stat.and_then(|&stat| self.figures(unit)?.stat(stat));
        let mut value = own.or(base).unwrap_or_default() + bonus;
        let mut percent = Num::ZERO;
        for held in self.state.held.iter().filter(|held| held.holder == unit) {
            let Some(buff) = held.buff.map(|buff| &self.pack.tables.buffs[buff as usize]) else { continue };
            if let Some(add) = modifier(&buff.add, index) {
                value += add * held.stacks.into();
            }
            if let Some(add) = modifier(&buff.percent, index) {
                percent += add * held.stacks.into();
            }
        }
        let allied_in = |rows: u8| fighter.side == Side::Ally && fighter.rows & rows != 0 && fighter.stands();
        match stat {
            Some(Stat::Atk | Stat::Def) if fighter.idles_in_a_row >= rules.idle_after => {
                percent += -Num::from(rules.idle_percent);
            }
            Some(Stat::DamageTaken) if allied_in(self.state.collapsed) => value += rules.collapse_damage_taken.into(),
            Some(Stat::DamageDealt) if self.resonates(unit) => value += rules.resonance_damage.into(),
            _ => {}
        }
        if stat == Some(&Stat::Atk) && allied_in(self.state.fortified) {
            percent += rules.fortify_atk.into();
        }
        match (stat, self.gauge_zone(unit)) {
            (Some(Stat::Atk), Some(zone)) => percent += zone.atk.into(),
            (Some(Stat::DamageDealt), Some(zone)) => value += zone.damage_dealt.into(),
            (Some(Stat::DamageTaken), Some(zone)) => value += zone.damage_taken.into(),
            _ => {}
        }
        value.raised_by(percent)
    }

    pub fn stacks(self, unit: Ix, buff: u32) -> u32 {
        self.state.held.iter().find(|held| held.holder == unit && held.buff == Some(buff)).map_or(0, |held| held.stacks)
    }

    pub fn hp_percent(self, unit: Ix) -> Num {
        let fighter = self.unit(unit);
        (Num::from(fighter.hp) * Num::HUNDRED).checked_div(fighter.max_hp.into()).unwrap_or_default()
    }
}

impl Run<'_> {
    /// Notes which stats, triggers and statuses a unit's definition and buffs now touch.
    pub fn take_stock(&mut self, unit: Ix) {
        let pack = self.opened;
        let fighter = self.unit(unit);
        let mut traits = pack.unit_traits[fighter.definition as usize];
        if let Some(figures) = self.field().figures(unit) {
            traits.stats |=
                Stat::ALL.iter().filter(|&&stat| figures.stat(stat).is_some()).map(|&stat| bit(stat)).sum::<u32>();
        }
        let mut statuses = 0;
        for held in self.state.held.iter().filter(|held| held.holder == unit) {
            if let Some(buff) = held.buff.map(|buff| pack.buff_traits[buff as usize]) {
                traits.stats |= buff.stats;
                traits.triggers |= buff.triggers;
            }
            statuses |= held.status.map_or(0, |status| 1 << status as u8);
        }
        let when = |holds: bool, stats: u32| if holds { stats } else { 0 };
        traits.stats |= when(fighter.idles_in_a_row >= self.rules.idle_after, WEAKENED)
            | when(fighter.gauge.is_some(), bit(Stat::Atk) | bit(Stat::DamageDealt) | bit(Stat::DamageTaken))
            | when(self.stage.has(BattleOption::RowFortify), bit(Stat::Atk))
            | when(self.stage.has(BattleOption::RowCollapse), bit(Stat::DamageTaken));
        let may_change_pace = (traits.stats | fighter.traits.stats) & bit(Stat::Speed) != 0;
        self.state.triggers |= traits.triggers;
        let fighter = self.unit_mut(unit);
        fighter.traits = traits;
        fighter.statuses = statuses;
        fighter.nonzero = traits.stats | pack.nonzero_stats[fighter.definition as usize];
        if may_change_pace {
            self.set_pace(unit);
            self.state.order = None;
        }
    }

    pub fn set_pace(&mut self, unit: Ix) {
        self.unit_mut(unit).pace = (self.field().stat(unit, Stat::Speed) * Num::from(1_000_000_u32)).floor();
    }

    /// Brings HP and mana in line with their stats: what is gained is filled, and HP is cut to the new maximum.
    pub fn fit_pools(&mut self, unit: Ix, full_mp_before: i64) {
        let fighter = self.unit(unit);
        let factor =
            if fighter.compressed { self.rules.compressed_hp } else { self.rules.size_hp[fighter.at.size.index()] };
        let max_hp = (self.field().stat(unit, Stat::Hp) * factor.into()).round().max(1);
        let full_mp = self.field().stat(unit, Stat::Mp).round();
        let fighter = self.unit_mut(unit);
        fighter.hp = fighter.hp.saturating_add((max_hp - fighter.max_hp).max(0)).min(max_hp);
        fighter.max_hp = max_hp;
        fighter.mp = fighter.mp.saturating_add(full_mp.saturating_sub(full_mp_before)).max(0);
    }
}
