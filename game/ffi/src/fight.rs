//! A battle that stands alone or is part of a run, with the events that the game has yet to take.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use halfgrid_game::campaign::Run;
use halfgrid_game::{Action, Event, Pack, Session};

use crate::boundary::Attempt;

pub enum Source {
    Alone(Box<Session>),
    OfRun(Box<Run>),
}

pub struct Fight {
    pub source: Source,
    pub events: Vec<Event>,
}

/// A run and the handles of its battles share one, so that they can be freed in any order.
#[derive(Clone)]
pub struct Shared(Arc<Mutex<Fight>>);

impl Shared {
    pub fn new(source: Source, events: Vec<Event>) -> Self {
        Self(Arc::new(Mutex::new(Fight { source, events })))
    }

    pub fn get(&self) -> MutexGuard<'_, Fight> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Fight {
    pub fn session(&self) -> Attempt<&Session> {
        match &self.source {
            Source::Alone(session) => Ok(session),
            Source::OfRun(run) => Ok(run.session().ok_or("no battle is under way")?),
        }
    }

    pub fn with_run<T>(&mut self, work: impl FnOnce(&mut Run, &mut Vec<Event>) -> Attempt<T>) -> Attempt<T> {
        match &mut self.source {
            Source::Alone(_) => Err("that is a battle, not a run".into()),
            Source::OfRun(run) => work(run, &mut self.events),
        }
    }

    pub fn play(&mut self, action: Action) -> Attempt<()> {
        Ok(match &mut self.source {
            Source::Alone(session) => session.play(action, &mut self.events),
            Source::OfRun(run) => run.play(action, &mut self.events),
        }?)
    }

    pub fn step(&mut self) -> Attempt<()> {
        Ok(match &mut self.source {
            Source::Alone(session) => session.step(&mut self.events),
            Source::OfRun(run) => run.step(&mut self.events),
        }?)
    }

    pub fn reload(&mut self, pack: &Pack) -> Attempt<()> {
        match &mut self.source {
            Source::Alone(session) => **session = session.reload(pack, &mut ())?,
            Source::OfRun(run) => **run = Run::resume(pack, &run.save(), &mut ())?,
        }
        self.events.clear();
        Ok(())
    }
}
