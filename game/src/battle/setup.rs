//! Puts units on the board: at the start, and when they join.

use halfgrid_schemas::pack::{self, BlockTrigger, Trigger};
use halfgrid_schemas::{Cell, Footprint, Num, Side, Size, Stat};

use super::state::{Fighter, Frame, Identity, Ix, Presence};
use super::{Field, Run};
use crate::{EventKind, Mishap};

/// Leaves room below `NOBODY` for the two masters and 32 emitters.
const MOST_UNITS: usize = 220;

impl<'a> Field<'a> {
    pub fn placement(self, unit: Ix) -> Option<&'a pack::Placement> {
        match self.unit(unit).identity {
            Identity::Placement(index) => Some(&self.stage.encounter.placements[usize::from(index)]),
            _ => None,
        }
    }

    /// What events and plays call a unit.
    pub fn id(self, unit: Ix) -> String {
        let Fighter { identity, side, .. } = *self.unit(unit);
        match identity {
            Identity::Placement(index) => self.stage.ids[usize::from(index)].clone(),
            Identity::Spawned(position) => side.default_id(position.into()),
            Identity::Emitter(index) => format!("EMITTER={}", self.stage.encounter.emitters[usize::from(index)].id),
            Identity::Master => if side == Side::Ally { "GM_A" } else { "GM_B" }.into(),
        }
    }

    pub fn find(self, id: &str) -> Option<Ix> {
        let placed = self.stage.ids.iter().position(|known| known == id).map(|index| index as Ix);
        // A slot that the party left empty.
        let placed = placed.filter(|&unit| self.unit(unit).presence != Presence::OffBoard);
        let mut later = self.stage.ids.len() as Ix..self.state.units.len() as Ix;
        placed.or_else(|| {
            later.find(|&unit| matches!(self.unit(unit).identity, Identity::Spawned(_)) && self.id(unit) == id)
        })
    }

    /// The cell nearest to `to` that `is_free`. Of those equally near, the one nearest the front.
    pub fn nearest(self, side: Side, to: Cell, is_free: impl Fn(Cell) -> bool) -> Option<Cell> {
        let distance =
            |cell: &Cell| ((cell.col - to.col).abs() + (cell.row - to.row).abs(), -cell.col * side.forward());
        Cell::all(self.stage.encounter.grid).filter(|&cell| is_free(cell)).min_by_key(distance)
    }

    /// A unit's intents in order, with the placement's weapon in place of its own.
    pub fn intents(self, unit: Ix) -> impl Iterator<Item = u32> + Clone + use<'a> {
        let own = &self.definition(unit).intents;
        let weapon = self.placement(unit).and_then(|it| it.weapon);
        weapon.or(own.first().copied()).into_iter().chain(own.iter().copied().skip(1))
    }
}

impl Run<'_> {
    /// Makes a unit that is not on the board yet.
    pub fn create(&mut self, identity: Identity, definition: u32, side: Side, at: Footprint) -> Ix {
        let unit = self.state.units.len() as Ix;
        let gauge = self.tables.units[definition as usize].character.as_ref().map(|it| it.gauge.min(100));
        self.state.units.push(Fighter {
            definition,
            identity,
            side,
            presence: Presence::OffBoard,
            at,
            depth: 0,
            rows: 1 << (at.core.row - 1),
            compressed: false,
            leader: false,
            scripted: false,
            pace: 0,
            hp: 0,
            max_hp: 0,
            shield: 0,
            mp: 0,
            skill: None,
            count: 0,
            idles_in_a_row: 0,
            attacks: 0,
            statuses: 0,
            traits: Default::default(),
            nonzero: 0,
            falling: false,
            gauge,
            soul_charge: Num::ZERO,
            resonance: Num::ZERO,
            resonates_until: 0,
            last_hit: 0,
            ward_spent_until: 0,
            tally: Default::default(),
        });
        let (compressed, leader) = self.field().placement(unit).map_or((false, false), |it| (it.compressed, it.leader));
        let own = self.definition(unit);
        let script = own.script.or(self.field().placement(unit).and_then(|it| it.script));
        let fighter = self.unit_mut(unit);
        fighter.compressed = compressed;
        fighter.leader = leader;
        fighter.scripted = script.is_some() || own.phases.is_some();
        self.take_stock(unit);
        self.set_pace(unit);
        self.fit_pools(unit, 0);
        unit
    }

    pub fn enter(&mut self, unit: Ix, core: Cell) {
        self.unit_mut(unit).presence = Presence::Standing;
        self.unit_mut(unit).last_hit = self.state.turn;
        self.state.put(unit, core, self.stage.encounter.grid);
        self.state.has_characters |= self.unit(unit).gauge.is_some();
        let first = self.field().intents(unit).next();
        self.set_intent(unit, first);
    }

    pub fn set_intent(&mut self, unit: Ix, skill: Option<u32>) {
        let count = skill.map_or(0, |skill| super::turn::period(&self.tables.skills[skill as usize]));
        let fighter = self.unit_mut(unit);
        fighter.skill = skill;
        fighter.count = count;
    }

    /// The caster off the board with this identity, made when it is first needed.
    pub fn off_board(&mut self, identity: Identity, side: Side) -> Ix {
        if let Some(known) = self.state.units.iter().position(|unit| (unit.identity, unit.side) == (identity, side)) {
            return known as Ix;
        }
        let emitter = if let Identity::Emitter(index) = identity {
            self.stage.encounter.emitters.get(usize::from(index))
        } else {
            None
        };
        let definition = emitter.and_then(|it| it.unit).unwrap_or(self.tables.units.len() as u32 - 1);
        let core = Cell::new(1, emitter.map_or(1, |it| it.row.into()));
        let unit = self.create(identity, definition, side, Footprint::new(core, Size::default()));
        if emitter.is_none() {
            self.unit_mut(unit).rows = 0b11111;
        }
        unit
    }

    /// Runs what fires for placements that have just been put down, all of them together.
    pub fn welcome(&mut self, units: &[Ix]) {
        let standing = Vec::from_iter(self.state.standing().map(|(unit, _)| unit));
        for holder in standing {
            let is_new = units.contains(&holder);
            if is_new {
                self.update_looks(holder);
            }
            if self.unit(holder).traits.has(Trigger::GlobalAddStat) {
                self.add_global_stats(holder, units);
            }
        }
        for trigger in [BlockTrigger::OnSpawn, BlockTrigger::EnterCombat] {
            for &unit in units {
                self.fire_blocks(trigger, None, Frame::new(unit, None));
            }
        }
        for &unit in units {
            if let Some(kind) = self.definition(unit).character.as_ref().and_then(|it| it.summon) {
                self.summon(unit, kind, self.field().stat(unit, Stat::SummonCount).floor(), Size::default());
            }
        }
    }

    pub fn open(&mut self) {
        self.welcome(&Vec::from_iter(self.state.standing().map(|(unit, _)| unit)));
        if let Some(script) = self.stage.encounter.on_start {
            self.run_script(script);
        }
        self.run_due_tasks();
        self.settle();
    }

    /// Brings units to the free cells nearest to `summoner`.
    pub fn summon(&mut self, summoner: Ix, definition: u32, count: i64, size: Size) {
        let Fighter { side, at, .. } = *self.unit(summoner);
        for _ in 0..count.min(25) {
            match self.field().nearest(side, at.core, |core| self.can_spawn(side, Footprint::new(core, size))) {
                Some(core) => self.spawn(definition, side, Footprint::new(core, size)),
                None => {
                    let id = &self.tables.units[definition as usize].id;
                    return self.emit(|_| Mishap::NoRoomToSummon { definition: id.clone(), side }.into());
                }
            }
        }
    }

    pub fn can_spawn(&self, side: Side, at: Footprint) -> bool {
        let grid = self.stage.encounter.grid;
        self.state.units.len() < MOST_UNITS
            && self.rules.size_grids[at.size.index()] & 1 << grid != 0
            && at.fits(grid)
            && at.cells().all(|cell| self.state.occupant(side, cell, grid).is_none())
    }

    pub fn announce(&mut self, unit: Ix) {
        self.emit(|field| EventKind::Spawned {
            unit: field.id(unit),
            definition: field.definition(unit).id.clone(),
            side: field.unit(unit).side,
            cell: field.unit(unit).at.core,
        });
    }

    pub fn spawn(&mut self, definition: u32, side: Side, at: Footprint) {
        let earlier =
            self.state.units.iter().filter(|unit| unit.side == side && unit.presence != Presence::OffBoard).count();
        let is_free = |id: String| !self.stage.ids.contains(&id) && self.field().find(&id).is_none();
        let position = (earlier + 1..).find(|&position| is_free(side.default_id(position))).unwrap_or(0);
        let unit = self.create(Identity::Spawned(position as u16), definition, side, at);
        self.enter(unit, at.core);
        self.spend(self.state.units.len());
        self.announce(unit);
        self.update_looks(unit);
        for trigger in [BlockTrigger::OnSpawn, BlockTrigger::EnterCombat] {
            self.fire_blocks(trigger, None, Frame::new(unit, None));
        }
    }
}
