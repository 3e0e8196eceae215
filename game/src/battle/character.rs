//! What characters have beyond units: the gauge, the soul skill, resonance and protective passives.

use halfgrid_schemas::content::Status;
use halfgrid_schemas::pack::{GaugeZone, Range};
use halfgrid_schemas::{Num, Stat};

use super::script::Act;
use super::state::Ix;
use super::{Field, Run};
use crate::EventKind;

/// However short its cooldown, a soul is cast no more often than this in a turn.
const MOST_CASTS: usize = 10;

impl<'a> Field<'a> {
    #[inline]
    pub fn gauge_zone(self, unit: Ix) -> Option<&'a GaugeZone> {
        let gauge = self.unit(unit).gauge?;
        let zones = &self.pack.tables.rules.gauge_zones;
        zones.iter().find(|zone| gauge <= zone.up_to).or(zones.last())
    }

    #[inline]
    pub fn resonates(self, unit: Ix) -> bool {
        // Between turns, what counts is whether it lasts into the next one.
        let until = self.unit(unit).resonates_until;
        until > self.state.turn || until == self.state.turn && self.state.mid_turn
    }

    /// Whether the ethereal shield would cancel a hit in `turn`.
    pub fn is_warded(self, unit: Ix, turn: u32) -> bool {
        let fighter = self.unit(unit);
        let calm = || self.turns(self.pack.tables.rules.shield_calm_seconds.into());
        !self.stat(unit, Stat::EtherealShield).is_zero()
            && turn > fighter.last_hit.saturating_add(calm()).max(fighter.ward_spent_until)
    }

    /// Seconds, rounded up to turns.
    pub fn turns(self, seconds: Num) -> u32 {
        seconds.checked_div(self.pack.tables.rules.turn_seconds.into()).unwrap_or_default().ceil().clamp(0, 1 << 30)
            as u32
    }
}

impl Run<'_> {
    pub fn turns(&self, seconds: Num) -> u32 {
        self.field().turns(seconds)
    }

    pub fn move_gauge(&mut self, unit: Ix, by: i32) {
        let Some(before) = self.unit(unit).gauge else { return };
        let gauge = i32::from(before).saturating_add(by).clamp(0, 100) as u8;
        self.unit_mut(unit).gauge = Some(gauge);
        if gauge != before {
            self.emit(|field| EventKind::GaugeMoved { unit: field.id(unit), gauge });
        }
    }

    /// The passive that cancels a hit on this unit, if one does.
    #[inline]
    pub fn ward_off(&mut self, unit: Ix) -> Option<&'static str> {
        let turn = self.state.turn;
        let warded = self.field().is_warded(unit, turn);
        self.unit_mut(unit).last_hit = turn;
        if warded {
            self.unit_mut(unit).ward_spent_until =
                turn.saturating_add(self.turns(self.rules.shield_cooldown_seconds.into()));
            return Some(Stat::EtherealShield.word());
        }
        let chance = self.field().stat(unit, Stat::IgnoreHit);
        self.state.dice.chance(chance).then(|| Stat::IgnoreHit.word())
    }

    /// Adds a turn to the soul's charge and casts it if it is full. A full soul that can't be cast waits.
    pub fn charge_soul(&mut self, unit: Ix) {
        let Some(index) = self.definition(unit).character.as_ref().and_then(|character| character.soul) else { return };
        let soul = &self.tables.skills[index as usize];
        let field = self.field();
        let zone = field.gauge_zone(unit).map_or(Num::ZERO, |zone| zone.soul_cooldown.into());
        let period = Num::from(soul.period).raised_by(zone - field.stat(unit, Stat::SoulCooldownDown));
        let wider =
            field.stat(unit, Stat::SoulAreaUp).checked_div(self.rules.soul_area_step.into()).unwrap_or_default();
        let range =
            Range { depth: i64::from(soul.range.depth).saturating_add(wider.floor()).clamp(1, 5) as u8, ..soul.range };
        let mut charge = self.unit(unit).soul_charge + Num::ONE;
        for _ in 0..MOST_CASTS {
            let fighter = self.unit(unit);
            let hindered =
                [Status::Stun, Status::Silence, Status::Calm, Status::Fear].iter().any(|&status| fighter.is(status));
            if charge < period || hindered || !fighter.stands() || self.state.is_over() || self.state.paused {
                break;
            }
            let targets = self.field().targets(unit, &range);
            if targets.is_empty() {
                break;
            }
            charge = charge - period;
            self.use_skill(index, &mut Act::aimed(unit, &range, Some(targets)));
            self.settle();
        }
        self.unit_mut(unit).soul_charge = if charge < period { charge } else { (period - Num::ONE).at_least_zero() };
    }

    pub fn charge_resonance(&mut self) {
        for unit in 0..self.state.units.len() as Ix {
            let field = self.field();
            let Some(zone) = field.gauge_zone(unit).filter(|_| field.unit(unit).stands()) else { continue };
            let charge = field.unit(unit).resonance
                + Num::from(zone.resonance).raised_by(field.stat(unit, Stat::ResonanceChargeUp));
            let full = charge >= self.rules.resonance_full.into();
            let until = self.state.turn.saturating_add(self.rules.resonance_turns);
            self.unit_mut(unit).resonance = if full { Num::ZERO } else { charge };
            if full {
                self.unit_mut(unit).resonates_until = until;
                self.emit(|field| EventKind::Resonating { unit: field.id(unit), until });
            }
        }
    }
}
