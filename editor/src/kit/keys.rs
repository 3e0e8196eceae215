//! Turns the table's shortcuts into egui's, and keys that are pressed into commands.

use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::model::commands::actions::{self, Action};
use crate::model::commands::command::Effect;
use crate::model::editing::board::BoardCommand;
use crate::model::{Command, Model};

/// Reads one such as `Ctrl+Shift+Z`.
pub fn parse(written: &str) -> Option<KeyboardShortcut> {
    let mut parts = written.rsplit('+');
    let key = Key::from_name(parts.next()?)?;
    let modifiers = parts.try_fold(Modifiers::NONE, |held, part| match part {
        "Ctrl" => Some(held | Modifiers::COMMAND),
        "Shift" => Some(held | Modifiers::SHIFT),
        "Alt" => Some(held | Modifiers::ALT),
        _ => None,
    })?;
    Some(KeyboardShortcut::new(modifiers, key))
}

fn shortcuts(action: &Action) -> impl Iterator<Item = KeyboardShortcut> {
    action.shortcuts.iter().filter_map(|written| parse(written))
}

/// An action's shortcuts, as this system writes them.
pub fn spelt(ctx: &Context, action: &Action) -> Vec<String> {
    let spell = |shortcut: KeyboardShortcut| {
        let (key, spelt) = (shortcut.logical_key, ctx.format_shortcut(&shortcut));
        if key.symbol_or_name().len() == 1 || key == Key::Minus {
            spelt.replace(key.name(), key.symbol_or_name())
        } else {
            spelt
        }
    };
    shortcuts(action).map(spell).collect()
}

/// The keys behind an event. The system turns those of the clipboard into events of their own.
fn pressed(event: &Event) -> Option<KeyboardShortcut> {
    let (modifiers, key) = match *event {
        // On most keyboards a plus takes Shift.
        Event::Key { key: Key::Plus, pressed: true, modifiers, .. } => {
            (Modifiers { shift: false, ..modifiers }, Key::Plus)
        }
        Event::Key { key, pressed: true, modifiers, .. } => (modifiers, key),
        Event::Copy => (Modifiers::COMMAND, Key::C),
        Event::Cut => (Modifiers::COMMAND, Key::X),
        Event::Paste(_) => (Modifiers::COMMAND, Key::V),
        _ => return None,
    };
    Some(KeyboardShortcut::new(modifiers, key))
}

fn command_for(event: &Event, model: &Model, keys_are_taken: bool) -> Option<Command> {
    let KeyboardShortcut { modifiers, logical_key } = pressed(event)?;
    let is_pressed = |it: KeyboardShortcut| it.logical_key == logical_key && modifiers.matches_exact(it.modifiers);
    actions::all().iter().filter(|action| action.is_offered(model) && shortcuts(action).any(is_pressed)).find_map(
        |action| match (action.hindrance(model), event, &action.command) {
            (hindrance, ..) if action.yields_to_focus() && (keys_are_taken || hindrance.is_some()) => None,
            (Some(why), ..) => Some(Command::refusal(why)),
            (None, Event::Paste(text), Command::Window(Effect::Paste)) => {
                Some(BoardCommand::Paste(text.clone()).into())
            }
            (None, _, command) => Some(command.clone()),
        },
    )
}

/// A dialog's box has the keyboard after so many frames.
const FRAMES_TO_OPEN: u8 = 2;

/// Keeps what is typed straight after a dialog's shortcut for that dialog. In a slow frame it would land in the box behind.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<Event>,
    frames_left: u8,
}

impl Keyboard {
    /// Takes this frame's shortcuts out of the input, so that no widget acts on them too. `keys_are_taken` says that a
    /// box, a menu or a drag has the use of plain keys.
    pub fn take_commands(&mut self, ctx: &Context, model: &Model, keys_are_taken: bool) -> Vec<Command> {
        let mut commands = Vec::new();
        let mut is_holding = self.frames_left > 0;
        self.frames_left = self.frames_left.saturating_sub(1);
        ctx.input_mut(|input| {
            input.events.splice(..0, self.held.drain(..));
            input.events.retain(|event| {
                if is_holding && (pressed(event).is_some() || matches!(event, Event::Text(_))) {
                    self.held.push(event.clone());
                    return false;
                }
                let command = (!model.is_waiting()).then(|| command_for(event, model, keys_are_taken)).flatten();
                if matches!(command, Some(Command::Ask(_) | Command::AskAbout(_))) {
                    (is_holding, self.frames_left) = (true, FRAMES_TO_OPEN);
                }
                command.map(|it| commands.push(it)).is_none()
            });
        });
        if is_holding {
            ctx.request_repaint();
        }
        commands
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::commands::actions::Needs;
    use crate::model::document::place::Tab;

    #[test]
    fn every_shortcut_can_be_read_and_means_one_thing_at_a_time() {
        let tab_of = |action: &Action| match action.needs {
            Needs::Tab(tab) => Some(tab),
            Needs::Selection => Some(Tab::Board),
            _ => None,
        };
        for (index, action) in actions::all().iter().enumerate() {
            assert_eq!(shortcuts(action).count(), action.shortcuts.len(), "{}", action.name);
            for earlier in &actions::all()[..index] {
                let are_apart = tab_of(action).zip(tab_of(earlier)).is_some_and(|(a, b)| a != b);
                let share_keys = shortcuts(action).any(|it| shortcuts(earlier).any(|other| other == it));
                assert!(earlier.name != action.name && (are_apart || !share_keys), "{}", action.name);
            }
        }
    }
}
