//! The rolls and formulas of one hit, shared by battles and drills.

use halfgrid_schemas::pack::{Hit, Rules};
use halfgrid_schemas::{Arithmetic, Num, Stat};

use crate::formula::{Scope, evaluate};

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

/// Rolls the block and the crit of a hit that was not dodged, and works out its formulas.
#[inline(never)]
pub fn roll<P: Parties>(hit: &Hit, rules: &Rules, parties: &mut P) -> Arithmetic {
    let happens = |stat: Num, bonus: &[_], parties: &mut P| {
        let chance = if bonus.is_empty() { stat } else { stat + evaluate(bonus, parties) };
        parties.dice().chance(chance)
    };
    Arithmetic {
        block: happens(parties.defender(Stat::Block), &hit.block, parties).then(|| rules.block_factor.into()),
        crit: happens(parties.attacker(Stat::Crit), &hit.crit, parties).then(|| rules.crit_factor.into()),
        ..without_rolls(hit, parties)
    }
}

/// A hit that is neither a crit nor blocked.
#[inline(always)]
pub fn without_rolls(hit: &Hit, parties: &mut impl Parties) -> Arithmetic {
    Arithmetic {
        crit: None,
        block: None,
        physical: evaluate(&hit.physical, parties),
        fixed: evaluate(&hit.fixed, parties),
        defence: parties.defender(hit.defence()),
        dealt: parties.attacker(Stat::DamageDealt),
        taken: parties.defender(Stat::DamageTaken),
    }
}
