//! Makes the small parts of a pack's code.

use halfgrid_schemas::Num;
use halfgrid_schemas::pack::{self, Amount, Instruction, Op, Term, TermKind, Who, WhoKind};

pub fn term(kind: TermKind, index: u32) -> Term {
    Term { kind, index, value: Num::ZERO.into() }
}

pub fn constant(value: Num) -> Term {
    Term { kind: TermKind::Constant, index: 0, value: value.into() }
}

/// The value of a formula that is known without a battle.
pub fn known_value(terms: &[Term]) -> Option<Num> {
    if let [Term { kind: TermKind::Constant, value, .. }] = terms { Some((*value).into()) } else { None }
}

pub fn amount_of(amount: Vec<Term>) -> Box<Amount> {
    Box::new(Amount { amount })
}

pub fn who(kind: WhoKind) -> Box<Who> {
    Box::new(Who { kind, ..Who::default() })
}

pub fn instruction(op: Op, to: Box<Who>) -> Instruction {
    Instruction {
        op,
        to,
        caster: None,
        target: None,
        condition: Vec::new(),
        delay: Vec::new(),
        line: pack::Written::Step.packed(),
    }
}
