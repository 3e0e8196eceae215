//! A battle that remembers its plays, and so can be saved, resumed and moved to a rebuilt pack.

use std::sync::OnceLock;

use halfgrid_schemas::Table;

use crate::{Action, Adjustment, Battle, Error, Outcome, Pack, Party, Play, Replay, Scenario, Sink};

/// A battle and the record of it.
#[derive(Clone, Debug)]
pub struct Session {
    battle: Battle,
    record: Replay,
    /// The record with its content's fingerprint, which takes longer than a battle and so waits until it is asked for.
    saved: OnceLock<Replay>,
    adjustments: Vec<Adjustment>,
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
        let battle = Scenario::new(pack, encounter, party)?.start(seed, sink);
        let record = Replay::new(pack.current_id(Table::Encounters, encounter), seed, 0, Vec::new());
        let session = Self::of(battle, record.with_party(party.cloned()));
        session.running().map(|()| session)
    }

    fn of(battle: Battle, record: Replay) -> Self {
        Self { battle, record, saved: OnceLock::new(), adjustments: Vec::new() }
    }

    /// Stands for a battle that is over, and whose content has changed since.
    pub(crate) fn ended(pack: &Pack, replay: Replay, outcome: Outcome) -> Self {
        let battle = Battle::ended(pack, &replay.encounter, outcome, replay.turn);
        Self { saved: replay.clone().into(), ..Self::of(battle, replay) }
    }

    /// Starts the battle of a replay, with none of its plays made.
    pub fn rewind(pack: &Pack, replay: &Replay, sink: &mut dyn Sink) -> Result<Self, Error> {
        let adjustments = Vec::from_iter(replay.compare(pack)?);
        Ok(Self { adjustments, ..Self::start_with(pack, &replay.encounter, replay.party.as_ref(), replay.seed, sink)? })
    }

    /// Plays a saved battle again, to where it was saved. [`Session::adjustments`] says if it may have gone differently.
    pub fn resume(pack: &Pack, replay: &Replay, sink: &mut dyn Sink) -> Result<Self, Error> {
        let mut session = Self::rewind(pack, replay, sink)?;
        loop {
            session.play_due(&replay.plays, sink, Err)?;
            if session.battle.is_over() || session.battle.turn() >= replay.turn {
                session.note_unmade(&replay.plays);
                return Ok(session);
            }
            session.step(sink)?;
        }
    }

    /// The same plays to the same turn, on another build of the pack.
    pub fn reload(&self, pack: &Pack, sink: &mut dyn Sink) -> Result<Self, Error> {
        Self::resume(pack, self.replay(), sink)
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// The battle so far, for saving.
    pub fn replay(&self) -> &Replay {
        self.saved.get_or_init(|| self.record.clone().of_battle(&self.battle))
    }

    /// What is played on it is not recorded.
    #[cfg(feature = "simulation")]
    pub(crate) fn battle_mut(&mut self) -> &mut Battle {
        &mut self.battle
    }

    pub(crate) fn encounter(&self) -> &str {
        &self.record.encounter
    }

    /// How it differs from the replay that it follows: its content has changed, or plays were left at its end.
    pub fn adjustments(&self) -> &[Adjustment] {
        &self.adjustments
    }

    /// Does something before the next turn. If it is refused, nothing changes.
    pub fn play(&mut self, action: Action, sink: &mut dyn Sink) -> Result<(), Error> {
        let turn = self.battle.turn() + 1;
        self.battle.play(&action, sink).map_err(|reason| Error::Refused { turn, reason })?;
        self.saved.take();
        self.record.plays.push(Play { turn, action });
        self.running()
    }

    /// Makes those of `plays` that are for before the next turn, in their order. `refused` is told of each that fails,
    /// and stops the rest by giving an error.
    pub fn play_due(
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

    /// Once the battle is over, adds to its adjustments those of `plays` that came too late for it.
    pub fn note_unmade(&mut self, plays: &[Play]) {
        let late =
            |plays: &'_ [Play]| Vec::from_iter(plays.iter().map(|it| it.turn).filter(|&it| it > self.battle.turn()));
        let unmade = late(plays).into_iter().skip(late(&self.record.plays).len()).filter(|_| self.battle.is_over());
        self.adjustments.extend(Vec::from_iter(unmade.map(|turn| Adjustment::PlayNotMade { turn })));
    }

    /// Plays the next turn, unless the battle is over.
    pub fn step(&mut self, sink: &mut dyn Sink) -> Result<(), Error> {
        let stepped = self.battle.step(sink);
        if self.record.turn != self.battle.turn() {
            self.record.turn = self.battle.turn();
            self.saved.take();
        }
        Ok(stepped?)
    }

    fn running(&self) -> Result<(), Error> {
        self.battle.halt().map_or(Ok(()), |halt| Err(halt.clone().into()))
    }
}
