//! `.ods` and `.xls`. Their readers give values without number formats, so a number is taken as it is stored.

use std::io::{self, Cursor, Read, Write};

use calamine::{Data, DataRef, Ods, Reader, SheetVisible, Xls, XlsOptions};

use super::cell::{Sheet, Shown};
use super::workbook_reading::{Failed, Grid, MOST_MEMORY, TOO_LARGE, check_unpacked_size, shown};

/// With the empty ones between the others, which the reader lays out too.
const MOST_CELLS: usize = 4_000_000;
const COVERED: &str = "halfgrid: under a merged cell";

fn sheets<'a, R>(book: &mut R, merged: impl Fn(&R, &str) -> Vec<calamine::Dimensions>) -> Result<Vec<Sheet>, Failed>
where
    R: Reader<Cursor<&'a [u8]>, Error: std::error::Error + 'static>,
{
    let (mut sheets, mut room) = (Vec::new(), MOST_MEMORY);
    for about in book.sheets_metadata().to_vec().into_iter().filter(|it| it.typ == calamine::SheetType::WorkSheet) {
        let mut grid = Grid::new(room);
        let (values, formulas) = (book.worksheet_range(&about.name)?, book.worksheet_formula(&about.name)?);
        let place = |start: Option<(u32, u32)>, row: usize, column: usize| {
            start.map_or((0, 0), |(top, left)| (top + row as u32, left + column as u32))
        };
        for (row, column, value) in values.used_cells() {
            let value = match value {
                Data::String(text) if text == COVERED => Shown::Covered,
                Data::String(text) => Shown::Text(text.clone()),
                Data::Error(error) => Shown::Error(error.to_string()),
                Data::Int(number) => shown(&DataRef::Int(*number), ""),
                Data::Float(number) => shown(&DataRef::Float(*number), ""),
                Data::Bool(on) => Shown::Switch(*on),
                Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => Shown::Date,
                Data::Empty => continue,
            };
            grid.put(place(values.start(), row, column), value)?;
        }
        formulas
            .used_cells()
            .try_for_each(|(row, column, _)| grid.mark_formula(place(formulas.start(), row, column)))?;
        merged(book, &about.name).into_iter().try_for_each(|it| grid.spread(it))?;
        let sheet;
        (sheet, room) = grid.finish(about.name, about.visible != SheetVisible::Visible)?;
        sheets.push(sheet);
    }
    Ok(sheets)
}

pub fn read_xls(bytes: &[u8]) -> Result<Vec<Sheet>, Failed> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let mut book = Xls::new_with_options(Cursor::new(bytes), options)?;
    let sheets = sheets(&mut book, |book, name| book.merge_cells_by_sheet_name(name).unwrap_or_default())?;
    Ok(sheets.into_iter().map(|sheet| Sheet { hides_percents: true, ..sheet }).collect())
}

/// A row or a cell may say that it stands a million times.
fn check_repeats(content: &str) -> Result<(), Failed> {
    let repeats = |tag: &str, of: &str| {
        tag.split_once(of).and_then(|it| it.1.split('"').next()?.parse::<f64>().ok()).unwrap_or(1.0)
    };
    let (mut rows, mut row_repeats, mut columns, mut widest, mut bytes) = (0.0, 1.0, 0.0, 0.0_f64, 0.0);
    let (mut area, mut earlier_sheets) = (0.0, 0.0);
    for tag in content.split("<table:") {
        if tag.starts_with("table ") {
            (rows, widest, earlier_sheets, area) = (0.0, 0.0, earlier_sheets + area, 0.0);
        } else if tag.starts_with("table-row") {
            (row_repeats, columns) = (repeats(tag, "rows-repeated=\""), 0.0);
            rows += row_repeats;
        } else if tag.starts_with("table-cell") || tag.starts_with("covered-table-cell") {
            let count = repeats(tag, "columns-repeated=\"");
            columns += count;
            if tag.contains("office:") || tag.contains("table:formula") {
                widest = widest.max(columns);
                (area, bytes) = (rows * widest, bytes + row_repeats * count * tag.len() as f64);
            }
        }
    }
    if earlier_sheets + area > MOST_CELLS as f64 || bytes > MOST_MEMORY as f64 { Err(TOO_LARGE.into()) } else { Ok(()) }
}

pub fn read_ods(bytes: &[u8]) -> Result<Vec<Sheet>, Failed> {
    check_unpacked_size(bytes)?;
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let mut copy = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut hides_percents = false;
    for name in ["mimetype", "META-INF/manifest.xml", "content.xml"] {
        let mut text = io::read_to_string(archive.by_name(name)?.by_ref())?;
        // The reader drops what tells 15% from 0.15, and a merged cell from an empty one. As text, they keep it.
        text = text.replace(r#"office:value-type="percentage" office:value="#, r#"office:value-type="string" was="#);
        text = text.replace(
            "<table:covered-table-cell",
            &format!("<table:covered-table-cell office:string-value=\"{COVERED}\""),
        );
        hides_percents |= text.contains(r#"office:value-type="percentage""#);
        check_repeats(&text)?;
        copy.start_file(
            name,
            zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
        )?;
        copy.write_all(text.as_bytes())?;
    }
    let copy = copy.finish()?.into_inner();
    let sheets = sheets(&mut Ods::new(Cursor::new(&copy[..]))?, |_, _| Vec::new())?;
    Ok(sheets.into_iter().map(|sheet| Sheet { hides_percents, ..sheet }).collect())
}
