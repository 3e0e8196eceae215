//! Attacks and stats that are worked out once, when a pack is opened, so that a battle needs only whole numbers.

use halfgrid_schemas::pack::{HitKind, Op, Pack, Ratio, Skill, Term, TermKind, Unit, When, WhoKind, Written};
use halfgrid_schemas::{Num, Stat};

use crate::damage::{Arithmetic, defence_against};

/// Numbers this small can't overflow in [`PlainAttack::damage`], nor be rounded on the way in [`Num`].
fn small(number: i64) -> Option<i64> {
    (0..1 << 24).contains(&number).then_some(number)
}

/// A skill that only damages its targets, by `atk` times a fraction, with no chances or buff of its own.
#[derive(Clone, Copy, Debug)]
pub struct PlainAttack {
    numerator: i64,
    denominator: i64,
    is_magic: bool,
}

/// The stats of a unit that neither deals nor takes more or less than they say.
#[derive(Clone, Copy, Debug)]
pub struct PlainStats {
    atk: i64,
    def: i64,
    magic_def: i64,
}

impl PlainAttack {
    pub fn of(skill: &Skill, tables: &Pack) -> Option<Self> {
        let [step] = &tables.routines[skill.action as usize].instructions[..] else { return None };
        let Op::Hit(hit) = &step.op else { return None };
        let is_plain = skill.aims
            && skill.when != When::Script
            && step.written() == Written::Step
            && step.to.kind == WhoKind::Targets
            && matches!(hit.kind, HitKind::Melee | HitKind::Ranged | HitKind::Skill)
            && hit.accuracy.len() + hit.block.len() + hit.crit.len() + hit.fixed.len() == 0
            && hit.buff.is_none();
        let Ratio { numerator, denominator } = factor_of_atk(&hit.physical).filter(|_| is_plain)?;
        let is_magic = defence_against(hit) == Stat::MagicDef;
        Some(Self { numerator: small(numerator)?, denominator: small(denominator)?, is_magic })
    }

    /// For parties whose stats are not [`PlainStats`].
    #[inline(always)]
    pub fn arithmetic(self, attacker: impl Fn(Stat) -> Num, victim: impl Fn(Stat) -> Num) -> Arithmetic {
        let Self { numerator, denominator, is_magic } = self;
        let atk = attacker(Stat::Atk);
        Arithmetic {
            physical: if numerator == denominator { atk } else { atk * Ratio { numerator, denominator }.into() },
            defence: if is_magic { victim(Stat::MagicDef) } else { victim(Stat::Def) },
            crit: None,
            block: None,
            dealt: attacker(Stat::DamageDealt),
            taken: victim(Stat::DamageTaken),
            fixed: Num::ZERO,
        }
    }

    #[inline(always)]
    pub fn damage(self, attacker: &PlainStats, victim: &PlainStats) -> i64 {
        let mut blow = attacker.atk * self.numerator;
        if self.denominator > 1 {
            // A half goes up.
            blow = (2 * blow + self.denominator) / (2 * self.denominator);
        }
        (blow - if self.is_magic { victim.magic_def } else { victim.def }).max(0)
    }
}

fn factor_of_atk(formula: &[Term]) -> Option<Ratio> {
    let (first, rest) = formula.split_first()?;
    let factor = match rest {
        [] => Ratio { numerator: 1, denominator: 1 },
        [by, times] if (by.kind, times.kind) == (TermKind::Constant, TermKind::Multiply) => by.value,
        _ => return None,
    };
    (first.kind == TermKind::Stat && first.index == Stat::Atk as u32).then_some(factor)
}

impl PlainStats {
    pub fn of(unit: &Unit) -> Option<Self> {
        let whole = |stat: Stat| {
            let Ratio { numerator, denominator } = unit.stats[stat as usize];
            small(numerator).filter(|_| denominator == 1)
        };
        let stats = Self { atk: whole(Stat::Atk)?, def: whole(Stat::Def)?, magic_def: whole(Stat::MagicDef)? };
        (whole(Stat::DamageDealt)? == 0 && whole(Stat::DamageTaken)? == 0).then_some(stats)
    }
}
