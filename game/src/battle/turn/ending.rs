//! When a battle ends, and how.

use halfgrid_schemas::Side;
use halfgrid_schemas::content::Outcome;

use crate::EventKind;
use crate::battle::state::{BattleMut, Presence};

impl BattleMut<'_> {
    /// Ends the battle if a side is beaten.
    #[inline]
    pub fn end_if_decided(&mut self) {
        if self.state.may_have_ended {
            self.judge();
        }
    }

    #[inline(never)]
    fn judge(&mut self) {
        let is_decided = |run: &Self| run.state.is_over() || run.state.verdict.is_some();
        if self.layout.encounter.wave_turns.is_some()
            && !is_decided(self)
            && !self.is_beaten(Side::Ally)
            && !self.is_beaten(Side::Enemy)
        {
            self.refill_field();
        }
        self.state.may_have_ended = false;
        if !self.state.is_over() {
            let outcome = match (self.is_beaten(Side::Ally), self.is_beaten(Side::Enemy)) {
                _ if self.has_lost_a_captive() => Some(Outcome::Defeat),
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

    fn has_lost_a_captive(&self) -> bool {
        let mut placed = self.layout.encounter.placements.iter().zip(&self.state.units);
        placed.any(|(placement, unit)| placement.must_be_captured && unit.presence == Presence::Fallen)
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

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.state.outcome = Some(outcome);
        self.emit(|_| EventKind::Ended { outcome });
    }
}
