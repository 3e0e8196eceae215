//! Runs routines: their order, their waits and their limits.

use halfgrid_schemas::pack::{
    BlockTrigger, Instruction, Op, Priority, Range, RoutineIndex, Rows, ScriptIndex, Written,
};
use halfgrid_schemas::{Cell, Num, Side};

use super::movement::Obstacle;
use crate::battle::state::{BattleMut, Frame, Group, Identity, Link, Running, Task, UnitIndex, Work};
use crate::{Halt, Limit};

const FRONT_OF_ROW: Range = Range {
    rows: Rows::Same,
    depth: 1,
    priority: Priority::Frontmost,
    ignore_cover: false,
    max_targets: u8::MAX,
    tag: 0,
};

/// One run of a routine.
pub struct Act<'r> {
    pub frame: Frame,
    pub range: &'r Range,
    /// What the range found just before the first step. It holds only for that step.
    pub expected: Option<Group>,
    pub targets: Option<Group>,
    /// What a card's play named.
    pub cell: Option<Cell>,
    pub partner: Option<UnitIndex>,
    /// The cell that a card is aimed at, where its caster lays zones and summons.
    pub spot: Option<(Side, Cell)>,
    /// The first impossible move, which refuses a card.
    pub obstacle: Option<Obstacle>,
    /// Whether `stop` or `swallow_dmg` ran.
    pub stopped: bool,
    pub swallowed: bool,
}

impl<'r> Act<'r> {
    #[inline]
    pub fn new(frame: Frame) -> Self {
        Self {
            frame,
            range: &FRONT_OF_ROW,
            expected: None,
            targets: None,
            cell: None,
            partner: None,
            spot: None,
            obstacle: None,
            stopped: false,
            swallowed: false,
        }
    }

    #[inline]
    pub fn aimed(caster: UnitIndex, range: &'r Range, expected: Option<Group>) -> Self {
        Self { range, expected, ..Self::new(Frame::new(caster, None)) }
    }
}

/// Lines whose delay is under a turn, with the time at which each is due.
type Soon = Vec<(Num, usize, Frame)>;

impl<'a> BattleMut<'a> {
    #[inline]
    pub fn spend(&mut self, steps: usize) {
        self.steps += steps;
        if self.steps > Limit::StepsInTurn.most() {
            self.stop(Limit::StepsInTurn);
        }
    }

    /// Adds this turn's steps to the battle's.
    #[inline]
    pub fn tally_steps(&mut self) {
        self.state.steps += self.steps;
        if self.state.steps > Limit::StepsInBattle.most() && !self.state.is_over() {
            self.stop(Limit::StepsInBattle);
        }
    }

    #[cold]
    pub fn stop(&mut self, code: Limit) {
        if self.state.halt.is_none() {
            let running =
                self.chain.iter().map(|link| link.routine).chain(self.chain.is_empty().then_some(self.running.routine));
            let chain = running
                .filter_map(|routine| Some(self.tables.routines.get(routine.position())?.source.clone()))
                .collect();
            self.state.halt = Some(Box::new(Halt { turn: self.state.turn, limit: code.sentence(), code, chain }));
        }
    }

    /// Does `work` as a further link in the chain of routines, unless that is past a limit.
    pub fn nested(&mut self, routine: RoutineIndex, by_trigger: bool, work: impl FnOnce(&mut Self)) {
        self.chain.push(Link { routine, by_trigger });
        if self.chain.iter().filter(|link| link.by_trigger).count() > Limit::TriggerDepth.most() {
            self.stop(Limit::TriggerDepth);
        } else if self.chain.len() > Limit::CallDepth.most() {
            self.stop(Limit::CallDepth);
        } else {
            work(self);
        }
        self.chain.pop();
    }

    /// Runs a script's commands for the allies' caster off the board.
    pub fn run_script(&mut self, script: ScriptIndex) {
        let frame = Frame::new(self.off_board(Identity::Master, Side::Ally), None);
        self.call(self.tables[script].body, frame);
    }

    pub fn call(&mut self, routine: RoutineIndex, frame: Frame) {
        self.nested(routine, false, |run| run.run(routine, 0, &mut Act::new(frame)));
    }

    /// Runs a routine from its instruction `from`.
    pub fn run(&mut self, routine: RoutineIndex, from: usize, act: &mut Act) {
        let instructions = &self.tables[routine].instructions;
        let outer = self.running;
        let mut soon = Soon::new();
        let mut clock = Num::ZERO;
        for (index, instruction) in instructions.iter().enumerate().skip(from) {
            self.running = Running { routine, written: instruction.written() };
            self.spend(1);
            if self.state.halt.is_some() {
                break;
            }
            if instruction.written() == Written::Step {
                // A unit that has left the battle takes no more steps.
                if self.has_left(act.frame.caster) {
                    break;
                }
                self.execute(instruction, act);
                act.expected = None;
            } else if !self.run_line(routine, index, act, &mut soon, &mut clock) {
                break;
            }
        }
        if !soon.is_empty() {
            self.catch_up(routine, act, &mut soon, Num::MAX);
        }
        self.running = outer;
    }

    /// Runs or schedules one script line, and says whether the next may follow now.
    #[inline(never)]
    fn run_line(
        &mut self,
        routine: RoutineIndex,
        index: usize,
        act: &mut Act,
        soon: &mut Soon,
        clock: &mut Num,
    ) -> bool {
        let instruction = &self.tables[routine].instructions[index];
        let Some(frame) = self.frame_for(instruction, &act.frame) else { return true };
        let waits = if let Op::Wait(wait) = &instruction.op { Some(&wait.amount) } else { None };
        let seconds = self.evaluate(waits.unwrap_or(&instruction.delay), &frame).at_least_zero();
        if seconds >= self.rules.turn_seconds.into() {
            let work =
                if waits.is_some() { Work::Resume { routine, next: index + 1 } } else { Work::Line { routine, index } };
            self.schedule(work, seconds, frame);
            return waits.is_none();
        }
        if waits.is_some() {
            *clock += seconds;
            self.catch_up(routine, act, soon, *clock);
        } else if seconds.is_zero() {
            self.execute_line(instruction, frame, act);
        } else {
            soon.push((*clock + seconds, index, frame));
        }
        // In `on_dead` it saves the unit, and the lines after it go on to heal or speak.
        !act.stopped || self.unit(act.frame.caster).falling
    }

    fn catch_up(&mut self, routine: RoutineIndex, act: &mut Act, soon: &mut Soon, until: Num) {
        self.spend(soon.len());
        soon.sort_by_key(|&(due, ..)| due);
        for (_, index, frame) in soon.drain(..soon.partition_point(|&(due, ..)| due <= until)) {
            let instruction = &self.tables[routine].instructions[index];
            self.running = Running { routine, written: instruction.written() };
            self.execute_line(instruction, frame, act);
        }
    }

    /// The frame of a line that names its own caster and target. `None` if one of them is not in the battle.
    fn frame_for(&mut self, instruction: &Instruction, outer: &Frame) -> Option<Frame> {
        let mut frame = *outer;
        if let Some(who) = &instruction.caster {
            frame.caster = self.one(who, outer)?;
        }
        if let Some(who) = &instruction.target {
            frame.target = Some(self.one(who, outer)?);
        }
        Some(frame)
    }

    fn execute_line(&mut self, instruction: &'a Instruction, frame: Frame, act: &mut Act) {
        if self.state.halt.is_none()
            && self.optional(&instruction.condition, &frame).is_none_or(|holds| !holds.is_zero())
        {
            let outer = std::mem::replace(&mut act.frame, frame);
            self.execute(instruction, act);
            act.frame = outer;
        }
    }

    /// Setting a timer again moves it.
    pub fn schedule(&mut self, work: Work, seconds: Num, frame: Frame) -> u32 {
        let due = self.state.turn + self.turns(seconds);
        let tasks = &mut self.state.extras_mut().tasks;
        tasks.retain(|task| match (task.work, work) {
            (Work::Timer { name: old, .. }, Work::Timer { name, .. }) => old != name,
            (old, Work::UnitTimer { .. }) => old != work,
            _ => true,
        });
        tasks.push(Task { due, work, frame });
        if tasks.len() > Limit::Waiting.most() {
            self.stop(Limit::Waiting);
        }
        due
    }

    #[inline]
    pub fn run_due_tasks(&mut self) {
        let turn = self.state.turn;
        while let Some(index) = self.state.extra_list(|extras| &extras.tasks).iter().position(|task| task.due <= turn) {
            if self.state.halt.is_some() {
                return;
            }
            let Task { work, frame, .. } = self.state.extras_mut().tasks.remove(index);
            match work {
                Work::Resume { routine, next } => {
                    self.nested(routine, false, |run| run.run(routine, next, &mut Act::new(frame)));
                }
                Work::Line { routine, index } => self.nested(routine, false, |run| {
                    run.catch_up(routine, &mut Act::new(frame), &mut vec![(Num::ZERO, index, frame)], Num::ZERO);
                    run.running.written = Written::Step;
                }),
                Work::Timer { script, .. } => self.call(self.tables[script].body, frame),
                Work::UnitTimer { name, unit } if !self.has_left(unit) => {
                    self.fire_blocks(BlockTrigger::OnTimer, Some(name.into()), Frame::new(unit, None));
                }
                Work::UnitTimer { .. } => {}
            }
        }
    }
}
