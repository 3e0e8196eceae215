//! Plays a battle turn by turn from a list of plays.

use halfgrid_game::{Battle, Error, Event, Pack, Session};
use halfgrid_schemas::content::Play;

/// A battle, with the plays that are still to be made in it.
pub struct Playback<'a> {
    session: Session,
    plays: &'a [Play],
    events: Vec<Event>,
}

impl<'a> Playback<'a> {
    pub fn start(pack: &Pack, encounter: &str, seed: u64, plays: &'a [Play]) -> Result<Self, Error> {
        let mut events = Vec::new();
        Ok(Self { session: Session::start(pack, encounter, seed, &mut events)?, plays, events })
    }

    pub fn battle(&self) -> &Battle {
        self.session.battle()
    }

    /// What has happened since this was last asked.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Makes the plays that come before the next turn. `refused` is told of each that fails, and stops them with an error.
    pub fn make_plays(&mut self, mut refused: impl FnMut(Error) -> Result<(), Error>) -> Result<(), Error> {
        let next_turn = self.battle().turn() + 1;
        for play in self.plays.iter().filter(|play| play.turn == next_turn) {
            if !self.battle().is_over() {
                self.session.play(play.action.clone(), &mut self.events).or_else(&mut refused)?;
            }
        }
        Ok(())
    }

    pub fn step(&mut self) -> Result<(), Error> {
        self.session.step(&mut self.events)
    }
}
