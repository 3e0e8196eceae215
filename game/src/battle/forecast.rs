//! What would happen, found by trying it on a copy of the battle.

use halfgrid_schemas::pack::{BlockTrigger, Op, Trigger};

use super::state::{Frame, State};
use super::{Battle, Idling, Run};
use crate::{Event, EventKind, Sink, dice::Dice};

/// What a unit would do if its count ran out now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    /// Why it would idle, or `None` if it would act.
    pub idles: Option<Idling>,
    /// The indices of its targets, best first.
    pub targets: Vec<u8>,
}

/// The damage of an action's hits on one target, over many rolls of the dice.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spread {
    pub lowest: i64,
    pub mean: f64,
    pub highest: i64,
}

impl Battle {
    fn stands(&self, unit: u8) -> bool {
        self.unit_at(unit).is_some_and(|it| it.stands())
    }

    pub(super) fn on_copy<T>(&self, sink: &mut dyn Sink, work: impl FnOnce(&mut Run) -> T) -> T {
        work(&mut Run::new(&self.stage, &mut State::clone(&self.state), sink))
    }

    /// What the unit with this index would do if it acted now. `None` if it has no intent or does not stand.
    pub fn forecast(&self, unit: u8) -> Option<Forecast> {
        let skill = self.unit_at(unit).filter(|it| it.stands())?.skill()?;
        Some(match self.on_copy(&mut (), |run| run.decide(unit, skill)) {
            Ok(targets) => {
                Forecast { idles: None, targets: targets.into_iter().flatten().filter(|_| skill.aims).collect() }
            }
            Err(reason) => Forecast { idles: Some(reason), targets: Vec::new() },
        })
    }

    /// Whether the player can interact with the unit with this index.
    pub fn is_interactive(&self, unit: u8) -> bool {
        let field = self.field();
        let may_have_blocks = || {
            let script = field.definition(unit).script.or_else(|| field.placement(unit)?.script);
            script.is_some() || field.unit(unit).traits.has(Trigger::Cmd)
        };
        self.stands(unit)
            && may_have_blocks()
            && self.on_copy(&mut (), |run| !run.blocks(unit, BlockTrigger::Interactive).is_empty())
    }

    /// What the damage steps of an intent, weapon or soul do to `target`, over 400 rolls. A dodge counts as 0.
    pub fn spread(&self, skill: &str, attacker: u8, target: u8) -> Option<Spread> {
        const ROLLS: u32 = 400;
        let tables = self.stage.pack.tables();
        let action = &tables.routines[tables.skills.iter().find(|it| it.id == skill)?.action as usize];
        if !self.stands(attacker) || !self.stands(target) {
            return None;
        }
        let frame = Frame::new(attacker, Some(target));
        let id = self.field().id(target);
        let roll = |seed: u32| {
            let mut events = Vec::<Event>::new();
            self.on_copy(&mut events, |run| {
                run.state.dice = Dice::new(seed.into());
                for instruction in &action.instructions {
                    if let Op::Hit(hit) = &instruction.op
                        && run.unit(target).stands()
                    {
                        run.strike(hit, target, &frame);
                    }
                }
            });
            events.iter().fold(0_i64, |sum, event| match &event.kind {
                EventKind::Hit { unit, damage, .. } | EventKind::Healed { unit, amount: damage, .. } if *unit == id => {
                    sum.saturating_add(*damage)
                }
                _ => sum,
            })
        };
        let rolls: Vec<i64> = (0..ROLLS).map(roll).collect();
        let mean = rolls.iter().map(|&damage| damage as f64).sum::<f64>() / f64::from(ROLLS);
        Some(Spread { lowest: *rolls.iter().min()?, mean, highest: *rolls.iter().max()? })
    }
}
