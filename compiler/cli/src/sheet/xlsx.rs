//! XLSX workbooks. A small one can stand for a huge one, so it is measured before it is read.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, Xlsx};
use halfgrid_compiler::disk::MAX_FILE_BYTES;
use serde_json::Value;

use super::files::{Row, Sheet, text};

/// What one cell takes in memory beside its text, even an empty one between others.
const CELL_BYTES: usize = size_of::<String>();
const TOO_LARGE: &str = "the workbook is larger than 64 MiB when it is unpacked";

pub fn write(sheets: &[(String, Vec<Vec<Value>>)]) -> Result<Vec<u8>, rust_xlsxwriter::XlsxError> {
    let mut book = rust_xlsxwriter::Workbook::new();
    let as_text = rust_xlsxwriter::Format::new().set_num_format("@");
    for (name, rows) in sheets {
        let sheet = book.add_worksheet().set_name(name)?.set_freeze_panes(1, 1)?;
        for (row, col, cell) in
            (0..).zip(rows).flat_map(|(row, cells)| (0..).zip(cells).map(move |(col, cell)| (row, col, cell)))
        {
            match cell.as_f64() {
                Some(number) => sheet.write_number(row, col, number)?,
                None => sheet.write_string_with_format(row, col, text(cell), &as_text)?,
            };
        }
    }
    book.save_to_buffer()
}

fn check_unpacked_size(bytes: &[u8]) -> Result<(), Box<dyn Error>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let mut left = MAX_FILE_BYTES as u64;
    for index in 0..archive.len() {
        let unpacked = io::copy(&mut archive.by_index(index)?.take(left + 1), &mut io::sink())?;
        left = left.checked_sub(unpacked).ok_or(TOO_LARGE)?;
    }
    Ok(())
}

/// Only rows that hold something are kept. `left` is the memory that the workbook may still take.
fn rows(book: &mut Xlsx<Cursor<&[u8]>>, name: &str, left: &mut usize) -> Result<Vec<Row>, Box<dyn Error>> {
    let mut reader = match book.worksheet_cells_reader(name) {
        Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
        reader => reader?,
    };
    let mut rows = BTreeMap::<u32, Vec<String>>::new();
    let mut width = 0;
    while let Some(cell) = reader.next_cell()? {
        if *cell.get_value() == DataRef::Empty {
            continue;
        }
        let (row, column) = cell.get_position();
        let text = Data::from(cell.get_value().clone()).to_string();
        width = width.max(column as usize + 1);
        let height = rows.len() + usize::from(!rows.contains_key(&row));
        *left = left.checked_sub(text.len()).filter(|&left| height * width <= left / CELL_BYTES).ok_or(TOO_LARGE)?;
        let cells = rows.entry(row).or_default();
        cells.resize(width, String::new());
        cells[column as usize] = text;
    }
    *left -= rows.len() * width * CELL_BYTES;
    // An empty cell removes its key, so every row is as wide as the sheet.
    let row = |(row, mut cells): (u32, Vec<String>)| {
        cells.resize(width, String::new());
        Row { number: u64::from(row) + 1, cells }
    };
    Ok(rows.into_iter().map(row).collect())
}

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Box<dyn Error>> {
    check_unpacked_size(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes))?;
    let mut sheets = Vec::new();
    let mut left = MAX_FILE_BYTES;
    for name in book.sheet_names() {
        sheets.push(Sheet { rows: rows(&mut book, &name, &mut left)?, name, decimal_comma: false });
    }
    // A sheet with no `id` column is somebody's notes, unless all are like that.
    if sheets.iter().any(|sheet| sheet.header().is_some()) {
        sheets.retain(|sheet| sheet.header().is_some());
    }
    Ok(sheets)
}
