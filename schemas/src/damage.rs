//! The arithmetic of a hit and of a soul's period. Battles, drills and the balance sheet all use it.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use crate::Num;

/// The turns between a soul's casts, with the percent that its gauge zone adds and that `soul_cooldown_down` takes off.
pub fn soul_period(turns: Num, zone: Num, cooldown_down: Num) -> Num {
    turns.raised_by(zone - cooldown_down)
}

/// How a hit's damage came about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Arithmetic {
    /// The value of `dmg`.
    pub physical: Num,
    pub defence: Num,
    /// The factor of a crit, if it was one.
    pub crit: Option<Num>,
    /// The factor of a block, if it was one.
    pub block: Option<Num>,
    /// The attacker's `damage_dealt`, in percent.
    pub dealt: Num,
    /// The target's `damage_taken`, in percent.
    pub taken: Num,
    /// The value of `t_dmg`.
    pub fixed: Num,
}

impl Arithmetic {
    /// The damage before it is rounded.
    #[inline(always)]
    pub fn exact(&self) -> Num {
        let mut physical = (self.physical - self.defence).at_least_zero();
        if let Some(factor) = self.crit {
            physical = physical * factor;
        }
        if let Some(factor) = self.block {
            physical = physical * factor;
        }
        physical = physical.raised_by(self.dealt).raised_by(self.taken);
        if self.fixed.is_zero() { physical } else { physical + self.fixed }
    }

    /// The damage.
    #[inline(always)]
    pub fn total(&self) -> i64 {
        self.exact().round().max(0)
    }
}

impl fmt::Display for Arithmetic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({} − {} defence, at least 0)", self.physical, self.defence)?;
        let percent = |percent: Num| (!percent.is_zero()).then(|| Num::ONE.raised_by(percent));
        let factors = [
            (self.crit, "crit"),
            (self.block, "block"),
            (percent(self.dealt), "dealt"),
            (percent(self.taken), "taken"),
        ];
        for (factor, name) in factors {
            factor.map_or(Ok(()), |factor| write!(f, " × {factor} {name}"))?;
        }
        if !self.fixed.is_zero() {
            write!(f, " + {} fixed", self.fixed)?;
        }
        match (self.exact(), self.total()) {
            (exact, total) if exact == total.into() => write!(f, " = {total}"),
            (exact, total) => write!(f, " = {exact}, so {total}"),
        }
    }
}
