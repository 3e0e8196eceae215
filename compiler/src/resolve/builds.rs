//! Buffs, levels, relics and reactions. In a pack, a character's level and a relic are buffs that are held from the start.

use halfgrid_schemas::Num;
use halfgrid_schemas::content::{Bearer, Buff, CharacterLevel, Range, Reaction, Relic, Trigger};
use halfgrid_schemas::pack::{self, BuffIndex, BuffKind, Modifier};

use super::context::Cx;
use super::skills;
use crate::diagnostic::at::At;

pub fn reactions(cx: &mut Cx, reactions: &[Reaction], list: At) -> Option<Vec<pack::Reaction>> {
    let lower = |(index, it): (usize, &Reaction)| {
        let (at, trigger) = (list.index(index), Trigger::from(it.when));
        if trigger.has_opponent() && it.range != Range::default() {
            cx.no_effect(at.key("range").name(), format!("with `{}`, the target is always the other party", it.when));
        }
        let steps = skills::steps(cx, &it.steps, at.key("steps"));
        pack::Reaction { trigger: trigger.into(), range: skills::range(cx, &it.range), routine: cx.routine(steps) }
    };
    Some(Vec::from_iter(reactions.iter().enumerate().map(lower))).filter(|it| !it.is_empty())
}

pub fn buff(cx: &mut Cx, buff: &Buff) -> pack::Buff {
    pack::Buff {
        id: cx.id().into(),
        info: cx.info(),
        turns: buff.turns,
        max_stacks: buff.max_stacks,
        add: cx.modifiers(&buff.add, At::top("add")),
        percent: cx.modifiers(&buff.percent, At::top("percent")),
        status: buff.status.map(Into::into),
        each_turn: skills::optional_routine(cx, &buff.each_turn, "each_turn"),
        reactions: reactions(cx, &buff.reactions, At::top("reactions")),
        kind: BuffKind::Plain,
    }
}

pub fn relic(cx: &mut Cx, relic: &Relic) -> BuffIndex {
    let at = At::top("relic");
    let buff = pack::Buff {
        id: cx.id().into(),
        add: cx.modifiers(&relic.add, at.key("add")),
        percent: cx.modifiers(&relic.percent, at.key("percent")),
        reactions: reactions(cx, &relic.reactions, at.key("reactions")),
        kind: if relic.bearer == Bearer::Party { BuffKind::PartyRelic } else { BuffKind::Relic },
        ..Default::default()
    };
    cx.extra_buff(buff)
}

fn add_up(sums: &mut Vec<Modifier>, more: Vec<Modifier>) {
    for it in more {
        match sums.iter_mut().find(|sum| sum.stat == it.stat) {
            Some(sum) => sum.value = (Num::from(sum.value) + it.value.into()).into(),
            None => sums.push(it),
        }
    }
}

pub fn levels(cx: &mut Cx, levels: &[CharacterLevel]) -> Option<Vec<BuffIndex>> {
    let list = At::top("levels");
    let mut so_far = pack::Buff { id: cx.id().into(), kind: BuffKind::Level, ..Default::default() };
    let lower = |(index, level): (usize, &CharacterLevel)| {
        add_up(&mut so_far.add, cx.modifiers(&level.add, list.index(index).key("add")));
        add_up(&mut so_far.percent, cx.modifiers(&level.percent, list.index(index).key("percent")));
        cx.extra_buff(so_far.clone())
    };
    Some(Vec::from_iter(levels.iter().enumerate().map(lower))).filter(|it| !it.is_empty())
}
