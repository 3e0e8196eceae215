//! Plays a turn one action at a time.

use std::ops::Range;

use eframe::egui::Ui;
use halfgrid_game::{Event, EventKind};

/// At normal speed.
const SECONDS_A_BEAT: f32 = 0.6;

/// The action that is being shown.
#[derive(Clone)]
pub struct Beat {
    /// Its events among the turn's.
    pub events: Range<usize>,
    /// How far it has come, from 0 to 1.
    pub age: f32,
}

#[derive(Default)]
pub struct Clock {
    /// How many beats have passed. `None` when the turn is not being played.
    beats: Option<f32>,
}

fn starts_beat(event: &Event) -> bool {
    use EventKind::*;
    matches!(event.kind, Acted { .. } | Idled { .. } | CardPlayed { .. } | WaveArrived { .. } | PhaseEntered { .. })
}

impl Clock {
    pub fn new(is_running: bool) -> Self {
        Self { beats: is_running.then_some(0.0) }
    }

    pub fn is_running(&self) -> bool {
        self.beats.is_some()
    }

    pub fn skip(&mut self) {
        self.beats = None;
    }

    /// `None` once the turn has been played.
    pub fn advance(&mut self, ui: &Ui, events: &[Event], speed: f32) -> Option<Beat> {
        let beats = self.beats.take()? + ui.input(|input| input.stable_dt.min(0.25)) * speed / SECONDS_A_BEAT;
        let mut starts = events.iter().enumerate().filter(|(_, event)| starts_beat(event)).map(|(at, _)| at);
        ui.ctx().request_repaint();
        let start = starts.nth(beats as usize).or((beats < 1.0).then_some(0))?;
        self.beats = Some(beats);
        Some(Beat { events: start..starts.next().unwrap_or(events.len()), age: beats.fract() })
    }
}
