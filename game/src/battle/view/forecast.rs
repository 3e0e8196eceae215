//! What would happen, found by trying it on a copy of the battle.

use halfgrid_schemas::content::Trigger;
use halfgrid_schemas::pack::{BlockTrigger, Op};

use crate::battle::state::{Battle, Frame, UnitIndex};
use crate::{Event, EventKind, Idling, dice::Dice};

/// What a unit would do if its count ran out now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Why it would idle, or `None` if it would act.
    pub idles: Option<Idling>,
    /// The best first.
    pub targets: Vec<UnitIndex>,
}

/// The damage of an action's hits on one target, over many rolls of the dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub lowest: i64,
    pub mean: f64,
    pub highest: i64,
}

impl Battle {
    fn stands(&self, unit: UnitIndex) -> bool {
        self.unit_at(unit).is_some_and(|it| it.stands())
    }

    /// What the unit with this index would do if it acted now. `None` if it has no intent or does not stand.
    pub fn forecast(&self, unit: UnitIndex) -> Option<Forecast> {
        let skill = self.unit_at(unit).filter(|it| it.stands())?.skill()?;
        Some(match self.on_copy(&mut (), |run| run.decide(unit, skill)) {
            Ok(targets) => {
                Forecast { idles: None, targets: targets.into_iter().flatten().filter(|_| skill.aims).collect() }
            }
            Err(reason) => Forecast { idles: Some(reason), targets: Vec::new() },
        })
    }

    /// Whether the player can interact with the unit with this index.
    pub fn is_interactive(&self, unit: UnitIndex) -> bool {
        let field = self.read();
        let may_have_blocks = || {
            let script = field.definition(unit).script.or_else(|| field.placement(unit)?.script);
            script.is_some() || field.unit(unit).traits.has(Trigger::Cmd)
        };
        self.stands(unit)
            && may_have_blocks()
            && self.on_copy(&mut (), |run| !run.blocks(unit, BlockTrigger::Interactive).is_empty())
    }

    /// What the damage steps of the attacker's intent or weapon do to `target`, over 400 rolls. A dodge counts as 0.
    pub fn spread(&self, attacker: UnitIndex, target: UnitIndex) -> Option<Spread> {
        const ROLLS: u32 = 400;
        let tables = self.layout.pack.tables();
        let action = &tables[self.unit_at(attacker)?.skill()?.action];
        if !self.stands(attacker) || !self.stands(target) {
            return None;
        }
        let frame = Frame::new(attacker, Some(target));
        let id = self.read().id(target);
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
                EventKind::Hit { unit, damage, .. } if *unit == id => sum.saturating_add(*damage),
                _ => sum,
            })
        };
        let rolls: Vec<i64> = (0..ROLLS).map(roll).collect();
        let mean = rolls.iter().map(|&damage| damage as f64).sum::<f64>() / f64::from(ROLLS);
        Some(Spread { lowest: *rolls.iter().min()?, mean, highest: *rolls.iter().max()? })
    }
}
