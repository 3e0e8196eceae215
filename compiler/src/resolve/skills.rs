//! Intents, weapons, souls, cards and buffs, and the steps that they are made of.

use halfgrid_schemas::content::{
    Amount, Buff, Card, Condition, Effect, Intent, Phase, Priority, Range, Soul, Step, Weapon, WeaponKind, ZoneKind,
};
use halfgrid_schemas::pack::{self, Hit, HitKind, Instruction, Op, Term, TermKind, When, WhoKind};
use halfgrid_schemas::{Num, Stat};

use super::context::{Cx, ratio};
use super::notes::Mention;
use super::script::terms::{amount_of, constant, instruction, term, who};
use super::script::{blocks, compiler};
use crate::diagnostic::at::At;

fn amount(cx: &mut Cx, amount: &Amount, at: At) -> Vec<Term> {
    match amount {
        Amount::Number(number) => vec![constant(Num::from_f64(*number))],
        Amount::Formula(formula) => compiler::formula(cx, formula, at),
    }
}

/// `played` says whether a play is there to name a cell or a partner.
fn step(cx: &mut Cx, step: &Step, at: At, played: bool) -> Option<Instruction> {
    let number = |cx: &mut Cx, number| amount_of(amount(cx, number, at.key("amount")));
    let op = match &step.effect {
        Effect::Damage { expr: Some(expr), amount: _ } => Op::Hit(Box::new(compiler::damage(cx, expr, at.key("expr")))),
        Effect::Damage { amount, expr: None } => {
            Op::Hit(Box::new(Hit { physical: number(cx, amount.as_ref()?).amount, ..Hit::default() }))
        }
        Effect::Heal { amount } => Op::Heal(number(cx, amount)),
        Effect::Shield { amount } => Op::Shield(number(cx, amount)),
        Effect::GainCost { amount } => Op::GainCost(number(cx, amount)),
        Effect::Buff { buff, turns, stacks } => {
            let stacks = if *stacks == 1 { Vec::new() } else { vec![constant((*stacks).into())] };
            Op::AddBuff(Box::new(pack::AddBuff {
                buff: cx.resolve(buff, at.key("buff"))?,
                turns: *turns,
                stacks,
                ..Default::default()
            }))
        }
        Effect::Move { dir, distance } => {
            if dir.needs_cell() && !played {
                cx.no_effect(
                    at.key("dir").value(),
                    format!(
                        "a move in the direction `{dir}` needs a play to name its cell, so it works only in a card"
                    ),
                );
            }
            Op::Move(Box::new(pack::Move { direction: (*dir).into(), distance: *distance as u8, col: 0, row: 0 }))
        }
        Effect::Swap {} => {
            if !played {
                cx.no_effect(at.value(), "a swap needs a play to name the other ally, so it works only in a card");
            }
            Op::Swap(Box::default())
        }
        Effect::Push {} => Op::Push(Box::default()),
        Effect::SwitchIntent { intent } => Op::SwitchIntent(Box::new(pack::SkillReference {
            index: intent.as_ref().and_then(|intent| cx.resolve(intent, at.key("intent"))),
        })),
        Effect::Summon { unit, count, size } => {
            cx.mention(Mention::Spawns, unit, at.value());
            Op::Summon(Box::new(pack::Summon {
                unit: cx.resolve(unit, at.key("unit"))?,
                count: vec![constant((*count).into())],
                size: (*size).into(),
            }))
        }
        Effect::Capture { hp_percent } => {
            cx.mention(Mention::Captures, "", at.value());
            Op::Capture(amount_of(vec![constant((*hp_percent).into())]))
        }
        Effect::Zone { kind, amount, turns } => {
            if *kind == ZoneKind::Slow && amount.is_some() {
                cx.no_effect(at.key("amount").name(), "a slow zone has no `amount`");
            }
            let amount = amount.as_ref().map_or(Vec::new(), |amount| number(cx, amount).amount);
            Op::LayZone(Box::new(pack::LayZone { kind: (*kind).into(), amount, turns: *turns }))
        }
        Effect::Script { lines } => Op::RunLines(Box::new(pack::RoutineReference {
            index: Some(blocks::skill_lines(cx, lines, at.key("lines"))),
        })),
        Effect::Say { text } => compiler::speech(cx, text, at.key("text"))?,
    };
    Some(instruction(op, who(step.recipients().into())))
}

fn steps(cx: &mut Cx, steps: &[Step], key: &str) -> Vec<Instruction> {
    steps
        .iter()
        .enumerate()
        .filter_map(|(index, it)| step(cx, it, At::top(key).index(index), key == "effect"))
        .collect()
}

fn optional_routine(cx: &mut Cx, list: &[Step], key: &str) -> Option<pack::RoutineIndex> {
    let instructions = steps(cx, list, key);
    (!instructions.is_empty()).then(|| cx.routine(instructions))
}

fn range(cx: &mut Cx, range: &Range) -> pack::Range {
    /// No grid has more cells, or more in a row.
    const MOST_TARGETS: u32 = 25;
    const DEEPEST: u32 = 5;
    let (priority, tag) = match &range.priority {
        Priority::Frontmost => (pack::Priority::Frontmost, 0),
        Priority::LowestHp => (pack::Priority::LowestHp, 0),
        Priority::Tag(tag) => (pack::Priority::Tag, cx.program.names.index(tag)),
    };
    let max_targets = range.max_targets.map_or(u8::MAX, |most| most.min(MOST_TARGETS) as u8);
    pack::Range {
        rows: range.rows.into(),
        depth: range.depth.min(DEEPEST) as u8,
        priority,
        ignore_cover: range.ignore_cover,
        max_targets,
        tag,
    }
}

fn skill(cx: &mut Cx, period: f64, reach: &Range, action: Vec<Instruction>, idle: &[Step]) -> pack::Skill {
    pack::Skill {
        id: cx.id().into(),
        info: cx.info(),
        period: ratio(period),
        when: When::Always,
        min_enemies: 0,
        max_enemies: u8::MAX,
        condition: Vec::new(),
        range: range(cx, reach),
        aims: action.iter().any(|step| step.to.kind == WhoKind::Targets),
        damages: action.iter().any(|step| matches!(step.op, Op::Hit(_))),
        action: cx.routine(action),
        idle: optional_routine(cx, idle, "idle"),
        gauge: 0,
    }
}

pub fn intent(cx: &mut Cx, intent: &Intent) -> pack::Skill {
    let action = steps(cx, &intent.action, "action");
    let mut skill = skill(cx, intent.period.into(), &intent.range, action, &intent.idle);
    skill.when = match &intent.when {
        Condition::Always => When::Always,
        Condition::EnemyInRow => When::EnemyInRow,
        Condition::EmptyRow => When::EmptyRow,
        Condition::EnemyInAdjacentRow => When::EnemyInAdjacentRow,
        Condition::AllyInRow => When::AllyInRow,
        Condition::AllyInFront => When::AllyInFront,
        Condition::AllyBehind => When::AllyBehind,
        Condition::EnemiesInRow(bounds) => {
            skill.min_enemies = bounds.min.min(255) as u8;
            skill.max_enemies = bounds.max.unwrap_or(255).min(255) as u8;
            When::EnemiesInRow
        }
        Condition::Script(condition) => {
            skill.condition = compiler::condition(cx, condition, At::top("when").key("script"));
            When::Script
        }
    };
    skill
}

fn shot(cx: &mut Cx, kind: HitKind, physical: Vec<Term>, after: &[Step]) -> Vec<Instruction> {
    let hit = instruction(Op::Hit(Box::new(Hit { kind, physical, ..Hit::default() })), who(WhoKind::Targets));
    std::iter::once(hit).chain(steps(cx, after, "after")).collect()
}

pub fn weapon(cx: &mut Cx, weapon: &Weapon) -> pack::Skill {
    let kind = if weapon.kind == WeaponKind::Melee { HitKind::Melee } else { HitKind::Ranged };
    let action = shot(cx, kind, vec![constant(Num::from_f64(weapon.damage)), term(TermKind::Attack, 0)], &weapon.after);
    pack::Skill { gauge: weapon.yin_yang, ..skill(cx, weapon.period.into(), &weapon.range, action, &weapon.idle) }
}

pub fn soul(cx: &mut Cx, soul: &Soul) -> pack::Skill {
    let raised = [term(TermKind::Stat, Stat::SoulDamageUp as u32), constant(Num::HUNDRED), term(TermKind::Add, 0)];
    let damage = raised
        .into_iter()
        .chain([constant(Num::from_f64(soul.damage).percent()), term(TermKind::Multiply, 0)])
        .collect();
    let action = shot(cx, HitKind::Skill, damage, &soul.after);
    skill(cx, soul.period, &soul.range, action, &[])
}

pub fn card(cx: &mut Cx, card: &Card) -> pack::Card {
    let effect = steps(cx, &card.effect, "effect");
    pack::Card {
        id: cx.id().into(),
        info: cx.info(),
        cost: card.cost,
        range: range(cx, &card.range),
        effect: cx.routine(effect),
    }
}

pub fn phases(cx: &mut Cx, phases: &[Phase]) -> Option<Vec<pack::Phase>> {
    let list = At::top("phases");
    let lower = |(index, phase): (usize, &Phase)| {
        let at = list.index(index);
        let at = at.key("steps");
        let steps =
            phase.steps.iter().enumerate().filter_map(|(index, it)| step(cx, it, at.index(index), false)).collect();
        let hp_percent = Num::from(phase.hp_percent).into();
        pack::Phase { hp_percent, range: range(cx, &phase.range), routine: cx.routine(steps) }
    };
    let mut lowered = Vec::from_iter(phases.iter().enumerate().map(lower));
    lowered.sort_by_key(|phase| -Num::from(phase.hp_percent));
    (!lowered.is_empty()).then_some(lowered)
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
        each_turn: optional_routine(cx, &buff.each_turn, "each_turn"),
    }
}
