//! An encounter, read and laid out once for any number of battles.

use std::sync::Arc;

use halfgrid_schemas::pack::{self, BattleOption};
use halfgrid_schemas::{Cell, Footprint, Side};

use super::seating::{self, Seat};
use super::state::{FOREVER, Identity, NOBODY, Presence, State, Zone};
use super::{Battle, Run};
use crate::{Error, Pack, Party, Sink, dice::Dice};

/// What never changes in a battle.
#[derive(Clone, Debug)]
pub struct Stage {
    pub pack: Pack,
    pub encounter: pack::Encounter,
    pub ids: Vec<String>,
    /// For each member of the party. With none, the slots keep their stand-ins.
    pub seats: Vec<Seat>,
    /// The placements that stay away, for finding out what they are good for.
    absent: Vec<usize>,
    /// One bit for each [`BattleOption`].
    options: u8,
    /// Whether a placement has a script, an attribute or a gauge, or the encounter a script.
    pub scripted: bool,
}

impl Stage {
    #[inline]
    pub fn has(&self, option: BattleOption) -> bool {
        self.options & 1 << option as u8 != 0
    }
}

/// An encounter, read and laid out, from which any number of battles can start.
#[derive(Debug)]
pub struct Scenario {
    stage: Arc<Stage>,
    opening: State,
}

/// A clone shares nothing that its battles write to, so each thread should have its own.
impl Clone for Scenario {
    fn clone(&self) -> Self {
        Self { stage: Arc::new(Stage::clone(&self.stage)), opening: self.opening.clone() }
    }
}

fn footprint(placement: &pack::Placement) -> Footprint {
    Footprint::new(Cell::new(placement.col.into(), placement.row.into()), placement.size.into())
}

impl Scenario {
    pub fn new(pack: &Pack, encounter: &str) -> Result<Self, Error> {
        Self::with_party(pack, encounter, None)
    }

    /// An encounter whose slots `party`, if there is one, fills. Slots that are left over stay empty.
    pub fn with_party(pack: &Pack, encounter: &str, party: Option<&Party>) -> Result<Self, Error> {
        let mut encounter = pack.encounter(&halfgrid_schemas::content::nfc(encounter))?;
        let seats = party.map_or(Ok(Vec::new()), |party| seating::seat(pack, &mut encounter, party));
        let seats = seats.map_err(|reason| Error::Party { place: encounter.id.clone(), reason })?;
        Ok(Self::lay_out(pack, encounter, seats, Vec::new()))
    }

    /// The same encounter with one placement's core cell elsewhere, if the footprint is free there.
    pub fn moved(&self, placement: usize, to: Cell) -> Option<Self> {
        let mut encounter = self.stage.encounter.clone();
        let moved = encounter.placements.get(placement)?;
        let at = Footprint::new(to, moved.size.into());
        let is_in_the_way = |(index, other): (usize, &pack::Placement)| {
            index != placement && (other.side, other.wave) == (moved.side, moved.wave) && footprint(other).overlaps(at)
        };
        if !at.fits(encounter.grid) || encounter.placements.iter().enumerate().any(is_in_the_way) {
            return None;
        }
        encounter.placements[placement].col = to.col as u8;
        encounter.placements[placement].row = to.row as u8;
        Some(Self::lay_out(&self.stage.pack, encounter, self.stage.seats.clone(), self.stage.absent.clone()))
    }

    /// The same encounter with one placement left out. The others keep their ids.
    pub fn without(&self, placement: usize) -> Self {
        let Stage { pack, encounter, seats, absent, .. } = &*self.stage;
        Self::lay_out(pack, encounter.clone(), seats.clone(), [&absent[..], &[placement]].concat())
    }

    pub fn pack(&self) -> &Pack {
        &self.stage.pack
    }

    fn lay_out(pack: &Pack, encounter: pack::Encounter, seats: Vec<Seat>, absent: Vec<usize>) -> Self {
        let mut counts = [0, 0];
        let id = |placement: &pack::Placement| {
            counts[placement.side as usize] += 1;
            placement
                .id
                .clone()
                .unwrap_or_else(|| Side::from(placement.side).default_id(counts[placement.side as usize]))
        };
        let eventful = |it: &pack::Placement| {
            let unit = &pack.tables().units[it.unit as usize];
            let traits = pack.opened().unit_traits[it.unit as usize];
            it.script.or(unit.script).is_some() || unit.character.is_some() || traits.triggers != 0
        };
        let stage = Stage {
            pack: pack.clone(),
            ids: encounter.placements.iter().map(id).collect(),
            options: encounter.options.iter().fold(0, |options, &option| options | 1 << option as u8),
            scripted: encounter.on_start.is_some() || !seats.is_empty() || encounter.placements.iter().any(eventful),
            encounter,
            seats,
            absent,
        };
        let zone = |it: &pack::Zone| Zone {
            kind: it.kind.into(),
            side: it.side.into(),
            cell: Cell::new(it.col.into(), it.row.into()),
            amount: it.amount.into(),
            until: FOREVER,
        };
        let mut opening = State {
            turn: 0,
            steps: 0,
            cost: pack.tables().rules.cost_start.min(pack.tables().rules.cost_max),
            outcome: None,
            halt: None,
            verdict: None,
            // A party may leave every slot of the start empty.
            shaken: !stage.seats.is_empty() || !stage.absent.is_empty(),
            paused: false,
            deploying: true,
            mid_turn: false,
            played: 0,
            collapsed: 0,
            fortified: 0,
            waves: 0,
            dice: Dice::new(0),
            units: Vec::new(),
            board: [[[NOBODY; 5]; 5]; 2],
            row_counts: Default::default(),
            order: None,
            triggers: 0,
            has_characters: false,
            held: Vec::new(),
            zones: stage.encounter.zones.iter().map(zone).collect(),
            notes: None,
        };
        let silence = &mut ();
        let mut run = Run::new(&stage, &mut opening, silence);
        for (index, it) in (0..).zip(&stage.encounter.placements) {
            let unit = run.create(Identity::Placement(index), it.unit, it.side.into(), footprint(it));
            let seat = stage.seats.iter().find(|seat| seat.placement == index);
            if let Some((hp, full_hp)) = seat.and_then(|seat| seat.hp) {
                // A slot that gives more HP fills what it adds, as a buff does.
                let max_hp = run.unit(unit).max_hp;
                run.unit_mut(unit).hp = (hp + (max_hp - full_hp).max(0)).min(max_hp);
            }
            let is_left_empty = it.slot && seat.is_none() && !stage.seats.is_empty();
            match it.wave {
                _ if is_left_empty || stage.absent.contains(&index.into()) => {}
                0 => run.enter(unit, footprint(it).core),
                _ => run.unit_mut(unit).presence = Presence::Waiting,
            }
        }
        // Worked out here, it is shared by every battle.
        run.order();
        drop(run);
        Self { stage: Arc::new(stage), opening }
    }

    /// Starts a battle, and runs what fires before turn 1.
    pub fn start(&self, seed: u64, sink: &mut dyn Sink) -> Battle {
        let mut state = self.opening.clone();
        state.dice = Dice::new(seed);
        if self.stage.scripted {
            Run::new(&self.stage, &mut state, sink).open();
        }
        Battle { stage: Arc::clone(&self.stage), state }
    }
}
