//! The cells that are selected, by their places on screen.

use std::ops::RangeInclusive;

/// A row and a column among those that are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct At {
    pub row: usize,
    pub column: usize,
}

/// A block of cells, from where it was begun to the cell that the keys move.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Selection {
    pub anchor: At,
    pub cursor: At,
}

impl Selection {
    pub fn rows(self) -> RangeInclusive<usize> {
        self.anchor.row.min(self.cursor.row)..=self.anchor.row.max(self.cursor.row)
    }

    pub fn columns(self) -> RangeInclusive<usize> {
        self.anchor.column.min(self.cursor.column)..=self.anchor.column.max(self.cursor.column)
    }

    pub fn contains(self, at: At) -> bool {
        self.rows().contains(&at.row) && self.columns().contains(&at.column)
    }

    pub fn cells(self) -> impl Iterator<Item = At> {
        self.rows().flat_map(move |row| self.columns().map(move |column| At { row, column }))
    }

    pub fn move_to(&mut self, at: At, extends: bool) {
        *self = Self { anchor: if extends { self.anchor } else { at }, cursor: at };
    }

    /// `last` is the last row and column.
    pub fn keep_within(&mut self, last: At) {
        for at in [&mut self.anchor, &mut self.cursor] {
            *at = At { row: at.row.min(last.row), column: at.column.min(last.column) };
        }
    }
}
