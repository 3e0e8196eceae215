//! The verbs of a script.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{
    DroppedFile, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, vec2,
};

use crate::sight::Sight;

/// Enough for a layout to settle.
const FRAMES_AFTER_A_STEP: usize = 3;

/// What happens in one frame.
pub enum Move {
    Events(Vec<Event>),
    Drop(Arc<dyn DroppedFile + Send + Sync>),
    Until(Instant),
    /// Waits for the work in the background, so that a picture is the same each time.
    UntilIdle,
    Picture(String),
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

fn click(at: Pos2) -> Vec<Event> {
    vec![Event::PointerMoved(at), button(at, true), button(at, false)]
}

fn hold(from: Pos2, to: Pos2) -> Vec<Event> {
    vec![
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(from.lerp(to, 0.5)),
        Event::PointerMoved(to),
    ]
}

/// Such as `Ctrl+S`.
fn keys(written: &str) -> Result<Vec<Event>, String> {
    let key = written.rsplit('+').next().and_then(Key::from_name).ok_or("that is no key")?;
    let mut modifiers = if written.contains("Ctrl+") { Modifiers::COMMAND } else { Modifiers::NONE };
    modifiers.shift = written.contains("Shift+");
    Ok([true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }).into())
}

fn typed_over(text: &str) -> Result<Vec<Event>, String> {
    Ok([keys("Ctrl+A")?, vec![Event::Text(text.into())]].concat())
}

fn events(verb: &str, arguments: &[&str], sight: &Sight) -> Result<Vec<Event>, String> {
    Ok(match (verb, arguments) {
        ("click", [name]) => click(sight.find(name)?),
        ("point", [name]) => vec![Event::PointerMoved(sight.find(name)?)],
        ("scroll", [name, points]) => {
            let delta = vec2(0.0, -points.parse::<f32>().map_err(|error| error.to_string())?);
            let (unit, phase, source) = (MouseWheelUnit::Point, TouchPhase::Move, MouseWheelSource::Unknown);
            vec![
                Event::PointerMoved(sight.find(name)?),
                Event::MouseWheel { unit, delta, phase, modifiers: Modifiers::NONE, source },
            ]
        }
        ("away", _) => vec![Event::PointerGone],
        ("hold", [from, to]) => hold(sight.find(from)?, sight.find(to)?),
        ("drag", [from, to]) => {
            [hold(sight.find(from)?, sight.find(to)?), vec![button(sight.find(to)?, false)]].concat()
        }
        ("release", [name]) => vec![button(sight.find(name)?, false)],
        ("key", [written]) => keys(written)?,
        ("type", [text]) => vec![Event::Text(text.to_string())],
        ("enter", [text]) => [typed_over(text)?, keys("Enter")?].concat(),
        ("fill", [name, text]) => [click(sight.find(name)?), keys("End")?, typed_over(text)?, keys("Enter")?].concat(),
        ("go", [name]) => [keys("Ctrl+P")?, keys("End")?, typed_over(name)?, keys("Enter")?].concat(),
        ("see", [name]) => sight.find(name).map(|_| Vec::new())?,
        _ => return Err("there is no such step".into()),
    })
}

/// The moves of one line, or why it can't be done yet.
pub fn moves(line: &str, sight: &Sight) -> Result<Vec<Move>, String> {
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let after = |seconds: f32| Move::Until(Instant::now() + Duration::from_secs_f32(seconds));
    let mut moves = match verb {
        "picture" => vec![Move::UntilIdle, after(0.8), Move::Picture(rest.into())],
        "snap" => vec![Move::Picture(rest.into())],
        "pause" => vec![after(rest.parse().map_err(|_| "that is no number of seconds")?)],
        "drop" => vec![Move::Drop(Arc::new(Dropped(std::path::absolute(rest).map_err(|error| error.to_string())?)))],
        _ => Vec::from_iter(
            events(verb, &Vec::from_iter(rest.split(" | ")), sight)?.into_iter().map(|event| Move::Events(vec![event])),
        ),
    };
    moves.extend((0..FRAMES_AFTER_A_STEP).map(|_| Move::Events(Vec::new())));
    Ok(moves)
}
