//! A sheet from its header down.

use super::cell::{Row, Sheet, is_titled};
use super::memory;
use super::remarks::Unknown;

pub struct Listed<'a> {
    pub sheet: &'a Sheet,
    pub header: &'a Row,
    pub id_column: usize,
    pub rows: Vec<&'a Row>,
}

impl<'a> Listed<'a> {
    /// `None` if it has no header.
    pub fn of(sheet: &'a Sheet) -> Option<Self> {
        let (top, id_column) = sheet.header()?;
        let rows =
            sheet.rows[top + 1..].iter().filter(|row| !row.cells.iter().all(|cell| cell.shown.is_blank())).collect();
        Some(Self { sheet, header: &sheet.rows[top], id_column, rows })
    }

    pub fn id(&self, row: &Row) -> String {
        row.cells.get(self.id_column).map_or(String::new(), |cell| cell.shown.text().trim().into())
    }

    pub fn has_many_tables(&self) -> bool {
        self.header.cells.iter().any(|cell| is_titled(cell, "table"))
    }

    /// The rows that have an id, and are not only for people.
    pub fn data(&self) -> Vec<&'a Row> {
        /// So many rows under a header may give its types and units.
        const DESCRIBING: usize = 3;
        let is_data = |(at, row): &(usize, &&Row)| {
            let (id, is_under_header) = (&self.id(row), *at < DESCRIBING);
            !id.is_empty()
                && !Unknown { row, id, columns: &[], is_under_header, is_last: false, adds: true }.is_remark()
        };
        self.rows.iter().enumerate().filter(is_data).map(|(_, row)| *row).collect()
    }

    /// The titles of the columns that may be keys, with their positions.
    pub fn titles(&self) -> impl Iterator<Item = (usize, String)> {
        let cells =
            self.header.cells.iter().enumerate().filter(|(at, it)| *at != self.id_column && !it.shown.is_blank());
        cells.filter(|(_, it)| !is_titled(it, memory::COLUMN)).map(|(at, it)| (at, it.shown.text().trim().into()))
    }
}
