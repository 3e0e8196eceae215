//! Playing a drill on the keyboard, at 60 steps a second whatever the display's rate.

use eframe::egui::{Event, Key, Ui};
use halfgrid_game::drill::{Drill, FRAME_RATE, Input, TimedInput};

pub const HELP: &str = "Live keys: hold J to charge. K parries, L aims, F fires, W A S D move, X dodges, Space jumps, U is the skill, R locks on, Q and E turn.";

const KEYS: [(Key, Input); 14] = [
    (Key::J, Input::Press),
    (Key::K, Input::Parry),
    (Key::L, Input::Aim),
    (Key::F, Input::Fire),
    (Key::W, Input::Forward),
    (Key::A, Input::Left),
    (Key::S, Input::Back),
    (Key::D, Input::Right),
    (Key::X, Input::Dodge),
    (Key::Space, Input::Jump),
    (Key::U, Input::Skill),
    (Key::R, Input::LockOn),
    (Key::Q, Input::TurnLeft),
    (Key::E, Input::TurnRight),
];

pub struct Live {
    pub drill: Drill,
    /// Steps that are due and not yet taken, and when that was last worked out.
    owed: f64,
    clock: Option<f64>,
    waiting: Vec<Input>,
}

impl Live {
    pub fn new(drill: Drill) -> Self {
        Self { drill, owed: 0.0, clock: None, waiting: Vec::new() }
    }

    pub fn advance(&mut self, ui: &Ui, speed: f64, recorded: &mut Vec<TimedInput>) {
        let (events, now) = ui.input(|input| (input.events.clone(), input.time));
        for event in events {
            let Event::Key { key, pressed, repeat: false, .. } = event else { continue };
            self.waiting.extend(KEYS.iter().find(|it| it.0 == key).and_then(|&(_, input)| {
                match input {
                    _ if pressed => Some(input),
                    Input::Press => Some(Input::Release),
                    _ => (self.drill.arena().hero.moving == Some(input) || self.waiting.contains(&input))
                        .then_some(Input::Stop),
                }
            }));
        }
        // After a stall it does not race to catch up.
        self.owed += (now - self.clock.replace(now).unwrap_or(now)).min(0.25) * speed * f64::from(FRAME_RATE);
        while self.owed >= 1.0 && !self.drill.is_over() {
            self.owed -= 1.0;
            let frame = self.drill.arena().frame;
            if self.drill.tick(&self.waiting, &mut Vec::new()) {
                recorded.extend(self.waiting.drain(..).map(|input| TimedInput::new(frame, input)));
            }
        }
        ui.ctx().request_repaint();
    }
}
