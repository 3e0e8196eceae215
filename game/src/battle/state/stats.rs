//! A unit's stats at this moment: its definition, its buffs and where it stands.

use enumset::{EnumSet, enum_set};
use halfgrid_schemas::content::BattleOption;
use halfgrid_schemas::pack::{AttributeIndex, BuffIndex, Figures, GaugeZone};
use halfgrid_schemas::{Num, Side, Stat};

use super::fighter::UnitIndex;
use super::handles::{BattleMut, BattleRef};
use crate::pack::modifier;

pub const LOWERED_BY_IDLING: EnumSet<Stat> = enum_set!(Stat::Atk | Stat::Def);
const CHANGED_BY_STRENGTH: EnumSet<Stat> = enum_set!(Stat::Hp | Stat::Atk);
const CHANGED_BY_GAUGE: EnumSet<Stat> = enum_set!(Stat::Atk | Stat::DamageDealt | Stat::DamageTaken);

impl<'a> BattleRef<'a> {
    /// What a unit's placement gives it in place of its definition's values.
    #[inline]
    pub fn figures(self, unit: UnitIndex) -> Option<&'a Figures> {
        self.placement(unit)?.figures.as_deref()
    }

    /// Whether the encounter makes it stronger or weaker than it is.
    #[inline]
    fn is_scaled(self, unit: UnitIndex) -> bool {
        self.layout.encounter.enemy_bonus != 0 && self.unit(unit).side == Side::Enemy
    }

    #[inline]
    pub fn gauge_zone(self, unit: UnitIndex) -> Option<&'a GaugeZone> {
        let gauge = self.unit(unit).gauge?;
        let zones = &self.pack.tables.rules.gauge_zones;
        zones.iter().find(|zone| gauge <= zone.up_to).or(zones.last())
    }

    #[inline]
    pub fn resonates(self, unit: UnitIndex) -> bool {
        // Between turns, what counts is whether it lasts into the next one.
        let until = self.unit(unit).resonates_until;
        until > self.state.turn || until == self.state.turn && self.state.mid_turn
    }

    /// A stat that buffs can change. For `hp` and `mp` that is the full amount, not what is left.
    #[inline(always)]
    pub fn stat(self, unit: UnitIndex, stat: Stat) -> Num {
        let fighter = self.unit(unit);
        if !fighter.nonzero.contains(stat) {
            Num::ZERO
        } else if fighter.traits.stats.contains(stat) {
            self.modified(unit, stat as u32, Num::ZERO)
        } else {
            self.definition(unit).stats[stat as usize].into()
        }
    }

    /// A stat or attribute by its index, as formulas see it.
    #[inline]
    pub fn formula_stat(self, unit: UnitIndex, index: u32) -> Num {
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

    pub fn attribute(self, unit: UnitIndex, attribute: AttributeIndex) -> Num {
        self.modified(unit, attribute.stat(), Num::ZERO)
    }

    /// `(base + bonus + adds) × (100 + percents) / 100`.
    pub fn modified(self, unit: UnitIndex, index: u32, bonus: Num) -> Num {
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
        let mut value = own.or(base).unwrap_or_default();
        if self.is_scaled(unit) && stat.is_some_and(|&stat| CHANGED_BY_STRENGTH.contains(stat)) {
            value = value.raised_by(i64::from(self.layout.encounter.enemy_bonus).into());
        }
        value += bonus;
        let mut percent = Num::ZERO;
        for held in self.state.held.iter().filter(|held| held.holder == unit) {
            let Some(buff) = held.buff.map(|buff| &self.pack.tables[buff]) else { continue };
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

    pub fn stacks(self, unit: UnitIndex, buff: BuffIndex) -> u32 {
        self.state.held.iter().find(|held| held.holder == unit && held.buff == Some(buff)).map_or(0, |held| held.stacks)
    }

    pub fn hp_percent(self, unit: UnitIndex) -> Num {
        let fighter = self.unit(unit);
        (Num::from(fighter.hp) * Num::HUNDRED).checked_div(fighter.max_hp.into()).unwrap_or_default()
    }
}

impl BattleMut<'_> {
    /// Extras which stats, triggers and statuses a unit's definition and buffs now touch.
    pub fn refresh_traits(&mut self, unit: UnitIndex) {
        let pack = self.opened;
        let fighter = self.unit(unit);
        let mut traits = pack.traits_of_unit(fighter.definition);
        if let Some(figures) = self.read().figures(unit) {
            traits.stats.extend(Stat::ALL.iter().copied().filter(|&stat| figures.stat(stat).is_some()));
        }
        let mut statuses = EnumSet::new();
        for held in self.state.held.iter().filter(|held| held.holder == unit) {
            if let Some(buff) = held.buff.map(|buff| pack.traits_of_buff(buff)) {
                traits.stats |= buff.stats;
                traits.triggers |= buff.triggers;
            }
            statuses.extend(held.status);
        }
        let when = |holds: bool, stats: EnumSet<Stat>| if holds { stats } else { EnumSet::new() };
        traits.stats |= when(fighter.idles_in_a_row >= self.rules.idle_after, LOWERED_BY_IDLING)
            | when(fighter.gauge.is_some(), CHANGED_BY_GAUGE)
            | when(self.read().is_scaled(unit), CHANGED_BY_STRENGTH)
            | when(self.layout.has(BattleOption::RowFortify), Stat::Atk.into())
            | when(self.layout.has(BattleOption::RowCollapse), Stat::DamageTaken.into());
        let may_change_speed = (traits.stats | fighter.traits.stats).contains(Stat::Speed);
        self.state.triggers |= traits.triggers;
        let fighter = self.unit_mut(unit);
        fighter.traits = traits;
        fighter.statuses = statuses;
        fighter.nonzero = traits.stats | pack.nonzero_stats(fighter.definition);
        if may_change_speed {
            self.set_speed(unit);
            self.state.order = None;
        }
    }

    pub fn set_speed(&mut self, unit: UnitIndex) {
        self.unit_mut(unit).speed = (self.read().stat(unit, Stat::Speed) * Num::from(1_000_000_u32)).floor();
    }

    /// Brings HP and mana in line with their stats: what is gained is filled, and HP is cut to the new maximum.
    pub fn fit_pools(&mut self, unit: UnitIndex, full_mp_before: i64) {
        let fighter = self.unit(unit);
        let factor =
            if fighter.compressed { self.rules.compressed_hp } else { self.rules.size_hp[fighter.at.size.index()] };
        let max_hp = (self.read().stat(unit, Stat::Hp) * factor.into()).round().max(1);
        let full_mp = self.read().stat(unit, Stat::Mp).round();
        let fighter = self.unit_mut(unit);
        let lacked = fighter.max_hp - fighter.hp;
        fighter.hp = fighter.hp.saturating_add((max_hp - fighter.max_hp).max(0)).min(max_hp);
        fighter.max_hp = max_hp;
        fighter.hidden_wounds = fighter.hidden_wounds.saturating_add(lacked - (max_hp - fighter.hp));
        fighter.mp = fighter.mp.saturating_add(full_mp.saturating_sub(full_mp_before)).max(0);
    }
}
