//! Spreadsheet files as rows of cells.

use std::path::Path;

use halfgrid_compiler::disk;
use serde_json::Value;

use super::xlsx;
use crate::escape::unguarded;
use crate::rows::Rows;
use crate::{Done, Failure, output};

pub struct Row {
    /// As the spreadsheet shows it.
    pub number: u64,
    pub cells: Vec<String>,
}

pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
    pub decimal_comma: bool,
}

pub fn is_titled(cell: &str, title: &str) -> bool {
    cell.trim().eq_ignore_ascii_case(title)
}

impl Sheet {
    /// The position of the first row that has a cell `id`. A title may stand above it.
    pub fn header(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.cells.iter().any(|cell| is_titled(cell, "id")))
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

pub fn text(cell: &Value) -> String {
    match cell {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        _ => cell.to_string(),
    }
}

pub fn write(path: &Path, sheets: &[(String, Vec<Vec<Value>>)]) -> Done {
    if has_extension(path, "xlsx") {
        return output::save(path, &xlsx::write(sheets).map_err(Failure::content)?);
    }
    if !has_extension(path, "csv") {
        return Err(Failure::call("the file's name must end in .csv or .xlsx"));
    }
    let [(_, rows)] = sheets else {
        return Err(Failure::call("a CSV holds one table: name it with --table, or write an .xlsx"));
    };
    let rows = Rows(rows.iter().map(|row| row.iter().map(text).collect()).collect());
    output::save(path, rows.csv().as_bytes())
}

fn csv_rows(text: &str, delimiter: u8) -> Vec<Row> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut rows = Vec::new();
    let (mut from, mut number) = (0, 1);
    for record in reader.into_records().flatten() {
        // A record's position is where the one before it ended, ahead of any blank lines.
        let rest = record.position().and_then(|at| text.get(at.byte() as usize..)).unwrap_or("");
        let start = text.len() - rest.trim_start_matches(['\r', '\n']).len();
        number += text[from..start].matches('\n').count() as u64;
        from = start;
        rows.push(Row { number, cells: record.iter().map(|cell| unguarded(cell).into()).collect() });
    }
    rows
}

/// `label` names the encoding of a CSV.
pub fn read(path: &Path, label: Option<&str>) -> Result<Vec<Sheet>, Failure> {
    let bytes = disk::read(path, disk::MAX_FILE_BYTES).map_err(Failure::io("read", path))?;
    let bad = |reason: String| Failure::content(format!("{}: {reason}", path.display()));
    if has_extension(path, "xlsx") {
        return xlsx::read(&bytes).map_err(|error| bad(error.to_string()));
    }
    let label = label.unwrap_or("utf-8").to_lowercase().replace("cp949", "windows-949");
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes())
        .ok_or_else(|| Failure::call(format!("`{label}` is not an encoding")))?;
    let (text, _, malformed) = encoding.decode(&bytes);
    if malformed {
        return Err(bad(format!(
            "it is not {}, and is probably in a legacy code page: name that with --encoding, as in --encoding euc-kr",
            encoding.name()
        )));
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let sheet = |delimiter| Sheet {
        name: name.to_string(),
        rows: csv_rows(&text, delimiter),
        decimal_comma: delimiter == b';',
    };
    // The delimiter is the one under which a row has a cell `id`.
    let found = b",;\t|".iter().copied().map(sheet).find(|sheet| sheet.header().is_some());
    Ok(vec![found.ok_or_else(|| bad("no row has a column called `id`".into()))?])
}
