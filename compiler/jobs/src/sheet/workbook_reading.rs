//! Reads a workbook. A small one can stand for a huge one, so it is measured before it is read.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Dimensions, Reader, Style, Xlsx, XlsxError};
use halfgrid_compiler::disk::MAX_FILE_BYTES;

use super::cell::{Row, Sheet, SheetCell, Shown};
use super::memory::CHOICES_SHEET;
use super::number_format::NumberFormat;

pub const TOO_LARGE: &str = "the workbook is larger than 64 MiB when it is unpacked";
/// What one cell takes in memory beside its text, even an empty one between others.
const CELL_BYTES: usize = size_of::<SheetCell>();
pub const MOST_MEMORY: usize = 2 * MAX_FILE_BYTES;

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;
pub type Failed = Box<dyn Error>;

pub fn check_unpacked_size(bytes: &[u8]) -> Result<(), Failed> {
    let not_a_workbook = "it is not the workbook that its name says, or it is damaged or locked with a password";
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).or(Err(not_a_workbook))?;
    let mut left = MAX_FILE_BYTES as u64;
    for index in 0..archive.len() {
        let unpacked = io::copy(&mut archive.by_index(index)?.take(left + 1), &mut io::sink())?;
        left = left.checked_sub(unpacked).ok_or(TOO_LARGE)?;
    }
    Ok(())
}

/// `format` is the code of the cell's number format.
pub fn shown(value: &DataRef, format: &str) -> Shown {
    match value {
        DataRef::Empty => Shown::Nothing,
        DataRef::Int(number) => Shown::Number(*number as f64, NumberFormat::new(format, *number as f64)),
        DataRef::Float(number) => Shown::Number(*number, NumberFormat::new(format, *number)),
        DataRef::String(text) => Shown::Text(text.clone()),
        DataRef::SharedString(text) => Shown::Text((*text).into()),
        DataRef::Bool(on) => Shown::Switch(*on),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => Shown::Date,
        DataRef::Error(error) => Shown::Error(error.to_string()),
    }
}

/// The rows that hold something, from 0.
pub struct Grid {
    rows: BTreeMap<u32, Vec<SheetCell>>,
    width: usize,
    /// The memory that the workbook may still take.
    room: usize,
}

impl Grid {
    pub fn new(room: usize) -> Self {
        Self { rows: BTreeMap::new(), width: 0, room }
    }

    pub fn put(&mut self, place: (u32, u32), shown: Shown) -> Result<(), Failed> {
        if shown != Shown::Nothing {
            self.spend(shown.text().len())?;
            self.cell(place)?.shown = shown;
        }
        Ok(())
    }

    pub fn mark_formula(&mut self, place: (u32, u32)) -> Result<(), Failed> {
        let cell = self.cell(place)?;
        cell.is_formula = true;
        if cell.shown == Shown::Nothing {
            cell.shown = Shown::UnsavedFormula;
        }
        Ok(())
    }

    /// The sheet, and the memory that is left for the next.
    pub fn finish(mut self, name: String, is_hidden: bool) -> Result<(Sheet, usize), Failed> {
        self.spend(self.rows.len() * self.width * CELL_BYTES)?;
        // An empty cell removes its key, so every row is as wide as the sheet.
        let row = |(row, mut cells): (u32, Vec<SheetCell>)| {
            cells.resize(self.width, SheetCell::default());
            Row { number: u64::from(row) + 1, cells }
        };
        Ok((Sheet { name, rows: self.rows.into_iter().map(row).collect(), is_hidden, ..Sheet::default() }, self.room))
    }
    fn spend(&mut self, bytes: usize) -> Result<(), Failed> {
        self.room = self.room.checked_sub(bytes).ok_or(TOO_LARGE)?;
        Ok(())
    }

    fn cell(&mut self, (row, column): (u32, u32)) -> Result<&mut SheetCell, Failed> {
        self.width = self.width.max(column as usize + 1);
        if (self.rows.len() + 1).saturating_mul(self.width) > self.room / CELL_BYTES {
            return Err(TOO_LARGE.into());
        }
        let cells = self.rows.entry(row).or_default();
        cells.resize(self.width, SheetCell::default());
        Ok(&mut cells[column as usize])
    }

    fn read_values(&mut self, book: &mut Book, name: &str) -> Result<(), Failed> {
        let mut reader = book.worksheet_cells_reader(name)?;
        let format =
            |style: &Style| style.number_format.as_ref().map_or(String::new(), |it| it.format_code.to_string());
        let formats = Vec::from_iter(reader.styles().iter().map(format));
        while let Some((cell, style)) = reader.next_cell_with_style_id()? {
            self.put(cell.get_position(), shown(cell.get_value(), formats.get(style).map_or("", |it| it)))?;
        }
        Ok(())
    }

    fn read_formulas(&mut self, book: &mut Book, name: &str) -> Result<(), Failed> {
        let mut reader = book.worksheet_cells_reader(name)?;
        while let Some(found) = reader.next_cell_with_formula_metadata()? {
            if found.formula.is_some() {
                self.mark_formula(found.pos)?;
            }
        }
        Ok(())
    }

    /// Merged cells all show the first one's value, though the others are stored as empty.
    pub fn spread(&mut self, Dimensions { start, end }: Dimensions) -> Result<(), Failed> {
        let first = self.rows.get(&start.0).and_then(|cells| cells.get(start.1 as usize)).cloned().unwrap_or_default();
        let rows = Vec::from_iter(self.rows.range(start.0..=end.0.max(start.0)).map(|(row, _)| *row));
        let columns = start.1..end.1.saturating_add(1).min(self.width as u32);
        self.spend(rows.len().saturating_mul(columns.len()).saturating_mul(first.shown.text().len() + 1))?;
        for place in rows.into_iter().flat_map(|row| columns.clone().map(move |column| (row, column))) {
            *self.cell(place)? = first.clone();
        }
        Ok(())
    }
}

pub fn read_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, Failed> {
    check_unpacked_size(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes))?;
    let mut sheets = Vec::new();
    let mut room = MOST_MEMORY;
    for calamine::Sheet { name, visible, .. } in book.sheets_metadata().to_vec() {
        if name == CHOICES_SHEET || matches!(book.worksheet_cells_reader(&name), Err(XlsxError::NotAWorksheet(_))) {
            continue;
        }
        let mut grid = Grid::new(room);
        grid.read_values(&mut book, &name)?;
        grid.read_formulas(&mut book, &name)?;
        book.merge_cells_by_sheet_name(&name)?.into_iter().try_for_each(|merged| grid.spread(merged))?;
        let sheet;
        (sheet, room) = grid.finish(name, visible != calamine::SheetVisible::Visible)?;
        sheets.push(sheet);
    }
    Ok(sheets)
}
