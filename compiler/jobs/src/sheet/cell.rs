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
    /// It lies under a merged cell, in a file that does not say under which.
    Covered,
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
            Self::Covered => "".into(),
        }
    }
}

pub struct Row {
    /// As the spreadsheet counts, from 1.
    pub number: u64,
    pub cells: Vec<SheetCell>,
}

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
    pub is_csv: bool,
    pub has_decimal_comma: bool,
    pub is_hidden: bool,
    /// Whether 15% and 0.15 look alike in it.
    pub hides_percents: bool,
}

pub fn is_titled(cell: &SheetCell, title: &str) -> bool {
    cell.shown.text().trim().eq_ignore_ascii_case(title)
}

impl Row {
    /// If it is a header: the position of `id`, or else of the first title such as `enemy_id` or `EnemyId`.
    pub fn id_column(&self) -> Option<usize> {
        let says_of_what = |cell: &SheetCell| {
            let text = cell.shown.text();
            let (title, lower) = (text.trim(), text.trim().to_lowercase());
            ["_id", " id", "-id", "아이디"].iter().any(|end| lower.ends_with(end))
                || ["Id", "ID"]
                    .iter()
                    .any(|end| title.strip_suffix(end).is_some_and(|it| it.ends_with(char::is_lowercase)))
        };
        let has_others = self.cells.iter().filter(|cell| !cell.shown.is_blank()).nth(1).is_some();
        self.cells
            .iter()
            .position(|cell| is_titled(cell, "id"))
            .or_else(|| self.cells.iter().position(says_of_what).filter(|_| has_others))
    }
}

impl Sheet {
    /// The position of the header among the rows, and of the ids in it. A title may stand above it.
    pub fn header(&self) -> Option<(usize, usize)> {
        /// A header in people's words may stand this many rows above the one with the keys.
        const NEAR: usize = 4;
        let first = self.rows.iter().position(|row| row.id_column().is_some())?;
        let keys = |row: &Row| row.cells.iter().filter(|cell| super::columns::is_some_key(&cell.shown.text())).count();
        let near =
            self.rows.iter().enumerate().skip(first).take(NEAR).filter_map(|(at, row)| Some((at, row.id_column()?)));
        near.min_by_key(|(at, _)| std::cmp::Reverse(keys(&self.rows[*at])))
    }
}

/// `A` for 0, and `AA` for 26.
pub fn column_letters(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    format!("{}{letter}", (column / 26).checked_sub(1).map_or(String::new(), column_letters))
}
