//! Works out compiled formulas.

use halfgrid_schemas::Num;
use halfgrid_schemas::pack::{Term, TermKind};
use smallvec::SmallVec;

use crate::dice::Dice;

/// What a formula can see.
pub trait Scope {
    /// The value of a term that takes no operand.
    fn read(&mut self, kind: TermKind, index: u32) -> Num;
    /// The caster's `atk`, with `bonus` added before percentages.
    fn attack(&mut self, bonus: Num) -> Num;
    fn dice(&mut self) -> &mut Dice;
    /// Told of a division by 0, or a power with no real result.
    fn undefined(&mut self);
    /// Whether there is time left for a formula of so many terms.
    fn affords(&mut self, terms: usize) -> bool;
}

/// An empty formula is 0.
#[inline(always)]
pub fn evaluate(terms: &[Term], scope: &mut impl Scope) -> Num {
    match terms {
        [] => Num::ZERO,
        [Term { kind: TermKind::Constant, value, .. }] => (*value).into(),
        [term] => scope.read(term.kind, term.index),
        // A stat times a number is by far the commonest formula.
        [stat @ Term { kind: TermKind::Stat, .. }, by @ Term { kind: TermKind::Constant, .. }, last]
            if last.kind == TermKind::Multiply =>
        {
            scope.read(stat.kind, stat.index) * by.value.into()
        }
        _ if scope.affords(terms.len()) => postfix(terms, scope),
        _ => Num::ZERO,
    }
}

#[inline(never)]
fn postfix(terms: &[Term], scope: &mut impl Scope) -> Num {
    let mut below = SmallVec::<[Num; 8]>::new();
    let mut top = Num::ZERO;
    for term in terms {
        top = match term.kind {
            TermKind::Negate => -top,
            TermKind::Attack => scope.attack(top),
            TermKind::Random => scope.dice().between(below.pop().unwrap_or_default().round(), top.round()).into(),
            kind => match kind.apply(below.last().copied().unwrap_or_default(), top) {
                Some(result) => {
                    below.pop();
                    result.unwrap_or_else(|| {
                        scope.undefined();
                        Num::ZERO
                    })
                }
                None => {
                    below.push(top);
                    if kind == TermKind::Constant { term.value.into() } else { scope.read(kind, term.index) }
                }
            },
        };
    }
    top
}
