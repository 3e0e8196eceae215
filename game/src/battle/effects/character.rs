//! What characters have beyond units: the gauge, resonance and protective passives.

use halfgrid_schemas::{Num, Stat};

use crate::EventKind;
use crate::battle::state::{BattleMut, BattleRef, UnitIndex};

impl BattleRef<'_> {
    /// Whether the ethereal shield would cancel a hit in `turn`.
    pub fn is_warded(self, unit: UnitIndex, turn: u32) -> bool {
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

impl BattleMut<'_> {
    pub fn turns(&self, seconds: Num) -> u32 {
        self.read().turns(seconds)
    }

    pub fn move_gauge(&mut self, unit: UnitIndex, by: i32) {
        let Some(before) = self.unit(unit).gauge else { return };
        let gauge = i32::from(before).saturating_add(by).clamp(0, 100) as u8;
        self.unit_mut(unit).gauge = Some(gauge);
        if gauge != before {
            self.emit(|field| EventKind::GaugeMoved { unit: field.id(unit), gauge });
        }
    }

    /// The passive that cancels a hit on this unit, if one does.
    #[inline]
    pub fn ward_off(&mut self, unit: UnitIndex) -> Option<&'static str> {
        let turn = self.state.turn;
        let warded = self.read().is_warded(unit, turn);
        self.unit_mut(unit).last_hit = turn;
        if warded {
            self.unit_mut(unit).ward_spent_until =
                turn.saturating_add(self.turns(self.rules.shield_cooldown_seconds.into()));
            return Some(Stat::EtherealShield.word());
        }
        let chance = self.read().stat(unit, Stat::IgnoreHit);
        self.state.dice.chance(chance).then(|| Stat::IgnoreHit.word())
    }

    pub fn charge_resonance(&mut self) {
        for unit in UnitIndex::first(self.state.units.len()) {
            let field = self.read();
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
