//! Cards.

use halfgrid_schemas::content::{Aim, Card, Range};
use halfgrid_schemas::pack::{self, Instruction, Op, Term, TermKind, WhoKind};

use super::context::Cx;
use super::skills::{self, Caster};
use crate::diagnostic::at::At;

fn reads_caster(op: &Op) -> bool {
    let formulas: &[&[Term]] = match op {
        Op::Hit(hit) => &[&hit.physical, &hit.fixed],
        Op::Heal(it) | Op::Shield(it) | Op::GainCost(it) => &[&it.amount],
        Op::LayZone(zone) => &[&zone.amount],
        _ => &[],
    };
    let is_own = |term: &Term| matches!(term.kind, TermKind::Stat | TermKind::HpPercent | TermKind::Stacks);
    formulas.iter().copied().flatten().any(is_own)
}

/// No unit runs an aimed card, so what would happen to that unit happens to what the card is aimed at.
fn redirect(cx: &mut Cx, step: &mut Instruction, aim: Aim, at: At) {
    if reads_caster(&step.op) {
        cx.no_effect(at.value(), "no unit runs an aimed card, so the caster's figures are all 0 here");
    }
    match (step.to.kind, &step.op) {
        (WhoKind::AlliesBehind | WhoKind::AlliesInFront | WhoKind::AlliesInRow, _) => {
            cx.no_effect(at.key("to").value(), "no unit runs an aimed card, so nobody is behind, before or beside it");
        }
        (WhoKind::Itself | WhoKind::Targets, Op::GainCost(_)) => step.to.kind = WhoKind::Itself,
        (WhoKind::Itself | WhoKind::Targets, Op::LayZone(_) | Op::Summon(_)) if aim.is_cell() => {
            step.to.kind = WhoKind::Itself;
        }
        (WhoKind::Itself, _) => step.to.kind = WhoKind::Targets,
        _ => {}
    }
}

pub fn card(cx: &mut Cx, card: &Card) -> pack::Card {
    let (list, is_aimed) = (At::top("effect"), card.aim != Aim::Ally);
    let mut effect = Vec::new();
    for (index, step) in card.effect.iter().enumerate() {
        let mut step =
            skills::step(cx, step, list.index(index), if is_aimed { Caster::Unit } else { Caster::PlayedOn });
        step.iter_mut().filter(|_| is_aimed).for_each(|step| redirect(cx, step, card.aim, list.index(index)));
        effect.extend(step);
    }
    if is_aimed && card.range != Range::default() {
        cx.no_effect(At::top("range").name(), "an aimed card reaches only what it is aimed at");
    }
    pack::Card {
        id: cx.id().into(),
        info: cx.info(),
        cost: card.cost,
        range: skills::range(cx, &card.range),
        effect: cx.routine(effect),
        aim: card.aim.into(),
    }
}
