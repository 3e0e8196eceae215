//! Units, characters and unlocks.

use halfgrid_schemas::content::{Character, CurseCount, Goal, IntentOrder, Passives, StatId, Unit, Unlock};
use halfgrid_schemas::pack::{self, GoalKind};
use halfgrid_schemas::{Code, Stat, Table};
use rustc_hash::FxHashSet;

use super::context::{Cx, ratio};
use super::notes::Mention;
use super::{builds, skills, sprite};
use crate::diagnostic::at::At;
use crate::diagnostic::finding::{Finding, Place};

/// A unit's attributes and passives, and the stats that are among them.
#[derive(Default)]
struct Attributes {
    values: Vec<pack::Modifier>,
    stats: FxHashSet<u32>,
}

fn attribute(cx: &mut Cx, name: &StatId, value: f64, place: &dyn Fn() -> Place, into: &mut Attributes) {
    if Stat::from_word(name).is_some_and(|stat| !stat.is_passive()) {
        return cx.report(
            Finding::new(Code::Schema, place(), format!("`{name}` is a stat, not an attribute"))
                .help("give it as a key of the unit itself"),
        );
    }
    let Some(stat) = cx.stat(name, place) else { return };
    if into.stats.insert(stat) {
        into.values.push(pack::Modifier { stat, value: ratio(value) });
    } else {
        cx.no_effect(place(), format!("`{name}` is given twice, and the first value holds"));
    }
}

/// One for each of `intents`.
fn weights(cx: &mut Cx, unit: &Unit, intents: &[pack::SkillIndex]) -> Option<Vec<u32>> {
    let IntentOrder::Weights(given) = &unit.intent_order else { return None };
    let (order, mut weights) = (At::top("intent_order"), vec![1; intents.len()]);
    for (id, &weight) in given.iter() {
        let place = || order.key("weights").key(id).name();
        let Some(position) = cx.find(Table::Intents, id, &place) else { continue };
        let index = cx.packed(Table::Intents, position);
        if !intents.contains(&index) {
            cx.no_effect(place(), format!("`{id}` is not one of its intents"));
        }
        weights.iter_mut().zip(intents).filter(|(_, it)| **it == index).for_each(|(it, _)| *it = weight);
    }
    if !weights.is_empty() && weights.iter().all(|&it| it == 0) && cx.definition.key.table == Table::Units {
        cx.report(Finding::new(Code::Schema, order.value(), "every weight is 0, so no intent can be drawn"));
    }
    Some(weights)
}

pub fn unit(cx: &mut Cx, unit: &Unit) -> pack::Unit {
    let intents = cx.resolve_all(&unit.intents, At::top("intents"));
    let choices = unit.intents.len() + usize::from(cx.definition.key.table == Table::Characters);
    if unit.intent_order != IntentOrder::Same && choices < 2 {
        cx.no_effect(At::top("intent_order").name(), "it has no other intent to go on to");
    }
    // A stat's position is its meaning, so only those after the last with a key of its own can be left out.
    let count = Stat::ALL.iter().rposition(|stat| stat.has_own_key()).map_or(0, |last| last + 1);
    let stats = Stat::ALL[..count].iter().map(|&stat| ratio(unit.stat(stat).unwrap_or(0.0))).collect();
    let mut attributes = Attributes::default();
    for (name, &value) in unit.attributes.iter() {
        attribute(cx, name, value, &|| At::top("attributes").key(name).name(), &mut attributes);
    }
    if let Some(script) = &unit.attached_script {
        cx.mention(Mention::Attaches, script, At::top("attached_script").value());
    }
    pack::Unit {
        id: cx.id().into(),
        info: cx.info(),
        stats,
        attributes: attributes.values,
        intent_order: match unit.intent_order {
            IntentOrder::Same => pack::IntentOrder::Same,
            IntentOrder::Cycle => pack::IntentOrder::Cycle,
            IntentOrder::Weights(_) => pack::IntentOrder::Weighted,
        },
        intent_weights: weights(cx, unit, &intents),
        intents,
        tags: cx.definition.common.tags.iter().map(|tag| cx.program.names.index(tag)).collect(),
        script: unit.attached_script.as_ref().and_then(|script| cx.resolve(script, At::top("attached_script"))),
        coins: unit.coins,
        color: unit.color.as_ref().map(|color| color.rgb().iter().fold(0, |rgb, &part| rgb << 8 | u32::from(part))),
        sprite_package: unit.sprite.as_deref().map(|path| sprite::resolve(cx, path)),
        sprite: unit.sprite.as_ref().map(|sprite| sprite.replace('\\', "/")),
        character: None,
        phases: skills::phases(cx, &unit.phases),
        sizes: unit.sizes.iter().flatten().fold(0, |sizes, size| sizes | 1 << size.index()),
    }
}

pub fn character(cx: &mut Cx, character: &Character) -> pack::Unit {
    let mut packed = unit(cx, &character.unit);
    let passives = At::top("passives");
    let given = packed.attributes.iter().map(|modifier| modifier.stat).collect();
    let mut attributes = Attributes { values: packed.attributes, stats: given };
    for (index, (name, value)) in character.passives.values().into_iter().enumerate() {
        let place = || {
            if matches!(character.passives, Passives::List(_)) {
                passives.index(index).value()
            } else {
                passives.key(name).name()
            }
        };
        attribute(cx, name, value, &place, &mut attributes);
        if **name == *Stat::SummonCount.word() && character.summon.is_none() {
            cx.no_effect(place(), "`summon_count` needs \"summon\", the unit to bring");
        }
    }
    packed.attributes = attributes.values;
    if let Some(summon) = &character.summon {
        cx.mention(Mention::Spawns, summon, At::top("summon").value());
    }
    if let Some(weapon) = cx.resolve(&character.weapon, At::top("weapon")) {
        packed.intents.insert(0, weapon);
        packed.intent_weights.iter_mut().for_each(|weights| weights.insert(0, 1));
    }
    packed.character = Some(Box::new(pack::Character {
        soul: character.soul.as_ref().and_then(|soul| cx.resolve(soul, At::top("soul"))),
        gauge: character.yin_yang.start,
        with_yang: character.yin_yang.with_yang,
        with_yin: character.yin_yang.with_yin,
        levels: builds::levels(cx, &character.levels),
        summon: character.summon.as_ref().and_then(|summon| cx.resolve(summon, At::top("summon"))),
    }));
    packed
}

pub fn unlock(cx: &mut Cx, unlock: &Unlock) -> Option<pack::Unlock> {
    let mut goals = Vec::new();
    let character = cx.resolve(&unlock.character, At::top("character"));
    goal(cx, &unlock.when, At::top("when"), &mut goals)?;
    Some(pack::Unlock { id: cx.id().into(), info: cx.info(), character: character?, goals })
}

/// Adds a goal after its parts.
fn goal(cx: &mut Cx, wanted: &Goal, at: At, out: &mut Vec<pack::Goal>) -> Option<()> {
    let about = |kind, subject, count| pack::Goal { kind, subject, count };
    let counting = |kind, count| about(kind, 0, count);
    let mut parts = |cx: &mut Cx, parts: &[Goal], list: At| {
        let lowered =
            parts.iter().enumerate().filter_map(|(index, part)| goal(cx, part, list.index(index), out)).count();
        (lowered == parts.len()).then_some(lowered as u32)
    };
    let lowered = match wanted {
        Goal::Kill { kill, count } => about(GoalKind::Kill, cx.resolve(kill, at.key("kill"))?.into(), *count),
        Goal::Capture { capture, count } => {
            about(GoalKind::Capture, cx.resolve(capture, at.key("capture"))?.into(), *count)
        }
        Goal::Purchase { purchase } => about(GoalKind::Purchase, cx.resolve(purchase, at.key("purchase"))?.into(), 1),
        Goal::Unlocked { unlocked } => about(GoalKind::Unlocked, cx.resolve(unlocked, at.key("unlocked"))?.into(), 1),
        Goal::CursesUnlocked { curses_unlocked: CurseCount::Count(count) } => {
            counting(GoalKind::CursesUnlocked, *count)
        }
        Goal::CursesUnlocked { .. } => {
            counting(GoalKind::CursesUnlocked, cx.catalog.namespace(Table::Curses).len().max(1) as u32)
        }
        Goal::ClearWithCurses { clear_with_curses } => counting(GoalKind::ClearWithCurses, *clear_with_curses),
        Goal::All { all } => counting(GoalKind::All, parts(cx, all, at.key("all"))?),
        Goal::Any { any } => counting(GoalKind::Any, parts(cx, any, at.key("any"))?),
    };
    out.push(lowered);
    Some(())
}
