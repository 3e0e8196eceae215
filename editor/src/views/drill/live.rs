//! The keys of a drill that is played live.

use eframe::egui::{Event, Key, Ui};
use halfgrid_game::drill::Input;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::model::playback::drill::DrillCommand;

pub fn help() -> &'static str {
    say!("drill-keys")
}

fn input_of(key: Key) -> Option<Input> {
    Some(match key {
        Key::J => Input::Press,
        Key::K => Input::Parry,
        Key::L => Input::Aim,
        Key::F => Input::Fire,
        Key::W => Input::Forward,
        Key::A => Input::Left,
        Key::S => Input::Back,
        Key::D => Input::Right,
        Key::X => Input::Dodge,
        Key::Space => Input::Jump,
        Key::U => Input::Skill,
        Key::R => Input::LockOn,
        Key::Q => Input::TurnLeft,
        Key::E => Input::TurnRight,
        _ => return None,
    })
}

/// Passes this frame's keys and time on to the drill.
pub fn play(ui: &Ui, cx: Context) {
    let command = |event: &Event| match *event {
        Event::Key { key, pressed, repeat: false, .. } => {
            Some(DrillCommand::Key { input: input_of(key)?, is_down: pressed })
        }
        _ => None,
    };
    ui.input(|input| {
        input.events.iter().filter_map(command).for_each(|it| cx.send(it));
        cx.send(DrillCommand::Advance(input.stable_dt.into()));
    });
}
