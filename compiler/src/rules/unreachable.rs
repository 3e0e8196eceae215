//! `unreachable`.

use halfgrid_schemas::pack::{self, Instruction, IntentOrder, Op, RoutineIndex, SkillIndex, WhoKind, Written};
use halfgrid_schemas::{Code, Table};
use rustc_hash::FxHashSet;

use super::rule::{Charge, PLACEMENTS, Project};
use crate::catalog::entry::Entry;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::resolve::notes::Mention;

rule! {
    /// A unit keeps to its first intent, unless its `intent_order` or a `switch_intent` step takes it to another. An enemy
    /// that must be captured needs a `capture` step somewhere.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "intents": { "hit": {}, "rest": {} },
    ///   "units": { "imp": { "hp": 9, "intents": ["hit", "rest"], "allow": { "unused": "an example" } } }
    /// }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// {
    ///   "intents": { "hit": {}, "rest": {} },
    ///   "units": {
    ///     "imp": { "hp": 9, "intents": ["hit", "rest"], "intent_order": "cycle", "allow": { "unused": "an example" } }
    ///   }
    /// }
    /// ```
    Unreachable: Project(among_intents), Project(among_goals)
}

/// The intent that an instruction brings about, where `Some(None)` is the next in the list.
fn switch(instruction: &Instruction) -> Option<Option<SkillIndex>> {
    match &instruction.op {
        Op::SwitchIntent(to) => Some(to.index),
        Op::UseSkill(used) => used.index.map(Some),
        _ => None,
    }
}

fn routines_of(skill: &pack::Skill) -> impl Iterator<Item = RoutineIndex> {
    [skill.action].into_iter().chain(skill.idle)
}

/// The switches that may befall any unit: all but the steps by which an intent or a phase switches its own.
fn stray_switches(pack: &pack::Pack) -> FxHashSet<Option<SkillIndex>> {
    let intents = pack.skills.iter().filter(|it| pack[it.action].source.starts_with(Table::Intents.key()));
    let phases = pack.units.iter().flat_map(|it| it.phases.iter().flatten()).map(|it| it.routine);
    let own = FxHashSet::from_iter(intents.flat_map(routines_of).chain(phases));
    let of_routine = |(index, routine): (RoutineIndex, &pack::Routine)| {
        let is_own =
            |it: &Instruction| own.contains(&index) && it.to.kind == WhoKind::Itself && it.written() == Written::Step;
        Vec::from_iter(routine.instructions.iter().filter(|it| !is_own(it)).filter_map(switch))
    };
    pack.each().flat_map(of_routine).collect()
}

fn reached(pack: &pack::Pack, unit: &pack::Unit, stray: &FxHashSet<Option<SkillIndex>>) -> FxHashSet<SkillIndex> {
    let switches = |routine: RoutineIndex| pack[routine].instructions.iter().filter_map(switch);
    let anytime = unit.phases.iter().flatten().flat_map(|it| switches(it.routine)).chain(stray.iter().copied());
    let anytime = Vec::from_iter(anytime);
    let weights = unit.intents.iter().zip(unit.intent_weights.iter().flatten());
    let drawn = weights.filter(|(_, weight)| **weight > 0).map(|(&intent, _)| intent);
    let mut waiting = Vec::from_iter(unit.intents.first().copied().into_iter().chain(drawn));
    let mut reached = FxHashSet::default();
    while let Some(intent) = waiting.pop() {
        if reached.insert(intent) {
            let next = unit.intents.iter().skip_while(|&&it| it != intent).find(|&&it| it != intent);
            let by_order = (unit.intent_order == IntentOrder::Cycle).then_some(None);
            let ways = routines_of(&pack[intent]).flat_map(switches).chain(anytime.iter().copied()).chain(by_order);
            waiting.extend(ways.filter_map(|to| to.or(next.copied())));
        }
    }
    reached
}

fn among_intents<'a>(project: &Project<'a>) -> Vec<Charge<'a>> {
    let pack = &project.lowered.tables;
    if project.is_broken || pack.units.iter().all(|unit| unit.intents.len() < 2) {
        return Vec::new();
    }
    let (stray, list, mut found) = (stray_switches(pack), At::top("intents"), Vec::new());
    for (entry, unit) in
        project.catalog.namespace(Table::Units).iter().zip(&pack.units).filter(|it| it.1.intents.len() > 1)
    {
        let reached = reached(pack, unit, &stray);
        for (index, &intent) in unit.own_intents().iter().enumerate().filter(|(_, it)| !reached.contains(it)) {
            let message = format!("`{}` never comes to `{}`", unit.id, pack[intent].id);
            let finding = Finding::new(Code::Unreachable, list.index(index).value(), message);
            found.push((
                entry,
                finding.help("run its intents in turn or by weight, or add a step that changes to this one"),
            ));
        }
    }
    found
}

fn among_goals<'a>(project: &Project<'a>) -> Vec<Charge<'a>> {
    if project.is_broken || project.names.of(Mention::Captures).next().is_some() {
        return Vec::new();
    }
    let hopeless = |entry: &'a Entry| {
        let placements = &entry.definition.body.as_ref()?.encounter()?.placements;
        let index = placements.iter().position(|it| it.must_be_captured)?;
        let message = format!("`{}` must be captured, and nothing can capture", placements[index].unit);
        let finding = Finding::new(Code::Unreachable, PLACEMENTS.index(index).key("must_be_captured").name(), message);
        Some((entry, finding.help("give a card or a weapon a step that captures")))
    };
    project.catalog.entries(Table::Encounters).filter_map(hopeless).collect()
}
