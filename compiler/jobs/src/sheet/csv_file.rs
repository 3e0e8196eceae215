//! CSV files.

use std::path::Path;

use super::cell::{Row, Sheet, SheetCell, Shown};
use super::page::{Page, cell_text};
use crate::error::JobError;
use crate::report::escape::unguarded;
use crate::report::rows::Rows;

pub fn write(page: &Page) -> Vec<u8> {
    let mut rows = Rows::new(&Vec::from_iter(page.headings.iter().map(|it| &it.title)));
    for row in &page.rows {
        rows.push(row.iter().map(cell_text));
    }
    rows.csv().into_bytes()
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
        rows.push(Row {
            number,
            cells: record
                .iter()
                .map(|cell| SheetCell { shown: Shown::Text(unguarded(cell).into()), is_formula: false })
                .collect(),
        });
    }
    rows
}

/// `label` names the encoding, for a file that is not Unicode.
pub fn read(path: &Path, bytes: &[u8], label: Option<&str>) -> Result<Sheet, JobError> {
    let bad = |reason: &str| JobError::Content(format!("{}: {reason}", path.display()));
    let label = label.unwrap_or("utf-8").to_lowercase().replace("cp949", "windows-949");
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes());
    let encoding = encoding.ok_or_else(|| JobError::Request(format!("`{label}` is not an encoding")))?;
    let (text, _, is_malformed) = encoding.decode(bytes);
    if is_malformed {
        let advice = "name that with --encoding, as in --encoding euc-kr";
        return Err(bad(&format!("it is not {}, and is probably in a legacy code page: {advice}", encoding.name())));
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let sheet = |delimiter| Sheet {
        name: name.to_string(),
        rows: csv_rows(&text, delimiter),
        is_csv: true,
        has_decimal_comma: delimiter == b';',
    };
    // The delimiter is the one under which a row has a cell `id`.
    let found = b",;\t|".iter().copied().map(sheet).find(|sheet| sheet.header().is_some());
    found.ok_or_else(|| bad("no row has a column called `id`"))
}
