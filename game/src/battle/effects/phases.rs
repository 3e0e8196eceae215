//! The steps that a unit runs as its HP runs down.

use halfgrid_schemas::Num;

use super::script::Act;
use crate::EventKind;
use crate::battle::state::{BattleMut, UnitIndex};

impl BattleMut<'_> {
    /// Runs each phase that a standing unit's HP has come down to, the highest first, and each only once.
    pub fn enter_phases(&mut self, unit: UnitIndex) {
        // What a phase heals does not keep back a lower one that the same hit reached.
        let left = self.read().hp_percent(unit);
        for phase in self.definition(unit).phases.iter().flatten() {
            let hp_percent = Num::from(phase.hp_percent);
            let key = (unit, phase.routine);
            if left > hp_percent
                || !self.unit(unit).stands()
                || self.state.extra_list(|extras| &extras.fired).contains(&key)
            {
                continue;
            }
            self.state.extras_mut().fired.push(key);
            self.emit(|field| EventKind::PhaseEntered { unit: field.id(unit), hp_percent });
            self.nested(phase.routine, true, |run| {
                run.run(phase.routine, 0, &mut Act::aimed(unit, &phase.range, None))
            });
        }
    }
}
