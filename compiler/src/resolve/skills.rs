//! Intents, weapons and souls, and the steps that they are made of.

use halfgrid_schemas::content::{
    Amount, Condition, Effect, Intent, Phase, Priority, Range, SkillLevel, Soul, Step, Weapon, WeaponKind, ZoneKind,
};
use halfgrid_schemas::pack::{self, Hit, HitKind, Instruction, Op, Term, TermKind, When, WhoKind};
use halfgrid_schemas::{Code, Num, Stat};

use super::context::{Cx, ratio};
use super::notes::Mention;
use super::script::terms::{amount_of, constant, instruction, term, who};
use super::script::{blocks, compiler};
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

/// Who runs a step.
#[derive(Clone, Copy, PartialEq)]
pub enum Caster {
    Unit,
    /// The ally that a card is played on, so that the play can name a cell or a partner.
    PlayedOn,
}

fn amount(cx: &mut Cx, amount: &Amount, at: At) -> Vec<Term> {
    match amount {
        Amount::Number(number) => vec![constant(Num::from_f64(*number))],
        Amount::Formula(formula) => compiler::formula(cx, formula, at),
    }
}

pub fn step(cx: &mut Cx, step: &Step, at: At, caster: Caster) -> Option<Instruction> {
    let played = caster == Caster::PlayedOn;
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
                        "a move in the direction `{dir}` needs a play to name its cell, so it works only in a card for an ally"
                    ),
                );
            }
            Op::Move(Box::new(pack::Move { direction: (*dir).into(), distance: *distance as u8, col: 0, row: 0 }))
        }
        Effect::Swap {} => {
            if !played {
                cx.no_effect(
                    at.value(),
                    "a swap needs a play to name the other ally, so it works only in a card for an ally",
                );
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

pub fn steps(cx: &mut Cx, steps: &[Step], list: At) -> Vec<Instruction> {
    steps.iter().enumerate().filter_map(|(index, it)| step(cx, it, list.index(index), Caster::Unit)).collect()
}

pub fn optional_routine(cx: &mut Cx, list: &[Step], key: &str) -> Option<pack::RoutineIndex> {
    let instructions = steps(cx, list, At::top(key));
    (!instructions.is_empty()).then(|| cx.routine(instructions))
}

/// No grid has more cells, or more in a row.
const MOST_TARGETS: u32 = 25;
const DEEPEST: u32 = 5;

pub fn range(cx: &mut Cx, range: &Range) -> pack::Range {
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
        first_level: None,
    }
}

pub fn intent(cx: &mut Cx, intent: &Intent) -> pack::Skill {
    let action = steps(cx, &intent.action, At::top("action"));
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

fn shot(kind: HitKind, physical: Vec<Term>) -> Instruction {
    instruction(Op::Hit(Box::new(Hit { kind, physical, ..Hit::default() })), who(WhoKind::Targets))
}

/// Adds a skill for each higher level of `first`. `shot` gives the hit for so much more damage, and `allows` says
/// whether a period can be.
fn levels(
    cx: &mut Cx,
    first: &pack::Skill,
    levels: &[SkillLevel],
    shot: impl Fn(Num) -> Instruction,
    (allows, periods): (fn(Num) -> bool, &str),
) {
    let (list, table) = (At::top("levels"), cx.definition.key.table);
    let first_level = cx.catalog.position(table, cx.id()).map(|position| cx.packed(table, position));
    let (mut skill, mut more_damage) = (pack::Skill { first_level, ..first.clone() }, Num::ZERO);
    let mut action = cx.program.routines[first.action.position()].instructions.clone();
    for (index, level) in levels.iter().enumerate() {
        let (at, period) = (list.index(index), Num::from(skill.period) - Num::from_f64(level.sooner));
        if allows(period) {
            skill.period = period.into();
        } else {
            let message = format!("this would leave a period of {period}, and it must be {periods}");
            cx.report(Finding::new(Code::Schema, at.key("sooner").value(), message));
        }
        more_damage += Num::from_f64(level.more_damage);
        action[0] = shot(more_damage);
        action.extend(steps(cx, &level.after, at.key("after")));
        skill.range.depth = (u32::from(skill.range.depth) + level.deeper).min(DEEPEST) as u8;
        skill.action = cx.routine(action.clone());
        cx.program.extra_skills.push(skill.clone());
    }
}

pub fn weapon(cx: &mut Cx, weapon: &Weapon) -> pack::Skill {
    let kind = if weapon.kind == WeaponKind::Melee { HitKind::Melee } else { HitKind::Ranged };
    let shot = |more: Num| shot(kind, vec![constant(Num::from_f64(weapon.damage) + more), term(TermKind::Attack, 0)]);
    let action = [vec![shot(Num::ZERO)], steps(cx, &weapon.after, At::top("after"))].concat();
    let first =
        pack::Skill { gauge: weapon.yin_yang, ..skill(cx, weapon.period.into(), &weapon.range, action, &weapon.idle) };
    let allows = |period: Num| period >= Num::ONE && Num::from(period.floor()) == period;
    levels(cx, &first, &weapon.levels, shot, (allows, "a whole number of turns, from 1"));
    first
}

pub fn soul(cx: &mut Cx, soul: &Soul) -> pack::Skill {
    let shot = |more: Num| {
        let raised = [term(TermKind::Stat, Stat::SoulDamageUp as u32), constant(Num::HUNDRED), term(TermKind::Add, 0)];
        let damage = [constant((Num::from_f64(soul.damage) + more).percent()), term(TermKind::Multiply, 0)];
        shot(HitKind::Skill, [&raised[..], &damage].concat())
    };
    let action = [vec![shot(Num::ZERO)], steps(cx, &soul.after, At::top("after"))].concat();
    let first = skill(cx, soul.period, &soul.range, action, &[]);
    levels(cx, &first, &soul.levels, shot, (|period| period >= Num::from_f64(0.1), "at least 0.1"));
    first
}

pub fn phases(cx: &mut Cx, phases: &[Phase]) -> Option<Vec<pack::Phase>> {
    let list = At::top("phases");
    let lower = |(index, phase): (usize, &Phase)| {
        let steps = steps(cx, &phase.steps, list.index(index).key("steps"));
        let hp_percent = Num::from(phase.hp_percent).into();
        pack::Phase { hp_percent, range: range(cx, &phase.range), routine: cx.routine(steps) }
    };
    let mut lowered = Vec::from_iter(phases.iter().enumerate().map(lower));
    lowered.sort_by_key(|phase| -Num::from(phase.hp_percent));
    (!lowered.is_empty()).then_some(lowered)
}
