//! What gestures on the board do to an encounter's text.

use halfgrid_compiler::{Change, ChangeError, Key, Workspace};
use halfgrid_schemas::content::{Encounter, Placement, ZoneKind};
use halfgrid_schemas::{Cell, Footprint, Side, Size};
use halfgrid_words::say;
use serde_json::{Value, json};

use super::command::{Carried, Landing, Spot};
use super::room::{Room, copy_of, placement};
use crate::model::document::place::{Place, Selection};
use crate::model::document::proposal::Proposal;
use crate::model::notices::{Outcome, refuse};

/// What a newly painted fire or heal zone does.
const ZONE_AMOUNT: u8 = 2;

/// An encounter as it stands, and the place that shows it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub workspace: &'a Workspace,
    pub key: &'a Key,
    pub encounter: &'a Encounter,
    pub place: &'a Place,
    pub wave: u8,
}

/// Whether one of an encounter's placements is on the field when `wave` has come.
pub fn is_standing(encounter: &Encounter, wave: u8, placement: &Placement) -> bool {
    encounter.standing_at(wave).any(|it| std::ptr::eq(it, placement))
}

impl<'a> Scene<'a> {
    pub fn standing(self) -> impl Iterator<Item = (usize, &'a Placement)> {
        self.encounter.placements.iter().enumerate().filter(move |(_, it)| is_standing(self.encounter, self.wave, it))
    }

    pub fn selected(self) -> impl Iterator<Item = (usize, &'a Placement)> {
        self.encounter.placements.iter().enumerate().filter(move |(index, _)| self.place.selection.contains(index))
    }

    fn placement(self, index: usize) -> Outcome<&'a Placement> {
        self.encounter.placements.get(index).map_or_else(|| refuse(say!("that-unit-is-no-longer")), Ok)
    }

    pub fn propose(self, name: &str, change: Change, selection: Selection) -> Proposal {
        Proposal { after: Place { selection, ..self.place.clone() }, ..Proposal::new(name, change, self.place) }
    }

    fn set(self, change: &mut Change, index: usize, field: &str, value: Option<Value>) -> Result<(), ChangeError> {
        change.set(self.key, &["placements", &index.to_string(), field], value.as_ref())
    }

    pub fn set_core(self, change: &mut Change, index: usize, core: Cell) -> Result<(), ChangeError> {
        self.set(change, index, "col", Some(core.col.into()))?;
        self.set(change, index, "row", Some(core.row.into()))
    }

    fn put(self, change: &mut Change, index: usize, side: Side, core: Cell) -> Outcome {
        self.set(change, index, "side", Some(json!(side)))?;
        if side == Side::Enemy && self.placement(index)?.slot {
            self.set(change, index, "slot", None)?;
        }
        Ok(self.set_core(change, index, core)?)
    }

    fn swap(self, held: usize, other: usize) -> Outcome<Proposal> {
        let mut change = self.workspace.change();
        for (index, to) in [(held, self.placement(other)?), (other, self.placement(held)?)] {
            self.put(&mut change, index, to.side, to.footprint().core)?;
        }
        Ok(self.propose(say!("swap"), change, Selection::from([held])))
    }

    /// Another unit takes a placement, which keeps its part in the fight.
    fn replace(self, index: usize, unit: &str) -> Outcome<Proposal> {
        let mut change = self.workspace.change();
        self.set(&mut change, index, "unit", Some(unit.into()))?;
        ["weapon", "figures"].into_iter().try_for_each(|field| self.set(&mut change, index, field, None))?;
        Ok(self.propose(say!("replace"), change, Selection::from([index])))
    }

    fn append(self, name: &str, new: &[Value]) -> Outcome<Proposal> {
        let mut change = self.workspace.change();
        let added = self.encounter.placements.len()..self.encounter.placements.len() + new.len();
        for (index, value) in added.clone().zip(new) {
            let mut value = value.clone();
            if self.wave > 0 {
                value["wave"] = self.wave.into();
            }
            change.set(self.key, &["placements", &index.to_string()], Some(&value))?;
        }
        Ok(self.propose(name, change, added.collect()))
    }

    pub fn resize(self, index: usize, size: Size) -> Outcome<Proposal> {
        self.placement(index)?;
        let mut change = self.workspace.change();
        self.set(&mut change, index, "size", (size != Size::default()).then(|| json!(size)))?;
        Ok(self.propose(say!("resize"), change, Selection::from([index])))
    }

    /// Moves placements by so many cells, and to the other grid if `across`.
    pub fn shift(self, moved: &Selection, by: Cell, across: bool) -> Outcome<Proposal> {
        let mut change = self.workspace.change();
        for &index in moved {
            let it = self.placement(index)?;
            let core = it.footprint().core.shifted(by.col, by.row);
            if core.col < 1 || core.row < 1 {
                return refuse(say!("not-moved-unit-would-leave", unit = it.unit));
            }
            self.put(&mut change, index, if across { it.side.other() } else { it.side }, core)?;
        }
        Ok(self.propose(say!("move"), change, moved.clone()))
    }

    pub fn land(self, landing: &Landing) -> Outcome<Proposal> {
        let &Landing { ref carried, side, at } = landing;
        let under = self.standing().find(|(_, it)| it.side == side && it.footprint() == at).map(|(index, _)| index);
        let is_alone = |index: usize| self.place.selection.iter().all(|&it| it == index);
        match *carried {
            Carried::New(ref unit) if let Some(other) = under => self.replace(other, unit),
            Carried::Placed(index) if let Some(other) = under.filter(|&it| it != index && is_alone(index)) => {
                self.swap(index, other)
            }
            Carried::New(ref unit) => self.append(say!("place"), &[placement(unit, side, at)]),
            Carried::Handle(index) => self.resize(index, at.size),
            Carried::Placed(index) => {
                let held = self.placement(index)?;
                let moved = self.place.selection.iter().copied().chain([index]).collect();
                self.shift(&moved, Cell::new(at.core.col - held.col, at.core.row - held.row), side != held.side)
            }
        }
    }

    /// Adds placements on the free cells nearest to their own. They lose their ids, which must be unique.
    pub fn add_near(self, name: &str, wanted: &[Placement]) -> Outcome<Proposal> {
        let mut room = Room::around(self.encounter.standing_at(self.wave), self.encounter.grid);
        let mut new = Vec::new();
        for it in wanted {
            let Some(at) = room.take_nearest(it.side, it.footprint()) else {
                return refuse(say!("nothing-was-added-there", unit = it.unit));
            };
            new.push(copy_of(it, at));
        }
        self.append(name, &new)
    }

    pub fn remove_selected(self, name: &str) -> Outcome<Proposal> {
        let mut change = self.workspace.change();
        for index in self.place.selection.iter().rev() {
            change.set(self.key, &["placements", &index.to_string()], None)?;
        }
        Ok(self.propose(name, change, Selection::new()))
    }

    /// Allies keep their distance from the front. What no longer fits goes to the nearest free cell, and is never dropped.
    pub fn set_grid(self, grid: u8) -> Outcome<Proposal> {
        let growth = i16::from(grid) - i16::from(self.encounter.grid);
        let slide = |side: Side| if side == Side::Ally { growth } else { 0 };
        let slid = |it: &Placement| Footprint::new(it.footprint().core.shifted(slide(it.side), 0), it.size);
        let mut room = Room::new(grid);
        for it in self.encounter.placements.iter().filter(|it| slid(it).fits(grid)) {
            room.take(it.side, slid(it));
        }
        let mut change = self.workspace.change();
        let mut misfits = 0;
        for (index, it) in self.encounter.placements.iter().enumerate() {
            let mut at = slid(it);
            if !at.fits(grid) {
                at = room.take_nearest(it.side, at).unwrap_or(it.footprint());
                misfits += 1;
            }
            self.set_core(&mut change, index, at.core)?;
        }
        let inside = |line: i16| Some(Value::from(line.clamp(1, grid.into())));
        for (index, zone) in self.encounter.zones.iter().enumerate() {
            change.set(
                self.key,
                &["zones", &index.to_string(), "col"],
                inside(zone.col + slide(zone.side)).as_ref(),
            )?;
            change.set(self.key, &["zones", &index.to_string(), "row"], inside(zone.row).as_ref())?;
        }
        for (index, emitter) in self.encounter.emitters.iter().enumerate().filter(|(_, it)| it.row > grid.into()) {
            change.set(self.key, &["emitters", &index.to_string(), "row"], inside(emitter.row).as_ref())?;
        }
        let mut columns =
            Vec::from_iter(self.encounter.deploy_cols.iter().flat_map(|&col| inside(i16::from(col) + growth)));
        columns.dedup();
        if !columns.is_empty() {
            change.set(self.key, &["deploy_cols"], Some(&columns.into()))?;
        }
        change.set(self.key, &["grid"], Some(&grid.into()))?;
        let remark = (misfits > 0).then(|| {
            let units = say!("count-unit", count = misfits);
            say!("units-no-longer-fitted-each", units)
        });
        Ok(Proposal { remark, ..self.propose(say!("change-grid"), change, self.place.selection.clone()) })
    }

    pub fn toggle_zone(self, kind: ZoneKind, spot: Spot) -> Outcome<Proposal> {
        let Spot { side, cell } = spot;
        let mut zone = json!({ "kind": kind, "side": side, "col": cell.col, "row": cell.row });
        if kind != ZoneKind::Slow {
            zone["amount"] = ZONE_AMOUNT.into();
        }
        let zones = &self.encounter.zones;
        let mut change = self.workspace.change();
        match zones.iter().position(|it| (it.kind, it.side, Cell::new(it.col, it.row)) == (kind, side, cell)) {
            Some(index) => change.set(self.key, &["zones", &index.to_string()], None)?,
            None if zones.is_empty() => change.set(self.key, &["zones"], Some(&json!([zone])))?,
            None => change.set(self.key, &["zones", &zones.len().to_string()], Some(&zone))?,
        }
        Ok(self.propose(say!("paint-zone"), change, self.place.selection.clone()))
    }
}
