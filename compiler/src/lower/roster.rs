//! Units, characters and unlocks.

use halfgrid_schemas::content::{Character, CurseCount, Goal, Passives, StatId, Unit, Unlock};
use halfgrid_schemas::pack::{self, GoalKind};
use halfgrid_schemas::{Code, Stat, Table};
use rustc_hash::FxHashSet;

use super::context::ratio;
use super::{At, Cx, Mention};
use crate::diagnostic::{Finding, Place};
use crate::rules;

/// A unit's attributes and passives, and the stats that are among them.
#[derive(Default)]
struct Attributes(Vec<pack::Modifier>, FxHashSet<u32>);

fn attribute(cx: &mut Cx, name: &StatId, value: f64, place: &dyn Fn() -> Place, into: &mut Attributes) {
    if Stat::from_word(name).is_some_and(|stat| !stat.is_passive()) {
        return cx.report(
            Finding::new(Code::Schema, place(), format!("`{name}` is a stat, not an attribute"))
                .help("give it as a key of the unit itself"),
        );
    }
    let Some(stat) = cx.stat(name, place) else { return };
    if into.1.insert(stat) {
        into.0.push(pack::Modifier { stat, value: ratio(value) });
    } else {
        cx.no_effect(place(), format!("`{name}` is given twice, and the first value holds"));
    }
}

pub fn unit(cx: &mut Cx, unit: &Unit) -> pack::Unit {
    let stats = [
        unit.hp.into(),
        unit.mp.into(),
        unit.atk,
        unit.def,
        unit.magic_def,
        unit.speed,
        unit.dodge,
        unit.block,
        unit.crit,
    ];
    let mut attributes = Attributes::default();
    let intents = At::top("intents");
    for (name, &value) in unit.attributes.iter() {
        attribute(cx, name, value, &|| At::top("attributes").key(name).name(), &mut attributes);
    }
    if let Some(script) = &unit.attached_script {
        cx.mention(Mention::Attaches, script, At::top("attached_script").value());
    }
    pack::Unit {
        id: cx.id().into(),
        info: cx.info(),
        stats: stats.map(ratio).into(),
        attributes: attributes.0,
        intents: unit
            .intents
            .iter()
            .enumerate()
            .filter_map(|(index, intent)| cx.resolve(intent, intents.index(index)))
            .collect(),
        tags: cx.definition.common.tags.iter().map(|tag| cx.program.names.index(tag)).collect(),
        script: unit.attached_script.as_ref().and_then(|script| cx.resolve(script, At::top("attached_script"))),
        coins: unit.coins,
        color: unit.color.as_ref().map(|color| color.rgb().iter().fold(0, |rgb, &part| rgb << 8 | u32::from(part))),
        sprite_package: unit.sprite.as_deref().map(|sprite| rules::asset::check(cx, sprite)),
        sprite: unit.sprite.as_ref().map(|sprite| sprite.replace('\\', "/")),
        character: None,
    }
}

pub fn character(cx: &mut Cx, character: &Character) -> pack::Unit {
    let mut packed = unit(cx, &character.unit);
    let passives = At::top("passives");
    let given = packed.attributes.iter().map(|modifier| modifier.stat).collect();
    let mut attributes = Attributes(packed.attributes, given);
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
    packed.attributes = attributes.0;
    if let Some(summon) = &character.summon {
        cx.mention(Mention::Spawns, summon, At::top("summon").value());
    }
    packed.intents.splice(0..0, cx.resolve(&character.weapon, At::top("weapon")));
    packed.character = Some(Box::new(pack::Character {
        soul: character.soul.as_ref().and_then(|soul| cx.resolve(soul, At::top("soul"))),
        gauge: character.yin_yang.start,
        summon: character.summon.as_ref().and_then(|summon| cx.resolve(summon, At::top("summon"))),
    }));
    rules::characters::check(cx, character);
    packed
}

pub fn unlock(cx: &mut Cx, unlock: &Unlock) -> Option<pack::Unlock> {
    let mut goals = Vec::new();
    let character = cx.resolve(&unlock.character, At::top("character"));
    goal(cx, &unlock.when, At::top("when"), &mut goals)?;
    Some(pack::Unlock { id: cx.id().into(), info: cx.info(), character: character?, goals })
}

fn goal(cx: &mut Cx, wanted: &Goal, at: At, out: &mut Vec<pack::Goal>) -> Option<()> {
    let (kind, subject, count) = match wanted {
        Goal::Kill { kill, count, .. } => (GoalKind::Kill, cx.resolve(kill, at.key("kill"))?, *count),
        Goal::Capture { capture, count, .. } => (GoalKind::Capture, cx.resolve(capture, at.key("capture"))?, *count),
        Goal::Purchase { purchase, .. } => (GoalKind::Purchase, cx.resolve(purchase, at.key("purchase"))?, 1),
        Goal::Unlocked { unlocked, .. } => (GoalKind::Unlocked, cx.resolve(unlocked, at.key("unlocked"))?, 1),
        Goal::CursesUnlocked { curses_unlocked: CurseCount::Count(count), .. } => (GoalKind::CursesUnlocked, 0, *count),
        Goal::CursesUnlocked { .. } => {
            (GoalKind::CursesUnlocked, 0, cx.catalog.namespace(Table::Curses).len().max(1) as u32)
        }
        Goal::ClearWithCurses { clear_with_curses, .. } => (GoalKind::ClearWithCurses, 0, *clear_with_curses),
        Goal::All { all: parts, .. } | Goal::Any { any: parts, .. } => {
            let (kind, list) = if matches!(wanted, Goal::All { .. }) {
                (GoalKind::All, at.key("all"))
            } else {
                (GoalKind::Any, at.key("any"))
            };
            let lowered =
                parts.iter().enumerate().filter_map(|(index, part)| goal(cx, part, list.index(index), out)).count();
            (kind, 0, (lowered == parts.len()).then_some(lowered as u32)?)
        }
        _ => return None,
    };
    out.push(pack::Goal { kind, subject, count });
    Some(())
}
