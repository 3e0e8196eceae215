//! The damage of the commonest hits, worked out once for all of a scenario's battles by the code of any other hit.

use halfgrid_schemas::Stat;
use halfgrid_schemas::content::BattleOption;
use halfgrid_schemas::pack::{Hit, Op, Term, TermKind};

use super::scope::TERMS_PER_STEP;
use crate::battle::state::{BattleMut, Fighter, Frame, KnownHit, SlotKind, UnitIndex};
use crate::damage;

/// Whether a formula gives the same for two units for as long as nothing is on either.
fn is_steady(formula: &[Term]) -> bool {
    let is_steady = |term: &Term| match term.kind {
        TermKind::Stat | TermKind::AimStat => {
            Stat::ALL.get(term.index as usize).is_some_and(|&it| it.is_writable() && it != Stat::Hp && it != Stat::Mp)
        }
        kind => matches!(kind, TermKind::Constant | TermKind::Add | TermKind::Subtract | TermKind::Multiply),
    };
    formula.len() < TERMS_PER_STEP && formula.iter().all(is_steady)
}

#[inline]
fn has_nothing_on(unit: &Fighter) -> bool {
    unit.traits.stats.is_empty() && unit.traits.triggers.is_empty() && unit.statuses.is_empty()
}

impl<'a> BattleMut<'a> {
    fn steady_hit(&self, attacker: UnitIndex) -> Option<&'a Hit> {
        let skill = &self.tables[self.read().first_skill(attacker, SlotKind::Main)?];
        let Op::Hit(hit) = &self.tables[skill.action].instructions.first()?.op else { return None };
        let is_steady = hit.kind.is_attack() && hit.buff.is_none() && is_steady(&hit.physical) && is_steady(&hit.fixed);
        (is_steady && has_nothing_on(self.unit(attacker)) && !self.layout.has(BattleOption::CrossFire)).then_some(hit)
    }

    pub fn work_out_hits(&mut self) -> Vec<KnownHit> {
        let units = UnitIndex::first(self.state.units.len());
        let known = |attacker: UnitIndex| {
            let Some(hit) = self.steady_hit(attacker) else { return KnownHit::default() };
            let damage = |victim: UnitIndex| {
                let is_known = self.unit(victim).side != self.unit(attacker).side
                    && has_nothing_on(self.unit(victim))
                    && self.is_certain(hit, attacker, victim);
                is_known
                    .then(|| damage::without_rolls(hit, &mut self.scope(&Frame::new(attacker, Some(victim)))).total())
            };
            KnownHit { address: std::ptr::from_ref(hit).addr(), damage: units.clone().map(damage).collect() }
        };
        units.clone().map(known).collect()
    }

    /// A listener is told how the damage came about, so for one it is always worked out anew.
    #[inline(always)]
    pub(super) fn known_damage(&self, hit: &Hit, attacker: UnitIndex, victim: UnitIndex) -> Option<i64> {
        let known = self.layout.known_hits.get(attacker.position())?;
        let holds = known.address == std::ptr::from_ref(hit).addr()
            && self.sink.is_none()
            && has_nothing_on(self.unit(attacker))
            && has_nothing_on(self.unit(victim));
        *known.damage.get(victim.position()).filter(|_| holds)?
    }
}
