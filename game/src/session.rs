//! A battle that remembers its plays, and so can be saved, resumed and moved to a rebuilt pack.

use halfgrid_schemas::{FORMAT, RUNTIME_FORMAT};
use serde::{Deserialize, Serialize};

use crate::placed::{self, Placed};
use crate::{Action, Battle, Error, Pack, Party, Play, Scenario, Sink};

/// A saved battle: all that is needed to play it again to the same point. Store it in any self-describing serde format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Replay {
    pub format: u32,
    pub encounter: String,
    pub seed: u64,
    /// The last turn played.
    pub turn: u32,
    pub plays: Vec<Play>,
    /// Who filled the encounter's slots. `None` for its stand-ins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub party: Option<Party>,
    /// Who stood where, by which a later pack can tell whether the plays' ids still mean the same units.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    placements: Vec<Placed>,
}

/// The placements follow from the rest and the pack, so they make no difference.
impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        let Self { format, encounter, seed, turn, plays, party, placements: _ } = self;
        (format, encounter, seed, turn, plays, party)
            == (&other.format, &other.encounter, &other.seed, &other.turn, &other.plays, &other.party)
    }
}

impl Replay {
    /// `turn` is where to stop; a battle that ends sooner stops there.
    pub fn new(encounter: &str, seed: u64, turn: u32, plays: Vec<Play>) -> Self {
        Self { format: FORMAT, encounter: encounter.into(), seed, turn, plays, party: None, placements: Vec::new() }
    }

    /// Refuses one that a newer runtime has written.
    pub fn check_format(&self) -> Result<(), Error> {
        if self.format > RUNTIME_FORMAT { Err(Error::NewerSave(self.format)) } else { Ok(()) }
    }

    /// The same with a party, in a format that a runtime without parties refuses.
    pub fn with_party(self, party: Option<Party>) -> Self {
        Self { format: if party.is_some() { RUNTIME_FORMAT } else { self.format }, party, ..self }
    }
}

/// A battle and the record of it.
#[derive(Clone, Debug)]
pub struct Session {
    battle: Battle,
    record: Replay,
}

impl Session {
    pub fn start(pack: &Pack, encounter: &str, seed: u64, sink: &mut dyn Sink) -> Result<Self, Error> {
        Self::start_with(pack, encounter, None, seed, sink)
    }

    /// Starts a battle in which `party`, if there is one, fills the encounter's slots.
    pub fn start_with(
        pack: &Pack,
        encounter: &str,
        party: Option<&Party>,
        seed: u64,
        sink: &mut dyn Sink,
    ) -> Result<Self, Error> {
        let battle = Scenario::with_party(pack, encounter, party)?.start(seed, sink);
        let session = Self { battle, record: Replay::new(encounter, seed, 0, Vec::new()).with_party(party.cloned()) };
        session.running().map(|()| session)
    }

    /// Plays a saved battle again, to where it was saved. Plays for after its end are left out.
    pub fn resume(pack: &Pack, replay: &Replay, sink: &mut dyn Sink) -> Result<Self, Error> {
        replay.check_format()?;
        let mut session = Self::start_with(pack, &replay.encounter, replay.party.as_ref(), replay.seed, sink)?;
        placed::refuse_reordered(&replay.plays, &replay.placements, &session.battle.placements())?;
        loop {
            session.play_due(&replay.plays, sink)?;
            if session.battle.is_over() || session.battle.turn() >= replay.turn {
                return Ok(session);
            }
            session.step(sink)?;
        }
    }

    /// The same plays to the same turn, on another build of the pack.
    pub fn reload(&self, pack: &Pack, sink: &mut dyn Sink) -> Result<Self, Error> {
        Self::resume(pack, &self.record, sink)
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// The battle so far, for saving.
    pub fn replay(&self) -> &Replay {
        &self.record
    }

    /// Does something before the next turn. If it is refused, nothing changes.
    pub fn play(&mut self, action: Action, sink: &mut dyn Sink) -> Result<(), Error> {
        let turn = self.battle.turn() + 1;
        self.battle.play(&action, sink).map_err(|reason| Error::Refused { turn, reason })?;
        if self.record.placements.is_empty() {
            self.record.placements = self.battle.placements();
        }
        self.record.plays.push(Play { turn, action });
        self.running()
    }

    /// Makes those of `plays` that are for before the next turn, in their order.
    pub fn play_due(&mut self, plays: &[Play], sink: &mut dyn Sink) -> Result<(), Error> {
        self.play_due_or(plays, sink, Err)
    }

    /// Like [`Session::play_due`], but `refused` is told of each play that fails, and says whether to go on.
    pub fn play_due_or(
        &mut self,
        plays: &[Play],
        sink: &mut dyn Sink,
        mut refused: impl FnMut(Error) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let turn = self.battle.turn() + 1;
        for play in plays.iter().filter(|play| play.turn == turn) {
            if !self.battle.is_over() {
                self.play(play.action.clone(), sink).or_else(&mut refused)?;
            }
        }
        Ok(())
    }

    /// Plays the next turn, unless the battle is over.
    pub fn step(&mut self, sink: &mut dyn Sink) -> Result<(), Error> {
        let stepped = self.battle.step(sink);
        self.record.turn = self.battle.turn();
        Ok(stepped?)
    }

    fn running(&self) -> Result<(), Error> {
        self.battle.halt().map_or(Ok(()), |halt| Err(halt.clone().into()))
    }
}
