//! A sheet, as its user sees it.

use std::borrow::Cow;

use super::number_format::NumberFormat;

/// What one cell shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shown {
    #[default]
    Nothing,
    Text(String),
    /// A number that the spreadsheet stores as one. 15% is 0.15 here.
    Number(f64, NumberFormat),
    Switch(bool),
    Date,
    /// Such as `#N/A`.
    Error(String),
    /// A formula whose result is not in the file.
    UnsavedFormula,
}

#[derive(Clone, Debug, Default)]
pub struct SheetCell {
    pub shown: Shown,
    pub is_formula: bool,
}

impl Shown {
    pub fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    /// As the sheet shows it, as far as that can be told.
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Nothing => "".into(),
            Self::Text(text) | Self::Error(text) => text.into(),
            Self::Number(number, format) => format.text(*number).into(),
            Self::Switch(on) => on.to_string().into(),
            Self::Date => "a date".into(),
            Self::UnsavedFormula => "a formula".into(),
        }
    }
}

pub struct Row {
    /// As the spreadsheet counts, from 1.
    pub number: u64,
    pub cells: Vec<SheetCell>,
}

pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
    pub is_csv: bool,
    pub has_decimal_comma: bool,
}

pub fn is_titled(cell: &SheetCell, title: &str) -> bool {
    cell.shown.text().trim().eq_ignore_ascii_case(title)
}

impl Sheet {
    /// The position of the first row that has a cell `id`. A title may stand above it.
    pub fn header(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.cells.iter().any(|cell| is_titled(cell, "id")))
    }
}

/// `A` for 0, and `AA` for 26.
pub fn column_letters(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    format!("{}{letter}", (column / 26).checked_sub(1).map_or(String::new(), column_letters))
}
