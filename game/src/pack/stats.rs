//! Gives a pack's stats the numbers that they have in this version, so that adding a stat breaks no pack.
//!
//! A pack lists the built-in stats of its compiler by name, and numbers its attributes after them.

use halfgrid_schemas::pack::*;
use halfgrid_schemas::{Num, Stat};

type Adopted = Result<(), Error>;

struct Numbering {
    names: Vec<String>,
    /// For each of `names`, that stat here, if this version has it.
    stats: Vec<Option<Stat>>,
}

impl Numbering {
    /// A stat that this version lacks does no harm until something uses it.
    fn renumber(&self, index: &mut u32) -> Adopted {
        let old = *index as usize;
        *index = match self.stats.get(old) {
            Some(Some(stat)) => *stat as u32,
            Some(None) => return Err(Error::NewerWord(format!("the stat `{}`", self.names[old]))),
            None => (old - self.stats.len() + Stat::ALL.len()) as u32,
        };
        Ok(())
    }

    fn modifiers(&self, modifiers: &mut [Modifier]) -> Adopted {
        modifiers.iter_mut().try_for_each(|modifier| self.renumber(&mut modifier.stat))
    }

    /// Afterwards `unit.stats` has a value for every built-in stat, passives too.
    fn unit(&self, unit: &mut Unit) -> Adopted {
        let given = (0..).zip(&unit.stats).filter(|(_, value)| value.numerator != 0);
        let mut own_keys = Vec::from_iter(given.map(|(stat, &value)| Modifier { stat, value }));
        self.modifiers(&mut own_keys)?;
        self.modifiers(&mut unit.attributes)?;
        unit.stats = vec![Num::ZERO.into(); Stat::ALL.len()];
        for Modifier { stat, value } in unit.attributes.iter().chain(&own_keys) {
            if let Some(base) = unit.stats.get_mut(*stat as usize) {
                *base = *value;
            }
        }
        Ok(())
    }
}

type Formulas<'a> = Vec<&'a mut Vec<Term>>;

fn in_template(template: &mut Template) -> Formulas<'_> {
    template.pieces.iter_mut().map(|piece| &mut piece.value).collect()
}

fn in_buff(add: &mut AddBuff) -> Formulas<'_> {
    vec![&mut add.seconds, &mut add.stacks, &mut add.max_stacks]
}

fn in_hit(hit: &mut Hit) -> Formulas<'_> {
    let own = [&mut hit.physical, &mut hit.fixed, &mut hit.accuracy, &mut hit.block, &mut hit.crit];
    own.into_iter().chain(hit.buff.as_deref_mut().into_iter().flat_map(in_buff)).collect()
}

fn in_argument(argument: &mut Argument) -> Formulas<'_> {
    argument.text.as_deref_mut().into_iter().flat_map(in_template).chain([&mut argument.number]).collect()
}

fn in_op(op: &mut Op) -> Formulas<'_> {
    use Op::*;
    match op {
        Hit(hit) => in_hit(hit),
        AddBuff(add) => in_buff(add),
        Heal(op) | Shield(op) | GainCost(op) | Capture(op) | ChangeMp(op) | Wait(op) | KillAll(op) | Retreat(op)
        | Finish(op) => vec![&mut op.amount],
        Summon(op) => vec![&mut op.count],
        Spawn(op) => vec![&mut op.side, &mut op.col, &mut op.row],
        LayZone(op) => vec![&mut op.amount],
        SetTimer(op) => vec![&mut op.seconds],
        SetVariable(op) => vec![&mut op.value, &mut op.add],
        Say(say) => say.lines.iter_mut().flat_map(in_template).collect(),
        HostCall(call) => call.arguments.iter_mut().flat_map(in_argument).collect(),
        RemoveBuff(_) | Move(_) | Swap(_) | Push(_) | SwitchIntent(_) | RunLines(_) | UseSkill(_) | Fell(_)
        | Taunt(_) | Swallow(_) | Stop(_) | Pause(_) | Resume(_) | RunScript(_) => Vec::new(),
    }
}

fn in_pack(pack: &mut Pack) -> Formulas<'_> {
    let mut formulas = Formulas::new();
    let mut blocks = Vec::from_iter(pack.scripts.iter_mut().flat_map(|script| &mut script.blocks));
    for instruction in pack.routines.iter_mut().flat_map(|routine| &mut routine.instructions) {
        formulas.extend([&mut instruction.condition, &mut instruction.delay]);
        formulas.extend(in_op(&mut instruction.op));
    }
    for attribute in &mut pack.attributes {
        formulas.push(&mut attribute.condition);
        blocks.extend(&mut attribute.blocks);
    }
    formulas.extend(blocks.into_iter().flat_map(|block| [&mut block.condition, &mut block.percent]));
    formulas.extend(pack.skills.iter_mut().map(|skill| &mut skill.condition));
    formulas.extend(pack.queries.iter_mut().flat_map(|query| &mut query.arguments).flat_map(in_template));
    let heroes = pack.charge_styles.iter_mut().flat_map(|style| [&mut style.strike, &mut style.shot, &mut style.skill]);
    let enemies = pack.drills.iter_mut().flat_map(|drill| &mut drill.attacks).map(|attack| &mut attack.damage);
    formulas.extend(heroes.chain(enemies).flat_map(|hit| in_hit(hit)));
    formulas
}

/// The pack's indices have been verified against its own list of stats.
pub fn adopt(pack: &mut Pack) -> Adopted {
    let ours = Vec::from_iter(Stat::ALL.iter().map(Stat::to_string));
    let is_ours = pack.stats == ours;
    let names = std::mem::replace(&mut pack.stats, ours);
    let numbering = Numbering { stats: names.iter().map(|name| Stat::from_word(name)).collect(), names };
    pack.units.iter_mut().try_for_each(|unit| numbering.unit(unit))?;
    if is_ours {
        return Ok(());
    }
    for buff in &mut pack.buffs {
        numbering.modifiers(&mut buff.add).and(numbering.modifiers(&mut buff.percent))?;
    }
    let mut reading =
        in_pack(pack).into_iter().flatten().filter(|term| matches!(term.kind, TermKind::Stat | TermKind::AimStat));
    reading.try_for_each(|term| numbering.renumber(&mut term.index))
}
