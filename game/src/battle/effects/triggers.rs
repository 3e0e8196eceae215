//! Fires attributes and the blocks of attached scripts.

use halfgrid_schemas::Num;
use halfgrid_schemas::content::Trigger;
use halfgrid_schemas::pack::{self, Attribute, AttributeIndex, Block, BlockTrigger, BuffIndex, ScriptIndex};
use smallvec::SmallVec;

use super::script::Act;
use crate::battle::state::{BattleMut, Fighter, Frame, UnitIndex};
use crate::{BlockView, EventKind, pack::modifier};

/// The bits of a halo's mask.
const ALLIES: u32 = 1;
const ENEMIES: u32 = 2;
const RESONATING_ALLIES: u32 = 4;

/// The single moves between the nearest cells of two units, with the two front columns side by side.
fn steps_between(a: &Fighter, b: &Fighter) -> u32 {
    let gap = |a: (i16, i16), b: (i16, i16)| (a.0 - b.1).max(b.0 - a.1).max(0) as u32;
    let rows = gap((a.at.core.row, a.at.corner().row), (b.at.core.row, b.at.corner().row));
    let cols = gap((a.at.core.col, a.at.corner().col), (b.at.core.col, b.at.corner().col));
    rows + if a.side == b.side { cols } else { u32::from(a.depth + b.depth) + 1 }
}

/// The blocks that a `cmd` attribute attaches: those of the script that it names, or else its own.
pub fn blocks_of<'a>(attribute: &'a Attribute, tables: &'a pack::Pack) -> &'a Vec<Block> {
    attribute.subjects.first().map_or(&attribute.blocks, |&script| &tables[ScriptIndex::from(script)].blocks)
}

impl<'a> BattleMut<'a> {
    /// A unit's attributes of one trigger that are on, each with its index and value.
    pub fn attributes_on(
        &mut self,
        holder: UnitIndex,
        trigger: Trigger,
    ) -> SmallVec<[(AttributeIndex, &'a Attribute, Num); 2]> {
        if !self.unit(holder).traits.has(trigger) {
            return SmallVec::new();
        }
        self.spend(self.tables.attributes.len() / 64);
        if self.state.halt.is_some() {
            return SmallVec::new();
        }
        let of_trigger =
            self.tables.each::<AttributeIndex>().filter(|(_, attribute)| attribute.trigger == trigger.into());
        let valued = of_trigger.map(|(index, attribute)| (index, attribute, self.read().attribute(holder, index)));
        valued.filter(|(.., value)| !value.is_zero()).collect()
    }

    /// Fires the attributes of `frame.caster` that `answer`, and says whether one cancelled the hit or the fall.
    #[inline]
    pub fn fire(&mut self, trigger: Trigger, frame: Frame, answers: impl Fn(&Attribute) -> bool) -> bool {
        self.unit(frame.caster).traits.has(trigger) && self.fire_all(trigger, frame, &answers)
    }

    fn fire_all(&mut self, trigger: Trigger, frame: Frame, answers: &dyn Fn(&Attribute) -> bool) -> bool {
        let by_chance = matches!(trigger, Trigger::HitChance | Trigger::Every5Hits);
        let has_cancelled = self.attributes_on(frame.caster, trigger).into_iter().any(|(index, attribute, value)| {
            if !answers(attribute) || by_chance && !self.state.dice.chance(value) {
                return false;
            }
            let act = self.run_attribute(index, value, frame);
            trigger == Trigger::HitChance && act.swallowed || trigger == Trigger::OnDead && act.stopped
        });
        self.react(trigger, frame);
        has_cancelled
    }

    /// For a trigger with no other party.
    pub fn fire_for_all(&mut self, trigger: Trigger, units: &[UnitIndex]) {
        for &unit in units {
            if self.unit(unit).stands() {
                self.fire(trigger, Frame::new(unit, None), |_| true);
            }
        }
    }

    fn run_attribute(&mut self, index: AttributeIndex, value: Num, frame: Frame) -> Act<'static> {
        let mut act = Act::new(Frame { value, stacks: self.granting_stacks(frame.caster, index), ..frame });
        if let Some(routine) = self.tables[index].routine {
            self.nested(routine, true, |run| run.run(routine, 0, &mut act));
        }
        act
    }

    /// The stacks of the buff that gives a unit an attribute.
    fn granting_stacks(&self, holder: UnitIndex, attribute: AttributeIndex) -> u32 {
        let grants = |buff: BuffIndex| modifier(&self.tables[buff].add, attribute.stat()).is_some();
        let granting = self.state.held.iter().filter(|held| held.holder == holder && held.buff.is_some_and(grants));
        granting.map(|held| held.stacks).max().unwrap_or(0)
    }

    pub fn shine_halos(&mut self) {
        let present = UnitIndex::first(self.state.units.len());
        for holder in present.clone() {
            for (index, attribute, value) in self.attributes_on(holder, Trigger::Halo) {
                for unit in present.clone() {
                    let centre = self.unit(holder);
                    let other = self.unit(unit);
                    let kinds = if other.side != centre.side {
                        ENEMIES
                    } else if self.read().resonates(unit) {
                        ALLIES | RESONATING_ALLIES
                    } else {
                        ALLIES
                    };
                    if centre.stands()
                        && other.stands()
                        && attribute.mask & kinds != 0
                        && steps_between(centre, other) <= attribute.cells
                    {
                        self.run_attribute(index, value, Frame::new(holder, Some(unit)));
                    }
                }
            }
        }
    }

    /// The condition sees each unit as both caster and target.
    pub fn add_global_stats(&mut self, holder: UnitIndex, units: &[UnitIndex]) {
        for (index, attribute, value) in self.attributes_on(holder, Trigger::GlobalAddStat) {
            for &unit in units {
                if self
                    .optional(&attribute.condition, &Frame { value, ..Frame::new(unit, Some(unit)) })
                    .is_some_and(Num::is_zero)
                {
                    continue;
                }
                if let Some(&buff) = attribute.subjects.first() {
                    self.give_buff(unit, holder, buff.into());
                }
                self.run_attribute(index, value, Frame::new(holder, Some(unit)));
            }
        }
    }

    /// Tells the host of each `polymorph` and `name_prefix` that has come on or gone off.
    pub fn update_looks(&mut self, unit: UnitIndex) {
        let on =
            [Trigger::Polymorph, Trigger::NamePrefix].into_iter().flat_map(|trigger| self.attributes_on(unit, trigger));
        let now: Vec<_> = on.map(|(index, ..)| (unit, index)).collect();
        let before: Vec<_> =
            self.state.extra_list(|extras| &extras.looks).iter().copied().filter(|look| look.0 == unit).collect();
        for (on, these, others) in [(false, &before, &now), (true, &now, &before)] {
            for &look in these.iter().filter(|look| !others.contains(look)) {
                let looks = &mut self.state.extras_mut().looks;
                if on {
                    looks.push(look);
                } else {
                    looks.retain(|known| *known != look);
                }
                let Attribute { id, words, .. } = &self.tables[look.1];
                self.emit(|field| EventKind::LookChanged {
                    unit: field.id(unit),
                    attribute: id.clone(),
                    on,
                    arguments: words.clone(),
                });
            }
        }
    }

    #[inline]
    pub fn has_blocks(&self, unit: UnitIndex) -> bool {
        let fighter = self.unit(unit);
        fighter.scripted || fighter.traits.has(Trigger::Cmd)
    }

    /// A unit's attached blocks of one trigger, each with the value of the attribute that attaches it.
    pub fn blocks(&mut self, unit: UnitIndex, trigger: BlockTrigger) -> SmallVec<[(&'a Block, Num); 2]> {
        let own = self.definition(unit).script;
        let placed = self.read().placement(unit).and_then(|it| it.script);
        let scripts = own.into_iter().chain(placed.filter(|_| placed != own));
        let attached = scripts.map(|script| (&self.tables[script].blocks, Num::ZERO));
        let mut lists: SmallVec<[_; 2]> = attached.collect();
        for (_, attribute, value) in self.attributes_on(unit, Trigger::Cmd) {
            lists.push((blocks_of(attribute, self.tables), value));
        }
        self.spend(lists.iter().map(|(blocks, _)| blocks.len() / 16).sum());
        let all = lists.into_iter().flat_map(|(blocks, value)| blocks.iter().map(move |block| (block, value)));
        all.filter(|(block, _)| block.trigger == trigger).collect()
    }

    #[inline]
    pub fn fire_blocks(&mut self, trigger: BlockTrigger, subject: Option<u32>, frame: Frame) {
        if self.has_blocks(frame.caster) {
            for (block, value) in self.blocks(frame.caster, trigger) {
                if block.subject.is_none_or(|wanted| Some(wanted) == subject) {
                    self.fire_block(block, Frame { value, ..frame });
                }
            }
        }
    }

    fn fire_block(&mut self, block: &Block, frame: Frame) {
        let once = (block.trigger == BlockTrigger::HpPct).then_some((frame.caster, block.routine));
        if let Some(key) = once
            && (self.state.extra_list(|extras| &extras.fired).contains(&key)
                || self.read().hp_percent(frame.caster) >= self.evaluate(&block.percent, &frame))
        {
            return;
        }
        self.nested(block.routine, true, |run| {
            run.spend(1);
            if let Some(key) = once {
                run.state.extras_mut().fired.push(key);
            }
            if run.optional(&block.condition, &frame).is_none_or(|holds| !holds.is_zero()) {
                if let Some(sink) = &mut run.sink {
                    BlockView::of(block, run.tables).into_iter().for_each(|block| sink.block_fired(block));
                }
                run.run(block.routine, 0, &mut Act::new(frame));
            }
        });
    }
}
