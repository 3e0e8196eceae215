//! Plays a battle turn by turn from a list of plays.

use halfgrid_game::{Battle, Error, Event, Pack, Party, Session};
use halfgrid_schemas::content::Play;

/// A battle, with the plays that are still to be made in it.
pub struct Playback<'a> {
    session: Session,
    plays: &'a [Play],
    events: Vec<Event>,
}

impl<'a> Playback<'a> {
    pub fn start(
        pack: &Pack,
        encounter: &str,
        party: Option<&Party>,
        seed: u64,
        plays: &'a [Play],
    ) -> Result<Self, Error> {
        let mut events = Vec::new();
        Ok(Self { session: Session::start_with(pack, encounter, party, seed, &mut events)?, plays, events })
    }

    pub fn battle(&self) -> &Battle {
        self.session.battle()
    }

    /// What has happened since this was last asked.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Makes the plays that come before the next turn. `refused` is told of each that fails, and stops them with an error.
    pub fn make_plays(&mut self, refused: impl FnMut(Error) -> Result<(), Error>) -> Result<(), Error> {
        self.session.play_due_or(self.plays, &mut self.events, refused)
    }

    pub fn step(&mut self) -> Result<(), Error> {
        self.session.step(&mut self.events)
    }
}
