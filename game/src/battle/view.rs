//! What a host game, an editor or a policy can see of a battle.

use std::collections::BTreeMap;

use halfgrid_schemas::content::{Status, ZoneKind};
use halfgrid_schemas::pack::{self, BlockTrigger, Op, Trigger};
use halfgrid_schemas::{Cell, Footprint, Num, Side, Stat};
use serde::Serialize;
use serde::ser::SerializeMap;

use super::state::{FOREVER, Fighter, Frame, Ix, Presence, State, Tally, Work};
use super::{Battle, Field, Idling, Run};
use crate::{EventKind, Pack, Spoils};

/// One unit of a battle.
#[derive(Clone, Copy)]
pub struct UnitView<'a> {
    field: Field<'a>,
    index: Ix,
}

/// A buff that a unit holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BuffView<'a> {
    pub buff: &'a str,
    pub stacks: u32,
    /// The turn at whose end it expires, or `None` for the whole battle.
    pub until: Option<u32>,
}

/// A zone on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ZoneView {
    pub kind: ZoneKind,
    pub side: Side,
    pub cell: Cell,
    pub amount: Num,
}

/// A timer or a wait that is running.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TimerView {
    pub name: String,
    /// The turn at whose end it is over.
    pub due: u32,
}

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

impl<'a> UnitView<'a> {
    #[inline]
    fn fighter(self) -> &'a Fighter {
        self.field.unit(self.index)
    }

    /// Its position among the battle's units. Placements come first, in their order.
    #[inline]
    pub fn index(self) -> u8 {
        self.index
    }

    /// What plays and events call it.
    pub fn id(self) -> String {
        self.field.id(self.index)
    }

    pub fn definition(self) -> &'a pack::Unit {
        self.field.definition(self.index)
    }

    /// Its name in `language`, after any `name_prefix` that is on.
    pub fn name(self, language: &str) -> String {
        let named = |info: &'a Option<Box<pack::Info>>, id: &'a String| {
            info.as_ref().and_then(|it| it.name_in(language)).unwrap_or(id)
        };
        let prefixes =
            self.looks().filter(|look| look.trigger == Trigger::NamePrefix).map(|look| named(&look.info, &look.id));
        prefixes.chain([named(&self.definition().info, &self.definition().id)]).collect::<Vec<_>>().join(" ")
    }

    /// Its `polymorph` and `name_prefix` attributes that are on.
    pub fn looks(self) -> impl Iterator<Item = &'a pack::Attribute> {
        let looks = self.field.state.noted(|notes| &notes.looks).iter().filter(move |look| look.0 == self.index);
        looks.map(move |look| &self.field.pack.tables.attributes[look.1 as usize])
    }

    #[inline]
    pub fn side(self) -> Side {
        self.fighter().side
    }

    #[inline]
    pub fn presence(self) -> Presence {
        self.fighter().presence
    }

    #[inline]
    pub fn stands(self) -> bool {
        self.fighter().stands()
    }

    pub fn footprint(self) -> Footprint {
        self.fighter().at
    }

    #[inline]
    pub fn is_leader(self) -> bool {
        self.fighter().leader
    }

    #[inline]
    pub fn hp(self) -> i64 {
        self.fighter().hp
    }

    #[inline]
    pub fn max_hp(self) -> i64 {
        self.fighter().max_hp
    }

    #[inline]
    pub fn shield(self) -> i64 {
        self.fighter().shield
    }

    /// A stat as formulas read it now.
    pub fn stat(self, stat: Stat) -> Num {
        self.field.read(self.index, stat as u32)
    }

    /// Its active intent or weapon, and the turns until it acts.
    pub fn intent(self) -> Option<(&'a pack::Skill, u32)> {
        self.fighter().skill.map(|skill| (&self.field.pack.tables.skills[skill as usize], self.fighter().count))
    }

    /// The indices of the units that its intent would aim at, going by positions alone. Empty if it would idle.
    pub fn aim(self) -> impl Iterator<Item = u8> + use<> {
        let acting =
            self.intent().filter(|(skill, _)| skill.aims && self.stands() && self.field.holds(self.index, skill));
        acting.map(|(skill, _)| self.field.targets(self.index, &skill.range)).into_iter().flatten()
    }

    pub fn statuses(self) -> impl Iterator<Item = Status> {
        Status::ALL.iter().copied().filter(move |&status| self.fighter().is(status))
    }

    pub fn buffs(self) -> impl Iterator<Item = BuffView<'a>> {
        self.field.state.held.iter().filter(move |held| held.holder == self.index).filter_map(move |held| {
            let buff = &self.field.pack.tables.buffs[held.buff? as usize].id;
            Some(BuffView { buff, stacks: held.stacks, until: (held.until != FOREVER).then_some(held.until) })
        })
    }

    /// The yin-yang gauge, if it is a character.
    pub fn gauge(self) -> Option<u8> {
        self.fighter().gauge
    }

    /// The resonance that it has gathered.
    pub fn resonance(self) -> Num {
        self.fighter().resonance
    }

    pub fn resonates(self) -> bool {
        self.field.resonates(self.index)
    }

    /// Whether its ethereal shield would cancel a hit in the next turn.
    pub fn is_warded(self) -> bool {
        self.field.is_warded(self.index, self.field.state.turn + 1)
    }

    #[inline]
    pub fn tally(self) -> Tally {
        self.fighter().tally
    }
}

impl Battle {
    pub fn pack(&self) -> &Pack {
        &self.stage.pack
    }

    pub fn encounter(&self) -> &pack::Encounter {
        &self.stage.encounter
    }

    /// Every unit that has been on the board, fallen ones too.
    #[inline]
    pub fn units(&self) -> impl Iterator<Item = UnitView<'_>> + Clone {
        let field = self.field();
        (0..self.state.units.len() as Ix)
            .map(move |index| UnitView { field, index })
            .filter(|unit| unit.presence() != Presence::OffBoard)
    }

    pub fn unit(&self, id: &str) -> Option<UnitView<'_>> {
        self.field().find(id).map(|index| UnitView { field: self.field(), index })
    }

    /// What to call the unit with an id in a sentence: its name and that id.
    pub fn label(&self, id: &str, language: &str) -> String {
        self.unit(id).map_or_else(|| id.into(), |unit| format!("{} ({id})", unit.name(language)))
    }

    pub fn zones(&self) -> impl Iterator<Item = ZoneView> {
        self.state.zones.iter().map(|zone| ZoneView {
            kind: zone.kind,
            side: zone.side,
            cell: zone.cell,
            amount: zone.amount,
        })
    }

    /// Whether a row has collapsed for allies, and whether it is fortified.
    pub fn row_marks(&self, row: i16) -> (bool, bool) {
        let bit = if (1..=5).contains(&row) { 1 << (row - 1) } else { 0 };
        (self.state.collapsed & bit != 0, self.state.fortified & bit != 0)
    }

    pub fn is_paused(&self) -> bool {
        self.state.paused
    }

    /// The script variables that have been set.
    pub fn variables(&self) -> BTreeMap<&str, i64> {
        let names = &self.stage.pack.tables().variables;
        self.state
            .noted(|notes| &notes.variables)
            .iter()
            .map(|&(index, value)| (names[index as usize].as_str(), value))
            .collect()
    }

    pub fn timers(&self) -> Vec<TimerView> {
        let tables = self.stage.pack.tables();
        let name = |work: Work| match work {
            Work::Timer { name, .. } => tables.names[name as usize].clone(),
            Work::UnitTimer { name, unit } => format!("{} of {}", tables.names[name as usize], self.field().id(unit)),
            Work::Resume { routine, .. } | Work::Line { routine, .. } => {
                format!("a wait in {}", tables.routines[routine as usize].source)
            }
        };
        self.state
            .noted(|notes| &notes.tasks)
            .iter()
            .map(|task| TimerView { name: name(task.work), due: task.due })
            .collect()
    }

    /// The kills, captures and coins so far.
    pub fn spoils(&self) -> Spoils {
        let (mut spoils, mut coins) = (Spoils::default(), 0);
        for enemy in self.units().filter(|unit| unit.side() == Side::Enemy) {
            let counts = match enemy.presence() {
                Presence::Fallen => &mut spoils.kills,
                Presence::Captured => &mut spoils.captures,
                _ => continue,
            };
            *counts.entry(enemy.definition().id.clone()).or_default() += 1;
            coins += i64::from(enemy.definition().coins);
        }
        let bonus = self.units().filter(|unit| unit.side() == Side::Ally).map(|ally| ally.stat(Stat::CoinBonus)).max();
        spoils.coins = Num::from(coins).raised_by(bonus.unwrap_or_default()).round() as u64;
        spoils
    }

    fn on_copy<T>(&self, sink: &mut dyn crate::Sink, work: impl FnOnce(&mut Run) -> T) -> T {
        work(&mut Run::new(&self.stage, &mut State::clone(&self.state), sink))
    }

    /// What the unit with this index would do if it acted now. `None` if it has no intent or does not stand.
    pub fn forecast(&self, unit: u8) -> Option<Forecast> {
        let (skill, _) = self.units().find(|it| it.index == unit && it.stands())?.intent()?;
        Some(match self.on_copy(&mut (), |run| run.decide(unit, skill)) {
            Ok(targets) => {
                Forecast { idles: None, targets: targets.into_iter().flatten().filter(|_| skill.aims).collect() }
            }
            Err(reason) => Forecast { idles: Some(reason), targets: Vec::new() },
        })
    }

    /// Whether the player can interact with the unit with this index.
    pub fn is_interactive(&self, unit: u8) -> bool {
        let stands = self.units().any(|it| it.index == unit && it.stands());
        stands && self.on_copy(&mut (), |run| !run.blocks(unit, BlockTrigger::Interactive).is_empty())
    }

    /// What the damage steps of an intent, weapon or soul do to `target`, over 400 rolls. A dodge counts as 0.
    pub fn spread(&self, skill: &str, attacker: u8, target: u8) -> Option<Spread> {
        const ROLLS: u32 = 400;
        let tables = self.stage.pack.tables();
        let action = &tables.routines[tables.skills.iter().find(|it| it.id == skill)?.action as usize];
        [attacker, target].iter().all(|&unit| self.units().any(|it| it.index == unit && it.stands())).then_some(())?;
        let (frame, id) = (Frame::new(attacker, Some(target)), self.field().id(target));
        let roll = |seed: u32| {
            let mut events = Vec::<crate::Event>::new();
            self.on_copy(&mut events, |run| {
                run.state.dice = crate::dice::Dice::new(seed.into());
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

impl Serialize for UnitView<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (fighter, mut map) = (self.fighter(), serializer.serialize_map(None)?);
        map.serialize_entry("unit", &self.definition().id)?;
        map.serialize_entry("side", &fighter.side)?;
        map.serialize_entry("presence", &fighter.presence)?;
        for (key, value) in
            [("hp", fighter.hp), ("max_hp", fighter.max_hp), ("shield", fighter.shield), ("mp", fighter.mp)]
        {
            map.serialize_entry(key, &value)?;
        }
        map.serialize_entry("col", &fighter.at.core.col)?;
        map.serialize_entry("row", &fighter.at.core.row)?;
        map.serialize_entry("size", &fighter.at.size)?;
        map.serialize_entry("intent", &self.intent().map(|(skill, _)| &skill.id))?;
        map.serialize_entry("countdown", &self.intent().map(|(_, count)| count))?;
        map.serialize_entry("buffs", &self.buffs().collect::<Vec<_>>())?;
        map.serialize_entry("statuses", &self.statuses().collect::<Vec<_>>())?;
        if let Some(gauge) = fighter.gauge {
            map.serialize_entry("gauge", &gauge)?;
            map.serialize_entry("resonance", &fighter.resonance)?;
            map.serialize_entry("resonating", &self.resonates())?;
        }
        map.end()
    }
}

/// The state that `halfgrid play --format json` prints, without the events.
impl Serialize for Battle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("outcome", &self.outcome())?;
        map.serialize_entry("turn", &self.turn())?;
        map.serialize_entry("cost", &self.cost())?;
        map.serialize_entry("vars", &self.variables())?;
        map.serialize_entry("units", &self.units().map(|unit| (unit.id(), unit)).collect::<BTreeMap<_, _>>())?;
        map.serialize_entry("zones", &self.zones().collect::<Vec<_>>())?;
        map.serialize_entry("spoils", &self.spoils())?;
        map.end()
    }
}
