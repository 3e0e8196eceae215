//! Puts units on the board: at the start, and when they join.

use halfgrid_schemas::content::Trigger;
use halfgrid_schemas::pack::{BlockTrigger, IntentOrder, UnitDefinitionIndex};
use halfgrid_schemas::{Cell, Footprint, Side, Size, Stat};

use crate::battle::state::{
    BattleMut, BattleRef, FOREVER, Fighter, Frame, HeldBuff, Identity, Presence, SlotKind, UnitIndex,
};
use crate::{EventKind, Warning};

/// Leaves room below `NOBODY` for the two masters and 32 emitters.
const MOST_UNITS: usize = 220;

impl BattleRef<'_> {
    /// The cell nearest to `to` that `is_free`. Of those equally near, the one nearest the front.
    pub fn nearest(self, side: Side, to: Cell, is_free: impl Fn(Cell) -> bool) -> Option<Cell> {
        let distance =
            |cell: &Cell| ((cell.col - to.col).abs() + (cell.row - to.row).abs(), -cell.col * side.forward());
        Cell::all(self.layout.encounter.grid).filter(|&cell| is_free(cell)).min_by_key(distance)
    }
}

impl BattleMut<'_> {
    /// Makes a unit that is not on the board yet.
    pub fn create(
        &mut self,
        identity: Identity,
        definition: UnitDefinitionIndex,
        side: Side,
        at: Footprint,
    ) -> UnitIndex {
        let unit = UnitIndex(self.state.units.len() as u8);
        let (own, placement) = (&self.tables[definition], self.layout.encounter.placements.get(unit.position()));
        self.state.units.push(Fighter {
            definition,
            identity,
            side,
            at,
            rows: 1 << (at.core.row - 1),
            compressed: placement.is_some_and(|it| it.compressed),
            leader: placement.is_some_and(|it| it.leader),
            scripted: own.script.or(placement.and_then(|it| it.script)).is_some() || own.phases.is_some(),
            has_intent_order: own.intent_order != IntentOrder::Same,
            gauge: own.character.as_ref().map(|it| {
                let pull = placement.and_then(|it| it.second_weapon).map_or(0, |weapon| self.tables[weapon].gauge);
                let pulled = if pull > 0 { it.with_yang } else { it.with_yin.filter(|_| pull < 0) };
                pulled.unwrap_or(it.gauge).min(100)
            }),
            ..Fighter::default()
        });
        for &buff in placement.iter().flat_map(|it| it.gear.iter().flatten()) {
            self.state.held.push(HeldBuff {
                holder: unit,
                source: unit,
                buff: Some(buff),
                status: None,
                stacks: 1,
                until: FOREVER,
            });
        }
        self.refresh_traits(unit);
        self.set_speed(unit);
        self.fit_pools(unit, 0);
        unit
    }

    pub fn enter(&mut self, unit: UnitIndex, core: Cell) {
        self.unit_mut(unit).presence = Presence::Standing;
        self.unit_mut(unit).last_hit = self.state.turn;
        self.state.put(unit, core, self.layout.encounter.grid);
        self.state.has_characters |= self.unit(unit).gauge.is_some();
        for kind in SlotKind::ALL {
            self.fill_slot(unit, kind, self.read().first_skill(unit, kind));
        }
    }

    /// The caster off the board with this identity, made when it is first needed.
    pub fn off_board(&mut self, identity: Identity, side: Side) -> UnitIndex {
        if let Some(known) = self.state.units.iter().position(|unit| (unit.identity, unit.side) == (identity, side)) {
            return UnitIndex(known as u8);
        }
        let emitter = if let Identity::Emitter(index) = identity {
            self.layout.encounter.emitters.get(usize::from(index))
        } else {
            None
        };
        let definition = emitter.and_then(|it| it.unit).unwrap_or(self.opened.blank_unit());
        let core = Cell::new(1, emitter.map_or(1, |it| it.row.into()));
        let unit = self.create(identity, definition, side, Footprint::new(core, Size::default()));
        if emitter.is_none() {
            self.unit_mut(unit).rows = 0b11111;
        }
        unit
    }

    /// Runs what fires for placements that have just been put down, all of them together.
    pub fn fire_arrivals(&mut self, units: &[UnitIndex]) {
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
                let spot = (self.unit(unit).side, self.unit(unit).at.core);
                self.summon(spot, kind, self.read().stat(unit, Stat::SummonCount).floor(), Size::default());
            }
        }
        self.fire_for_all(Trigger::BattleStart, units);
    }

    pub fn open(&mut self) {
        self.deal();
        self.fire_arrivals(&Vec::from_iter(self.state.standing().map(|(unit, _)| unit)));
        if let Some(script) = self.layout.encounter.on_start {
            self.run_script(script);
        }
        self.run_due_tasks();
        self.end_if_decided();
    }

    /// Brings units to the free cells nearest to one cell.
    pub fn summon(&mut self, (side, near): (Side, Cell), definition: UnitDefinitionIndex, count: i64, size: Size) {
        for _ in 0..count.min(25) {
            match self.read().nearest(side, near, |core| self.can_spawn(side, Footprint::new(core, size))) {
                Some(core) => self.spawn(definition, side, Footprint::new(core, size)),
                None => {
                    let id = &self.tables[definition].id;
                    return self.emit(|_| Warning::NoRoomToSummon { definition: id.clone(), side }.into());
                }
            }
        }
    }

    pub fn can_spawn(&self, side: Side, at: Footprint) -> bool {
        let grid = self.layout.encounter.grid;
        self.state.units.len() < MOST_UNITS
            && self.rules.size_grids[at.size.index()] & 1 << grid != 0
            && at.fits(grid)
            && at.cells().all(|cell| self.state.occupant(side, cell, grid).is_none())
    }

    pub fn announce(&mut self, unit: UnitIndex) {
        self.emit(|field| EventKind::Spawned {
            unit: field.id(unit),
            definition: field.definition(unit).id.clone(),
            side: field.unit(unit).side,
            cell: field.unit(unit).at.core,
        });
    }

    pub fn spawn(&mut self, definition: UnitDefinitionIndex, side: Side, at: Footprint) {
        let earlier =
            self.state.units.iter().filter(|unit| unit.side == side && unit.presence != Presence::OffBoard).count();
        let is_free = |id: String| !self.layout.ids.contains(&id) && self.read().find(&id).is_none();
        let position = (earlier + 1..).find(|&position| is_free(side.default_id(position))).unwrap_or(0);
        let unit = self.create(Identity::Spawned(position as u16), definition, side, at);
        self.enter(unit, at.core);
        self.spend(self.state.units.len());
        self.announce(unit);
        self.update_looks(unit);
        for trigger in [BlockTrigger::OnSpawn, BlockTrigger::EnterCombat] {
            self.fire_blocks(trigger, None, Frame::new(unit, None));
        }
        self.fire_for_all(Trigger::BattleStart, &[unit]);
    }
}
