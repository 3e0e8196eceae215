//! What keys and commands do to the selected cells. Each is one undo step.

use eframe::egui::{Event, ImeEvent, Key, Modifiers, Ui};
use halfgrid_words::say;

use super::listing::Listing;
use super::selection::{At, Selection};
use crate::kit::context::Context;
use crate::model::Command;
use crate::model::commands::command::Effect;
use crate::model::editing::table::{Entry, tsv};

/// How far Page Up and Page Down go.
const PAGE: isize = 20;

/// How a cell's box opens.
pub enum Opening {
    AsItIs,
    /// It is empty while an input method composes the first letter.
    Typed(String),
}

pub struct Work<'a> {
    pub cx: Context<'a>,
    pub listing: &'a mut Listing,
    pub selection: &'a mut Selection,
    pub last: At,
}

impl Work<'_> {
    fn command(&self, name: &str, entries: &[Entry]) -> Result<Command, String> {
        self.listing.sheet.write(self.cx.teller(), name, entries).map(Into::into)
    }

    fn send(&self, command: Result<Command, String>) {
        self.cx.send(command.unwrap_or_else(Command::refusal));
    }

    /// The command that puts one text into every selected cell.
    pub fn typed(&self, name: &str, text: &str) -> Result<Command, String> {
        self.command(name, &Vec::from_iter(self.selection.cells().filter_map(|at| self.listing.entry(at, text))))
    }

    pub fn fill(&self, name: &str, text: &str) {
        self.send(self.typed(name, text));
    }

    pub fn fill_down(&mut self) {
        let top = *self.selection.rows().start();
        let mut entries = Vec::new();
        for at in self.selection.cells().filter(|at| at.row != top) {
            let text = self.listing.cell(self.cx, At { row: top, ..at }).text.clone();
            entries.extend(self.listing.entry(at, &text));
        }
        self.send(if entries.is_empty() {
            Err(say!("select-cell-and-some-below").into())
        } else {
            self.command(say!("fill-down"), &entries)
        });
    }

    pub fn copy(&mut self) {
        let selection = *self.selection;
        let mut row = |row| {
            selection.columns().map(|column| self.listing.cell(self.cx, At { row, column }).text.clone()).collect()
        };
        let text = tsv::write(&Vec::from_iter(selection.rows().map(&mut row)));
        self.send(text.map(|text| Effect::Copy(text).into()).map_err(|error| say!("nothing-was-copied-error", error)));
    }

    /// One cell fills the selection. A block goes in from the selection's first cell, and must fit.
    fn paste(&mut self, text: &str) -> Result<Command, String> {
        let block = tsv::read(text).map_err(|error| say!("nothing-was-pasted-error", error))?;
        let (height, width) = (block.len(), block.iter().map(Vec::len).max().unwrap_or(0));
        if height <= 1 && width <= 1 {
            return self.typed(say!("paste"), block.first().and_then(|row| row.first()).map_or("", String::as_str));
        }
        let first = At { row: *self.selection.rows().start(), column: *self.selection.columns().start() };
        let end = At { row: first.row + height - 1, column: first.column + width - 1 };
        if end.row > self.last.row || end.column > self.last.column {
            return Err(say!("nothing-was-pasted-height-rows", height, width));
        }
        let cells = (first.row..)
            .zip(&block)
            .flat_map(|(row, texts)| (first.column..).zip(texts).map(move |(column, text)| (At { row, column }, text)));
        let entries = Vec::from_iter(cells.filter_map(|(at, text)| self.listing.entry(at, text)));
        *self.selection = Selection { anchor: end, cursor: first };
        self.command(say!("paste"), &entries)
    }

    pub fn step(&mut self, rows: isize, columns: isize, extends: bool) {
        let At { row, column } = self.selection.cursor;
        self.selection.move_to(
            At { row: row.saturating_add_signed(rows), column: column.saturating_add_signed(columns) },
            extends,
        );
        self.selection.keep_within(self.last);
    }

    fn key(&mut self, key: Key, modifiers: Modifiers) {
        let far = if modifiers.command { isize::MAX } else { 1 };
        match key {
            Key::ArrowUp => self.step(-far, 0, modifiers.shift),
            Key::ArrowDown => self.step(far, 0, modifiers.shift),
            Key::ArrowLeft => self.step(0, -far, modifiers.shift),
            Key::ArrowRight => self.step(0, far, modifiers.shift),
            Key::PageUp => self.step(-PAGE, 0, modifiers.shift),
            Key::PageDown => self.step(PAGE, 0, modifiers.shift),
            Key::Tab => self.step(0, if modifiers.shift { -1 } else { 1 }, false),
            Key::A if modifiers.command => *self.selection = Selection { anchor: self.last, cursor: At::default() },
            Key::D if modifiers.command => self.fill_down(),
            Key::Delete | Key::Backspace => self.fill(say!("clear-cells"), ""),
            _ => {}
        }
    }

    /// Takes this frame's keys. Says how typing in the cell begins, if one of them begins that.
    pub fn keys(&mut self, ui: &Ui) -> Option<Opening> {
        let (mut begun, mut is_opened) = (None::<String>, false);
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Key { key: Key::Enter, pressed: true, .. } => is_opened = true,
                Event::Key { key, pressed: true, modifiers, .. } => self.key(key, modifiers),
                Event::Text(text) => begun.get_or_insert_default().push_str(&text),
                Event::Ime(ImeEvent::Preedit { text, .. } | ImeEvent::Commit(text)) if !text.is_empty() => {
                    begun.get_or_insert_default();
                }
                Event::Copy => self.copy(),
                Event::Cut => {
                    self.copy();
                    self.fill(say!("cut"), "");
                }
                Event::Paste(text) => {
                    let pasted = self.paste(&text);
                    self.send(pasted);
                }
                _ => {}
            }
        }
        begun.map(Opening::Typed).or(is_opened.then_some(Opening::AsItIs))
    }
}
