//! An encounter, read and laid out once for any number of battles.

use std::sync::Arc;

use halfgrid_schemas::pack::{self, BattleOption};
use halfgrid_schemas::{Cell, Footprint, Side};

use super::state::{FOREVER, Identity, Ix, NOBODY, State, Zone};
use super::{Battle, Field, Run};
use crate::{Error, Pack, Sink, dice::Dice};

/// What never changes in a battle.
#[derive(Clone, Debug)]
pub struct Stage {
    pub pack: Pack,
    pub encounter: pack::Encounter,
    pub ids: Vec<String>,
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

impl Scenario {
    pub fn new(pack: &Pack, encounter: &str) -> Result<Self, Error> {
        Ok(Self::lay_out(pack, pack.encounter(&halfgrid_schemas::content::nfc(encounter))?))
    }

    /// The same encounter with one placement's core cell elsewhere, if the footprint is free there.
    pub fn moved(&self, placement: usize, to: Cell) -> Option<Self> {
        let unit = Ix::try_from(placement).ok().filter(|_| placement < self.stage.ids.len())?;
        let field = Field { stage: &self.stage, pack: self.stage.pack.opened(), state: &self.opening };
        field.room_for(unit, to).ok()?;
        let mut encounter = self.stage.encounter.clone();
        encounter.placements[placement].col = to.col as u8;
        encounter.placements[placement].row = to.row as u8;
        Some(Self::lay_out(&self.stage.pack, encounter))
    }

    fn lay_out(pack: &Pack, encounter: pack::Encounter) -> Self {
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
            scripted: encounter.on_start.is_some() || encounter.placements.iter().any(eventful),
            encounter,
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
            shaken: false,
            paused: false,
            deploying: true,
            mid_turn: false,
            played: 0,
            collapsed: 0,
            fortified: 0,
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
            let at = Footprint::new(Cell::new(it.col.into(), it.row.into()), it.size.into());
            run.stand(Identity::Placement(index), it.unit, it.side.into(), at);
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
