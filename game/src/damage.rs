//! The arithmetic of one hit, shared by battles and drills.

use std::fmt;

use halfgrid_schemas::pack::{Hit, Rules};
use halfgrid_schemas::{Num, Stat};
use schemars::JsonSchema;
use serde::Serialize;

use crate::formula::{Scope, evaluate};

const MAGIC: i32 = 900;

/// The stat that a hit's damage is lessened by.
#[inline]
pub fn defence_against(hit: &Hit) -> Stat {
    if hit.weapon_class == MAGIC { Stat::MagicDef } else { Stat::Def }
}

/// How a hit's damage came about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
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

/// The two parties to a hit.
pub trait Parties: Scope {
    fn attacker(&mut self, stat: Stat) -> Num;
    fn defender(&mut self, stat: Stat) -> Num;
}

#[inline]
pub fn dodges(hit: &Hit, parties: &mut impl Parties) -> bool {
    let dodge = parties.defender(Stat::Dodge);
    let chance = if hit.accuracy.is_empty() { dodge } else { dodge - evaluate(&hit.accuracy, parties) };
    parties.dice().chance(chance)
}

impl Arithmetic {
    /// Rolls the block and the crit of a hit that was not dodged, and works out its formulas.
    #[inline(never)]
    pub(crate) fn roll<P: Parties>(hit: &Hit, rules: &Rules, parties: &mut P) -> Self {
        let happens = |stat: Num, bonus: &[_], parties: &mut P| {
            let chance = if bonus.is_empty() { stat } else { stat + evaluate(bonus, parties) };
            parties.dice().chance(chance)
        };
        Self {
            block: happens(parties.defender(Stat::Block), &hit.block, parties).then(|| rules.block_factor.into()),
            crit: happens(parties.attacker(Stat::Crit), &hit.crit, parties).then(|| rules.crit_factor.into()),
            ..Self::plain(hit, parties)
        }
    }

    /// A hit that is neither a crit nor blocked.
    #[inline(always)]
    pub(crate) fn plain(hit: &Hit, parties: &mut impl Parties) -> Self {
        Self {
            crit: None,
            block: None,
            physical: evaluate(&hit.physical, parties),
            fixed: evaluate(&hit.fixed, parties),
            defence: parties.defender(defence_against(hit)),
            dealt: parties.attacker(Stat::DamageDealt),
            taken: parties.defender(Stat::DamageTaken),
        }
    }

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
