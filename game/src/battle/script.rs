//! Runs routines: their order, their waits and their limits.

use halfgrid_schemas::pack::{BlockTrigger, Instruction, Op, Priority, Range, Rows};
use halfgrid_schemas::{Cell, Num, Side};

use super::Run;
use super::movement::Obstacle;
use super::state::{Frame, Group, Identity, Ix, Task, Work};
use crate::Halt;

const MOST_STEPS: usize = 100_000;
/// Thirty turns at the limit. Without it, a long battle could send more events than a host has memory for.
const MOST_STEPS_IN_ALL: usize = 30 * MOST_STEPS;
const DEEPEST_TRIGGER: usize = 16;
const DEEPEST_CALL: usize = 64;
const MOST_WAITING: usize = 1000;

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
    pub partner: Option<Ix>,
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
            obstacle: None,
            stopped: false,
            swallowed: false,
        }
    }

    #[inline]
    pub fn aimed(caster: Ix, range: &'r Range, expected: Option<Group>) -> Self {
        Self { range, expected, ..Self::new(Frame::new(caster, None)) }
    }
}

/// Lines whose delay is under a turn, with the time at which each is due.
type Soon = Vec<(Num, usize, Frame)>;

impl<'a> Run<'a> {
    #[inline]
    pub fn spend(&mut self, steps: usize) {
        self.steps += steps;
        if self.steps > MOST_STEPS {
            self.stop("a turn ran more than 100,000 script steps");
        }
    }

    /// Adds this turn's steps to the battle's.
    #[inline]
    pub fn tally_steps(&mut self) {
        self.state.steps += self.steps;
        if self.state.steps > MOST_STEPS_IN_ALL && !self.state.is_over() {
            self.stop("the battle ran more than 3,000,000 script steps");
        }
    }

    #[cold]
    pub fn stop(&mut self, limit: &'static str) {
        if self.state.halt.is_none() {
            let running =
                self.chain.iter().map(|&(routine, _)| routine).chain(self.chain.is_empty().then_some(self.line.0));
            let chain = running
                .filter_map(|routine| Some(self.tables.routines.get(routine as usize)?.source.clone()))
                .collect();
            self.state.halt = Some(Box::new(Halt { turn: self.state.turn, limit, chain }));
        }
    }

    /// Does `work` as a further link in the chain of routines, unless that is past a limit.
    pub fn nested(&mut self, routine: u32, by_trigger: bool, work: impl FnOnce(&mut Self)) {
        self.chain.push((routine, by_trigger));
        if self.chain.iter().filter(|(_, by_trigger)| *by_trigger).count() > DEEPEST_TRIGGER {
            self.stop("triggers nest more than 16 deep");
        } else if self.chain.len() > DEEPEST_CALL {
            self.stop("scripts start each other more than 64 deep");
        } else {
            work(self);
        }
        self.chain.pop();
    }

    /// Runs a script's commands for the allies' caster off the board.
    pub fn run_script(&mut self, script: u32) {
        let frame = Frame::new(self.off_board(Identity::Master, Side::Ally), None);
        self.call(self.tables.scripts[script as usize].body, frame);
    }

    pub fn call(&mut self, routine: u32, frame: Frame) {
        self.nested(routine, false, |run| run.run(routine, 0, &mut Act::new(frame)));
    }

    /// Runs a routine from its instruction `from`.
    pub fn run(&mut self, routine: u32, from: usize, act: &mut Act) {
        let instructions = &self.tables.routines[routine as usize].instructions;
        let outer = self.line;
        let mut soon = Soon::new();
        let mut clock = Num::ZERO;
        for (index, instruction) in instructions.iter().enumerate().skip(from) {
            self.line = (routine, instruction.line);
            self.spend(1);
            if self.state.halt.is_some() {
                break;
            }
            if instruction.line == 0 {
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
        self.line = outer;
    }

    /// Runs or schedules one script line, and says whether the next may follow now.
    #[inline(never)]
    fn run_line(&mut self, routine: u32, index: usize, act: &mut Act, soon: &mut Soon, clock: &mut Num) -> bool {
        let instruction = &self.tables.routines[routine as usize].instructions[index];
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

    fn catch_up(&mut self, routine: u32, act: &mut Act, soon: &mut Soon, until: Num) {
        self.spend(soon.len());
        soon.sort_by_key(|&(due, ..)| due);
        for (_, index, frame) in soon.drain(..soon.partition_point(|&(due, ..)| due <= until)) {
            let instruction = &self.tables.routines[routine as usize].instructions[index];
            self.line = (routine, instruction.line);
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
        let tasks = &mut self.state.notes_mut().tasks;
        tasks.retain(|task| match (task.work, work) {
            (Work::Timer { name: old, .. }, Work::Timer { name, .. }) => old != name,
            (old, Work::UnitTimer { .. }) => old != work,
            _ => true,
        });
        tasks.push(Task { due, work, frame });
        if tasks.len() > MOST_WAITING {
            self.stop("more than 1,000 timers and delayed lines are waiting");
        }
        due
    }

    #[inline]
    pub fn run_due_tasks(&mut self) {
        let turn = self.state.turn;
        while let Some(index) = self.state.noted(|notes| &notes.tasks).iter().position(|task| task.due <= turn) {
            if self.state.halt.is_some() {
                return;
            }
            let Task { work, frame, .. } = self.state.notes_mut().tasks.remove(index);
            match work {
                Work::Resume { routine, next } => {
                    self.nested(routine, false, |run| run.run(routine, next, &mut Act::new(frame)));
                }
                Work::Line { routine, index } => self.nested(routine, false, |run| {
                    run.catch_up(routine, &mut Act::new(frame), &mut vec![(Num::ZERO, index, frame)], Num::ZERO);
                    run.line.1 = 0;
                }),
                Work::Timer { script, .. } => self.call(self.tables.scripts[script as usize].body, frame),
                Work::UnitTimer { name, unit } if !self.has_left(unit) => {
                    self.fire_blocks(BlockTrigger::OnTimer, Some(name), Frame::new(unit, None));
                }
                Work::UnitTimer { .. } => {}
            }
        }
    }
}
