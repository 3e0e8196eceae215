//! The preview: the runtime plays the encounter from a pack, and every turn is kept for scrubbing.

mod console;
mod hand;
mod log;
mod scene;
mod state;

use eframe::egui::{self, Ui};
use halfgrid_compiler::{Key, json};
use halfgrid_game::{Action, Battle, Event, Play, Session};

pub use log::log;
pub use state::inspector;

use crate::document::Document;
use crate::project::Project;

/// The battle after a turn and the plays that follow it, with the events of both.
struct Moment {
    battle: Battle,
    events: Vec<Event>,
}

pub struct Preview {
    key: Option<Key>,
    pub seed: u64,
    plays: Vec<Play>,
    turn: usize,
    moments: Vec<Moment>,
    /// Why there is no battle, or why it is not as the plays have it.
    trouble: String,
    /// The revision that `moments` are of; 0 if they must be made again.
    revision: u64,
    playing: bool,
    speed: f32,
    /// How far the animation of the turn has come, from 0 to 1.
    progress: f32,
    hand: hand::Hand,
    console: console::Console,
    duel: state::Duel,
    /// The turn and position of the hit whose arithmetic is open.
    opened_hit: Option<(usize, usize)>,
}

impl Default for Preview {
    fn default() -> Self {
        let (plays, moments, trouble, hand, console, duel) = Default::default();
        Self {
            key: None,
            seed: 1,
            plays,
            turn: 0,
            moments,
            trouble,
            revision: 0,
            playing: false,
            speed: 1.0,
            progress: 1.0,
            hand,
            console,
            duel,
            opened_hit: None,
        }
    }
}

impl Preview {
    pub fn load(&mut self, key: &Key, plays: Vec<Play>) {
        *self = Self {
            key: Some(key.clone()),
            plays,
            seed: self.seed,
            speed: self.speed,
            console: std::mem::take(&mut self.console),
            ..Self::default()
        };
    }

    /// Plays the whole battle. A play that is no longer possible is left out, and told of.
    fn replay(&mut self, document: &Document, key: &Key) -> Result<(), String> {
        let pack = crate::odds::pack(&document.workspace, Some(key), &self.plays)?;
        let mut events = Vec::new();
        let mut session = Session::start(&pack, &key.id, self.seed, &mut events).map_err(|error| error.to_string())?;
        loop {
            for play in self.plays.iter().filter(|play| play.turn as usize == self.moments.len() + 1) {
                session.play(play.action.clone(), &mut events).unwrap_or_else(|error| self.trouble = error.to_string());
            }
            self.moments.push(Moment { battle: session.battle().clone(), events: std::mem::take(&mut events) });
            if session.battle().is_over() {
                return Ok(());
            }
            session.step(&mut events).unwrap_or_else(|error| self.trouble = error.to_string());
        }
    }

    fn refresh(&mut self, document: &Document, key: &Key) {
        if self.key.as_ref() != Some(key) {
            self.load(key, Vec::new());
        }
        if std::mem::replace(&mut self.revision, document.revision) != document.revision {
            (self.moments, self.trouble) = Default::default();
            self.replay(document, key).unwrap_or_else(|reason| self.trouble = format!("No preview: {reason}."));
        }
    }

    fn now(&self) -> Option<&Moment> {
        self.moments.get(self.turn).or(self.moments.last())
    }

    /// Does something before the next turn. What had been played later is dropped, since this changes it.
    fn act(&mut self, action: Action) {
        self.plays.retain(|play| play.turn as usize <= self.turn + 1);
        self.plays.push(Play { turn: self.turn as u32 + 1, action });
        (self.revision, self.playing, self.hand) = Default::default();
    }

    fn go(&mut self, turn: usize, animated: bool) {
        self.turn = turn.min(self.moments.len().saturating_sub(1));
        self.progress = if animated && self.turn == turn { 0.0 } else { 1.0 };
        self.hand = Default::default();
    }

    fn transport(&mut self, ui: &mut Ui, document: &mut Document) {
        let last = self.moments.len().saturating_sub(1);
        let mut turn = self.turn;
        if ui.button(if self.playing { "Pause" } else { "Play" }).clicked() {
            self.playing = !self.playing;
            turn = if turn == last { 0 } else { turn };
        }
        turn = turn.saturating_sub(ui.button("Back").clicked().into());
        let stepped = ui.button("Step").clicked();
        ui.add(egui::Slider::new(&mut turn, 0..=last).text("turn"));
        if stepped || turn != self.turn {
            self.go(turn + usize::from(stepped), stepped);
        }
        ui.add(egui::DragValue::new(&mut self.speed).range(0.25..=8.0).speed(0.05).prefix("speed ×"));
        if ui.add(egui::DragValue::new(&mut self.seed).prefix("seed ")).changed() {
            self.revision = 0;
        }
        if ui.add_enabled(!self.plays.is_empty(), egui::Button::new("Clear plays")).clicked() {
            (self.plays, self.revision) = Default::default();
        }
        if ui.button("Save replay").clicked() {
            let stem = format!("{}-seed{}", self.key.as_ref().map_or("", |key| &key.id), self.seed);
            document.keep_run(&stem, "json", &json::pretty(&self.plays));
        }
    }
}

pub fn show(ui: &mut Ui, project: &mut Project, key: &Key) {
    let preview = &mut project.preview;
    preview.refresh(&project.document, key);
    ui.horizontal_wrapped(|ui| preview.transport(ui, &mut project.document));
    if !preview.trouble.is_empty() {
        ui.colored_label(ui.visuals().warn_fg_color, &preview.trouble);
    }
    if preview.progress < 1.0 {
        preview.progress += ui.input(|input| input.stable_dt) * preview.speed / 1.6;
    } else if preview.playing {
        preview.playing = preview.turn + 1 < preview.moments.len();
        preview.go(preview.turn + 1, true);
    }
    egui::Panel::bottom("hand").show(ui, |ui| ui.horizontal_wrapped(|ui| hand::cards(ui, project)));
    scene::show(ui, project);
    let preview = &project.preview;
    if preview.progress < 1.0 || preview.playing || preview.revision == 0 {
        ui.ctx().request_repaint();
    }
}
